//! The commands that build and run each language, with the others to fall back on.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Job;
use crate::check::judge::Judge;
use crate::printable::joined;

const JVM: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData";
/// Like LeetCode, catch stray indexes and a missing return. A fixed address keeps older sanitizers from crashing at
/// random on newer kernels.
const SANITIZER: &str = "-fsanitize=address,return -no-pie";

/// A program and its arguments, after any settings of variables such as `NAME=value`. A program
/// that begins with `./` was built here.
#[derive(Clone)]
pub struct Line(pub Vec<OsString>);

impl Line {
    fn new(words: &str) -> Self {
        Self(Vec::new()).then(words)
    }

    pub fn then(mut self, words: &str) -> Self {
        self.0.extend(words.split_whitespace().map(OsString::from));
        self
    }

    /// One more word, which may have spaces in it.
    fn with(mut self, word: impl Into<OsString>) -> Self {
        self.0.push(word.into());
        self
    }

    /// Each variable's name and value.
    pub fn settings(&self) -> Vec<(&str, &str)> {
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let pairs = self.0.iter().map_while(|word| word.to_str()?.split_once('='));
        pairs.take_while(|(name, _)| is_name(name)).collect()
    }

    pub fn program(&self) -> &OsStr {
        &self.0[self.settings().len()]
    }

    /// The program's name, for a message.
    pub fn tool(&self) -> String {
        Path::new(self.program()).file_name().unwrap_or_default().to_string_lossy().into()
    }
}

#[derive(Clone)]
pub struct Way {
    pub compile: Vec<Line>,
    pub run: Line,
    /// It is also tried after a compile error that has one of these words, since it takes an older
    /// dialect.
    pub rescues: &'static [&'static str],
}

fn interpreted(run: &str) -> Way {
    Way { compile: Vec::new(), run: Line::new(run), rescues: &[] }
}

fn native(compile: Line) -> Way {
    Way { compile: vec![compile], ..interpreted("./solution") }
}

pub fn python(_: &Job) -> Vec<Way> {
    let way = |python| interpreted(&format!("{python} -B -X utf8 harness.py"));
    ["python3", "python", "py -3"].map(way).into()
}

pub fn ruby(_: &Job) -> Vec<Way> {
    vec![interpreted("RUBY_THREAD_VM_STACK_SIZE=4000000 ruby -W0 harness.rb")]
}

pub fn javascript(job: &Job) -> Vec<Way> {
    let heap = job.megabytes;
    vec![
        interpreted(&format!("node --max-old-space-size={heap} --stack-size=3900 harness.cjs")),
        interpreted("DENO_NO_UPDATE_CHECK=1 deno run --allow-all --no-config --quiet harness.cjs"),
        interpreted("bun --no-install harness.cjs"),
    ]
}

/// Types are not checked: a verdict is about what the code does.
pub fn typescript(job: &Job) -> Vec<Way> {
    let tsc = Line::new(if cfg!(windows) { "tsc.cmd" } else { "tsc" })
        .then("--noCheck --noResolve --sourceMap --target es2022 --module commonjs submission.ts");
    let stripping = javascript(job);
    [vec![Way { compile: vec![tsc], ..stripping[0].clone() }], stripping].concat()
}

/// The other judges run code as it is, so that a stray index which does no harm passes there.
fn guards(job: &Job) -> &'static [&'static str] {
    if job.judge == Judge::LeetCode { &[SANITIZER, ""] } else { &[""] }
}

/// A compiler of C or C++, and its options up to the file's name.
fn c_family(job: &Job, start: &str, call: Option<String>) -> Line {
    let line = Line::new(start).then("-O1 -g1 -w -DONLINE_JUDGE -idirafter supplied -o solution");
    let line = line.then("-iquote").with(job.home);
    call.into_iter().fold(line, |line, call| line.with(format!("-DLADDERS_CALL={call}")))
}

/// The call of a solution that stands in this namespace.
pub fn cpp_call(job: &Job, namespace: &str) -> Option<String> {
    job.entry().map(|entry| {
        let owners: String = entry.owners.iter().map(|owner| format!("::{owner}")).collect();
        let owners = format!("{namespace}{owners}");
        let arguments = joined((0..job.arguments()).map(|at| format!("arguments[{at}]")), ",");
        match entry.is_method {
            true => format!("std::make_unique< {owners}>()->{}({arguments})", entry.name),
            false => format!("{owners}::{}({arguments})", entry.name),
        }
    })
}

pub fn cpp(job: &Job) -> Vec<Way> {
    let call = cpp_call(job, "");
    let file = if job.is_program() { "submission.cpp" } else { "harness.cpp" };
    let assertions = if job.judge == Judge::LeetCode { "-D_GLIBCXX_ASSERTIONS" } else { "" };
    let mut ways = Vec::new();
    for compiler in ["g++ -fmax-errors=3", "clang++ -ferror-limit=3", "clang++ -stdlib=libc++"] {
        for standard in ["2b", "2a", "17"] {
            for (place, guard) in guards(job).iter().enumerate() {
                let start = format!("{compiler} -std=gnu++{standard} {guard} {assertions}");
                let way = native(c_family(job, &start, call.clone()).then(file));
                // A newer library has more names, which may clash with the solution's own.
                let is_older = standard == "17" && place == 0;
                let rescues: &[_] = if is_older { &["ambiguous", "redeclared"] } else { &[] };
                ways.push(Way { rescues, ..way });
            }
        }
    }
    ways
}

