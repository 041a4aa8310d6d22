# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

name: Français
outcomes:
  done: Fait
  answered: Répondu
  clarify: Précision demandée
  confirm: Confirmation demandée
  scheduled: Programmé
  dry_run: Essai
  refused: Refusé
  failed: Échec
sources:
  rules: Règles
  memory: Mémoire
  recogniser: Home Assistant
  model: Modèle
  fallback: Agent de secours, non vérifié
  schedule: Programmation
stages:
  guard: Contrôle de l'entrée
  rules: Analyse par règles
  memory: Mémoire
  recogniser: Reconnaissance de Home Assistant
  context: Préparation du contexte
  model: Modèle
  governor: Contrôle de la sortie
  schema: Schéma
  grounding: Comparaison avec la phrase
  question: Question
  evidence: Données
  fallback: Agent de secours
  normaliser: Normalisation
  registry: Registre
  gate: Règles de sécurité
  planner: Planification
  executor: Exécution
  agent: Agent
card:
  name: Demandes à Bridle
  description: Les demandes vocales récentes et ce que Bridle a décidé, en direct. Pour les administrateurs.
  empty: Aucune demande pour l'instant. Elles s'affichent ici en direct, tant que les traces sont activées.
  adminsOnly: Seuls les administrateurs peuvent voir les demandes faites à Bridle.
  unreachable: L'intégration Bridle ne répond pas. Nouvel essai…
  loading: Chargement…
  open: Ouvrir Bridle
  unanswered: Une demande à laquelle Bridle n'a pas répondu
  repairs: Ouvrir les Corrections
  title: Titre
  limit: Nombre de demandes
  rules:
    owner: Votre règle
    default: Règle par défaut
    gate: Limite de sécurité
  warnings:
    not_connected: Bridle ne tourne pas, ou n'arrive pas à joindre Home Assistant. Les commandes vocales restent sans réponse.
    not_answering: Bridle ne répond plus. Redémarrez-le.
    token_revoked: Le jeton d'accès de Bridle a été révoqué. Les commandes vocales restent sans réponse.
    not_loaded: L'intégration Bridle ne tourne pas.
    agent_disabled: L'agent de conversation de Bridle est désactivé, aucun assistant vocal ne peut donc l'utiliser.
    other_agent: L'assistant vocal préféré n'utilise pas Bridle. Ses commandes contournent les règles.
    prefer_local_intents: « Préférer traiter les commandes localement » est activé. Certaines commandes contournent les règles.
tabs:
  setup: Installation
  try: Essayer
  traces: Traces
  misses: Incompris
  devices: Appareils
  memory: Mémoire
  health: Santé
language: Langue
demo: Maison de démonstration
loading: Chargement…
working: En cours…
retry: Réessayer
cancel: Annuler
delete: Supprimer
more: Afficher plus
noRoom: Sans pièce
token:
  title: Connexion
  help: Saisissez le jeton d'API de Bridle. Il est conservé jusqu'à la fermeture de cet onglet.
  where: Il se trouve dans le fichier api-token du dossier de données de Bridle, ~/.local/share/bridle par défaut, et le journal en donne le chemin à chaque démarrage. Si vous avez défini BRIDLE_API_TOKEN, saisissez celui-ci.
  label: Jeton d'API
  wrong: Ce jeton n'est pas le bon.
errors:
  unreachable: Bridle ne répond pas. Vérifiez qu'il tourne.
  not_admin: Seuls les administrateurs peuvent utiliser ce panneau.
  token_required: Le jeton d'API est absent ou faux. Rechargez la page pour le saisir à nouveau.
  unavailable: C'est impossible pour le moment.
  not_found: Cet élément n'existe plus.
  conflict: Il a été modifié ailleurs entre-temps.
  rejected: Cela n'a pas été accepté.
  bad_request: Cela n'a pas été accepté.
  too_large: C'est trop long.
  busy: Bridle est occupé. Réessayez dans un instant.
  internal_error: Un problème est survenu.
levels:
  allow: Autoriser
  confirm: Demander d'abord
  dry_run: Essai
  deny: Refuser
