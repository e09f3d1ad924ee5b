#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL on loopback.
set -euo pipefail
if [[ -n ${TEST_DATABASE_URL:-} ]]; then exec "$@"; fi

programs=$(dirname "$(command -v initdb || ls /usr/lib/postgresql/*/bin/initdb | tail -1)")
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as=()
if ((EUID == 0)); then
  chown postgres "$folder"
  as=(runuser -u postgres --)
fi
pg() { (cd "$folder" && "${as[@]}" "$programs/$1" -D "$folder/data" "${@:2}" >/dev/null); }

trap 'pg pg_ctl -m immediate stop; rm -rf "$folder"' EXIT
pg initdb --username kuvid --auth trust --encoding UTF8 --no-locale --no-sync
pg pg_ctl -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder" start
TEST_DATABASE_URL="postgres://kuvid@127.0.0.1:$port/postgres" "$@"
