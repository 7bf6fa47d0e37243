//! The files in which many edited copies of one solution are compiled together.

use std::collections::BTreeSet;

use crate::check::Language;
use crate::check::code::{Code, spliced};
use crate::check::examination::{Candidate, Job};
use crate::printable::joined;

/// A compiler may hold some errors back until others are gone, so it gets several tries.
pub(crate) const MOST_BUILDS: usize = 5;
const STEM: &str = "candidate";

pub(crate) fn file_name(language: Language, number: usize) -> String {
    let file = language.facts().file;
    match language {
        Language::Java => format!("{STEM}{number}/{file}"),
        _ => file.replace("submission", &format!("{STEM}{number}")),
    }
}

pub(crate) fn copy(job: &Job, number: usize) -> String {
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
pub(crate) fn bundle(job: &Job, copies: &BTreeSet<usize>) -> String {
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

/// The copies at which a compiler's errors are placed.
pub(crate) fn blamed(stderr: &str) -> impl Iterator<Item = usize> {
    let is_blame = |line: &&str| {
        ["error", "required from", "requested here"].iter().any(|word| line.contains(word))
    };
    stderr.lines().filter(is_blame).filter_map(|line| {
        let rest = line.trim_start_matches("./").strip_prefix(STEM)?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The line that calls one copy, where `line` would call a solution alone.
pub(crate) fn call(Candidate { index, steps, is_fresh }: Candidate, line: &str) -> String {
    format!("{index} {} {} {line}", steps.min(i32::MAX as u64), u8::from(is_fresh))
}
