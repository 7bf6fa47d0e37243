//! Naming a mistake, when the solution answers as its model does on a broad set of boards.
//! Where a model fits nearly all of them, the mistake is only called likely.
//!
//! A second mistake would spoil the fit. So where no model fits every kind of board, those of the
//! first step that fails are tried alone.

use super::mistakes::{Known, Mistake, Run, VARIANTS, Variant};
use super::steps::{self, Idea};
use super::timeouts;
use crate::check::Response;
use crate::check::boards::generate::distinguishing::DISTINGUISHING;
use crate::check::boards::generate::{Generator, listed};
use crate::check::boards::grid::{Grid, JUDGED_SIDES};
use crate::check::boards::judge::Judge;
use crate::check::boards::suite;

/// More mistakes than this that fit alike say nothing.
const MOST_RIVALS: usize = 2;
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

/// A model that misses some boards is still likely if it shares this many wrong answers for each
/// miss, and fits this many boards for each.
const SHARED_A_MISS: usize = 5;
const BOARDS_A_MISS: usize = 20;
/// A model is given up once its misses pass this, and one more for every few shared wrong answers.
const EARLY_MISSES: usize = 4;
const SHARED_AN_EARLY_MISS: usize = 3;

#[derive(Debug, Clone)]
pub(crate) struct Diagnosis {
    pub mistake: &'static Mistake,
    /// The model that fits. A cap on the depth may have any value, so it has none.
    pub variant: Option<&'static Variant>,
    /// The simplest board on which that model gave the solution's wrong answer.
    pub witness: Option<Grid>,
    /// If the mistake is only likely, the evidence for it.
    pub doubt: Option<String>,
    /// Other mistakes that fit just as well.
    pub rivals: Vec<&'static Mistake>,
    /// Whether it fits boards of every step, so that no other mistake follows it.
    pub is_whole: bool,
}

impl Diagnosis {
    pub(crate) fn of(known: Known) -> Self {
        Self {
            mistake: known.mistake(),
            variant: None,
            witness: None,
            doubt: None,
            rivals: Vec::new(),
            is_whole: false,
        }
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.doubt.is_none() && self.rivals.is_empty()
    }

    /// The mistake and its rivals.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        [self.mistake].into_iter().chain(self.rivals.iter().copied())
    }

    /// Whether the mistake would fail in this way on this board.
    pub(crate) fn explains(&self, board: &Grid, response: &Response) -> bool {
        let is_alike = |variant: &Variant| variant.run(board).fits(response);
        match self.variant {
            Some(variant) => {
                is_alike(variant) && self.rivals.iter().all(|rival| rival.variants().any(is_alike))
            }
            None if self.mistake.id == Known::DepthCap => {
                matches!(response, Response::Answer(got) if *got < board.answer())
            }
            None => response.hit_limit(),
        }
    }
}

/// A board that the solution gets wrong, at the first step that it fails.
#[derive(Clone, Copy)]
pub(crate) struct Failure<'a> {
    pub board: &'a Grid,
    pub response: &'a Response,
    pub judge: Judge,
    pub idea: Idea,
}

struct Probe {
    board: Grid,
    truth: i64,
    idea: Idea,
}

impl Probe {
    fn new(board: Grid, judge: Judge) -> Self {
        Self { truth: board.answer(), idea: Idea::of(&board, judge), board }
    }
}

/// A model, and how it has compared with the solution so far.
struct Suspect {
    variant: &'static Variant,
    /// Boards on which both give the same wrong answer.
    shared: usize,
    misses: usize,
    /// The simplest of the shared boards, with its step.
    witness: Option<(Idea, Grid)>,
}

impl Suspect {
    fn compare(&mut self, run: &Run, response: &Response, probe: &Probe) {
        if !run.fits(response) {
            self.misses += 1;
        } else if run.is_wrong(probe.truth) {
            self.shared += 1;
            let rank = (probe.idea, probe.board.size());
            if self.witness.as_ref().is_none_or(|(idea, board)| rank < (*idea, board.size())) {
                self.witness = Some((probe.idea, probe.board.clone()));
            }
        }
    }

