# What replies call things. Any other file may add entries to these tables.

replies:
  kinds:
    device: { one: device, many: devices }
    light: { one: light, many: lights }
    plug: { one: switch, many: switches }
    fan: { one: fan, many: fans }
    cover: { one: cover, many: covers }
    blind: { one: blind, many: blinds }
    curtain: { one: curtain, many: curtains }
    shutter: { one: shutter, many: shutters }
    awning: { one: awning, many: awnings }
    window: { one: window, many: windows }
    door: { one: door, many: doors }
    garage: { one: garage door, many: garage doors }
    gate: { one: gate, many: gates }
    valve: { one: valve, many: valves }
    lock: { one: lock, many: locks }
    climate: { one: thermostat, many: thermostats }
    humidifier: { one: humidifier, many: humidifiers }
    dehumidifier: { one: dehumidifier, many: dehumidifiers }
    water_heater: { one: water heater, many: water heaters }
    media: { one: media player, many: media players }
    tv: { one: TV, many: TVs }
    speaker: { one: speaker, many: speakers }
    vacuum: { one: vacuum, many: vacuums }
    mower: { one: mower, many: mowers }
    scene: { one: scene, many: scenes }
    script: { one: script, many: scripts }
    button: { one: button, many: buttons }
    siren: { one: siren, many: sirens }
    camera: { one: camera, many: cameras }
    alarm: { one: alarm, many: alarms }
    list: { one: list, many: lists }
    lamp: { one: lamp, many: lamps }
    air_conditioner: { one: air conditioner, many: air conditioners }
    heater: { one: heater, many: heaters }
    purifier: { one: air purifier, many: air purifiers }
    sprinkler: { one: sprinkler, many: sprinklers }
    coffee: { one: coffee machine, many: coffee machines }

  quantities:
    brightness: brightness
    color_temperature: colour temperature
    position: position
    speed: speed
    temperature: temperature
    humidity: humidity
    volume: volume
    value: value

  choices:
    color: colour
    mode: mode
    fan_mode: fan speed
    preset: preset
    source: source
    option: option
    arm: mode

  # Colours, modes and presets. One that is not here is said as the device writes it.
  options:
    red: red
    orange: orange
    yellow: yellow
    green: green
    cyan: cyan
    blue: blue
    purple: purple
    pink: pink
    white: white
    magenta: magenta
    violet: violet
    indigo: indigo
    turquoise: turquoise
    teal: teal
    gold: gold
    lime: lime
    brown: brown
    lavender: lavender
    "off": "off"
    "on": "on"
    heat: heat
    cool: cool
    heat_cool: heat and cool
    auto: auto
    dry: dry
    fan_only: fan only
    low: low
    medium: medium
    middle: middle
    mid: mid
    high: high
    min: min
    max: max
    quiet: quiet
    silent: silent
    turbo: turbo
    strong: strong
    none: none
    normal: normal
    standard: standard
    eco: eco
    away: away
    home: home
    night: night
    boost: boost
    comfort: comfort
    sleep: sleep
    activity: activity
    baby: baby
    smart: smart
    natural: natural
    manual: manual
    electric: electric
    gas: gas
    heat_pump: heat pump
    high_demand: high demand
    performance: performance

  # As Home Assistant writes them. One that is not here is said as it is written.
  units:
    "%": percent
    "°C": { one: degree, other: degrees }
    "°F": { one: degree, other: degrees }
    "°": { one: degree, other: degrees }
    K: kelvin
    W: { one: watt, other: watts }
    kW: { one: kilowatt, other: kilowatts }
    Wh: { one: watt hour, other: watt hours }
    kWh: { one: kilowatt hour, other: kilowatt hours }
    V: { one: volt, other: volts }
    A: { one: amp, other: amps }
    lx: lux
    s: { one: second, other: seconds }
    min: { one: minute, other: minutes }
    h: { one: hour, other: hours }
    d: { one: day, other: days }
    L: { one: litre, other: litres }
    mm: { one: millimetre, other: millimetres }
    cm: { one: centimetre, other: centimetres }
    m: { one: metre, other: metres }
    km: { one: kilometre, other: kilometres }
    kg: { one: kilogram, other: kilograms }
    hPa: { one: hectopascal, other: hectopascals }
    dB: { one: decibel, other: decibels }
    ppm: parts per million
    km/h: kilometres an hour
    mph: miles an hour
    µg/m³: micrograms per cubic metre
    μg/m³: micrograms per cubic metre
