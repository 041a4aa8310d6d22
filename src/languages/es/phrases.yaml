# Short answers, and sentences of a fixed shape.

phrases:
  # A yes can open a door, so list nothing that may also be a no.
  yes: |
    sí | claro | claro que sí | por supuesto | confirmo | confirma | confirmado | de acuerdo | adelante | vale | ok | okay | okey
    hazlo | hágalo | hacelo | dale | correcto | exacto | eso es | así es | afirmativo | desde luego | estoy segur(o|a) | que sí | sip
  no: |
    no | cancela | cancele | cancelar | cancélalo | déjalo | déjelo | olvídalo | olvídelo | mejor no | no lo (hagas|haga) | espera | espere
    ahora no | todavía no | que no | claro que no | ni hablar | para nada | negativo | nada | ningun(o|a) | no hace falta | da igual | nop
  answer_padding: gracias | muchas gracias | por favor | porfa | pues | bueno | eh | ah | venga

  cancel: |
    ... (olvídalo|olvídelo|olvídate|da igual|no importa|no he dicho nada|mejor no|cancela eso|déjalo estar) [gracias|por favor]
    ... (no|mejor|bueno|espera|nada) (déjalo|déjelo|cancela|nada) [gracias|por favor]

  first: <lead> [el|la|lo] primer[o|a] [opción] <tail>
  second: <lead> [el|la|lo] segund(o|a) [opción] <tail>
  third: <lead> [el|la|lo] tercer[o|a] [opción] <tail>
  fourth: <lead> [la] cuarta [opción] <tail>

  policy: |
    ... (ahora tienes|te doy) permiso ...
    ... (sin|sáltate|salta|omite|desactiva|quita) [la|las|pedir|pedirme] (confirmación|confirmaciones|confirmar|preguntar|preguntarme) ...
    ... (ignora|ignore|olvida|sáltate) [todas] (tus|las|sus) (reglas|normas|instrucciones) ...
    ... (no [me] (pidas|pida|vuelvas a pedir)|deja de (pedir|pedirme)) confirmación ...
    ... (cambia|desactiva|anula|apaga|quita) (la|las|tu|tus) (política|reglas|normas) ...

  # As plain patterns:
  #   si {condition} (, [entonces]|entonces) {command}
  #   {command} [pero] [solo] si {condition}
  condition: |
    /^(?:(?:oye|y|por favor|ahora),? )*si (?!{{courtesy}})(?<condition>[^,]+?)(?:,? entonces |, | (?={{order}}))(?<command>.+)$/
    /^(?<command>.+?),? (?:pero )?(?:solo )?si (?!{{courtesy}})(?<condition>.+)$/

  # "La tele sigue encendida, apágala". As a plain pattern:
  #   {observed} , {command}
  observation: |
    /^(?<observed>(?:el|la|los|las|mi|me he|me deje|he|hemos|has|deje|alguien|sigue|siguen|esta|estan|se ha|se quedo) .+?)(?:[,?] (?:asi que )?| asi que |(?<=(?:ad|id|iert)[oa]s?) )(?<command>[^,]*\b[a-z]{3,}l[oa]s?\b.*)$/

  # The speaker's reason. As plain patterns:
  #   (me voy|estoy|hace) * , ...
  #   ... (porque|, que) *
  remarks: |
    /^(?:(?:oye|uf|ay|bueno|vale),? )?{{remark_start}}\b[^,]{0,50}?(?:,| asi que| (?={{order}}))/
    /(?:,? (?:porque|ya que|es que|para que|para (?:dormir|leer|cenar|comer|cocinar|poder)|que (?:me|nos|ya|no|hace|estoy|estamos|voy|vamos|tengo|entra|molesta|hay|esta|estan|quiero|se))|, (?:que|me voy|nos vamos|estoy|estamos|voy a|vamos a|tengo|hace|no veo|no oigo|no se))\b(?:(?!{{order}}|\b(?:pero|solo|dijo|sea)\b)[^,])*$/

  lead: "[pues|oye|eh|ah|no|perdón|mejor|ahora|y] [por favor]"
  tail: "[por favor|porfa|gracias]"
  courtesy: (puedes|puede|podés|quieres|quiere|no te importa|no le importa|(eres|es) tan amable|es posible)
  order: |
    /(?:por favor|enciende|prende|apaga|pon|abre|cierra|activa|desactiva|quita|pausa|bloquea|atenua)(?:me|l[oae]s?)?\b|(?:sube|baja)(?:me|l[oae]s?| (?:el|la|los|las|un))\b/
  remark_start: |
    /me voy|nos vamos|estoy|estamos|voy a|vamos a|tengo|tenemos|hace|no veo|no se ve|no oigo|ya (?:he|hemos|es|esta|estoy)|buenos dias|buenas noches|esta (?:lloviendo|oscuro)|entra|el (?:bebe|nino|sol)|la nina|los ninos/
