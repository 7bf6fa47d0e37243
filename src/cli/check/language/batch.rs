//! Many edited copies of one solution in one build, with the toolchain that built the original.
//!
//! A call then has one more argument at its front: the copy's number, the steps that it may take,
//! and whether to load it anew. Two answers that no solution gives say that it failed.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::build::{Built, Setback, without_own_tests};
use super::ways::{self, Line, Way};
use super::{Job, adapt};
use crate::check::fix::Language;
use crate::check::source::Source;
use crate::cli::check::stop::Stop;
use crate::printable::joined;

pub const OUT_OF_STEPS: i64 = -1_000_001;
pub const CRASHED: i64 = -1_000_002;
/// A compiler may hold some errors back until others are gone, so it gets several tries.
const MOST_BUILDS: usize = 5;
const STEM: &str = "candidate";

pub struct Batch<'a> {
    pub built: Built<'a>,
    /// The numbers of the copies that compile.
    pub sound: BTreeSet<usize>,
}

impl<'a> Batch<'a> {
    /// Copies that do not compile are left out. With `is_guarded`, a sanitizer stays on.
    /// `None` if the compiler refuses the batch and names none of them.
    pub fn new(
        original: &Built<'a>,
        sources: &[String],
        is_guarded: bool,
    ) -> Result<Option<Self>, Stop> {
        let job = &original.job;
        let mut built = Built::unfinished(job, &original.way, "")?;
        for (name, text) in supporting_files(job.language.edited_as) {
            write(built.folder(), name, text)?;
        }
        for (number, source) in sources.iter().enumerate() {
            write(built.folder(), &file_name(job, number), &copy(job, number, source))?;
        }
        let mut sound: BTreeSet<usize> = (0..sources.len()).collect();
        for _ in 0..MOST_BUILDS {
            if job.language.edited_as == Language::Cpp {
                write(built.folder(), job.language.copy, &bundle(job, sources, &sound))?;
            }
            built.way = way(original, &sound, is_guarded);
            let words = match built.way.compile.iter().try_for_each(|line| built.compile(line)) {
                Ok(()) => return Ok(Some(Self { built, sound })),
                Err(Setback::Refused { words, .. }) => words,
                Err(setback) => return Err(built.stop(setback)),
            };
            let count = sound.len();
            for number in blamed(&words) {
                sound.remove(&number);
            }
            if sound.len() == count {
                break;
            }
        }
        Ok(None)
    }
}

fn write(folder: &Path, name: &str, text: &str) -> std::io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, text)
}

fn supporting_files(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::Python => &[("ladders_batch.py", include_str!("../harness/ladders_batch.py"))],
        Language::Cpp => &[("batch.hpp", include_str!("../harness/batch.hpp"))],
        Language::Java => &[
            ("LaddersBatch.java", include_str!("../harness/LaddersBatch.java")),
            ("ladders/Steps.java", include_str!("../harness/Steps.java")),
        ],
        _ => &[("batch.cjs", include_str!("../harness/batch.cjs"))],
    }
}

fn file_name(job: &Job, number: usize) -> String {
    let copy = job.language.copy;
    match job.language.edited_as {
        Language::Java => format!("{STEM}{number}/{copy}"),
        _ => copy.replace("submission", &format!("{STEM}{number}")),
    }
}

fn is_include(line: &&str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("include"))
}

fn copy(job: &Job, number: usize, text: &str) -> String {
    let trimmed = || without_own_tests(text, job);
    match job.language.edited_as {
        Language::Java => {
            let adapted = adapt::java(&Source::new(&trimmed(), job.language.lexicon.syntax), job);
            format!("package {STEM}{number}; import static ladders.Steps.ladders_step; {adapted}")
        }
        Language::Cpp => joined(trimmed().lines().filter(|line| !is_include(line)), "\n"),
        _ => text.into(),
    }
}

/// The C++ file that holds each copy in a namespace. Headers must stand outside those.
fn bundle(job: &Job, sources: &[String], sound: &BTreeSet<usize>) -> String {
    let first = sources.first().map(|text| without_own_tests(text, job));
    let includes = joined(first.unwrap_or_default().lines().filter(is_include), "\n");
    let mut text = format!("#include \"batch.hpp\"\n{includes}\n");
    for number in sound {
        let space = format!("ladders_{number}");
        let call = ways::cpp_call(job, &format!("::{space}")).unwrap_or_default();
        text += &format!(
            "namespace {space} {{\n#include \"{}\"\n}}\n\
             ladders_harness::Answer {space}_call(ladders_harness::Arguments& arguments) {{ return {call}; }}\n\
             const bool {space}_is_entered = ladders_harness::enter({number}, {space}_call);\n",
            file_name(job, *number)
        );
    }
    text
}

/// The original's commands, with more options. Of two that disagree, compilers heed the later.
fn way(original: &Built, sound: &BTreeSet<usize>, is_guarded: bool) -> Way {
    let job = &original.job;
    let files = joined(sound.iter().map(|&number| file_name(job, number)), " ");
    let extend = |line: Line| match job.language.edited_as {
        Language::Cpp => {
            let all_errors = match line.tool().starts_with("clang") {
                true => "-ferror-limit=0 -fno-caret-diagnostics",
                false => "-fmax-errors=0 -fno-diagnostics-show-caret",
            };
            line.then(all_errors)
                .then("-O0 -g0 -ULADDERS_CALL -DLADDERS_CALL=call_candidate(arguments)")
                .then(if is_guarded { "" } else { "-fno-sanitize=address" })
        }
        Language::Java => line
            .then("-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -proc:none")
            .then(&format!("LaddersBatch.java ladders/Steps.java {files}")),
        _ => line.then(&files),
    };
    let mut run = original.way.run.clone();
    if job.language.edited_as == Language::Java {
        run.0.pop();
        run = run.then("LaddersBatch");
    }
    run.0.insert(0, "LADDERS_BATCH=1".into());
    Way { compile: original.way.compile.iter().cloned().map(extend).collect(), run, rescues: &[] }
}

/// The copies at which a compiler's errors are placed.
fn blamed(words: &str) -> impl Iterator<Item = usize> {
    let is_blame = |line: &&str| {
        ["error", "required from", "requested here"].iter().any(|word| line.contains(word))
    };
    words.lines().filter(is_blame).filter_map(|line| {
        let rest = line.trim_start_matches("./").strip_prefix(STEM)?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}
