//! Naming a mistake, when the solution answers as its model does on a broad set of boards.

use super::{Response, suite};
use crate::check::generate::telling::TELLING;
use crate::check::generate::{Generator, listed};
use crate::check::grid::Grid;
use crate::check::judge::Judge;
use crate::check::mistakes::{DEPTH_CAP, Mistake, Run, VARIANTS, Variant};

/// A model must share this many wrong answers with the solution.
const EVIDENCE: usize = 6;
/// Probing ends after this many hangs, and then counts only if this many boards were answered.
const MOST_HANGS: usize = 5;
const BROAD: usize = 80;
/// A board of this many moves is needed to judge a cap, even if a suspect might hang on it.
const LONG_GAME: i64 = 20;
/// Past this many moves, a crash may be the stack's limit and not the mistake.
const DEEP_RECURSION: i64 = 60;
/// Few boards take more moves than this, so one failure has to do as evidence of a cap.
const NEAR_THE_LONGEST: i64 = 380;

pub struct Diagnosis {
    pub mistake: &'static Mistake,
    /// The model that fits. A cap on the depth may have any value, so it has none.
    pub variant: Option<&'static Variant>,
}

/// `board` is one that the solution gets wrong, and `ask` runs it on another.
pub async fn diagnose(
    board: &Grid,
    response: &Response,
    judge: Judge,
    extra_boards: usize,
    mut ask: impl AsyncFnMut(&Grid) -> Response,
) -> Option<Diagnosis> {
    let explains = |variant: &&Variant| {
        let run = variant.run(board);
        // A model that needs a grid's side is undefined on every board that has none.
        let may_fit = run == Run::Undefined && board.side > 0 || fits(&run, response);
        variant.mistake.name != DEPTH_CAP && judge.lets_happen(variant.mistake) && may_fit
    };
    let mut suspects: Vec<(&Variant, usize)> =
        VARIANTS.iter().filter(explains).map(|variant| (variant, 0)).collect();
    let mut cap =
        matches!(response, Response::Answer(got) if *got < board.answer()).then(Cap::default);
    cap = cap.and_then(|cap| cap.after(board, response));
    let (mut hangs, mut answered) = (0, 0);
    for probe in probes(judge, extra_boards) {
        let runs: Vec<Run> = suspects.iter().map(|suspect| suspect.0.run(&probe)).collect();
        if cap.is_none() && runs.is_empty() || hangs == MOST_HANGS {
            break;
        }
        let truth = probe.answer();
        if runs.contains(&Run::Undefined) && truth < LONG_GAME {
            continue;
        }
        let response = ask(&probe).await;
        // Models say what is answered, and not whether time, memory or the stack lasts until then.
        if response.ran_away() || truth > DEEP_RECURSION && matches!(response, Response::Crash(_)) {
            hangs += usize::from(response.ran_away());
            continue;
        }
        answered += 1;
        let judged = suspects
            .iter()
            .zip(&runs)
            .filter(|(_, run)| **run == Run::Undefined || fits(run, &response));
        suspects = judged
            .map(|(&(variant, shared), run)| (variant, shared + usize::from(run.is_wrong(truth))))
            .collect();
        cap = cap.and_then(|cap| cap.after(&probe, &response));
    }
    if answered < BROAD {
        return None;
    }
    let enough = if board.answer() > NEAR_THE_LONGEST { 1 } else { EVIDENCE };
    suspects.retain(|suspect| suspect.1 >= EVIDENCE);
    match suspects.first() {
        Some(&(variant, _)) => {
            let is_unanimous =
                suspects.iter().all(|other| other.0.mistake.name == variant.mistake.name);
            is_unanimous.then_some(Diagnosis { mistake: variant.mistake, variant: Some(variant) })
        }
        None => cap
            .filter(|cap| cap.failures >= enough)
            .and(Mistake::named(DEPTH_CAP))
            .map(|mistake| Diagnosis { mistake, variant: None }),
    }
}

/// The boards that tell mistakes apart, and some random ones.
fn probes(judge: Judge, extra_boards: usize) -> Box<dyn Iterator<Item = Grid>> {
    let mut generator = Generator::new(1);
    if judge != Judge::LeetCode {
        let extra = std::iter::repeat_with(move || generator.listed(judge));
        let boards = listed::telling(judge).iter().cloned();
        return Box::new(boards.chain(extra.take(extra_boards.max(BROAD / 2))));
    }
    let extra = (3..=12).cycle().map(move |side| generator.varied(side));
    let extra = extra.filter(|board| !board.has_cycle()).take(extra_boards);
    Box::new(TELLING.iter().chain(suite::LONG.iter()).cloned().chain(extra))
}

fn fits(run: &Run, response: &Response) -> bool {
    match response {
        Response::Answer(answer) => run.allows(*answer),
        Response::NotInteger(text) => {
            *run == Run::AnyCount && text.to_lowercase().starts_with("inf")
        }
        _ => false,
    }
}

/// The evidence that, on each side, the solution is right up to some length and gives up past it.
#[derive(Default)]
struct Cap {
    longest_right: [i64; 21],
    shortest_wrong: [Option<i64>; 21],
    failures: usize,
}

impl Cap {
    /// `None` once a response speaks against it.
    fn after(mut self, board: &Grid, response: &Response) -> Option<Self> {
        let (side, truth) = (board.side, board.answer());
        match *response {
            Response::Answer(answer) if answer == truth => {
                self.longest_right[side] = self.longest_right[side].max(truth)
            }
            Response::Answer(answer) if truth > 2 && answer < truth => {
                self.shortest_wrong[side] =
                    Some(self.shortest_wrong[side].map_or(truth, |known| known.min(truth)));
                self.failures += 1;
            }
            _ => return None,
        }
        self.shortest_wrong[side]
            .is_none_or(|wrong| wrong > self.longest_right[side])
            .then_some(self)
    }
}
