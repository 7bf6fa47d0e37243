//! `check` on solutions as people save them, each with the verdict that it must get.

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod fixing;
mod forms;
#[cfg(target_os = "linux")]
mod headers;
mod judges;
mod languages;
mod naming;
#[cfg(target_os = "linux")]
mod programs;
mod runs;
mod steps;
mod students;
mod toolchains;

use crate::{Folder, finish};

const PYTHON: &str = include_str!("../../solutions/right.py");

/// A change to a right solution, the verdict and mistake that it must get, and words that the
/// report must hold. A change from nothing appends. The verdict `refused` is status 2.
type Case<'a> = (&'a str, &'a str, &'a str, &'a str);

/// With no case that is accepted, the solution is also checked unchanged.
fn assert_verdicts(right: &str, extension: &str, cases: &[Case]) {
    assert_verdicts_with(right, extension, cases, &[]);
}

/// A right solution in each language, by their extensions.
const SOLUTIONS: [(&str, &str); 11] = [
    ("py", include_str!("../../solutions/right.py")),
    ("cpp", include_str!("../../solutions/right.cpp")),
    ("java", include_str!("../../solutions/right.java")),
    ("js", include_str!("../../solutions/right.js")),
    ("rs", include_str!("../../solutions/right.rs")),
    ("ts", include_str!("../../solutions/right.ts")),
    ("go", include_str!("../../solutions/right.go")),
    ("c", include_str!("../../solutions/right.c")),
    ("cs", include_str!("../../solutions/right.cs")),
    ("kt", include_str!("../../solutions/right.kt")),
    ("rb", include_str!("../../solutions/right.rb")),
];

fn assert_verdicts_with(right: &str, extension: &str, cases: &[Case], flags: &[&str]) {
    let mut faults = Vec::new();
    let has_right = cases.iter().any(|case| case.2 == "accepted");
    let unchanged = (!has_right).then_some(("", "", "accepted", ""));
    for &(old, new, expected, words) in unchanged.iter().chain(cases) {
        assert!(right.contains(old), "{old}");
        let folder = Folder::new();
        let name = format!("my \"best\" $try.{extension}");
        let source =
            if old.is_empty() { format!("{right}{new}") } else { right.replacen(old, new, 1) };
        folder.write(&name, &source);
        let [seconds, megabytes] =
            if expected.starts_with("memory_limit") { ["20", "64"] } else { ["1", "512"] };
        let limits = ["--time-limit", seconds, "--memory-limit", megabytes];
        let done = finish(folder.command(&["check", &name, "--json"]).args(limits).args(flags), "");
        let (found, said) = if done.status > 1 {
            let is_refused = done.status == 2 && done.json()["verdict"] == "not_run";
            (if is_refused { "refused".into() } else { String::new() }, &done.err)
        } else {
            assert_eq!(done.status, i32::from(done.json()["verdict"] != "accepted"));
            let word = |key: &str| done.json()[key].as_str().unwrap_or_default().to_owned();
            (format!("{} {}", word("verdict"), word("mistake")), &done.out)
        };
        let is_about_us = said.to_lowercase().contains("harness");
        if found.trim() != expected
            || !said.contains(words)
            || is_about_us
            || folder.file_count() != 1
        {
            faults.push(format!("{new:?} should be {expected} with {words:?}, but: {said:.900}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn any_program() {
    let check = |flags: &[&str]| {
        finish(
            Folder::new().command(&["check", "--json", "--", crate::LADDERS, "solve"]).args(flags),
            "",
        )
        .json()
    };
    assert_eq!(check(&[])["verdict"], "accepted");
    assert_eq!(check(&["--die", "5"])["mistake"], "wrong-die");
    assert_eq!(check(&["--die", "0"])["verdict"], "runtime_error");
}