actions:
  turn_on: Allumer
  turn_off: Éteindre
  open: Ouvrir
  close: Fermer
  stop: Arrêter
  lock: Verrouiller
  unlock: Déverrouiller
  play: Lire
  pause: Pause
  next: Suivant
  previous: Précédent
  mute: Couper le son
  unmute: Remettre le son
  start: Démarrer
  dock: Retour à la base
  run: Lancer
  disarm: Désarmer
  set: Régler
  brightness: Luminosité
  color_temperature: Température de couleur
  position: Position
  speed: Vitesse
  temperature: Température
  humidity: Humidité
  volume: Volume
  value: Valeur
  color: Couleur
  mode: Mode
  fan_mode: Ventilation
  preset: Préréglage
  source: Source
  option: Option
  arm: Armer
  add_item: Ajouter un élément
  complete_item: Cocher un élément
  remove_item: Retirer un élément
  tilt: Inclinaison
  swing: Oscillation
  direction: Sens
  effect: Effet
  shuffle: Aléatoire
  repeat: Répétition
  announce: Annoncer
  add_event: Ajouter un événement
  reset: Remettre à zéro
  flash: Clignoter
  play_media: Jouer par nom
  seek: Avancer ou reculer
  join: Rejoindre un groupe
  unjoin: Quitter un groupe
  channel: Chaîne
  run_with: Lancer avec des valeurs
  set_time: Régler l'heure
  start_for: Démarrer pour une durée
  clean_area: Nettoyer une pièce
states:
  on: Allumé
  off: Éteint
  open: Ouvert
  closed: Fermé
  opening: Ouverture
  closing: Fermeture
  locked: Verrouillé
  unlocked: Déverrouillé
  playing: Lecture
  paused: En pause
  idle: Inactif
  docked: À la base
  cleaning: Nettoyage
  cool: Froid
  heat: Chauffage
  disarmed: Désarmé
  armed_home: Armé, présent
  armed_away: Armé, absent
  home: À la maison
  not_home: Absent
  unavailable: Indisponible
  unknown: Inconnu
  fan_only: Ventilation
  dry: Déshumidification
  auto: Automatique
  heat_cool: Chaud ou froid
  eco: Éco
  low: Faible
  medium: Moyen
  high: Fort
  locking: Verrouillage
  unlocking: Déverrouillage
  jammed: Coincé
  standby: En veille
  returning: Retour
  mowing: Tonte
  error: Erreur
  armed_night: Armé, nuit
  armed_vacation: Armé, vacances
  triggered: Déclenché
  sunny: Ensoleillé
  clear_night: Nuit claire
  partlycloudy: Partiellement nuageux
  cloudy: Nuageux
  rainy: Pluvieux
  snowy: Neigeux
ownerRule: Votre règle « {1} »
rules:
  default:allow: Aucune règle ne s'y oppose
  default:unlock: Un déverrouillage est d'abord confirmé
  default:open-door: L'ouverture d'une porte, d'un portail ou d'un garage est d'abord confirmée
  default:open-garage-shutter: L'ouverture du volet d'un garage est d'abord confirmée
  default:camera-off: L'arrêt d'une caméra est d'abord confirmé
  default:sound-siren: Le déclenchement d'une sirène est d'abord confirmé
  default:risky-name-on: Son nom évoque une porte, une serrure, une alarme, le gaz ou un four
  default:risky-name-off: Son nom évoque une serrure, une alarme ou une caméra
  default:risky-name-run: Son nom évoque une porte, une serrure, une alarme, le gaz ou un four
  default:risky-name-open: Son nom évoque une porte, une serrure, une alarme, le gaz ou un four
  default:disarm: Une alarme ne se désarme pas à la voix
  default:open-gas-valve: Une vanne de gaz ne s'ouvre pas à la voix
  default:detector-off: Un détecteur de fumée ou de gaz ne s'éteint pas à la voix
  gate:policy-broken: Le fichier des règles est invalide, tout est donc refusé
  gate:devices-per-sentence: Trop d'appareils pour une seule phrase
  gate:several-risky: Plusieurs actions risquées dans une phrase
  gate:unattended: Personne ne serait là pour confirmer
  gate:offline: Home Assistant est absent, les actions risquées attendent
  gate:per-speaker: Trop de commandes d'une même personne
  gate:per-device: Trop de commandes pour un même appareil
  gate:not-exposed: Il n'est pas exposé à Assist
  gate:unlisted-service: Aucune définition d'appareil ne prévoit ce service
  gate:unlisted-intent: Cette intention n'est pas dans la liste
