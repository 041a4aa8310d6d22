name: Bridle
description: A fast, safe, fully local voice agent for Assist, in English, Chinese and Korean
version: "0.1.0"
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
  - type: addon_config
    read_only: false
backup_exclude: [traces, document-cache]
options:
  use_model: true
  model: openbmb/minicpm5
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
  model_api: list(ollama|openai)
  model_url: url?
  model_api_key: password?
  model_timeout: int(1,60)?
  profile: list(auto|normal|low_memory|strict)
  trace_days: int(0,365)
  trace_megabytes: int(1,1024)
  otlp_url: url?
  documents_dir: str?
  git_dir: str?
  wikipedia: bool
  searxng_url: url?
  read_web_pages: bool
  rerank_url: url?
  mqtt: bool
  mqtt_url: url?
  mqtt_username: str?
  mqtt_password: password?
  matter: bool
  matter_url: url?
  miot: bool
  log_level: list(debug|info|warn|error)
