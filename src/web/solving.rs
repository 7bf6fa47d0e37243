//! The answer to each board of a paste, and the whole story of one.

use serde::Serialize;

use super::selection::{Heading, Selection, field};
use super::{Notice, Reply};
use crate::check::diagnose::claim::Claim;
use crate::draw::page::arrows;
use crate::draw::page::search::{self, Frame};
use crate::draw::{self, Picture, svg, walkthrough, words};
use crate::explain::{self, Answer, Explanation, Request};
use crate::text::Entry;
use crate::{Game, Watch};

/// The most answers of a batch, and steps of a route, that are sent to the page.
const MOST_ANSWERS: usize = 10_000;
const MOST_STEPS: usize = 500;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Reading {
    Solved(Box<Solved>),
    Proposed(Proposal),
}

/// A program's board, which gets no answer until the visitor takes it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proposal {
    /// The size, the lists and what is left over, a line each.
    notice: Notice,
    svg: Reply<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solved {
    answers: Vec<String>,
    /// How many boards were answered.
    count: u64,
    /// What stopped a batch after those.
    fault: Option<Box<Notice>>,
    board: Story,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Story {
    index: usize,
    #[serde(flatten)]
    heading: Heading,
    moves: String,
    proof: Proof,
    numbering: String,
    drawing: Reply<Drawing>,
}

/// The route, or what blocks the way.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proof {
    sentence: String,
    steps: Vec<NumberedStep>,
    steps_left_out: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NumberedStep {
    number: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Drawing {
    svg: String,
    frames: Vec<Frame>,
    /// Why there are no frames.
    refusal: Option<Box<Notice>>,
    /// The fewest moves to each square, by its number.
    distances: Vec<Option<u64>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Judged {
    is_right: bool,
    verdict: String,
    suspects: Vec<Vec<String>>,
    remark: Option<String>,
}

pub(super) fn solve(text: &[u8], source: &Selection, watch: &Watch) -> Reply<Reading> {
    let mut answers = Vec::new();
    let mut count = 0;
    let mut notes = Vec::new();
    let mut chosen = None;
    let mut fault = None;
    watch.begin("reading the text")?;
    for (index, entry) in source.reader(text)?.enumerate() {
        let mut entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                if let Some(lines) = error.proposal() {
                    return propose(text, source, Notice::at(&error, lines));
                }
                fault = Some(error.into());
                break;
            }
        };
        count += 1;
        notes.append(&mut entry.notes);
        if index < MOST_ANSWERS {
            answers.push(as_the_judge_writes(entry.game.min_moves()));
        }
        if index <= source.index {
            chosen = Some((index, entry));
        }
    }
    let Some((index, mut entry)) = chosen else {
        return Err(fault.unwrap_or_else(|| Notice::plain("there is no board")));
    };
    entry.notes = notes;
    watch.begin("searching")?;
    Ok(Reading::Solved(Box::new(Solved { answers, count, fault, board: story(index, &entry)? })))
}

fn propose(text: &[u8], source: &Selection, notice: Notice) -> Reply<Reading> {
    let game = source.as_program().entry(text)?.game;
    let svg = Picture::of(&game).map(|picture| svg::embedded(&picture)).map_err(Into::into);
    Ok(Reading::Proposed(Proposal { notice, svg }))
}

fn as_the_judge_writes(moves: Option<u64>) -> String {
    moves.map_or("-1".into(), |moves| moves.to_string())
}

fn story(index: usize, entry: &Entry) -> Reply<Story> {
    let game = &entry.game;
    let picture = Picture::of(game);
    let refusal = game.rules().refuse_third("Stepping through the search").err();
    let request = Request { levels: picture.is_ok() && refusal.is_none(), ..Request::default() };
    let explanation = Explanation::of(game, &request)?;
    let drawing = picture.map(|picture| Drawing {
        svg: svg::embedded(&Picture { route: explanation.answer.route.as_ref(), ..picture }),
        frames: if refusal.is_none() { search::frames(game, &explanation) } else { Vec::new() },
        refusal: refusal.map(Into::into),
        distances: explain::distances(game),
    });
    Ok(Story {
        index,
        heading: Heading::of(entry),
        moves: as_the_judge_writes(explanation.answer.moves),
        proof: Proof::of(game, &explanation.answer),
        numbering: walkthrough::numbering(game),
        drawing: drawing.map_err(Into::into),
    })
}

impl Proof {
    pub(super) fn of(game: &Game, answer: &Answer) -> Self {
        let Some(route) = &answer.route else {
            let blocked =
                answer.blockage.iter().map(|blockage| walkthrough::blockage(game, blockage));
            let sentence = arrows(&blocked.collect::<String>());
            return Self { sentence, steps: Vec::new(), steps_left_out: 0 };
        };
        let steps = words::numbered(route.steps()).take(MOST_STEPS).map(|(number, step)| {
            NumberedStep { number: number.to_string(), text: arrows(&words::step(game, step)) }
        });
        Self {
            sentence: words::route_heading(route),
            steps: steps.collect(),
            steps_left_out: route.steps().len().saturating_sub(MOST_STEPS),
        }
    }
}

pub(super) fn judge(game: &Game, claim: &str) -> Reply<Judged> {
    let claim = field("your_answer", &claim.replace('\u{2212}', "-"), "a whole number, or -1")?;
    let mut explanation = Explanation::of(game, &Request::default())?;
    let judged = Claim::judge(game, claim, &mut explanation);
    let paragraphs =
        |suspect| draw::claim::suspect(game, suspect).iter().map(|text| arrows(text)).collect();
    let unmodelled = explanation.notes.first().map(|note| note.message.to_string());
    Ok(Judged {
        is_right: judged.is_right,
        verdict: draw::claim::verdict(&judged, &explanation.answer),
        suspects: judged.mistakes.iter().flatten().map(paragraphs).collect(),
        remark: unmodelled.or_else(|| draw::claim::unexplained(&judged)),
    })
}
