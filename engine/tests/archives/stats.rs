//! `taka stats`

use serde_json::json;

use crate::{Folder, SAMPLE, game, openings, pipe};

#[test]
fn the_figures_of_the_sample() {
    let stats = pipe("stats --json -", SAMPLE).json();
    assert_eq!(
        (&stats["games"], &stats["turns"], &stats["duplicates"]),
        (&json!(4), &json!(26), &json!(0))
    );
    assert_eq!(
        stats["results"],
        json!({"white_wins": 1, "black_wins": 1, "draws": 1, "unfinished": 1})
    );
    assert_eq!(stats["white_score"]["value"], 0.5);
    let lengths = &stats["lengths"];
    assert_eq!([&lengths["min"], &lengths["max"]], [0, 13]);
    assert_eq!([&lengths["median"], &lengths["mean"]], [6.5, 6.5]);
    assert_eq!(lengths["histogram"][1], json!({"from": 2, "to": 3, "games": 1}));
    assert_eq!(stats["endings"], json!({"goal": 2, "unknown": 2}));
    assert_eq!(stats["openings"]["commonest"]["g5-g8 g10-g12"], 1);
    assert_eq!([&stats["turn_kinds"]["tackle"], &stats["turn_kinds"]["pickup"]], [1, 2]);
    // Black's shot from c4 counts where White would take it.
    let goals = json!({"kinds": {"one-two": 1, "shot": 1}, "from": {"c11": 1, "d11": 1}});
    assert_eq!(stats["goals"], goals);
}

#[test]
fn duplicates_are_told_by_their_turns_alone() {
    let again = SAMPLE.replace("Bot-hard", "Bot-easy").replace("{book}", "");
    assert_eq!(pipe("stats --json -", format!("{SAMPLE}{again}")).json()["duplicates"], 4);
}

#[test]
fn intervals_are_wilsons() {
    let interval = |wins: usize, losses: usize| {
        let archive =
            game("A", "B", "", "1-0").repeat(wins) + &game("A", "B", "", "0-1").repeat(losses);
        let score = &pipe("stats --json -", archive).json()["white_score"];
        ["low", "high"].map(|end| (score[end].as_f64().unwrap() * 10_000.0).round() as u32)
    };
    assert_eq!(interval(50, 50), [4038, 5962]);
    assert_eq!(interval(10, 0), [7225, 10_000]);
}

#[test]
fn a_repeat_counts_once_and_a_pair_that_ends_alike_as_one_game() {
    let score = |archive: String| pipe("stats --json -", archive).json()["white_score"].take();
    let two = game("A", "B", "1. e3-e5", "1-0") + &game("B", "A", "1. c4-c5", "0-1");
    assert_eq!(score(two.repeat(100)), score(two));

    let games = || openings().zip(["1-0", "0-1"].into_iter().cycle()).take(100);
    let single = |(turns, result): (String, _)| game("A", "B", &turns, result);
    let pair =
        |(turns, result): (String, _)| game("B", "A", &turns, result) + &single((turns, result));
    assert_eq!(score(games().map(pair).collect()), score(games().map(single).collect()));
}

#[test]
fn the_page_has_its_charts_and_its_map() {
    let page = pipe("stats -", SAMPLE).clean();
    let squeezed = page.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    for expected in [
        "4 games, 26 turns, 0 duplicates\n",
        "White wins 1 25.0% ·├─────●────────────┤········· 4.6 to 69.9\n",
        "Lengths: 0 to 13 turns, median 6.5, mean 6.5\n",
        "\n 12-13 1 25.0% ███",
        "\n tackle 1 3.8% ██",
        "\n 11 · · 50.0 50.0 · · · · · ·\n",
    ] {
        assert!(squeezed.contains(expected), "no {expected} in {page}");
    }
}

#[test]
fn a_game_without_turns_or_result_gives_no_nonsense() {
    assert!(!pipe("stats -", "[Event \"x\"]").clean().contains("NaN"));
    let stats = pipe("stats --json -", "");
    stats.assert_failed(1, "no game");
    assert_eq!((&stats.json()["games"], &stats.json()["lengths"]), (&json!(0), &json!(null)));
}

