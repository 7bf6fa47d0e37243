//! The three languages that are compiled.

use std::fs;
use std::process::Command;
use std::time::Duration;

use super::{Built, JAVA_IMPORTS, JAVA_OPTIONS};
use crate::cli::check::Stop;
use crate::cli::check::child::{Child, Event};
use crate::printable::printable;

const COMPILE_TIME: Duration = Duration::from_secs(120);

impl Built {
    pub(super) fn build_cpp(&mut self, source: &str) -> Result<(), Stop> {
        self.place(
            "submission.hpp",
            source,
            "harness.cpp",
            include_str!("../harness/harness.cpp"),
        )?;
        let compile = |extra: &[&str]| {
            let mut command = self.tool("g++");
            command.args([
                "-std=c++20",
                "-O1",
                "-g1",
                "-w",
                "-fmax-errors=3",
                "-D_GLIBCXX_ASSERTIONS",
                "-iquote",
            ]);
            command.arg(&self.home).args(extra).args(["harness.cpp", "-o", "solution"]);
            self.compile(command)
        };
        // Like the judge, catch stray indexes. A fixed address keeps older sanitizers from
        // crashing at random on newer kernels.
        match compile(&["-fsanitize=address", "-no-pie"]) {
            Err(Stop::Broken(words)) if words.contains("asan") || words.contains("sanitize") => {
                compile(&[])
            }
            outcome => outcome,
        }
    }

    pub(super) fn build_java(&mut self, source: &str) -> Result<(), Stop> {
        // Lines keep their numbers: the package is blanked, and the imports share the first line.
        let line = |line: &'_ str| {
            if line.starts_with("package ") {
                line.split_once(';').map_or("", |rest| rest.1)
            } else {
                line
            }
            .to_owned()
        };
        let source =
            JAVA_IMPORTS.to_owned() + &source.split_inclusive('\n').map(line).collect::<String>();
        let class = public_class(&source[JAVA_IMPORTS.len()..]).unwrap_or("Submission");
        self.place(
            &format!("{class}.java"),
            &source,
            "LaddersHarness.java",
            include_str!("../harness/LaddersHarness.java"),
        )?;
        fs::create_dir_all(self.folder.path().join("javafx/util"))?;
        self.write("javafx/util/Pair.java", include_str!("../harness/Pair.java"))?;
        let mut command = self.tool("javac");
        command.args(JAVA_OPTIONS.map(|option| format!("-J{option}")));
        command.args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-Xmaxerrs",
            "3",
            "-d",
            ".",
            &self.copy,
            "LaddersHarness.java",
        ]);
        self.compile(command)
    }

    pub(super) fn build_rust(&mut self, source: &str) -> Result<(), Stop> {
        let declares = |line: &str| {
            let words: Vec<&str> = line
                .split("//")
                .next()
                .unwrap_or_default()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .filter(|word| !word.is_empty())
                .collect();
            words.windows(2).any(|two| two == ["struct", "Solution"])
        };
        let supplied = if source.lines().any(declares) { "" } else { "pub struct Solution;" };
        let source = format!(
            "{source}\n{supplied}\nuse std::collections::*;\n\
             pub fn ladders_entry(board: Vec<Vec<i32>>) -> i32 {{ Solution::snakes_and_ladders(board) }}\n"
        );
        self.place("submission.rs", &source, "harness.rs", include_str!("../harness/harness.rs"))?;
        let mut command = self.tool("rustc");
        command.args([
            "--edition=2021",
            "-Copt-level=1",
            "-Cdebug-assertions=off",
            "-Awarnings",
            "harness.rs",
            "-o",
            "solution",
        ]);
        self.compile(command)
    }

    fn compile(&self, command: Command) -> Result<(), Stop> {
        let mut compiler = Child::spawn(command, None, false, u64::MAX)
            .map_err(|error| self.cannot_start(&error))?;
        compiler.close_input();
        let tool = self.language.tool().0;
        match compiler.wait(COMPILE_TIME)? {
            (Event::Exit(status), _) if status.success() => Ok(()),
            (Event::Exit(_), words)
                if [&*self.copy, "harness", "asan", "sanitize"]
                    .iter()
                    .any(|name| words.contains(name))
                    && !words.contains("No space left") =>
            {
                Err(Stop::Broken(self.tidy(&words)))
            }
            (Event::Exit(_), words) => {
                Err(Stop::Tool(format!("{tool} could not do its work: {}", printable(&words))))
            }
            _ => {
                Err(Stop::Tool(format!("{tool} took more than {} seconds", COMPILE_TIME.as_secs())))
            }
        }
    }
}

/// The public class that is not nested, after which Java wants the file named.
fn public_class(source: &str) -> Option<&str> {
    let mut depth = 0;
    for line in source.lines().filter_map(|line| line.split("//").next()) {
        let mut words =
            line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        if depth == 0
            && line.trim_start().starts_with("public ")
            && words.any(|word| word == "class")
        {
            return words.next();
        }
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
    }
    None
}
