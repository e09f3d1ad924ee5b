#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL on loopback.
# That command can stop and start it: with-postgres.sh --control <arguments of pg_ctl>
set -euo pipefail
if [[ $1 != --control && -n ${TEST_DATABASE_URL:-} ]]; then exec "$@"; fi

programs=$(dirname "$(command -v initdb || ls /usr/lib/postgresql/*/bin/initdb | tail -1)")
# PostgreSQL refuses to run as root.
as=()
if ((EUID == 0)); then as=(runuser -u postgres --); fi
pg() { (cd "$TEST_DATABASE_FOLDER" && "${as[@]}" "$programs/$1" -D data "${@:2}" >/dev/null); }
if [[ $1 == --control ]]; then
  pg pg_ctl -l log "${@:2}"
  exit
fi

TEST_DATABASE_FOLDER=$(mktemp -d)
export TEST_DATABASE_FOLDER
if ((EUID == 0)); then chown postgres "$TEST_DATABASE_FOLDER"; fi
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

trap 'pg pg_ctl -m immediate stop; rm -rf "$TEST_DATABASE_FOLDER"' EXIT
pg initdb --username kuvid --auth trust --encoding UTF8 --no-locale --no-sync
printf "listen_addresses = '127.0.0.1'\nport = $port\nunix_socket_directories = ''\nssl = on\n" >>"$TEST_DATABASE_FOLDER/data/postgresql.conf"
(cd "$TEST_DATABASE_FOLDER/data" && "${as[@]}" openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=self-signed \
  -keyout server.key -out server.crt 2>/dev/null)
pg pg_ctl -l log start
TEST_DATABASE_URL="postgres://kuvid@127.0.0.1:$port/postgres" "$@"
