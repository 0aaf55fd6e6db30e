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

# Clang cannot read GCC's precompiled headers, so it gets the compile commands without them.
sed -E 's/ -Winvalid-pch -include [^ ]+//' build/compile_commands.json >"$folder/compile_commands.json"
declare -A flags_of
while IFS= read -r command && IFS= read -r path; do
  : "${flags_of[${path#"$PWD"/}]:=${command% -o *}}"
done < <(sed -nE 's/^ *"(command|file)": "(.*)",?$/\2/p' "$folder/compile_commands.json")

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
  flags=${flags_of[$file]:-$file}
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

tidy() {
  clang-tidy-19 --quiet --extra-arg=-fno-caret-diagnostics "$@"
}

check() {
  if (($# == 1)); then
    tidy -p "$folder" "$1"
    return
  fi
  local unit file number=0 status=0
  unit=$(mktemp -d "$PWD/$folder/XXXXXX")
  for file in "$@"; do
    # SW_TEST declares this name in every test. A #define also starts the check for duplicate includes afresh.
    printf '#undef registered\n#define registered registered%d\n#line 1 "%s"\n' $((++number)) "$file"
    cat "$file"
  done >"$unit/unit.cpp"
  printf '[{"directory": "%s", "command": "%s -c unit.cpp", "file": "unit.cpp"}]' "$unit" "${flags_of[$1]}" \
    >"$unit/compile_commands.json"
  tidy -p "$unit" "$unit/unit.cpp" >"$unit/log" 2>&1 && return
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
