# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: ja | jawohl | jep | klar | natürlich | bestätigen | bestätige | mach das | ok | okay
  no: nein | nee | nö | abbrechen | lieber nicht | doch nicht | vergiss es | lass es | warte
  answer_padding: bitte | danke
