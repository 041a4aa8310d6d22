configuration:
  use_model:
    name: Utiliser un modèle
    description: Interroge un modèle de langage pour les phrases que les règles ne comprennent pas. Tout le reste fonctionne sans.
  model:
    name: Modèle
    description: Le nom du modèle sur le serveur. Ollama le télécharge s'il manque. Saisissez none pour n'utiliser que le modèle d'embedding.
  embedding_model:
    name: Modèle d'embedding
    description: Trouve le sens de phrases comme « je grelotte ». Il fonctionne sans le modèle de conversation. Saisissez none pour vous en passer.
  embedding_url:
    name: Adresse du serveur d'embedding
    description: Seulement pour un serveur qui ne peut pas servir les deux modèles, comme llama-server.
  model_api:
    name: Type de serveur de modèle
    description: Choisissez openai pour llama-server, vLLM, LM Studio et les autres serveurs compatibles OpenAI.
  model_url:
    name: Adresse du serveur de modèle
    description: Laissez vide pour utiliser le module complémentaire Bridle Model.
  model_api_key:
    name: Clé du serveur de modèle
    description: Seulement pour un serveur qui en demande une.
  model_timeout:
    name: Délai d'attente du modèle
    description: Secondes à attendre le modèle, sur une machine lente. Laissez vide pour garder le délai du profil.
  fallback_agent:
    name: Agent de secours
    description: L'identifiant d'entité d'un autre agent de conversation, comme conversation.ollama, pour ce à quoi Bridle ne sait pas répondre. Il ne doit pas pouvoir contrôler Home Assistant. Ses réponses ne sont pas vérifiées, et un agent dans le cloud fait sortir ces phrases de chez vous.
  profile:
    name: Profil
    description: Les ressources laissées au modèle. auto choisit low_memory sous 4 Go, et strict fait confirmer tout ce que le modèle propose.
  trace_days:
    name: Jours de conservation des traces
    description: Une trace note ce qui a été dit et comment la décision a été prise. 0 n'enregistre rien.
  trace_megabytes:
    name: Espace pour les traces (Mo)
    description: Au-delà de cette taille, les traces les plus anciennes sont supprimées.
  otlp_url:
    name: Adresse OpenTelemetry
    description: Envoie chaque demande sous forme de spans à ce collecteur OTLP/HTTP.
  documents_dir:
    name: Dossier de documents
    description: Répond à partir des fichiers texte, Markdown et PDF de ce dossier, par exemple /config/documents.
  git_dir:
    name: Dépôt Git
    description: Répond aux questions sur ce dépôt, par exemple /homeassistant. Il est seulement lu, et les secrets ne sont jamais dits.
  wikipedia:
    name: Wikipédia
    description: Cherche de courts faits sur Wikipédia. Ces questions sortent de chez vous.
  wikipedia_contact:
    name: Contact pour Wikipédia
    description: Votre adresse e-mail ou web. Wikipédia en demande une aux programmes et peut refuser ceux qui n'en ont pas. Personne d'autre ne la reçoit.
  searxng_url:
    name: Adresse SearXNG
    description: Cherche de courts faits par cette instance SearXNG. Ces questions sortent de chez vous.
  read_web_pages:
    name: Lire des pages web
    description: Résume une page web publique dont on donne l'adresse.
  rerank_url:
    name: Adresse du serveur de reclassement
    description: Un serveur doté de /v1/rerank, pour mieux classer les passages que par leurs seuls mots.
  mqtt:
    name: Appareils MQTT
    description: Commande directement les appareils MQTT de devices.yaml.
  mqtt_url:
    name: Adresse du broker MQTT
    description: Laissez vide pour utiliser le module complémentaire Mosquitto.
  mqtt_username:
    name: Nom d'utilisateur MQTT
    description: Pour un broker dont l'adresse est donnée ci-dessus.
  mqtt_password:
    name: Mot de passe MQTT
    description: Pour un broker dont l'adresse est donnée ci-dessus.
  matter:
    name: Appareils Matter
    description: Commande directement les appareils Matter de devices.yaml.
  matter_url:
    name: Adresse de Matter Server
    description: Laissez vide pour utiliser le module complémentaire Matter Server.
  miot:
    name: Appareils Xiaomi MIoT
    description: Commande directement les appareils MIoT de devices.yaml, par le réseau local.
  log_level:
    name: Niveau de journalisation
    description: Le détail du journal. Il ne contient jamais de jeton ni de mot de passe.
