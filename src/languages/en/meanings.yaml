# What people mean when they do not say it outright. docs/models.md describes this file.
#
# means  Plain sentences that the rules read. The first that the home can carry out is offered.
#        {device:the lights}  the device that the speaker named, if it is one of those; else those words
#        {device}             any device that the speaker named; the sentence needs one
#        {place}, {here}      the room that the speaker named; else nothing, or the words under `here`
#        {text}, {when}, {number}  the speaker's own words, time or number
# said   Ways to say it, parted by "|". Brackets show where the {text} stands.

wording:
  place: in the {}
  here: in here
  # A guess about one of these is never taken for one about the speaker's room.
  rooms: bedroom | bathroom | kitchen | living room | lounge | dining room | office | study | hallway | hall | nursery | guest room | attic | loft | basement | garage | conservatory
  # An "if" that sets no condition.
  wishes: nice if | great if | lovely if | good if | love it if | help if | if only
  scene: activate {}
  script: run {}

meanings:
  lights_on:
    means: |
      turn on {device:the lights} {place}
      brighten {device:the lights} {place}
    said: |
      I can't see a thing | I can't see anything in here | it's pitch black | it's pitch dark in the hall | it's like a cave in here
      let there be light | shed some light on things | give me some light | we're sitting in the dark | I keep bumping into things in the dark
      I can't see where I'm going | I can't find my way in this darkness | it's getting dark | some light would be nice | light this place up
      illuminate the room | get rid of the darkness | I don't want to sit in the dark | why is it so dark in here | I'm fumbling around in the dark
      I can't see my hand in front of my face | the kitchen is in total darkness | I'm going to trip on the stairs, it's so dark | I could do with a light
      it's gone dark outside and I need to see | I'm scared of the dark | who turned out the lights | make the lamp glow | bring the lights to life
      it's so dark I can't see the stairs | I just stubbed my toe in the dark | the bedroom is completely dark | I can't find anything in this dark garage
      it's dark as night in the bathroom | I need a torch to get around in here | we're eating in the dark | I can't see the keyhole on the porch | I can't see what's in front of me
  brighter:
    means: |
      brighten {device:the lights} {place}
      turn on {device:the lights} {place}
    said: |
      I can hardly read my book | I'm squinting to see the page | it's really gloomy in here | this room is dingy | there's not enough light
      the light isn't bright enough | the lamp is too weak | I need more light to work | I can barely see what I'm chopping | it's a bit murky in here
      I'm straining my eyes in this poor light | I can't make out the small print | the lighting is really feeble | a little more light would help
      it's hard to see what I'm doing | make things more visible | I need better lighting | give the lights more power | amp up the lighting
      it's too dim to read | I want it as bright as day | it's so dreary and dull in this room | could it be any darker in here | the lights should be stronger
      I can't see my sewing properly | it's too gloomy to do homework | the office is so dim I can't see the keyboard | I can't read the recipe in this light
      this room could do with some more light | the lamp barely gives off any light | it feels like a dungeon in here | I need more lights
  dimmer:
    means: |
      dim {device:the lights} {place}
    said: |
      the light is hurting my eyes | these lights are blinding me | it's dazzling in here | there's too much light | the lamp is too harsh
      it's like an operating theatre in here | I need sunglasses indoors with these lights | this glare is giving me a headache | go easy on the lights
      make it cosy | make the room feel romantic | I'd like some mood lighting | give me a soft glow | something gentler on the eyes | evening mode
      tone the lighting down | the lights don't need to be this strong | I'd prefer less light | set a relaxing atmosphere | I have a migraine and the light is awful
      it's lit up like a football stadium | the lights are way too intense | mellow the lights | why is it so bright in here | I want subdued lighting | night mode
      make it feel like candlelight | the lamp is shining right in my face
      I'm squinting, it's so bright | that ceiling light is burning my retinas | the bedroom lights are a bit much | it's far too bright to relax | it's like staring into the sun with this lamp
      we're about to watch a film and it's too bright | a softer light would be nice for dinner | the light is too strong for the baby | I feel like I'm being interrogated under these lights
  lights_off:
    means: |
      turn off {device:the lights} {place}
    said: |
      I want total darkness | make it pitch black | black out the room | we don't need the lights any more | I'm done with the lamp
      no more light please | I can't sleep with the light on | I'm trying to sleep and the lamp is keeping me awake | plunge us into darkness
      nobody is in the kitchen and the lights are burning | the light is on for nobody | we're wasting electricity on those lights | I'd rather sit in the dark
      it's broad daylight, the lights are pointless | snuff out the lamp | give the lights a rest | I've finished reading and want to sleep | go dark
      the hall light has been left burning | I'm going to sleep now | time for me to get some shut-eye | I'm turning in for the night | I'm leaving the room, no need for light
      I forgot the bathroom light | get rid of the light | there's enough daylight now without the lamps
      there's no one in the office and the light is still on | nobody needs that lamp | the bedroom light is keeping me up | I'm ready for bed | the kids left the lights on again
      I want it dark so I can nap | we're done in the dining room | the garage light doesn't need to be on | it's light enough outside to do without the lamps
  warmer_light:
    means: |
      set {device:the lights} {place} to warm white
    said: |
      this light is too cold and blue | the lighting feels clinical | I'd like a more golden light | the white is too stark | give the light a yellower tone
  cooler_light:
    means: |
      set {device:the lights} {place} to cool white
    said: |
      this light is too yellow | the lamp looks too orange | I want a crisp white light to concentrate | give the light a bluer tone

  warmer:
    means: |
      turn up {device:the heating} {place}
      turn up the temperature {place}
      turn on {device:the heating} {place}
      turn off {device:the fan} {here}
    said: |
      I'm shivering | I'm frozen to the bone | my feet are like ice | my hands are numb with cold | it's like a fridge in here | it's an icebox in the bedroom
      I can see my breath | my teeth are chattering | brr | it's nippy in here | there's a real chill in this room | I've got goosebumps | it's arctic in here
      I'm wearing two jumpers and I'm still cold | I can't get warm | it isn't warm enough | the kids are cold | take the chill off | I could use some warmth
      make it toasty | the house feels like the north pole | why is it so cold in here | I need a blanket, it's that cold | I can't feel my toes | the radiators are stone cold
      we're all freezing to death | I'm turning into an icicle | the office is really frosty | the air conditioning is freezing me
      it's bitterly cold in this house | my fingers are so cold I can't type | the living room is like Siberia | I'm chilled to the bone | the baby's room feels cold | I'm still cold under this blanket
      we could keep penguins in here | my nose is freezing | it's a bit parky | I shouldn't need a coat indoors | I wish it were warmer | I'm getting frostbite | it's freezing in the study
  cooler:
    means: |
      turn down {device:the air conditioner} {here}
      turn on {device:the air conditioner} {here}
      turn down the temperature {place}
      turn on {device:the fan} {here}
    said: |
      I'm sweating | I'm melting | it's like a sauna in here | it's an oven in the bedroom | I'm roasting | it's sweltering | I'm dripping with sweat
      I can't stand this heat | I'm burning up | it's tropical in here | the room is a furnace | phew, what a scorcher | I'm overheating | it isn't cool enough
      I need to cool off | we're baking in here | why is it so hot in here | it's too warm to sleep | my shirt is sticking to me | the heating is cooking us
      this heat is unbearable | it's like the Sahara in this house | the radiators are blazing and I'm boiling | I'm dying of heat | the baby feels too warm
      I'm boiling alive | the living room is like a hothouse | sweat is pouring off me | you could fry an egg in here | the office is uncomfortably warm | I wish it were cooler
      I'm fanning myself with a magazine | it's stifling upstairs | the heating is way over the top | I'm about to pass out from the heat | I'm hot and sticky
  fresh_air:
    means: |
      turn on {device:the fan} {here}
      open {device:the window} {here}
      turn on {device:the air conditioner} {here}
      turn up {device:the fan} {here}
    said: |
      it's stuffy in here | the air is stale | I need some fresh air | I'd love a breeze | there's no air in this room | get the air moving | it's so airless
      I can hardly breathe in here, it's so close | some airflow would be nice | this room needs airing | let's get some circulation | blow some air at me
      the mirror is all steamed up | the bathroom is full of steam | the kitchen is full of cooking smoke | get the fan spinning
      the bedroom feels stuffy | it's suffocating in the office | there's not a breath of wind in here | a bit of a breeze would be lovely | it's like a steam room after my shower
  fan_faster:
    means: |
      turn up {device:the fan} {place}
    said: |
      I can barely feel the fan | the fan is too weak | the fan is hardly doing anything | give the fan more oomph | I want a stronger breeze
  fan_slower:
    means: |
      turn down {device:the fan} {place}
    said: |
      the fan is blowing my papers everywhere | the fan is like a hurricane | the fan is too strong | it's like a wind tunnel in here | the fan is making a racket | a gentler breeze please
  fan_off:
    means: |
      turn off {device:the fan} {place}
    said: |
      the fan is making me cold | I've had enough of the breeze | that draught is annoying | we don't need the fan any more | no more wind please
  humidify:
    means: |
      turn on {device:the humidifier} {place}
      turn up {device:the humidifier} {place}
    said: |
      the air is so dry | my throat is parched from this dry air | my skin and lips are cracking | we need some moisture in the air | my nose is all dried out | I keep getting static shocks
      the air in the nursery is very dry | it's as dry as a desert in here | the dry air is making the baby cough | I wake up with a dry mouth | my eyes are dry and itchy
  dehumidify:
    means: |
      turn on {device:the dehumidifier} {place}
    said: |
      it's damp in here | the air is clammy | it's so humid that nothing dries | the walls are wet with condensation | it's muggy and sticky
  purify:
    means: |
      turn on {device:the air purifier} {place}
      turn up {device:the air purifier} {place}
      turn on {device:the fan} {here}
    said: |
      it stinks in here | something smells bad | the air quality is awful | my hay fever is playing up | the air is full of dust and pollen | get rid of this smell | I can't stop sneezing

  shade:
    means: |
      close {device:the blinds} {here}
      close {device:the curtains} {here}
    said: |
      the sun is in my eyes | the sun is blinding me | block out the sun | there's sunlight glaring on the screen | I can't see the TV for the sun | keep the daylight out
      I'd like some privacy | the neighbours can see right in | people can look in from the street | I'm about to get changed | I need some shade
      the sun is beating in through the window | cover the windows | the street light is shining in | I don't want anyone looking in | the morning sun is waking me up
      the sun is shining straight onto my monitor | everyone outside can see into the bedroom | I feel like I'm in a goldfish bowl | the glare from the window is terrible
      the sunlight is too strong in the living room | it's dark out and passers-by can see us | the sun is fading the sofa | the sun keeps hitting my face
  daylight:
    means: |
      open {device:the blinds} {here}
      open {device:the curtains} {here}
    said: |
      let the sun in | let some daylight in | I want to see outside | I'd like to look at the view | some natural light would be nice | show me the garden
      it's a lovely day and we can't see it | the plants need sunlight | uncover the windows | let the morning in | I want to watch the sunset | I want to look out of the window
      I'd love some sunshine in this room | I can't see what the weather is doing with the curtains drawn | it's a shame to shut out such a sunny morning | I want to see the snow falling | this room needs some daylight

  louder:
    means: |
      turn up the volume {place}
      turn up the volume on {device:the speaker} {place}
      turn up the volume on {device:the tv} {place}
    said: |
      I can't hear it | I can barely hear the music | I can't make out what they're saying | it's too faint | the TV isn't loud enough | I can't hear you
      they're all mumbling | it's barely a whisper | speak up | raise your voice | you're too quiet | talk more loudly | I'm straining to hear | give it some welly
      pump up the jam | I love this song, blast it | I want the whole street to hear this | the sound is really weak | I can't hear the telly over the noise
      I need more sound | make yourself heard | grandad can't hear the programme | the dialogue is hard to hear | boost the audio
      I can't understand a word of this film, it's so quiet | the music is so soft I can't tell it's on | I keep missing what the actors say | I need subtitles at this volume | the radio is barely audible
      I can't hear the podcast over the tap | this song deserves to be louder | the speaker is whispering
  quieter:
    means: |
      turn down the volume {place}
      turn down the volume on {device:the speaker} {place}
      turn down the volume on {device:the tv} {place}
    said: |
      it's deafening | my ears hurt | I can't hear myself think | what a racket | the TV is blaring | you'll wake the baby with that noise | keep it down
      the neighbours will complain about the music | lower your voice | you're too loud | speak more softly | stop shouting | my ears are ringing | not so noisy
      the music is drowning out our conversation | the walls are shaking from the bass | this noise is giving me a headache | I just want it in the background
      use your indoor voice | the speaker is way too powerful | it's like a nightclub in here | why is the music so loud | the kids are asleep and that's noisy | tone down the sound
      the TV is so loud it's hurting my ears | the music is giving me a headache | I can hear the telly from upstairs | we have to shout over the music | that's ear-splitting
      I'm trying to work and the music is too much | the adverts are so loud | you'll wake the whole house | my head is pounding from that noise
  mute:
    means: |
      mute {place}
      mute {device:the speaker} {place}
      mute {device:the tv} {place}
    said: |
      be silent | I want peace and quiet | total silence please | stop talking | don't speak | don't make a sound | zip it | pipe down | not another word | shush
      no more noise | go into silent mode | don't talk any more | stay quiet for now | I need silence | keep your mouth shut | do not reply | quiet mode on
      I don't want to hear anything | switch your voice off | no sounds please | stop making noises | enough talking | silence your answers | I need quiet to concentrate
      mute your responses | no talking for a while | go quiet | be mute | I don't want you to speak | no voice replies
  unmute:
    means: |
      unmute {device:the speaker} {place}
      unmute {device:the tv} {place}
    said: |
      you can talk again | bring the sound back | there's a picture but no sound | you may speak now | end silent mode | I want to hear it again
  pause:
    means: |
      pause {place}
      pause {device:the music} {place}
      pause {device:the tv} {place}
    said: |
      hold the film, I need the toilet | freeze it there | the phone is ringing, hold the music | I need to take a call | hang on, I'm getting a snack and don't want to miss anything
      that's enough music | I've had enough of this noise | I'm sick of listening to this | give the music a break | someone's at the door, hold it there | I'm on the phone
      wait, I need to pop to the loo | I have to answer the door, don't let me miss this bit | my mum is calling, I need to pick up | hold that thought, I'm making tea
  resume:
    means: |
      resume {device:the music} {place}
      resume {place}
    said: |
      I'm back, carry on with the film | pick up where we left off | keep it rolling | let's get back to the show | I'm off the phone, bring the music back
  next_track:
    means: |
      next track {place}
    said: |
      I hate this song | not this song again | I'm sick of this track | this one is rubbish, something else | I've heard this tune too many times | I'm not feeling this song | anything but this song
      this song is awful | I can't stand this track | who put this terrible song on | I'm bored of this one | ugh, not this tune | this song is getting on my nerves
  previous_track:
    means: |
      previous track {place}
    said: |
      I liked the song before this one | I preferred the last track | bring back that last tune
  some_music:
    means: |
      play some music {place}
      resume {place}
    said: |
      it's too quiet in this house | I fancy some tunes | this silence is depressing | let's have something to dance to | some background music would be nice | I feel like listening to something
  play:
    means: |
      play {text} {place}
    said: |
      I'm in the mood for some (jazz) music | I fancy listening to (Adele) | a bit of (Mozart) would be lovely to hear | I feel like hearing (the Beatles) | I haven't listened to (Queen) in ages
  tv_on:
    means: |
      turn on {device:the tv} {place}
    said: |
      I want to watch something | let's see what's on telly | the match is about to start | my show is starting | I feel like watching television | time for some telly
      I'd like to catch the news on TV | the football is on | I could do with some TV
  tv_off:
    means: |
      turn off {device:the tv} {place}
    said: |
      nobody is watching the TV | we've finished watching | that's enough telly for today | screen time is over | I'm done with the television | the TV is playing to an empty room
      no one is watching this | the film is over | the kids have had enough TV | the telly is on for nothing

  vacuum:
    means: |
      start {device:the vacuum} {place}
      vacuum the floor {place}
      start {device:the vacuum}
    said: |
      the floor is filthy | there are crumbs everywhere | the carpet is covered in dog hair | the floors need a clean | look at all this dust | I spilled cereal all over the floor
      the house is dirty | send out the robot | let the robot do its rounds | the rug could use a hoover | suck up the dirt | the kids tracked mud through the hall
      time to tidy up the floors | I want the floors spotless | there are dust bunnies under the sofa | put the cleaner to work | do the cleaning | the kitchen floor is a mess
      guests are coming and the floor is a disgrace | it's dusty in here | clean up this mess | the floor is gritty under my feet | it's cleaning time
      there's cat fur all over the rug | the living room floor is disgusting | there's dirt all over the floor | the kids dropped crisps all over the carpet | the floor hasn't been done in a week
      the floor needs sweeping | there's fluff everywhere | someone knocked the plant over and there's soil on the floor | my socks are black from this floor | make my carpet clean
  dock:
    means: |
      send {device:the vacuum} home
    said: |
      the robot is getting under my feet | the floor is clean enough now | the vacuum is driving me mad | that's enough hoovering | the vacuum is scaring the cat | the robot can go and charge
  mow:
    means: |
      start {device:the mower}
    said: |
      the grass is getting long | the lawn looks like a jungle | the lawn needs a trim | the garden is overgrown | the grass is up to my knees
  water:
    means: |
      turn on {device:the sprinkler}
    said: |
      the lawn looks parched | the plants are thirsty | the flowers are wilting | the garden needs a drink | the grass is going brown and dry
      the vegetable beds are bone dry | it hasn't rained on the garden for weeks | the lawn needs watering
  coffee:
    means: |
      turn on {device:the coffee maker}
    said: |
      I need caffeine | I could murder a coffee | I'm dying for an espresso | time for a cup of joe | get a pot brewing | I can't wake up without my coffee | I fancy a latte
      a cappuccino would be lovely | fix me a strong black coffee | I want my coffee ready | prepare my usual brew | it's coffee o'clock | I'm half asleep and need a pick-me-up
      how about a fresh cup of coffee | I'd like an americano with milk | get the beans going | coffee please
      I could really use a coffee | a coffee would hit the spot | I'm useless until I've had my espresso | I'm desperate for a cup of coffee | it's time for my morning coffee
  hot_water:
    means: |
      turn on {device:the water heater}
    said: |
      I want a hot bath | the shower is running cold | there's no hot water | I'm going to need warm water for a shower

  device_on:
    means: |
      turn on {device} {place}
    said: |
      wake the plug up | give the socket some power | bring the printer to life | energise the outlet | I need the charger working | I'm going to use the heater | get the kettle going
      let the smart plug have electricity | engage the socket | connect the plug | put the heater to work | I'd like to use the electric blanket
      the desk lamp can wake up | get the fan whirring | let the lamp shine | fire up the smart socket | my towel is cold and damp, I want the towel rail
  device_off:
    means: |
      turn off {device} {place}
    said: |
      I'm finished with the plug | we don't need the heater any more | give the socket a rest | cut the juice to the outlet | disconnect the smart plug | put the printer to sleep
      the charger can retire | I'm done using the coffee machine | the heater is wasting power | nobody is using the air conditioner | that's enough of the humidifier | I've had enough of the heating
      the desk lamp can go to sleep | the fan can knock off now | I've finished with the kettle | there's no need for the fan to run | the smart socket has done its job
  set_temperature:
    means: |
      set the temperature {place} to {number}
    said: |
      21 degrees would be perfect | I'd be comfortable at 22 degrees | I like the house at about 20 degrees | aim for 19 degrees

  shopping:
    means: |
      add {text} to the shopping list
    said: |
      we've run out of (eggs) | we're running low on (milk) | there's no (bread) left | I used the last of the (butter) | we need to buy more (toilet paper) | the (rice) is nearly gone
      we're down to our last (onion) | don't let me forget to buy (batteries) | someone finished all the (cereal) | we could do with some more (apples) from the shop
      I must pick up (washing powder) at the supermarket | we don't have any (sugar) | the (ketchup) bottle is empty | we're short of (bin bags) | time to restock the (pasta)
      we have no more (cheese) | I just ate the last (banana) | we're almost out of (coffee beans) | the (shampoo) is all used up | we should get (olive oil) next time we shop | there isn't any (juice) in the fridge
      there's hardly any (flour) left | we're all out of (tea bags) | that was the last of the (jam) | the (yoghurt) is finished | we've barely got any (potatoes) | we're getting low on (nappies)
      I've used up the (soap) | there's only a drop of (milk) left | the kids ate all the (biscuits) | we need more (cat food) | it looks like the (honey) has run out | I can't find any (salt), we must be out
  timer:
    means: |
      set a timer for {when}
    said: |
      give me a shout in ten minutes | the pasta needs eight minutes | let me know when five minutes are up | these eggs have to boil for six minutes | count off twenty minutes for me
      the cake comes out in half an hour | buzz me after 15 minutes | the tea has to steep for three minutes
      the pizza takes 12 minutes | this has to simmer for twenty minutes | tell me when three minutes have passed | the bread needs another 40 minutes in the oven
  wake:
    means: |
      wake me up at {when}
    said: |
      I have to be up at six tomorrow | I need to be out of bed by 7 am | don't let me sleep past eight | I mustn't oversleep, I get up at 5:30 | get me out of bed at seven
      I've got to get up at half past five | I need to be awake by 6:45 | I have an early start at 6 am

  ask_weather:
    means: |
      what's the weather
    said: |
      what's it doing outside | is it nice out | how's it looking out there | what should I wear today | is it a good day for a picnic | what are the skies like | is it shorts weather
  ask_rain:
    means: |
      will it rain today
    said: |
      will I get wet if I go out | can I hang the washing outside | should I take a brolly | is it going to chuck it down | do I need my wellies
      is it umbrella weather | is it going to be wet later | will it stay dry
  ask_temperature:
    means: |
      what's the temperature {here}
      what's the temperature {place}
    said: |
      is it just me or is it cold in here | what does the thermometer say | how many degrees have we got indoors | is the room warm enough for the baby
  ask_time:
    means: |
      what time is it
    said: |
      how late is it | I've lost track of time | what does the clock say | have you got the time on you
  ask_calendar:
    means: |
      what's on my calendar {when}
      what's on my calendar today
    said: |
      what does my day look like | am I busy today | do I have to be anywhere today | what's lined up for me tomorrow | have I got any plans
  ask_shopping:
    means: |
      what's on the shopping list
    said: |
      what do I have to get at the shop | what are we out of | I'm at the supermarket, what do we need | which groceries should I buy
  ask_locked:
    means: |
      are the doors locked
    said: |
      is the house secure | did I lock up | are we safe for the night | could anyone just walk in
  ask_lights:
    means: |
      which lights are on
    said: |
      is anything still lit | did I leave something burning upstairs | is the house all dark
  ask_home:
    means: |
      who is home
    said: |
      am I alone in the house | is everybody back yet | have I got the place to myself

