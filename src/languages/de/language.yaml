# How the language is written.

name: Deutsch
script: Latin

grammar:
  postpositions: false
  spaced: true

spelled_out: { ä: ae, ö: oe, ü: ue }

replacements:
  # 3.000
  - { for: ".", after: "#", before: "###", write: "" }
  # The dot of an ordinal is no pause: "am 3. Mai", "im 1. Stock".
  - for: "."
    after: "#"
    before: januar | jänner | februar | märz | april | mai | juni | juli | august | september | oktober | november | dezember
    write: ten
  - { for: ".", after: "#", before: "stock[werk] | etage | og | obergescho(ss|ß) | lampe | timer | wecker", write: te }
  - { for: "& | ＆", write: " und " }
  - { for: "1/2 | ½", not_after: "#/", write: " halb " }
  - { for: "1/4 | ¼", not_after: "#/", write: " viertel " }
  - { for: "3/4 | ¾", not_after: "#/", write: " dreiviertel " }
  - { for: viertel, before: liter | pfund | kilo | meter, inside: true, write: "viertel " }
  - { for: achtel, before: liter, inside: true, write: "achtel " }
  - { for: "min.", write: min }
  - { for: "ca.", write: circa }
  - { for: "'s", after: sind | ist | gibt | geht | wird | war | mach | regnet | schneit | sieht | steht, write: " es" }
  # "Ich hätte" wants something, and "ich hatte" does not.
  - { for: hätte, write: haette }
  - { for: hätten, write: haetten }
  # Without its dots, "wurden Sie" would be a request.
  - { for: wurden, before: sie, write: waren }
  # "Machen Sie" and "machst du" ask as "mach bitte" does, so a pattern needs only the verb.
  - for: sie
    after: >-
      (mach|schalt|stell|setz|dreh|fahr|zieh|öffn|schließ|schliess|sperr|dimm|start|stopp|aktivier|deaktivier|spiel|pausier|erhöh|senk|füg|schreib|lösch|entfern|streich|weck|sag|schick|send|führ|brech|halt|lass|saug|heiz|leg|nenn|zeig|les|geb|drück|reduzier|beend|erstell|notier|trag|nehm|überspring|wiederhol|verschieb|bring|räum|hak|werf|rechn)en
      | (änder|erinner|verringer|verlänger|regel|wechsel|verriegel|entriegel|würfel)n
    write: bitte
  - for: du
    after: >-
      (mach|stell|dreh|zieh|sperr|dimm|stopp|aktivier|deaktivier|spiel|pausier|erhöh|senk|füg|schreib|lösch|entfern|streich|weck|schick|führ|saug|leg|drück|erstell|notier|änder|erinner|fähr|schalte|starte|öffne)st
      | (setz|schließ|schliess)t
    write: bitte
  # The verb, and not the lamps: "lass die Lampe rot leuchten".
  - {
      for: leuchten,
      not_after: "die | der | den | alle[r] | beide[n] | sämtliche[r] | und | _en",
      before: "$ | . | !",
      write: erstrahlen,
    }
  # What a thing is called stands apart from its word: "Nudeltimer", "Einkaufsliste", "zehnminütig".
  - { for: timer, after: ___, inside: true, write: " timer" }
  - { for: wecker, after: ___, inside: true, write: " wecker" }
  - { for: erinnerung, after: ___, inside: true, write: " erinnerung" }
  - { for: liste, after: ___, inside: true, write: " liste" }
  - { for: routine, after: ___, inside: true, write: " routine" }
  - { for: kalender, after: ___, inside: true, write: " kalender" }
  - { for: minütig, after: ___, inside: true, write: " minütig" }
  - { for: stündig, after: ___, inside: true, write: " stündig" }
  - { for: sekündig, after: ___, inside: true, write: " sekündig" }
