//! The referee against every right solution in the project, as this machine's tools run it.

use std::fs;
use std::path::Path;
use std::pin::pin;

use super::{Machine, Settings};
use crate::check::boards::generate::Generator;
use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::code::Code;
use crate::check::examination::building::recipe::Recipe;
use crate::check::examination::{Examiner, Solution};
use crate::check::mailbox::poll;
use crate::check::{Language, Plan};

const FOLDERS: [&str; 4] =
    ["solutions", "tests/solutions", "tests/solutions/searches", "benches/fix/solutions"];
const NOT_RIGHT: [&str; 3] = ["wrong.py", "recursive.py", "supplied.d.ts"];
/// These do not go forward a roll at a time from a queue, so nothing is claimed of them.
const NO_SEARCH: [&str; 4] = ["backwards.py", "free_jumps.py", "recursive.java", "relaxation.js"];

fn keeps_the_rules(text: String, extension: &str, boards: &[Grid]) -> Option<bool> {
    let language = Language::named(extension).unwrap();
    let callee = Judge::LeetCode.into();
    let entry = Code::read(&text, language).entry(callee);
    let solution = Solution { name: "right".into(), text, language };
    let job = Recipe::new(&solution, callee, entry).job(&solution.text);
    let settings = Settings {
        megabytes: 512,
        is_confined: false,
        workers: 1,
        home: ".".into(),
        beside: Default::default(),
        copies: None,
        companions: Vec::new(),
    };
    let mut examiner = Examiner {
        host: Machine::new(settings, &|_| ()),
        plan: Plan::default(),
        callee,
        is_one_of_many: false,
        word: |_| String::new(),
    };
    poll(pin!(examiner.keeps_the_rules(job, boards))).unwrap().unwrap()
}

fn assert_none_is_accused(extensions: &[&str]) {
    let mut generator = Generator::new(28);
    let mut boards = vec![Grid::plain(2), Grid::plain(5), generator.unsolvable(5)];
    boards.extend((0..15).map(|round| generator.varied(3 + round % 3)));
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut rulings, mut expected) = (Vec::new(), Vec::new());
    for entry in FOLDERS.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap()) {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let extension = name.rsplit('.').next().unwrap();
        if extensions.contains(&extension) && !NOT_RIGHT.contains(&name) {
            let text = fs::read_to_string(&path).unwrap();
            rulings.push((name.to_owned(), keeps_the_rules(text, extension, &boards)));
            expected.push((name.to_owned(), (!NO_SEARCH.contains(&name)).then_some(true)));
        }
    }
    assert!(!rulings.is_empty());
    assert_eq!(rulings, expected);
}

#[test]
#[ignore = "needs Python, Node.js and tsc"]
fn no_right_script_is_accused() {
    assert_none_is_accused(&["py", "js", "ts"]);
}

#[test]
#[ignore = "needs g++ and Java"]
fn no_right_compiled_solution_is_accused() {
    assert_none_is_accused(&["cpp", "java"]);
}

/// No answer shows it, so `--fix` could offer it as a cure.
#[test]
#[ignore = "needs python3"]
fn a_mark_that_makes_a_snake_to_square_1_breaks_the_rules() {
    let text = include_str!("../../../tests/solutions/right.py")
        .replace("seen = {1}", "seen = set()")
        .replace("if rest not in", "cells[landed] = 1\n                if rest not in");
    assert_eq!(keeps_the_rules(text, "py", &[Grid::plain(4)]), Some(false));
}
