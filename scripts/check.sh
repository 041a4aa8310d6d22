#!/usr/bin/env bash
# Format, lint and types, for TypeScript and Python. Warnings are fatal.
set -euo pipefail
cd "$(dirname "$0")/.."

node scripts/set-up.js
npx biome ci --error-on-warnings
for project in tsconfig*.json src/panel/tsconfig*.json; do npx tsc --project "$project"; done

bash test/provision/home-assistant.sh
python=${BRIDLE_CACHE:-$HOME/.cache/bridle}/home-assistant/bin
"$python/ruff" format --check
"$python/ruff" check
"$python/mypy"
