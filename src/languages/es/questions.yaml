# What makes a sentence a question. Speech-to-text may drop the accent and the marks, so neither is relied on.

question_words:
  - means: { opens: true }
    say: |
      está | están | estoy | estamos | es | son | sigue | siguen | ha | han | he | hemos | tiene | tienen | hace | queda | quedan
      (he|hemos|ha|han) dejado | dejé yo | dejamos | [se] (quedó|ha quedado)
  - means: { opens: true, exists: true }
    say: hay | tengo | tenemos
  - means: { opens: true, tense: past }
    say: estaba | estaban | estuvo | estuvieron | fue | era | hubo | había | hizo | hacía | ha (habido|hecho|estado) | tuve
  - means: { opens: true, tense: future }
    say: |
      (va|van|voy|vamos) a [hacer|haber|estar|tener|ser|necesitar] | hará | habrá | estará | será | tendré | tendremos | necesitaré
      (necesito|debo|debería|tengo que) (llevar|coger|llevarme) | (me llevo|cojo|llevo) [el|un]
  - means: { tense: future }
    say: previst(o|a) | se espera[n] | probabilidad [de] | posibilidad de | más tarde | luego | dan
  - means: { becomes: true }
    say: empieza | empiezan | comienza | empezará | alguna vez
  - means: { asks: true }
    say: |
      (dime|dígame|decime|dinos|decirme|dices|cuéntame|indícame) [si] | (sabes|sabe|sabés) [si] | (muéstrame|enséñame|muestra|léeme|lee|leer|leerme)
      (comprueba|comprobar|compruebe|revisa|revisar|verifica|checa|mira|fíjate|confirma) si | comprueba | revisa | verifica | checa | consulta
      (quiero|quisiera|necesito|me gustaría) saber [si] | me pregunto si | estado | enumera | repasa | dame
  - means: { asks: true, role: tag }
    say: o no | verdad
  - means: { form: what }
    say: |
      qué | cuál | cómo | cuánt(o|a) | qué tal | qué tan | cómo de | qué (porcentaje|nivel|tipo de)
      qué (hay|está|están) en | cómo (está|están)
  - means: { form: which }
    say: cuáles
  - means: { form: count }
    say: cuánt(os|as) | número de | cantidad de
  - means: { form: who }
    say: quién | quiénes
  - means: { form: where }
    say: dónde | adónde | ubicación | por dónde anda
  - means: { form: when }
    say: cuándo | desde cuándo | hace cuánto [tiempo] [que] | cuánto [tiempo] hace que
  - means: { form: how_long }
    say: cuánto (tiempo|rato) | cuánto [tiempo] (lleva|llevan|dura)
  - means: { form: when, countdown: true }
    say: cuánt(o|os|as) [días|semanas|noches|tiempo] (falta|faltan|queda|quedan) (para|hasta)
  - means: { form: how_long, tense: future }
    say: |
      cuánt(o|os) [tiempo|minutos] [le|les] (falta|faltan) | cuánt(o|os) (tiempo|minutos) [le|les] (queda|quedan) | cuánto (le|les) queda
      tiempo restante | cuánto [tiempo] (falta|queda) para que (termine|acabe)
  - means: { form: how_often }
    say: cuántas veces | cada cuánto
  - means: { form: why }
    say: por qué | cómo es que
  - means: { topic: myself, asks: true }
    say: |
      por qué no (lo|me) (has|hiciste) [hecho] | por qué no (has|pudiste|puedes|funcionó|ha funcionado) | por qué (ha fallado|falló)
      qué (ha fallado|falló|salió mal|acabas de hacer|has hecho|hiciste)
  - means: { quantifier: any, opens: true }
    say: algún | algun(a|o|as|os) [de]
  - means: { quantifier: any }
    say: algo
  - means: { quantifier: none }
    say: nada | ningún | ningun(a|o)
  - means: { quantifier: none, opens: true }
    say: no (hay|queda) (nada|ningún|ninguna)
  - means: { topic: people, quantifier: any }
    say: alguien
  - means: { topic: people, quantifier: none }
    say: nadie | no (hay|haya|quede) nadie
  - means: { topic: people, quantifier: all }
    say: todo el mundo | toda la familia
  - means: { topic: people, quantifier: all, opens: true, role: home }
    say: (están|estamos) todos en casa
  - means: { topic: people }
    say: personas | gente
  - means: { topic: rooms, form: which }
    say: (qué|cuál es la|cuál) (habitación|habitaciones|cuarto|cuartos|estancia|estancias|zona|zonas)
  - means: { continues: true }
    say: y qué (hay de|tal) | y qué pasa con
  - means: { continues: true, outside: true }
    say: y fuera
  - means: { role: and, or: true }
    say: o | u
  - means: { than: true }
    say: que en | comparad(o|a) con
  - means: { role: not }
    say: no
  - means: { there: true }
    say: ahí | allí | allá
  - means: { role: it }
    say: ella | ellos | ellas
  - means: { outside: true }
    say: afuera | en la calle | [en el|al] exterior | (ahí|allá) (fuera|afuera) | al aire libre
  - means: { role: home }
    say: en casa | dentro | adentro | interior | en total
  - means: { role: link }
    say: a | al | a un | durante | hasta | según
  - means: { role: except }
    say: menos (el|la|los|las)
  - means: { role: polite }
    say: quiero | quisiera | necesito
  - means: { requests: true }
    say: pon | ponga | poner | haz | deja | cambia | ajusta | sube | subir | bajar
  - means: { role: filler }
    say: |
      se | le | les | lo | te | yo | todavía | aún | actualmente | en este momento | ahora | esté | estén | estar | sido | ser | haya | dejado
      marca | marcan | indica | dice | mide | va | van | anda | haciendo | cosas | cosa | dispositivos | aparatos | sensor | sensores | detector
      nivel | valor | mucho | mucha | bastante | suficiente | bien | del todo | completamente | exactamente | por casualidad | otra vez | la vez que
      artículos | elementos | productos | pendiente | pendientes | apuntad(o|a|os|as) | porcentaje | llama | título | nombre | lleva | llevan | toca
  - means: { elsewhere: true }
    say: |
      si | cómo (puedo|se (hace|usa|limpia|cambia|pone|enciende|apaga|dice)|hago|funciona) | debería | qué es (un|una) | qué significa
      temporizador | temporizadores | cronómetro | manual | garantía | recomendad(o|a) | ideal | mejor | contraseña | precio | cuesta | modelo
      recuérdame | despiértame | avísame | (hay|tengo|tenemos) que comprar
  - means: { comparison: { direction: 1 } }
    say: más (de|del) | por encima (de|del) | (superior|mayor) (a|al|que|de) | supera
  - means: { comparison: { direction: -1 } }
    say: menos (de|del) | por debajo (de|del) | (inferior|menor) (a|al|que|de)
  - means: { comparison: { direction: 1, orEqual: true } }
    say: al menos | por lo menos | como mínimo | o más
  - means: { comparison: { direction: -1, orEqual: true } }
    say: como (mucho|máximo) | o menos
  - means: { comparison: { direction: -1, value: 0, unit: "°C" }, measure: temperature }
    say: bajo cero
  - means: { value: 50 }
    say: la mitad
  - means: { extreme: 1 }
    say: máxim(o|a) | más alt(o|a)
  - means: { extreme: -1 }
    say: mínim(o|a) | más baj(o|a)
  - means: { order: next }
    say: próxim(o|a|os|as) | siguiente
  - means: { order: last }
    say: últim(o|a) | [por] última vez [que]
  - means: { order: first }
    say: primer[o|a] | a primera hora
  - means: { ending: true }
    say: termina | acaba | terminará | acabará
  - means: { period: { day: -1, daypart: night, back: true } }
    say: durante la noche | esta madrugada
  - means: { period: { day: 0 } }
    say: el resto del día | mi día | en lo que va de día | el día de hoy
  - means: { period: { week: 0 } }
    say: (la|mi) semana | el resto de la semana
  - means: { period: { weekend: true } }
    say: fin de semana | finde
  - means: { period: { since: true } }
    say: desde
  - means: { period: { durationMs: 604800000 } }
    say: los próximos días | estos días
  - means: { period: { durationMs: 604800000, back: true } }
    say: la última semana | los últimos días
  - means: { period: { durationMs: 3600000, back: true } }
    say: la última hora | últimamente | recientemente | hace (poco|un rato|un momento)
  - means: { period: { durationMs: 10800000, back: true } }
    say: las últimas horas
  - means: { period: { durationMs: 3600000 }, tense: future }
    say: la próxima hora
  - means: { period: { durationMs: 10800000 }, tense: future }
    say: las próximas horas

examples:
  - { say: ¿está abierta la ventana de la cocina?, skill: status.read }
  - { say: qué luces están encendidas, skill: status.read }
  - { say: qué temperatura hace en el dormitorio, skill: status.read }
  - { say: qué hora es, skill: clock.tell }
  - { say: cuántos días faltan para Navidad, skill: clock.tell }
  - { say: qué tiempo hace, skill: weather.now }
  - { say: va a llover mañana, skill: weather.forecast }
  - { say: qué tengo mañana en el calendario, skill: calendar.read }
  - { say: qué hay en la lista de la compra, skill: lists.read }
