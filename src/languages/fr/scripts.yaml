# Scripts with fields, and scripts and scenes by what people say of them. en/scripts.yaml explains the parts.

parts:
  script_small: (lance|démarre|exécute|active|déclenche)[z|r] | fais | donne | avec | pour | pendant | de | d | du | à | sur | égal à
  script_before_text: avec | disant | que | avec le (message|texte)
  script_count.1: une [seule] fois | un seul | une seule | un | une
  script_count.2: deux fois | double
  script_true: oui | activé | vrai
  script_false: non | désactivé | faux

  occasion.leaving: je (pars|sors|m'en vais|file|m'en vais travailler) [au travail|de la maison] | on (part|sort|s'en va|y va) | nous (partons|sortons) | j'y vais
  occasion.arriving: (je suis|on est|nous sommes) (rentré[e][s]|de retour|à la maison|là) | me (voilà|revoilà)
  occasion.sleeping: |
    (je vais (me|au)|on va (se|au)|nous allons nous) (coucher|lit|dodo) | (je vais|on va) dormir | je me couche
    c'est l'heure (de dormir|du dodo|d'aller (au lit|dormir|se coucher)) | bonne nuit | au (lit|dodo)
  occasion.waking: (je suis|on est) (réveillé[e][s]|levé[e][s]|debout)
  routine_for.leaving: "[mode|routine|scène] (départ|absence|absent|je pars|on part|au revoir|sortie) [maison|de la maison]"
  routine_for.arriving: "[mode|routine|scène] (arrivée|retour|bienvenue|je rentre|je suis rentré) [maison|à la maison]"
  routine_for.sleeping: "[mode|routine|scène] [du] (bonne nuit|nuit|coucher|dodo|sommeil|bedtime|good night)"
  routine_for.waking: "[mode|routine|scène] [du] (bonjour|matin|réveil|lever)"
  routine_padding: heure | soirée | mode | scène | routine | ambiance | de | d | du | le | la | l | un | une

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
    (c'est l'heure (de|du|d')|c'est parti pour|on regarde|on se fait|place (à|au)) {theme}
  scripts.room_scene: |
    (mets|mettez|passe[z|r]) {target} (en|sur) [la] [scène|ambiance|mode] {scene} [{when}]

last_resort:
  scripts.run: |
    {call} {when}
    {when} {call}
  scripts.offer: |
    {theme}

replies:
  ask_field:
    by: type
    select: Quel choix pour {field|lower} dans {name} ? Vous pouvez choisir {options|either:8}.
    number: Combien pour {field|lower}[, de {min|number} à {max|number}] ?
    boolean: "{field|capital}, oui ou non ?"
    other: Que dois-je mettre pour {field|lower} dans {name} ?
  field_missing: "{name} a besoin d'une valeur pour {field|lower}. Redemandez en la précisant."
  field_unfit: Cette valeur ne convient pas pour {field|lower} dans {name}.
  field_out_of_range:
    - Pour {name}, {field|lower} va de {min|number} à {max|number}.
    - Pour {name}, {field|lower} commence à {min|number}.
    - Pour {name}, {field|lower} va jusqu'à {max|number}.
  field_said:
    by: said
    true: "{field|lower} sur oui"
    false: "{field|lower} sur non"
    other: ["{field|lower} {length|duration}", "{field|lower} {said}"]
  deeds:
    perform.run_with:
      by: values.fields
      0: { do: "lancer {|devices}", done: "j'ai lancé {|devices}" }
      other:
        do: lancer {|devices} avec {values.fields|field_said|list}
        done: j'ai lancé {|devices} avec {values.fields|field_said|list}

examples:
  - { say: lance Feed the Fish avec deux pinches, skill: scripts.run }
  - { say: on va se coucher, skill: scripts.offer }
