# Announcements. en/announcements.yaml explains the parts.

parts:
  announce_verb: annonce[z|r] | (fais|faites|faire|passe[z|r]) (une|l') annonce | diffuse[z|r] (le|un|ce) message
  announce_that: que | qu' | pour dire (que|qu') | disant (que|qu')
  announce_to: à | au | aux | dans | sur | en
  announce_everyone: tout le monde | tous | [toute] la (maison|famille) | toutes les (pièces|enceintes) | partout
  announce_children: "[les|mes|nos] (enfants|petits|garçons|filles|gosses)"
  announce_childrens_room: enfant[s] | bébé | garçon[s] | fille[s] | jeux
  announce_no_message: une (blague|histoire) | quelque chose | quelle heure | l'heure | la météo | bonjour
  announce_unfinished: est | sont | suis | sommes | c'est | viens | venez | venir | va | allez | aller | attends | attend | rendez-vous | monte | descends | descendre
  # With no "that", words that begin so are a message only if they hold a verb, a meal or one of the news.
  announce_object: le | la | les | l' | un | une | ton | ta | tes | sa | son | ses | de | du | des | immobilière | légale | officielle | gratuite | lui | leur
  announce_news: arrive[nt] | part[ent] | commence[nt] | passe[nt] | prêt[e][s] | servi[e] | minutes | départ | enfants
  announce_meal: petit déjeuner | déjeuner | dîner | souper | goûter | manger | table
  answer.announcements.message: "[dis] [que|qu'] {message}"

sentences:
  announcements.announce: |
    <announce_verb> [[<announce_to>] {audience}] (<announce_that>|{bare=true}) {message}
    <announce_verb> {message} <announce_to> {audience} {trailing=true}
    <announce_verb> [<announce_to> {audience}]
    {when} <announce_verb> [[<announce_to>] {audience}] [<announce_that>] {message}
    (dis|dites|dire) <announce_to> {audience} [que|qu'|de|d'] {message} {told=true}
    (préviens|prévenez|prévenir|avertis|informe) {audience} (que|qu') {message}
    demande[z|r] (à|aux) {audience} (de|d') {message} {people=true}
    (envoie|envoyez) un message <announce_to> {audience} <announce_that> {message}
    appelle[z|r] {audience} (pour [le]|à) {meal} {people=true}

replies:
  announce_what: Que dois-je annoncer ?
  no_satellites: Je n'ai trouvé aucun satellite vocal pour l'annonce. Exposez-les à Assist.
  no_other_satellites: Il n'y a pas d'autre satellite vocal pour l'annonce.
  no_room_of: Je ne sais pas quelle est la chambre {name|de}. Donnez-moi la pièce, ou demandez-moi de le dire à tout le monde.
  deeds:
    perform.announce:
      do: annoncer « {values.message} » sur {|devices}
      done: je l'ai annoncé sur {|devices}
  wishes:
    perform.announce: faire une annonce sur {|named}

examples:
  - { say: annonce que le dîner est prêt, skill: announcements.announce }
  - { say: dis à tout le monde d'éteindre les lumières, skill: announcements.announce }
  - say: annonce dans Bedroom que le taxi est là
    calls: [announce assist_satellite.bedroom message=le taxi est là]
  - { say: annonce le gagnant, calls: [] }
