#!/usr/bin/env bash
# Generates a C# client with the very command of docs/api.md, compiles it untouched, and plays with it.
# It needs `npm run build` first, and the .NET 10 SDK with ASP.NET Core, which conda-forge has:
#   micromamba create -n dotnet -c conda-forge dotnet-sdk=10 dotnet-aspnetcore=10
#   micromamba run -n dotnet scripts/check-csharp.sh
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
command -v dotnet > /dev/null || { echo "There is no dotnet here. The top of $0 says how to get it." >&2; exit 1; }
[ -x "$checkout/dist/src/cli/main.js" ] || { echo 'Run `npm run build` first.' >&2; exit 1; }

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 npm_config_yes=true

cp "$checkout"/scripts/csharp/{Program.cs,Play.csproj} "$work"
cd "$work"
: > log
HOST=127.0.0.1 PORT=0 DATABASE_URL=$work/games.db "$checkout/dist/src/cli/main.js" serve > log &
server=$!
until url=$(grep -o -m1 'http://[0-9.]*:[0-9]*' log); do kill -0 "$server"; sleep 0.2; done

generate=$(sed -n '/^npx nswag/,/^```/p' "$checkout/docs/api.md" | sed '$d')
: "${generate:?docs/api.md has no command for NSwag}"
bash -exc "${generate//http:\/\/localhost:3000/$url}"
dotnet build --disable-build-servers --output built
dotnet built/Play.dll "$url"
