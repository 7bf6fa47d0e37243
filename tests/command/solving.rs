//! Answers, JSON and exit statuses.

use std::io::Read;

use serde_json::json;

use crate::{Folder, HOSTILE, finish, run};

#[test]
fn a_batch_stops_at_its_bad_board_after_the_answers_before_it() {
    let good = run("generate --size 9 --count 3000 --seed 1", "").out;
    let answers = run("solve", &good).out;
    let one_by_one: String = good
        .lines()
        .map(|line| {
            format!(
                "{}\n",
                ladders::min_moves(&serde_json::from_str::<Vec<Vec<i32>>>(line).unwrap())
                    .unwrap()
                    .map_or(-1, |moves| moves as i64)
            )
        })
        .collect();
    assert_eq!(answers, one_by_one);
    let done = run("solve", &format!("{good}[[-1,-1],[-1]]\n{good}"));
    assert!(
        done.status == 2 && done.out == answers && done.err.contains("<stdin>:3001:10"),
        "{}",
        done.err
    );
}

#[test]
fn flags_apply_alike_on_the_batch_path() {
    const COUNT: usize = 2_000;
    let grids = run("generate --size 9 --count 50 --seed 2", "").out;
    let has_no_cycle = |grid: &&str| run("solve --chain", grid).status == 0;
    let grids = grids.split_inclusive('\n').filter(has_no_cycle).collect::<Vec<_>>();
    let acyclic: String = grids.into_iter().cycle().take(COUNT).collect();
    let random = run(&format!("generate --size 9 --count {COUNT} --seed 2"), "").out;
    for (flags, boards) in [
        ("--die 3 --start 0", &random),
        ("--finish bounce --route --json", &random),
        ("--jump 2:80", &random),
        ("--chain", &acyclic),
    ] {
        let labelled = boards.replace("[[", "board = [[");
        let [tidy, untidy] = [boards, &labelled].map(|text| run(&format!("solve {flags}"), text));
        assert_eq!((tidy.status, tidy.out.lines().count()), (0, COUNT), "{flags}");
        assert_eq!((tidy.out, tidy.err), (untidy.out, untidy.err), "{flags}");
    }
}

#[test]
fn a_cycle_stops_a_chained_batch_at_its_own_board() {
    let boards = run("generate --size 9 --count 2000 --seed 2", "").out;
    let done = run("solve --chain", &boards);
    let board = format!("board {}:", done.out.lines().count() + 1);
    assert!(
        done.status == 2 && done.err.contains(&board) && done.err.contains("cycle"),
        "{done:?}"
    );
}

