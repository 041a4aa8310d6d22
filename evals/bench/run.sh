#!/usr/bin/env bash
# Installs the real parts, then runs the benchmark on the image's Node. `--help` lists its flags.
set -euo pipefail
cd "$(dirname "$0")/../.."

node scripts/set-up.js
bash test/provision/home-assistant.sh
bash test/provision/model.sh
exec "${BRIDLE_CACHE:-$HOME/.cache/bridle}/node/bin/node" --experimental-transform-types --no-warnings \
  evals/bench/bench.ts "$@"
