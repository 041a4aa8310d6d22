# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: ja | jepp | jo | selvfølgelig | sjølvsagt | bekreft | (gjør|gjer) det | ok | okei | greit
  no: nei | avbryt | (glem|gløym) det | la (være|vere) | (ikke gjør|ikkje gjer) det | vent
  answer_padding: takk
