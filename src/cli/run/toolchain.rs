//! Each language's harness, and the commands that build and run it, with others to fall back on.
//!
//! A compiler works in the folder `build`, and a solution in another beside that. A harness reads
//! `LADDERS_MARKER`, with which each of its replies begins; `LADDERS_FUNCTION`; `LADDERS_HOME`, the
//! folder of the solution's own imports; and `LADDERS_DEPTH`, how many folders around that are its own
//! too. Each line of its input is a call.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::tool::Tool;
use crate::check::Language;
use crate::printable::joined;

/// What a compiler of native code writes.
pub(super) const BUILT: &str = "solution";
const JVM: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Duser.language=en -Dfile.encoding=UTF-8";
/// LeetCode's checks. A fixed address keeps older sanitizers from crashing at random on newer kernels.
const SANITIZERS: &str =
    "-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -no-pie";

/// Files of a harness, each with the folder that it is to be put in, if any.
macro_rules! harness {
    ($from:literal: $($file:literal $(in $folder:literal)?),*) => {
        &[$((concat!($($folder,)? $file), include_str!(concat!("../../../harness/", $from, "/", $file)))),*]
    };
}

/// What running a language takes.
pub(super) struct Runtime {
    /// What to install.
    pub(super) needs: &'static str,
    /// Each file's name and text.
    pub(super) harness: &'static [(&'static str, &'static str)],
    /// Memory that is the runtime's own, and so is not counted against the solution.
    pub(super) megabytes: u64,
    /// Whether its harness can fork for each run of a whole program, which spares the runtime's start.
    pub(super) can_fork: bool,
    /// The best first.
    pub(super) toolchains: Vec<Toolchain>,
}

/// What the commands depend on.
#[derive(Clone, Copy)]
pub(super) struct Options<'a> {
    pub(super) is_program: bool,
    /// The other judges run code as it is, so that a stray index which does no harm passes there.
    pub(super) is_for_leetcode: bool,
    pub(super) is_in_older_dialect: bool,
    pub(super) megabytes: u64,
    pub(super) home: &'a Path,
}

#[derive(Clone)]
pub(super) struct Toolchain {
    pub(super) compile: Vec<Line>,
    pub(super) run: Line,
    /// Settings such as `NAME=value`, for both.
    pub(super) variables: &'static str,
}

/// A tool, or [`BUILT`], and its arguments.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) tool: &'static str,
    pub(super) arguments: Vec<OsString>,
}

impl Line {
    fn new(words: &'static str) -> Self {
        let (tool, arguments) = words.split_once(' ').unwrap_or((words, ""));
        Self { tool, arguments: Vec::new() }.then(arguments)
    }

    pub(super) fn then(mut self, words: &str) -> Self {
        self.arguments.extend(words.split_whitespace().map(OsString::from));
        self
    }

    /// One more argument, which may have spaces in it.
    pub(super) fn with(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }
}

impl Toolchain {
    fn new(compile: impl Into<Vec<Line>>, run: Line) -> Self {
        Self { compile: compile.into(), run, variables: "" }
    }

    fn native(compile: Line) -> Self {
        Self::new([compile], Line::new(BUILT))
    }
}

