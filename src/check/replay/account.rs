//! From a ruling to what the learner is told: the fault, a sentence, and the events that show it.

use std::ops::Range;

use super::excerpt::Excerpt;
use super::probes::Probes;
use super::reading::{SearchSeries, Series, Sighting};
use super::record::Record;
use super::referee::{Convention, Played, Ruling, end_of};
use super::rolls::{Rolls, Run};
use super::{Fault, Replay, Shown};
use crate::check::Response;
use crate::check::boards::judge::Judge;

/// How many events stand for the end of a run.
const LAST_EVENTS: usize = 5;

/// A run whose search has been recognised.
pub(super) struct Refereed<'a> {
    pub probes: &'a Probes,
    pub judge: Judge,
    pub run: Run<'a>,
    pub reading: SearchSeries,
    pub convention: Convention,
    pub rolls: Rolls,
}

/// What is to be said, and where in the record.
pub(super) struct Account {
    fault: Option<Fault>,
    from_and_square: Option<(i64, i64)>,
    sentence: String,
    pub excerpt: Excerpt,
}

impl Account {
    /// The end of a record, with no claim.
    pub(super) fn of_the_end(record: &Record, cut: Option<usize>) -> Self {
        let end = cut.unwrap_or(record.events.len());
        let sentence = match record.response {
            _ if cut.is_some() || record.response.hit_limit() => {
                "Where the record of its run stops:"
            }
            Response::Crash(_) => "How it comes to the crash:",
            _ => "How it comes to its answer:",
        };
        Self::unclaimed(sentence.into(), end.saturating_sub(LAST_EVENTS)..end, None)
    }

    fn unclaimed(sentence: String, moment: Range<usize>, taking: Option<usize>) -> Self {
        Self { fault: None, from_and_square: None, sentence, excerpt: Excerpt { moment, taking } }
    }

    pub(super) fn into_replay(self, probes: &Probes, record: &Record) -> Replay {
        let shown = |at: usize| Shown {
            is_earlier: self.excerpt.is_earlier(at),
            ..Shown::of(probes, &record.events[at])
        };
        Replay {
            fault: self.fault,
            from: self.from_and_square.map(|(from, _)| from),
            square: self.from_and_square.map(|(_, square)| square),
            shown: self.excerpt.events(probes, record).into_iter().map(shown).collect(),
            sentence: self.sentence,
            ..Replay::default()
        }
    }
}