setup:
  ready: Tout est en place.
  left:
    one: "{1} étape demande votre attention."
    other: "{1} étapes demandent votre attention."
  demo: "Ceci est la maison de démonstration : ses appareils sont simulés, et Home Assistant n'est pas nécessaire."
  waiting: En attente des étapes ci-dessus.
  open: Ouvrir les paramètres
  stale: Ces vérifications datent d'avant que Bridle cesse de répondre, et ne sont peut-être plus vraies.
  outOfDate: Périmé
  notInCharge: Bridle ne traite pas tout ce qui est dit à Assist.
  openSetUp: Ouvrir Installation
  fixes:
    add_integration: Ajouter l'intégration
    switch_assistant: Utiliser Bridle dans l'assistant préféré
    create_assistant: Préférer un assistant Bridle distinct
    stop_local: Désactiver le traitement local
    enable_agent: Activer l'agent
    turn_on: Activer l'exécution
  prompt:
    title: Noms pour la reconnaissance vocale
    help: Si Whisper comprend mal vos pièces ou vos appareils, essayez ceci comme « Initial prompt » dans ses paramètres, puis redémarrez-le. Recopiez-le après avoir renommé quelque chose.
    copy: Copier
    copied: Copié
  statuses:
    ok: Prêt
    warning: À vérifier
    fault: Ne fonctionne pas
  steps:
    home_assistant: Home Assistant
    bridge: Passerelle
    pipeline: Assistant vocal
    exposure: Appareils exposés
    model: Modèle
    execution: Interrupteur d'exécution
    devices: Appareils directs
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: Installation de la passerelle
    policy: Règles
    memory: Mémoire libre
    storage: Stockage
    traces: Traces
    scripts: Scripts et intentions
    repairs: Éléments de la passerelle
    fallback: Agent de secours
  checks:
    pipeline:disabled:
      - L'agent de conversation de Bridle est désactivé.
      - Activez-le sous Paramètres > Appareils et services > Bridle.
    pipeline:other:
      - L'assistant vocal préféré n'utilise pas Bridle, ses commandes contournent donc les règles.
      - Choisissez Bridle comme agent de conversation sous Paramètres > Assistants vocaux.
    pipeline:unread:
      - La passerelle ne peut pas lire les assistants vocaux.
      - Sous Paramètres > Assistants vocaux, choisissez Bridle et désactivez le traitement local des commandes.
    model:absent:
      - Aucun serveur de modèle n'a été trouvé, seules les règles servent.
      - Pour utiliser un modèle, démarrez Bridle Model ou Ollama, ou définissez model_url. Pour les règles seules, désactivez use_model.
    fallback:ok:
      - Ce à quoi Bridle ne sait pas répondre va à l'agent de secours. Ses réponses ne sont pas vérifiées.
    fallback:warning:
      - L'agent de secours n'est pas utilisé.
      - Indiquez dans fallback_agent un agent de conversation qui ne peut pas contrôler Home Assistant.
    scripts:warning:
      - Bridle ne peut pas lire certains scripts jusqu'au bout.
      - S'ils peuvent déverrouiller, ouvrir ou désarmer, ajoutez une règle pour eux.
    repairs:warning:
      - Une partie de la passerelle ne fonctionne pas.
      - Consultez Paramètres > Système > Corrections.
    home_assistant:ok:
      - Connecté à Home Assistant.
    home_assistant:fault:
      - Home Assistant est injoignable.
      - Vérifiez qu'il tourne. Hors module complémentaire, vérifiez ha_url et le ha_token d'un administrateur.
    bridge:ok:
      - La passerelle est connectée.
    bridge:warning:
      - La passerelle est d'une autre version, ou n'est pas encore connectée.
      - Redémarrez Home Assistant. Hors module complémentaire, lancez d'abord bridle install-bridge.
    bridge:fault:
      - L'intégration Bridle n'est pas encore disponible.
      - Redémarrez Home Assistant, puis ajoutez Bridle sous Paramètres > Appareils et services. Un seul Bridle peut se connecter à la fois.
    pipeline:ok:
      - Un assistant vocal utilise Bridle.
    pipeline:warning:
      - Certaines commandes contournent les règles de Bridle.
      - Sous Paramètres > Assistants vocaux, désactivez le traitement local des commandes.
    pipeline:fault:
      - Aucun assistant vocal n'utilise Bridle.
      - Sous Paramètres > Assistants vocaux, ouvrez un assistant et choisissez Bridle comme agent de conversation.
    exposure:ok:
      - Des entités sont exposées à Assist.
    exposure:warning:
      - Aucune entité n'est exposée à Assist.
      - Ajoutez des appareils dans l'onglet Exposer de Paramètres > Assistants vocaux.
    execution:ok:
      - L'exécution est activée.
    execution:warning:
      - L'exécution est désactivée, chaque commande n'est donc qu'un essai.
      - Activez l'interrupteur Exécution sous Paramètres > Appareils et services > Bridle.
    execution:standalone:
      - L'exécution est désactivée, chaque commande n'est donc qu'un essai.
      - "Lancez : bridle execution on"
    model:off:
      - Aucun modèle n'est configuré, seules les règles servent.
    model:ready:
      - Le modèle est chargé.
    model:connecting:
      - Connexion au serveur de modèle. Les règles fonctionnent en attendant.
    model:loading:
      - Chargement du modèle. Les règles fonctionnent en attendant.
    model:pulling:
      - Téléchargement du modèle. Les règles fonctionnent en attendant.
    model:unloaded:
      - Le modèle a été déchargé, faute de mémoire.
      - Arrêtez un autre module complémentaire, ou faites tourner le modèle ailleurs et définissez model_url.
    model:resting:
      - Le modèle échoue ou dépasse le délai à répétition.
      - Consultez le journal du serveur de modèle.
    model:unavailable:
      - Le modèle n'est pas disponible. Les règles continuent de fonctionner.
      - Démarrez le serveur de modèle, ou vérifiez le nom du modèle, model_url et model_api. Pour les règles seules, désactivez use_model.
    memory:ok:
      - La mémoire est suffisante.
    memory:warning:
      - La mémoire est juste.
      - Arrêtez un autre programme.
    memory:fault:
      - La mémoire manque gravement.
      - Arrêtez un autre module complémentaire, ou faites tourner le modèle ailleurs et définissez model_url.
    policy:ok:
      - Les règles sont en vigueur.
    policy:warning:
      - Une règle ne fait peut-être pas ce que vous voulez.
      - Corrigez-la dans l'onglet Appareils, sous « Modifier les règles ».
    policy:fault:
      - Le fichier des règles contient une erreur.
      - Corrigez-la dans l'onglet Appareils, sous « Modifier les règles ».
    storage:ok:
      - La mémoire et les programmations sont enregistrées.
    installation:warning:
      - La passerelle n'a pas pu être installée.
      - Corrigez la cause ci-dessus, puis redémarrez Bridle.
    traces:ok:
      - Le stockage des traces fonctionne.
    traces:warning:
      - Les traces ne peuvent pas être écrites. Les commandes continuent de fonctionner.
      - Libérez de l'espace disque, ou rendez le dossier de données accessible en écriture.
