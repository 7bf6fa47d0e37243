//! The temporary folder of one build, and the surroundings of each process that is started in it.
//!
//! | Folder | Holds | Who may write |
//! |---|---|---|
//! | `build` | The harness, the copy of the solution, and what is built | The compiler |
//! | `beside` | Copies of the source files that the solution names | Nobody |
//! | One for each process | Nothing at first, or a program's input | That process |

use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::error::ToolchainError;
use super::process::{Child, Event, Launch, Sandbox, temporary_folder};
use super::settings::Settings;
use super::tool::Tool;
use super::toolchain::{BUILT, Line, Toolchain};
use crate::check::Language;
use crate::check::examination::{Job, Stop};
use crate::class::neighbours::Neighbour;

/// What the copy of a file that is compiled with the solution has before its name.
const COMPANION: &str = "companion-";

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// It stands in for the calls of the C library that the confinement would spoil, and these words use them.
const CONFINED_FILES: &str = include_str!("../../../harness/c/confined.c");
const FILE_WORDS: [&str; 4] = ["tmpfile", "fopen", "freopen", "fstream"];

/// What a compiler may do in a folder besides its own.
#[derive(Clone, Copy)]
pub(super) enum Access<'a> {
    None,
    Read(&'a Path),
    Write(&'a Path),
}

pub(super) struct Workspace {
    root: TempDir,
    pub(super) toolchain: Toolchain,
    tools: Vec<(&'static str, Tool)>,
    settings: Settings,
    /// The `node_modules` folders that the solution would see where it lies.
    packages: Vec<PathBuf>,
}

impl Workspace {
    pub(super) fn new(
        job: &Job,
        toolchain: &Toolchain,
        settings: &Settings,
    ) -> Result<Self, ToolchainError> {
        let names = toolchain.compile.iter().chain([&toolchain.run]).map(|line| line.tool);
        let tools = names.filter(|&name| name != BUILT).map(|name| Ok((name, Tool::find(name)?)));
        let packages = settings.home.ancestors().map(|folder| folder.join("node_modules"));
        let mut workspace = Self {
            tools: tools.collect::<Result<_, ToolchainError>>()?,
            root: temporary_folder()?,
            toolchain: toolchain.clone(),
            settings: settings.clone(),
            packages: packages.filter(|_| job.language.is_javascript()).collect(),
        };
        fs::create_dir(workspace.folder("beside"))?;
        if settings.copies.is_some() {
            workspace.copy(settings.beside.named(job))?;
        }
        for (name, text) in &settings.companions {
            // Rust finds a module's files by itself. Elsewhere a name must not be the harness's.
            if job.language == Language::Rust {
                workspace.write(&format!("submission/{name}"), text)?;
                continue;
            }
            let name = format!("{COMPANION}{name}");
            workspace.write(&name, text)?;
            workspace.toolchain.compile[0].arguments.push(name.into());
        }
        let is_c = matches!(job.language, Language::C | Language::Cpp);
        if is_c && settings.is_confined && FILE_WORDS.iter().any(|word| job.text.contains(word)) {
            workspace.write("confined.c", CONFINED_FILES)?;
            let arguments = ["confined.c", "-ldl"].map(Into::into);
            workspace.toolchain.compile[0].arguments.extend(arguments);
        }
        Ok(workspace)
    }

    fn copy(&self, neighbours: Vec<Neighbour>) -> io::Result<()> {
        // On Windows a student's `C:a.py` would lead out of the folder.
        let is_inside = |path: &str| {
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let own = &self.settings.beside.folder;
        for Neighbour { path, bytes } in neighbours {
            if is_inside(&path) && is_inside(own) {
                let copy = self.folder("beside").join(path);
                fs::create_dir_all(copy.with_file_name(""))?;
                fs::create_dir_all(self.folder("beside").join(own))?;
                fs::write(copy, bytes)?;
            }
        }
        Ok(())
    }

    pub(super) fn folder(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder("build").join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)
    }

    pub(super) fn working_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("work-").tempdir_in(self.root.path())
    }

    pub(super) fn tool(&self, name: &str) -> Option<&Tool> {
        self.tools.iter().find(|(each, _)| *each == name).map(|(_, tool)| tool)
    }

    /// Runs a compiler to its end.
    pub(super) fn compile(&self, line: &Line, access: Access) -> Result<(), ToolchainError> {
        let (command, mut launch) = self.command(line, &self.folder("build"));
        match (&mut launch.sandbox, access) {
            (Some(sandbox), Access::Read(folder)) => sandbox.readable.push(folder.into()),
            (Some(sandbox), Access::Write(folder)) => sandbox.writable.push(folder.into()),
            _ => {}
        }
        let tool = line.tool;
        let mut compiler = Child::spawn(command, launch)
            .map_err(|error| ToolchainError::failed(tool, &error.to_string()))?;
        compiler.close_input();
        let waited = compiler.wait(COMPILE_TIME)?;
        match waited.event {
            Event::Exit(status) if status.success() => Ok(()),
            Event::Exit(_) if waited.printed.contains("No space left") => {
                Err(ToolchainError::Failed("the disk is full".into()))
            }
            Event::Exit(_) => {
                Err(ToolchainError::Refused { tool, stderr: self.relative(waited.printed) })
            }
            _ => {
                let seconds = COMPILE_TIME.as_secs();
                Err(Stop::Tool(format!("{tool} took more than {seconds} seconds")).into())
            }
        }
    }

    /// A command that works in `folder`, with only the environment that its toolchain needs.
    pub(super) fn command(&self, line: &Line, folder: &Path) -> (Command, Launch) {
        let tools = || self.tools.iter().map(|(_, tool)| tool);
        let program = self
            .tool(line.tool)
            .map_or_else(|| self.folder("build").join(BUILT), |tool| tool.program.clone());
        let mut command = Command::new(program);
        command.args(&line.arguments).current_dir(folder).env_clear();

        // One tool may start another, as tsc does node.
        let path = env::var_os("PATH").unwrap_or_default();
        let path =
            tools().map(|tool| tool.program.with_file_name("")).chain(env::split_paths(&path));
        command.env("PATH", env::join_paths(path).unwrap_or_default());
        command.envs(tools().flat_map(|tool| tool.search_paths.clone()));
        command.env("LADDERS_DEPTH", self.settings.beside.depth().to_string());
        command.env("LADDERS_PACKAGES", env::join_paths(&self.packages).unwrap_or_default());
        command.envs(self.toolchain.variables.split(' ').filter_map(|each| each.split_once('=')));
        let home = env::home_dir().filter(|_| !self.settings.is_confined);
        command.env("HOME", home.as_deref().unwrap_or(folder));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        // What tools print is read here, so it must be plain English.
        command.env("LANG", "C.UTF-8").env("NO_COLOR", "1");

        let is_for_compiler = folder == self.folder("build");
        let cache = tools().find_map(|tool| tool.cache.clone()).filter(|_| is_for_compiler);
        command.envs(
            is_for_compiler.then(|| ("GOCACHE", cache.clone().unwrap_or(folder.join("cache")))),
        );
        let writable = cache.into_iter().chain([folder.into()]).collect();
        let sandbox = Sandbox { readable: self.readable(), writable, is_for_compiler };
        (
            command,
            Launch { sandbox: self.settings.is_confined.then_some(sandbox), ..Launch::default() },
        )
    }

    /// A tool's folder is left out if it holds the user's own work too.
    fn readable(&self) -> Vec<PathBuf> {
        let private = [env::home_dir(), env::current_dir().ok(), Some(self.settings.home.clone())];
        let private: Vec<_> = private.into_iter().flatten().flat_map(fs::canonicalize).collect();
        let of_tools = self.tools.iter().flat_map(|(_, tool)| &tool.readable);
        let real = of_tools.chain(&self.packages).flat_map(fs::canonicalize);
        let open = real.filter(|folder| !private.iter().any(|own| own.starts_with(folder)));
        open.chain(["build", "beside"].map(|name| self.folder(name))).collect()
    }

    /// What was printed, without the names of our folders.
    pub(super) fn relative(&self, mut printed: String) -> String {
        for name in ["build", "beside"] {
            printed = printed.replace(&*self.folder(name).join("").to_string_lossy(), "");
            printed = printed.replace(&format!("../{name}/"), "");
        }
        printed.replace(COMPANION, "")
    }
}
