//! Many edited copies of one solution in one build, with the toolchain that built the original.

use super::build::Built;
use super::error::ToolchainError;
use super::settings::Settings;
use super::toolchain::{Line, Toolchain};
use crate::check::Language;
use crate::check::examination::building::batch::{Batch, file_name};
use crate::printable::joined;

pub(super) fn build(
    batch: &Batch,
    original: &Toolchain,
    keeps_sanitizer: bool,
    settings: &Settings,
) -> Result<Built, ToolchainError> {
    let toolchain = extended(original, batch, keeps_sanitizer);
    let mut built = Built::unfinished(&batch.first, &toolchain, settings)?;
    built.is_batch = true;
    for (name, text) in batch.files() {
        built.workspace.write(&name, &text)?;
    }
    built.compile()?;
    Ok(built)
}

/// The original's commands, with more options. Of two that disagree, compilers heed the later.
fn extended(original: &Toolchain, batch: &Batch, keeps_sanitizer: bool) -> Toolchain {
    let language = batch.first.language;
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
            .then(&joined(batch.copies.keys().map(|&number| file_name(language, number)), " ")),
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
