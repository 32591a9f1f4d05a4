# shellcheck shell=bash
# Sourced from the repository's root: finds a browser, the tools and the program for the tests.

# shellcheck source=.ci/install.sh
source .ci/install.sh

require_browser
require_other_browsers
require_node_modules browser-tests
PATH=$PWD/browser-tests/node_modules/.bin:$PATH

if [[ -z ${TAKA:-} ]]; then
    # The tests' own build, which leaves the program beside them and is done after `cargo test`.
    cargo test --locked --no-run
    TAKA=${CARGO_TARGET_DIR:-$PWD/target}/debug/taka
fi

export CHROMIUM TAKA
