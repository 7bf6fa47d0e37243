//! Many edited copies of one solution in one build, with the toolchain that built the original.

use std::collections::BTreeSet;
use std::fs;

use super::build::{Built, Setback};
use super::machine::Settings;
use super::toolchain::{Line, Toolchain};
use crate::check::Language;
use crate::check::code::{Code, spliced};
use crate::check::examination::Job;
use crate::printable::joined;

/// A compiler may hold some errors back until others are gone, so it gets several tries.
const MOST_BUILDS: usize = 5;
const STEM: &str = "candidate";

/// Copies that do not compile are left out.
pub(super) fn build(
    jobs: &[Job],
    toolchain: &Toolchain,
    keeps_sanitizer: bool,
    settings: &Settings,
) -> Result<Built, Setback> {
    let language = jobs[0].language;
    let mut built = Built::unfinished(&jobs[0], toolchain, settings)?;
    for (number, job) in jobs.iter().enumerate() {
        built.workspace.write(&file_name(language, number), &copy(job, number))?;
    }
    let mut copies: BTreeSet<usize> = (0..jobs.len()).collect();
    for tries in 1.. {
        let bundle =
            if language == Language::Cpp { bundle(&jobs[0], &copies) } else { String::new() };
        built.workspace.write(language.facts().file, &bundle)?;
        built.workspace.toolchain = extended(toolchain, language, &copies, keeps_sanitizer);
        let (tool, stderr) = match built.compile() {
            Ok(()) => break,
            Err(Setback::Refused { tool, stderr }) => (tool, stderr),
            Err(setback) => return Err(setback),
        };
        let count = copies.len();
        for number in blamed(&stderr).filter(|number| copies.remove(number)) {
            fs::remove_file(built.workspace.folder("build").join(file_name(language, number)))?;
        }
        if copies.len() == count || tries == MOST_BUILDS {
            return Err(Setback::Refused { tool, stderr });
        }
    }
    built.copies = Some(copies);
    Ok(built)
}

fn file_name(language: Language, number: usize) -> String {
    let file = language.facts().file;
    match language {
        Language::Java => format!("{STEM}{number}/{file}"),
        _ => file.replace("submission", &format!("{STEM}{number}")),
    }
}

fn copy(job: &Job, number: usize) -> String {
    let source = job.source();
    match job.language {
        Language::Java => {
            format!("package {STEM}{number}; import static ladders.Steps.ladders_step; {source}")
        }
        Language::Cpp => {
            let includes = Code::read(&source, job.language).includes();
            spliced(
                &source,
                &includes.into_iter().map(|include| include.removal).collect::<Vec<_>>(),
            )
        }
        _ => source,
    }
}

/// The C++ file that holds each copy in a namespace. Headers must stand outside those.
fn bundle(job: &Job, copies: &BTreeSet<usize>) -> String {
    let includes = Code::read(&job.text, job.language).includes();
    let includes = joined(includes.iter().map(|include| include.text), "\n");
    let in_namespace = |&number: &usize| {
        format!(
            "namespace ladders_{number} {{\n#include \"{}\"\n\
             const bool ladders_is_entered = ladders_harness::enter({number}, ladders_call);\n}}\n",
            file_name(job.language, number)
        )
    };
    format!("#include \"batch.hpp\"\n{includes}\n{}", joined(copies.iter().map(in_namespace), ""))
}

/// The original's commands, with more options. Of two that disagree, compilers heed the later.
fn extended(
    original: &Toolchain,
    language: Language,
    copies: &BTreeSet<usize>,
    keeps_sanitizer: bool,
) -> Toolchain {
    let extend = |line: Line| match language {
        Language::Cpp => {
            let all_errors = match line.tool {
                "g++" => "-fmax-errors=0 -fno-diagnostics-show-caret",
                _ => "-ferror-limit=0 -fno-caret-diagnostics",
            };
            let only_returns =
                "-fno-sanitize=all -fsanitize=return -fsanitize-undefined-trap-on-error";
            line.then(all_errors).then("-O0 -g0 -DLADDERS_BATCH").then(if keeps_sanitizer {
                ""
            } else {
                only_returns
            })
        }
        Language::Java => line
            .then("-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW LaddersBatch.java ladders/Steps.java")
            .then(&joined(copies.iter().map(|&number| file_name(language, number)), " ")),
        _ => line,
    };
    let mut run = original.run.clone();
    if language == Language::Java {
        run.arguments.pop();
        run = run.then("LaddersBatch");
    }
    Toolchain {
        compile: original.compile.iter().cloned().map(extend).collect(),
        run,
        ..original.clone()
    }
}

/// The copies at which a compiler's errors are placed.
fn blamed(stderr: &str) -> impl Iterator<Item = usize> {
    let is_blame = |line: &&str| {
        ["error", "required from", "requested here"].iter().any(|word| line.contains(word))
    };
    stderr.lines().filter(is_blame).filter_map(|line| {
        let rest = line.trim_start_matches("./").strip_prefix(STEM)?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}
