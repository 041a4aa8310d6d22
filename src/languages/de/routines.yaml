# A phrase of the household's own that runs commands. {phrase} is a new one and {routine} one that is stored.

parts:
  routine_alone: "[<the>|dem|meiner|meinem|unserer] ({routine} [routine]|routine {routine})"
  routine_run: |
    [es ist|zeit für] {routine}
    (start[e|en]|aktivier[e|en]|führ[e|en]|<make>) [<the>] ({routine} [routine]|routine {routine}) [aus]
    [<the>] ({routine} [routine]|routine {routine}) [starten|aktivieren|ausführen]
  routine_new: (erstell[e|en]|<make>|leg[e]|speicher[e]|<i_want>) [eine] [neue] routine | neue routine
  routine_named: namens | mit dem namen | für
  routine_when: "[immer|jedes mal] (wenn|sobald) (ich|wir|jemand)"
  routine_said: <routine_when> ({phrase} (sage|sag|sagen|sagt)|(sage|sag|sagen|sagt) {phrase})
  routine_one: "[<the>] ({routine} routine|routine [namens] {routine})"
  # "Eine Routine, die das Licht einschaltet": each phrase is read as the words after `as=`.
  plain_verbs: |
    (einschaltet|anschaltet|anmacht) {as=einschalten} | (ausschaltet|ausmacht) {as=ausschalten} | (stellt|setzt) {as=stellen}
    (öffnet|aufmacht) {as=offnen} | (schließt|zumacht) {as=schliessen} | abschließt {as=abschliessen} | startet {as=starten}
    stoppt {as=stoppen} | pausiert {as=pausieren} | dimmt {as=dimmen} | hochfährt {as=hochfahren} | runterfährt {as=runterfahren}

sentences:
  routines.make: |
    [ab (jetzt|sofort)] <routine_said> <then_do>
    {command} [,] <routine_said>
    <routine_new> [<routine_named>] {phrase} [an] (<then_do>|, die {command})
    <routine_new> [an] [,] <routine_said> <then_do>
    <routine_new> [(namens|mit dem namen) {phrase}] [an]
    [eine] [neue] routine (erstellen|anlegen)
  routines.delete: |
    <cancel_verb> (<routine_one>|{routine}) | <routine_one> <ring_deleting>
    (<cancel_verb> alle [meine] routinen|alle [meine] routinen <ring_deleting>) {all=true}
  routines.list: |
    (zeig[e]|nenn[e]|liste|lies) [alle] [<the>] routinen [auf|vor|an]
    (welche|was für) routinen (gibt es|habe ich|hab ich|haben wir|kennst du) | (gibt es|habe ich) routinen
  routines.describe: |
    was (macht|tut) (<routine_one>|{routine})
    was passiert [,] wenn ich {routine} sage

last_resort:
  routines.delete: <cancel_verb> [<the>] ({phrase} routine|routine {phrase})

replies:
  routine_needs_phrase: Was möchtest du sagen, um sie zu starten?
  routine_needs_command: Was soll bei „{phrase}“ passieren?
  routine_phrase_taken: „{phrase}“ bedeutet für mich schon etwas. Bitte wähle andere Worte.
  routine_unfit: Eine Routine läuft auf ihr Stichwort hin und kann sich nicht zusätzlich wiederholen.
  routines:
    {
      by: phrases,
      one: "Du hast eine Routine: {phrases|list}.",
      other: "Du hast {phrases|count} Routinen: {phrases|list:10}.",
    }
  no_routines: Du hast keine Routinen.
  no_such_routine: Diese Routine kenne ich nicht.
  routine_does: Wenn du „{phrase}“ sagst, werde ich {|to_do}.
  routines_delete:
    { by: count, one: Soll ich deine einzige Routine löschen?, other: "Soll ich alle {count} Routinen löschen?" }
  routines_deleted: Ich habe {phrases|list:10} gelöscht.

examples:
  - { say: "wenn ich Lernzeit sage, mach das Küchenlicht an", skill: routines.make }
  - { say: "erstelle eine Routine namens Hausaufgaben, die das Küchenlicht einschaltet", skill: routines.make }
  - { say: welche Routinen habe ich, skill: routines.list }
  - {
      say: [wenn ich Lernzeit sage mach das Küchenlicht an, ja, was macht die Routine Lernzeit],
      skill: routines.describe,
    }
  - { say: [wenn ich Lernzeit sage mach das Küchenlicht an, ja, lösch die Routine Lernzeit], skill: routines.delete }
