#!/usr/bin/env bash
# Installs the browser and the broker that the end-to-end tests drive, where they are missing.
set -euo pipefail

missing=()
for program in git chromium mosquitto; do
  PATH=$PATH:/usr/sbin command -v "$program" >/dev/null || missing+=("$program")
done
[ ${#missing[@]} -gt 0 ] || exit 0

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "The end-to-end tests need these programs. Install them and try again: ${missing[*]}" >&2
  exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