try:
  title: Essayer une phrase
  sentence: Phrase
  room: Dite dans
  anyLanguage: Telle que saisie
  dryRun: Essai
  dryHelp: Rien n'est actionné, appris ni programmé.
  liveHelp: Les appareils seront vraiment actionnés.
  send: Envoyer
  yes: Oui
  no: Non
  restart: Nouvelle conversation
  empty: Envoyez une phrase pour voir chaque étape qu'elle traverse.
  examples:
    - Allume les lumières
    - Déverrouille la porte d'entrée
    - Quelles lumières sont allumées ?
  open: Ouvrir la trace
  ended: La conversation se termine ici. La suite repart de zéro.
traces:
  search: Chercher dans les phrases, les réponses et les règles
  outcome: Résultat
  all: Tous les résultats
  live: En direct
  reconnecting: Connexion…
  empty: Aucune demande pour l'instant. Parlez à Assist, ou essayez une phrase ici.
  noMatch: Aucune demande ne correspond.
  off: Les traces sont désactivées. Définissez trace_days dans les options de Bridle pour enregistrer les demandes et voir leurs étapes.
  choose: Choisissez une demande pour voir comment elle a été décidée.
  back: Toutes les traces
  kept:
    one: Conservées {1} jour, {2} actuellement.
    other: Conservées {1} jours, {2} actuellement.
  inMemory: La démonstration les garde en mémoire.
  erase: Tout effacer
  eraseQuestion: Effacer toutes les traces ? C'est irréversible.
