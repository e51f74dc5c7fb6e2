# shellcheck shell=bash
# The environment of the other scripts here. Their first argument is the folder that holds it all.

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
repository=$(cd "$scripts/../../.." && pwd)
dir=$(realpath -m "${1:?give a folder outside the repository, with no space in its path}")
native_cargo_home=${CARGO_HOME:-$HOME/.cargo}

export WINEPREFIX=$dir/prefix WINEDEBUG=-all WINEPATH="Z:$dir/rust/Library/bin;Z:$dir/bin"
export LIB=Z:$dir/lib
# Under wine, rustc can panic when it builds an unchanged library incrementally.
export CARGO_INCREMENTAL=0
# This one leads the Windows cargo to the vendored crates.
export CARGO_HOME=Z:$dir/cargo

in_wine() {
    timeout "${TIMEOUT:-600}" wine "$@" </dev/null
}

# Until the script ends. Then so does all that runs in this prefix.
keep_wine_running() {
    trap 'wineserver -k' EXIT
    wine "$dir/bin/desktop.exe" </dev/null >/dev/null 2>&1 &
    sleep 5
}
