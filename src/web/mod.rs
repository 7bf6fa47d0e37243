//! The web page's side of the engine: a request in, and all that the page shows of it out.
//!
//! It is public for `bindings/wasm` alone, and is not part of the library's promise. The types in
//! `web/src/engine/types.ts` mirror the JSON.

mod checking;
mod drawing;
mod editing;
mod host;
mod learning;
mod notice;
mod odds;
mod ordering;
mod playing;
mod selection;
mod solving;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::Watch;
use crate::text::Format;
pub use checking::Checker;
use notice::Notice;
use selection::Selection;

type Reply<T> = Result<T, Box<Notice>>;

/// What the engine keeps from one request to the next.
///
/// It has two ways in, which are built as two modules, so that the first answer need not wait for
/// the odds and the checker to arrive. Each gives `{"Ok":...}`, or `{"Err":...}` with a notice, and
/// tells `progress` of long work.
#[derive(Default)]
pub struct Session {
    text: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
enum SolverRequest {
    Solve { source: Selection },
    Link { source: Selection },
    Formats,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
enum StudioRequest {
    Claim { source: Selection, claim: String },
    Odds { source: Selection, players: String, pace: String, heat: bool },
    Picture { source: Selection },
    Edit { source: Selection, edit: editing::Edit },
    Design { source: Selection, order: ordering::Order },
    Export { source: Selection, paper: String, outline: bool },
    Lesson { source: Selection },
    Play { source: Selection, saved: playing::Saved, next: Option<playing::Roll>, chances: bool },
    Languages,
    Detect { code: String },
    Check(checking::Step),
}

impl Session {
    /// Takes the text that later requests are about.
    pub fn load(&mut self, text: Vec<u8>) {
        self.text = text;
    }

    /// Answers the Solve tab, and makes links.
    pub fn solver(&self, request: &str, progress: fn(&str)) -> String {
        let text = &self.text;
        match serde_json::from_str(request) {
            Ok(SolverRequest::Solve { source }) => {
                json(solving::solve(text, &source, &watch(progress)))
            }
            Ok(SolverRequest::Link { source }) => json(
                source
                    .entry(text)
                    .and_then(|entry| source.rewrite(text, &entry.game, entry.name.as_deref())),
            ),
            Ok(SolverRequest::Formats) => json(Ok(Format::NAMES.map(|(name, _)| name))),
            Err(error) => unreadable(&error),
        }
    }

    /// Answers all else.
    pub fn studio(&self, checker: &mut Checker, request: &str, progress: fn(&str)) -> String {
        let text = &self.text;
        match serde_json::from_str(request) {
            Ok(StudioRequest::Odds { source, players, pace, heat }) => {
                json(odds::analyse(text, &source, &players, &pace, heat, watch(progress)))
            }
            Ok(StudioRequest::Claim { source, claim }) => {
                json(source.entry(text).and_then(|entry| solving::judge(&entry.game, &claim)))
            }
            Ok(StudioRequest::Picture { source }) => {
                json(source.entry(text).map(|entry| drawing::draw(&entry, None)))
            }
            Ok(StudioRequest::Edit { source, edit }) => json(editing::edit(text, &source, &edit)),
            Ok(StudioRequest::Design { source, order }) => {
                json(ordering::design(text, &source, &order, watch(progress)))
            }
            Ok(StudioRequest::Export { source, paper, outline }) => {
                json(editing::export(text, &source, &paper, outline))
            }
            Ok(StudioRequest::Lesson { source }) => json(learning::lesson(text, &source)),
            Ok(StudioRequest::Play { source, saved, next, chances }) => {
                json(playing::table(text, &source, saved, next, chances.then(|| watch(progress))))
            }
            Ok(StudioRequest::Languages) => json(Ok(checking::languages())),
            Ok(StudioRequest::Detect { code }) => json(Ok(checking::detect(&code))),
            Ok(StudioRequest::Check(step)) => json(checker.step(step)),
            Err(error) => unreadable(&error),
        }
    }
}

/// The page stops work by ending its worker.
fn watch(progress: fn(&str)) -> Watch<'static> {
    Watch::new(move |report| {
        progress(report.stage);
        ControlFlow::Continue(())
    })
}

fn unreadable(error: &serde_json::Error) -> String {
    json(Reply::<()>::Err(Notice::plain(format!("the page's request is faulty: {error}"))))
}

fn json(reply: Reply<impl Serialize>) -> String {
    serde_json::to_string(&reply).expect("a reply is plain data")
}