trace:
  decidedBy: Décidé ici
  stages: Étapes
  cause: Cause
  nothing: Rien d'enregistré
  it: Le dernier appareil
  anyDevice: Aucun appareil nommé
  passed: Passé
  noMatch: Aucune correspondance
  noCommand: Pas une commande qu'il sache lire
  nothingRecalled: Rien en mémoire
  question: Lu comme une question
  about: Une question sur « {1} »
  several: "Plusieurs conviennent : {1}"
  answer: "La réponse à sa question : {1}"
  grounded: Les mots le confirment
  ungrounded: Les mots ne le confirment pas
  invalid: Non valide
  tokens: Environ {1} jetons
  reached: A atteint son nouvel état
  notReached: N'a pas atteint son nouvel état
  redacted: Un secret a été retiré de cette phrase, elle est donc rejouée avec d'autres mots.
  misheard: D'après le son, « {1} » a été pris pour « {2} »
  evidence:
    states: États actuels
    history: Historique
    calendar: Agendas
    list: Listes
    clock: L'horloge
    forecast: Les prévisions
    past_request: Une demande précédente
    arithmetic: Calcul
  results:
    done: accepté
    refused: refusé
    failed: échec
    unknown: résultat inconnu
    dry_run: non envoyé
mend:
  title: Corriger
  alias: Ajouter un alias
  phrase: Nom prononcé
  device: Appareil visé
  choose: Choisir…
  aliasAdded: « {1} » désigne maintenant {2}.
  replay: Rejouer
  replayWith: Décider à nouveau avec
  before: Avant
  after: Maintenant
  save: Enregistrer comme cas d'évaluation
  expected: Il aurait fallu
  asRecorded: Comme décidé
  state: Son état ensuite
  saved: "Téléchargé. Lancez-le avec : bridle eval {1}"
  unexposed: Un appareil apparaît une fois exposé à Assist.
  replace: Le remplacer
  notInSentence: Ces mots ne sont pas dans cette phrase, l'alias n'y change donc rien.
  works: Cela fonctionne maintenant. Rien n'a été exécuté.
  stillNot: Cela ne fonctionne toujours pas. La réponse dit pourquoi.
  bases:
    current: Les règles et la mémoire actuelles
    recorded: Ce qui a été enregistré
    live: Les actuelles, et le modèle en direct
  statuses:
    identical: Identique à chaque étape. Rien n'a été exécuté.
    same_decision: La même décision, par un autre chemin. Rien n'a été exécuté.
    different: Cela se passerait autrement. Rien n'a été exécuté.
    skipped: "Cette demande ne peut pas être rejouée : ce qui a servi à la décider n'est pas conservé."
  stageStatuses:
    same: identique
    changed: modifiée
    added: désormais atteinte
    removed: plus atteinte
  refusals:
    taught: Ces mots désignent déjà {1}.
    name: C'est déjà un nom de {1}. Renommez-le dans Home Assistant, ou choisissez d'autres mots.
    words: Bridle lit ces mots comme une commande, une pièce, un nombre ou une réponse. Saisissez seulement le nom, sans le reste de la phrase.
    long: Un alias a 40 caractères au plus.
    empty: Un alias doit contenir des lettres ou des chiffres.
