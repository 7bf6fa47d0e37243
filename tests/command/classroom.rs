//! Action squares, labels, minutes, the printed sheet, and a table of players.

use std::fs;

use serde_json::json;

use crate::{Folder, run};

fn with_list(list: &[u8]) -> Folder {
    let folder = Folder::new();
    fs::write(folder.0.path().join("words"), list).unwrap();
    folder
}

#[test]
fn a_list_is_read_as_people_save_it() {
    let typed = "\u{feff}pêche \r\n\r\n7 × 8\rりんご\n";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let line = "convert example --labels words --miss-squares 4 --to json";
    for list in [typed.as_bytes(), &utf16] {
        let labels = &with_list(list).run(line, "").json()["labels"];
        assert_eq!(labels, &json!({"3": "pêche", "5": "7 × 8", "6": "りんご"}));
    }
    for (list, fault) in [
        (&b"cat\np\xeache"[..], "line 2: this is not UTF-8"),
        (b"\r\n", "it is empty"),
        (b"c\0a\0t\0", "line 1: this is not UTF-8"),
        ("\nlong ".replace('o', &"o".repeat(58)).as_bytes(), "line 2: `looo"),
        ("cat\n".repeat(31).as_bytes(), "lists 31, but the board has 30 plain squares"),
    ] {
        with_list(list).run(line, "").assert_fails(2, fault);
    }
    with_list(b"cat").run("show example --labels words -o words", "").assert_fails(2, "the input");
}

#[test]
fn labels_and_actions_survive_a_board_file() {
    let board = json!({
        "version": 1, "squares": 9, "columns": 3, "ladders": [[2, 8]], "snakes": [],
        "rules": {"miss_squares": [3], "again_squares": [4, 8]},
        "labels": {"5": "say \"hi\" \\ \u{1b}", "9": "[[1, 2]]"},
        "answers": {"5": "<b> \"=1\""},
    });
    let toml = run("convert --to toml", &board.to_string()).out;
    assert_eq!(run("convert --to json", &toml).json(), board);
    assert!(!run("convert --to toml --miss-squares none", &toml).out.contains("miss"));
    run("convert --to json --squares 8", &toml).assert_fails(2, "from 1 to 8, not 9");
    let stray = r#"{"squares": 9, "answers": {"3": "x"}}"#;
    run("convert --to json", stray).assert_fails(2, "square 3 has an answer but no label");
}

#[test]
fn a_times_table_or_a_boards_own_labels_fill_it() {
    let in_order = run("convert example --times 3,8 --to json", "");
    let board = in_order.json();
    assert_eq!((&board["labels"]["4"], &board["answers"]["4"]), (&json!("2 × 3"), &json!("6")));
    let filled = run("convert --fill --to json", &in_order.out).json();
    assert_eq!(filled["answers"].as_object().unwrap().len(), 31);
    run("convert example --fill --to json", "").assert_fails(2, "--labels or --times");
    run("convert example --times 0 --to json", "").assert_fails(2, "--times");
}

#[test]
fn a_label_stays_text() {
    let folder = with_list("<b>&\"\u{1b}[31m".as_bytes());
    for line in ["show example", "explain example --rolls 2"] {
        let printed = folder.run(&format!("{line} --labels words"), "").out;
        assert!(printed.contains("<b>&\"\u{fffd}[31m"), "{printed}");
    }
    folder.run("show example --labels words -o board.svg", "");
    let svg = folder.read("board.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("<b>&\"\u{fffd}[31m")));
}

#[test]
fn a_sheet_states_its_rules_and_an_outline_has_no_colour() {
    let folder = with_list(b"cat");
    let flags = "--labels words --miss-squares 9 --again-squares 20 --enter 6 --route";
    folder.run(&format!("show example {flags} --paper a4 --outline -o sheet.svg"), "");
    let svg = folder.read("sheet.svg");
    for words in ["exact number", "miss your next turn", "ROLL AGAIN", "You must roll 6"] {
        assert!(svg.contains(words), "{words}");
    }
    let is_plain = |rest: &str| rest.starts_with("fff\"") || rest.starts_with("000\"");
    assert!(svg.split('#').skip(1).all(is_plain) && !svg.contains("opacity=\"0"));
}

