# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: vanaf nu | voortaan | onthoud [dat]
  teach_means: "{phrase} betekent | (als ik {phrase} zeg|met {phrase}) bedoel ik"
  undo_as_it_was: (zoals|naar hoe|hoe) (het|hij|ze) [eerst|net] (was|waren|stond|stonden)
  undo: |
    [nee|oeps|sorry|wacht] <undo_request>
  undo_request: |
    maak [{target}|de laatste (actie|opdracht)] [weer] ongedaan | [dat] ongedaan maken | undo | herstel (dat|het)
    (zet|draai|doe) (het|dat|hem|ze|die) [weer] terug | zet {target} [weer] terug | [dat] (terugdraaien|terugzetten)
    [zet|doe|maak] [{target}] [weer] [terug] <undo_as_it_was>

sentences:
  teaching.alias: |
    [<teach_lead>] (noem|hernoem) {target} [voortaan|vanaf nu|naar|tot] {phrase}
    {target} heet (voortaan|vanaf nu|ook) {phrase} | <teach_lead> heet {target} {phrase}
    geef {target} de [bij]naam {phrase}
    [<teach_lead>] <teach_means> {target}
    onthoud dat {phrase} {target} (is|betekent)
  teaching.preference: |
    [<teach_lead>] <teach_means> {setting}
    onthoud dat {phrase} {setting} (is|betekent)
  teaching.forget: |
    vergeet [de (naam|bijnaam|voorkeur)] {phrase}

examples:
  - { say: noem de desk lamp voortaan Luna, skill: teaching.alias }
  - { say: studielicht betekent 70 procent, skill: teaching.preference }
  - { say: [noem de desk lamp Luna, ja, vergeet Luna], skill: teaching.forget }
