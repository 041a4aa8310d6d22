# Thanks, greetings, "repítelo" and "qué sabes hacer".

sentences:
  small_talk.repeat: |
    [perdona|perdón] (repite|repita|repetir|repetí) [me] [lo|eso|lo que (has dicho|dijiste)] [otra vez]
    [perdona|perdón] ((qué|cómo) (has dicho|dijiste|dices)|dilo (otra vez|de nuevo)|mande)
    [perdona|perdón] no te (he (oído|entendido|escuchado)|entendí|oí|escuché)
  small_talk.help: |
    qué [más|cosas] (puedes|sabes|podés|puede|sabe) hacer | qué (te puedo|puedo) (decir|pedir|preguntar) [te]
    (en qué|cómo) (me puedes ayudar|puedes ayudarme) | para qué sirves | ayuda
  small_talk.who_are_you: |
    (quién|qué) (eres|sos) [tú] | cómo te llamas | cuál es tu nombre | con quién hablo | preséntate
  small_talk.how_are_you: |
    cómo (estás|te va|andas|te encuentras) [hoy] | qué tal [estás] | estás ahí | me (oyes|escuchas)

last_resort:
  small_talk.thanks: |
    [muchas|muchísimas|mil] gracias [por (todo|tu ayuda|la ayuda)] | te lo agradezco | (buen trabajo|bien hecho) | muy amable
  small_talk.hello: |
    hola | buenas | buenos días | buen día | buenas tardes
  small_talk.good_night: |
    buenas noches | que descanses | hasta mañana
  small_talk.goodbye: |
    adiós | chao | chau | hasta (luego|pronto) | nos vemos | eso es todo

replies:
  greeting: Hola. ¿En qué puedo ayudarte?
  farewell: Hasta luego.
  good_night: Buenas noches.
  welcome: De nada.
  doing_well: Muy bien, gracias, y a tu disposición.
  introduction: Soy Bridle, el asistente de voz de tu casa.
  nothing_to_repeat: Todavía no he dicho nada.
  help: >-
    Puedo controlar tus dispositivos, responder preguntas sobre tu casa y llevar temporizadores, alarmas y recordatorios.
    Prueba con[ «enciende {light|the}»,][ «qué temperatura marca {thermostat|the}»,][ «cierra con llave {lock|the}»,][ «pon jazz en {player|the}»,][ «añade leche a {list|the_list}»,]
    «pon un temporizador de diez minutos» o «cuánto es 12 por 14».

examples:
  - { say: muchas gracias, skill: small_talk.thanks, reply: De nada. }
  - { say: hola, skill: small_talk.hello }
  - { say: [cuánto es 2 más 2, repítelo], reply: Son 4. }
  - { say: qué sabes hacer, skill: small_talk.help }
