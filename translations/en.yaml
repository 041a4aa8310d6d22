configuration:
  use_model:
    name: Use a model
    description: Ask a language model about sentences that the rules do not understand. Everything else works without one.
  model:
    name: Model
    description: The model's name on the server. Ollama downloads it if it is missing. Enter none to use only the embedding model.
  embedding_model:
    name: Embedding model
    description: Finds what is meant by sentences such as "I can't see a thing". It works without the chat model. Enter none to go without.
  embedding_url:
    name: Embedding server address
    description: Only for a server that cannot serve both models, such as llama-server.
  model_api:
    name: Kind of model server
    description: Choose openai for llama-server, vLLM, LM Studio and other OpenAI-compatible servers.
  model_url:
    name: Model server address
    description: Leave it empty to use the Bridle Model add-on.
  model_api_key:
    name: Model server key
    description: Only for a server that asks for one.
  model_timeout:
    name: Model time-out
    description: Seconds to wait for the model, on a slow board. Leave it empty for the profile's own.
  fallback_agent:
    name: Fallback agent
    description: The entity id of another conversation agent, such as conversation.ollama, for what Bridle cannot answer. It must not be able to control Home Assistant. Its answers are not checked, and a cloud agent takes those sentences out of your home.
  profile:
    name: Profile
    description: How much the model may use. auto picks low_memory under 4 GB, and strict confirms everything that the model proposes.
  trace_days:
    name: Days to keep traces
    description: A trace records what was said and how it was decided. 0 records nothing.
  trace_megabytes:
    name: Space for traces (MB)
    description: The oldest traces are deleted beyond this size.
  otlp_url:
    name: OpenTelemetry address
    description: Send each request as spans to this OTLP/HTTP collector.
  documents_dir:
    name: Documents folder
    description: Answer from the text, Markdown and PDF files in this folder, such as /config/documents.
  git_dir:
    name: Git repository
    description: Answer questions about this repository, such as /homeassistant. It is only read, and secrets are never read out.
  wikipedia:
    name: Wikipedia
    description: Look up short facts on Wikipedia. Those questions leave your home.
  wikipedia_contact:
    name: Contact for Wikipedia
    description: Your e-mail or web address. Wikipedia asks programs for one and may turn away those without. Nobody else is sent it.
  searxng_url:
    name: SearXNG address
    description: Look up short facts through this SearXNG instance. Those questions leave your home.
  read_web_pages:
    name: Read web pages
    description: Summarise a public web page when given its address.
  rerank_url:
    name: Rerank server address
    description: A server with /v1/rerank, to rank passages better than by their words alone.
  mqtt:
    name: MQTT devices
    description: Control the MQTT devices in devices.yaml directly.
  mqtt_url:
    name: MQTT broker address
    description: Leave it empty to use the Mosquitto add-on.
  mqtt_username:
    name: MQTT user name
    description: For a broker whose address is given above.
  mqtt_password:
    name: MQTT password
    description: For a broker whose address is given above.
  matter:
    name: Matter devices
    description: Control the Matter devices in devices.yaml directly.
  matter_url:
    name: Matter Server address
    description: Leave it empty to use the Matter Server add-on.
  miot:
    name: Xiaomi MIoT devices
    description: Control the MIoT devices in devices.yaml directly, over the local network.
  log_level:
    name: Log level
    description: How much the log says. It never holds a token or a password.
