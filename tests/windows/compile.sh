#!/usr/bin/env bash
# Compiles the code that needs Qt with MinGW, to find what only Linux has. Run it from the project's root.
#
# Debian has no Qt or other libraries for Windows, so the headers are those for Linux, and nothing can be linked.
set -euo pipefail
qt=$(qmake6 -query QT_INSTALL_HEADERS)
flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror
  -DGLM_FORCE_XYZW_ONLY -DQT_NO_KEYWORDS -DTINYOBJLOADER_USE_DOUBLE -DSTARWRIGHT_VERSION='"0"' -I. -isystem "$qt"
  -isystem "$(qmake6 -query QT_HOST_DATA)/mkspecs/win32-g++")
for module in Concurrent Core Gui Multimedia Network Svg Widgets; do
  flags+=(-isystem "$qt/Qt$module")
done
flags+=(-Duid_t=unsigned) # GLib's headers for Linux use it.
# These come after MinGW's own folders, so that its C library is the one that is found.
for folder in $(pkg-config --cflags-only-I librsvg-2.0 polyclipping sdl2) /usr/include "/usr/include/$(g++ -print-multiarch)"; do
  flags+=(-idirafter "${folder#-I}")
done

# To save time, the files of a folder are compiled together. A program's main file stands alone.
compile() {
  printf '#include "%s"\n' "$@" | x86_64-w64-mingw32-g++-posix "${flags[@]}" -x c++ -
}

status=0
while read -r folder; do
  mapfile -t files < <(find "$folder" -maxdepth 1 -name '*.cpp' ! -name main.cpp | sort)
  ((${#files[@]} == 0)) || compile "${files[@]}" || status=1
done < <(find engine/qt engine/formats editor app -type d ! -path 'app/web/*')
compile app/main.cpp || status=1
exit "$status"
