#!/bin/bash
# Plays one match as a Slurm job array, in as many shards as it has tasks, into DIR/games.tmn:
#
#   sbatch --array=1-8 --cpus-per-task=16 match.sbatch DIR GAMES --engine A --engine B [OPTION...]
#
# With --sprt the shards are played in stages, and each task takes the free one that is furthest
# behind. So the games come in roughly their order even while some tasks wait, and the task that
# finds the verdict cancels the others. Any array that is submitted again goes on with the match.
# Every node must see DIR, and have taka on its PATH or in $TAKA.
#
#SBATCH --job-name=match
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
shopt -s nullglob

# A stage gives each core of a task this many games, or makes the match an eighth longer.
readonly STAGE_GAMES_PER_CORE=8 STAGE_GROWTH=8

refuse() {
    echo "$*" >&2
    exit 2
}

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    refuse "usage: sbatch --array=1-N match.sbatch DIR GAMES --engine A --engine B [OPTION...]"
fi
dir=$1 games=$2
shift 2
[[ $games =~ ^[1-9][0-9]{0,11}$ ]] || refuse "GAMES is a number from 1, not $games"
taka=${TAKA:-taka}
archive=$dir/games.tmn

# Slurm sets the first of these only when it is given --cpus-per-task.
cores=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
concurrency=(--concurrency "$cores")
engines=0 has_test=false is_gauntlet=false
for option; do
    case ${option%%=*} in
    --concurrency) concurrency=() ;;
    --engine) ((engines += 1)) ;;
    --gauntlet) is_gauntlet=true ;;
    --sprt) has_test=true ;;
    --games | --shard | --out | --resume | --force | --log) refuse "$option is not for an array" ;;
    esac
done
((engines > 1)) || refuse "a match needs --engine twice or more"
if $is_gauntlet; then pairings=$((engines - 1)); else pairings=$((engines * (engines - 1) / 2)); fi
match=(match "${concurrency[@]}" "$@" --resume)

# The number in a file, or 0.
recall() { if [[ -s $1 ]]; then cat -- "$1"; else echo 0; fi; }

# Writes a number to a file, so that no kill leaves half of it.
remember() {
    echo "$2" >"$1.part"
    mv -- "$1.part" "$1"
}

# How many games the match had in the last stage that a shard has finished.
reach_of() { if [[ -e $dir/shard-$1.tmn ]]; then recall "$dir/shard-$1.reach"; else echo 0; fi; }

# A line "REACH SHARD" for each shard, the one that is furthest behind first.
shards_by_reach() {
    local shard
    for ((shard = 1; shard <= shards; shard++)); do
        echo "$(reach_of "$shard") $shard"
    done | sort -k1,1n -k2,2n
}

# Sets `shard` to one that has games left and no task, and holds its lock in `claim`.
claim_a_shard() {
    local line lines
    mapfile -t lines < <(shards_by_reach)
    for line in "${lines[@]}"; do
        shard=${line#* }
        exec {claim}>>"$dir/shard-$shard.lock"
        if flock --nonblock "$claim" && (($(reach_of "$shard") < games)); then
            return
        fi
        exec {claim}>&-
    done
    return 1
}

play_a_stage() {
    local reach stage=$games
    reach=$(reach_of "$shard")
    if $has_test; then
        stage=$((STAGE_GAMES_PER_CORE * cores * shards))
        stage=$((stage > reach / STAGE_GROWTH ? stage : reach / STAGE_GROWTH))
    fi
    reach=$((reach + stage < games ? reach + stage : games))
    echo "Task $SLURM_ARRAY_TASK_ID: shard $shard/$shards of $reach games"
    "$taka" "${match[@]}" --games "$reach" --shard "$shard/$shards" --out "$dir/shard-$shard.tmn" \
        >/dev/null {claim}>&-
    remember "$dir/shard-$shard.reach" "$reach"
    exec {claim}>&-
}

undated() { sed '/^\[Date /d' -- "$1"; }

# Whether the second archive begins with all the games of the first.
is_start_of() { cmp -s -n "$(undated "$1" | wc -c)" <(undated "$1") <(undated "$2"); }

# Replaces the archive only with one that begins with all its games.
publish() {
    if [[ ! -s $archive ]] || is_start_of "$archive" "$1"; then
        mv -- "$1" "$archive"
    elif is_start_of "$1" "$archive"; then
        rm -- "$1"
    else
        echo "$archive holds other games than the shards, and is kept: theirs are in $1" >&2
        exit 1
    fi
}

cancel_the_other_tasks() {
    local job=${SLURM_ARRAY_JOB_ID:-}
    [[ -n $job ]] || return 0
    squeue --noheader --array --jobs="$job" --format=%i |
        { grep -vx "${job}_$SLURM_ARRAY_TASK_ID" || true; } | xargs --no-run-if-empty scancel
}

# Ends this task if the shards make a whole match, as they do once the test has its verdict.
finish_if_whole() {
    local reach merged=$dir/games.part
    read -r reach _ <<<"$(shards_by_reach)"
    if ((reach < games)) && { ! $has_test || ((reach <= $(recall "$dir/judged"))); }; then
        return
    fi
    if ! "$taka" merge --games $((games * pairings)) --out "$merged" --force "$dir"/shard-*.tmn \
        2>"$dir/merge.txt"; then
        remember "$dir/judged" "$((reach < games ? reach : 0))"
        ((reach >= games)) || return 0
        cat -- "$dir/merge.txt" >&2
        exit 1
    fi
    publish "$merged"
    cat -- "$dir/merge.txt"
    "$taka" "${match[@]}" --games "$games" --out "$archive" | tee -- "$dir/figures.part"
    mv -- "$dir/figures.part" "$dir/figures.txt"
    ((reach >= games)) || cancel_the_other_tasks
    exit
}

mkdir -p -- "$dir"
exec {lock}>>"$dir/lock"
flock "$lock"
[[ -s $dir/shards ]] || remember "$dir/shards" "${SLURM_ARRAY_TASK_COUNT:?}"
shards=$(recall "$dir/shards")
finish_if_whole
while claim_a_shard; do
    flock --unlock "$lock"
    play_a_stage
    flock "$lock"
    finish_if_whole
done
