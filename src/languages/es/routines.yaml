# A phrase of the household's own that runs commands. {phrase} is a new one and {routine} one that is stored.

parts:
  routine_alone: "[la|mi] [rutina [de]] {routine}"
  routine_run: |
    [es] {routine}
    (ejecut(a|e|ar)|inici(a|e|ar)|activ(a|e|ar)|lanza|haz|pon) [la|mi] [rutina [de]] {routine}
    rutina [de] {routine}
  routine_new: (crea|cree|crear|créame|haz|hazme|añade|guarda|quiero) [una] [nueva] rutina [nueva]
  routine_named: llamada | que se llame | con el nombre [de] | de
  routine_said: (cuando|cada vez que|siempre que|si) [yo|alguien] [te] (diga|digo|digamos)
  routine_one: "[la|mi] rutina [de|llamada] {routine}"
  # After "que" a verb is in the subjunctive, which is also the polite order, so only the plain present needs rewording.
  plain_verbs: pone {as=pon} | detiene {as=deten} | pare {as=deten}

sentences:
  routines.make: |
    [a partir de ahora|de ahora en adelante] <routine_said> {phrase} <then_do>
    {command} [,] <routine_said> {phrase}
    <routine_new> <routine_named> {phrase} (<then_do>|[,] (que|para|y que) {command})
    <routine_new> [,] [para que] <routine_said> {phrase} <then_do>
    <routine_new> (que|para) {command} [,] [y] (llamada|llámala|que se llame) {phrase}
    <routine_new> [(llamada|que se llame) {phrase}]
  routines.delete: |
    (<cancel_verb>|olvida) <routine_one> | (borra|elimina|olvida) {routine}
    (<cancel_verb>|olvida) todas (las|mis) rutinas {all=true}
  routines.list: |
    (dime|muestra [me]|lista|lee [me]|cuáles son) [todas] [las|mis] rutinas
    qué rutinas (tengo|tenemos|hay|conoces) | (tengo|hay) (alguna rutina|rutinas)
  routines.describe: |
    qué hace (<routine_one>|{routine})
    qué (pasa|haces) <routine_said> {routine}

last_resort:
  routines.delete: (borra|elimina|olvida) la rutina [de] {phrase}

replies:
  routine_needs_phrase: ¿Qué quieres decir para ejecutarla?
  routine_needs_command: ¿Qué debe hacer «{phrase}»?
  routine_phrase_taken: «{phrase}» ya significa algo para mí. Elige otras palabras.
  routine_unfit: Una rutina se ejecuta cuando dices su frase, así que no puede además repetirse.
  routines:
    {
      by: phrases,
      one: "Tienes una rutina: {phrases|list}.",
      other: "Tienes {phrases|count} rutinas: {phrases|list:10}.",
    }
  no_routines: No tienes rutinas.
  no_such_routine: No conozco esa rutina.
  routine_does: Cuando digas «{phrase}», voy a {|to_do}.
  routines_delete: { by: count, one: ¿Borro tu única rutina?, other: "¿Borro las {count} rutinas?" }
  routines_deleted: He borrado {phrases|list:10}.

examples:
  - { say: cuando diga a estudiar enciende la desk lamp, skill: routines.make }
  - { say: crea una rutina llamada deberes que encienda la desk lamp, skill: routines.make }
  - { say: qué rutinas tengo, skill: routines.list }
  - { say: [cuando diga deberes enciende la desk lamp, sí, qué hace la rutina deberes], skill: routines.describe }
  - { say: [cuando diga deberes enciende la desk lamp, sí, borra la rutina deberes], skill: routines.delete }
