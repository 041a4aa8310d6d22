# Sentences for what some devices can do: tilt, swing, direction, effects, shuffle, repeat, rooms to clean, and the helpers.

words:
  - means: { kind: automation }
    say: automatisering
  - means: { kind: automation, plural: true }
    say: automatiseringen
  - means: { choice: effect, option: rainbow }
    say: regenboog[kleuren]

parts:
  feature_turn: zet | doe | schakel
  feature_switch: ((aan|in) {option=on}|(uit|af) {option=off}) [zetten|doen|schakelen]
  feature_of: (op|van|voor|in|bij) {target}
  feature_slats: "[de] lamellen [<feature_of>]"
  feature_percent: "{number} [procent|%] | (half|de helft|halverwege) {number=50}"
  feature_open_or_shut: "[helemaal] (open {number=100}|dicht {number=0})"
  feature_swing: "[het|de] (zwenken|oscilleren|oscillatie|zwenkfunctie|zwenkstand|swing|heen en weer (draaien|bewegen|gaan)|ronddraaien|zwaaien)"
  feature_shuffle: "[de] (shuffle [modus|stand]|shufflen|willekeurig afspelen|willekeurige volgorde)"
  feature_repeat: "[de|het] (herhalen|herhaling|herhaal [modus|stand]|repeat)"
  feature_song: (dit|het|dat|deze) (nummer|liedje|lied|track)
  feature_queue: (dit|het|de|deze) (album|afspeellijst|playlist|wachtrij) | alles
  feature_cleaning: stofzuigen | zuigen | schoonmaken | dweilen
  feature_own_chore: (ik|we) (moet|moeten|ga|gaan)
  feature_time_word: tijd | wektijd | time
  feature_rooms: "[in] {places} | hier | deze kamer"

  feature_option.vertical: verticaal | op en neer
  feature_option.horizontal: horizontaal | heen en weer
  feature_option.both: beide [richtingen]
  feature_option.forward: vooruit | zomer [stand]
  feature_option.reverse: achteruit | winter [stand]

sentences:
  features.use: |
    (laat {target} [{when}] knipperen|knipper [met] {target}) {task=flash}
    kantel [{target}|<feature_slats>] ([naar|op|tot] <feature_percent>|<feature_open_or_shut>) [{when}] {quantity=tilt}
    (zet|doe|draai) (<feature_slats>|de kanteling <feature_of>) ([naar|op] <feature_percent> [open]|<feature_open_or_shut>) [{when}] {quantity=tilt}
    (open {number=100}|sluit {number=0}) <feature_slats> [{when}] {quantity=tilt}
    [<feature_turn>] <feature_swing> [<feature_of>] <feature_switch> [<feature_of>] {choice=swing}
    (laat {target} [{option}]|zet {target} op) <feature_swing> {choice=swing}
    (stop [met] <feature_swing> [<feature_of>]|laat {target} (niet meer|stoppen met) <feature_swing>) {choice=swing} {option=off}
    ((keer|draai) de [draai]richting <feature_of> om|verander de [draai]richting <feature_of>|laat {target} (de andere kant op|andersom) draaien) {choice=direction} {option=opposite}
    zet de [draai]richting <feature_of> op {option} {choice=direction}
    (zet|laat) {target} [op|in] (achteruit {option=reverse}|vooruit {option=forward}) [draaien] {choice=direction}
    zet {target} op [het] ({own_option} effect|effect {own_option}) [{when}] {choice=effect}
    (zet|start|gebruik|activeer) [het] ({own_option} effect|effect {own_option}) [aan] <feature_of> [aan] {choice=effect}
    zet het effect <feature_of> op {own_option} {choice=effect}
    (zet het effect [<feature_of>] uit|stop het effect [<feature_of>]) {choice=effect} {option=off}
    [<feature_turn>] <feature_shuffle> [<feature_of>] <feature_switch> [<feature_of>] {choice=shuffle}
    (shuffle [<music_this>|<feature_queue>] [<feature_of>]|zet ({target}|<music_this>) op <feature_shuffle>) {choice=shuffle} {option=on}
    stop [met] <feature_shuffle> {choice=shuffle} {option=off}
    herhaal (<feature_song> {option=one}|<feature_queue> {option=all}) [<feature_of>] {choice=repeat}
    [zet] (<feature_song> {option=one}|<feature_queue> {option=all}) [op] <feature_repeat> {choice=repeat}
    [<feature_turn>] <feature_repeat> [<feature_of>] <feature_switch> [<feature_of>] {choice=repeat}
    stop met <feature_repeat> {choice=repeat} {option=off}
    (speel iets [af]|(zet|doe) [wat|een] muziek[je] op|(ik wil|ik heb zin in) [wat] muziek [horen]) [<feature_of>] {verb=play} {kind=media}
    (speel|zet) (iets anders|een ander (nummer|liedje)) [af|op] [<feature_of>] {verb=next} {kind=media}
    (volgend[e] (kanaal|zender) {verb=next}|vorig[e] (kanaal|zender) {verb=previous}) [<feature_of>] {kind=tv}
  features.clean: |
    (stofzuig|zuig|dweil) [{when}] <feature_rooms> [met {target}] [{when}]
    [ga] [{when}] <feature_rooms> <feature_cleaning> [met {target}] [{when}]
    maak <feature_rooms> schoon [met {target}] [{when}]
    laat {target} [{when}] <feature_rooms> (<feature_cleaning>|doen) [{when}]
  features.clean_if_able: |
    stuur {target} [{when}] naar {places} [{when}]
    start {target} in {places} [{when}]
  features.use_if_able: |
    (zet|stel|verzet|verander) {target} [in] (op|naar) {clock} [in] {task=set_time}
    (tel {number} [op] bij {target} [op]|voeg {number} toe aan {target}) {quantity=value} {direction=1}
    (haal|trek) {number} [af] van {target} [af] {quantity=value} {direction=-1}
    zet {target} (op|in) [de] (winter {option=reverse}|zomer {option=forward}) [stand|modus] {choice=direction}
    (reset {target}|{target} resetten) {task=reset}
    ((start|hervat|herstart) {verb=start}|pauzeer {verb=pause}|(stop|annuleer) {verb=stop}) {target} [timer] {kind=timer}
    (start|zet) {target} [timer] (voor|op) {length} {task=start_for} {kind=timer}

