name: Bridle
description: A fast, safe, fully local voice agent for Assist, in English, Chinese and Korean
version: "0.2.0"
slug: bridle
arch: [aarch64, amd64]
homeassistant: "2026.12.0"
homeassistant_api: true
ingress: true
ingress_port: 8099
panel_icon: mdi:horse-variant
watchdog: http://[HOST]:[PORT:8099]/health
discovery: [bridle]
services: ["mqtt:want"]
map:
  # To install the bridge in custom_components.
  - type: homeassistant_config
    read_only: false
  # The owner's policy.yaml, devices.yaml and documents.
  - type: app_config
    read_only: false
# These match the end of a path on the host, in /config too. Without the folders above, they would drop documents/traces.
backup_exclude: [data/*_bridle/traces, data/*_bridle/document-cache, data/*_bridle/vectors]
options:
  use_model: true
  model: openbmb/minicpm5
  embedding_model: paraphrase-multilingual
  model_api: ollama
  profile: auto
  trace_days: 7
  trace_megabytes: 32
  wikipedia: false
  read_web_pages: false
  mqtt: false
  matter: false
  miot: false
  log_level: info
schema:
  use_model: bool
  model: str
  embedding_model: str
  model_api: list(ollama|openai)
  # `url?` takes any scheme, host and port, and Bridle would then refuse to start.
  model_url: &web 'match((?i)https?://([^\s/\\?#]*@)?(((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|([\w-]+\.)*(?!\d+\b(?!-))[\w-]+\.?|\[[\da-f.]*:[\da-f:.]+\])(:([1-5]?\d{1,4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?([/?#].*)?$)?'
  embedding_url: *web
  model_api_key: password?
  model_timeout: int(1,60)?
  fallback_agent: 'match(conversation\.[a-z\d_]+$)?'
  profile: list(auto|normal|low_memory|strict)
  trace_days: int(0,365)
  trace_megabytes: int(1,1024)
  otlp_url: *web
  documents_dir: str?
  git_dir: str?
  wikipedia: bool
  wikipedia_contact: str?
  searxng_url: *web
  read_web_pages: bool
  rerank_url: *web
  mqtt: bool
  mqtt_url: 'match((?i)(mqtt|ws)s?://([^\s/\\?#]*@)?(((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|([\w-]+\.)*(?!\d+\b(?!-))[\w-]+\.?|\[[\da-f.]*:[\da-f:.]+\])(:([1-5]?\d{1,4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?([/?#].*)?$)?'
  mqtt_username: str?
  mqtt_password: password?
  matter: bool
  matter_url: 'match((?i)wss?://([^\s/\\?#]*@)?(((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|([\w-]+\.)*(?!\d+\b(?!-))[\w-]+\.?|\[[\da-f.]*:[\da-f:.]+\])(:([1-5]?\d{1,4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?([/?#].*)?$)?'
  miot: bool
  log_level: list(debug|info|warn|error)
