# How the language sounds, for sentences that speech-to-text got wrong.

hearing:
  # How much of a word may have been misheard, from 0 to 1.
  tolerance: 0.36
  # The words that requests are most often made of. This home's names, and the language's verbs and devices, are added.
  common: |
    turn | switch | set | shut | put | make | please | the | in | to | my
    light[s] | lamp[s] | fan[s] | blinds | curtains | music | speaker | tv | heating | thermostat | vacuum | mower | mowing
    pause | unpause | resume | play | stop | start | skip | next | previous | mute | song | track | close
    brighten | brighter | dim | increase | decrease | raise | lower | louder | quieter | warmer
    brightness | volume | temperature | colour | percent | degrees | warm | white | red | green | blue | floor | room
    add | remove | list | shopping | timer | alarm | remind | cancel | minutes | announce | weather | mode | scene
    how | what | when
    # These are never supplied. They are listed so that nothing else is taken for what sounds like them.
    on | off | open | unlock | ten | twenty | thirty | forty | fifty | sixty | seventy | eighty | ninety | hundred
  # Rooms and things that a home may lack. They are then not found, and are never taken for something else.
  things: |
    attic | balcony | barn | basement | bath | bathroom | bedroom | cabin | cellar | closet | conservatory | corridor
    deck | den | dining | drive | driveway | entrance | foyer | garage | garden | greenhouse | guest | gym | hall
    hallway | kitchen | landing | laundry | lawn | library | living | lobby | loft | lounge | master | nursery | office
    pantry | patio | playroom | pond | pool | porch | roof | sauna | shed | spa | stair | study | studio | terrace
    toilet | utility | workshop | yard | aquarium | bed | bell | bench | bike | blanket | blender | boat | boiler | bulb
    cabinet | camera | candle | ceiling | chair | charger | clock | coffee | counter | crib | desk | disco | dresser
    fence | fire | fireplace | fish | fountain | iron | lantern | laptop | lava | mirror | modem | monitor | piano
    plant | projector | pump | radiator | radio | range | reading | router | salt | screen | shelf | sink | sofa | couch
    spot | stereo | strip | table | tank | tap | torch | towel | tree | tub | wall | wardrobe | wifi | left | right
    front | side | top | bottom | north | south | east | west | upper | baby | boy | girl | mum | mom | dad
    annex | cloakroom | ensuite | larder | lavatory | loo | mudroom | parlour | parlor | scullery | snug | sunroom
    washroom | restroom | gazebo | pergola | carport | cottage | stable | coop | kennel | orchard | path | steps | bar
    theater | theatre | cinema | arcade | games | craft | hobby | sewing | storage | spare | middle | corner | outer
    jacuzzi | sump | well | ball | hose | filter | purifier | dehumidifier | diffuser | sconce | pendant | chandelier
    neon | string | fairy | flood | globe | sign | console | xbox | playstation | amp | subwoofer | turntable | record
    fryer | cooktop | mixer | juicer | shredder | scanner | server | treadmill | doorbell | chime | intercom | mailbox
    dyson | ninja | crockpot | pot | thermomix | shark | sonos | bose | roku | chromecast | kindle | wii | nintendo | aga
    hatch | skylight | scooter | truck | van | camper | lift | elevator | mattress | pillow | cot | terrarium | cage
  # What is left of a wake word at the start of a sentence.
  wake_words: |
    [ok|okay|hey|hi|a] (nabu|naboo|nah boo|abu|boo|jarvis|vis|mycroft|croft|alexa|lexa|rhasspy)
  # What a recogniser writes for silence, after a sentence.
  silence: |
    (thanks|thank you) [so much] for (watching|listening) | [please] [like and] subscribe [to my channel]
    [ill|we will] see you (next time|in the next video) | bye [bye] | you | the end | music | blank audio
  # Small words as they sound in running speech, and words that the dictionary lacks.
  pronounced:
    {
      and: ən,
      on: ən,
      an: ən,
      im: əm,
      as: əz,
      is: əz,
      of: əv,
      or: ər,
      to: tə,
      unpause: ənpoz,
      unmute: ənmjut,
      tv: tivi,
    }
  # From letters to sounds, in this order, for a word that is not in the dictionary.
  spelling:
    - { for: tion | ssion | cian, write: ʃən }
    - { for: sion, write: ʒən }
    - { for: ture, write: tʃər }
    - { for: tch | ch, write: tʃ }
    - { for: sh, write: ʃ }
    - { for: th, write: θ }
    - { for: ph, write: f }
    - { for: wh, write: w }
    - { for: wr, write: r }
    - { for: kn, not_after: _, write: n }
    - { for: qu, write: kw }
    - { for: x, write: ks }
    - { for: dg | j, write: dʒ }
    - { for: c, before: e | i | y, write: s }
    - { for: g, before: e$ | es$, write: dʒ }
    - { for: ng, write: ŋ }
    - { for: y, before: a | e | i | o | u, not_after: _, write: j }
    # The long vowels get marks of their own, so that no later rule changes them.
    - { for: igh, write: ī }
    - { for: ig, before: n, write: ī }
    - { for: gh, write: "" }
    - { for: i | y, before: _e$ | _es$, write: ī }
    - { for: ai | ay | ey, write: ā }
    - { for: a, before: _e$ | _es$, write: ā }
    - { for: ee | ea | ie | ei | y, write: i }
    - { for: oo | ue | ew | ui, write: ū }
    - { for: oa | oe | oh | au | aw | ow$ | our, write: o }
    - { for: ou | ow, write: âū }
    - { for: le$, write: əl }
    - { for: e, before: $ | s$, after: (ī|ā|o|u|ʒ)_ | ʒ, write: "" }
    - { for: er | ir | ur, write: ər }
    - { for: a, before: r | l | h, write: â }
    - { for: a$ | u, write: ə }
    - { for: a, write: æ }
    - { for: â, write: a }
    - { for: ā, write: ei }
    - { for: ī, write: ai }
    - { for: ū, write: u }
