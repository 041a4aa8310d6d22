#!/usr/bin/env bash
# Measures what a model adds to the rules, on the suites that are named. --designs compares ways to ask it, and
# --tokens counts what a command costs.
# Usage: model.sh [--designs] [--tokens] [--model-api ollama|openai] [--model NAME --model-url URL] [--skip-model-only] [SUITE...]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

bash "$root/test/provision/home-assistant.sh"
bash "$root/test/provision/model.sh"
exec "${BRIDLE_CACHE:-$HOME/.cache/bridle}/node/bin/node" --experimental-transform-types --no-warnings \
  --import "$root/evals/bench/model-hooks.js" "$root/evals/bench/model.ts" "$@"
