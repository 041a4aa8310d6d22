#!/usr/bin/env bash
# Installs the real parts that the end-to-end tests need, then runs the tests whose file names hold an argument.
set -euo pipefail
cd "$(dirname "$0")/.."

node scripts/set-up.js
# Home Assistant's script comes first: it brings the Python that the others use.
bash test/provision/home-assistant.sh
for script in test/provision/*.sh; do bash "$script"; done
exec npx vitest run --project e2e "$@"
