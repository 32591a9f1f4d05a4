//! The trainer, run as a program on a small archive.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use taka_movegen::Game;
use taka_protocol::archive::Reader;
use taka_protocol::tmn::Tmn;
use taka_search::{Control, Limits, Model, Score, Searcher, Settings};

/// Short self-play games, each after another opening turn.
fn archive(games: usize) -> String {
    let (mut text, mut limits) = (String::new(), Limits::default());
    limits.nodes = Some(40);
    let mut searcher = Searcher::new(Settings::default()).unwrap();
    for number in 0..games {
        let mut game = Game::default();
        let opening = game.position().turns()[number];
        game.play(opening).unwrap();
        write!(text, "[Round \"{number}\"]\n\n{}", Tmn(opening)).unwrap();
        while game.ending().is_none() && game.turns().len() < 60 {
            let report = searcher.search(&game, &limits, &Control::new(), |_| {}).unwrap();
            let (turn, eval) = match report.best().score {
                Score::Cp(cp) => (report.best().turn(), format!("cp {cp}")),
                Score::GoalIn(turns) => (report.best().turn(), format!("mate {turns}")),
            };
            game.play(turn).unwrap();
            write!(text, " {} {{[%eval {eval}]}}", Tmn(turn)).unwrap();
        }
        text.push_str("\n\n");
    }
    text
}

fn train(folder: &Path, args: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taka-trainer"));
    let output = command
        .current_dir(folder)
        .args(["games.tmn", "--out", "weights"])
        .args(args)
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_learns_and_writes_weights_that_fit_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.tmn"), archive(100)).unwrap();
    let (succeeded, log) = train(folder.path(), &["--epochs", "30", "--result-share", "0"]);
    assert!(succeeded, "{log}");

    let loss = |line: &str| {
        line.split("loss ").nth(1).unwrap().split(' ').next().unwrap().parse::<f32>().unwrap()
    };
    let network: Vec<f32> =
        log.lines().filter(|line| line.starts_with("network")).map(loss).collect();
    assert!(network[30] < network[0] / 2.0, "{log}");
    let guessing = 200_f32.ln();
    assert!(
        loss(log.lines().find(|line| line.starts_with("policy")).unwrap()) < guessing - 1.0,
        "{log}"
    );

    let model = Model::from_bytes(&fs::read(folder.path().join("weights")).unwrap()).unwrap();
    assert!(model != Model::default() && log.contains(&model.fingerprint().to_string()), "{log}");
    assert!(train(folder.path(), &[]).1.contains("give --force"));

    let resume = ["--from", "weights", "--force", "--epochs", "1", "--result-share", "0"];
    let (succeeded, log) = train(folder.path(), &resume);
    let resumed = loss(log.lines().find(|line| line.starts_with("network, epoch 0")).unwrap());
    assert!(succeeded && (resumed - network[30]).abs() < network[0] / 100.0, "{log}");
}

#[test]
fn keep_mixes_the_old_network_back_in() {
    let folder = tempfile::tempdir().unwrap();
    let old = taka_model::Weights::built_in();
    fs::write(folder.path().join("old"), old.encode()).unwrap();
    fs::write(folder.path().join("games.tmn"), archive(4)).unwrap();
    let args = ["--from", "old", "--only", "network", "--epochs", "30", "--force", "--keep"];
    let [trained, mixed] = ["0", "50"].map(|percent| {
        let (succeeded, log) = train(folder.path(), &[&args[..], &[percent]].concat());
        assert!(succeeded, "{log}");
        let bytes = fs::read(folder.path().join("weights")).unwrap();
        taka_model::Weights::decode(&bytes).unwrap().0.network
    });
    assert_ne!(trained, mixed);
    for ((old, trained), mixed) in old.network.iter().zip(trained).zip(mixed) {
        assert!((old + trained - 2 * mixed).abs() <= 1);
    }
    let (_, log) = train(folder.path(), &[&args[..], &["50", "--width", "384"]].concat());
    assert!(log.contains("keeps its shape"), "{log}");
}

#[test]
fn weights_to_resume_from_must_be_there_and_fit() {
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, log) = train(folder.path(), &["--from", "old"]);
    assert!(!succeeded && log.contains("cannot read the weights file \"old\""), "{log}");

    fs::write(folder.path().join("old"), [0; 10]).unwrap();
    let (succeeded, log) = train(folder.path(), &["--from", "old"]);
    assert!(!succeeded && log.contains("not a Taka weights file"), "{log}");
}

#[test]
fn force_replaces_nothing_but_weights() {
    let folder = tempfile::tempdir().unwrap();
    let games = "1. e3-e5 e12:e\n\n";
    fs::write(folder.path().join("weights"), games).unwrap();
    let (succeeded, log) = train(folder.path(), &["--force"]);
    assert!(!succeeded && log.contains("only a weights file"), "{log}");
    assert_eq!(fs::read_to_string(folder.path().join("weights")).unwrap(), games);
}

#[test]
fn an_archive_without_scores_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.tmn"), "1. e3-e5 e12:e\n\n").unwrap();
    let (succeeded, log) = train(folder.path(), &[]);
    assert!(!succeeded && log.contains("selfplay --evals"), "{log}");
}

