# Announcements. ../en/announcements.yaml explains the slots.

parts:
  announce_verb: |
    omroepen | aankondigen | (doe|maak) een (mededeling|aankondiging|omroep) | mededeling
  announce_where: (in|op|aan|tegen|naar) {audience}
  announce_everyone: |
    iedereen [in huis|thuis] | [het] [hele] (huis|gezin) | heel het huis | de [hele] familie
    alle (kamers|speakers) | overal
  announce_children: "[de|mijn|onze] (kinderen|kids|jongens|meiden|meisjes)"
  announce_childrens_room: kinderkamer | kinderen | kind | babykamer | speelkamer | kids
  announce_no_message: een (mop|grap|verhaal) | over | iets | hoe laat | het weer
  announce_unfinished: is | zijn | ben | ligt | liggen | staat | staan | kom | komen | ga | wacht | me | ons | het
  announce_meal: ontbijt | lunch | eten | avondeten
  answer.announcements.message: "[zeg|dat] {message}"

sentences:
  announcements.announce: |
    meld [<announce_where>] dat {message}
    (roep [{when}] [<announce_where>|{audience}] om|kondig [{when}] [<announce_where>] aan|deel [<announce_where>] mee) [<announce_where>] [dat] [{message}]
    [<announce_where>] <announce_verb> [<announce_where>] [dat] {message}
    (doe|maak) een (mededeling|aankondiging) [<announce_where>]
    zeg [tegen|aan|in] {audience} [{when}] dat {message} {told=true}
    zeg (tegen|in) {audience} {message} {told=true}
    vertel [aan] {audience} dat {message} {told=true}
    (tegen|aan|in) {audience} (zeggen|vertellen) dat {message} {told=true}
    (laat {audience} weten|{audience} laten weten) [dat] {message}
    vraag [aan] {audience} (om|of) {message} {people=true}
    stuur een bericht naar {audience} [dat] {message}
    roep {audience} (voor|om te) [het|de] {meal} {people=true}

replies:
  announce_what: Wat moet ik omroepen?
  no_satellites: Ik heb geen spraaksatelliet gevonden om op om te roepen. Stel ze beschikbaar aan Assist.
  no_other_satellites: Er is geen andere spraaksatelliet om op om te roepen.
  no_room_of: Ik weet niet welke kamer van {name} is. Noem de kamer, of laat me het tegen iedereen zeggen.
  deeds:
    perform.announce:
      do: op {|devices} "{values.message}" omroepen
      done: ik heb het omgeroepen op {|devices}
  wishes:
    perform.announce: omroepen op {|named}

examples:
  - { say: roep om dat het eten klaar is, skill: announcements.announce }
  - { say: zeg tegen iedereen dat ze het licht uit moeten doen, skill: announcements.announce }
  - { say: kun je omroepen dat de taxi er is, skill: announcements.announce }
