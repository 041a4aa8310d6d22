#!/usr/bin/env bash
# Fills the cache with Python 3.14, Node 24 and the current Home Assistant Core. A second run does nothing.
# Needs micromamba, unless the cache already holds python/ (with uv) and node/.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${BRIDLE_CACHE:-$HOME/.cache/bridle}
venv=$cache/home-assistant
stamp=$(cat "$0" "$here/home-assistant-requirements.py" | cksum)

from_conda_forge() {
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install ${*:2}: https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create -y -q -p "$cache/$1" -c conda-forge "${@:2}"
}

mkdir -p "$cache"
[ -x "$cache/node/bin/node" ] || from_conda_forge node nodejs=24
[ -x "$cache/python/bin/uv" ] || from_conda_forge python python=3.14 uv
[ "$(cat "$venv/provisioned" 2>/dev/null)" = "$stamp" ] && exit 0

uv=$cache/python/bin/uv
[ -x "$venv/bin/python" ] || "$uv" venv -q --python "$cache/python/bin/python" "$venv"
install_core() {
  "$uv" pip install -q --python "$venv" "$1" ruff mypy &&
    "$venv/bin/python" "$here/home-assistant-requirements.py" \
      recorder logbook history demo assist_pipeline intent_script local_todo local_calendar ollama wyoming >"$venv/requirements.txt" &&
    # numpy is imported by the camera's stream support, which no manifest above names.
    "$uv" pip install -q --python "$venv" --compile-bytecode -r "$venv/requirements.txt" numpy av \
      -c "$("$venv/bin/python" -c 'import homeassistant as h; print(h.__path__[0])')/package_constraints.txt"
}

# A registry may have the newest Core before it has every package that this pins. Then the release before it is taken.
wanted=homeassistant
for _ in 1 2 3; do
  if install_core "$wanted"; then
    echo "$stamp" >"$venv/provisioned"
    exit 0
  fi
  wanted="homeassistant<$("$venv/bin/python" -c 'from homeassistant.const import __version__; print(__version__)')"
  echo "Trying $wanted" >&2
done
exit 1
