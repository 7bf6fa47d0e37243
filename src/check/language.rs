//! The five languages: wrapping a file as the judge does, and building it in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::Stop;
use super::child::{Child, Event};
use crate::printable::printable;

const COMPILE_TIME: Duration = Duration::from_secs(120);
const LARGEST_FILE: u64 = 1 << 24;
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.math.*; import java.io.*; import javafx.util.*; ";
const JAVA_OPTIONS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Python,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_lowercase() {
            "py" => Self::Python,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The program that is needed, and what to install for it.
    fn tool(self) -> (&'static str, &'static str) {
        match self {
            Self::Python => ("python3", "Python 3"),
            Self::Cpp => ("g++", "GCC's C++ compiler"),
            Self::Java => ("javac", "a Java Development Kit"),
            Self::JavaScript => ("node", "Node.js"),
            Self::Rust => ("rustc", "Rust"),
        }
    }
}

/// A solution that is ready to run. Dropping it removes all that was built.
pub struct Built {
    language: Language,
    folder: TempDir,
    /// The user's name for the file, and ours for its copy.
    name: String,
    copy: String,
    /// The folder that it came from, where its own imports may be.
    home: PathBuf,
}

pub fn build(path: &Path) -> Result<Built, Stop> {
    let name = printable(&path.to_string_lossy());
    let language = Language::of(path).ok_or_else(|| {
        Stop::Input(format!(
            "{name} is not a .py, .cpp, .java, .js or .rs file\n\
             help: for any other language, write a program that reads n and then n rows from standard\n\
             input and prints the answer, and run: ladders check -- PROGRAM ARG..."
        ))
    })?;
    let source =
        read_source(path).map_err(|error| Stop::Input(format!("cannot read {name}: {error}")))?;
    let home = std::path::absolute(path)?.with_file_name("");
    let folder = tempfile::Builder::new().prefix("ladders-").tempdir()?;
    let mut built = Built { language, folder, name, copy: String::new(), home };
    match language {
        Language::Python => built.place(
            "submission.py",
            &source,
            "harness.py",
            include_str!("harness/harness.py"),
        )?,
        Language::JavaScript => {
            built.write("supplied.cjs", include_str!("harness/supplied.cjs"))?;
            built.place(
                "submission.js",
                &source,
                "harness.cjs",
                include_str!("harness/harness.cjs"),
            )?;
        }
        Language::Cpp => built.build_cpp(&source)?,
        Language::Java => built.build_java(&source)?,
        Language::Rust => built.build_rust(&source)?,
    }
    Ok(built)
}

fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let file = encoding_rs_io::DecodeReaderBytes::new(fs::File::open(path)?);
    if file.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err(io::Error::other("it is past the limit of 16 MB"));
    }
    // Code that is copied from a web page often has no-break spaces.
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace('\u{a0}', " "))
}

impl Built {
    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        fs::write(self.folder.path().join(name), content)
    }

    fn place(&mut self, copy: &str, source: &str, harness: &str, code: &str) -> io::Result<()> {
        self.copy = copy.into();
        self.write(copy, source).and(self.write(harness, code))
    }

    fn build_cpp(&mut self, source: &str) -> Result<(), Stop> {
        self.place("submission.hpp", source, "harness.cpp", include_str!("harness/harness.cpp"))?;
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

    fn build_java(&mut self, source: &str) -> Result<(), Stop> {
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
            include_str!("harness/LaddersHarness.java"),
        )?;
        fs::create_dir_all(self.folder.path().join("javafx/util"))?;
        self.write("javafx/util/Pair.java", include_str!("harness/Pair.java"))?;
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

    fn build_rust(&mut self, source: &str) -> Result<(), Stop> {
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
        self.place("submission.rs", &source, "harness.rs", include_str!("harness/harness.rs"))?;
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

    /// A command whose every stray file lands in the temporary folder.
    fn tool(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        command.env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
        command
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

    pub(super) fn cannot_start(&self, error: &io::Error) -> Stop {
        let (tool, package) = self.language.tool();
        Stop::Tool(match error.kind() {
            io::ErrorKind::NotFound => {
                format!("checking {} needs `{tool}` on the PATH; install {package}", self.name)
            }
            _ => format!("cannot run {}: {error}", self.name),
        })
    }

    /// The command that starts the harness. Its last argument, the marker, is still to come.
    pub(super) fn command(&self, megabytes: u64, in_detail: bool) -> Command {
        let mut command = match self.language {
            Language::Cpp | Language::Rust => self.tool(self.folder.path().join("solution")),
            Language::Java => self.tool("java"),
            _ => self.tool(self.language.tool().0),
        };
        match self.language {
            Language::Python => command.args(["-B", "-X", "utf8", "harness.py"]).arg(&self.home),
            Language::JavaScript => command.arg(format!("--max-old-space-size={megabytes}")).args(["--stack-size=3900", "harness.cjs"]).arg(&self.home),
            Language::Java => command.args(JAVA_OPTIONS).arg(format!("-Xmx{megabytes}m")).args(["-Xss8m", "-cp", ".", "LaddersHarness"]),
            Language::Cpp => command.env("ASAN_OPTIONS", format!("detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=4:print_legend=0:symbolize={}", u8::from(in_detail))),
            Language::Rust => &mut command,
        };
        command
    }

    /// Memory that is the runtime's own, and so is not counted against the solution.
    pub(super) fn runtime_megabytes(&self) -> u64 {
        match self.language {
            Language::Java | Language::JavaScript => 128,
            Language::Python | Language::Cpp => 24,
            Language::Rust => 4,
        }
    }

    /// A compiler's or a runtime's words, about the user's file and without our scaffolding.
    pub(super) fn tidy(&self, words: &str) -> String {
        if words.is_empty() {
            return String::new();
        }
        let is_ours = |line: &&str| {
            let is_frame = ["at ", "#"].iter().any(|start| line.trim_start().starts_with(start))
                && line.starts_with([' ', '\t']);
            is_frame && !line.contains(&self.copy)
                || ["In file included from harness", "note: run with `RUST_BACKTRACE"]
                    .iter()
                    .any(|start| line.starts_with(start))
        };
        let report = words.split("Shadow bytes around").next().unwrap_or(words);
        let kept = report.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n");
        let folder = self.folder.path().join("");
        kept.replace(&*folder.to_string_lossy(), "")
            .replace(JAVA_IMPORTS, "")
            .replace(&self.copy, &self.name)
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