replies:
  name_the_room: Welke kamer moet ik schoonmaken? Vraag het opnieuw met de naam.
  deeds:
    set.tilt:
      do: "{|devices} naar {value|amount} kantelen"
      done: ik kantel {|devices} naar {value|amount}
    choose.swing:
      by: option
      "on": { do: "{|devices} laten zwenken", done: "ik laat {|devices} zwenken" }
      "off": { do: "het zwenken van {|devices} uitzetten", done: "ik heb het zwenken van {|devices} uitgezet" }
      other:
        do: het zwenken van {|devices} op {option|option} zetten
        done: ik heb het zwenken van {|devices} op {option|option} gezet
    choose.shuffle:
      do: shuffle op {|devices} {option|option}zetten
      done: ik heb shuffle op {|devices} {option|option}gezet
    choose.repeat:
      by: option
      "off": { do: "herhalen op {|devices} uitzetten", done: "ik heb herhalen op {|devices} uitgezet" }
      one: { do: "dit nummer op {|devices} herhalen", done: "ik herhaal dit nummer op {|devices}" }
      other: { do: "herhalen op {|devices} aanzetten", done: "ik heb herhalen op {|devices} aangezet" }
    choose.effect:
      do: het effect van {|devices} op {option|option} zetten
      done: ik heb het effect van {|devices} op {option|option} gezet
    perform.clean_area:
      do: "{|devices} {values.rooms|the_place|list} laten schoonmaken"
      done: ik laat {|devices} {values.rooms|the_place|list} schoonmaken
    perform.set_time:
      do: "{|devices} op {values.clock|clock} zetten"
      done: ik heb {|devices} op {values.clock|clock} gezet
    perform.flash:
      do: "{|devices} laten knipperen"
      done: ik heb {|devices} laten knipperen
    perform.reset:
      do: "{|devices} resetten"
      done: ik heb {|devices} gereset
    perform.start_for:
      do: "{|devices} voor {values.length|duration} starten"
      done: ik heb {|devices} voor {values.length|duration} gestart
  wishes:
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: de {choice|choice} van {|named} veranderen
    perform.clean_area: "{|named} naar één kamer sturen"

examples:
  - { say: kantel de bedroom blinds naar 30 procent, skill: features.use }
  - { say: laat de bedroom fan zwenken, skill: features.use, calls: [oscillate fan.bedroom oscillating=true] }
  - { say: zet de kitchen speaker op shuffle, skill: features.use }
  - { say: herhaal dit nummer, skill: features.use }
  - { say: stofzuig de kitchen, skill: features.clean }
  - { say: stuur de stofzuiger naar de kitchen, skill: features.clean_if_able }
