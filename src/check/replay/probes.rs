//! Where a run is logged: after each statement, in each test and `return`, and as each round of a
//! loop and each call begins.

use super::targets::{Target, Write};
use super::value::shortened;
use crate::check::Language;
use crate::check::code::{Class, Code, Shape, Span};

const LONGEST_SOURCE: usize = 56;
/// Statements that do nothing to log, or that nothing may follow.
const UNLOGGED: &str = "; @ import from global nonlocal pass case default goto throw raise using typedef \
    yield super type interface declare";
/// Functions that a container calls, which would only fill the record.
const CALLED_BY_CONTAINERS: [&str; 6] =
    ["operator", "compareTo", "compare", "equals", "hashCode", "constexpr"];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Moment {
    /// A simple statement has run.
    Done,
    /// A round of a `for` begins.
    Round,
    /// A function begins, and has its parameters.
    Call,
    /// A `break`, a `continue`, or a `return` of a constant is about to run.
    Leaving,
    Test(Span),
    Return(Span),
}

pub(super) struct Probe {
    pub statement: usize,
    pub moment: Moment,
    pub line: usize,
    /// The code that it logs, cut to part of a line.
    pub source: String,
    pub watched: Vec<Watched>,
    pub reads: Vec<Read>,
    /// The elements that it may write, as in `jumps[label] = end` or `jumps.put(label, end)`.
    pub stores: Vec<Read>,
    /// The function that holds it, and then each around that.
    pub functions: Vec<usize>,
    /// The loops that hold it within its function, the innermost first.
    pub loops: Vec<usize>,
    /// The `if` or the loop that decides whether it runs.
    pub guard: Option<usize>,
    pub is_in_recursion: bool,
    /// Whether it begins a function with no name, such as one that `forEach` calls.
    pub is_callback: bool,
}

pub(super) struct Watched {
    pub variable: usize,
    pub write: Write,
}

pub(super) struct Read {
    pub variable: usize,
    /// The index or key that is looked up, if it is a sum of plain terms, each with its sign.
    pub key: Option<Vec<(i64, Term)>>,
}

pub(super) enum Term {
    Number(i64),
    Variable(usize),
}

#[derive(PartialEq)]
pub(super) struct Variable {
    pub name: String,
    /// The function that declares it. A global or a field has none.
    pub owner: Option<usize>,
}

pub(super) struct Probes {
    pub all: Vec<Probe>,
    pub variables: Vec<Variable>,
}

impl Probe {
    pub(super) fn returns(&self) -> bool {
        matches!(self.moment, Moment::Return(_))
            || self.moment == Moment::Leaving && self.source.starts_with("return")
    }
}

/// A place to log, before its names are told apart.
struct Place {
    statement: usize,
    moment: Moment,
    code: Span,
    targets: Vec<Target>,
}

impl Probes {
    pub(super) fn of(code: &Code) -> Self {
        let places: Vec<Place> =
            (0..code.statements.len()).flat_map(|id| places(code, id)).collect();
        let mut probes = Self { all: Vec::new(), variables: Vec::new() };
        for place in &places {
            for target in place.targets.iter().filter(|target| target.write == Write::Declared) {
                probes.declare(code, place, target);
            }
        }
        let own: Vec<usize> = code.own().filter(|&id| may_be_logged(code, id)).collect();
        for place in places.into_iter().filter(|place| own.binary_search(&place.statement).is_ok())
        {
            let probe = probes.probe(code, place);
            probes.all.push(probe);
        }
        probes
    }

    fn declare(&mut self, code: &Code, place: &Place, target: &Target) {
        let name = code.quote(target.name.clone());
        let is_outer = |function: &usize| {
            let mut statements = code.statements[*function].body.iter();
            statements.any(|&id| {
                ["global", "nonlocal"].contains(&code.keyword(id))
                    && code.mentions(code.statements[id].all.clone(), &[name])
            })
        };
        let owner = functions_around(code, place).find(|function| !is_outer(function));
        let variable =
            Variable { name: name.into(), owner: owner.filter(|_| target.name.len() == 1) };
        if !self.variables.contains(&variable) {
            self.variables.push(variable);
        }
    }

    fn find(&self, name: &str, functions: &[usize]) -> Option<usize> {
        let mut owners = functions.iter().copied().map(Some).chain([None]);
        owners.find_map(|owner| {
            self.variables.iter().position(|each| each.owner == owner && each.name == name)
        })
    }

