"""Print the packages that the test instance's integrations need, at the versions that their manifests pin."""

import json
import sys
from importlib.resources import files

from homeassistant.bootstrap import DEFAULT_INTEGRATIONS

needed: set[str] = set()
seen: set[str] = set()
waiting = [*DEFAULT_INTEGRATIONS, *sys.argv[1:]]
while waiting:
    domain = waiting.pop()
    if domain in seen:
        continue
    seen.add(domain)
    manifest = json.loads((files("homeassistant") / "components" / domain / "manifest.json").read_text())
    needed.update(manifest.get("requirements", []))
    waiting += manifest.get("dependencies", []) + manifest.get("after_dependencies", [])
print("\n".join(sorted(needed)))
