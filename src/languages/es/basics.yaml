# Politeness, small words, and what makes a sentence a request, a question or a remark.

words:
  # Sayings that hold a command's words.
  - means: { role: statement }
    say: |
      (necesito|necesitamos|quiero) una pausa | silénci(a|e)me | ilumíname | aparca (aquí|ahí|allí) | (sigue|continúa) así
  - means: { role: polite }
    say: |
      por favor | porfa | porfi | porfis | plis | gracias | [me|nos] (puedes|podrías|podés|puede|podría|podéis) | podemos | podríamos
      (te|le) (importa|importaría) | (serías|sería) tan amable de | si (eres|es) tan amable | sería posible | es posible
      (haz|hazme|haga|hágame|haces|me haces) (el|un) favor [de|y] | si (puedes|puede|podés|no te importa|no le importa)
      cuando (puedas|pueda) | te (pido|ruego) que | favor de | a ver si (puedes|podés)
      (quiero|quisiera|necesito|me gustaría|queremos) que [me] | (puedes|podrías) hacer que
  - means: { role: filler }
    say: |
      oye | oiga | hola | eh | ey | ah | oh | uf | ay | mmm | em | ehm | pues | bueno | vale | venga | anda | ándale | órale | che | mira
      a ver | o sea | ok | okay | okey | sí , | ahora | ahorita | ahora mismo | ya | ya mismo | enseguida | de inmediato | inmediatamente
      me | nos | para (mí|nosotros) | bridle | asistente | home assistant | jarvis | nabu | alexa | google | siri | amigo | tío | hombre
      muchas gracias | mil gracias | solo | solamente | simplemente | más o menos | aproximadamente | exactamente | justo | como a
      por ahora | de momento | de una vez | un (momento|momentito|segundito) | porfavorcito | inteligente | enter(o|a) | maldit(o|a) | dichos(o|a)
      muy | perfecto | genial | por cierto | de paso | disculpa | disculpe | intenta | trata de | ve a | hay que | es hora de | toca
      que (está|están|sigue|siguen) (encendid|prendid)(a|o|as|os) | (acuérdate|no te olvides) de | no olvides | usted
  - means: { role: filler, glued: after }
    say: me | nos
  - means: { role: aside }
    say: |
      nivel de | niveles | ajuste de | zona | área | estancia | actual | bien | potencia | primero | dispositivo | aparato | para la noche
  - means: { role: article }
    say: el | un | una | unos | unas | mi | mis | nuestr(o|a|os|as) | este | ese | esa | estos | estas | esos | esas | algo de
  # With no verb, "una lámpara roja" asks for nothing.
  - means: { describes: true }
    say: una | unos | unas
  - means: { role: article, glued: after, alone: { role: it } }
    say: la | le
  - means: { role: article, glued: after, alone: { role: it, plural: true } }
    say: las | los | les
  - means: { role: it, glued: after }
    say: lo
  - means: { role: it }
    say: eso | esto
  - means: { role: article, there: true }
    say: su | sus
  - means: { role: link, preposition: true }
    say: |
      en | de | del | para | con | por | desde | dentro del | que (hay|está|están|tengo) en | (junto|frente) (a|al) | al lado (de|del)
      (encima|debajo|detrás|cerca) (de|del) | sobre
  - means: { role: link, numbers: true }
    say: número
  - means: { role: link }
    say: llamad(o|a)
  - means: { role: to }
    say: a | al | hasta | a un | como a
  - means: { origin: true }
    say: de | del | desde
  - means: { role: between }
    say: entre
  - means: { role: and }
    say: y | e | y además | además de | así como | junto con
  - means: { count: 2 }
    say: ambos | ambas | los dos | las dos
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: y (luego|después) | entonces | a continuación
  - means: { role: but }
    say: pero | sino
  - means: { role: all }
    say: todas | todos | toda | cada | [tod(as|os) y] cada un(a|o) de | ambos | ambas | todo el
  - means: { role: other }
    say: otra | otro | otras | otros | demás | el resto [de]
  - means: { role: noun }
    say: (una|uno|alguna|alguno|algunas) de | a la vez que
  - means: { role: everything }
    say: todo | todo lo demás | todos los (aparatos|dispositivos) | todas las cosas
  - means: { role: here }
    say: aquí | acá | aquí dentro | (esta|la) estancia | esta (habitación|sala|zona|área|pieza) | este (cuarto|espacio|lugar|ambiente) | donde estoy
  - means: { role: filler, there: true }
    say: "[de] (ahí|allí|allá)"
  - means: { role: home }
    say: |
      casa | hogar | vivienda | apartamento | departamento | depa | toda la (casa|vivienda) | todo el (piso|hogar|apartamento|departamento)
      todas (partes|las piezas|las salas|las habitaciones|las estancias|las zonas|las áreas) | todos (lados|los cuartos|los sitios) | cada (habitación|cuarto|estancia|pieza|recámara|sala|zona|área|rincón|ambiente)
  - means: { role: too }
    say: también | [haz] lo mismo [con|en|para] | igual (con|en) | además
  - means: { role: more, adds: true }
    say: más
  - means: { role: more }
    say: otra vez | de nuevo | nuevamente | una vez más | (aún|todavía) más | otro poco
  - means: { role: except }
    say: excepto | salvo | a excepción (de|del) | con excepción (de|del) | pero no | sin contar | quitando | aparte (de|del)
  - means: { role: except, alone: { direction: -1 } }
    say: menos
  - means: { role: not }
    say: |
      no | nunca | jamás | ni | tampoco | sin | nadie | no hace falta [que] | no (quiero|necesito) [que] | ni se te ocurra | evita
      (deja|dejá|deje|detén) de (encender|apagar|subir|bajar|abrir|cerrar|cambiar|poner|prender)
  - means: { unwanted: true }
    say: no (quiero|necesito)
  - means: { role: keep }
    say: deja | deje | dejad | dejes | dejar | mantén | mantenga | mantener | no (toques|toque) | déjal(a|o|as|os)
  - means: { role: filler }
    say: como (está|están) | en paz
  - means: { role: correction }
    say: no , | perdón | perdona | digo | quiero decir | quería decir | mejor | mejor dicho | espera | uy | no no | me equivoqué
  - means: { role: question }
    say: |
      qué | cuál | cuáles | quién | quiénes | cómo | dónde | por qué | cuánt(o|a|os|as) | dime | dígame | decime | sabes | sabe | hay | si
      comprueba | revisa | verifica | checa | estado | alguien | algún | alguna | todavía | sigue (encendid|apagad|abiert|cerrad|prendid)(o|a)
      siguen | debo | debería | puedo | acaso | verdad | o no | se puede
  - means: { or: true, role: question }
    say: o
  - means: { role: tag }
    say: "?"
  - means: { role: is }
    say: está | están | es | son | esté | estén
  - means: { role: ensure }
    say: (asegúrate|asegúrese|asegurate) de que | (haz|haga|hacé|hacer) que | (quiero|necesito) que (esté|estén)
  - means: { role: statement }
    say: |
      yo | ella | ellos | ellas | nosotros | se | he | has | ha | hemos | han | había | estaba | estaban | era | fue | estoy | estamos | soy
      voy | va | van | vamos | iba | tengo | tenemos | tiene | tienen | acabo de | acaba de | suelo (encender|apagar|poner) | suele | siempre
      ayer | anoche | antes | creo | pienso | parece | olvidé | ojalá | me (gusta|gustan|encanta) | odio | gracias por | a veces | normalmente
      (sube|baja|abre|cierra|enciende|apaga) sol(o|a) | significa
  - means: { role: reported }
    say: dijo | dice | dicen | dije | dijiste | dicho | decir | dile | diles | pidió | pide | preguntó | gritó | quiere | quería | oí
  - means: { role: trigger }
    say: |
      cuando | en cuanto | tan pronto como | (cada vez|siempre|hasta|una vez|a menos|antes de|después de) que | mientras | en caso de [que]
      cada (día|noche|mañana|tarde|hora|semana) | todos los (días|lunes|martes|miércoles|jueves|viernes|sábados|domingos)
      todas las (noches|mañanas|tardes|semanas) | a diario | diariamente | entre semana | fines de semana | automáticamente
      amanecer | atardecer | anochecer | al (llegar|salir|entrar|volver|abrir|cerrar|terminar|acabar) | antes de | después de
  - means: { closes: true }
    say: por favor | porfa | porfi | gracias | muchas gracias | bridle | jarvis | nabu | alexa

parts:
  # A request that begins or ends by calling one of these is for a person.
  someone_called: |
    mamá | mami | papá | papi | abuel(a|o|ita|ito) | yay(a|o) | [mi] (cariño|cari|amor|vida|cielo|hij(o|a)|niñ(o|a)) | mij(o|a) | nen(e|a) | niñ(os|as) | chic(os|as)
  telling_a_robot: (dile|dígale|decile|pídele) (a|al)
  # Before a skill's sentence, these add nothing.
  opener: perdón | perdona | espera | uy | mejor | y | también | luego | entonces | no (,|espera|perdón|mejor)
