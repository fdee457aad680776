#!/usr/bin/env bash
# Tests ./run's set-up in a copy of the checkout, with stand-ins for the release page, the package manager and the
# build tools. Nothing here reaches a network. Usage: run_test.sh CASE
set -euo pipefail

source_dir=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT
checkout="$scratch/mes cours é"
mkdir -p "$checkout" "$scratch/path" "$scratch/release" "$scratch/tools" "$scratch/elsewhere"
cp -R "$source_dir/run" "$source_dir/third_party" "$checkout"

# The PATH holds these alone, so that no real package manager is on it.
for tool in bash cat chmod cp curl cut dirname getconf grep mkdir mv rm sed sha256sum shasum tr uname xcode-select; do
  if found=$(command -v "$tool"); then ln -s "$found" "$scratch/path/$tool"; fi
done

script() {
  printf '#!/usr/bin/env bash\n%s\n' "$(cat)" >"$1"
  chmod +x "$1"
}

script "$scratch/manager" <<'TEXT'
echo "$*" >>"$SCRATCH/installs"
echo "chatter from the package manager"
[ ! -e "$SCRATCH/offline" ] || exit 1
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2" && cp -R "$SCRATCH/tools" "$2/bin"
TEXT
script "$scratch/tools/cmake" <<'TEXT'
echo "chatter from cmake"
while [ "$1" != -B ]; do shift; done
: >"$2/build.ninja"
TEXT
script "$scratch/tools/ninja" <<'TEXT'
echo "chatter from ninja"
mkdir -p bin && cp "$SCRATCH/program" bin/gridsweep-cli
TEXT
script "$scratch/program" <<'TEXT'
printf '%s|' "${PWD##*/}" "$@"
TEXT

publish_release() {
  local platform
  for platform in linux-64 linux-aarch64 osx-64 osx-arm64; do
    cp "$scratch/manager" "$scratch/release/micromamba-$platform"
    cmake -E sha256sum "$scratch/manager" >"$scratch/release/micromamba-$platform.sha256"
  done
  [ -e "$scratch/path/curl" ] || exit 77
}

run_cli() {
  (cd "$scratch/elsewhere" && env -i PATH="$scratch/path" SCRATCH="$scratch" \
    GRIDSWEEP_MICROMAMBA_RELEASE="file://$scratch/release" "$checkout/run" cli "$@") >"$scratch/out" 2>"$scratch/err"
}

expect() {
  "$@" && return
  echo "Expected: $*"
  cat "$scratch/out" "$scratch/err"
  exit 1
}
fails() { ! "$@"; }
said() { grep -q "$1" "$scratch/err"; }
installs() { [ "$(grep -c . "$scratch/installs")" -eq "$1" ]; }

case $1 in
  FetchesMicromambaWhereThereIsNone)
    publish_release
    expect run_cli list
    expect said "None of micromamba, mamba and conda is on PATH"
    expect grep -q -- "--channel conda-forge .*cmake=" "$scratch/installs"
    ;;
  RefusesADamagedDownload)
    publish_release
    for file in "$scratch"/release/*64; do echo "# damage" >>"$file"; done
    expect fails run_cli list
    expect said checksum
    expect test ! -e "$scratch/installs"
    ;;
  SaysWhatToDoWhenTheDownloadFails)
    expect fails run_cli list
    expect said "Install micromamba, mamba or conda"
    ;;
  PassesArgumentsAndKeepsOutputClean)
    cp "$scratch/manager" "$scratch/path/conda"
    expect run_cli solve "my world.toml"
    expect test "$(cat "$scratch/out")" = "elsewhere|solve|my world.toml|"
    ;;
  InstallsAgainOnlyAfterAChangeOrAMove)
    cp "$scratch/manager" "$scratch/path/mamba"
    expect run_cli
    expect run_cli
    expect installs 1
    echo "  - zlib=1.3" >>"$checkout/third_party/environment.yml"
    expect run_cli
    expect installs 2
    mv "$checkout" "$scratch/moved"
    checkout=$scratch/moved
    expect run_cli
    expect installs 3
    ;;
  RecoversFromAFailedInstall)
    cp "$scratch/manager" "$scratch/path/micromamba"
    touch "$scratch/offline"
    expect fails run_cli
    expect said "could not be installed"
    rm "$scratch/offline"
    expect run_cli
    ;;
  *) exit 2 ;;
esac
