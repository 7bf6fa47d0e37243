//! One run, as a list of events. Each knows the earlier ones that its values came from.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::change::Change;
use super::probes::{Moment, Probe, Probes, Read, Term};
use super::recorder::MARK;
use super::value::{Value, shortened};
use crate::check::boards::grid::Grid;
use crate::check::{Response, Trial};
use crate::printable::joined;

const LONGEST_RESULT: usize = 44;

pub(super) struct Record {
    pub(super) board: Grid,
    pub(super) response: Response,
    pub(super) events: Vec<Event>,
    /// The places in `events` at which a probe fell silent.
    pub(super) cuts: Vec<usize>,
}

pub(super) struct Event {
    pub probe: usize,
    /// One for each variable that the probe watches, or else the value of its test or `return`.
    pub values: Vec<Rc<Value>>,
    /// By variable.
    pub changes: Vec<(usize, Change)>,
    /// The events that wrote what it reads, and the call that it waited for.
    pub sources: Vec<usize>,
    /// The test or the round that let it run.
    pub guard: Option<usize>,
    /// Whether the run ended in it, so that it has no values.
    pub has_crashed: bool,
}

/// What is known while a record is read.
struct Reader<'a> {
    probes: &'a Probes,
    events: Vec<Event>,
    /// By variable.
    values: Vec<Option<Rc<Value>>>,
    writers: Vec<Writers>,
    /// By probe and slot.
    logged: HashMap<(usize, usize), Rc<Value>>,
    /// By statement.
    latest: HashMap<usize, usize>,
}

/// The events that last wrote a variable.
#[derive(Default, Clone)]
struct Writers {
    whole: Option<usize>,
    part: Option<usize>,
    by_key: HashMap<i64, usize>,
    /// The tests that decided whether a key was to be written.
    deciders: HashMap<i64, usize>,
}

impl Record {
    /// `crash_line` is the line on which the run ended, if it crashed.
    pub(super) fn read(
        probes: &Probes,
        board: &Grid,
        Trial { response, printed, .. }: Trial,
        crash_line: Option<usize>,
    ) -> Self {
        let count = probes.variables.len();
        let mut reader = Reader {
            probes,
            events: Vec::new(),
            values: vec![None; count],
            writers: vec![Writers::default(); count],
            logged: HashMap::new(),
            latest: HashMap::new(),
        };
        let mut cuts = Vec::new();
        // The solution may have left a line of its own open.
        for (_, line) in printed.lines().filter_map(|line| line.split_once(MARK)) {
            let mut fields = line.split('\t');
            match fields.next().and_then(|number| number.parse().ok()) {
                Some(probe) if probe < probes.all.len() => reader.add(probe, fields),
                _ => cuts.push(reader.events.len()),
            }
        }
        if let Some(line) = crash_line {
            reader.add_crash(line);
        }
        Self { board: board.clone(), response, events: reader.events, cuts }
    }

    /// Where the gaps begin that matter: those after which the run does nothing new. Earlier ones
    /// come of filling a large table.
    pub(super) fn final_cut(&self) -> Option<usize> {
        let mut probes = HashSet::new();
        let news =
            (0..self.events.len()).filter(|&at| probes.insert(self.events[at].probe)).last()?;
        self.cuts.iter().copied().find(|&cut| cut > news)
    }

    pub(super) fn is_right(&self) -> bool {
        self.response == Response::Answer(self.board.answer())
    }
}

