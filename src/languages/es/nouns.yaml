# What replies call things.

replies:
  kinds:
    device: { one: dispositivo, many: dispositivos, gender: m }
    light: { one: luz, many: luces, gender: f }
    plug: { one: interruptor, many: interruptores, gender: m }
    fan: { one: ventilador, many: ventiladores, gender: m }
    cover: { one: persiana, many: persianas, gender: f }
    blind: { one: persiana, many: persianas, gender: f }
    curtain: { one: cortina, many: cortinas, gender: f }
    shutter: { one: contraventana, many: contraventanas, gender: f }
    awning: { one: toldo, many: toldos, gender: m }
    window: { one: ventana, many: ventanas, gender: f }
    door: { one: puerta, many: puertas, gender: f }
    garage: { one: puerta de garaje, many: puertas de garaje, gender: f }
    gate: { one: portón, many: portones, gender: m }
    valve: { one: válvula, many: válvulas, gender: f }
    lock: { one: cerradura, many: cerraduras, gender: f }
    climate: { one: termostato, many: termostatos, gender: m }
    humidifier: { one: humidificador, many: humidificadores, gender: m }
    dehumidifier: { one: deshumidificador, many: deshumidificadores, gender: m }
    water_heater: { one: calentador, many: calentadores, gender: m }
    media: { one: reproductor, many: reproductores, gender: m }
    tv: { one: televisor, many: televisores, gender: m }
    speaker: { one: altavoz, many: altavoces, gender: m }
    vacuum: { one: aspiradora, many: aspiradoras, gender: f }
    mower: { one: cortacésped, many: cortacéspedes, gender: m }
    scene: { one: escena, many: escenas, gender: f }
    script: { one: script, many: scripts, gender: m }
    button: { one: botón, many: botones, gender: m }
    siren: { one: sirena, many: sirenas, gender: f }
    camera: { one: cámara, many: cámaras, gender: f }
    alarm: { one: alarma, many: alarmas, gender: f }
    list: { one: lista, many: listas, gender: f }
    lamp: { one: lámpara, many: lámparas, gender: f }
    air_conditioner: { one: aire acondicionado, many: aires acondicionados, gender: m }
    heater: { one: calefactor, many: calefactores, gender: m }
    purifier: { one: purificador, many: purificadores, gender: m }
    sprinkler: { one: aspersor, many: aspersores, gender: m }
    coffee: { one: cafetera, many: cafeteras, gender: f }
    person: { one: persona, many: personas, gender: f }
    battery: { one: batería, many: baterías, gender: f }
    sensor: { one: sensor, many: sensores, gender: m }
    satellite: { one: satélite de voz, many: satélites de voz, gender: m }
    calendar: { one: calendario, many: calendarios, gender: m }
    automation: { one: automatización, many: automatizaciones, gender: f }
    timer: { one: temporizador, many: temporizadores, gender: m }

  # These two come with their articles.
  quantities:
    brightness: el brillo
    color_temperature: la temperatura de color
    position: la posición
    speed: la velocidad
    temperature: la temperatura
    humidity: la humedad
    volume: el volumen
    value: el valor
    tilt: la inclinación

  choices:
    color: el color
    mode: el modo
    fan_mode: la velocidad
    preset: el preajuste
    source: la fuente
    option: la opción
    arm: el modo
    swing: la oscilación
    direction: el sentido de giro
    effect: el efecto
    shuffle: el modo aleatorio
    repeat: la repetición

  options:
    red: rojo
    orange: naranja
    yellow: amarillo
    green: verde
    cyan: cian
    blue: azul
    purple: morado
    pink: rosa
    white: blanco
    magenta: magenta
    violet: violeta
    indigo: índigo
    turquoise: turquesa
    teal: verde azulado
    gold: dorado
    lime: verde lima
    brown: marrón
    lavender: lavanda
    "off": apagado
    "on": encendido
    heat: calor
    cool: frío
    heat_cool: frío y calor
    auto: automático
    dry: seco
    fan_only: ventilación
    low: bajo
    medium: medio
    middle: medio
    mid: medio
    high: alto
    min: mínimo
    max: máximo
    quiet: silencioso
    silent: silencioso
    turbo: turbo
    strong: fuerte
    none: ninguno
    normal: normal
    standard: estándar
    eco: eco
    away: ausente
    home: en casa
    night: noche
    boost: turbo
    comfort: confort
    sleep: sueño
    activity: actividad
    baby: bebé
    smart: inteligente
    natural: natural
    manual: manual
    electric: eléctrico
    gas: gas
    heat_pump: bomba de calor
    high_demand: alta demanda
    performance: rendimiento
    vertical: vertical
    horizontal: horizontal
    both: ambos sentidos
    forward: giro normal
    reverse: giro inverso
    all: todo
    one: una

  units:
    "%": por ciento
    "°C": { one: grado, other: grados }
    "°F": { one: grado, other: grados }
    "°": { one: grado, other: grados }
    W: { one: vatio, other: vatios }
    kW: { one: kilovatio, other: kilovatios }
    Wh: { one: vatio hora, other: vatios hora }
    kWh: { one: kilovatio hora, other: kilovatios hora }
    V: { one: voltio, other: voltios }
    A: { one: amperio, other: amperios }
    s: { one: segundo, other: segundos }
    min: { one: minuto, other: minutos }
    h: { one: hora, other: horas }
    d: { one: día, other: días }
    L: { one: litro, other: litros }
    mm: { one: milímetro, other: milímetros }
    cm: { one: centímetro, other: centímetros }
    m: { one: metro, other: metros }
    km: { one: kilómetro, other: kilómetros }
    kg: { one: kilo, other: kilos }
    hPa: { one: hectopascal, other: hectopascales }
    dB: { one: decibelio, other: decibelios }
    K: kelvin
    lx: lux
    ppm: partes por millón
    km/h: kilómetros por hora
    mph: millas por hora
    µg/m³: microgramos por metro cúbico
    μg/m³: microgramos por metro cúbico
