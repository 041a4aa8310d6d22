version: 1

devices:
  - name: Desk Lamp
    aliases: [台灯, 책상 스탠드]
    room: Study
    type: light
    capabilities: [brightness]
    mqtt: { device: desk_lamp }

  - name: Kettle
    room: Kitchen
    type: switch
    mqtt:
      properties:
        state: { command_topic: cmnd/kettle/POWER, state_topic: stat/kettle/POWER }