    fn probe(&mut self, code: &Code, place: Place) -> Probe {
        let functions: Vec<usize> = functions_around(code, &place).collect();
        let mut watched: Vec<Watched> = Vec::new();
        for Target { name, write } in &place.targets {
            let (is_field, name) = (name.len() > 1, code.quote(name.clone()));
            // What is assigned is a variable, wherever it was declared.
            if self.find(name, &functions).is_none() && (is_field || *write != Write::Touched) {
                self.variables.push(Variable { name: name.into(), owner: None });
            }
            let is_new = |&variable: &usize| watched.iter().all(|other| other.variable != variable);
            watched.extend(
                self.find(name, &functions)
                    .filter(is_new)
                    .map(|variable| Watched { variable, write: *write }),
            );
        }
        let is_overwritten = |name: &Span| {
            place
                .targets
                .iter()
                .any(|target| target.name == *name && target.write != Write::Touched)
        };
        let names = place.code.clone().filter_map(|at| code.variable_from(at));
        let read = |name: Span| {
            let variable = self.find(code.quote(name.clone()), &functions)?;
            Some(Read {
                variable,
                key: key_after(code, &name).and_then(|key| self.terms(code, key, &functions)),
            })
        };
        let reads = names.filter(|name| !is_overwritten(name)).filter_map(read).collect();
        let stores = place.targets.iter().filter_map(|target| read(target.name.clone())).collect();
        let lineage = code.lineage(place.statement);
        let in_function = lineage.take_while(|&id| Some(&id) != functions.first());
        Probe {
            statement: place.statement,
            line: code.line_of(place.code.start),
            source: shortened(code.quote(place.code), LONGEST_SOURCE),
            is_callback: place.moment == Moment::Call
                && code.defined_name(place.statement).is_none(),
            moment: place.moment,
            watched,
            reads,
            stores,
            loops: in_function.filter(|&id| code.statements[id].shape == Shape::Loop).collect(),
            guard: guard(code, place.statement),
            is_in_recursion: functions.first().is_some_and(|&function| code.is_recursive(function)),
            functions,
        }
    }

    fn terms(&self, code: &Code, sum: Span, functions: &[usize]) -> Option<Vec<(i64, Term)>> {
        let term = |at: usize| {
            let sign = match code.text_before(at) {
                _ if at == sum.start => 1,
                "+" => 1,
                "-" => -1,
                _ => return None,
            };
            let number = code.text(at).parse().ok().map(Term::Number);
            Some((
                sign,
                number.or_else(|| self.find(code.text(at), functions).map(Term::Variable))?,
            ))
        };
        sum.clone().step_by(2).map(term).collect::<Option<_>>().filter(|_| sum.len() % 2 == 1)
    }
}

fn functions_around<'a>(code: &'a Code, place: &Place) -> impl Iterator<Item = usize> + 'a {
    let lineage = code.lineage(place.statement).skip(usize::from(place.moment != Moment::Call));
    lineage.filter(|&id| code.statements[id].shape == Shape::Function)
}

/// What is looked up in `name[key]`, `name.get(key)` or `key in name`.
fn key_after(code: &Code, name: &Span) -> Option<Span> {
    let opening = match code.text(name.end) {
        "[" => name.end,
        "." if code.text(name.end + 2) == "(" => name.end + 2,
        _ if code.text_before(name.start) == "in" => {
            let end = name.start - 1 - usize::from(code.text_before(name.start - 1) == "not");
            return Some(end.checked_sub(1)?..end);
        }
        _ => return None,
    };
    code.separated(opening + 1..code.partner(opening)).into_iter().next()
}

fn guard(code: &Code, id: usize) -> Option<usize> {
    let earlier = |id: usize| code.siblings(id).iter().copied().rfind(|&other| other < id);
    let parent = code.statements[id].parent?;
    match code.statements[parent].shape {
        _ if code.statements[id].shape == Shape::Else => earlier(id),
        Shape::Else if code.condition(parent).is_none() => earlier(parent),
        Shape::If | Shape::Else | Shape::Loop => Some(parent),
        _ => None,
    }
}

/// Whether a call may stand there, and would tell of the search.
fn may_be_logged(code: &Code, id: usize) -> bool {
    let shape = |id: usize| code.statements[id].shape;
    let Some(holder) =
        code.lineage(id).find(|&outer| matches!(shape(outer), Shape::Function | Shape::Class))
    else {
        return code.language.is_script();
    };
    let name = |id: usize| code.defined_name(id).map(|at| code.text(at));
    let is_constructor = name(holder).is_some_and(|own| {
        own.starts_with("__")
            || own == "constructor"
            || code.statements[holder].parent.and_then(name) == Some(own)
    });
    shape(holder) == Shape::Function
        && !is_constructor
        && !code.mentions(code.statements[holder].head.clone(), &CALLED_BY_CONTAINERS)
}

