#!/bin/bash
# Tests both batch scripts on a real Slurm of one node, which it starts on loopback and stops again.
# A task of each is requeued in mid-run, and the merged games must equal those of a single process.
#
#   cluster/test.sh target/release/taka [GAMES]
#
# It needs root, Debian's slurmctld, slurmd, slurm-client and munge, and a host name that resolves
# to 127.0.0.1. It reads no Slurm configuration but its own.
set -euo pipefail

readonly GAMES=${2:-120} SHARDS=3 SEED=7 TIMEOUT_SECONDS=300
readonly FIRST_SHARE=$(((GAMES + SHARDS - 1) / SHARDS))
readonly OPTIONS=(--nodes 1000 --evals)
readonly MATCH_GAMES=10000 MATCH=(--engine nodes=400 --engine nodes=200 --sprt "0,30")

TAKA=$(realpath -e -- "${1:?usage: cluster/test.sh PATH-OF-TAKA [GAMES]}")
scripts=$(dirname -- "$(realpath -- "$0")")
scratch=$(mktemp -d)
export TAKA SLURM_CONF=$scratch/slurm.conf
daemons=()
job=

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 "$scratch"/*.log >&2
    exit 1
}

# Runs a command again and again until it succeeds.
await() {
    local deadline=$((SECONDS + TIMEOUT_SECONDS))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.1
    done
}

node_is_idle() { [[ $(sinfo --noheader --format=%T) == idle ]]; }
queue_is_empty() { local jobs && jobs=$(squeue --noheader) && [[ -z $jobs ]]; }
is_pending() { [[ $(squeue --noheader --jobs="$1" --format=%T) == PENDING ]]; }
games_in() { grep -c '^\[Round ' "$1"; }
undated() { grep -v '^\[Date ' "$1"; }

start_daemon() {
    "$@" &>"$scratch/$1.log" &
    daemons=("$!" "${daemons[@]}")
}

clean_up() {
    if [[ -n $job ]] && ! queue_is_empty; then
        scancel "$job" || true
        sleep 2
    fi
    for daemon in "${daemons[@]}"; do
        kill "$daemon" || continue
        wait "$daemon" || true
    done
    rm -rf -- "$scratch"
}
trap clean_up EXIT

start_slurm() {
    local host
    host=$(hostname -s)
    mkdir "$scratch/state" "$scratch/spool"
    (umask 077 && head -c 1024 /dev/urandom >"$scratch/munge.key")
    cat >"$SLURM_CONF" <<CONF
ClusterName=taka
SlurmctldHost=$host(127.0.0.1)
NodeName=node NodeHostname=$host NodeAddr=127.0.0.1 CPUs=2 State=UNKNOWN
PartitionName=all Nodes=ALL Default=YES State=UP
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
# A requeued job waits until its old credential has expired.
AuthInfo=socket=$scratch/munge.sock,cred_expire=10
SlurmUser=root
SlurmdUser=root
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=2
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
CONF
    start_daemon munged --foreground --force --key-file="$scratch/munge.key" \
        --socket="$scratch/munge.sock" --pid-file="$scratch/munge.pid" \
        --log-file="$scratch/munge.log" --seed-file="$scratch/munge.seed"
    await test -S "$scratch/munge.sock"
    start_daemon slurmctld -D
    start_daemon slurmd -D -N node
    await node_is_idle
}

# Requeues task 1 of the array, once it has a game in this file.
requeue_in_mid_run() {
    await games_in "$1"
    scontrol requeue "${job}_1"
    await is_pending "${job}_1"
}

test_selfplay() {
    local kept
    job=$(sbatch --parsable --array="1-$SHARDS" --output=task-%a.log \
        "$scripts/selfplay.sbatch" run "$GAMES" "$SEED" "${OPTIONS[@]}")
    requeue_in_mid_run run/shard-1.tmn
    kept=$(games_in run/shard-1.tmn)
    ((kept < FIRST_SHARE)) || fail "shard 1 had finished before it was requeued: give more games"
    [[ ! -e run/games.tmn ]] || fail "the shards were merged before all had finished"
    echo "Requeued shard 1 after $kept of its $FIRST_SHARE games"

    await queue_is_empty
    grep -q "of which $((FIRST_SHARE - kept)) new" task-1.log || fail "shard 1 did not resume"
    [[ -e run/games.tmn ]] || fail "the shards were not merged"
    "$TAKA" selfplay --games "$GAMES" --seed "$SEED" "${OPTIONS[@]}" --out single.tmn 2>single.log
    cmp <(undated single.tmn) <(undated run/games.tmn) || fail "the games are not a single run's"
    echo "Passed: the $GAMES merged games are those of a single run"
}

# The node has fewer cores than the array has tasks, and the test ends long before the games do.
test_match() {
    job=$(sbatch --parsable --array="1-$SHARDS" --output=match-%a.log \
        "$scripts/match.sbatch" duel "$MATCH_GAMES" "${MATCH[@]}")
    await grep -q 'Task 1: shard' match-1.log
    requeue_in_mid_run "duel/shard-$(sed -n '1s|.*shard \([0-9]*\)/.*|\1|p' match-1.log).tmn"
    [[ ! -e duel/games.tmn ]] || fail "the match was over before its task was requeued"
    echo "Requeued task 1 of the match"

    await queue_is_empty
    "$TAKA" match --games "$MATCH_GAMES" "${MATCH[@]}" --out duel.tmn >figures.txt 2>duel.log
    grep -q 'SPRT.*passed' figures.txt || fail "the test did not pass"
    cmp <(undated duel.tmn) <(undated duel/games.tmn) || fail "the games are not a single match's"
    cmp figures.txt duel/figures.txt || fail "the figures are not a single match's"
    echo "Passed: the array stopped after $(games_in <(cat duel/shard-*.tmn)) games," \
        "with the verdict of a single match at game $(games_in duel.tmn)"
}

start_slurm
cd "$scratch"
test_selfplay
test_match
