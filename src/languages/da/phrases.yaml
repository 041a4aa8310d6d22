# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: ja | jep | jo | selvfølgelig | bekræft | gør det | ok | okay
  no: nej | annuller | afbryd | glem det | lad være | gør det ikke | vent
  answer_padding: tak
