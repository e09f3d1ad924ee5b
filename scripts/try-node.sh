#!/usr/bin/env bash
# Installs, builds and serves a copy of the source on another Node from conda-forge: try-node.sh [version]
# Without a version it takes the newest.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap '[[ -z ${server:-} ]] || kill -- "-$server"; rm -rf "$folder"' EXIT
micromamba create --quiet --yes --prefix "$folder/node" --channel conda-forge "nodejs${1:+=$1}" >/dev/null
mkdir "$folder/source"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$folder/source"

cd "$folder/source"
export PATH="$folder/node/bin:$PATH"
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
# Job control gives the server a process group of its own, so that all of it can be stopped.
set -m
env -u DATABASE_URL -u NEXTAUTH_URL npm start -- --host 127.0.0.1 --port "$port" >../log 2>&1 </dev/null &
server=$!

get() { curl --silent --fail --max-time 20 "http://127.0.0.1:$port$1"; }
until get /robots.txt >/dev/null; do
  kill -0 "$server" 2>/dev/null || { server= && cat ../log && exit 1; }
  sleep 1
done
[[ $(get /api/health) == *ok* && $(get /play/kuvid) == *'<title>KuVid'* ]] || { cat ../log && exit 1; }
echo "Node $(node --version) installs, builds and serves the site."
