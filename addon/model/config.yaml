name: Bridle Model
description: A small CPU-only Ollama for Bridle, for homes with no other model server
version: "0.2.0"
# Bridle finds this add-on by adding "-model" to its own host name.
slug: bridle_model
arch: [aarch64, amd64]
startup: services
watchdog: http://[HOST]:[PORT:11434]/api/version
backup_exclude: [models]
schema: false
