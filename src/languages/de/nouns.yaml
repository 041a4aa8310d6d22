# What replies call things.

replies:
  kinds:
    device: { one: Gerät, many: Geräte }
    light: { one: Licht, many: Lichter }
    plug: { one: Schalter, many: Schalter }
    fan: { one: Ventilator, many: Ventilatoren }
    cover: { one: Abdeckung, many: Abdeckungen }
    blind: { one: Jalousie, many: Jalousien }
    curtain: { one: Vorhang, many: Vorhänge }
    shutter: { one: Rollladen, many: Rollläden }
    awning: { one: Markise, many: Markisen }
    window: { one: Fenster, many: Fenster }
    door: { one: Tür, many: Türen }
    garage: { one: Garagentor, many: Garagentore }
    gate: { one: Tor, many: Tore }
    valve: { one: Ventil, many: Ventile }
    lock: { one: Schloss, many: Schlösser }
    climate: { one: Thermostat, many: Thermostate }
    humidifier: { one: Luftbefeuchter, many: Luftbefeuchter }
    dehumidifier: { one: Luftentfeuchter, many: Luftentfeuchter }
    water_heater: { one: Boiler, many: Boiler }
    media: { one: Player, many: Player }
    tv: { one: Fernseher, many: Fernseher }
    speaker: { one: Lautsprecher, many: Lautsprecher }
    vacuum: { one: Staubsauger, many: Staubsauger }
    mower: { one: Rasenmäher, many: Rasenmäher }
    scene: { one: Szene, many: Szenen }
    script: { one: Skript, many: Skripte }
    button: { one: Taste, many: Tasten }
    siren: { one: Sirene, many: Sirenen }
    camera: { one: Kamera, many: Kameras }
    alarm: { one: Alarmanlage, many: Alarmanlagen }
    list: { one: Liste, many: Listen }
    lamp: { one: Lampe, many: Lampen }
    air_conditioner: { one: Klimaanlage, many: Klimaanlagen }
    heater: { one: Heizung, many: Heizungen }
    purifier: { one: Luftreiniger, many: Luftreiniger }
    sprinkler: { one: Rasensprenger, many: Rasensprenger }
    coffee: { one: Kaffeemaschine, many: Kaffeemaschinen }
    person: { one: Person, many: Personen }
    battery: { one: Batterie, many: Batterien }
    sensor: { one: Sensor, many: Sensoren }
    calendar: { one: Kalender, many: Kalender }
    satellite: { one: Sprachsatellit, many: Sprachsatelliten }
    automation: { one: Automation, many: Automationen }
    timer: { one: Timer, many: Timer }

  # With their articles, in the accusative.
  quantities:
    brightness: die Helligkeit
    color_temperature: die Farbtemperatur
    position: die Position
    speed: die Geschwindigkeit
    temperature: die Temperatur
    humidity: die Luftfeuchtigkeit
    volume: die Lautstärke
    value: den Wert
    tilt: die Neigung

  choices:
    color: die Farbe
    mode: den Modus
    fan_mode: die Lüfterstufe
    preset: die Voreinstellung
    source: die Quelle
    option: die Option
    arm: den Modus
    swing: das Schwenken
    direction: die Drehrichtung
    effect: den Effekt
    shuffle: die Zufallswiedergabe
    repeat: die Wiederholung

  options:
    red: Rot
    orange: Orange
    yellow: Gelb
    green: Grün
    cyan: Cyan
    blue: Blau
    purple: Lila
    pink: Pink
    white: Weiß
    magenta: Magenta
    violet: Violett
    indigo: Indigo
    turquoise: Türkis
    teal: Petrol
    gold: Gold
    lime: Limette
    brown: Braun
    lavender: Lavendel
    "off": Aus
    "on": An
    heat: Heizen
    cool: Kühlen
    heat_cool: Heizen und Kühlen
    auto: Automatik
    dry: Entfeuchten
    fan_only: Lüften
    low: Niedrig
    medium: Mittel
    middle: Mittel
    mid: Mittel
    high: Hoch
    min: Minimum
    max: Maximum
    quiet: Leise
    silent: Lautlos
    turbo: Turbo
    strong: Stark
    none: Normal
    normal: Normal
    standard: Standard
    eco: Eco
    away: Abwesend
    home: Zuhause
    night: Nacht
    boost: Boost
    comfort: Komfort
    sleep: Schlafen
    activity: Aktivität
    baby: Baby
    smart: Smart
    natural: Natürlich
    manual: Manuell
    electric: Elektrisch
    gas: Gas
    heat_pump: Wärmepumpe
    high_demand: Hoher Bedarf
    performance: Leistung
    vertical: Senkrecht
    horizontal: Waagerecht
    both: beide Richtungen
    forward: Vorwärts
    reverse: Rückwärts
    all: Alle
    one: Einzeln

  units:
    "%": Prozent
    "°C": Grad
    "°F": Grad
    "°": Grad
    K: Kelvin
    W: Watt
    kW: Kilowatt
    V: Volt
    A: Ampere
    lx: Lux
    L: Liter
    mm: Millimeter
    cm: Zentimeter
    m: Meter
    km: Kilometer
    kg: Kilogramm
    hPa: Hektopascal
    dB: Dezibel
    km/h: Kilometer pro Stunde
    mph: Meilen pro Stunde
    µg/m³: Mikrogramm pro Kubikmeter
    μg/m³: Mikrogramm pro Kubikmeter
    Wh: { one: Wattstunde, other: Wattstunden }
    kWh: { one: Kilowattstunde, other: Kilowattstunden }
    s: { one: Sekunde, other: Sekunden }
    min: { one: Minute, other: Minuten }
    h: { one: Stunde, other: Stunden }
    d: { one: Tag, other: Tage }
