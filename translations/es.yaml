configuration:
  use_model:
    name: Usar un modelo
    description: Consulta a un modelo de lenguaje las frases que las reglas no entienden. Todo lo demás funciona sin él.
  model:
    name: Modelo
    description: El nombre del modelo en el servidor. Ollama lo descarga si falta. Escribe none para usar solo el modelo de embeddings.
  embedding_model:
    name: Modelo de embeddings
    description: Averigua qué se quiere decir con frases como «esto parece una cueva». Funciona sin el modelo de chat. Escribe none para prescindir de él.
  embedding_url:
    name: Dirección del servidor de embeddings
    description: Solo para un servidor que no puede servir los dos modelos, como llama-server.
  model_api:
    name: Tipo de servidor de modelos
    description: Elige openai para llama-server, vLLM, LM Studio y otros servidores compatibles con OpenAI.
  model_url:
    name: Dirección del servidor de modelos
    description: Déjala vacía para usar el complemento Bridle Model.
  model_api_key:
    name: Clave del servidor de modelos
    description: Solo para un servidor que la pida.
  model_timeout:
    name: Tiempo de espera del modelo
    description: Segundos que se espera al modelo, en una placa lenta. Déjalo vacío para usar el del perfil.
  fallback_agent:
    name: Agente de respaldo
    description: El id de entidad de otro agente de conversación, como conversation.ollama, para lo que Bridle no sepa responder. No debe poder controlar Home Assistant. Sus respuestas no se comprueban, y con un agente en la nube esas frases salen de tu casa.
  profile:
    name: Perfil
    description: Cuánto puede usar el modelo. auto elige low_memory con menos de 4 GB, y strict confirma todo lo que el modelo propone.
  trace_days:
    name: Días que se guardan las trazas
    description: Una traza registra lo que se dijo y cómo se decidió. Con 0 no se registra nada.
  trace_megabytes:
    name: Espacio para trazas (MB)
    description: Al superar este tamaño se borran las trazas más antiguas.
  otlp_url:
    name: Dirección de OpenTelemetry
    description: Envía cada petición como spans a este colector OTLP/HTTP.
  documents_dir:
    name: Carpeta de documentos
    description: Responde con los archivos de texto, Markdown y PDF de esta carpeta, por ejemplo /config/documents.
  git_dir:
    name: Repositorio Git
    description: Responde preguntas sobre este repositorio, por ejemplo /homeassistant. Solo se lee, y los secretos nunca se dicen.
  wikipedia:
    name: Wikipedia
    description: Consulta datos breves en Wikipedia. Esas preguntas salen de tu casa.
  wikipedia_contact:
    name: Contacto para Wikipedia
    description: Tu correo o tu dirección web. Wikipedia se lo pide a los programas y puede rechazar a los que no lo dan. No se envía a nadie más.
  searxng_url:
    name: Dirección de SearXNG
    description: Consulta datos breves mediante esta instancia de SearXNG. Esas preguntas salen de tu casa.
  read_web_pages:
    name: Leer páginas web
    description: Resume una página web pública cuando se le da su dirección.
  rerank_url:
    name: Dirección del servidor de reordenación
    description: Un servidor con /v1/rerank, para ordenar los pasajes mejor que solo por sus palabras.
  mqtt:
    name: Dispositivos MQTT
    description: Controla directamente los dispositivos MQTT de devices.yaml.
  mqtt_url:
    name: Dirección del bróker MQTT
    description: Déjala vacía para usar el complemento Mosquitto.
  mqtt_username:
    name: Usuario de MQTT
    description: Para el bróker cuya dirección se indica arriba.
  mqtt_password:
    name: Contraseña de MQTT
    description: Para el bróker cuya dirección se indica arriba.
  matter:
    name: Dispositivos Matter
    description: Controla directamente los dispositivos Matter de devices.yaml.
  matter_url:
    name: Dirección de Matter Server
    description: Déjala vacía para usar el complemento Matter Server.
  miot:
    name: Dispositivos Xiaomi MIoT
    description: Controla directamente los dispositivos MIoT de devices.yaml, por la red local.
  log_level:
    name: Nivel de registro
    description: Cuánto cuenta el registro. Nunca contiene un token ni una contraseña.
