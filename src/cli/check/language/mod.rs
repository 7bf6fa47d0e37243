//! The five languages: wrapping a file as the judge does, and building it in a temporary folder.

mod compile;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::Stop;
use crate::printable::printable;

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
            include_str!("../harness/harness.py"),
        )?,
        Language::JavaScript => {
            built.write("supplied.cjs", include_str!("../harness/supplied.cjs"))?;
            built.place(
                "submission.js",
                &source,
                "harness.cjs",
                include_str!("../harness/harness.cjs"),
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

    /// A command whose every stray file lands in the temporary folder.
    fn tool(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        command.env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
        command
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
