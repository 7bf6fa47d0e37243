//! Reading what came of a run: a harness's reply, an exit or a limit.

use std::process::ExitStatus;

use super::process::{Event, Waited};
use super::stop::Stop;
use crate::check::reply::{self, Uncallable};
use crate::check::{Response, Trial};

pub fn trial(waited: Waited) -> Result<Trial, Stop> {
    let Waited { event, printed, took } = waited;
    let response = match event {
        Event::Limit(response) => response,
        Event::Exit(status) => reply::crash(in_words(status), &printed),
        Event::Reply(text) => reply::read(&text, &printed)?,
    };
    Ok(Trial { response, printed, took })
}

/// Whether the solution has loaded. If not, no board is to blame.
pub fn loaded(waited: Waited) -> Result<(), Stop> {
    if matches!(&waited.event, Event::Reply(reply) if reply == "ready") {
        return Ok(());
    }
    Err(match trial(waited)?.response {
        Response::Crash(how) => Uncallable::Load(how).into(),
        limit => Stop::Stuck(limit),
    })
}

fn in_words(status: ExitStatus) -> String {
    match status.code() {
        Some(0) => "it exited without returning an answer".into(),
        Some(code) => format!("it ended with status {code}"),
        None => format!("it crashed with {status}"),
    }
}
