//! The protocol's messages, as they are read and written.

use std::time::Duration;

use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use taka_protocol::uci::{Command, Reply, Score};

const COMMANDS: &str = "\
uci
ugi
isready
setoption name Move Overhead value 30
setoption name Clear Hash
ucinewgame
uginewgame
position startpos
position startpos moves f3>e3:s e12*e10,d10<-e10:n
position fen 10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1 moves e10*e14#
go
go ponder wtime 1 btime 2 winc 3 binc 4 movestogo 5
go movetime 6 depth 7 nodes 8 mate 9 infinite searchmoves e3-e5 Gw@e2
go perft 3
stop
ponderhit
quit
debug on
debug off
moves
moves e3
fen
query p1turn
query gameover
query result
query reason
query offside e12
preview f3>e3
d
eval
help";

const REPLIES: &str = "\
id name Taka 1.0
id author The Taka engine authors
option name Move Overhead type spin default 10 min 0 max 5000
option name Ponder type check default false
option name Search type combo default alphabeta var alphabeta var mcts
option name Clear Hash type button
option name Book File type string default my book.tmn
uciok
ugiok
readyok
info depth 1 seldepth 2 multipv 3 score cp -4 wdl 5 6 989 nodes 7 nps 8 hashfull 9 time 10 pv e3-e5
info score mate -2
info score cp 900 lowerbound
info score cp 9 upperbound nodes 3
info string book turn
info string error: unknown command
bestmove (none)
bestmove e3-e5
bestmove f3>e3:s ponder e12:w
f3:e: 418
Nodes searched: 340282366920938463463374607431768211455
moves
moves Gw@c4 e3-e5
fen 10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1
preview 10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1
response true
response false
response p1win
response p2win
response draw
response goal
response repetition
response fifty
response noturn
response none
response 10 a11 b12";

#[test]
fn every_message_prints_as_it_was_read() {
    for line in COMMANDS.lines() {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
    for line in REPLIES.lines() {
        assert_eq!(line.parse::<Reply>().unwrap().to_string(), line);
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (other, usual) in [
        ("\u{feff} go\tp1time 1 p2time 2  p1inc 3 p2inc 4\r", "go wtime 1 btime 2 winc 3 binc 4"),
        ("go wtime -99999999999999999999999", "go wtime 0"),
        ("go searchmoves E3-E5 depth 2", "go depth 2 searchmoves e3-e5"),
        ("position startpos moves", "position startpos"),
        ("quit now", "quit"),
        ("joho isready", "isready"),
        ("joho 7 go foo 3 depth 2", "go depth 2 foo 3"),
        ("setoption name A  B value  my  nets/a.bin ", "setoption name A B value my  nets/a.bin"),
    ] {
        assert_eq!(other.parse::<Command>().unwrap().to_string(), usual);
    }
}

#[test]
fn a_typing_slip_is_not_taken_for_another_command() {
    for line in ["positon startpos moves e3-e5", "go dept 5", "og perft 3"] {
        assert!(line.parse::<Command>().is_err(), "{line}");
    }
    assert_eq!("moves go".parse(), Ok(Command::Moves(Some("go".to_owned()))));
}

#[test]
fn unknown_words_after_an_engines_introduction_are_skipped() {
    for usual in ["uciok", "readyok", "option name Hash type spin default 1 min 1 max 9"] {
        assert_eq!(format!("{usual} joho 3").parse::<Reply>().unwrap().to_string(), usual);
    }
}

#[test]
fn info_from_other_engines_is_read_for_what_is_known() {
    let line = "info currmovenumber 3 score cp 5 lowerbound pv e3-e5 time 7 string depth x";
    let Ok(Reply::Info(info)) = line.parse() else { panic!("not an info") };
    assert_eq!((info.score, info.pv.len()), (Some(Score::Cp(5)), 1));
    assert_eq!((info.time, info.depth), (Some(Duration::from_millis(7)), None));
}

#[test]
fn an_error_tells_what_the_line_was_meant_to_be() {
    let error = "go depth x".parse::<Command>().unwrap_err();
    assert_eq!(error.verb(), "go");
    assert_eq!(error.to_string(), "`x` after `depth`: expected a whole number");
    assert_eq!("bestmove 0000".parse::<Reply>().unwrap_err().verb(), "bestmove");
}

#[test]
fn text_cannot_break_out_of_its_line() {
    assert_eq!(Reply::Note("a\nbestmove b".to_owned()).to_string(), r"info string a\nbestmove b");
}

/// Lines of the protocol's own words in any order, which get further than random text does.
fn jumbles(samples: &'static str) -> impl proptest::strategy::Strategy<Value = Vec<&'static str>> {
    proptest::collection::vec(select(samples.split_whitespace().collect::<Vec<_>>()), 0..6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_command_that_parses_reads_back_equal(words in jumbles(COMMANDS)) {
        if let Ok(command) = words.join(" ").parse::<Command>() {
            prop_assert_eq!(command.to_string().parse(), Ok(command));
        }
    }

    #[test]
    fn a_reply_that_parses_reads_back_equal(words in jumbles(REPLIES)) {
        if let Ok(reply) = words.join(" ").parse::<Reply>() {
            prop_assert_eq!(reply.to_string().parse(), Ok(reply));
        }
    }
}
