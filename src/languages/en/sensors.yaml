# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: outside | outdoor[s] | exterior | external | garden | patio | terrace | balcony | [back] yard
  # Its temperature is not its room's.
  name_says.appliance: |
    fridge | refrigerator | freezer | oven | cpu | processor | water | tank | boiler | aquarium | device | internal
    pool | hot tub | nozzle | grill | probe
  # It counts down, where another sensor gives a programme's whole length.
  name_says.remaining: remaining | left | (finish|end|completion) time | (finishes|ends|done) at | eta
  name_says.status: status | state | phase
  name_says.charger: charging | charger | wallbox
  # Of energy meters.
  name_says.whole_home: house | home | household | grid | mains | smart meter | electricity | import
  name_says.today: today | todays | daily
  name_says.month: month | monthly
  name_says.yield: solar | pv | production | yield | generation | generated | export | returned
  # What an appliance's status may read, beside Home Assistant's own English states.
  programme.running: in progress | main wash | washing up
  programme.over: all done | cycle (complete|finished) | not running

question_words:
  - means: { readAs: feed }
    say: fed
  - means: { readAs: water }
    say: watered
  - means: { readAs: walk }
    say: walked
  # Where nothing bears the word itself, it means the first of these that something has in its name.
  - means:
      role: noun
      standsFor: washing machine | washer | laundry
    say: washing | wash | washer[s] | washing machine[s] | washings
  - means:
      role: noun
      standsFor: washing machine | washer | dryer | laundry
    say: laundry[s] | clothes
  - means:
      role: noun
      standsFor: dishwasher | dish washer
    say: dishes | dish washer[s] | dishy | dishie
  - means:
      role: noun
      standsFor: dryer | drier
    say: "[tumble] (dryer|drier)[s] | drying"
  - means:
      role: noun
      standsFor: vehicle | ev | tesla | model (3|y|s) | leaf | zoe | polestar | ioniq | kona | bmw | volvo | audi | skoda | kia | vw | byd | wallbox
    say: car | ev
  - means:
      role: noun
      standsFor: mailbox | letterbox | post box | mail
    say: mail | post | mailbox | letterbox | postbox | mailman | postman
  - means:
      role: noun
      standsFor: bin | bins | waste | trash | garbage | rubbish | recycling | refuse | collection
    say: (bin|bins|trash|garbage|rubbish|recycling|waste) [day|due|are due|is due|night|collection|pickup|go out|goes out|collected]
  - means:
      role: noun
      standsFor: solar | pv | inverter
    say: solar [panel|panels] | panels
  - means:
      role: noun
      standsFor: commute | travel time | to work
    say: commute | traffic | (drive|journey|get) to work
  - means:
      role: noun
      standsFor: refrigerator | fridge
    say: fridge | refrigerator
  - means:
      role: noun
      standsFor: hot water | water heater | boiler | cylinder | tank
    say: hot water