impl Reader<'_> {
    fn add<'a>(&mut self, number: usize, fields: impl Iterator<Item = &'a str>) {
        let (probe, at) = (&self.probes.all[number], self.events.len());
        let mut event = self.begin(number);
        for (slot, field) in fields.enumerate() {
            let logged = self.logged.entry((number, slot)).or_insert_with(|| Value::Unknown.into());
            if field != "=" {
                *logged = Value::read(field).into();
            }
            event.values.push(logged.clone());
        }
        for (watched, new) in probe.watched.iter().zip(&event.values) {
            let old = self.values[watched.variable].replace(new.clone());
            let name = &self.probes.variables[watched.variable].name;
            let Some(change) = Change::of(name, watched.write, old.as_deref(), new) else {
                continue;
            };
            let inherited = change.is_whole.then(|| self.history_of(probe, watched.variable, new));
            let writers = &mut self.writers[watched.variable];
            if let Some(inherited) = inherited {
                *writers = Writers { whole: Some(at), ..inherited.unwrap_or_default() };
            } else if !change.keys.is_empty() || !change.entered.is_empty() {
                writers.part = Some(at);
            }
            writers.by_key.extend(change.keys.iter().map(|&key| (key, at)));
            event.changes.push((watched.variable, change));
        }
        if let Moment::Test(_) = probe.moment {
            self.note_decisions(probe.statement, at);
        }
        self.latest.insert(probe.statement, at);
        self.events.push(event);
    }

    /// A table that is returned or copied keeps the writers of its elements.
    fn history_of(&self, probe: &Probe, heir: usize, table: &Value) -> Option<Writers> {
        let before = self.events.last().map(|event| &self.probes.all[event.probe]);
        let reads = probe.reads.iter().chain(before.into_iter().flat_map(|before| &before.reads));
        let mut others = reads.map(|read| read.variable).filter(|&other| other != heir);
        let source = others.find(|&other| self.values[other].as_deref() == Some(table))?;
        let writers = &self.writers[source];
        (writers.part.is_some() || !writers.deciders.is_empty()).then(|| writers.clone())
    }

    /// A key that a table lacks is explained by the `if` that passed over it.
    fn note_decisions(&mut self, statement: usize, at: usize) {
        let guarded = self.probes.all.iter().filter(|probe| {
            probe.guard == Some(statement) && probe.loops.first() != Some(&statement)
        });
        for store in guarded.flat_map(|probe| &probe.stores) {
            if let Some(key) = store.key.as_deref().and_then(|terms| self.sum(terms)) {
                self.writers[store.variable].deciders.insert(key, at);
            }
        }
    }

    /// The statement that crashed logged nothing. Of several on its line, it is the one after the last that did.
    fn add_crash(&mut self, line: usize) {
        let last = self.events.last().map(|event| event.probe);
        let mut on_line =
            (0..self.probes.all.len()).filter(|&number| self.probes.all[number].line == line);
        if let Some(number) = on_line.clone().find(|&number| Some(number) > last).or(on_line.next())
        {
            let event = Event { has_crashed: true, ..self.begin(number) };
            self.events.push(event);
        }
    }

    fn begin(&self, number: usize) -> Event {
        let probe = &self.probes.all[number];
        let mut sources: Vec<usize> =
            probe.reads.iter().flat_map(|read| self.writers_of(read)).flatten().collect();
        if let Some(before) = self.events.last().map(|event| &self.probes.all[event.probe]) {
            // A branch that is not taken may be why a value is as it is.
            let is_branch = matches!(before.moment, Moment::Test(_)) && before.guard == probe.guard;
            if before.returns() || is_branch || probe.moment == Moment::Call {
                sources.insert(0, self.events.len() - 1);
            }
        }
        let guard = probe.guard.and_then(|statement| self.latest.get(&statement).copied());
        Event {
            probe: number,
            values: Vec::new(),
            changes: Vec::new(),
            sources,
            guard,
            has_crashed: false,
        }
    }

    /// Who wrote the element that is read. If nobody is known to have, who decided not to or else
    /// last added to the variable, and who made it.
    fn writers_of(&self, read: &Read) -> [Option<usize>; 2] {
        let writers = &self.writers[read.variable];
        let key = read.key.as_deref().and_then(|terms| self.sum(terms));
        let by = |events: &HashMap<i64, usize>| events.get(&key?).copied();
        match by(&writers.by_key) {
            Some(writer) => [Some(writer), None],
            None => {
                let last_passed_over = || writers.deciders.values().max().copied();
                [by(&writers.deciders).or(writers.part).or_else(last_passed_over), writers.whole]
            }
        }
    }

    fn sum(&self, terms: &[(i64, Term)]) -> Option<i64> {
        terms.iter().try_fold(0_i64, |sum, (sign, term)| {
            let number = match term {
                Term::Number(number) => *number,
                Term::Variable(variable) => self.values[*variable].as_ref()?.number()?,
            };
            sum.checked_add(number.checked_mul(*sign)?)
        })
    }
}

impl Event {
    /// What happened, in the solution's own names.
    pub(super) fn text(&self, probe: &Probe) -> String {
        let source = &probe.source;
        let value = self.values.first().filter(|value| ***value != Value::Unknown);
        match (&probe.moment, value) {
            _ if self.has_crashed => format!("`{source}` crashes"),
            (Moment::Test(_), Some(truth)) => format!("`{source}` is {truth}"),
            (Moment::Return(_), Some(result)) => {
                format!("returns {}", shortened(&result.to_string(), LONGEST_RESULT))
            }
            (Moment::Leaving, _) if source.starts_with("return ") => {
                source.replacen("return", "returns", 1)
            }
            (Moment::Call, _) if self.changes.is_empty() => "the function begins".into(),
            _ if self.changes.is_empty() => format!("`{source}`"),
            _ => joined(self.changes.iter().map(|(_, change)| &change.text), ", "),
        }
    }
}
