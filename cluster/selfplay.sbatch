#!/bin/bash
# Plays one self-play run as a Slurm job array, a shard for each task, into DIR/games.tmn:
#
#   sbatch --array=1-8 --cpus-per-task=16 selfplay.sbatch DIR GAMES SEED [SELFPLAY OPTION...]
#
# The first array decides the number of shards. A task that is requeued goes on where it was, and
# so does any of them that is submitted again, alone or with others. Every node must see DIR, and
# have taka on its PATH or in $TAKA.
#
#SBATCH --job-name=selfplay
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
shopt -s nullglob

refuse() {
    echo "$*" >&2
    exit 2
}

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    refuse "usage: sbatch --array=1-N selfplay.sbatch DIR GAMES SEED [SELFPLAY OPTION...]"
fi
dir=$1 games=$2 seed=$3
shift 3
[[ $games =~ ^[1-9][0-9]*$ ]] || refuse "GAMES is a number from 1, not $games"
taka=${TAKA:-taka}
task=$SLURM_ARRAY_TASK_ID
archive=$dir/games.tmn

# Line K of this file is the id of the task that plays shard K, or "-" until one has taken it.
list=$dir/tasks

# The number of shards that the files in the folder say, if there are any.
shards_in_files() {
    local files=("$dir"/shard-*.tmn)
    ((${#files[@]})) || return 0
    { grep -h -m1 '^\[Shard ' -- "${files[@]}" || true; } | sed -n '1s|.*/\([0-9]*\)"\]$|\1|p'
}

# The list of a run that has none yet. Slurm tells a task the least and the greatest id of its array
# but not those between, so in an array with gaps the tasks take the shards as they come.
first_list() {
    local count=${SLURM_ARRAY_TASK_COUNT:?} least=${SLURM_ARRAY_TASK_MIN:?} known
    known=$(shards_in_files)
    if [[ -n $known && $known != "$count" ]]; then
        seq "$known"
    elif ((count == 1 && task > 1)); then
        refuse "$dir holds no run that task $task could be part of: submit the whole array"
    elif ((${SLURM_ARRAY_TASK_MAX:-least + count - 1} == least + count - 1)); then
        seq "$least" $((least + count - 1))
    else
        seq "$count" | sed 's/.*/-/'
    fi
}

# Sets `shard` and `shards`, and enters this task in the list.
take_shard() {
    local text tasks wanted
    if [[ -s $list ]]; then text=$(<"$list"); else text=$(first_list); fi
    mapfile -t tasks <<<"$text"
    shards=${#tasks[@]}
    for wanted in "$task" -; do
        for ((shard = 1; shard <= shards; shard++)); do
            [[ ${tasks[shard - 1]} == "$wanted" ]] || continue
            tasks[shard - 1]=$task
            printf '%s\n' "${tasks[@]}" >"$list.part"
            mv -- "$list.part" "$list"
            return
        done
    done
    refuse "the run in $dir has no task $task: its $shards shards belong to tasks ${tasks[*]}"
}

# The number of the last game in a file, or 0 if there is none or it is still being written.
last_game() {
    local number=
    if [[ -s $1 && -z $(tail -c 2 -- "$1" | tr -d '\n') ]]; then
        number=$({ tac -- "$1" || true; } | sed -n '/^\[Round /{s/[^0-9]//gp;q}')
    fi
    echo "${number:-0}"
}

all_shards_are_complete() {
    local each last
    for ((each = 1; each <= shards && each <= games; each++)); do
        last=$(last_game "$dir/shard-$each.tmn")
        ((last > 0 && last + shards > games)) || return 1
    done
}

undated() { sed '/^\[Date /d' -- "$1"; }

# Replaces the archive only with one that begins with all its games.
merge() {
    local merged=$dir/games.part
    if (($(last_game "$archive") >= games)); then
        echo "$archive already reaches game $games, and is left as it is"
        return
    fi
    "$taka" merge --games "$games" --out "$merged" --force "$dir"/shard-*.tmn
    if [[ -s $archive ]] &&
        ! cmp -s -n "$(undated "$archive" | wc -c)" <(undated "$archive") <(undated "$merged"); then
        echo "$archive holds other games than the shards, and is kept: theirs are in $merged" >&2
        exit 1
    fi
    mv -- "$merged" "$archive"
    echo "Merged $games games into $archive"
}

mkdir -p -- "$dir"
exec {lock}>>"$dir/lock"
flock "$lock"
take_shard
flock --unlock "$lock"

# Slurm sets the first of these only when it is given --cpus-per-task.
threads=(--threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}")
for option; do
    [[ $option != --threads && $option != --threads=* ]] || threads=()
done
run=(selfplay --games "$games" --seed "$seed" --shard "$shard/$shards" "${threads[@]}" "$@")
echo "Task $task: ${run[*]}"
"$taka" "${run[@]}" --out "$dir/shard-$shard.tmn" --resume

flock "$lock"
if all_shards_are_complete; then
    merge
fi
