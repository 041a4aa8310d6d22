# A phrase of the household's own that runs commands. {phrase} is a new one and {routine} one that is stored.

parts:
  routine_alone: "[la|ma|notre] [routine] {routine}"
  routine_run: |
    [c'est] {routine}
    (lance|démarre|active|exécute|déclenche)[z|r] [la|ma|notre] [routine] {routine}
    [la|ma] routine {routine}
  routine_new: (crée[z|r]|ajoute[z|r]|fais|faites|enregistre[z|r]|je (veux|voudrais)) [une] [nouvelle] routine
  routine_named: appelée | nommée | qui s'appelle
  routine_said: (quand|lorsque|si|[à] chaque fois que|dès que|lorsqu'|dès qu') (je [te] (dis|dirai)|on [te] (dit|dira)|quelqu'un dit)
  routine_one: "[la|ma|notre] routine [<routine_named>] {routine}"
  plain_verbs: éteint {as=eteins} | met {as=mets}

sentences:
  routines.make: |
    [désormais|à partir de maintenant|dorénavant] <routine_said> {phrase} <then_do>
    {command} [,] <routine_said> {phrase}
    <routine_new> [<routine_named>] {phrase} (<then_do>|[,] (qui|pour) {command})
    <routine_new> [,] <routine_said> {phrase} <then_do>
    <routine_new> (qui|pour) {command} [,] [et] (<routine_named>|appelle-la) {phrase}
    <routine_new> [<routine_named> {phrase}]
  routines.delete: |
    (supprime|efface|annule|oublie|enlève)[z|r] (<routine_one>|{routine})
    (supprime|efface|annule|oublie)[z|r] toutes (les|mes|nos) routines {all=true}
  routines.list: |
    (liste[z]|montre[z]|affiche[z]|donne[z]|quelles sont|c'est quoi) [toutes] (les|mes|nos) routines
    quelles routines (ai-je|j'ai|est-ce que j'ai|connais-tu|existent) | (est-ce que j'ai|ai-je|y a-t-il) des routines
  routines.describe: |
    (que fait|qu'est-ce que fait|à quoi sert) (<routine_one>|{routine})
    (que se passe-t-il|qu'est-ce qui se passe|que fais-tu) <routine_said> {routine}

last_resort:
  routines.delete: (supprime|efface|oublie)[z|r] (la|ma) routine {phrase}

replies:
  routine_needs_phrase: Que voulez-vous dire pour la lancer ?
  routine_needs_command: Que doit faire « {phrase} » ?
  routine_phrase_taken: « {phrase} » a déjà un sens pour moi. Choisissez d'autres mots.
  routine_unfit: Une routine se lance quand on dit sa phrase, elle ne peut donc pas aussi se répéter.
  routines:
    {
      by: phrases,
      one: "Vous avez une routine : {phrases|list}.",
      other: "Vous avez {phrases|count} routines : {phrases|list:10}.",
    }
  no_routines: Vous n'avez aucune routine.
  no_such_routine: Je ne connais pas cette routine.
  routine_does: Quand vous dites « {phrase} », je dois {|to_do}.
  routines_delete: { by: count, one: "Supprimer votre seule routine ?", other: "Supprimer les {count} routines ?" }
  routines_deleted: J'ai supprimé {phrases|list:10}.

examples:
  - { say: "quand je dis au boulot, allume le ventilateur", skill: routines.make }
  - { say: crée une routine appelée devoirs qui allume le ventilateur, skill: routines.make }
  - { say: quelles sont mes routines, skill: routines.list }
  - { say: [quand je dis devoirs allume le ventilateur, oui, que fait la routine devoirs], skill: routines.describe }
  - { say: [quand je dis devoirs allume le ventilateur, oui, supprime la routine devoirs], skill: routines.delete }
