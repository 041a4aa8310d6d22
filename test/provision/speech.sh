#!/usr/bin/env bash
# Fills the cache with Piper, faster-whisper and its Wyoming server, and with the Whisper models and Piper voices that are
# named as arguments (by default the smallest of each). A second run does nothing. Needs micromamba.
set -euo pipefail

cache=${BRIDLE_CACHE:-$HOME/.cache/bridle}
speech=$cache/speech
tools=$speech/tools/bin
[ $# -gt 0 ] || set -- whisper-tiny en_US-ljspeech-medium

# faster-whisper 1.2 opens audio with an argument that the newest av has dropped.
packages=(transformers piper-tts wyoming-faster-whisper scipy 'av<17')
if [ "$(cat "$speech/tools/provisioned" 2>/dev/null)" != "${packages[*]}" ]; then
  # PyTorch only converts the models. conda-forge has a build without the gigabytes of GPU code.
  [ -f "$speech/tools/provisioned" ] ||
    micromamba create -y -q -p "$speech/tools" -c conda-forge python=3.12 'pytorch=*=cpu_generic*'
  "$cache/python/bin/uv" pip install -q --python "$tools/python" "${packages[@]}"
  echo "${packages[*]}" >"$speech/tools/provisioned"
fi

for name in "$@"; do
  [ -e "$speech/$name" ] && continue
  partial=$speech/partial
  rm -rf "$partial"
  if [[ $name == whisper-* ]]; then
    "$tools/ct2-transformers-converter" --model "openai/$name" --quantization int8 --output_dir "$partial" \
      --copy_files tokenizer.json preprocessor_config.json
    mv "$partial" "$speech/$name"
  else
    path=${name%%_*}/${name//-//}
    "$tools/hf" download --quiet --local-dir "$partial" rhasspy/piper-voices "$path/$name.onnx" "$path/$name.onnx.json" >/dev/null
    mv "$partial/$path" "$speech/$name"
  fi
done
