#!/bin/sh
# The add-on's start script. `exec` lets the Supervisor's SIGTERM reach Bridle itself.
set -eu

# What Bridle keeps in /data holds what was said at home. The bridge's files and the owner's stay readable.
chmod 700 "$BRIDLE_DATA_DIR"
exec bridle serve
