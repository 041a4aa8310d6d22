# Thanks, greetings, "zeg dat nog eens" and "wat kun je".

sentences:
  small_talk.repeat: |
    [sorry] (zeg (dat|het) (nog eens|nog een keer|opnieuw)|herhaal [dat]|dat [nog een keer] herhalen|dat nog (eens|een keer) zeggen)
    [sorry] (wat (zei|zeg|zegt) (je|u)|wablief[t]|pardon|ik (verstond|hoorde) (je|dat|het) niet)
  small_talk.help: |
    wat (kun|kan|kunt) (je|jij|u) [allemaal] [doen] | wat kan ik [je] [allemaal] (vragen|zeggen)
    waar [mee] (kun|kan) je [mee] helpen | help
  small_talk.who_are_you: |
    (wie|wat) (ben (je|jij)|bent u) | hoe heet (je|jij|u) | wat is (je|jouw|uw) naam | stel jezelf voor
  small_talk.how_are_you: |
    hoe (gaat|is) het met (je|jou|u) [vandaag] | hoe gaat (het|ie) | alles goed | ben je (er|daar|wakker)

# A scene or script called "Welterusten" comes before these.
last_resort:
  small_talk.thanks: |
    [heel erg|hartelijk|hartstikke] (bedankt|dank (je|u) [wel]|dank|merci|thanks) [voor (je|de) hulp] | goed (gedaan|zo)
  small_talk.hello: |
    hallo | hoi | hey | hé | (goede|goeie) (morgen|middag|dag) | (goeden|goeien) (avond|dag)
  small_talk.good_night: |
    welterusten | goedenacht | slaap (lekker|wel) | trusten
  small_talk.goodbye: |
    doei | doeg | dag | houdoe | tot (ziens|later|straks|morgen) | dat was (het|alles)

replies:
  greeting: Hallo. Wat kan ik voor je doen?
  farewell: Tot ziens.
  good_night: Welterusten.
  welcome: Graag gedaan.
  doing_well: Goed, dank je. Ik sta voor je klaar.
  introduction: Ik ben Bridle, de spraakassistent van je huis.
  nothing_to_repeat: Ik heb nog niets gezegd.
  help: >-
    Ik kan je apparaten bedienen, vragen over je huis beantwoorden en timers, wekkers en herinneringen bijhouden.
    Probeer[ "doe {light|the} aan",][ "hoe staat {thermostat|the}",][ "zit {lock|the} op slot",][ "speel jazz op {player|the}",][ "zet melk op {list|the}",]
    "zet een timer van tien minuten" of "hoeveel is 12 keer 14".

examples:
  - { say: dank je wel, skill: small_talk.thanks, reply: Graag gedaan. }
  - { say: hallo, skill: small_talk.hello }
  - { say: [wat is 2 plus 2, zeg dat nog eens], reply: Dat is 4. }
  - { say: wat kun je allemaal, skill: small_talk.help }