fn places(code: &Code, id: usize) -> Vec<Place> {
    let place = |moment, code, targets| Place { statement: id, moment, code, targets };
    let test = |span: Span| {
        may_wrap(code, &span).then(|| place(Moment::Test(span.clone()), span, Vec::new()))
    };
    let head = code.statements[id].head.clone();
    match code.statements[id].shape {
        Shape::Simple => simple(code, id).into_iter().collect(),
        Shape::Loop if code.keyword(id) == "for" => {
            let (condition, targets) = for_head(code, head.clone());
            condition
                .and_then(test)
                .into_iter()
                .chain([place(Moment::Round, head, targets)])
                .collect()
        }
        Shape::If | Shape::Else | Shape::Loop => {
            code.condition(id).and_then(test).into_iter().collect()
        }
        Shape::Function => {
            vec![place(Moment::Call, head.start..head.start, parameters(code, head))]
        }
        Shape::Class | Shape::Block => Vec::new(),
    }
}

fn simple(code: &Code, id: usize) -> Option<Place> {
    let start = code.statements[id].all.start;
    let rest = code.rest_of(id, start);
    let whole = start..rest.end.max(start + 1);
    let is_labelled = code.text(start + 1) == ":" && !code.language.is_python();
    if UNLOGGED.split(' ').any(|word| word == code.text(start))
        || code.is(start, Class::Quoted)
        || is_labelled
    {
        return None;
    }
    let mut targets = Vec::new();
    let moment = match code.keyword(id) {
        "return" if has_result(code, id, &rest) => Moment::Return(rest),
        "return" | "break" | "continue" => Moment::Leaving,
        _ => {
            targets = code.assigned_in(whole.clone());
            targets.extend(code.touched_in(whole.clone()));
            Moment::Done
        }
    };
    Some(Place { statement: id, moment, code: whole, targets })
}

/// Whether a `return` works out a value that can be passed through a function.
fn has_result(code: &Code, id: usize, result: &Span) -> bool {
    let function =
        code.enclosing(id, Shape::Function).map(|function| code.statements[function].head.clone());
    let is_void = function.is_some_and(|head| code.mentions(head, &["void"]));
    let is_braced_list = code.language == Language::Cpp && code.text(result.start) == "{";
    let is_variable = |at: usize| code.is_name(at) && !["NULL", "nullptr"].contains(&code.text(at));
    result.clone().any(is_variable) && !is_void && !is_braced_list
}

/// A compiler reasons from a constant condition, and from one that declares or assigns.
fn may_wrap(code: &Code, condition: &Span) -> bool {
    let binds = code.mentions(condition.clone(), &["=", ";", "instanceof"]);
    condition.clone().any(|at| code.is_name(at)) && (code.language.is_script() || !binds)
}

/// The condition of a `for`, if it has one, and its variables.
fn for_head(code: &Code, head: Span) -> (Option<Span>, Vec<Target>) {
    let inside = match code.language.brackets_conditions() {
        true => head.start + 2..head.end.saturating_sub(1),
        false => head.start + 1..head.end,
    };
    let semicolons: Vec<usize> =
        code.outermost(inside.clone()).filter(|&at| code.text(at) == ";").collect();
    if let [first, second] = semicolons[..] {
        let step = second + 1..inside.end;
        let mut targets = code.assigned_in(inside.start..first);
        targets.extend(code.assigned_in(step.clone()).into_iter().chain(code.touched_in(step)));
        return (Some(first + 1..second), targets);
    }
    let divider =
        code.outermost(inside.clone()).find(|&at| ["in", "of", ":"].contains(&code.text(at)));
    (
        None,
        divider.map_or(Vec::new(), |divider| code.pattern(inside.start..divider, Write::Declared)),
    )
}

fn parameters(code: &Code, head: Span) -> Vec<Target> {
    let closing = match code.language.is_python() {
        true => Some(code.partner(head.start + 2)),
        false => head
            .clone()
            .rfind(|&at| code.text(at) == ")")
            .filter(|&at| !code.mentions(at..head.end, &["(", "."])),
    };
    let list = closing.map_or(0..0, |closing| code.partner(closing) + 1..closing);
    let is_named = |item: &Span| code.language.is_script() || code.is_declaration(item.clone());
    let items = code.separated(list).into_iter().filter(is_named);
    let targets = items.flat_map(|item| code.pattern(item, Write::Declared));
    targets.filter(|target| code.quote(target.name.clone()) != "self").collect()
}
