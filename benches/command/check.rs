//! `ladders check`, compiling included.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::Value;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::race;
use crate::{LADDERS, Part, output, save, with_memory};

const PYTHON: &str = include_str!("../../tests/solutions/right.py");

pub(crate) const PARTS: &[Part] = &[
    ("check", check),
    ("class", class),
    ("students", students),
    ("verdicts", verdicts),
    ("again", again),
];

fn check(_: &Path) {
    let right = ["py", "js", "java", "rs", "cpp"].map(|end| format!("tests/solutions/right.{end}"));
    for name in right.iter().map(String::as_str).chain(["tests/solutions/wrong.py"]) {
        let [(seconds, printed)] = race(3, [&|| output(LADDERS, &["check"], Path::new(name))]);
        assert_eq!(printed.starts_with("Accepted"), !name.contains("wrong"));
        println!("{name}: {seconds:.1} s");
    }
}

/// Forty Python files, a quarter of them wrong, as a folder and one by one.
fn class(folder: &Path) {
    let folder = folder.join("class");
    fs::create_dir(&folder).expect("the folder is made");
    let wrong = [
        PYTHON.replace("square + 6", "square + 5"),
        include_str!("../../tests/solutions/wrong.py").into(),
    ];
    let text = |place: usize| if place % 4 == 3 { &wrong[place / 4 % 2] } else { PYTHON };
    let files: Vec<_> =
        (0..40).map(|place| save(&folder, &format!("{place:02}.py"), text(place))).collect();
    let check = |path: &Path| output(LADDERS, &["check", "--json"], path);
    let [(together, rows), (apart, reports)] =
        race(2, [&|| check(&folder), &|| files.iter().map(|file| check(file)).collect()]);
    assert_eq!(rows, reports);
    println!("together {together:.1} s, apart {apart:.1} s: {:.2} of the time", together / apart);
}

/// Thirty students in a zip, each with a folder and a second file, against their solutions in a folder.
fn students(folder: &Path) {
    let flat = folder.join("solutions");
    fs::create_dir(&flat).expect("the folder is made");
    let download = folder.join("download.zip");
    let mut zip = ZipWriter::new(fs::File::create(&download).expect("the zip is made"));
    for place in 0..30 {
        let text =
            PYTHON.replace("square + 6", if place % 4 == 3 { "square + 5" } else { "square + 6" });
        save(&flat, &format!("{place:02}.py"), &text);
        for (name, text) in [("solution.py", &*text), ("scratch.py", "print(1)")] {
            zip.start_file(format!("{place:02}/{name}"), SimpleFileOptions::default())
                .expect("it begins");
            zip.write_all(text.as_bytes()).expect("it is written");
        }
    }
    zip.finish().expect("the zip is whole");
    let accepted = |path: &Path| {
        output(LADDERS, &["check", "--json"], path).matches("accepted").count().to_string()
    };
    let [(zipped, by_student), (plain, by_file)] =
        race(3, [&|| accepted(&download), &|| accepted(&flat)]);
    assert_eq!(by_student, by_file);
    println!("students {zipped:.1} s, files {plain:.1} s: {:.2} of the time", zipped / plain);
}

/// How long a hang takes to report under the limit of 2 s, and the memory for a million boards.
fn verdicts(folder: &Path) {
    for (name, text) in [
        ("a queue that explodes", PYTHON.replace("if rest not in seen:", "if True:")),
        ("a loop that never ends", PYTHON.replace("return -1", "while True: pass")),
        ("the same outside the function", format!("while True: pass\n{PYTHON}")),
    ] {
        let file = save(folder, "hangs.py", &text);
        let [(seconds, printed)] = race(3, [&|| output(LADDERS, &["check"], &file)]);
        assert!(printed.starts_with("Time limit"), "{printed}");
        println!("{name}: {seconds:.1} s, {:.1} times the limit", seconds / 2.);
    }
    let file = save(folder, "right.js", include_str!("../../tests/solutions/right.js"));
    let (printed, megabytes) = with_memory(&["check", "--count", "1000000"], &file);
    assert!(printed.starts_with("Accepted: right on all 1000000"));
    println!("a million boards: {megabytes:.0} MB in the largest process");
}

/// A check that is not the first, beside the build of ladders that `LADDERS_PEER` names.
fn again(folder: &Path) {
    let Some(peer) = std::env::var_os("LADDERS_PEER") else {
        return println!("LADDERS_PEER names no other build");
    };
    let cpp = include_str!("../../tests/solutions/right.cpp");
    let slip = save(folder, "slip.cpp", &cpp.replace("+ 6", "+ 5"));
    let of_tests = |name| Path::new("tests/solutions").join(name);
    for (flags, file) in [
        (&[][..], of_tests("right.cpp")),
        (&["--fix"], slip),
        (&["--format", "baekjoon"], of_tests("programs/baekjoon.py")),
        (&["--format", "baekjoon"], of_tests("programs/baekjoon.js")),
    ] {
        let arguments = [&["check", "--json"], flags].concat();
        let outcome = |program: &Path| {
            let report: Value = output(program, &arguments, &file).parse().expect("it is JSON");
            (report["verdict"].clone(), report["fix"].is_object())
        };
        let [(ours, found), (theirs, expected)] =
            race(3, [&|| outcome(LADDERS.as_ref()), &|| outcome(peer.as_ref())]);
        assert_eq!(found, expected);
        let (name, flags) = (file.file_name().unwrap_or_default().display(), flags.join(" "));
        println!(
            "{name} {flags}: {ours:.1} s against {theirs:.1} s, {:.2} of the time",
            ours / theirs
        );
    }
}
