//! The Slurm scripts, run with the variables that Slurm would give them.

use assert_cmd::assert::Assert;

use crate::shards::SHORT_TEST;
use crate::support::{Folder, TAKA, errors, games, undated};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../cluster/selfplay.sbatch");
const OPTIONS: &str = "--nodes 5 --max-plies 3 --book none";

/// Runs task `id` of an array of `ids`.
fn task(folder: &Folder, ids: &[u32], id: u32, games: u32, more: &str) -> Assert {
    let mut command = folder.command("bash", &format!("'{SCRIPT}' run {games} 7 {OPTIONS} {more}"));
    let array =
        [("ID", id), ("MIN", ids[0]), ("MAX", ids[ids.len() - 1]), ("COUNT", ids.len() as u32)];
    command
        .envs(array.map(|(name, value)| (format!("SLURM_ARRAY_TASK_{name}"), value.to_string())));
    command.env("TAKA", TAKA).env("SLURM_CPUS_ON_NODE", "3").env_remove("SLURM_CPUS_PER_TASK");
    assert_cmd::Command::from(command).assert()
}

fn submit(folder: &Folder, ids: &[u32], games: u32) {
    for &id in ids.iter().rev() {
        task(folder, ids, id, games, "").success();
    }
}

#[track_caller]
fn assert_merged(folder: &Folder, games: u32) {
    let single = folder.output(&format!("selfplay --games {games} --seed 7 {OPTIONS}"));
    assert_eq!(undated(&folder.read("run/games.tmn")), undated(&single));
}

#[test]
fn any_array_plays_the_whole_run() {
    for ids in [&[1, 2, 3][..], &[0, 1], &[1, 3, 5, 7], &[2, 3, 9], &[1]] {
        let folder = Folder::new();
        submit(&folder, ids, 3);
        assert_merged(&folder, 3);
        submit(&folder, ids, 6);
        assert_merged(&folder, 6);
    }
}

#[test]
fn one_task_can_be_redone_alone() {
    let folder = Folder::new();
    assert!(errors(&task(&folder, &[3], 3, 6, "").code(2)).contains("whole array"));
    for id in [1, 2] {
        task(&folder, &[1, 2, 3], id, 6, "").success();
    }
    assert!(!folder.path("run/games.tmn").exists());
    assert!(errors(&task(&folder, &[4], 4, 6, "").code(2)).contains("no task 4"));
    submit(&folder, &[3], 6);
    assert_merged(&folder, 6);
}

#[test]
fn shards_without_a_list_of_tasks_tell_their_own_number() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("run")).unwrap();
    folder.output(&format!(
        "selfplay --games 4 --seed 7 {OPTIONS} --shard 1/2 --out run/shard-1.tmn"
    ));
    submit(&folder, &[2], 4);
    assert_merged(&folder, 4);
}

#[test]
fn no_merge_replaces_games_that_it_lacks() {
    let folder = Folder::new();
    submit(&folder, &[1, 2], 4);
    folder.output(&format!("selfplay --games 10 {OPTIONS} --out run/games.tmn --resume"));
    submit(&folder, &[1, 2], 4);
    assert_merged(&folder, 10);

    folder.write("run/games.tmn", "1. e7-d7 {my own}\n");
    assert!(errors(&task(&folder, &[1, 2], 1, 4, "").code(1)).contains("is kept"));
    assert_eq!(folder.read("run/games.tmn"), "1. e7-d7 {my own}\n");
    assert_eq!(games(&folder.read("run/games.part")).len(), 4);
}

#[test]
fn a_task_uses_the_nodes_cores_unless_it_is_told_otherwise() {
    for (more, threads) in [("", "--threads 3"), ("--threads 2", "--threads 2")] {
        let ended = task(&Folder::new(), &[1], 1, 1, more).success();
        let said = String::from_utf8_lossy(&ended.get_output().stdout).into_owned();
        assert!(said.contains(threads) && said.matches("--threads").count() == 1, "{said}");
    }
}

/// Runs one task of `match.sbatch`, in an array of `count`.
fn match_task(folder: &Folder, count: u32, arguments: &str) -> Assert {
    let script = SCRIPT.replace("selfplay.sbatch", "match.sbatch");
    let mut command = folder.command("bash", &format!("'{script}' run {arguments}"));
    command.env("SLURM_ARRAY_TASK_ID", "1").env("SLURM_ARRAY_TASK_COUNT", count.to_string());
    command.env("TAKA", TAKA).env("SLURM_CPUS_PER_TASK", "1").env_remove("SLURM_ARRAY_JOB_ID");
    assert_cmd::Command::from(command).assert()
}

#[track_caller]
fn assert_is_single_match(folder: &Folder, arguments: &str) {
    let figures = folder.output(&format!("match --games {arguments} --out single.tmn --force"));
    assert_eq!(undated(&folder.read("run/games.tmn")), undated(&folder.read("single.tmn")));
    assert_eq!(folder.read("run/figures.txt"), figures);
}

#[test]
fn one_task_plays_all_shards_of_a_match_that_wait_and_a_later_array_extends_it() {
    let folder = Folder::new();
    let engines = "--engine nodes=1,hash=1 --engine=nodes=2,hash=1 --engine nodes=3,hash=1";
    for (count, games) in [(2, 3), (5, 6)] {
        let arguments = format!("{games} {engines} --max-plies 5 --book best");
        match_task(&folder, count, &arguments).success();
        assert_is_single_match(&folder, &arguments);
    }
    assert!(!folder.path("run/shard-3.tmn").exists());

    folder.write("run/games.tmn", "1. e7-d7 {my own}\n");
    let again = match_task(&folder, 2, &format!("6 {engines} --max-plies 5 --book best"));
    assert!(errors(&again.code(1)).contains("is kept"));
    assert!(
        errors(&match_task(&folder, 2, "6 --engine nodes=1 --out x").code(2)).contains("--out")
    );
}

#[test]
fn a_match_stops_soon_after_its_verdict() {
    let folder = Folder::new();
    let arguments = format!("10000 {SHORT_TEST}");
    match_task(&folder, 2, &arguments).success();
    assert_is_single_match(&folder, &arguments);
    let count = |name| games(&folder.read(name)).len();
    assert!(count("run/shard-1.tmn") + count("run/shard-2.tmn") <= count("single.tmn") + 16);
}
