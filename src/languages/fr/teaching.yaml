# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: désormais | dorénavant | à partir de maintenant | (retiens|retenez|souviens-toi) [que|qu']
  teach_means: |
    {phrase} ([ça] veut dire|signifie|désigne)
    (quand je dis|par) {phrase} (je veux dire|ça veut dire|j'entends|je parle de)
  undo_as_it_was: comme (avant|c'était [avant]|(il|elle) était [avant]|(ils|elles) étaient [avant]|tout à l'heure)
  undo: |
    [non|oups|en fait|attends|finalement] <undo_request>
    (non|oups) (reviens|retour) en arrière
  undo_request: |
    (annule[z|r]|défais) (ça|ce que tu (viens de faire|as fait)|la dernière (commande|action|chose|modification))
    (remets|remettez|remettre|rétablis|reviens) [{target}|tout] <undo_as_it_was>
    <undo_as_it_was>

sentences:
  teaching.alias: |
    [<teach_lead>] (renomme[z|r]|rebaptise[z|r]) {target} en {phrase}
    [<teach_lead>] (appelle[z]|nomme[z]|surnomme[z]|baptise[z]) {target} {phrase} [désormais|à partir de maintenant]
    [<teach_lead>] {target} s'appelle [aussi] {phrase} [désormais|à partir de maintenant]
    [<teach_lead>] <teach_means> {target}
  teaching.preference: |
    [<teach_lead>] <teach_means> {setting}
    (retiens|retenez|souviens-toi) que {phrase} c'est {setting}
  teaching.forget: |
    oublie[z] [le (nom|surnom|réglage)] {phrase}

examples:
  - { say: appelle le ventilateur Luna, skill: teaching.alias }
  - { say: lumière studieuse veut dire 70 %, skill: teaching.preference }
  - { say: [appelle le ventilateur Luna, oui, oublie Luna], skill: teaching.forget }
