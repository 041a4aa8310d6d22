# Devices that Bridle controls itself, over MQTT, Matter or MIoT. Copy this file to devices.yaml in Bridle's
# configuration folder, keep what you need, switch on each backend's option, and restart. docs/backends.md has every key.
# Leave out any device that Home Assistant already exposes to Assist, or Bridle will see it twice.
version: 1

devices:
  # Zigbee2MQTT: the device's friendly name is the whole address.
  - name: Desk Lamp
    aliases: [台灯, 책상 스탠드]
    room: Study # An area of Home Assistant with this name or alias is the same room.
    type: light
    capabilities: [brightness, color_temperature]
    ranges:
      color_temperature: { min: 2200, max: 6500 } # kelvin
    mqtt: { device: desk_lamp }

  # Any default can be changed, one property at a time.
  - name: Radiator
    room: Study
    type: climate
    capabilities: [temperature]
    modes: [off, heat]
    ranges:
      temperature: { min: 5, max: 30, step: 0.5 } # Always °C here.
    mqtt:
      device: study_radiator
      properties:
        temperature: { key: current_heating_setpoint }

  # Tasmota: a topic of its own carries the bare value.
  - name: Kettle
    room: Kitchen
    type: switch
    mqtt:
      availability_topic: tele/kettle/LWT
      properties:
        state: { command_topic: cmnd/kettle/POWER, state_topic: stat/kettle/POWER }

  # Your own payloads. The class makes opening this one ask for confirmation.
  - name: Garage Door
    room: Garage
    type: cover
    class: garage
    mqtt:
      properties:
        state:
          command_topic: garage/command
          payload: '{"door":"{value}"}'
          values: { open: up, close: down, stop: halt }
          state_topic: garage/status
          key: door.state
          reports: { open: [open, opening, closing], close: closed }

  # Matter: the node's number in the Matter Server, and its endpoint if that is not 1.
  - name: Ceiling Light
    room: Bedroom
    type: light
    capabilities: [brightness, color_temperature]
    matter: { node: 1 }

  - name: Blind
    room: Bedroom
    type: cover
    class: blind
    capabilities: [position]
    matter: { node: 2 }

  - name: Thermostat
    room: Hall
    type: climate
    capabilities: [temperature, temperature_range]
    modes: [off, heat, cool, heat_cool]
    ranges:
      temperature: { min: 10, max: 30 }
    matter: { node: 3, endpoint: 2 }

  - name: Front Door
    room: Hall
    type: lock
    matter: { node: 4 }

  # MIoT: siid, piid and aiid differ from model to model. Take them from your model's MIoT specification.
  - name: Standing Fan
    aliases: [落地扇]
    room: Living Room
    type: fan
    capabilities: [speed]
    speeds: 4
    modes: [normal, natural]
    miot:
      host: 192.0.2.41
      token: 00112233445566778899aabbccddeeff
      properties:
        state: { siid: 2, piid: 1 }
        speed: { siid: 2, piid: 2 }
        mode: { siid: 2, piid: 4, values: { normal: 0, natural: 1 } }

  - name: Robot Vacuum
    room: Living Room
    type: vacuum
    miot:
      host: 192.0.2.42
      token: 00112233445566778899aabbccddeeff
      properties:
        state: { siid: 2, piid: 1, reports: { start: 1, stop: [2, 3], dock: [5, 6] } }
      actions:
        start: { siid: 2, aiid: 1 }
        stop: { siid: 2, aiid: 2 }
        dock: { siid: 3, aiid: 1 }
