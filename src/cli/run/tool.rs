//! Where a compiler or an interpreter really is, and what it must read and be told.
//!
//! What stands on the PATH may be a version manager's wrapper, which needs the user's files and
//! environment. So each tool is asked once, before any solution is involved, and is then started
//! directly.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

use super::error::ToolchainError;
use super::process::temporary_folder;
use super::process::{Child, Event, Launch};

const PATIENCE: Duration = Duration::from_secs(60);
/// It writes bytes, since text would go out in the code page of Windows.
const PYTHON: &str = "import os, sys; path = os.pathsep.join(filter(None, sys.path)); \
    lines = '\\n'.join([sys.executable, sys.prefix, sys.base_prefix, path]); \
    sys.stdout.buffer.write(os.fsencode(lines))";
const RUBY: &str = "puts RbConfig.ruby, Gem.path.join(File::PATH_SEPARATOR)";
/// Variables that say where a toolchain's own files are. They are handed on, and may be read.
const TOOLCHAIN_PATHS: &str = "LD_LIBRARY_PATH LIBRARY_PATH CONDA_PREFIX SDKROOT DEVELOPER_DIR LIB INCLUDE \
    SystemRoot ComSpec PATHEXT";
/// The same, for compilers of C and C++ alone.
const HEADER_PATHS: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH";
/// Where package managers install. Any other folder that imports come from may be the user's project.
const PACKAGE_FOLDERS: [&str; 3] = ["site-packages", "dist-packages", "node_modules"];

/// A file for tsc to work on.
const EMPTY_SOURCE: &str = "empty.ts";

static FOUND: Mutex<BTreeMap<&str, Tool>> = Mutex::new(BTreeMap::new());

#[derive(Clone)]
pub(super) struct Tool {
    pub(super) program: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    /// Variables that hold lists of folders.
    pub(super) search_paths: Vec<(&'static str, OsString)>,
    /// Where a compiler keeps the standard library, which is slow to build anew.
    pub(super) cache: Option<PathBuf>,
}

impl Tool {
    pub(super) fn find(name: &'static str) -> Result<Self, ToolchainError> {
        if let Some(tool) = FOUND.lock().ok().and_then(|found| found.get(name).cloned()) {
            return Ok(tool);
        }
        let dotnet = || which::which_in(name, env::var_os("DOTNET_ROOT"), ".");
        let on_path = which::which(name)
            .or_else(|_| dotnet())
            .map_err(|_| ToolchainError::NotInstalled(name))?;
        let tool = Self::locate(name, &std::path::absolute(on_path)?)?;
        if let Ok(mut found) = FOUND.lock() {
            found.insert(name, tool.clone());
        }
        Ok(tool)
    }

    fn locate(name: &'static str, on_path: &Path) -> Result<Self, ToolchainError> {
        let in_folder = |folder: PathBuf| which::which(folder.join(name)).ok().map(Self::at);
        let in_root = |root: &Path| in_folder(root.join("bin"));
        let mut tool = Self::at(on_path);
        match name {
            "python3" | "python" | "py" => {
                let [program, prefix, base, path] = ask(name, on_path, &["-c", PYTHON])?;
                tool = Self::at(program);
                // A virtual environment may be a project's own folder.
                tool.readable.extend([Path::new(&prefix).join("pyvenv.cfg"), base.into()]);
                tool.import_from("PYTHONPATH", Some(path.into()));
            }
            "ruby" => {
                let [program, gems] = ask(name, on_path, &["-e", RUBY])?;
                tool = Self::at(program);
                tool.open("GEM_PATH", gems.into());
                tool.import_from("RUBYLIB", env::var_os("RUBYLIB"));
            }
            "node" | "bun" | "deno" => {
                let question: &[&str] = match name {
                    "deno" => &["eval", "--print", "Deno.execPath()"],
                    _ => &["--print", "process.execPath"],
                };
                let [program] = ask(name, on_path, question)?;
                tool = Self::at(program);
                tool.import_from("NODE_PATH", env::var_os("NODE_PATH"));
            }
            "tsc" => {
                let arguments = ["--listFilesOnly", "--lib", "es5", EMPTY_SOURCE];
                let files = printed_by(name, on_path, &arguments)?;
                let library = files.lines().find(|file| file.ends_with("lib.es5.d.ts"));
                if let Some(package) = library.and_then(|file| Path::new(file).ancestors().nth(2)) {
                    // Since version 7 it is a native program, beside its library.
                    tool = in_folder(package.join("lib")).or(in_root(package)).unwrap_or(tool);
                    tool.readable.push(package.into());
                }
            }
            "gcc" | "g++" | "clang" | "clang++" => tool.inherit(HEADER_PATHS),
            "rustc" => {
                let [root] = ask(name, on_path, &["--print", "sysroot"])?;
                tool = in_root(root.as_ref()).unwrap_or(tool);
            }
            "go" => {
                let [root, cache] = ask(name, on_path, &["env", "GOROOT", "GOCACHE"])?;
                tool = in_root(root.as_ref()).unwrap_or(tool);
                tool.cache = Some(cache.into()).filter(|cache: &PathBuf| {
                    cache.is_absolute() && fs::create_dir_all(cache).is_ok()
                });
            }
            "java" | "javac" => {
                let home = java_property(name, on_path, "java.home", "-version")?;
                tool = home.and_then(|home| in_root(&home)).unwrap_or(tool);
            }
            "kotlinc" => {
                // Java 8 has no dry run.
                let jar =
                    java_property(name, on_path, "java.class.path", "--dry-run").ok().flatten();
                tool = jar.and_then(|jar| in_root(jar.ancestors().nth(2)?)).unwrap_or(tool);
            }
            "dotnet" => {
                // Each line is such as `8.0.100 [/usr/share/dotnet/sdk]`.
                let sdks = printed_by(name, on_path, &["--list-sdks"])?;
                let folder = |line| str::split_once(line, " [")?.1.strip_suffix(']');
                let root = sdks.lines().rev().find_map(|line| Path::new(folder(line)?).parent());
                let root = root.ok_or_else(|| ToolchainError::failed(name, "it has no SDK"))?;
                tool = in_folder(root.into()).unwrap_or(tool);
                tool.readable.push(root.into());
            }
            _ => {}
        }
        // The libraries that it is linked with may lie beside its link, as conda's do.
        tool.readable.extend(on_path.ancestors().nth(2).map(|prefix| prefix.join("lib")));
        Ok(tool)
    }

