# shellcheck shell=bash
# Sourced from the repository's root: finds a browser, the tools and the program for the tests.

find_chromium() {
    type -P chromium || type -P google-chrome || type -P chromium-browser
}

install_chromium() {
    if ! type -P apt-get >/dev/null; then
        echo "error: install Chromium, or set CHROMIUM to its path" >&2
        exit 1
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq --no-install-recommends chromium fonts-dejavu-core
}

if [[ -z ${CHROMIUM:-}${FIREFOX:-} ]]; then
    find_chromium >/dev/null || install_chromium
    CHROMIUM=$(find_chromium)
fi

if [[ ! browser-tests/node_modules -nt browser-tests/package-lock.json ]]; then
    npm ci --prefix browser-tests --ignore-scripts --no-audit --no-fund
fi

PATH=$PWD/browser-tests/node_modules/.bin:$PATH

if [[ -z ${TAKA:-} ]]; then
    # The tests' own build, which leaves the program beside them and is done after `cargo test`.
    cargo test --locked --no-run
    TAKA=${CARGO_TARGET_DIR:-$PWD/target}/debug/taka
fi

export CHROMIUM TAKA
