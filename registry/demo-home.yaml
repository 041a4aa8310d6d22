# The home behind `bridle demo` and `bridle ask`. A file given to `--home` has the same shape.
# In this file 2030-01-01 stands for today.
temperature_unit: °C
time_zone: UTC

floors:
  - { id: downstairs, name: Downstairs, aliases: [Ground Floor, 楼下, 一楼, 아래층, "1층"] }
  - { id: upstairs, name: Upstairs, aliases: [楼上, 二楼, 위층, "2층"] }

areas:
  - { id: living_room, name: Living Room, aliases: [Lounge, 客厅, 거실], floor_id: downstairs }
  - { id: kitchen, name: Kitchen, aliases: [厨房, 주방, 부엌], floor_id: downstairs }
  - { id: hallway, name: Hallway, aliases: [Hall, 走廊, 복도], floor_id: downstairs }
  - { id: garage, name: Garage, aliases: [车库, 차고], floor_id: downstairs }
  - { id: bedroom, name: Bedroom, aliases: [卧室, 침실, 안방], floor_id: upstairs }
  - { id: study, name: Study, aliases: [Office, 书房, 서재], floor_id: upstairs }
  - { id: bathroom, name: Bathroom, aliases: [浴室, 욕실], floor_id: upstairs }
  - { id: garden, name: Garden, aliases: [花园, 정원] }

