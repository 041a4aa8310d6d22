# Bridle's default policy. The strictest matching rule decides, and an action that no rule matches is allowed.
# A service that no domain definition lists is always denied. docs/policy.md explains each key.
# The words behind `name_suggests` are in src/languages/CODE/hazards.yaml.
rules:
  - name: unlock
    decision: confirm
    domain: [lock]
    action: [unlock]
  - name: open-door
    decision: confirm
    domain: [cover]
    device_class: [door, gate, garage]
    action: [open]
  - name: open-garage-shutter
    decision: confirm
    domain: [cover]
    device_class: [shutter]
    name_suggests: [garage]
    action: [open]
  - name: camera-off
    decision: confirm
    domain: [camera]
    action: [turn_off]
  - name: sound-siren
    decision: confirm
    domain: [siren]
    action: [turn_on]
  - name: risky-name-on
    decision: confirm
    domain: [switch, input_boolean]
    name_suggests: [door, garage, lock, alarm, gas, oven, siren]
    action: [turn_on]
  - name: risky-name-off
    decision: confirm
    domain: [switch, input_boolean, automation]
    name_suggests: [lock, alarm, camera]
    action: [turn_off]
  - name: risky-name-run
    decision: confirm
    domain: [button, input_button, script, select, input_select, number, input_number, intent]
    name_suggests: [door, garage, lock, alarm, gas, oven, siren, detector]
  - name: risky-name-open
    decision: confirm
    domain: [cover, valve]
    device_class: [none]
    name_suggests: [door, garage, lock, alarm, gas, oven]
    action: [open]
  - name: disarm
    decision: deny
    domain: [alarm_control_panel]
    action: [disarm]
  - name: open-gas-valve
    decision: deny
    domain: [valve]
    device_class: [gas]
    action: [open]
  - name: detector-off
    decision: deny
    domain: [switch, input_boolean, siren, automation]
    name_suggests: [detector]
    action: [turn_off]

# Home Assistant's own intents that may reach their handlers. A custom intent is judged as a script of its name.
intents:
  - HassStartTimer
  - HassCancelTimer
  - HassCancelAllTimers
  - HassIncreaseTimer
  - HassDecreaseTimer
  - HassPauseTimer
  - HassUnpauseTimer
  - HassTimerStatus
  - HassGetCurrentTime
  - HassGetCurrentDate
  - HassBroadcast
  - HassMediaSearchAndPlay

limits:
  per_speaker: 60
  per_device: 40
  devices_per_sentence: 250