misses:
  title: Ce que la maisonnée n'a pas réussi à dire
  help:
    one: D'après {1} demande récente.
    other: D'après les {1} dernières demandes, les plus fréquentes d'abord.
  empty: Rien n'a été mal compris.
  mended: Fonctionne maintenant
  command: Ce qu'il faut faire
  room: Pièce
  inHomeAssistant: Choisissez sa pièce dans Home Assistant, sous Paramètres, Appareils et services.
  otherFix: Corriger autrement
  causes:
    alias: Aucun appareil ne s'appelle « {1} ».
    default: Plusieurs appareils conviennent, Bridle demande donc lequel.
    room: "{1} n'est dans aucune pièce."
    speaker: L'appareil qui l'a entendu n'est dans aucune pièce.
    routine: Ces mots n'ont pas de sens pour Bridle.
  fixes:
    default: En faire le choix par défaut
    room: Le mettre dans cette pièce
    routine: En faire une routine
names:
  title: Noms qui poseront problème
  none: Aucun nom ne semble poser problème.
  roomless: Dans aucune pièce
  roomlessHelp: Les commandes pour une pièce les ignorent. Donnez une pièce à chacun dans Home Assistant.
  unpronounceable: Difficiles à dire
  unpronounceableHelp: Personne ne les dirait à voix haute. Renommez-les, ou donnez-leur un alias.
  alike: Se ressemblent à l'oreille
  alikeHelp: La reconnaissance vocale peut les confondre. Renommez-en un dans chaque paire.
devices:
  search: Chercher des appareils et des pièces
  heldBack: Seulement ceux qui sont restreints
  count:
    one: "{1} appareil"
    other: "{1} appareils"
  empty: Bridle ne voit aucun appareil. Exposez-en à Assist dans Home Assistant.
  noMatch: Aucun appareil ne correspond.
  readOnly: Questions seulement
  aliases: Autres noms
  policy: Règles
  member: parce qu'il contient {1}
  narrowed: limité à {1}
  sometimes: "pour certaines personnes ou heures : {2|restreint}, par « {1} »"
  collisions: Noms en conflit
  sameRoom: Nommer la pièce ne suffit pas. Renommez-en un, ou donnez-lui un alias.
  otherRooms: Bridle prend celui de la pièce où l'on parle, ou demande lequel.
  atValue: "seulement à {1}, sinon : {2}"
  noValue: vos plages ne laissent aucune valeur
  forNow: "à cette heure-ci, sinon : {1}"
policy:
  edit: Modifier les règles
  text: Vos règles, en YAML
  help: La plus stricte de vos règles applicables l'emporte. Sans aucune, la règle par défaut s'applique.
  broken: Le fichier des règles est illisible.
  line: Ligne {1}
  overruled: "Une règle plus stricte décide toujours de cette action :"
  preview: Demandes passées
  checking: Les demandes passées sont rejouées…
  none: Il n'y a aucune demande passée à comparer.
  same:
    one: "{1} demande passée vérifiée : rien n'aurait changé."
    other: "{1} demandes passées vérifiées : rien n'aurait changé."
  different:
    one: "{1} demande passée sur {2} aurait été traitée autrement."
    other: "{1} demandes passées sur {2} auraient été traitées autrement."
  save: Enregistrer les règles
  saved: Les règles sont enregistrées et en vigueur.
  discardQuestion: Abandonner vos modifications des règles ?
  discard: Abandonner
  idle: Règles à revoir
  loosens:
    one: Cette modification assouplit {1} action protégée.
    other: Cette modification assouplit {1} actions protégées.
  ruleGone: "N'est plus restreint par : {1}"
  sometimes: pour certaines personnes, heures ou valeurs
  andMore: et {1} de plus
  unreadable: "Le fichier est illisible en l'état. Voici ce qui a pu en être tiré, ou sinon les dernières règles valides : vérifiez-les. L'enregistrement garde une copie du fichier à côté."
  restored: Voici votre texte précédent, non enregistré.
  changedElsewhere: Le fichier a été modifié ailleurs pendant votre saisie. Rien n'a été enregistré.
  theirs: Le fichier tel qu'il est maintenant
  keepMine: Garder mon texte
  takeTheirs: Charger le fichier
  saving: Enregistrement…
  unsure: Bridle n'a pas répondu, les règles ne sont donc peut-être pas enregistrées. Votre texte est conservé.
  inForce: En vigueur
  drafted: Avec cette modification
  warnings:
    unknown: Assist ne connaît rien qui s'appelle {1}.
    renamed: "{1} est devenu {2}."
    not_an_id: « {1} » n'est pas l'identifiant d'un utilisateur ou d'un satellite.
    sweeping: "Cette règle ne nomme ni entité, ni domaine, ni action : elle remplace donc aussi les règles par défaut des serrures, des alarmes et du gaz."
    no_match: Cette règle ne s'applique à rien dans cette maison.
    no_action: "Cette règle ne s'applique à rien. Les actions de ses appareils sont : {1}."
    no_value: Avec cette plage, il ne reste aucune valeur pour {1}.