entities:
  - entity_id: light.living_room
    name: Living Room Light
    aliases: [客厅灯, 거실 조명]
    area_id: living_room
    state: "on"
    attributes:
      supported_color_modes: [color_temp]
      brightness: 153
      color_temp_kelvin: 3000
      min_color_temp_kelvin: 2200
      max_color_temp_kelvin: 6500
  - entity_id: light.floor_lamp
    name: Floor Lamp
    aliases: [落地灯, 스탠드]
    area_id: living_room
    state: "off"
    attributes: { supported_color_modes: [color_temp, hs], min_color_temp_kelvin: 2200, max_color_temp_kelvin: 6500 }
  - entity_id: light.kitchen
    name: Kitchen Light
    aliases: [厨房灯, 주방 조명]
    area_id: kitchen
    state: "off"
    attributes: { supported_color_modes: [brightness] }
  - entity_id: light.hallway
    name: Hallway Light
    aliases: [走廊灯, 복도 조명]
    area_id: hallway
    state: "on"
    attributes: { brightness: 102, supported_color_modes: [brightness] }
  - entity_id: light.bedroom
    name: Bedroom Light
    aliases: [卧室灯, 침실 조명]
    area_id: bedroom
    state: "off"
    attributes: { supported_color_modes: [color_temp], min_color_temp_kelvin: 2200, max_color_temp_kelvin: 6500 }
  - entity_id: light.bedside_lamp
    name: Bedside Lamp
    aliases: [床头灯, 무드등]
    area_id: bedroom
    state: "off"
    attributes: { supported_color_modes: [brightness] }
  - entity_id: light.desk_lamp
    name: Desk Lamp
    aliases: [台灯, 책상 조명]
    area_id: study
    state: "off"
    attributes: { supported_color_modes: [brightness] }
  - entity_id: light.bathroom
    name: Bathroom Light
    aliases: [浴室灯, 욕실 조명]
    area_id: bathroom
    state: "off"
    attributes: { supported_color_modes: [onoff] }
  - entity_id: light.porch
    name: Porch Light
    aliases: [门廊灯, 현관등]
    area_id: garden
    state: "off"
    attributes: { supported_color_modes: [onoff] }
  - entity_id: switch.coffee_maker
    name: Coffee Maker
    aliases: [咖啡机, 커피 머신]
    area_id: kitchen
    state: "off"
    attributes: { device_class: outlet }
  - entity_id: input_boolean.guest_mode
    name: Guest Mode
    aliases: [访客模式, 손님 모드]
    state: "off"
  - entity_id: fan.bedroom
    name: Bedroom Fan
    aliases: [卧室风扇, 침실 선풍기]
    area_id: bedroom
    state: "off"
    attributes: { supported_features: 55, percentage: 0, percentage_step: 25, oscillating: false, direction: forward }
  - entity_id: cover.living_room_curtains
    name: Living Room Curtains
    aliases: [客厅窗帘, 거실 커튼]
    area_id: living_room
    state: open
    attributes: { device_class: curtain, supported_features: 15, current_position: 100 }
  - entity_id: cover.bedroom_blinds
    name: Bedroom Blinds
    aliases: [卧室百叶窗, 침실 블라인드]
    area_id: bedroom
    state: closed
    attributes: { device_class: blind, supported_features: 255, current_tilt_position: 0, current_position: 0 }
  - entity_id: cover.garage_door
    name: Garage Door
    aliases: [车库门, 차고 문]
    area_id: garage
    state: closed
    attributes: { device_class: garage, supported_features: 3 }
  - entity_id: lock.front_door
    name: Front Door
    aliases: [前门, 大门, 현관문]
    area_id: hallway
    state: locked
  - entity_id: alarm_control_panel.house
    name: House Alarm
    aliases: [安防系统, 방범 시스템]
    area_id: hallway
    state: disarmed
    attributes: { supported_features: 7, code_arm_required: false }
  - entity_id: camera.driveway
    name: Driveway Camera
    aliases: [车道摄像头, 진입로 카메라]
    area_id: garden
    state: streaming
    attributes: { supported_features: 1 }
  - entity_id: siren.garden
    name: Garden Siren
    aliases: [警笛, 사이렌]
    area_id: garden
    state: "off"
    attributes: { supported_features: 3 }
  - entity_id: valve.sprinkler
    name: Sprinkler
    aliases: [洒水器, 스프링클러]
    area_id: garden
    state: closed
    attributes: { device_class: water, supported_features: 3 }
  - entity_id: valve.gas
    name: Gas Valve
    aliases: [燃气阀, 가스 밸브]
    area_id: kitchen
    state: closed
    attributes: { device_class: gas, supported_features: 3 }
  - entity_id: climate.living_room
    name: Air Conditioner
    aliases: [客厅空调, 거실 에어컨]
    area_id: living_room
    state: cool
    attributes:
      supported_features: 393
      hvac_modes: ["off", cool, heat, dry, fan_only, auto]
      fan_modes: [auto, low, medium, high]
      fan_mode: auto
      temperature: 24
      current_temperature: 23.5
      min_temp: 16
      max_temp: 30
      target_temp_step: 0.5
  - entity_id: climate.bedroom
    name: Bedroom Thermostat
    aliases: [卧室暖气, 침실 난방]
    area_id: bedroom
    state: heat
    attributes:
      supported_features: 385
      hvac_modes: ["off", heat]
      temperature: 19
      current_temperature: 18.5
      min_temp: 7
      max_temp: 28
      target_temp_step: 0.5
  - entity_id: humidifier.bedroom
    name: Humidifier
    aliases: [加湿器, 가습기]
    area_id: bedroom
    state: "off"
    attributes: { device_class: humidifier, humidity: 45, min_humidity: 30, max_humidity: 70 }
  - entity_id: water_heater.tank
    name: Water Heater
    aliases: [热水器, 온수기]
    area_id: bathroom
    state: eco
    attributes:
      supported_features: 11
      operation_list: [eco, performance, "off"]
      operation_mode: eco
      temperature: 50
      min_temp: 40
      max_temp: 65
  - entity_id: media_player.tv
    name: TV
    aliases: [电视, 티비]
    area_id: living_room
    state: playing
    attributes:
      device_class: tv
      supported_features: 24509
      volume_level: 0.3
      is_volume_muted: false
      source: Netflix
      source_list: [Netflix, YouTube, HDMI]
  - entity_id: media_player.kitchen_speaker
    name: Kitchen Speaker
    aliases: [厨房音箱, 주방 스피커]
    area_id: kitchen
    state: paused
    attributes:
      device_class: speaker
      supported_features: 5035967
      volume_level: 0.4
      is_volume_muted: false
      media_title: Clair de lune
  - entity_id: vacuum.robot
    name: Robot Vacuum
    aliases: [扫地机器人, 로봇 청소기]
    area_id: living_room
    state: docked
    attributes: { supported_features: 28700 }
  - entity_id: lawn_mower.garden
    name: Lawn Mower
    aliases: [割草机, 잔디깎이]
    area_id: garden
    state: docked
    attributes: { supported_features: 7 }
  - entity_id: scene.movie_night
    name: Movie Night
    aliases: [观影模式, 영화 모드]
    state: unknown
    attributes: { entity_id: [light.living_room, light.floor_lamp, cover.living_room_curtains] }
  - entity_id: script.bedtime
    name: Bedtime
    aliases: [睡眠模式, 취침 모드]
    state: "off"
  - entity_id: script.feed_fish
    name: Feed the Fish
    aliases: [喂鱼, 물고기 밥]
    state: "off"
    fields:
      pinches: { name: Pinches, required: true, selector: { number: { min: 1, max: 5 } } }
  - entity_id: assist_satellite.living_room
    name: Downstairs Satellite
    aliases: [楼下语音助手, 아래층 음성 비서]
    area_id: living_room
    state: idle
    attributes: { supported_features: 1 }
  - entity_id: assist_satellite.bedroom
    name: Upstairs Satellite
    aliases: [楼上语音助手, 위층 음성 비서]
    area_id: bedroom
    state: idle
    attributes: { supported_features: 1 }
  - entity_id: button.pet_feeder
    name: Pet Feeder
    aliases: [喂食器, 급식기]
    area_id: kitchen
    state: unknown
  - entity_id: select.washer_program
    name: Washer Program
    aliases: [洗衣程序, 세탁 코스]
    area_id: bathroom
    state: Cotton
    attributes: { options: [Cotton, Wool, Quick] }
  - entity_id: number.chime_length
    name: Chime Length
    aliases: [门铃时长, 초인종 길이]
    area_id: hallway
    state: "3"
    attributes: { min: 1, max: 10, step: 1, unit_of_measurement: s }
  - entity_id: sensor.living_room_temperature
    name: Living Room Temperature
    aliases: [客厅温度, 거실 온도]
    area_id: living_room
    state: "23.5"
    attributes: { device_class: temperature, unit_of_measurement: °C }
  - entity_id: sensor.bedroom_temperature
    name: Bedroom Temperature
    aliases: [卧室温度, 침실 온도]
    area_id: bedroom
    state: "18.5"
    attributes: { device_class: temperature, unit_of_measurement: °C }
  - entity_id: sensor.study_temperature
    name: Study Temperature
    aliases: [书房温度, 서재 온도]
    area_id: study
    state: "26"
    attributes: { device_class: temperature, unit_of_measurement: °C }
  - entity_id: sensor.bedroom_humidity
    name: Bedroom Humidity
    aliases: [卧室湿度, 침실 습도]
    area_id: bedroom
    state: "41"
    attributes: { device_class: humidity, unit_of_measurement: "%" }
  - entity_id: sensor.front_door_battery
    name: Front Door Battery
    aliases: [门锁电量, 도어락 배터리]
    area_id: hallway
    state: "18"
    attributes: { device_class: battery, unit_of_measurement: "%" }
  - entity_id: binary_sensor.kitchen_window
    name: Kitchen Window
    aliases: [厨房窗户, 주방 창문]
    area_id: kitchen
    state: "on"
    attributes: { device_class: window }
  - entity_id: binary_sensor.hallway_motion
    name: Hallway Motion
    aliases: [走廊人体传感器, 복도 동작 센서]
    area_id: hallway
    state: "off"
    attributes: { device_class: motion }
  - entity_id: person.mina
    name: Mina
    aliases: [米娜, 미나]
    state: home
  - entity_id: person.leo
    name: Leo
    aliases: [里奥, 레오]
    state: not_home
  - entity_id: weather.home
    name: Weather
    aliases: [天气, 날씨]
    state: partlycloudy
    attributes:
      supported_features: 1
      temperature: 19
      temperature_unit: °C
      humidity: 58
      wind_speed: 12
      wind_speed_unit: km/h
    forecast:
      - { datetime: "2030-01-01T12:00:00Z", condition: partlycloudy, temperature: 21, templow: 13, precipitation: 0 }
      - { datetime: "2030-01-02T12:00:00Z", condition: rainy, temperature: 17, templow: 9, precipitation: 6 }
      - { datetime: "2030-01-03T12:00:00Z", condition: cloudy, temperature: 18, templow: 10, precipitation: 0 }
      - { datetime: "2030-01-04T12:00:00Z", condition: sunny, temperature: 22, templow: 14, precipitation: 0 }
      - { datetime: "2030-01-05T12:00:00Z", condition: sunny, temperature: 24, templow: 16, precipitation: 0 }
      - { datetime: "2030-01-06T12:00:00Z", condition: partlycloudy, temperature: 23, templow: 15, precipitation: 0 }
      - { datetime: "2030-01-07T12:00:00Z", condition: rainy, temperature: 19, templow: 11, precipitation: 3 }
  - entity_id: todo.shopping_list
    name: Shopping List
    aliases: [购物清单, 장보기 목록]
    state: "2"
    attributes: { supported_features: 15 }
    items:
      - { summary: oat milk, status: needs_action }
      - { summary: lemons, status: needs_action }
      - { summary: rice, status: completed }
  - entity_id: calendar.family
    name: Family Calendar
    aliases: [家庭日历, 가족 달력]
    state: "off"
    attributes: { supported_features: 7 }
    events:
      - { summary: Dinner with Sam, start: "2030-01-01T19:00:00Z", end: "2030-01-01T21:00:00Z", location: Noodle Bar }
      - { summary: Dentist, start: "2030-01-02T09:30:00Z", end: "2030-01-02T10:00:00Z", location: Mill Road Clinic }
      - { summary: Piano lesson, start: "2030-01-04T16:00:00Z", end: "2030-01-04T17:00:00Z" }
      - { summary: Leo's birthday, start: "2030-01-06", end: "2030-01-07" }
