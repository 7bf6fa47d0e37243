//! A class as it is downloaded, with a row for each student.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{PYTHON, SOLUTIONS};
use crate::{Done, Folder};

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn rows(done: &Done) -> Vec<Value> {
    done.out.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
#[ignore = "needs python3"]
fn every_student_gets_one_row_a_score_and_feedback() {
    let right = PYTHON.as_bytes();
    let notebook = json!({"cells": [{"cell_type": "code", "source": format!("%%time\n{PYTHON}")}]});
    let page = PYTHON.replace('<', "&lt;").replace('\n', "<br>").replace(' ', "&nbsp;");
    let with_helper = format!("from lib.die import FACES\n{}", PYTHON.replace("+ 6", "+ FACES"));
    let (notebook, wrong) = (notebook.to_string(), PYTHON.replace("return -1", "return 0"));
    let entries: &[(&str, &[u8])] = &[
        ("__MACOSX/._a", b""),
        ("a/deep/er/main.py", right),
        ("a/scratch.py", b"open('gone', 'w')"),
        ("b/work.zip", &zipped(&[("again.zip", &zipped(&[("s.py", right)]))])),
        ("c/answer.ipynb", notebook.as_bytes()),
        ("d.py.txt", right),
        ("e/onlinetext.html", page.as_bytes()),
        ("f/main.py", with_helper.as_bytes()),
        ("f/lib/die.py", b"FACES = 6"),
        ("g/answer.pdf", b"%PDF"),
        ("h/broken.zip", b"PK"),
        ("i/one.py", right),
        ("i/two.py", wrong.as_bytes()),
        ("i_1_assignsubmission_file/s.py", right),
        ("i_1_assignsubmission_onlinetext/onlinetext.html", b"<p>Sorry that it is late</p>"),
        ("j/s.py", b"def snakesAndLadders(board):\n    return ("),
        ("김é/s.py", wrong.as_bytes()),
    ];
    let folder = Folder::new();
    folder.write_bytes("hw.zip", &zipped(entries));
    let done = folder.run("check hw.zip --json --count 300 -o marks.csv --feedback notes", "");
    let rows = rows(&done);
    let found = rows.iter().map(|row| format!("{} {}", row["student"], row["score"]));
    let expected = "a 7, b 7, c 7, d.py.txt 7, e 7, f 7, g null, h null, i null, i_1_assignsubmission_file 7, j 0, 김é 6";
    assert_eq!(found.collect::<Vec<_>>().join(", ").replace('"', ""), expected, "{done:?}");
    assert_eq!(rows[1]["file"], "hw.zip/b/work.zip/again.zip/s.py");
    for (student, words) in [
        ("g", "answer.pdf"),
        ("h", "cannot be unpacked"),
        ("i", "two.py"),
        ("j", "Compile error"),
        ("d_py_txt", "7 of 7"),
        ("김é", "expected -1, got 0"),
    ] {
        let feedback = folder.read(&format!("notes/{student}.txt")).replace('\n', " ");
        assert!(feedback.contains(words), "{feedback}");
    }
    let sheet = folder.read("marks.csv");
    assert!(
        sheet.starts_with("\u{feff}student,file,") && sheet.ends_with(",no-way,6,김é,\n"),
        "{sheet}"
    );
    assert!(sheet.contains("first goes wrong where there is no way"), "{sheet}");
    assert_eq!(folder.file_count(), 3);
}

#[test]
#[ignore = "needs python3"]
fn a_student_has_all_of_their_own_files_and_none_of_a_classmate_s() {
    let using = |import: &str| format!("{import}\n{}", PYTHON.replace("+ 6", "+ FACES"));
    let borrowed =
        "import b\ndef snakesAndLadders(x):\n    return b.Solution().snakesAndLadders(x)";
    let folder = Folder::new();
    for (path, text) in [
        ("a.py", borrowed),
        ("b.py", PYTHON),
        ("c/s.py", &using("from .die import FACES")),
        ("c/die.py", "FACES = 6"),
        ("d/my hw.1/s.py", &using("from ..lib.die import FACES")),
        ("d/lib/die.py", "from .six import FACES"),
        ("d/lib/six.py", "FACES = 6"),
        ("e/hw/s.py", &using("from hw import FACES")),
        ("e/hw/__init__.py", "FACES = 6"),
        ("f/s.py", &using("from .die import FACES")),
        ("g/hw/s.py", &using("from . import FACES")),
        ("g/hw/__init__.py", "from .die import FACES"),
        ("g/hw/die.py", "FACES = 6"),
        ("h/s.py", &using("from . import die\nFACES = die.FACES")),
        ("h/__init__.py", "import absent_module"),
        ("h/die.py", "FACES = 6"),
    ] {
        folder.write(&format!("class/{path}"), text);
    }
    for (line, expected) in [
        ("class --students", json!([null, 7, 7, 7, 7, null, 7, 7])),
        ("class --students --no-sandbox", json!([null, 7, 7, 7, 7, null, 7, 7])),
        ("class/a.py class/b.py class/c/s.py class/e/hw/s.py", json!([null, 7, 7, 7])),
    ] {
        let done = folder.run(&format!("check {line} --count 20 --json"), "");
        let scores: Value = rows(&done).iter().map(|row| row["score"].clone()).collect();
        assert_eq!(scores, expected, "{done:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn marks_go_back_to_the_site() {
    let wrong = PYTHON.replace("return -1", "return 0");
    let entries: &[(&str, &[u8])] = &[
        ("Ann_17_assignsubmission_file_s.py", PYTHON.as_bytes()),
        ("Bo_29_assignsubmission_file_s.py", wrong.as_bytes()),
    ];
    let folder = Folder::new();
    folder.write_bytes("hw.zip", &zipped(entries));
    folder.write("book.csv", "Identifier,Grade\nParticipant 29,\nParticipant 17,\n");
    let line = "check hw.zip --count 300 --gradebook book.csv --points 70";
    folder
        .run(&format!("{line} --column Grade -o book.csv"), "")
        .assert_fails(2, "never overwritten");
    folder.run(&format!("{line} --column Mark -o out.csv"), "").assert_fails(2, "Grade");
    let done =
        folder.run(&format!("{line} --column Grade -o out.csv --feedback notes --fix --json"), "");
    assert_eq!(folder.read("out.csv"), "Identifier,Grade\nParticipant 29,60\nParticipant 17,70\n");
    let bo = &rows(&done)[1];
    assert_eq!([&bo["name"], &bo["id"]], ["Bo", "29"]);
    assert!(bo["fix"]["source"].as_str().unwrap().contains("return -1"));
    assert!(folder.read("notes/Bo_29_assignsubmission_file_feedback.txt").contains("return -1"));
}

#[test]
#[ignore = "needs python3"]
fn gradescope_gets_a_result_whatever_happens() {
    let folder = Folder::new();
    folder.write(
        "in/any name.py",
        &format!("from die import *\n{}", PYTHON.replace("+ 6", "+ FACES")),
    );
    folder.write("in/die.py", "FACES = 6");
    folder.write("essay/a.pdf", "");
    for (given, score, tests) in [
        ("in", 10.0, 8),
        ("essay", 0.0, 1),
        ("gone.py", 0.0, 1),
        ("in --board nonsense", 0.0, 1),
        ("in --time-limit soon", 0.0, 1),
        ("in --no-such-flag", 0.0, 1),
    ] {
        folder.write("results.json", "");
        folder.run(&format!("check {given} --count 20 --gradescope results.json --points 10"), "");
        let result: Value = serde_json::from_str(&folder.read("results.json")).unwrap();
        assert_eq!(result["score"], score, "{result}");
        assert_eq!(result["tests"].as_array().unwrap().len(), tests);
        assert!(result["output"].as_str().unwrap().len() > 20);
    }
    assert_eq!(folder.run("check --gradescope=new/results.json", "").status, 2);
    assert!(folder.read("new/results.json").contains("SOLUTION"));
    folder.write("board.json", "mine");
    folder.run("check in --board board.json --gradescope board.json --no-such-flag", "");
    assert_eq!(folder.read("board.json"), "mine");
}

#[test]
fn a_single_file_that_is_not_run_gets_its_object() {
    let done = Folder::new().run("check gone.py --json", "");
    assert_eq!((done.status, &rows(&done)[0]["verdict"]), (2, &json!("not_run")));
}

#[test]
fn a_zip_is_refused_before_it_leaves_its_folder_or_passes_a_limit() {
    let folder = Folder::new();
    folder.write_bytes("out.zip", &zipped(&[("../left.py", b"")]));
    folder.run("check out.zip", "").assert_fails(2, "../left.py");
    // In the list of entries, the size stands 24 bytes after each entry's mark.
    let claiming = |size: u32| {
        let mut zip = zipped(&[("a.py", b"0123456789")]);
        let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    folder.write_bytes("out.zip", &claiming(2_000_000_000));
    folder.run("check out.zip", "").assert_fails(2, "1 GB");
    folder.write_bytes("class/a.zip", &claiming(300_000_000));
    folder.write_bytes("class/b.zip", &claiming(2));
    let nested = (0..3).fold(claiming(10), |inner, _| zipped(&[("in.zip", &inner)]));
    folder.write_bytes("class/c.zip", &nested);
    let rows = rows(&folder.run("check class --students --json", ""));
    assert_eq!(rows.len(), 3);
    for (row, words) in rows.iter().zip(["200 MB", "damaged", "3 zips deep"]) {
        assert!(row["message"].as_str().unwrap().contains(words), "{row}");
    }
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn outputs_are_tried_first_and_are_no_students() {
    let folder = Folder::new();
    folder.write("ann/notes.pdf", "");
    folder.run("check . --students --feedback ann", "").assert_fails(2, "notes.pdf");
    folder.run("check . --students --feedback ann/notes.pdf/in", "").assert_fails(2, "--feedback");
    if cfg!(target_os = "linux") {
        folder
            .run("check . --students -o /proc/marks.csv", "")
            .assert_fails(2, "cannot be written");
    }
    let class = Folder::new();
    let path = folder.0.path().display();
    let line =
        format!("check {path} --students --json -o {path}/marks.csv --feedback {path}/notes");
    for _ in 0..2 {
        assert_eq!(class.run(&line, "").json()["student"], "ann");
    }
}

#[test]
fn feedback_replaces_only_what_it_wrote_and_nobody_has_changed() {
    let folder = Folder::new();
    folder.write("class/ann/essay.pdf", "");
    folder.write("class/bo/essay.pdf", "");
    folder.write("notes/to do.txt", "Ask Bo");
    let grade = || folder.run("check class --students --feedback notes", "");
    assert_eq!([grade().status, grade().status], [1, 1]);
    let ours = folder.read("notes/bo.txt");
    let edits =
        [format!("{ours}Well tried\n"), format!("Well tried\n{ours}"), ours.replace('a', "A")];
    for theirs in edits.into_iter().chain(["My own notes".into(), String::new()]) {
        folder.write("notes/bo.txt", &theirs);
        grade().assert_fails(2, "bo.txt");
        assert_eq!(folder.read("notes/bo.txt"), theirs);
    }
    assert_eq!(folder.read("notes/to do.txt"), "Ask Bo");

    folder.write("a.py", "");
    folder.write("notes/a_py.txt", "Mine");
    folder.run("check a.py --feedback notes", "").assert_fails(2, "a_py.txt");
    assert_eq!(folder.read("notes/a_py.txt"), "Mine");
}

#[test]
#[ignore = "needs python3"]
fn a_zip_of_the_class_folder_and_a_function_of_the_course() {
    let own = PYTHON.replace("snakesAndLadders", "min_rolls");
    let other = format!("{own}\n");
    let folder = Folder::new();
    let entries = [("hw/ann.py", own.as_bytes()), ("hw/bo/s.py", other.as_bytes())];
    folder.write_bytes("hw.zip", &zipped(&entries));
    let done = folder.run("check hw.zip --count 20 --function min_rolls", "");
    assert!(done.out.ends_with("2 of 2 students accepted.\n"), "{done:?}");
    folder.write("a.py", PYTHON);
    folder
        .run("check a.py --function min_rolls", "")
        .assert_fails(2, "no function min_rolls(board)");
}

#[test]
#[ignore = "needs the compilers"]
fn a_solution_is_built_with_the_files_that_it_needs() {
    let folder = Folder::new();
    for (extension, before, faces, files) in [
        (
            "java",
            "package hw;\n",
            "Die.FACES",
            &[("Die.java", "package hw;\npublic class Die { static final int FACES = 6; }")][..],
        ),
        ("go", "", "faces", &[("other.go", "package main\nconst faces = 6\nfunc main() {}")]),
        (
            "c",
            "#include \"die.h\"\n",
            "faces()",
            &[("die.h", "int faces(void);"), ("die.c", "int faces(void) { return 6; }")],
        ),
        ("rs", "mod die;\n", "die::FACES", &[("die.rs", "pub const FACES: usize = 6;")]),
    ] {
        let right = SOLUTIONS.iter().find(|solution| solution.0 == extension).unwrap().1;
        let right = right.replace("+6", "+ 6");
        assert!(right.contains("+ 6"));
        let source = format!("{before}{}", right.replace("+ 6", &format!("+ {faces}")));
        folder.write(&format!("class/{extension}/solution.{extension}"), &source);
        for (name, text) in files {
            folder.write(&format!("class/{extension}/{name}"), text);
        }
    }
    let done = folder.run("check class --students --count 20", "");
    assert!(done.out.ends_with("4 of 4 students accepted.\n"), "{done:?}");
}

#[test]
#[ignore = "needs the compilers"]
fn a_solution_may_be_all_in_a_header() {
    let right = SOLUTIONS.iter().find(|solution| solution.0 == "cpp").unwrap().1;
    let folder = Folder::new();
    folder.write("class/a/Solution.h", &format!("#pragma once\n{right}"));
    folder.write("class/a/main.cpp", "#include \"Solution.h\"\nint main() { Solution s; }");
    folder.write("class/b.hpp", &format!("#ifndef B\n#define B\n{right}\n#endif\n"));
    let done = folder.run("check class --students --count 20 --json", "");
    assert!(rows(&done).iter().map(|row| &row["score"]).eq([7, 7].iter()), "{done:?}");
}

#[test]
fn tests_of_every_kind_come_with_their_answers() {
    let folder = Folder::new();
    let tests = rows(&folder.run("generate --kind all --size 2 --seed 1 --json", ""));
    let boards: Vec<_> = tests.iter().map(|test| test["board"].to_string()).collect();
    let answers = rows(&folder.run("solve --json", &boards.join("\n")));
    let zigzags = tests.iter().filter(|test| test["kind"] == "zigzag-from-top");
    let parities: HashSet<_> =
        zigzags.map(|test| test["board"].as_array().unwrap().len() % 2).collect();
    assert_eq!(parities.len(), 2);
    assert!(tests.len() > 28 && tests[1]["kind"] == "unsolvable");
    assert!(tests.iter().map(|test| &test["moves"]).eq(answers.iter().map(|each| &each["moves"])));
}
