# What replies call things. Any other file may add entries to these tables.

replies:
  kinds:
    device: { one: appareil, many: appareils }
    light: { one: lumière, many: lumières }
    plug: { one: prise, many: prises }
    fan: { one: ventilateur, many: ventilateurs }
    cover: { one: volet, many: volets }
    blind: { one: store, many: stores }
    curtain: { one: rideau, many: rideaux }
    shutter: { one: volet, many: volets }
    awning: { one: auvent, many: auvents }
    window: { one: fenêtre, many: fenêtres }
    door: { one: porte, many: portes }
    garage: { one: porte de garage, many: portes de garage }
    gate: { one: portail, many: portails }
    valve: { one: vanne, many: vannes }
    lock: { one: serrure, many: serrures }
    climate: { one: thermostat, many: thermostats }
    humidifier: { one: humidificateur, many: humidificateurs }
    dehumidifier: { one: déshumidificateur, many: déshumidificateurs }
    water_heater: { one: chauffe-eau, many: chauffe-eau }
    media: { one: lecteur, many: lecteurs }
    tv: { one: télé, many: télés }
    speaker: { one: enceinte, many: enceintes }
    vacuum: { one: aspirateur, many: aspirateurs }
    mower: { one: tondeuse, many: tondeuses }
    scene: { one: scène, many: scènes }
    script: { one: script, many: scripts }
    button: { one: bouton, many: boutons }
    siren: { one: sirène, many: sirènes }
    camera: { one: caméra, many: caméras }
    alarm: { one: alarme, many: alarmes }
    list: { one: liste, many: listes }
    lamp: { one: lampe, many: lampes }
    air_conditioner: { one: climatiseur, many: climatiseurs }
    heater: { one: radiateur, many: radiateurs }
    purifier: { one: purificateur, many: purificateurs }
    sprinkler: { one: arroseur, many: arroseurs }
    coffee: { one: cafetière, many: cafetières }
    person: { one: personne, many: personnes }
    battery: { one: batterie, many: batteries }
    sensor: { one: capteur, many: capteurs }
    calendar: { one: agenda, many: agendas }
    automation: { one: automatisation, many: automatisations }
    timer: { one: minuteur, many: minuteurs }
    satellite: { one: satellite vocal, many: satellites vocaux }

  # Each with its article.
  quantities:
    brightness: la luminosité
    color_temperature: la température de couleur
    position: la position
    speed: la vitesse
    temperature: la température
    humidity: l'humidité
    volume: le volume
    value: la valeur
    tilt: l'inclinaison

  choices:
    color: cette couleur
    mode: ce mode
    fan_mode: cette vitesse
    preset: ce préréglage
    source: cette source
    option: cette option
    arm: ce mode
    swing: cette oscillation
    direction: ce sens
    effect: cet effet
    shuffle: ce mode aléatoire
    repeat: ce mode de répétition

  # One that is not here is said as the device writes it.
  options:
    red: rouge
    orange: orange
    yellow: jaune
    green: vert
    cyan: cyan
    blue: bleu
    purple: violet
    pink: rose
    white: blanc
    magenta: magenta
    violet: violet
    indigo: indigo
    turquoise: turquoise
    teal: bleu canard
    gold: doré
    lime: vert citron
    brown: marron
    lavender: lavande
    "off": arrêt
    "on": marche
    heat: chauffage
    cool: froid
    heat_cool: chaud et froid
    auto: auto
    dry: déshumidification
    fan_only: ventilation
    low: faible
    medium: moyen
    middle: moyen
    mid: moyen
    high: fort
    min: minimum
    max: maximum
    quiet: silencieux
    silent: silencieux
    turbo: turbo
    strong: fort
    none: aucun
    normal: normal
    standard: standard
    eco: éco
    away: absent
    home: présent
    night: nuit
    boost: boost
    comfort: confort
    sleep: sommeil
    activity: activité
    baby: bébé
    smart: intelligent
    natural: naturel
    manual: manuel
    electric: électrique
    gas: gaz
    heat_pump: pompe à chaleur
    high_demand: forte demande
    performance: performance
    vertical: vertical
    horizontal: horizontal
    both: les deux sens
    forward: sens normal
    reverse: sens inverse
    all: tout
    one: un titre

  units:
    "%": pour cent
    "°C": { one: degré, other: degrés }
    "°F": { one: degré, other: degrés }
    "°": { one: degré, other: degrés }
    K: kelvins
    W: { one: watt, other: watts }
    kW: { one: kilowatt, other: kilowatts }
    Wh: { one: wattheure, other: wattheures }
    kWh: { one: kilowattheure, other: kilowattheures }
    V: { one: volt, other: volts }
    A: { one: ampère, other: ampères }
    lx: lux
    s: { one: seconde, other: secondes }
    min: { one: minute, other: minutes }
    h: { one: heure, other: heures }
    d: { one: jour, other: jours }
    L: { one: litre, other: litres }
    mm: { one: millimètre, other: millimètres }
    cm: { one: centimètre, other: centimètres }
    m: { one: mètre, other: mètres }
    km: { one: kilomètre, other: kilomètres }
    kg: { one: kilo, other: kilos }
    hPa: { one: hectopascal, other: hectopascals }
    dB: { one: décibel, other: décibels }
    ppm: parties par million
    km/h: kilomètres-heure
    mph: milles à l'heure
    µg/m³: microgrammes par mètre cube
    μg/m³: microgrammes par mètre cube