    fn is_in_the_running(&self) -> bool {
        self.misses <= EARLY_MISSES + self.shared / SHARED_AN_EARLY_MISS
    }
}

/// `ask` runs the solution on another board.
pub(crate) async fn diagnose(
    failure: Failure<'_>,
    extra_boards: usize,
    mut ask: impl AsyncFnMut(&Grid) -> Response,
) -> Option<Diagnosis> {
    let Failure { board, response, judge, idea } = failure;
    if response.hit_limit()
        && let Some(known) = timeouts::diagnose(judge, &mut ask).await
    {
        return Some(Diagnosis { is_whole: true, ..Diagnosis::of(known) });
    }
    let suspects = first_suspects(board, response, judge);
    let cap = matches!(response, Response::Answer(got) if *got < board.answer()).then(Cap::default);
    let cap = cap.and_then(|cap| cap.after(board, response));
    let enough = if board.answer() > NEAR_THE_LONGEST { 1 } else { EVIDENCE };
    let probe = |board| Probe::new(board, judge);
    let (mut suspects, cap, [answered, hangs]) =
        compare(suspects, cap, probes(judge, extra_boards).map(probe), &mut ask).await;
    // Until it meets a cycle, to roll only sixes looks like a stack, which never hangs.
    let is_possible =
        |suspect: &Suspect| hangs == 0 || suspect.variant.mistake.id != Known::StackNotQueue;
    suspects.retain(is_possible);
    let is_capped = cap.is_some_and(|cap| cap.failures >= enough);
    let overall = match is_capped && suspects.iter().all(|suspect| suspect.misses > 0) {
        true => Some(Diagnosis::of(Known::DepthCap)),
        false => best_of(&suspects, answered),
    };
    let overall = overall
        .filter(|_| answered >= BROAD)
        .map(|overall| Diagnosis { is_whole: overall.doubt.is_none(), ..overall });
    if overall.as_ref().is_some_and(|diagnosis| diagnosis.doubt.is_none())
        || idea == Idea::Large
        || response.hit_limit()
    {
        return overall;
    }
    let mut suspects = first_suspects(board, response, judge);
    // On empty boards these are among many ways to answer -1, or to go a square at a time.
    let vague = [Known::StopsShort, Known::CountsSquaresTaken];
    suspects.retain(|suspect| !vague.contains(&suspect.variant.mistake.id) && is_possible(suspect));
    let boards = match idea {
        Idea::Rolls if judge == Judge::LeetCode => JUDGED_SIDES.map(Grid::plain).collect(),
        // One size has one answer, which is too little evidence.
        Idea::Rolls => steps::boards::of(Idea::Ladders, judge).to_vec(),
        // The board that failed may show a later mistake as well.
        Idea::Cells => {
            suspects.retain(|suspect| suspect.variant.mistake.id.is_of_numbering());
            suspects.iter_mut().for_each(|suspect| suspect.misses = 0);
            steps::boards::of(idea, judge).to_vec()
        }
        _ => steps::boards::of(idea, judge).to_vec(),
    };
    let (suspects, _, [answered, _]) =
        compare(suspects, None, boards.into_iter().map(probe), &mut ask).await;
    best_of(&suspects, answered)
        .filter(|first| first.is_sure() || overall.is_none() && first.doubt.is_none())
        .or(overall)
}

