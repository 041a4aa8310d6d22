#!/bin/sh
# The model add-on's start script. Bridle pulls and loads the model; this only serves it.
set -eu

# The folder's name is in backup_exclude.
export OLLAMA_MODELS="$HOME/models"
export OLLAMA_NO_CLOUD=1
export OLLAMA_MAX_LOADED_MODELS=2
export OLLAMA_NUM_PARALLEL=1
export OLLAMA_MAX_QUEUE=4
export OLLAMA_CONTEXT_LENGTH=1024
exec ollama serve
