# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: ja | jazeker | zeker | natuurlijk | bevestig | doe maar | ga je gang | ok | oké | okay
  no: nee | neen | annuleer | annuleren | laat maar | niet doen | toch niet | doe maar niet | wacht
  answer_padding: graag | alsjeblieft | alstublieft | bedankt | dank (je|u) [wel]
