# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: oui | ouais | bien sûr | d'accord | [je] confirme | vas-y | allez-y | ok | okay
  no: non | annule | annuler | annulez | laisse tomber | surtout pas | attends
  answer_padding: merci | s'il (te|vous) plaît