pub(super) fn runtime(language: Language, options: Options) -> Runtime {
    const JAVASCRIPT: &[(&str, &str)] =
        harness!("javascript": "main.cjs", "harness.cjs", "vendor/queues.cjs", "tsconfig.json");
    const JAVA: &[(&str, &str)] = harness!("jvm": "LaddersHarness.java", "LaddersBatch.java", "Steps.java" in "ladders/", "Pair.java" in "javafx/util/");
    let runtime = |needs, harness, megabytes, toolchains| Runtime {
        needs,
        harness,
        megabytes,
        can_fork: false,
        toolchains,
    };
    match language {
        Language::Python | Language::Python2 => {
            let harness = harness!("python": "ladders_main.py", "ladders_harness.py", "ladders_imports.py", "ladders_locks.py", "ladders_python2.py");
            // Only on Linux can we see that a run has left no process behind.
            let can_fork = cfg!(target_os = "linux");
            Runtime { can_fork, ..runtime("Python 3.9 or later", harness, 24, python(language)) }
        }
        Language::Cpp => {
            let harness =
                harness!("cpp": "harness.cpp", "batch.hpp", "stdc++.h" in "supplied/bits/");
            runtime("a C++ compiler, GCC's or Clang's", harness, 24, cpp(options))
        }
        Language::C => {
            runtime("a C compiler, GCC's or Clang's", harness!("c": "harness.c"), 24, c(options))
        }
        Language::Java => runtime("a Java Development Kit", JAVA, 128, java(options)),
        Language::Kotlin => {
            runtime("Kotlin's compiler and a Java Development Kit", JAVA, 128, kotlin(options))
        }
        Language::JavaScript => runtime("Node.js", JAVASCRIPT, 128, javascript(options)),
        Language::TypeScript => {
            let needs =
                "TypeScript 5.6 or later with Node.js, or Node.js 22.13 or later, or Deno, or Bun";
            runtime(needs, JAVASCRIPT, 128, typescript(options))
        }
        Language::Rust => runtime("Rust", harness!("rust": "harness.rs"), 4, rust(options)),
        Language::Go => runtime("Go 1.18 or later", harness!("go": "harness.go"), 24, go(options)),
        Language::CSharp => {
            let harness = harness!("csharp": "Harness.cs", "solution.runtimeconfig.json");
            runtime("the .NET SDK, 6 or later", harness, 128, vec![csharp()])
        }
        Language::Ruby => runtime("Ruby", harness!("ruby": "harness.rb"), 48, ruby()),
    }
}

/// Python has been asked for its path already, so `-S` spares each start the search for it.
fn python(language: Language) -> Vec<Toolchain> {
    let run = |python| {
        Line::new(python).then("-S -B -X utf8 ../build/ladders_main.py").then(language.name())
    };
    ["python3", "python", "py"].map(|python| Toolchain::new([], run(python))).into()
}

fn ruby() -> Vec<Toolchain> {
    let toolchain = Toolchain::new([], Line::new("ruby -W0 ../build/harness.rb"));
    vec![Toolchain { variables: "RUBY_THREAD_VM_STACK_SIZE=4000000", ..toolchain }]
}

fn javascript(options: Options) -> Vec<Toolchain> {
    let node = Line::new("node --stack-size=3900")
        .then(&format!("--max-old-space-size={}", options.megabytes));
    let toolchain = |runtime: Line| Toolchain {
        variables: "DENO_NO_UPDATE_CHECK=1",
        ..Toolchain::new([], runtime.then("../build/main.cjs"))
    };
    [node, Line::new("deno run --allow-all --no-config --quiet"), Line::new("bun --no-install")]
        .map(toolchain)
        .into()
}

/// Types are not checked: a verdict is about what the code does.
fn typescript(options: Options) -> Vec<Toolchain> {
    let stripping = javascript(options);
    let compiling =
        Toolchain { compile: vec![Line::new("tsc --project .")], ..stripping[0].clone() };
    [vec![compiling], stripping].concat()
}

/// Each way to run a compiler of C or C++, up to the file's name: with sanitizers, and without.
fn c_family(compiler: Line, options: Options) -> [Line; 2] {
    let line = compiler
        .then("-O1 -g1 -w -DONLINE_JUDGE -idirafter supplied -o solution -iquote")
        .with(options.home);
    let checks =
        if options.is_for_leetcode { ["-D_GLIBCXX_ASSERTIONS", SANITIZERS] } else { [""; 2] };
    [line.clone().then(&checks.join(" ")), line.then(checks[0])]
}

fn cpp(options: Options) -> Vec<Toolchain> {
    let file = if options.is_program { "submission.cpp" } else { "harness.cpp" };
    let mut toolchains = Vec::new();
    for compiler in ["g++ -fmax-errors=3", "clang++ -ferror-limit=3", "clang++ -stdlib=libc++"] {
        // An old compiler does not know the newer names.
        for standard in ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"] {
            let standard = if options.is_in_older_dialect { "-std=gnu++17" } else { standard };
            let lines = c_family(Line::new(compiler).then(standard), options);
            toolchains.extend(lines.map(|line| Toolchain::native(line.then(file))));
        }
    }
    toolchains
}

