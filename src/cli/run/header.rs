//! C++'s standard library, compiled once for each compiler and its options, and kept between checks.
//!
//! Reading those headers is most of a build. A compiler that sees none of a solution makes the
//! precompiled header, and one that does see it may only read that. If none can be kept, a build
//! is slower and no more.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{io, thread};

use super::error::ToolchainError;
use super::toolchain::Line;
use super::workspace::{Access, Workspace};
use crate::check::Language;
use crate::check::code::Code;
use crate::check::examination::Job;

/// It needs no file of a workspace, since Clang would later look for that.
const TEXT: &str = concat!(
    "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n",
    include_str!("../../../harness/cpp/stdc++.h"),
    "#endif\n"
);
const SOURCE: &str = "ladders_library.h";
/// GCC and Clang both look for this name when they are told to include the source.
const COMPILED: &str = "ladders_library.h.gch";
const UNFINISHED: &str = "unfinished";
/// Whoever makes the header locks this file. Its date is that of the last use.
const LOCK: &str = "lock";
/// Options that a path follows.
const PATH_OPTIONS: [&str; 3] = ["-o", "-iquote", "-idirafter"];
/// Each may take 150 MB.
const MOST_KEPT: usize = 6;

/// Whether what is compiled begins with the whole library anyway, as the harness does.
pub(super) fn is_of_use_to(job: &Job) -> bool {
    let begins_with_it = || {
        let code = Code::read(&job.text, job.language);
        let words: String = code.tokens.directives.iter().take(12).map(|word| word.text).collect();
        let is_first = |start| code.tokens.first().is_none_or(|token| start < token.start);
        words.starts_with("#include<bits/stdc++.h>") && is_first(code.tokens.directives[0].start)
    };
    job.language == Language::Cpp && (job.entry.is_some() || begins_with_it())
}

/// The first time, the header is made on another core, while the solution is built without it.
pub(super) fn compile_with(line: &Line, workspace: &Workspace) -> Result<(), ToolchainError> {
    let without = || workspace.compile(line, Access::None);
    let Some(header) = PrecompiledHeader::of(line, workspace) else { return without() };
    if header.folder.join(COMPILED).exists() {
        let outcome = header.include_in(line.clone());
        if !matches!(outcome, Err(ToolchainError::Refused { .. })) || !header.is_spoilt() {
            return outcome;
        }
        let _ = fs::remove_file(header.folder.join(COMPILED));
    }
    thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, || header.make());
        without()
    })
}

struct PrecompiledHeader<'a> {
    workspace: &'a Workspace,
    /// The compiler, with the options that bear on what it makes of the library.
    compiler: Line,
    folder: PathBuf,
    lock: File,
}

impl<'a> PrecompiledHeader<'a> {
    fn of(line: &Line, workspace: &'a Workspace) -> Option<Self> {
        let is_option = |word: &&OsString| {
            let word = word.to_string_lossy();
            word.starts_with('-') && !word.starts_with("-l") && !PATH_OPTIONS.contains(&&*word)
        };
        let arguments = line.arguments.iter().filter(is_option).cloned().collect();
        let compiler = Line { tool: line.tool, arguments };
        let tool = workspace.tool(line.tool)?;
        let installed = fs::metadata(&tool.program).and_then(|file| file.modified()).ok()?;
        let mut key = DefaultHasher::new();
        (&tool.program, installed, &tool.search_paths, &compiler.arguments, TEXT).hash(&mut key);
        let folder = dirs::cache_dir()?.join("ladders").join(format!("cpp-{:016x}", key.finish()));
        fs::create_dir_all(&folder).ok()?;
        let lock = File::create(folder.join(LOCK)).ok()?;
        let _ = lock.set_modified(SystemTime::now());
        Some(Self { workspace, compiler, folder, lock })
    }

    fn include_in(&self, line: Line) -> Result<(), ToolchainError> {
        let line = line.then("-include").with(self.folder.join(SOURCE));
        self.workspace.compile(&line, Access::Read(&self.folder))
    }

    /// Clang refuses it once the library has been updated, and any compiler if it is damaged.
    fn is_spoilt(&self) -> bool {
        let nothing = self.compiler.clone().then("-fsyntax-only -x c++ -");
        matches!(self.include_in(nothing), Err(ToolchainError::Refused { .. }))
    }

    fn make(&self) -> io::Result<()> {
        self.lock.try_lock()?;
        let [source, unfinished, compiled] =
            [SOURCE, UNFINISHED, COMPILED].map(|name| self.folder.join(name));
        if compiled.exists() {
            return Ok(());
        }
        fs::write(&source, TEXT)?;
        let line = self.compiler.clone().then("-x c++-header -o").with(&unfinished).with(source);
        if self.workspace.compile(&line, Access::Write(&self.folder)).is_err() {
            return fs::remove_file(unfinished);
        }
        fs::rename(unfinished, compiled)?;
        self.remove_the_longest_unused()
    }

    fn remove_the_longest_unused(&self) -> io::Result<()> {
        let all = fs::read_dir(self.folder.with_file_name(""))?.flatten().map(|it| it.path());
        let mut kept: Vec<_> = all.filter(|folder| folder.join(COMPILED).exists()).collect();
        kept.sort_by_cached_key(|folder| {
            folder.join(LOCK).metadata().and_then(|it| it.modified()).ok()
        });
        kept.iter().rev().skip(MOST_KEPT).try_for_each(fs::remove_dir_all)
    }
}
