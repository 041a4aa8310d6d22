# A phrase of the household's own that runs commands. {phrase} is a new one and {routine} one that is stored.

parts:
  routine_alone: "[de|mijn] ({routine} [routine]|routine {routine})"
  routine_run: |
    [het is] {routine}
    (start|doe|activeer|draai) [de|mijn] ({routine} [routine]|routine {routine})
    voer [de|mijn] ({routine} [routine]|routine {routine}) uit | [de|mijn] {routine} routine
  routine_new: (maak|creëer|bewaar|ik wil) [een] [nieuwe] routine [aan]
  routine_named: genaamd | met de naam | voor
  routine_if: "[voortaan|vanaf nu] (als|wanneer|zodra|(elke|iedere) keer (als|dat)|telkens als) (ik|we|iemand) [voortaan]"
  routine_said: <routine_if> ({phrase} (zeg|zegt|zeggen|roep)|(zeg|zegt|zeggen) {phrase})
  routine_one: "[de|mijn] ({routine} routine|routine [genaamd|voor] {routine})"
  plain_verbs: zet dan {as=zet} | doe dan {as=doe}

sentences:
  routines.make: |
    <routine_said> <then_do>
    {command} [,] <routine_said>
    <routine_new> [<routine_named>] {phrase} (<then_do>|die {command})
    <routine_new> [,] <routine_said> <then_do>
    <routine_new> [(genaamd|met de naam) {phrase}]
  routines.delete: |
    (verwijder|wis|vergeet|schrap) (<routine_one>|{routine}) | <routine_one> (verwijderen|wissen) | haal <routine_one> weg
    (verwijder|wis|vergeet) (alle|al mijn) routines {all=true}
  routines.list: |
    (toon|noem|wat zijn) [alle|de|mijn] routines | laat [alle|de|mijn] routines zien
    welke routines (heb ik|hebben we|zijn er|ken je) | (heb ik|zijn er) routines
  routines.describe: |
    wat doet (<routine_one>|{routine})
    wat (gebeurt er|doe je) <routine_if> {routine} zeg

last_resort:
  routines.delete: (verwijder|wis) [de|mijn] (routine {phrase}|{phrase} routine)

replies:
  routine_needs_phrase: Wat wil je zeggen om de routine te starten?
  routine_needs_command: Wat moet “{phrase}” doen?
  routine_phrase_taken: “{phrase}” betekent al iets voor mij. Kies andere woorden.
  routine_unfit: Een routine start als je de zin zegt, en kan zich dus niet ook herhalen.
  routines:
    {
      by: phrases,
      one: "Je hebt één routine: {phrases|list}.",
      other: "Je hebt {phrases|count} routines: {phrases|list:10}.",
    }
  no_routines: Je hebt geen routines.
  no_such_routine: Die routine ken ik niet.
  routine_does: Als je “{phrase}” zegt, ga ik {|to_do}.
  routines_delete:
    { by: count, one: Zal ik je enige routine verwijderen?, other: "Zal ik alle {count} routines verwijderen?" }
  routines_deleted: Ik heb {phrases|list:10} verwijderd.

examples:
  - { say: "als ik huiswerktijd zeg, zet dan de desk lamp aan", skill: routines.make }
  - { say: welke routines heb ik, skill: routines.list }
  - { say: [als ik huiswerk zeg zet de desk lamp aan, ja, wat doet de routine huiswerk], skill: routines.describe }
  - { say: [als ik huiswerk zeg zet de desk lamp aan, ja, verwijder de routine huiswerk], skill: routines.delete }
