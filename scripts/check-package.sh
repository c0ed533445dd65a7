#!/usr/bin/env bash
# Installs the last commit outside the checkout, from `npm pack` and from a git URL, and uses it there.
# Run it whenever packaging changes.
set -euo pipefail

# Each install may have to compile SQLite, which takes minutes if it is optimised.
export CFLAGS=-O0 CXXFLAGS=-O0

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
  local output
  output=$("${@:2}")
  [[ $output == *"$1"* ]] || { echo "Expected $1 from ${*:2}, but got: ${output:0:300}" >&2; exit 1; }
}

try() {
  cd "$(mktemp -d "$work/user-XXXX")"
  echo '{"private": true, "allowScripts": {"better-sqlite3": true, "@scarf/scarf": false}}' > package.json
  npm install --no-audit --no-fund "$1"

  PORT=0 DATABASE_URL=games.db node_modules/.bin/mastermind serve > log &
  server=$!
  local url game
  until url=$(grep -o -m1 'http://[0-9.]*:[0-9]*' log); do kill -0 "$server"; sleep 0.2; done

  game=$(curl -fsS "$url/games" -d secret=3632 | cut -d'"' -f4)
  expect '"guess":"1123"' curl -fsS -X POST "$url/games/$game/hints"
  expect '"status":"won"' curl -fsS "$url/games/$game/guesses" -d guess=3632
  expect '"status":"guessing"' curl -fsS "$url/solver/next" -d pegs=5 -d colors=8
  expect 'Mastermind API' curl -fsSL "$url/docs"
  expect 'SwaggerUIBundle' curl -fsS "$url/docs/swagger-ui-bundle.js"
  expect '"openapi"' curl -fsS "$url/openapi.json"
  expect '<script' curl -fsS "$url/"
  expect 'black: 1' node --input-type=module -e "import { score } from 'mastermind'; console.log(score('1234', '1111'))"

  kill "$server"
  wait "$server"
  server=
  echo "It works when installed from $1"
}

git clone --quiet "$checkout" "$work/source"
(cd "$work/source" && npm ci --ignore-scripts --no-audit --no-fund && npm pack --silent --pack-destination "$work")
try "$work"/mastermind-*.tgz
try "git+file://$work/source"
