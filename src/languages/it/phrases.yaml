# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: sì | certo | confermo | conferma | va bene | d'accordo | procedi | ok | okay
  no: no | annulla | lascia stare | lascia perdere | non farlo | aspetta
  answer_padding: grazie | per favore
