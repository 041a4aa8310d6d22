# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: ja | japp | javisst | visst | absolut | bekräfta | gör det | ok | okej
  no: nej | nä | avbryt | glöm det | låt bli | gör inte det | gör det inte | vänta
  answer_padding: tack
