# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: ab (jetzt | sofort) | von (jetzt | nun) an | merk[e] dir | in zukunft
  teach_means: |
    {phrase} (bedeutet | heißt | steht für)
    (wenn ich {phrase} sage | mit {phrase}) [,] meine ich
  undo_as_it_was: "[so] wie (vorher | zuvor | davor | es [vorher] war)"
  undo: |
    [nein | nee | ups | halt | und] <undo_request>
    (nein | nee | ups | halt) zurück
  undo_request: |
    [<make>] [das | es | den letzten befehl | die letzte (änderung | aktion) | {target}] rückgängig [machen]
    (<put> | nimm | dreh[e]) (das | es) zurück
    [<put> | <make>] [{target}] [zurück] <undo_as_it_was>

sentences:
  teaching.alias: |
    [<teach_lead>] nenn[e] {target} [<teach_lead>] {phrase}
    benenn[e] {target} in {phrase} um
    [<teach_lead>] {target} heißt [<teach_lead> | jetzt | auch] {phrase} | <teach_lead> heißt {target} {phrase}
    gib {target} den [spitz] namen {phrase}
    [<teach_lead>] <teach_means> {target}
  teaching.preference: |
    [<teach_lead>] <teach_means> {setting}
    merk[e] dir [,] {phrase} (ist | sind) {setting}
  teaching.forget: |
    vergiss [den [spitz] namen | die einstellung] {phrase}

examples:
  - { say: nenn das Küchenlicht Luna, skill: teaching.alias }
  - { say: Lernlicht bedeutet 70 Prozent, skill: teaching.preference }
  - { say: [nenn das Küchenlicht Luna, ja, vergiss Luna], skill: teaching.forget }
