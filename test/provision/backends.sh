#!/usr/bin/env bash
# Installs the Python packages that the Matter and MIoT test peers parse with. Mosquitto comes from programs.sh.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${BRIDLE_CACHE:-$HOME/.cache/bridle}
venv=$cache/backends
stamp=$(cksum <"$0")
[ "$(cat "$venv/provisioned" 2>/dev/null)" = "$stamp" ] && exit 0

uv=$cache/python/bin/uv
[ -x "$uv" ] || bash "$here/home-assistant.sh"
"$uv" venv -q --clear --python "$cache/python/bin/python" "$venv"
# netifaces needs a C compiler, and only python-miio's firmware updater uses it.
"$uv" pip install -q --python "$venv" --compile-bytecode --overrides <(echo "netifaces; sys_platform == 'never'") \
  python-matter-server==8.1.2 python-miio==0.5.12
echo "$stamp" >"$venv/provisioned"
