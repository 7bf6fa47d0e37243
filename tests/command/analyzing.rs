//! `analyze`.

use serde_json::json;

use crate::{Folder, finish, run};

#[test]
fn brief_gives_three_figures_of_the_full_answer() {
    let full = run("analyze classic --again 6 --json", "").json();
    let keys = ["finish_probability", "mean", "std_dev"];
    let expected: serde_json::Value =
        keys.map(|key| (key, full[key].clone())).into_iter().collect();
    assert_eq!(run("analyze classic --again 6 --brief --json", "").json(), expected);
}

#[test]
fn brief_says_why_a_figure_is_missing() {
    let trapped = run("analyze --brief --json", "[[1,-1],[-1,-1]]").json();
    assert_eq!([&trapped["finish_probability"], &trapped["mean"]], [&json!(0.), &json!(null)]);
    assert_eq!(trapped["notes"][0]["code"], "infinite");
}

#[track_caller]
fn assert_near(found: &serde_json::Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 5e-5, "{found} is not {expected}");
}

#[test]
fn the_table_is_in_the_json_and_the_text() {
    for (players, rounds) in [(2, 26.3310), (3, 21.7281), (4, 19.2670)] {
        let line = format!("analyze classic --players {players}");
        assert_near(&run(&format!("{line} --json"), "").json()["table"]["mean_rounds"], rounds);
        assert!(run(&line, "").out.contains(&format!("{rounds:.4}")));
    }
    let odds = run("analyze classic-48 --json", "").json();
    assert_near(&odds["table"]["mean_turns"], 52.5188);
    assert_eq!(odds["percentiles"]["50"], odds["median"]);
}

#[test]
fn at_sets_the_players_and_whose_figures_are_given() {
    let odds = run("analyze classic --at 99,0,0 --json", "").json();
    assert_eq!([&odds["at"], &odds["fewest_rolls"]], [&json!([99, 0, 0]), &json!(1)]);
    assert_near(&odds["mean"], 6.);
    assert_eq!(odds["win_by_seat"].as_array().unwrap().len(), 3);
    assert_near(&run("analyze classic --at 99 --brief --json", "").json()["mean"], 6.);
    assert!(run("analyze classic --at 80,3", "").out.contains("ladder"));
    run("analyze classic --at 3,4 --players 3", "").assert_fails(2, "--players is 3");
    run("analyze classic --at 3,101", "").assert_fails(2, "from 0 to 100, not 101");
}

#[test]
fn at_allows_spaces_and_says_what_it_takes() {
    let folder = Folder::new();
    let spaced =
        finish(&mut folder.command(&["analyze", "classic", "--json", "--at", "65, 81"]), "");
    assert_eq!(spaced.json()["at"], json!([65, 81]));
    run("analyze classic --at 65,", "").assert_fails(2, "a square's number for each player");
}

#[test]
fn an_output_for_one_player_says_so_to_several() {
    let folder = Folder::new();
    for (flags, is_noted) in [
        ("--players 4 --brief", true),
        ("--players 4 --matrix", true),
        ("--players 4 -o turns.csv", true),
        ("--at 3,4 --per-square", true),
        ("--players 1 --brief", false),
        ("--at 3 --per-square", false),
        ("--players 4 -o odds.html", false),
        ("--players 4 -o more.csv --json", false),
    ] {
        let done = folder.run(&format!("analyze example {flags}"), "");
        assert_eq!((done.status, done.err.contains("one player alone")), (0, is_noted), "{flags}");
    }
}

#[test]
fn solve_begins_where_the_token_rests() {
    let route = run("solve classic --at 65 --route --json", "").json();
    assert_eq!([&route["moves"], &route["route"][0]["from"]], [&json!(3), &json!(65)]);
    assert!(run("solve classic --at 80", "").err.contains("does not take the ladder"));
    let grids = "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n".repeat(50);
    assert_eq!(run("solve --at 3", &grids).out, "1\n".repeat(50));
    assert_eq!(run("solve --at 10", &grids).status, 2);
}

#[test]
fn third_implies_a_six_and_can_be_dropped_from_a_file() {
    let file = run("convert classic --third undo --to toml", "").out;
    let mean = |flags: &str| run(&format!("analyze --json{flags}"), &file).json()["mean"].clone();
    assert_near(&mean(""), 33.4440);
    assert_eq!(mean(" --third none"), run("analyze classic --again 6 --json", "").json()["mean"]);
    assert_near(&mean(" --again none"), 39.2251);
    run("solve classic --third skip --again none", "").assert_fails(2, "--again");
    run("solve classic --third skip --die 4", "").assert_fails(2, "--third needs a face");
}

#[test]
fn what_cannot_honour_third_refuses_it_by_name() {
    for output in ["analyze --matrix", "explain --trace", "explain -o page.html"] {
        run(&format!("{output} classic --third skip"), "").assert_fails(2, "cannot honour --third");
    }
}

#[test]
fn a_third_six_is_replayed_and_explained() {
    let line = "explain classic --third restart --rolls 2,6,6,6,6";
    let played = run(&format!("{line} --json"), "").json()["played"].clone();
    assert_eq!(played[3], json!({"from": 14, "roll": 6, "landed": 14, "to": 0, "forfeited": true}));
    assert_eq!(played[4], json!({"from": 0, "roll": 6, "landed": 6, "to": 6}));
    assert!(run(line, "").out.contains("goes from 14 back off the board"));
    let blocked = run("explain --die 1,6 --third undo --squares 19", "{2:1,8:1,14:1}");
    assert!(blocked.out.replace('\n', " ").contains("always the third"), "{blocked:?}");
}

