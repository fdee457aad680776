#!/usr/bin/env bash
# Tests what leaves the checkout. Usage: package_test.sh CASE CMAKE BUILD CONFIG LIBRARIES [flags for CMake]
set -euo pipefail

case_name=$1 cmake=$2 build=$3 config=$4 libraries=$5
toolchain=("${@:6}")
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(cd "$(mktemp -d)" && pwd -P)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "$*" >&2
  exit 1
}

# With every library of the window forbidden, so that asking for one is an error.
configure_example() {
  local name forbidden=()
  for name in imgui glad glfw3 SDL3 OpenGL Freetype GIF CLI11; do forbidden+=("-DCMAKE_DISABLE_FIND_PACKAGE_$name=ON"); done
  "$cmake" -S "$source_dir/tests/package/example" -B example --no-warn-unused-cli "${toolchain[@]}" "${forbidden[@]}" \
    "-DCMAKE_PREFIX_PATH=$scratch/moved;$libraries" "$@"
}

AnotherProjectUsesTheInstalledLibrary() {
  "$cmake" --install "$build" --config "$config" --prefix "$scratch/installed" >/dev/null
  mv installed moved
  configure_example
  "$cmake" --build example
  [ "$(example/example)" = "1 2 4 8 " ] || fail "The example printed: $(example/example)"
}

# It stops short of building, which would compile the whole library again.
AnotherProjectFetchesTheLibraryAlone() {
  configure_example -DGRIDSWEEP_URL=unused "-DFETCHCONTENT_SOURCE_DIR_GRIDSWEEP=$source_dir" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  grep -q 'core/model/backup.cpp' example/compile_commands.json || fail "The library is not part of the build"
  if grep -F "$source_dir/app/" example/compile_commands.json; then fail "The programs are part of the build"; fi
}

TheArchiveRunsElsewhereWithAnEmptyEnvironment() {
  "$cmake" "-DOUTPUT=$scratch/package" -P "$build/archive-$config.cmake"
  local home="$scratch/mes cours é" file
  mkdir "$home"
  tar -xzf package/*.tar.gz -C "$home" --strip-components 1
  for file in applications/gridsweep.desktop icons/hicolor/scalable/apps/gridsweep.svg gridsweep/licenses/cairo.txt; do
    [ -s "$home/share/$file" ] || fail "The archive lacks $file"
  done
  diff -r -x icon -x docs -x licenses -x README.md -x LICENSE "$source_dir/assets" "$home/share/gridsweep"

  env -i "$home/bin/gridsweep-cli" render cliff --output cliff.pdf
  grep -q '^%PDF' cliff.pdf || fail "The command line made no PDF"
  mkfifo display
  Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>/dev/null &
  server=$!
  local number
  read -r number <display
  env -i "DISPLAY=:$number" "$home/bin/gridsweep" --size 800x600 --screenshot window.png
  grep -q PNG window.png || fail "The window made no picture"

  # The loader names each library that it starts, also those that are opened later, as the graphics driver is.
  env -i LD_DEBUG=libs "$home/bin/gridsweep-cli" list 2>&1 | sed -n 's/.*calling init: //p' >cli.log
  env -i LD_DEBUG=libs "DISPLAY=:$number" "$home/bin/gridsweep" --size 800x600 --screenshot window.png 2>&1 |
    sed -n 's/.*calling init: //p' >window.log
  grep -q "^$home/.*libSDL3" window.log || fail "The window did not load the archive's SDL"
  if grep -hv "^$home/\|^/lib\|^/usr/lib" cli.log window.log; then fail "These are neither the archive's nor the machine's"; fi
  if grep -E "^$home/.*/lib(GL|X11|xcb\.)" window.log; then fail "These hide the machine's own"; fi
  if grep -Ev "^$home/|/(ld-linux[^/]*|lib(c|m|dl|rt|pthread))\.so" cli.log; then fail "A bare machine may lack these"; fi
}

"$case_name"