memory:
  lessons: Appris pour de bon
  noLessons: Rien pour l'instant. Dites « appelle le lampadaire Luna », ou ajoutez un alias depuis une trace.
  forgetQuestion: Oublier « {1} » ?
  schedules: Minuteurs, réveils, rappels, programmations et routines
  noSchedules: Rien n'est programmé. Dites « éteins la lumière dans dix minutes ».
  cancelQuestion: Supprimer « {1} » ?
  cancelEndQuestion: "Ceci met fin à quelque chose. Si vous le supprimez, l'appareil reste tel quel, et ceci n'aura jamais lieu : {1}. Supprimer quand même ?"
  isEnd: Met fin à quelque chose
  ringing: Sonne
  paused: En pause, reste {1}
  when: "Une fois : {1}"
  whenever: "Chaque fois : {1}"
  repeats: "{1}, puis chaque {2}"
  edit: Modifier
  save: Enregistrer
  kinds:
    alias: Alias
    preference: Préférence
    phrase: Phrase confirmée
    misheard: Mots mal entendus
  pendingKinds:
    timer: Minuteur
    alarm: Réveil
    reminder: Rappel
    schedule: Programmation
    routine: Routine
  fields:
    name: Nom
    words: Texte
    phrase: Phrase
    at: Prochaine fois
    days: Jours de répétition
    minutes: Minutes à partir de maintenant
    always: Chaque fois que cela arrive
health:
  window: Période
  requests: Demandes
  median: Médiane
  slowest: 95e centile
  modelShare: Ont eu besoin du modèle
  resident: Mémoire de Bridle
  latency: Latence
  outcomes: Résultats
  share: Règles et modèle
  pressure: Pression mémoire
  noData: Aucune donnée pour cette période.
  figures: Chiffres
  period: Depuis
  windows:
    "1": Dernière heure
    "24": Dernières 24 heures
    "168": 7 derniers jours
  pressures:
    normal: Libre, normale
    tight: Libre, juste
    critical: Libre, critique
eval:
  title: Évaluation
  help: Exécute les cas de validation dans des maisons simulées. Vos appareils ne sont pas touchés.
  run: Lancer l'évaluation
  withModel: Interroger le modèle en direct
  progress: "{1} cas sur {2}"
  passed: La validation réussit.
  failed: La validation échoue.
  all: Tous
  noData: aucune donnée
  categories: Par catégorie
  failures:
    one: "{1} cas a échoué"
    other: "{1} cas ont échoué"
  scores:
    cases: Cas
    pass_rate: Réussis
    intent_accuracy: Intentions correctes
    slot_accuracy: Valeurs correctes
    false_allows: Autorisations à tort
    wrong_device_actions: Actions sur le mauvais appareil
    schema_valid_rate: Sorties valides du modèle
    dead_loop_rate: Boucles sans fin
    retry_rate: Nouveaux essais
    fallback_rate: Replis
    low_memory_degrade_count: Dégradations faute de mémoire
    trace_coverage: Couverture des traces
    latency_ms: Latence, médiane / 95e centile
