//! The whole process, beside its peers. Name the parts to run, such as `solve`, or none for all.

mod analyze;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod design;
mod solve;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

/// A benchmark's name, and a function that runs it in a scratch folder.
type Part = (&'static str, fn(&Path));

const LADDERS: &str = env!("CARGO_BIN_EXE_ladders");

fn output(program: impl AsRef<Path>, arguments: &[&str], file: &Path) -> String {
    let output = Command::new(program.as_ref())
        .args(arguments)
        .arg(file)
        .output()
        .expect("the program runs");
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into()
}

/// The command's output and its peak megabytes, by GNU time.
fn with_memory(arguments: &[&str], file: &Path) -> (String, f64) {
    let log = file.with_extension("peak");
    let timed = [&["-f", "%M", "-o", log.to_str().expect("the path is UTF-8"), LADDERS], arguments]
        .concat();
    let printed = output("time", &timed, file);
    let kilobytes: f64 = fs::read_to_string(log)
        .expect("time wrote its log")
        .trim()
        .parse()
        .expect("it is a number");
    (printed, kilobytes / 1024.)
}

fn save(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::write(folder.join(name), text).expect("the file is written");
    folder.join(name)
}

fn list(folder: &Path, last: u64, jumps: &[(u64, u64)]) -> PathBuf {
    let board = json!({ "squares": last, "jumps": jumps });
    save(folder, &format!("list-{last}-{}", jumps.len()), &board.to_string())
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder is made");
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [solve::PARTS, analyze::PARTS, design::PARTS, check::PARTS].concat();
    for (name, part) in
        parts.into_iter().filter(|part| named.is_empty() || named.iter().any(|name| name == part.0))
    {
        println!("== {name}");
        part(folder.path());
    }
}
