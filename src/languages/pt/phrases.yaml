# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: sim | claro | confirmo | confirmar | com certeza | ok | okay
  no: não | cancela | cancelar | cancele | esquece | esqueça | deixa estar | deixa pra lá | espera
  answer_padding: obrigado | obrigada | por favor