#[test]
fn a_trapped_first_token_does_not_speak_for_the_others() {
    let out = run("analyze classic --die 2d6 --at 99,3,4", "").out.replace('\n', " ");
    assert!(out.contains("The first token never finishes") && !out.contains("No game"), "{out}");
}

#[test]
fn a_game_with_a_trap_has_a_winner_unless_every_token_is_trapped() {
    let line = "analyze classic --die 2d6 --players 4";
    let odds = run(&format!("{line} --json"), "").json();
    let wins = odds["win_by_seat"].as_array().unwrap().iter();
    let share = 100. * wins.map(|win| win.as_f64().unwrap()).sum::<f64>();
    let out = run(line, "").out.replace('\n', " ");
    assert!(out.contains(&format!("{share:.2}% of games")), "{out}");
}

#[test]
fn the_snakes_that_block_every_game_are_named() {
    let wall = "{14:2,15:6,16:4,17:7,18:3,19:9}";
    let out = run("analyze --squares 25", wall).out.replace('\n', " ");
    assert!(out.contains("can rest on is 13") && out.contains("14 -> 2, 15 -> 6"), "{out}");
    assert!(!out.contains("can trap"), "{out}");
}

#[test]
fn after_gives_where_the_token_rests() {
    let done = run("analyze --after 2 --die 2 --miss-squares 3", r#"{"squares":5}"#);
    assert_eq!(done.out, "square,probability\n1,0\n2,0\n3,0.75\n4,0.25\n5,0\n");
    run("analyze classic --after 99999999999", "").assert_fails(2, "past its limit");
}

#[test]
fn boards_of_one_name_are_told_apart_by_their_files_and_rules() {
    let folder = Folder::new();
    folder.write("plain.toml", &run("convert classic --to toml", "").out);
    folder.write("sixes.toml", &run("convert classic --again 6 --to toml", "").out);
    let printed = folder.run("analyze plain.toml sixes.toml classic classic --brief", "").out;
    let line = |index| printed.lines().nth(index).unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!(line(0), ["plain.toml", "sixes.toml", "classic", "(3)", "classic", "(4)"]);
    assert_eq!(line(1), ["Rule:", "again", "none", "6", "none", "none"]);
    assert_eq!(line(2)[0], "Chance");
}

#[test]
fn best_play_stands_beside_the_figures_of_plain_play() {
    let mut odds = run("analyze classic --or-die 4 --or-die 12 --meets snakes --json", "").json();
    let fields = odds.as_object_mut().unwrap();
    let [play, meets] = ["best_play", "meet_probability"].map(|key| fields.remove(key).unwrap());
    assert_eq!(odds, run("analyze classic --json", "").json());
    assert_near(&play["mean"], 17.5479);
    assert_near(&meets, 0.8935);
    assert_eq!([&play["dice"][99], &play["dice"][100]], [&json!("d4"), &json!(null)]);
    let brief = run("analyze classic --or-die 4 --or-die 12 --brief --json", "").json();
    assert_eq!(brief["best_play"], play);
}

#[test]
fn a_die_may_clear_a_wall_that_traps_plain_play() {
    let wall = r#"{"squares":20,"jumps":[[8,2],[9,2],[10,2],[11,2],[12,2],[13,2]]}"#;
    let cleared = run("analyze --brief --json --or-die 7", wall).json();
    assert!(cleared["mean"].is_null() && cleared["best_play"]["mean"].is_f64());
    assert_eq!(cleared["best_play"]["dice"][7], "d7");
    assert!(run("analyze --or-die 7", wall).out.contains("In plain play: No game"));
    let trapped = run("analyze --brief --json --or-die 5", wall).json();
    assert!(trapped["best_play"]["mean"].is_null());
    let note = trapped["notes"].as_array().unwrap().last().unwrap();
    assert_eq!([&note["key"], &note["code"]], ["best_play.mean", "infinite"]);
}

#[test]
fn the_report_tags_each_square_with_its_choice() {
    let folder = Folder::new();
    let board = r#"{"squares":30,"jumps":[[3,9],[4,29],[5,29],[6,29]]}"#;
    let odds =
        folder.run("analyze --or-die 2 --optional-ladders --json -o play.html", board).json();
    assert_eq!(odds["best_play"]["declined"], json!([3]));
    let page = folder.read("play.html");
    let tags = |square: usize| -> Vec<&str> {
        let mark = format!(r#"class="choice" data-on="{square}""#);
        let lines = page.lines().filter(|line| line.contains(&mark));
        lines.map(|line| line.trim_end_matches("</text></g>").rsplit('>').next().unwrap()).collect()
    };
    for square in 1..=30 {
        let die = odds["best_play"]["dice"][square].as_str().filter(|_| !(4..=6).contains(&square));
        let expected: Vec<&str> = die.into_iter().chain((square == 3).then_some("stay")).collect();
        assert_eq!(tags(square), expected, "on {square}");
    }
}

#[test]
fn a_question_that_would_go_unanswered_is_refused() {
    run("analyze classic --or-die 4 --third undo", "").assert_fails(2, "--third");
    run("analyze classic --optional-ladders --matrix", "").assert_fails(2, "--matrix");
    run("analyze classic --meets 5 -o odds.csv", "").assert_fails(2, "--json");
    run("analyze classic --meets 101", "").assert_fails(2, "--meets");
}
