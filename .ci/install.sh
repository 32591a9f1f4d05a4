# shellcheck shell=bash
# Functions that install what the checks need, unless it is there already.

# install_packages PACKAGE...: from Debian.
install_packages() {
    if ! type -P apt-get >/dev/null; then
        echo "error: install $*" >&2
        exit 1
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    [[ -n ${has_package_lists:-} ]] || "${as_root[@]}" apt-get update -qq
    has_package_lists=yes
    "${as_root[@]}" apt-get install -qq --no-install-recommends "$@"
}

# require_program PROGRAM PACKAGE
require_program() {
    type -P "$1" >/dev/null || install_packages "$2"
}

find_chromium() {
    # The shell has no windows to draw, and so takes far less time over each test.
    type -P chromium-headless-shell || type -P chromium || type -P google-chrome || type -P chromium-browser
}

# Sets CHROMIUM, unless it or FIREFOX names a browser.
require_browser() {
    [[ -z ${CHROMIUM:-}${FIREFOX:-} ]] || return 0
    find_chromium >/dev/null || install_packages chromium-headless-shell fonts-dejavu-core
    CHROMIUM=$(find_chromium)
}

require_other_browsers() {
    require_program firefox firefox-esr
    require_program WebKitWebDriver webkit2gtk-driver
    type -P xvfb-run >/dev/null || install_packages xvfb xauth
}

# require_node_modules FOLDER
require_node_modules() {
    [[ $1/node_modules -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund
}