fn c(options: Options) -> Vec<Toolchain> {
    let file = if options.is_program { "submission.c -lm" } else { "harness.c -lm" };
    let compilers = ["gcc -std=gnu11 -fmax-errors=3", "clang -std=gnu11 -ferror-limit=3"];
    let lines = compilers.into_iter().flat_map(|compiler| c_family(Line::new(compiler), options));
    lines.map(|line| Toolchain::native(line.then(file))).collect()
}

fn rust(options: Options) -> Vec<Toolchain> {
    let file = if options.is_program { "submission.rs" } else { "harness.rs" };
    let rustc =
        Line::new("rustc -Copt-level=1 -Cdebug-assertions=off -Awarnings -o solution").then(file);
    let in_edition = |edition| Toolchain::native(rustc.clone().then("--edition").then(edition));
    vec![in_edition(if options.is_in_older_dialect { "2021" } else { "2024" }), in_edition("2021")]
}

fn go(options: Options) -> Vec<Toolchain> {
    let files = if options.is_program { "submission.go" } else { "harness.go submission.go" };
    let variables = "GOPROXY=off GOTOOLCHAIN=local GOWORK=off GO111MODULE=on CGO_ENABLED=0";
    vec![Toolchain {
        variables,
        ..Toolchain::native(Line::new("go build -buildvcs=false -o solution").then(files))
    }]
}

fn javac(files: &str) -> Line {
    let options = joined(JVM.split(' ').map(|option| format!("-J{option}")), " ");
    Line::new("javac -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 3 -cp . -d .")
        .then(&options)
        .then(files)
}

fn on_the_jvm(compile: Vec<Line>, options: Options) -> Vec<Toolchain> {
    let separator = if cfg!(windows) { ';' } else { ':' };
    let limits =
        format!("-Xmx{}m -Xss8m -cp ../build{separator}../build/solution.jar", options.megabytes);
    vec![Toolchain::new(
        compile,
        Line::new("java -Djava.io.tmpdir=.").then(JVM).then(&limits).then("LaddersHarness"),
    )]
}

fn java(options: Options) -> Vec<Toolchain> {
    on_the_jvm(vec![javac("Submission.java LaddersHarness.java javafx/util/Pair.java")], options)
}

fn kotlin(options: Options) -> Vec<Toolchain> {
    let kotlinc = Line::new("kotlinc -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData")
        .then("-J-Djava.io.tmpdir=. -J-Xmx1g -nowarn -no-reflect -include-runtime -d solution.jar Submission.kt");
    on_the_jvm(vec![kotlinc, javac("LaddersHarness.java")], options)
}

fn csharp() -> Toolchain {
    // With no SDK there is no compiler to name, and the search for `dotnet` will say what is wrong.
    let compile = csharp_compiler().unwrap_or(Line::new("dotnet"));
    let variables = "DOTNET_EnableDiagnostics=0 DOTNET_gcServer=0 DOTNET_TieredPGO=0 \
                     DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1";
    Toolchain { variables, ..Toolchain::new([compile], Line::new("dotnet ../build/solution.dll")) }
}

/// The SDK's compiler is called by itself, which needs no project and fetches nothing.
fn csharp_compiler() -> Option<Line> {
    let dotnet = Tool::find("dotnet").ok()?.program;
    let csc = newest(&dotnet.with_file_name("sdk"))?.join("Roslyn/bincore/csc.dll");
    let pack = newest(&dotnet.with_file_name("packs").join("Microsoft.NETCore.App.Ref"))?;
    let references = newest(&pack.join("ref"))?;
    let mut compile = Line::new("dotnet").with(csc).with(format!("-lib:{}", references.display()));
    for file in fs::read_dir(&references).ok()?.flatten() {
        let name = file.file_name().into_string().ok().filter(|name| name.ends_with(".dll"));
        compile.arguments.extend(name.map(|name| format!("-r:{name}").into()));
    }
    let options = "-nologo -warn:0 -unsafe -debug:embedded -preferreduilang:en -out:solution.dll";
    Some(compile.then(options).then("Harness.cs Submission.cs"))
}

/// The folder in this one whose name is the highest version.
fn newest(folder: &Path) -> Option<PathBuf> {
    let version = |path: &PathBuf| -> Vec<u32> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
    };
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).max_by_key(version)
}
