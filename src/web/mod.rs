//! The web page's side of the engine: a request in, and all that the page shows of it out.
//!
//! It is public for `bindings/wasm` alone, and is not part of the library's promise. The page's
//! `types.ts` files are generated from the types here, by `typescript.rs`.

mod check;
mod design;
mod learning;
mod notice;
mod playing;
mod selection;
mod solving;
#[cfg(test)]
mod typescript;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::Watch;
use crate::text::Format;
pub use check::checking::Checker;
pub use check::grading::Classroom;
use check::{checking, grading};
use design::{drawing, editing, labelling, odds, ordering, printing};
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "snake_case")]
enum SolverRequest {
    Solve { source: Selection },
    Link { source: Selection },
    Formats,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "snake_case")]
enum DeferredRequest {
    Claim {
        source: Selection,
        claim: String,
    },
    Odds {
        source: Selection,
        players: String,
        pace: String,
        heat: bool,
    },
    Picture {
        source: Selection,
    },
    Edit {
        source: Selection,
        edit: editing::Edit,
        words: labelling::Words,
    },
    List {
        from: labelling::ListSource,
    },
    Design {
        source: Selection,
        order: ordering::DesignForm,
        words: labelling::Words,
    },
    Export {
        source: Selection,
        look: printing::Look,
    },
    Pack {
        source: Selection,
        look: printing::Look,
        groups: printing::Groups,
        words: labelling::Words,
    },
    Lesson {
        source: Selection,
    },
    Play {
        source: Selection,
        seating: playing::Seating,
        next: Option<playing::Roll>,
        chances: bool,
    },
    Languages,
    Detect {
        code: String,
    },
    Check(checking::Step),
    Class(grading::ClassStep),
}

/// What each job about a board gives, for the page's types.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[expect(dead_code, reason = "only its type is read")]
struct Replies {
    solve: solving::Reading,
    link: selection::Rewritten,
    claim: solving::Judged,
    odds: odds::Analysed,
    picture: drawing::Drawn,
    edit: editing::Changed,
    list: labelling::Listed,
    design: ordering::Made,
    export: printing::Files,
    pack: printing::Packed,
    lesson: learning::Taught,
    play: playing::Table,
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
    pub fn deferred(
        &self,
        checker: &mut Checker,
        classroom: &mut Classroom,
        request: &str,
        progress: fn(&str),
    ) -> String {
        let text = &self.text;
        match serde_json::from_str(request) {
            Ok(DeferredRequest::Odds { source, players, pace, heat }) => {
                json(odds::analyse(text, &source, &players, &pace, heat, watch(progress)))
            }
            Ok(DeferredRequest::Claim { source, claim }) => {
                json(source.entry(text).and_then(|entry| solving::judge(&entry.game, &claim)))
            }
            Ok(DeferredRequest::Picture { source }) => {
                json(source.entry_to_edit(text).map(|entry| drawing::draw(&entry, None)))
            }
            Ok(DeferredRequest::Edit { source, edit, words }) => {
                json(editing::edit(text, &source, &edit, &words))
            }
            Ok(DeferredRequest::List { from }) => json(labelling::list(&from)),
            Ok(DeferredRequest::Design { source, order, words }) => {
                json(ordering::design(text, &source, &order, &words, watch(progress)))
            }
            Ok(DeferredRequest::Export { source, look }) => {
                json(printing::export(text, &source, &look))
            }
            Ok(DeferredRequest::Pack { source, look, groups, words }) => {
                json(printing::pack(text, &source, &look, &groups, &words, progress))
            }
            Ok(DeferredRequest::Lesson { source }) => json(learning::lesson(text, &source)),
            Ok(DeferredRequest::Play { source, seating, next, chances }) => {
                json(playing::table(text, &source, seating, next, chances.then(|| watch(progress))))
            }
            Ok(DeferredRequest::Languages) => json(Ok(checking::languages())),
            Ok(DeferredRequest::Detect { code }) => json(Ok(checking::detect(&code))),
            Ok(DeferredRequest::Check(step)) => json(checker.step(step)),
            Ok(DeferredRequest::Class(step)) => json(classroom.step(step)),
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
