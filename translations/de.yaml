configuration:
  use_model:
    name: Ein Modell nutzen
    description: Fragt ein Sprachmodell nach Sätzen, die die Regeln nicht verstehen. Alles andere funktioniert ohne Modell.
  model:
    name: Modell
    description: Der Name des Modells auf dem Server. Ollama lädt es herunter, wenn es fehlt. Gib none ein, um nur das Embedding-Modell zu nutzen.
  embedding_model:
    name: Embedding-Modell
    description: Erkennt, was mit Sätzen wie „Ich sehe die Hand vor Augen nicht“ gemeint ist. Es arbeitet ohne das Chat-Modell. Gib none ein, um darauf zu verzichten.
  embedding_url:
    name: Adresse des Embedding-Servers
    description: Nur für einen Server, der nicht beide Modelle bereitstellen kann, etwa llama-server.
  model_api:
    name: Art des Modellservers
    description: Wähle openai für llama-server, vLLM, LM Studio und andere OpenAI-kompatible Server.
  model_url:
    name: Adresse des Modellservers
    description: Leer lassen, um das Add-on Bridle Model zu nutzen.
  model_api_key:
    name: Schlüssel des Modellservers
    description: Nur für einen Server, der einen verlangt.
  model_timeout:
    name: Zeitlimit des Modells
    description: So viele Sekunden wird auf langsamer Hardware auf das Modell gewartet. Leer lassen für den Wert des Profils.
  fallback_agent:
    name: Ersatzagent
    description: Die Entitäts-ID eines anderen Konversationsagenten, etwa conversation.ollama, für alles, was Bridle nicht beantworten kann. Er darf Home Assistant nicht steuern können. Seine Antworten werden nicht geprüft, und mit einem Cloud-Agenten verlassen diese Sätze dein Zuhause.
  profile:
    name: Profil
    description: Wie viel das Modell beanspruchen darf. auto wählt unter 4 GB low_memory, und strict lässt alles bestätigen, was das Modell vorschlägt.
  trace_days:
    name: Traces aufbewahren (Tage)
    description: Ein Trace hält fest, was gesagt und wie entschieden wurde. Bei 0 wird nichts aufgezeichnet.
  trace_megabytes:
    name: Platz für Traces (MB)
    description: Über dieser Größe werden die ältesten Traces gelöscht.
  otlp_url:
    name: OpenTelemetry-Adresse
    description: Sendet jede Anfrage als Spans an diesen OTLP/HTTP-Collector.
  documents_dir:
    name: Dokumentenordner
    description: Antwortet aus den Text-, Markdown- und PDF-Dateien in diesem Ordner, etwa /config/documents. Nicht für Fragen auf Deutsch.
  git_dir:
    name: Git-Repository
    description: Beantwortet Fragen zu diesem Repository, etwa /homeassistant. Es wird nur gelesen, und Geheimnisse werden nie vorgelesen. Nicht für Fragen auf Deutsch.
  wikipedia:
    name: Wikipedia
    description: Schlägt kurze Fakten in Wikipedia nach. Diese Fragen verlassen dein Zuhause. Nicht für Fragen auf Deutsch.
  wikipedia_contact:
    name: Kontakt für Wikipedia
    description: Deine E-Mail- oder Webadresse. Wikipedia verlangt sie von Programmen und kann solche ohne abweisen. Niemand sonst erhält sie.
  searxng_url:
    name: SearXNG-Adresse
    description: Schlägt kurze Fakten über diese SearXNG-Instanz nach. Diese Fragen verlassen dein Zuhause. Nicht für Fragen auf Deutsch.
  read_web_pages:
    name: Webseiten lesen
    description: Fasst eine öffentliche Webseite zusammen, wenn ihre Adresse genannt wird. Nicht für Fragen auf Deutsch.
  rerank_url:
    name: Adresse des Rerank-Servers
    description: Ein Server mit /v1/rerank, der Textstellen besser ordnet als nur nach ihren Wörtern.
  mqtt:
    name: MQTT-Geräte
    description: Steuert die MQTT-Geräte aus devices.yaml direkt.
  mqtt_url:
    name: Adresse des MQTT-Brokers
    description: Leer lassen, um das Mosquitto-Add-on zu nutzen.
  mqtt_username:
    name: MQTT-Benutzername
    description: Für einen Broker, dessen Adresse oben angegeben ist.
  mqtt_password:
    name: MQTT-Passwort
    description: Für einen Broker, dessen Adresse oben angegeben ist.
  matter:
    name: Matter-Geräte
    description: Steuert die Matter-Geräte aus devices.yaml direkt.
  matter_url:
    name: Adresse des Matter Servers
    description: Leer lassen, um das Add-on Matter Server zu nutzen.
  miot:
    name: Xiaomi-MIoT-Geräte
    description: Steuert die MIoT-Geräte aus devices.yaml direkt über das lokale Netz.
  log_level:
    name: Protokollstufe
    description: Wie ausführlich das Protokoll ist. Es enthält nie ein Token oder Passwort.
