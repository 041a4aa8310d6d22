#!/usr/bin/env bash
# Installs the real parts that the end-to-end tests need, then runs the tests whose file names hold an argument.
set -euo pipefail
cd "$(dirname "$0")/.."

node scripts/set-up.js
test/provision/all
exec npx vitest run --project "e2e*" "$@"