/// The suspects and the cap that the probes leave standing, and how many were answered and hung.
async fn compare(
    mut suspects: Vec<Suspect>,
    mut cap: Option<Cap>,
    probes: impl Iterator<Item = Probe>,
    ask: &mut impl AsyncFnMut(&Grid) -> Response,
) -> (Vec<Suspect>, Option<Cap>, [usize; 2]) {
    let (mut hangs, mut answered) = (0, 0);
    for probe in probes {
        if cap.is_none() && suspects.is_empty() || hangs == MOST_HANGS {
            break;
        }
        let (board, truth) = (&probe.board, probe.truth);
        let runs: Vec<Run> = suspects.iter().map(|suspect| suspect.variant.run(board)).collect();
        let may_hang = |(suspect, run): (&Suspect, &Run)| suspect.misses == 0 && run.may_hang();
        if truth < LONG_GAME && suspects.iter().zip(&runs).any(may_hang) {
            continue;
        }
        let response = ask(board).await;
        // Models say what is answered, and not whether time, memory or the stack lasts until then.
        if response.hit_limit() || truth > DEEP_RECURSION && matches!(response, Response::Crash(_))
        {
            hangs += usize::from(response.hit_limit());
            continue;
        }
        answered += 1;
        for (suspect, run) in suspects.iter_mut().zip(&runs) {
            suspect.compare(run, &response, &probe);
        }
        suspects.retain(Suspect::is_in_the_running);
        cap = cap.and_then(|cap| cap.after(board, &response));
    }
    suspects.retain(|suspect| suspect.shared >= EVIDENCE);
    (suspects, cap, [answered, hangs])
}

fn first_suspects(board: &Grid, response: &Response, judge: Judge) -> Vec<Suspect> {
    let suspect = |variant: &'static Variant| {
        // A model that needs a grid's side is undefined on every board that has none.
        let is_defined = variant.run(&Grid::of_squares(board.last())) != Run::Undefined;
        let is_possible =
            variant.mistake.id != Known::DepthCap && judge.lets_happen(variant.mistake);
        let misses = usize::from(!variant.run(board).fits(response));
        (is_defined && is_possible).then_some(Suspect { variant, shared: 0, misses, witness: None })
    };
    VARIANTS.iter().filter_map(suspect).collect()
}

/// The model with the fewest misses. One that has some is given up if another does about as well.
fn best_of(suspects: &[Suspect], answered: usize) -> Option<Diagnosis> {
    let &Suspect { variant, shared, misses, ref witness } =
        suspects.iter().min_by_key(|suspect| suspect.misses)?;
    let mistake = variant.mistake;
    let is_rival =
        |other: &&Suspect| other.variant.mistake.id != mistake.id && other.misses <= 2 * misses;
    let mut rivals: Vec<_> =
        suspects.iter().filter(is_rival).map(|rival| rival.variant.mistake).collect();
    rivals.dedup_by_key(|rival| rival.id);
    if rivals.len() > if misses == 0 { MOST_RIVALS } else { 0 } {
        return None;
    }
    let witness = witness.as_ref().map(|(_, board)| board.clone());
    let diagnosis =
        Diagnosis { variant: Some(variant), witness, rivals, ..Diagnosis::of(mistake.id) };
    if misses == 0 {
        return Some(diagnosis);
    }
    let is_likely =
        shared >= EVIDENCE + misses * SHARED_A_MISS && answered >= misses * BOARDS_A_MISS;
    let doubt = format!(
        "it answers as that mistake would on {} of {answered} boards, {shared} of them wrongly",
        answered.saturating_sub(misses)
    );
    is_likely.then_some(Diagnosis { doubt: Some(doubt), ..diagnosis })
}

/// The boards that tell mistakes apart, and some random ones.
fn probes(judge: Judge, extra_boards: usize) -> Box<dyn Iterator<Item = Grid>> {
    let mut generator = Generator::new(1);
    if judge != Judge::LeetCode {
        let extra = std::iter::repeat_with(move || generator.listed(judge));
        let boards = listed::distinguishing(judge).iter().cloned();
        return Box::new(boards.chain(extra.take(extra_boards.max(BROAD / 2))));
    }
    let extra = (3..=12).cycle().map(move |side| generator.varied(side));
    let extra = extra.filter(|board| !board.has_cycle()).take(extra_boards);
    Box::new(DISTINGUISHING.iter().chain(suite::LONG.iter()).cloned().chain(extra))
}

/// The evidence that, on each side, the solution is right up to some length and gives up past it.
#[derive(Default)]
struct Cap {
    longest_right: [i64; 21],
    shortest_wrong: [Option<i64>; 21],
    /// What it answers when it gives up. An answer that varies is a miscount, and no cap.
    when_giving_up: [Option<i64>; 21],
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
                if *self.when_giving_up[side].get_or_insert(answer) != answer {
                    return None;
                }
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
