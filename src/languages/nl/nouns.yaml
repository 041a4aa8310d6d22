# What replies call things.

replies:
  kinds:
    device: { one: apparaat, many: apparaten }
    light: { one: lamp, many: lampen }
    plug: { one: schakelaar, many: schakelaars }
    fan: { one: ventilator, many: ventilatoren }
    cover: { one: afdekking, many: afdekkingen }
    blind: { one: jaloezie, many: jaloezieën }
    curtain: { one: gordijn, many: gordijnen }
    shutter: { one: rolluik, many: rolluiken }
    awning: { one: zonnescherm, many: zonneschermen }
    window: { one: raam, many: ramen }
    door: { one: deur, many: deuren }
    garage: { one: garagedeur, many: garagedeuren }
    gate: { one: poort, many: poorten }
    valve: { one: kraan, many: kranen }
    lock: { one: slot, many: sloten }
    climate: { one: thermostaat, many: thermostaten }
    humidifier: { one: luchtbevochtiger, many: luchtbevochtigers }
    dehumidifier: { one: ontvochtiger, many: ontvochtigers }
    water_heater: { one: boiler, many: boilers }
    media: { one: mediaspeler, many: mediaspelers }
    tv: { one: tv, many: tv's }
    speaker: { one: speaker, many: speakers }
    vacuum: { one: stofzuiger, many: stofzuigers }
    mower: { one: grasmaaier, many: grasmaaiers }
    scene: { one: scène, many: scènes }
    script: { one: script, many: scripts }
    button: { one: knop, many: knoppen }
    siren: { one: sirene, many: sirenes }
    camera: { one: camera, many: camera's }
    alarm: { one: alarm, many: alarmen }
    list: { one: lijst, many: lijsten }
    lamp: { one: lamp, many: lampen }
    air_conditioner: { one: airco, many: airco's }
    heater: { one: verwarming, many: verwarmingen }
    purifier: { one: luchtreiniger, many: luchtreinigers }
    sprinkler: { one: sproeier, many: sproeiers }
    coffee: { one: koffiemachine, many: koffiemachines }
    person: { one: persoon, many: personen }
    battery: { one: batterij, many: batterijen }
    sensor: { one: sensor, many: sensoren }
    calendar: { one: agenda, many: agenda's }
    satellite: { one: spraaksatelliet, many: spraaksatellieten }
    automation: { one: automatisering, many: automatiseringen }
    timer: { one: timer, many: timers }

  # With their articles.
  quantities:
    brightness: de helderheid
    color_temperature: de kleurtemperatuur
    position: de positie
    speed: de snelheid
    temperature: de temperatuur
    humidity: de luchtvochtigheid
    volume: het volume
    value: de waarde
    tilt: de kanteling

  # All take "de".
  choices:
    color: kleur
    mode: modus
    fan_mode: ventilatorstand
    preset: voorinstelling
    source: bron
    option: optie
    arm: stand
    swing: zwenkstand
    direction: draairichting
    effect: effectstand
    shuffle: shufflestand
    repeat: herhaalstand

  options:
    red: rood
    orange: oranje
    yellow: geel
    green: groen
    cyan: cyaan
    blue: blauw
    purple: paars
    pink: roze
    white: wit
    magenta: magenta
    violet: violet
    indigo: indigo
    turquoise: turquoise
    teal: blauwgroen
    gold: goud
    lime: limoengroen
    brown: bruin
    lavender: lavendel
    "off": uit
    "on": aan
    heat: verwarmen
    cool: koelen
    heat_cool: verwarmen en koelen
    auto: automatisch
    dry: drogen
    fan_only: ventileren
    low: laag
    medium: gemiddeld
    middle: midden
    mid: midden
    high: hoog
    min: minimum
    max: maximum
    quiet: stil
    silent: stil
    turbo: turbo
    strong: krachtig
    none: geen
    normal: normaal
    standard: standaard
    eco: eco
    away: afwezig
    home: thuis
    night: nacht
    boost: boost
    comfort: comfort
    sleep: slaapstand
    activity: activiteit
    baby: baby
    smart: slim
    natural: natuurlijk
    manual: handmatig
    electric: elektrisch
    gas: gas
    heat_pump: warmtepomp
    high_demand: hoog verbruik
    performance: prestatie
    vertical: verticaal
    horizontal: horizontaal
    both: beide
    forward: vooruit
    reverse: achteruit
    all: alles
    one: één nummer

  units:
    "%": procent
    "°C": { one: graad, other: graden }
    "°F": { one: graad, other: graden }
    "°": { one: graad, other: graden }
    K: kelvin
    W: watt
    kW: kilowatt
    Wh: wattuur
    kWh: kilowattuur
    V: volt
    A: ampère
    lx: lux
    s: { one: seconde, other: seconden }
    min: { one: minuut, other: minuten }
    h: uur
    d: { one: dag, other: dagen }
    L: liter
    mm: millimeter
    cm: centimeter
    m: meter
    km: kilometer
    kg: kilo
    hPa: hectopascal
    dB: decibel
    ppm: ppm
    km/h: kilometer per uur
    mph: mijl per uur
    µg/m³: microgram per kubieke meter
    μg/m³: microgram per kubieke meter

  month_names:
    1: januari
    2: februari
    3: maart
    4: april
    5: mei
    6: juni
    7: juli
    8: augustus
    9: september
    10: oktober
    11: november
    12: december

  statuses:
    on: aan
    off: uit
    running: bezig
    not_running: niet bezig
    open: open
    closed: dicht
    locked: op slot
    unlocked: van het slot
    playing: aan het spelen
    not_playing: niet aan het spelen
    paused: gepauzeerd
    not_paused: niet gepauzeerd
    muted: gedempt
    not_muted: niet gedempt
    docked: op het basisstation
    not_docked: niet op het basisstation
    armed: ingeschakeld
    disarmed: uitgeschakeld
    home: thuis
    away: weg
    online: online
    offline: offline
    low: bijna leeg
    not_low: in orde
    charging: aan het opladen
    not_charging: niet aan het opladen
    detected: geactiveerd
    clear: in rust
    opening: aan het openen
    closing: aan het sluiten
    locking: aan het vergrendelen
    unlocking: aan het ontgrendelen
    jammed: vastgelopen
    idle: inactief
    standby: stand-by
    cleaning: aan het schoonmaken
    mowing: aan het maaien
    returning: op weg naar het basisstation
    error: in storing
    arming: aan het inschakelen
    triggered: afgegaan
    armed_home: ingeschakeld in de stand thuis
    armed_away: ingeschakeld in de stand afwezig
    armed_night: ingeschakeld in de nachtstand
    wet: nat
    dry: droog
    motion: door beweging geactiveerd
    secure: dicht en op slot
    not_secure: niet afgesloten

  # How a status came about: each follows "is".
  happenings:
    on: aangezet
    off: uitgezet
    open: geopend
    opening: geopend
    closed: gesloten
    closing: gesloten
    locked: op slot gedaan
    unlocked: van het slot gehaald
    home: thuisgekomen
    away: vertrokken
    running: gestart
    not_running: gestopt
    playing: gaan spelen
    cleaning: gaan schoonmaken
    mowing: gaan maaien
    other: "{it|statuses} geweest"

  # With their articles.
  measures:
    temperature: de temperatuur
    humidity: de luchtvochtigheid
    battery: de batterij
    power: het vermogen
    energy: de energie
    voltage: de spanning
    carbon_dioxide: het CO2-gehalte
    particles: het fijnstofgehalte
    air_quality: de luchtkwaliteit
    illuminance: de lichtsterkte
    pressure: de druk
    wind: de windsnelheid
    uv: de uv-index
    noise: het geluidsniveau
    moisture: de vochtigheid
    duration: de duur
    motion: de beweging
    leak: de lekkage
    smoke: de rook
    gas: het gas
    brightness: de helderheid
    color_temperature: de kleurtemperatuur
    position: de positie
    speed: de snelheid
    volume: het volume
    color: de kleur
    mode: de modus
    source: de bron

  skies:
    sunny: zonnig
    clear-night: helder
    partlycloudy: half bewolkt
    cloudy: bewolkt
    rainy: regenachtig
    pouring: erg regenachtig
    snowy: winters met sneeuw
    snowy-rainy: guur met natte sneeuw
    fog: mistig
    hail: buiig met hagel
    lightning: onweerachtig
    lightning-rainy: buiig met onweer
    windy: winderig
    windy-variant: winderig en bewolkt
    exceptional: uitzonderlijk weer
    other: "{it}"
