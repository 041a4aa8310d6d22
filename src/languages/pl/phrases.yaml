# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: tak | potwierdzam | oczywiście | jasne | zgoda | dobrze | ok | okej
  no: nie | anuluj | nieważne | zostaw | nie rób tego | czekaj | poczekaj
  answer_padding: proszę | poproszę | dziękuję | dzięki
