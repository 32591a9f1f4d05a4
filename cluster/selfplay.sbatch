#!/bin/bash
# Plays one self-play run as a Slurm job array, a shard for each task, into DIR/games.tmn:
#
#   sbatch --array=1-8 --cpus-per-task=16 selfplay.sbatch DIR GAMES SEED [SELFPLAY OPTION...]
#
# A task that is requeued goes on where it was, and so does the whole array if it is submitted
# again. Every node must see DIR, and have taka on its PATH or in $TAKA.
#
#SBATCH --job-name=selfplay
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "usage: sbatch --array=1-N selfplay.sbatch DIR GAMES SEED [SELFPLAY OPTION...]" >&2
    exit 2
fi
dir=$1 games=$2 seed=$3
shift 3
taka=${TAKA:-taka}
shards=$SLURM_ARRAY_TASK_COUNT
shard=$((SLURM_ARRAY_TASK_ID - ${SLURM_ARRAY_TASK_MIN:?} + 1))

mkdir -p -- "$dir"
"$taka" selfplay --games "$games" --seed "$seed" --shard "$shard/$shards" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --out "$dir/shard-$shard.tmn" --resume "$@"

# Each task signs a list as it finishes, under a lock, and the one that completes the list merges.
finished=$dir/finished-$SLURM_ARRAY_JOB_ID
exec {list}>>"$finished"
flock "$list"
echo "$shard" >&"$list"
if (($(sort -u -- "$finished" | wc -l) == shards)); then
    "$taka" merge --games "$games" --out "$dir/games.part" --force "$dir"/shard-*.tmn
    mv -- "$dir/games.part" "$dir/games.tmn"
    rm -- "$finished"
    echo "Merged $games games into $dir/games.tmn"
fi
