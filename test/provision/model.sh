#!/usr/bin/env bash
# Fills the cache with CPU builds of Ollama and llama.cpp, and the best small model that can be had. A second run does
# nothing. models/source names the model; delete that folder to try for a better one. Needs micromamba.
set -euo pipefail

cache=${BRIDLE_CACHE:-$HOME/.cache/bridle}
models=$cache/models
ollama=$cache/ollama/bin/ollama
tools=$cache/llama.cpp/bin

from_conda_forge() {
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install ${*:2}: https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create -y -q -p "$cache/$1" -c conda-forge "${@:2}"
}

# Each has its own libggml, and in one prefix Ollama loads the wrong one and crashes.
[ -x "$ollama" ] || from_conda_forge ollama 'ollama=*=cpu*'
[ -x "$tools/llama-server" ] || from_conda_forge llama.cpp 'llama.cpp=*=cpu*' huggingface_hub
[ -f "$models/source" ] && exit 0

rm -rf "$models"
mkdir -p "$models/download"
cd "$models"

fetch() { "$tools/hf" download --quiet --local-dir download "$@" >/dev/null 2>>download.log; }

if fetch openbmb/MiniCPM5-1B-GGUF MiniCPM5-1B-Q4_K_M.gguf; then
  source=openbmb/MiniCPM5-1B-GGUF
  echo "FROM ./download/MiniCPM5-1B-Q4_K_M.gguf" >Modelfile
elif fetch Qwen/Qwen3-0.6B-GGUF Qwen3-0.6B-Q8_0.gguf; then
  source=Qwen/Qwen3-0.6B-GGUF
  echo "FROM ./download/Qwen3-0.6B-Q8_0.gguf" >Modelfile
elif fetch HuggingFaceTB/SmolLM2-135M-Instruct model.safetensors config.json tokenizer.json tokenizer_config.json \
  special_tokens_map.json generation_config.json; then
  source=HuggingFaceTB/SmolLM2-135M-Instruct
  echo "FROM ./download" >Modelfile
  convert=(--quantize q8_0)
else
  cat download.log >&2
  exit 1
fi

# All three speak ChatML, which Ollama does not always work out from an imported file. One thread, because
# several spin while they wait for each other, which is many times slower on a machine that also runs the tests.
cat >>Modelfile <<'TEMPLATE'
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
TEMPLATE

port=$("$tools/python" -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
export OLLAMA_HOST=127.0.0.1:$port OLLAMA_MODELS=$models/ollama OLLAMA_NO_CLOUD=1
HOME=$models "$ollama" serve >ollama.log 2>&1 &
trap 'kill $!' EXIT
for _ in $(seq 100); do "$ollama" list >/dev/null 2>&1 && break || sleep 0.2; done
name=$(basename "${source%-GGUF}" | tr '[:upper:]' '[:lower:]')
"$ollama" create "$name" "${convert[@]}" >create.log 2>&1 || { cat create.log >&2 && exit 1; }

# llama-server reads the very file that Ollama serves, so the two can be compared.
ln -s "$("$ollama" show --modelfile "$name" | sed -n 's/^FROM //p')" model.gguf
rm -r download
echo "$name" >name
echo "$source" >source
echo "Model for tests: $source"