#[test]
fn the_web_page_has_its_charts_and_stands_alone() {
    let folder = Folder::with(&[("a.tmn", SAMPLE)]);
    assert_eq!(folder.run("stats a.tmn --html a.html").clean(), "");
    let page = folder.read("a.html");
    for title in ["Results", "Lengths", "Kinds of action", "Where goals come from"] {
        assert!(page.contains(&format!("<h2>{title}</h2>")), "{title}");
    }
    assert!(page.contains("White wins<td>1<td>25.0%") && page.contains("tackle<td>1<td>3.8%"));
    assert!(!["<script", "http", "src=", "NaN"].iter().any(|text| page.contains(text)));
    assert_eq!(folder.run("stats --html a.tmn").clean(), page);
    folder.run("stats a.tmn --html a.html").assert_failed(1, "--force");
    folder.run("stats a.tmn --html a.tmn --force").assert_failed(2, "is an input");
}

#[test]
fn the_web_page_follows_a_match_and_keeps_names_text() {
    let pair = game("<b>Ann", "Bob & co", "", "1-0") + &game("Bob & co", "<b>Ann", "", "1/2-1/2");
    let archive = format!("[Termination \"<script>\"]\n{}", pair.repeat(151));
    let page = pipe("stats - --html -", &*archive).clean();
    assert!(page.contains("Elo of &lt;b&gt;Ann against Bob &amp; co"), "{page}");
    assert!(!page.contains("<b>") && !page.contains("<script"));
    let ratings = pipe("rate - --json --anchor <b>Ann=0", archive).json();
    let lead = -ratings["players"][1]["elo"].as_f64().unwrap();
    assert!(page.contains(&format!("{lead:+.0} after 302 games")), "{lead}: {page}");
}

/// `count` different games under `rules`, of which White wins the first `wins`.
fn under(rules: &str, count: usize, wins: usize) -> String {
    let result = |place| if place < wins { "1-0" } else { "0-1" };
    let plain = openings().filter(|turns| !turns.contains(['*', '>']));
    let games =
        plain.take(count).enumerate().map(|(place, turns)| game("A", "A", &turns, result(place)));
    games.map(|game| format!("[Rules \"1 {rules}\"]\n{game}")).collect::<Vec<_>>().concat()
}

#[test]
fn rule_sets_stand_side_by_side_and_only_a_real_difference_is_marked() {
    let archive =
        under("kicks=three", 100, 80) + &under("", 100, 50) + &under("chips=two", 100, 65);
    let balance = pipe("stats --json -", &*archive).json()["balance"].take();
    let sets: Vec<_> = balance.as_array().unwrap().iter().map(|set| &set["rule_set"]).collect();
    assert_eq!(sets, ["1", "1 kicks=three", "1 chips=two"]);
    let [standard, far, near] = [0, 1, 2].map(|place| &balance[place]["white_score"]);
    assert!(standard["value"] == 0.5 && standard.get("differs").is_none());
    assert!(far["differs"] == true && balance[1]["length"]["differs"] == false);
    // A pooled z of 2.146 would pass for a difference, were it the only one tested.
    assert!((near["p"].as_f64().unwrap() - 0.0319).abs() < 1e-4 && near["differs"] == false);

    let text = pipe("stats -", &*archive).clean();
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        squeezed.contains("White's score 50.0% 80.0% * 65.0% 40.4 to 59.6 71.1 to 86.7"),
        "{text}"
    );
    let page = pipe("stats - --html -", archive).clean();
    assert!(
        page.contains("<td>80.0% *<small>71.1 to 86.7</small>")
            && page.contains("more than chance")
    );
}

#[test]
fn changes_of_the_lead_and_of_possession_are_counted() {
    // Black picks up White's pass, White tackles, and then collects a pass of its own.
    let turns = "1. f3*f6 {[%eval cp 100]} b9-b8 {[%eval cp 99]} 2. e7-d7 {[%eval cp 300]} \
                 e8-e7 {[%eval mate 4]} 3. c4-c5 {[%eval cp -20]} e7-f6,f6:n {[%eval cp -100]} \
                 4. g5xf6,f6:e e12:e 5. f6*h6,i6<-h6:s";
    let archive = game("A", "B", turns, "*") + &game("C", "D", "1. e3-e5", "*");
    let balance = pipe("stats --json -", archive).json()["balance"][0].take();
    assert_eq!(balance["lead_changes"], json!({"value": 2.0, "low": 0.0, "high": null}));
    assert_eq!([&balance["possession_changes"]["value"], &balance["length"]["value"]], [1.0, 5.0]);
    assert_eq!(balance["goals_by_shot"], json!(null));
    assert_eq!(
        pipe("stats --json -", SAMPLE).json()["balance"][0]["goals_by_one_two"]["value"],
        0.5
    );
}
