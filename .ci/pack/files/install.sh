#!/bin/sh
# Installs Pet Preview for this user: the command, and its entry in the applications menu.
set -eu
cd "$(dirname "$0")"
bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -m 755 preview "$bin/preview"
install -D -m 644 pet-preview.png "$data/icons/hicolor/256x256/apps/pet-preview.png"

# The menu may not search $bin, so the entry gets the whole path, escaped as its format asks.
quoted=$(printf %s "$bin/preview" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$data/applications"
{
	grep -v '^Exec=' pet-preview.desktop
	printf 'Exec="%s" %%F\n' "$quoted"
} >"$data/applications/pet-preview.desktop"

echo "Installed $bin/preview, and Pet Preview in the applications menu."