pub fn c(job: &Job) -> Vec<Way> {
    let call = job.entry().map(|entry| {
        // C passes lengths beside arrays. Each word is an argument's place and a member.
        let arguments = match (job.judge, entry.parameters) {
            (Judge::LeetCode, 2) => "0.cells 0.rows",
            (Judge::LeetCode, _) => "0.cells 0.rows 0.widths",
            (Judge::HackerRank, _) => "0.rows 0.columns 0.cells 1.rows 1.columns 1.cells",
            (Judge::GfgSquare, _) => "0.cells[0][0] 1.cells[0] 1.columns 2.cells[0] 2.columns",
            _ => "0.cells[0][0] 1.cells[0]",
        };
        let member = |word: &str| format!("arguments[{}", word.replacen('.', "].", 1));
        format!("{}({})", entry.name, joined(arguments.split(' ').map(member), ","))
    });
    let file = if job.is_program() { "submission.c -lm" } else { "harness.c -lm" };
    let mut ways = Vec::new();
    for compiler in ["gcc -fmax-errors=3", "clang -ferror-limit=3"] {
        for guard in guards(job) {
            let start = format!("{compiler} -std=gnu11 {guard}");
            ways.push(native(c_family(job, &start, call.clone()).then(file)));
        }
    }
    ways
}

pub fn rust(job: &Job) -> Vec<Way> {
    let file = if job.is_program() { "submission.rs" } else { "harness.rs" };
    let way = |edition| {
        let options = "-Copt-level=1 -Cdebug-assertions=off -Awarnings -o solution";
        native(Line::new(&format!("rustc --edition={edition} {options} {file}")))
    };
    vec![way(2024), Way { rescues: &["error"], ..way(2021) }]
}

pub fn go(job: &Job) -> Vec<Way> {
    let harness = if job.is_program() { "" } else { "harness.go" };
    let settings = "GOPROXY=off GOTOOLCHAIN=local GOWORK=off GOFLAGS= GO111MODULE=on CGO_ENABLED=0";
    let build = format!("{settings} go build -o solution {harness} submission.go");
    // The usual cache saves compiling the standard library, but it may not be writable.
    vec![native(Line::new(&build)), native(Line::new(&format!("GOCACHE=./cache {build}")))]
}

fn javac(files: &str) -> Line {
    let options = joined(JVM.split(' ').map(|option| format!("-J{option}")), " ");
    Line::new(&format!("javac {options} -encoding UTF-8 -nowarn -Xmaxerrs 3 -cp . -d . {files}"))
}

fn on_the_jvm(job: &Job, compile: Vec<Line>) -> Vec<Way> {
    let separator = if cfg!(windows) { ';' } else { ':' };
    let options = format!("{JVM} -Xmx{}m -Xss8m -cp .{separator}solution.jar", job.megabytes);
    vec![Way { compile, ..interpreted(&format!("java {options} LaddersHarness")) }]
}

pub fn java(job: &Job) -> Vec<Way> {
    on_the_jvm(job, vec![javac("Submission.java LaddersHarness.java javafx/util/Pair.java")])
}

pub fn kotlin(job: &Job) -> Vec<Way> {
    let kotlinc = Line::new(if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" })
        .then("-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx1g -nowarn -no-reflect")
        .then("-include-runtime -d solution.jar Submission.kt");
    on_the_jvm(job, vec![kotlinc, javac("LaddersHarness.java")])
}

/// The SDK's compiler is called by itself, which needs no project and fetches nothing.
pub fn csharp(_: &Job) -> Vec<Way> {
    let name = format!("dotnet{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(env::var_os("DOTNET_ROOT").map(PathBuf::from));
    let way = |folder: PathBuf| {
        let dotnet = fs::canonicalize(folder.join(&name)).ok()?;
        let csc = newest(&dotnet.with_file_name("sdk"))?.join("Roslyn/bincore/csc.dll");
        let pack = newest(&dotnet.with_file_name("packs").join("Microsoft.NETCore.App.Ref"))?;
        let references = newest(&pack.join("ref"))?;
        let start = Line::new("DOTNET_EnableDiagnostics=0 DOTNET_gcServer=0 DOTNET_TieredPGO=0")
            .then("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
            .with(&dotnet);
        let mut compile = start.clone().with(csc).with(format!("-lib:{}", references.display()));
        for file in fs::read_dir(&references).ok()?.flatten() {
            let name = file.file_name().into_string().ok().filter(|name| name.ends_with(".dll"));
            compile.0.extend(name.map(|name| format!("-r:{name}").into()));
        }
        let options =
            "-nologo -warn:0 -unsafe -debug:embedded -preferreduilang:en -out:solution.dll";
        let compile = compile.then(options).then("Harness.cs Submission.cs");
        Some(Way { compile: vec![compile], run: start.then("solution.dll"), rescues: &[] })
    };
    folders.filter_map(way).take(1).collect()
}

/// The folder in this one whose name is the highest version.
fn newest(folder: &Path) -> Option<PathBuf> {
    let version = |path: &PathBuf| -> Vec<u32> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
    };
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).max_by_key(version)
}