#[test]
fn a_file_in_no_known_language_is_told_of_programs() {
    let folder = Folder::new();
    folder.write("solution.hs", "main = print 1");
    folder.run("check solution.hs", "").assert_fails(2, "-- PROGRAM");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut child =
        folder.command(&["generate", "--count", "100000000", "--seed", "1"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn where_a_board_comes_from() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve example - [[-1]]", "-1 -1\n-1 3").out, "4\n1\n0\n");
    assert_eq!(finish(&mut folder.command(&["solve", "-1 -1\n-1 3"]), "").out, "1\n");
    folder.write("example", "[[-1]]");
    assert_eq!(folder.run("solve example", "").out, "0\n");
    folder.run("solve gone.txt", "").assert_fails(2, "no file named gone.txt");
    folder.run("solve .", "").assert_fails(2, "folder");
}

#[test]
fn a_programs_board_is_proposed_and_a_flag_takes_it() {
    let program = "ladders = {4: 14}\nsnakes = {97: 7}\nfor square in range(1, 121): draw(square)";
    for command in ["solve", "explain", "analyze", "show", "convert --to json"] {
        run(command, program).assert_fails(2, "--format program");
    }
    let board = run("convert --to json --format program --squares 120", program).json();
    assert_eq!(
        [&board["squares"], &board["ladders"], &board["snakes"]],
        [&json!(120), &json!([[4, 14]]), &json!([[97, 7]])]
    );
}

#[test]
fn bad_usage_names_the_cure() {
    let faults = [
        ("solve example --die 0", "at least one face"),
        ("solve example --die 1:0,2:0", "add up to 0"),
        ("solve example --die 1001", "limit of 1000"),
        ("solve example --enter 7", "cannot roll"),
        ("solve example --enter 6 --start 1", "`start` must be 0"),
        ("solve example --die 2 --again 1,2", "every face"),
        ("solve example --jump 3:37", "from 1 to 36"),
        ("solve example --no-jump 3", "no jump starts"),
        ("solve example --jump 15:2 --chain", "2 -> 15 -> 2"),
        ("solve example --squares 100000001 --die 2,3", "limit of 100000000"),
        ("solve [[-1,-1],[-1,3]] --squares 9", "contradict"),
        ("convert example --squares 40 --to grid", "--to toml"),
        ("explain example --rolls 1,9", "roll 2 is 9"),
        ("explain example --rolls 1,2,1,1,3", "roll 5"),
        ("show [[-1]][[-1]]", "more than one board"),
        ("show example --squares 2501 -o b.svg", "limit of 2500"),
        ("analyze example --squares 1000001", "limit of 1000000"),
        ("generate --kind unsolvable --size 2", "least that works is 3"),
        ("generate --kind wrong-last-cell --size 6", "the next is 7"),
        ("check gone.py", "cannot read gone.py"),
        ("check gone.py --board [[2,-1],[-1,-1]]", "first or last square"),
    ];
    for (line, words) in faults {
        run(line, "").assert_fails(2, words);
    }
}

#[test]
fn a_long_route_uses_times() {
    let answer =
        run("solve --route --json", r#"{"squares":1000000000000000000,"jumps":[[2,10]]}"#).json();
    let run = json!({"from": 10, "roll": 6, "landed": 10u64.pow(18), "to": 10u64.pow(18), "times": 166666666666666665u64});
    assert_eq!((&answer["moves"], &answer["route"][1]), (&json!(166666666666666666u64), &run));
}

#[test]
fn explain_gives_levels_a_trace_and_what_blocks() {
    let report =
        run("explain --json --trace --rolls 6", "[[-1,-1,-1],[-1,-1,-1],[-1,1,-1]]").json();
    assert_eq!(report["levels"], json!([[1], [3, 4, 5, 6, 7], [8, 9]]));
    assert_eq!(
        report["trace"][1],
        json!({"square": 3, "moves": 1, "adds": [8, 9], "queue": [4, 5, 6, 7, 8, 9]})
    );
    assert_eq!((&report["played"][0]["to"], &report["finished"]), (&json!(7), &json!(false)));
    let huge = run("explain --json --squares 1000000000000 --die 2", "700 -> 1\n701 -> 2").json();
    assert_eq!(
        [&huge["levels"], &huge["furthest"], &huge["blocked_by"], &huge["notes"][0]["key"]],
        [&json!(null), &json!(699), &json!([700, 701]), &json!("levels")]
    );
}

#[test]
fn claims() {
    let chained = "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]";
    let done = run("explain --claim 1", chained);
    assert!(
        done.status == 1
            && done.out.contains("could be `chained-jumps`")
            && done.out.contains("no move from 1 ends on 9"),
        "{done:?}"
    );
    assert_eq!(run("explain --claim 2", chained).status, 0);
    assert_eq!(run("explain --claim -1", "[[1,-1],[-1,-1]]").status, 0);
    assert_eq!(run("explain --claim 40 --json", chained).json()["mistakes"], json!([]));
}

#[test]
fn a_board_fits_the_terminal_or_says_what_to_do() {
    let folder = Folder::new();
    let show = |arguments: &[&str]| finish(folder.command(arguments).env("COLUMNS", "80"), "");
    let classic = show(&["show", "classic", "--route", "--heat"]);
    assert!(classic.err.is_empty() && classic.out.lines().all(|line| line.chars().count() <= 80));
    let wide = show(&["show", "classic", "--columns", "50"]);
    assert!(wide.status == 0 && wide.err.contains("-o board.svg") && wide.out.contains("80->100"));
}

#[test]
fn a_name_stays_text_on_a_terminal() {
    for line in [
        "show",
        "explain",
        "analyze",
        "analyze - example",
        "convert --to toml",
        "convert --to json",
    ] {
        let done = run(line, HOSTILE);
        assert!(done.out.contains("</script><b>&") && !done.out.contains('\u{1b}'), "{line}");
    }
}

#[test]
fn odds_for_a_notebook() {
    let toy = "--squares 3 --die 2";
    assert_eq!(
        run(&format!("analyze --matrix {toy}"), "{}").out,
        "from,to,probability\n1,2,0.5\n1,3,0.5\n2,2,0.5\n2,3,0.5\n3,3,1\n"
    );
    assert_eq!(
        run(&format!("analyze --per-square {toy}"), "{}").out,
        "square,visits,mean_remaining\n1,1,2\n2,1,2\n3,1,0\n"
    );
    let folder = Folder::new();
    folder.run(&format!("analyze -o d.csv {toy}"), "{}");
    assert!(
        folder.read("d.csv").starts_with("turn,probability,cumulative\n1,0.5,0.5\n2,0.25,0.75\n")
    );
}

#[test]
fn each_null_among_the_odds_has_a_note() {
    let odds = run("analyze --json --exact", "[[1,1,-1],[1,1,1],[-1,1,1]]").json();
    let nulls: Vec<_> =
        odds.as_object().unwrap().iter().filter(|entry| entry.1.is_null()).collect();
    assert_eq!((nulls.len(), &odds["trap"]), (7, &json!([1])));
    assert!(
        nulls.iter().all(|(key, _)| odds["notes"]
            .as_array()
            .unwrap()
            .iter()
            .any(|note| note["key"] == **key))
    );
}

#[test]
fn help_and_completions() {
    assert!(run("--help", "").out.starts_with("Examples:"));
    assert!(run("check --help", "").out.contains("--no-sandbox"));
    assert!(run("completions bash", "").out.contains("--no-jump"));
}
