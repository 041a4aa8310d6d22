# What is done to devices, as part of a sentence. Any other file may add entries to `deeds` and `wishes`.

replies:
  to_do: "{deeds|deed:do|list}"

  # Up to three devices are named, and more are counted.
  devices:
    by: many
    true: "{|counted_kind}[ {place|in_place}]"
    other: { by: kind, scene|script: "{names|list}", other: "{|named}" }

  # By verb. After a dot, a quantity, a choice or a kind of device that is worded differently.
  # A language has whichever forms its replies ask for: here `do`, `done`, and `doing` where `done` would claim too much.
  # What takes a while is reported as under way, since the device has only accepted the call.
  deeds:
    turn_on:
      do: turn on {|devices}
      done: turned on {|devices}
    turn_off:
      do: turn off {|devices}
      done: turned off {|devices}
    open:
      do: open {|devices}
      done: opening {|devices}
    close:
      do: close {|devices}
      done: closing {|devices}
    stop:
      do: stop {|devices}
      done: stopped {|devices}
    lock:
      do: lock {|devices}
      done: locked {|devices}
      doing: locking {|devices}
    unlock:
      do: unlock {|devices}
      done: unlocked {|devices}
      doing: unlocking {|devices}
    play:
      do: resume {|devices}
      done: resumed {|devices}
    pause:
      do: pause {|devices}
      done: paused {|devices}
    next:
      do: skip to the next track on {|devices}
      done: skipped to the next track on {|devices}
    previous:
      do: go back a track on {|devices}
      done: went back a track on {|devices}
    mute:
      do: mute {|devices}
      done: muted {|devices}
    unmute:
      do: unmute {|devices}
      done: unmuted {|devices}
    start:
      do: start {|devices}
      done: started {|devices}
    dock:
      do: send {|devices} back to base
      done: sending {|devices} back to base
    run:
      do: run {|devices}
      done: ran {|devices}
    run.scene:
      do: activate {|devices}
      done: activated {|devices}
    run.button:
      do: press {|devices}
      done: pressed {|devices}
    disarm:
      do: disarm {|devices}
      done: disarmed {|devices}
      doing: disarming {|devices}
    set:
      do: set {|devices} to {value|amount}
      done: set {|devices} to {value|amount}
      doing: setting {|devices} to {value|amount}
    set.volume:
      do: set the volume on {|devices} to {value|amount}
      done: set the volume on {|devices} to {value|amount}
      doing: setting the volume on {|devices} to {value|amount}
    set.humidity:
      do: set the humidity on {|devices} to {value|amount}
      done: set the humidity on {|devices} to {value|amount}
      doing: setting the humidity on {|devices} to {value|amount}
    set.varied:
      do: adjust the {quantity|quantity} of {|devices}
      done: adjusted the {quantity|quantity} of {|devices}
    set_range:
      do: set {|devices} to between {low|number} and {high|amount}
      done: set {|devices} to between {low|number} and {high|amount}
      doing: setting {|devices} to between {low|number} and {high|amount}
    choose:
      do: set {|devices} to {option|option}
      done: set {|devices} to {option|option}
      doing: setting {|devices} to {option|option}
    choose.fan_mode:
      do: set the fan speed on {|devices} to {option|option}
      done: set the fan speed on {|devices} to {option|option}
      doing: setting the fan speed on {|devices} to {option|option}
    choose.source:
      do: switch {|devices} to {option|option}
      done: switched {|devices} to {option|option}
    choose.arm:
      do: arm {|devices} in {option|option} mode
      done: arming {|devices} in {option|option} mode
    add_item:
      do: add {items|list:8} to {|devices}
      done: added {items|list:8} to {|devices}
    complete_item:
      do: tick off {items|list:8} on {|devices}
      done: ticked off {items|list:8} on {|devices}
    remove_item:
      do: remove {items|list:8} from {|devices}
      done: removed {items|list:8} from {|devices}
    perform:
      do: use {|devices}
      done: used {|devices}
    intent:
      do: pass that on to Home Assistant
      done: passed that on to Home Assistant
    intent.custom:
      do: run {names|list}
      done: ran {names|list}

  # What was asked of devices that cannot do it, where that is not worded as the deed is.
  wishes:
    toggle: toggle {|named}
    arm: arm {|named}
    set:
      - change the {quantity|quantity} of {|named}
      - adjust {|named} that way
    set_range: set a temperature range on {|named}
    choose: set {|named} to {option|option}
