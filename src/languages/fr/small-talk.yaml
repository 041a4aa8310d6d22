# Thanks, greetings, "say that again" and "what can you do".

sentences:
  small_talk.repeat: |
    (répète[z|r]|redis|redites) [ça|le|ce que (tu as|vous avez) dit] [encore|une fois]
    pardon | comment | (qu'est-ce que (tu as|t'as|vous avez)|qu'as-tu) dit | (tu as|t'as) dit quoi
    (je n'ai|j'ai) pas [bien] (entendu|compris)
  small_talk.help: |
    (qu'est-ce que (tu (sais|peux)|vous (savez|pouvez))|que (sais|peux) tu|que (savez|pouvez) vous) faire [d'autre] | tu (sais|peux) faire quoi
    (qu'est-ce que je peux|que puis-je) [te|vous] (dire|demander) | à quoi (tu sers|sers-tu) | aide | aide-moi | comment ça marche
  small_talk.who_are_you: |
    qui (es-tu|êtes-vous|tu es) | (tu es|t'es) qui | comment (tu t'appelles|t'appelles-tu|vous appelez-vous) | tu t'appelles comment | (quel est|c'est quoi) ton nom | présente-toi
  small_talk.how_are_you: |
    (comment ça va|comment (vas-tu|tu vas|allez-vous)|ça va [bien]|tu vas bien) [aujourd'hui] | (tu es|t'es|es-tu) là | tu m'entends

# A scene or script called "Bonne nuit" comes before these.
last_resort:
  small_talk.thanks: |
    [c'est tout] (merci|je (te|vous) remercie) [beaucoup|bien|infiniment|à toi|à vous] [pour (ton aide|tout)] | bravo | bien joué | c'est gentil
  small_talk.hello: |
    bonjour | bonsoir | salut | coucou | allô | hello | bon matin
  small_talk.good_night: |
    bonne nuit | dors bien | fais de beaux rêves
  small_talk.goodbye: |
    au revoir | à (plus [tard]|bientôt|demain|tout à l'heure|tantôt) | bonne (journée|soirée) | c'est tout | ciao | bye

replies:
  greeting: Bonjour. Que puis-je faire pour vous ?
  farewell: Au revoir.
  good_night: Bonne nuit.
  welcome: Avec plaisir.
  doing_well: Très bien, merci, et prêt à aider.
  introduction: Je suis Bridle, l'assistant vocal de votre maison.
  nothing_to_repeat: Je n'ai encore rien dit.
  help: >-
    Je peux commander vos appareils, répondre à des questions sur la maison, et gérer minuteurs, réveils et rappels.
    Essayez[ « allume {light|the} »,][ « quelle est la température {thermostat|of} »,][ « verrouille {lock|the} »,][ « joue du jazz sur {player|the} »,][ « ajoute du lait {list|to} »,]
    « mets un minuteur de dix minutes » ou « combien font 12 fois 14 ».

examples:
  - { say: merci beaucoup, skill: small_talk.thanks, reply: Avec plaisir. }
  - { say: bonsoir, skill: small_talk.hello }
  - { say: [combien font 2 plus 2, tu peux répéter], reply: Cela fait 4. }
  - { say: qu'est-ce que tu sais faire, skill: small_talk.help }
