#!/usr/bin/env bash
# The chaos run of docs/benchmarks.md. Usage: evals/bench/chaos.sh [--sentences N] [--seed N]
set -euo pipefail
cd "$(dirname "$0")/../.."
test/provision/home-assistant.sh
exec "${BRIDLE_CACHE:-$HOME/.cache/bridle}/node/bin/node" --experimental-transform-types --no-warnings \
  evals/bench/chaos.ts "$@"