    /// A program in a `bin` folder has its own files around that folder, unless that is one such as
    /// `~/.local` or `~/.cargo`, which holds the user's too.
    fn at(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        let real = fs::canonicalize(&program).unwrap_or(program.clone());
        let is_the_users = |prefix: &Path| {
            let is_hidden =
                prefix.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            is_hidden && prefix.parent() == env::home_dir().as_deref()
        };
        let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        let prefix = prefix.filter(|prefix| !is_the_users(prefix)).map(PathBuf::from);
        let readable = prefix.into_iter().chain([real]).collect();
        let mut tool = Self { program, readable, search_paths: Vec::new(), cache: None };
        tool.inherit(TOOLCHAIN_PATHS);
        tool
    }

    fn inherit(&mut self, variables: &'static str) {
        for variable in variables.split(' ') {
            if let Some(folders) = env::var_os(variable) {
                self.open(variable, folders);
            }
        }
    }

    /// Hands on a list of folders, and lets them be read.
    fn open(&mut self, variable: &'static str, folders: OsString) {
        self.readable.extend(env::split_paths(&folders).filter(|folder| folder.is_absolute()));
        self.search_paths.push((variable, folders));
    }

    /// Hands on a list of folders, of which only installed packages may be read.
    fn import_from(&mut self, variable: &'static str, folders: Option<OsString>) {
        let Some(folders) = folders else { return };
        let holds_packages =
            |folder: &PathBuf| PACKAGE_FOLDERS.iter().any(|name| folder.ends_with(name));
        self.readable.extend(env::split_paths(&folders).filter(holds_packages));
        self.search_paths.push((variable, folders));
    }
}

/// A path that the Java machine behind a tool has among its settings. `stop` keeps the tool from running.
fn java_property(
    name: &str,
    program: &Path,
    key: &str,
    stop: &str,
) -> Result<Option<PathBuf>, ToolchainError> {
    let prefix = if name == "java" { "" } else { "-J" };
    let options = ["-XshowSettings:properties", stop].map(|option| format!("{prefix}{option}"));
    let settings = printed_by(name, program, &options.each_ref().map(String::as_str))?;
    let value = |line| str::trim(line).strip_prefix(key)?.strip_prefix(" = ");
    Ok(settings.lines().find_map(value).map(PathBuf::from))
}

/// The last lines that a tool prints. A wrapper may print warnings before them.
fn ask<const COUNT: usize>(
    name: &str,
    program: &Path,
    arguments: &[&str],
) -> Result<[String; COUNT], ToolchainError> {
    let printed = printed_by(name, program, arguments)?;
    let lines: Vec<&str> = printed.lines().collect();
    let last = lines.last_chunk().ok_or_else(|| ToolchainError::failed(name, &printed))?;
    Ok(last.map(String::from))
}

fn printed_by(name: &str, program: &Path, arguments: &[&str]) -> Result<String, ToolchainError> {
    // In the user's folder it might load a file that somebody has handed in.
    let empty = temporary_folder()?;
    fs::write(empty.path().join(EMPTY_SOURCE), "")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(empty.path());
    let mut child = Child::spawn(command, Launch::default())
        .map_err(|error| ToolchainError::failed(name, &error.to_string()))?;
    child.close_input();
    let waited = child.wait(PATIENCE)?;
    match waited.event {
        Event::Exit(status) if status.success() => Ok(waited.printed),
        _ => Err(ToolchainError::failed(name, &waited.printed)),
    }
}
