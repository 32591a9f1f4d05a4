# shellcheck shell=bash
# Functions that check the answers which every build of `taka` must give on every machine.

# check_perft 'METHOD:DEPTH...' COMMAND...: a mismatch is a failing exit.
check_perft() {
    local suite run vectors=${BASH_SOURCE[0]%/*}/../vectors
    for suite in perft rule-sets; do
        for run in $1; do
            "${@:2}" perft "${run#*:}" --method "${run%:*}" --suite "$vectors/$suite.txt" |
                grep -Ev '^(Time|Rate|Nodes searched):'
        done
    done
}

# bench COMMAND...: the turn and the nodes of each search, without the speed.
bench() {
    "$@" bench | sed -E 's/ [0-9]+ nps$//'
}

# check_bench EXPECTED COMMAND...
check_bench() {
    local searched
    searched=$(bench "${@:2}")
    diff <(echo "$1") <(echo "$searched")
    tail -n 1 <<<"$searched"
}
