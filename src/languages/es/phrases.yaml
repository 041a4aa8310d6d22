# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: sí | claro | por supuesto | confirmo | de acuerdo | adelante | vale | hazlo | ok | okay
  no: no | cancela | cancelar | déjalo | olvídalo | mejor no | no lo hagas | espera
  answer_padding: gracias | por favor