# Sentences that ask for nothing that Bridle does. Those that look like a request are the most useful.
none: |
  it's not cold in here | I'm not hot at all | it isn't too dark | the music isn't too loud | the floor isn't dirty | I don't want coffee | I can see fine | I can hear it perfectly
  the temperature is just right | the lighting is perfect | it's nice and warm in here | it's lovely and cool | the volume is fine | the floor looks spotless | I love this song | the air feels fresh
  we have plenty of milk | I bought eggs | I've already had a coffee | I just vacuumed | I turned the lights off | leave the lights alone | don't touch the heating | I like it dark
  it was freezing yesterday | it was so dark last night | the hotel room was boiling | the concert was deafening | she said she was cold | he told me to dim the lights | my mum is always cold
  it's cold outside | it's hot in Spain | winter is coming | the days are getting shorter | what a sunny day | it's raining again | it's going to be hot next week | my office at work is freezing
  my tea is cold | the soup is too hot | this curry is burning my mouth | I have a cold | I have a fever | dark chocolate is the best | that film was really dark | she's a bright child | that's cool
  I can't see why not | I can't see the point | I hear you | sounds good | my future looks bright | he gave me the cold shoulder | I'm a big fan of yours | travel light | that joke was dirty
  the lamp is broken | the bulb has blown | I bought a new lamp | that's a nice TV | the fan is new | the vacuum was expensive | the blinds are ugly | I need to fix the heater | the remote is lost
  how do I change a light bulb | how does a thermostat work | how do I descale the coffee machine | which vacuum is the best | how do I get a stain out of the carpet | who invented the light bulb
  how much caffeine is in coffee | where is the nearest coffee shop | order a coffee from Starbucks | how do I make a latte | is coffee bad for me | what's the speed of light | why is the sky blue
  unlock the front door | let me in | open the garage | let the delivery man in | I'm locked out | disarm the alarm | someone is at the door | I lost my keys | open the gate | turn on the oven
  start the car | turn on the toaster | switch on bluetooth | turn off my phone | turn off notifications | turn on the wifi | dim my phone screen | open the browser | close the app | restart the computer
  hello | good morning | how are you | thank you | goodbye | you're great | you're useless | never mind | yes | no | maybe | that's right | that's wrong | I don't know | hmm | okay then | sorry
  what's your name | who made you | how old are you | are you a robot | do you have pets | what are your hobbies | where do you live | who do you work for | what's the meaning of life | can we talk
  tell me a joke | tell me a story | tell me a fun fact | sing me a song | let's play a game | play chess with me | flip a coin | say something funny | repeat that | what did you say
  speak more slowly | talk faster | change your accent | use a male voice | speak in French | change your language | call me Sam | I'll call you Max | reset your settings | pair with my phone | whisper mode
  I'm tired | I'm bored | I'm hungry | I'm thirsty | I'm sad | I had a long day | I feel sick | my back hurts | I'm so happy | I'm stressed | I'm late | I slept badly | I miss my sister | I'm home
  the baby is asleep | dinner is ready | the dog needs a walk | the kids are at school | come here | put your shoes on | clean your room | do your homework | wash your hands | pass the salt
  I need to do the laundry | the dishes are dirty | I need a shower | my car is filthy | I need a haircut | take out the rubbish | my desk is a mess | clean up my inbox | the tap is dripping
  send an email to John | check my inbox | any new messages | text my wife that I'm late | call mum | reply to that email | add a contact | what's Anna's phone number | find my phone
  post this on Facebook | tweet a complaint to the airline | what's trending | read me the news | what's happening in the world | latest election results | who won the game | subscribe to the headlines
  book a taxi | get me a train ticket | when is the next bus | how's the traffic | directions to the airport | how far is the station | where am I | share my location | book a flight to Rome | rent a car
  find me a hotel | do I need a visa | my luggage is lost | is my flight on time | what should I see in Paris | is it safe to travel there | what plug do they use in Japan | what vaccines do I need
  order a pizza | I want Chinese takeaway | where's my delivery | book a table for two | cancel my reservation | recommend a restaurant | is the restaurant busy | does that place deliver | track my order
  how do I cook rice | give me a recipe for pancakes | what can I use instead of butter | how long do I bake chicken | how many calories are in an egg | what should I make for dinner | is this milk still good | what ingredients do I need
  what's my bank balance | pay my electricity bill | transfer money to savings | freeze my account | my card was declined | I lost my credit card | raise my credit limit | I need new cheques | I forgot my PIN
  what's my credit score | when is my bill due | how much tax do I owe | what's the exchange rate | how are my shares doing | I've run out of money | I need a new insurance plan | when do I get paid | report fraud
  how many holidays do I have left | request a day off | set up a meeting with Bob | cancel my appointment | delete that event | clear my calendar | what's on in town this weekend | we've run out of time
  my car needs an oil change | my tyres are low | I'm running out of petrol | how do I jump start a car | my check engine light is on | what mileage does my car get | when was the car serviced
  what's the capital of Peru | who is the president | how tall is Everest | define serendipity | how do you spell necessary | how do you say cat in German | when was Mozart born | what's two plus two | convert miles to kilometres
  what time is it in Tokyo | what's the date of Easter | what will the weather be in Madrid | who sings this | save this song to my favourites | rate this track | recommend a film | tell me about that actor | resume my audiobook
  make a new list | delete my list | what are my reminders | remove my alarm | I need help | I need a holiday | I need a new job | I need some advice | I want to learn guitar | write me a poem | stop it | cancel | go on
  polish the lamp | paint the ceiling light | sell the fan | wash the curtains | move the TV to the corner | buy a new heater | repair the vacuum | unscrew the bulb | dust the speaker | descale the kettle
  I swept the floor earlier | we cleaned the house today | I've mown the lawn | I watered the plants | I closed the curtains already | I had two coffees this morning
  look for an audiobook and play it | put on a radio station | search for that album | what song is this | can I swap honey for sugar | how long do eggs keep | my phone battery is dead | weather
  the neighbours are noisy | the dog is barking | the washing machine is making an odd noise | my laptop is overheating | the bath water is too hot | I'm out of ideas | I've run out of patience