impl Refereed<'_> {
    /// `look` is given the run and then the samples', or none if no search is recognised.
    pub(super) fn all<T>(
        probes: &Probes,
        judge: Judge,
        record: &Record,
        samples: &[Record],
        look: impl FnOnce(&[Refereed]) -> T,
    ) -> T {
        let records: Vec<&Record> = [record].into_iter().chain(samples).collect();
        let series: Vec<Series> = records.iter().map(|record| Series::of(record, probes)).collect();
        let Some(reading) = SearchSeries::find(probes, &series) else { return look(&[]) };
        let searches: Vec<_> = series.iter().map(|series| reading.search(series)).collect();
        let runs: Vec<Run> = (0..records.len())
            .map(|at| Run { record: records[at], series: &series[at], search: &searches[at] })
            .collect();
        let played: Vec<Played> = runs
            .iter()
            .map(|run| Played { board: &run.record.board, search: run.search })
            .collect();
        // A reading under which a sample that ends well is mostly illegal is the wrong reading.
        let holds = |convention: &Convention| {
            let mut samples = samples.iter().zip(&played[1..]);
            samples.all(|(sample, run)| !sample.is_right() || convention.holds_on(run))
        };
        let Some(convention) = Convention::find(&played).filter(holds) else { return look(&[]) };
        let rolls = Rolls::find(probes, &reading, convention, &runs);
        let refereed = |&run| Refereed { probes, judge, run, reading, convention, rolls };
        look(&runs.iter().map(refereed).collect::<Vec<_>>())
    }

    pub(super) fn played(&self) -> Played<'_> {
        Played { board: &self.run.record.board, search: self.run.search }
    }

    pub(super) fn account(&self) -> Account {
        let record = self.run.record;
        let the_end = Account::of_the_end(record, self.run.search.cut);
        let has_answered = matches!(record.response, Response::Answer(_) | Response::NotInteger(_));
        match self.convention.referee(&self.played()) {
            Ruling::Illegal { expansion, put, from, square } => {
                self.illegal(expansion, put, from, square)
            }
            Ruling::Start(square) => {
                let taken = self.run.search.expansions[0].taken.event;
                let sentence = format!(
                    "The game starts on square 1. Its search starts on square {square}{}:",
                    self.alias(square)
                );
                Account::unclaimed(sentence, taken..taken + 1, None)
            }
            _ if record.response.hit_limit() => self.repeat().unwrap_or(the_end),
            // A search that crashed might have gone on to make the move.
            _ if !has_answered => the_end,
            Ruling::Missing { expansion, from, landing, square } => {
                self.missing(expansion, from, landing, square)
            }
            Ruling::Sound => self.wrong_answer(the_end),
            Ruling::InSight { .. } if self.returns_from_the_search() => self.wrong_answer(the_end),
            Ruling::InSight { expansion, from, landing }
                if record.response == Response::Answer(-1) =>
            {
                self.missing(expansion, from, landing, record.board.last() as i64)
            }
            Ruling::InSight { .. } | Ruling::Unfinished => the_end,
        }
    }

    fn illegal(&self, expansion: usize, put: Sighting, from: i64, square: i64) -> Account {
        let roll = self.roll_until(expansion, put.event);
        let last = self.run.record.board.last() as i64;
        let is_a_roll = |landing: &i64| (from + 1..=last.min(from + 6)).contains(landing);
        let believed = self.rolls.landing(&self.run, self.convention, from, &roll);
        let rule = match believed.or(Some(square)).filter(is_a_roll) {
            Some(landing) => self.rule(from, landing),
            None => format!("From {from}, no roll of 1 to 6 ends on {square}"),
        };
        let queued = self.convention.square(put.number);
        let sentence = format!(
            "{rule}. Line {} queues square {queued}{}:",
            self.line(put.event),
            self.alias(queued)
        );
        self.claim(Fault::Illegal, (from, square), sentence, expansion, roll)
    }

    /// It shows the roll that should have queued the square or, if there was none, the nearest.
    fn missing(&self, expansion: usize, from: i64, landing: i64, square: i64) -> Account {
        let rolls = self.rolls.of(self.probes, &self.run, expansion);
        let distance = |roll: &Range<usize>| {
            Some(self.rolls.landing(&self.run, self.convention, from, roll)?.abs_diff(landing))
        };
        let nearest = rolls.iter().rev().min_by_key(|roll| distance(roll).unwrap_or(u64::MAX));
        let roll = nearest.cloned().unwrap_or_default();
        let which = match distance(&roll) {
            Some(0) => "",
            Some(_) => ". This is its nearest roll",
            None => ". This is how its rolls from there end",
        };
        let sentence = format!(
            "{}. That move is on a shortest route, but the code does not queue {square}{} from {from}{which}:",
            self.rule(from, landing),
            self.alias(square)
        );
        self.claim(Fault::Missing, (from, square), sentence, expansion, roll)
    }

    fn wrong_answer(&self, the_end: Account) -> Account {
        let sentence = "Every square that it queues on this board is a legal move. This is how it comes to its answer:";
        Account { fault: Some(Fault::Answer), sentence: sentence.into(), ..the_end }
    }

    /// To queue a square twice breaks no rule, but it is how a queue explodes.
    fn repeat(&self) -> Option<Account> {
        let (expansion, put) = self.convention.first_repeat(&self.played())?;
        let square = self.convention.square(put.number);
        let sentence = format!(
            "Line {} queues square {square}{} for a second time:",
            self.line(put.event),
            self.alias(square)
        );
        Some(Account::unclaimed(
            sentence,
            self.roll_until(expansion, put.event),
            Some(self.taking(expansion)),
        ))
    }

    fn claim(
        &self,
        fault: Fault,
        squares: (i64, i64),
        sentence: String,
        expansion: usize,
        moment: Range<usize>,
    ) -> Account {
        Account {
            fault: Some(fault),
            from_and_square: Some(squares),
            sentence,
            excerpt: Excerpt { moment, taking: Some(self.taking(expansion)) },
        }
    }

    fn taking(&self, expansion: usize) -> usize {
        self.run.search.expansions[expansion].taken.event
    }

    fn roll_until(&self, expansion: usize, event: usize) -> Range<usize> {
        let rolls = self.rolls.of(self.probes, &self.run, expansion);
        let start = rolls.iter().map(|roll| roll.start).rfind(|&start| start <= event);
        start.unwrap_or(self.taking(expansion) + 1)..event + 1
    }

    /// Whether the run leaves by a `return` inside the loop that takes the squares.
    fn returns_from_the_search(&self) -> bool {
        let around_take = &self.probes.all[self.reading.taken.probe].loops;
        let last = self.run.events_of(self.run.search.expansions.len() - 1);
        let mut probes =
            self.run.record.events[last].iter().map(|event| &self.probes.all[event.probe]);
        probes.any(|probe| probe.returns() && probe.loops.iter().any(|id| around_take.contains(id)))
    }

    /// As in `From 1, a roll of 1 lands on 2, which is board[1][1], and must jump to 3`.
    fn rule(&self, from: i64, landing: i64) -> String {
        let board = &self.run.record.board;
        let cell = match self.judge {
            Judge::LeetCode => {
                let (row, column) = board.shape().cell(landing as u64);
                format!(", which is board[{row}][{column}],")
            }
            _ => String::new(),
        };
        let ending = match end_of(board, landing) {
            end if end == landing => "stays there".into(),
            end => format!("must jump to {end}"),
        };
        format!("From {from}, a roll of {} lands on {landing}{cell} and {ending}", landing - from)
    }

    /// How a solution that counts from 0 knows a square.
    fn alias(&self, square: i64) -> String {
        match self.convention.offset {
            0 => String::new(),
            offset => format!(" (its {})", square - offset),
        }
    }

    fn line(&self, event: usize) -> usize {
        self.probes.all[self.run.record.events[event].probe].line
    }
}
