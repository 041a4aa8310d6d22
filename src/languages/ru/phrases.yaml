# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: да | ага | конечно | подтверждаю | давай | хорошо | ок | окей
  no: нет | не надо | не нужно | отмена | отмени | стоп | подожди | да нет
  answer_padding: пожалуйста | спасибо