#[test]
fn the_rolls_go_round_the_table() {
    let line = "explain example --miss-squares 15 --again-squares 4 --players 2 --json --rolls";
    let table = run(&format!("{line} 1,3,2,1"), "").json();
    assert_eq!((&table["tokens"], &table["turn"]), (&json!([15, 7]), &json!(1)));
    assert_eq!(table["history"][2]["skipped"], json!([1]));
    assert_eq!(run(&format!("{line} 1,6,6,1,1,1,1"), "").json()["winner"], json!(2));
}

#[test]
fn design_and_analyze_agree_on_the_minutes() {
    let done = run("design --squares 30 --minutes 8 --pace 20 --seed 1", "");
    let table = &run("analyze --pace 20 --json", &done.out).json()["table"];
    assert!((table["mean_minutes"].as_f64().unwrap() - 8.).abs() <= 0.4);
    let most = table["minutes_90"].as_f64().unwrap().ceil();
    assert!(done.err.contains(&format!("within {most} minutes")), "{done:?}");
    run("design --minutes 0", "").assert_fails(2, "--minutes is above 0");
    run("analyze example --pace nan", "").assert_fails(2, "--pace is the seconds");
}

#[test]
fn a_board_file_keeps_the_own_rule_and_the_words_placed_by_hand() {
    let file = "squares = 30\nby_hand = [9]\nown_rule = 'Say \"hop\"'\n[labels]\n9 = 'bonus'";
    let json = run("convert --to json", file).out;
    let again = run("convert --to json", &run("convert --to toml", &json).out).json();
    assert_eq!((&again["by_hand"], &again["own_rule"]), (&json!([9]), &json!("Say \"hop\"")));
    let relisted = run("design - --mean least --times 2 --json", file).json();
    assert_eq!((&relisted["by_hand"], &relisted["own_rule"]), (&json!(null), &again["own_rule"]));
}

/// The texts on each page of a pack.
fn pages(html: &str) -> Vec<Vec<String>> {
    let body = &html[html.find("<div").unwrap()..html.find("</body>").unwrap()];
    let pack = roxmltree::Document::parse(body).unwrap();
    let texts = |page: roxmltree::Node| {
        let texts = page.descendants().filter(|node| node.has_tag_name("text"));
        texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
    };
    pack.root_element().children().filter(roxmltree::Node::is_element).map(texts).collect()
}

#[test]
fn a_pack_has_each_board_then_its_key_then_the_cutouts() {
    let folder = with_list(b"6 x 9\t<fifty-four>\nclap\t\n");
    let flags = "--labels words --title Sums --own-rule <Hop!> --pack -o pack.html";
    folder.run(&format!("show example classic example {flags}"), "");
    let pages = pages(&folder.read("pack.html"));
    assert_eq!(pages.len(), 3 + 3 + 2);
    let has = |page: usize, text: &str| pages[page].iter().any(|each| each == text);
    assert!(has(1, "Sums (board 2)") && has(1, "<Hop!>") && has(1, "clap"));
    assert!(!has(1, "<fifty-four>"));
    assert_eq!(pages[4], ["Answers: Sums (board 2)", "2", "6 x 9", "<fifty-four>"]);

    run("show example classic", "").assert_fails(2, "--pack");
    folder.run("show example --pack -o pack.svg", "").assert_fails(2, ".html");
    folder.run("show example --jump 36:2 --pack -o pack.html", "").assert_fails(2, "can end");
}

#[test]
fn a_title_is_printed_whole_or_refused() {
    let folder = Folder::new();
    let board = |words| json!({"squares": 9, "name": "word ".repeat(words) + "end"}).to_string();
    folder.run("show --pack -o pack.html", &board(39));
    let printed = pages(&folder.read("pack.html"))[0].join(" ");
    assert!(printed.starts_with(&("word ".repeat(39) + "end")), "{printed}");
    for line in ["show --pack -o pack.html", "show -o board.svg"] {
        folder.run(line, &board(40)).assert_fails(2, "--title takes up to 200");
    }
}