/// Runs a subcommand on a small archive, and gives its standard output, or else its errors.
fn run(folder: &Path, threads: &str, args: &str) -> Result<String, String> {
    fs::write(folder.join("games.tmn"), archive(4)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_taka-trainer"));
    command.current_dir(folder).env("RAYON_NUM_THREADS", threads);
    let output = command.args(args.split(' ')).arg("games.tmn").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn side_lines_are_legal_scored_and_the_same_on_any_number_of_cores() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        run(folder.path(), threads, &format!("branch --lines 600 --nodes 20 --out {threads}"))
            .unwrap();
        fs::read_to_string(folder.path().join(threads)).unwrap()
    });
    assert_eq!(one, three);
    let lines: Vec<_> =
        Reader::new(one.as_bytes()).map(|entry| entry.unwrap().replay().unwrap().0).collect();
    assert!((500..=600).contains(&lines.len()), "{}", lines.len());
    assert!(lines.iter().flat_map(|line| &line.line.turns).all(|turn| turn.eval().is_some()));

    assert!(run(folder.path(), "1", "branch --out 1").unwrap_err().contains("1 exists"));
    assert_eq!(fs::read_to_string(folder.path().join("1")).unwrap(), one);
}

#[test]
fn no_side_line_is_held_out_or_comes_from_a_game_that_is() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "2", "branch --lines 100 --nodes 20 --out lines.tmn").unwrap();
    fs::rename(folder.path().join("lines.tmn"), folder.path().join("games.tmn")).unwrap();
    let (succeeded, log) = train(folder.path(), &["--only", "network", "--epochs", "1"]);
    assert!(succeeded && log.contains("none held out"), "{log}");

    fs::write(folder.path().join("first.tmn"), archive(1)).unwrap();
    let mut branch = Command::new(env!("CARGO_BIN_EXE_taka-trainer"));
    branch.current_dir(folder.path()).args(["branch", "--out", "lines.tmn", "first.tmn"]);
    let errors = String::from_utf8(branch.output().unwrap().stderr).unwrap();
    assert!(errors.contains("too few games"), "{errors}");
}

#[test]
fn tuning_gives_a_value_for_each_parameter_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let tune = |flags| run(folder.path(), "2", &format!("tune --games 4 --micros 100 {flags}"));
    let names = |flags| {
        let values = tune(flags).unwrap();
        values.lines().map(|line| line.split_once(" = ").unwrap().0.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names("--only iir,lmp_base"), ["lmp_base", "iir"]);
    assert_eq!(names("--search mcts")[0], "cpuct");
    assert!(tune("--only cpuct").unwrap_err().contains("no parameter \"cpuct\""));
}

#[test]
fn a_duel_counts_its_games_and_refuses_a_value_that_cannot_be() {
    let folder = tempfile::tempdir().unwrap();
    let duel = |set| run(folder.path(), "2", &format!("duel --games 6 --micros 100 --set {set}"));
    assert!(duel("iir=0,lmp_base=60").unwrap().contains("Elo in 6 games: "));
    for (set, cause) in [
        ("iir", "has no `=`"),
        ("iir=half", "iir is a whole number"),
        ("iir=-1", "iir is from 0 to 200, not -1"),
        ("cpuct=1", "no parameter \"cpuct\""),
    ] {
        assert!(duel(set).unwrap_err().contains(cause), "{set}");
    }
}

#[test]
fn a_packed_file_trains_as_its_archive_does_and_a_network_can_grow() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let fit = "--only network --epochs 1 --width 384 --head-width 32";
    run(folder.path(), "1", &format!("{fit} --out from-games")).unwrap();
    run(folder.path(), "1", "pack --out packed").unwrap();
    let fit_packed = |more: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_taka-trainer"));
        command.current_dir(folder.path()).env("RAYON_NUM_THREADS", "1");
        String::from_utf8(command.args(more.split(' ')).arg("packed").output().unwrap().stderr)
            .unwrap()
    };
    fit_packed(&format!("{fit} --out from-pack"));
    assert!(read("from-pack") == read("from-games"));
    assert!(String::from_utf8_lossy(&read("from-pack")[..100]).contains("x384x32 mirrored"));
    assert!(fit_packed("--from from-pack --width 192 --out narrow").contains("can only grow"));

    fs::write(folder.path().join("packed"), &read("packed")[..100]).unwrap();
    assert!(fit_packed("--out cut").contains("ends within a position"));
}

#[test]
fn the_weights_are_written_though_nobody_reads_the_losses() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.tmn"), archive(4)).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_taka-trainer"));
    command.current_dir(folder.path()).args(["games.tmn", "--epochs", "1", "--out", "weights"]);
    assert!(command.stderr(writer).status().unwrap().success());
    Model::from_bytes(&fs::read(folder.path().join("weights")).unwrap()).unwrap();
}

#[cfg(unix)]
#[test]
fn forced_weights_keep_their_link_and_their_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    let old = taka_model::Weights::built_in().encode();
    fs::write(&real, &old).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    run(folder.path(), "1", "--only network --epochs 1 --force --out link").unwrap();
    assert!(link.is_symlink() && fs::read(&real).unwrap() != old);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
