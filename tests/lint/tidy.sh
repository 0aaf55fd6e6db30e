#!/usr/bin/env bash
# Runs clang-tidy on source files, given from the project's root: tests/lint/tidy.sh FILE...
#
# Nearly all of clang-tidy's time goes on Qt's and the library's headers. So files with the same flags are joined end to
# end, and share that work. A joined unit that fails is halved until single files remain, and only those give a verdict.
set -euo pipefail
folder=build/lint
most_files=24 # In a unit. Larger ones would leave a core idle at the end.
rm -rf "$folder"
mkdir -p "$folder"

# Clang cannot read GCC's precompiled headers or parameters, so it gets the compile commands without them.
declare -A flags_of
while IFS= read -r command && IFS= read -r path; do
  members=("$path")
  [[ $path != */Unity/* ]] || mapfile -t members < <(sed -nE 's/^#include "(.*)"/\1/p' "$path")
  for member in "${members[@]}"; do
    : "${flags_of[${member#"$PWD"/}]:=${command% -o *}}"
  done
done < <(sed -nE 's/ -Winvalid-pch -include [^ ]+//; s/ --param=[^ ]+//; s/^ *"(command|file)": "(.*)",?$/\2/p' build/compile_commands.json)

# What a file declares in its unnamed namespace. Two files that share such a name cannot be joined.
local_names() {
  sed -nE '/^namespace \{/,/^\} \/\/ namespace$/ {
    s/^(class|struct|enum class|using) (\w+).*/\2/p
    s/^[[:alpha:]][^=({]*[ *&](\w+)( =|[({;]).*/\1/p
  }' "$1"
}

units=() unit_flags=() unit_names=() unit_sizes=()
for file in "$@"; do
  mapfile -t names < <(local_names "$file")
  flags=${flags_of[$file]}
  for ((unit = 0; unit < ${#units[@]}; ++unit)); do
    [[ ${unit_flags[unit]} == "$flags" && ${unit_sizes[unit]} -lt $most_files ]] || continue
    for name in "${names[@]}"; do
      [[ ${unit_names[unit]} != *" $name "* ]] || continue 2
    done
    break
  done
  units[unit]+=" $file"
  unit_flags[unit]=$flags
  unit_names[unit]+=" ${names[*]} "
  unit_sizes[unit]=$((${unit_sizes[unit]:-0} + 1))
done

# Takes a folder for its compile command, the file to check, and the source whose flags it has.
tidy() {
  printf '[{"directory": "%s", "command": "%s -c %s", "file": "%s"}]' "$1" "${flags_of[$3]}" "$2" "$2" \
    >"$1/compile_commands.json"
  clang-tidy-19 --quiet --extra-arg=-fno-caret-diagnostics -p "$1" "$2"
}

check() {
  local unit file status=0
  unit=$(mktemp -d "$PWD/$folder/XXXXXX")
  if (($# == 1)); then
    tidy "$unit" "$PWD/$1" "$1"
    return
  fi
  for file in "$@"; do
    # An #undef starts the check for duplicate includes afresh.
    printf '#undef NEXT_FILE\n#line 1 "%s"\n' "$file"
    cat "$file"
  done >"$unit/unit.cpp"
  tidy "$unit" "$unit/unit.cpp" "$1" >"$unit/log" 2>&1 && return
  echo "Halving a unit of $# files, for: $(grep -m 1 -o 'error: .*' "$unit/log")" >&2
  check "${@:1:$# / 2}" || status=1
  check "${@:$# / 2 + 1}" || status=1
  return "$status"
}

# The largest go first, so that the cores finish together.
cores=$(getconf _NPROCESSORS_ONLN)
while read -ra files; do
  (($(jobs -rp | wc -l) < cores)) || wait -n
  { check "${files[@]:1}" || touch "$folder/failed"; } &
done < <(for unit in "${!units[@]}"; do echo "${unit_sizes[unit]}${units[unit]}"; done | sort -rn)
wait
[[ ! -e $folder/failed ]]
