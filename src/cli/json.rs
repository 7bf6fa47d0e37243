//! The pieces that the `--json` output of several commands shares.

use serde::{Serialize, Serializer};

use crate::Step;

/// Steps as a list of objects, written without a copy.
pub struct Steps<'a>(pub &'a [Step]);

#[derive(Serialize)]
struct StepObject {
    from: u64,
    roll: u64,
    landed: u64,
    to: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<u64>,
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&Step { from, roll, landed, to, times }| {
            StepObject { from, roll, landed, to, times: Some(times).filter(|&times| times > 1) }
        }))
    }
}

pub fn line(value: &impl Serialize, out: &mut impl std::io::Write) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
