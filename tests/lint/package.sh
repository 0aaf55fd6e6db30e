#!/usr/bin/env bash
# Checks a Debian package: Debian's policy, its desktop entry, its AppStream data, and the file types that it registers.
# Usage: package.sh FILE.deb
set -euo pipefail
package=$1
released=$(dirname "$0")/../released/0.1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dpkg-deb --extract "$package" "$scratch"
share=$scratch/usr/share

# Usage: expect WHAT ACTUAL WANTED
expect() {
  [[ $2 == "$3" ]] || { echo "$1 is \"$2\", and not \"$3\"." >&2 && exit 1; }
}

lintian --allow-root --fail-on error "$package"
desktop-file-validate "$share"/applications/*.desktop
# The project has no home page, which newer versions of the validator warn of.
expect "AppStream's verdict" \
  "$(appstreamcli validate --no-net "$share"/metainfo/*.xml | grep '^[EW]:' | grep -v url-homepage-missing)" ""

version=$(dpkg-deb --field "$package" Version)
expect "AppStream's version" "$(grep -om 1 'release version="[^"]*' "$share"/metainfo/*.xml | cut -d '"' -f 2)" "$version"
expect "The changelog's version" "$(dpkg-parsechangelog -S Version -l "$share/doc/starwright/changelog.gz")" "$version"

# The system's own types go beside ours, as they do once the package is installed.
export XDG_DATA_HOME=$scratch XDG_DATA_DIRS=$share
cp /usr/share/mime/packages/freedesktop.org.xml "$share/mime/packages"
update-mime-database "$share/mime"
type_of() { gio info --attributes standard::content-type "$1" | awk '/standard::content-type/ { print $2 }'; }
echo '{"format": "other"}' >"$scratch/other.json"
expect "Another JSON file" "$(type_of "$scratch/other.json")" application/json
expect "A project" "$(type_of "$released/project.json")" application/x-starwright-project+json
# shellcheck disable=SC2016 # The dollar sign is part of the key.
echo '{"$schema": "starwright.schema.json", "format": "starwright"}' >"$scratch/hinted.json"
expect "A project that names its schema" "$(type_of "$scratch/hinted.json")" application/x-starwright-project+json
expect "A replay" "$(type_of "$released/replays/arcade.json")" application/x-starwright-replay+json
expect "What the studio opens" "$(grep ^MimeType= "$share"/applications/*.desktop)" \
  "MimeType=$(type_of "$released/project.json");$(type_of "$released/replays/arcade.json");"
