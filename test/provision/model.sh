#!/usr/bin/env bash
# Fills the cache with CPU builds of Ollama and llama.cpp, the best small chat model that can be had, and the smallest
# multilingual embedding model. A second run does nothing. models/source names the chat model; delete that folder to
# try for a better one. Needs micromamba.
#
# With names of Hugging Face models, it installs only Ollama and those. Each is called by the end of its name, in lower case.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${BRIDLE_CACHE:-$HOME/.cache/bridle}
models=$cache/models
ollama=$cache/ollama/bin/ollama
tools=$cache/model-tools/bin
EMBEDDING=sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

from_conda_forge() {
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install ${*:2}: https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create -y -q -p "$cache/$1" -c conda-forge "${@:2}"
}

name_of() { basename "${1%-GGUF}" | tr '[:upper:]' '[:lower:]'; }
has() { [ -f "$models/ollama/manifests/registry.ollama.ai/library/$(name_of "$1")/latest" ]; }

fetch() {
  [ -x "$tools/gguf-dump" ] || { python3 -m venv "$cache/model-tools" && "$tools/pip" -q install huggingface_hub gguf safetensors; }
  rm -rf download
  "$tools/hf" download --quiet --local-dir download "$@" >/dev/null 2>>download.log
}

serve() {
  [ -z "${server:-}" ] || return 0
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  export OLLAMA_HOST=127.0.0.1:$port OLLAMA_MODELS=$models/ollama OLLAMA_NO_CLOUD=1 OLLAMA_NOPRUNE=1
  HOME=$models "$ollama" serve >ollama.log 2>&1 &
  server=$!
  trap 'kill $server' EXIT
  for _ in $(seq 300); do "$ollama" list >/dev/null 2>&1 && break || sleep 0.2; done
}

# Takes a repository, and the file to use if it holds GGUF. Fails, with the cause in download.log, if it is not served.
install() {
  local convert=()
  if [ $# -gt 1 ]; then
    fetch "$1" "$2" || return 1
    echo "FROM ./download/$2" >Modelfile
  else
    fetch "$1" --include '*.json' --include model.safetensors || return 1
    if [ -f download/modules.json ]; then
      "$tools/python" "$here/sentence-model-to-gguf.py" download download/sentences.gguf || exit 1
      echo "FROM ./download/sentences.gguf" >Modelfile
    else
      echo "FROM ./download" >Modelfile
      # Only rows of a multiple of 256 take four bits, which those of the smallest models are not.
      convert=(--quantize "$([[ $1 == *B-Instruct ]] && echo q4_K_M || echo q8_0)")
    fi
  fi
  # The chat models all speak ChatML, which Ollama does not always work out from an imported file.
  [ -f download/modules.json ] || cat >>Modelfile <<'TEMPLATE'
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
TEMPLATE
  # Several threads spin while they wait for each other, which is many times slower on a machine that also runs the tests.
  echo "PARAMETER num_thread 1" >>Modelfile
  serve
  "$ollama" create "$(name_of "$1")" "${convert[@]}" >create.log 2>&1 || { cat create.log >&2 && exit 1; }
  rm -r download
  source=$1
}

fail() { cat download.log >&2 && exit 1; }

# llama-server reads the very file that Ollama serves, so the two can be compared.
link() {
  serve
  ln -sf "$("$ollama" show --modelfile "$(name_of "$1")" | sed -n 's/^FROM //p')" "$2"
}

# Each has its own libggml, and in one prefix Ollama loads the wrong one and crashes.
[ -x "$ollama" ] || from_conda_forge ollama 'ollama=*=cpu*'
mkdir -p "$models"
cd "$models"

if [ $# -gt 0 ]; then
  for repository in "$@"; do has "$repository" || install "$repository" || fail; done
  exit 0
fi

[ -x "$cache/llama.cpp/bin/llama-server" ] || from_conda_forge llama.cpp 'llama.cpp=*=cpu*'
if [ ! -f source ]; then
  install openbmb/MiniCPM5-1B-GGUF MiniCPM5-1B-Q4_K_M.gguf || install Qwen/Qwen3-0.6B-GGUF Qwen3-0.6B-Q8_0.gguf ||
    install HuggingFaceTB/SmolLM2-135M-Instruct || fail
  link "$source" model.gguf
  name_of "$source" >name
  echo "$source" >source
  echo "Model for tests: $source"
fi
if [ ! -f embedding.gguf ]; then
  has $EMBEDDING || install $EMBEDDING || fail
  link $EMBEDDING embedding.gguf
fi
