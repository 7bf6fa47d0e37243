//! `--json`: one object a line.

use serde::Serialize;

/// The keys of two results in one object.
#[derive(Serialize)]
pub(super) struct Both<A, B> {
    #[serde(flatten)]
    pub first: A,
    #[serde(flatten)]
    pub second: B,
}

pub(super) fn line(value: &impl Serialize, out: &mut impl std::io::Write) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
