//! Lists of jumps in any language's brackets: dictionaries, pairs, records, or two rows.

use super::grid;
use crate::message::message;
use crate::text::draft::{End, Label, Pair, Placed};
use crate::text::error::Fault;
use crate::text::name::{Name, Role};
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Body, Node, clauses, is_subscript, span_of};
use crate::{Hint, Message};

pub(crate) type Pairs = Result<Vec<Pair>, Fault>;

/// An entry with more numbers than this holds something else, such as a board.
const MOST_NUMBERS_IN_ENTRY: usize = 8;

/// The names of a key or a column that says which board a jump belongs to.
pub(crate) const BOARD_KEYS: [&str; 3] = ["board", "board_id", "board_name"];

/// The jumps of a list with these nodes. `None` if it is not one, by its own shape.
/// `allows_keys` lets each record have a name, as in `{"first": {"from": 4, "to": 14}}`.
pub(crate) fn entries(nodes: &[Node], allows_keys: bool, text: &Text) -> Option<Pairs> {
    let has = |wanted: Kind| nodes.iter().any(|node| node.kind == wanted);
    if has(Kind::Separator(b';')) && has(Kind::Word) {
        return None;
    }
    let mut pairs = Vec::new();
    let mut first_fault = None;
    let (mut jumps, mut others) = (0, 0);
    for clause in clauses(nodes).filter(|clause| !is_default_arm(clause, text)) {
        match entry(clause, allows_keys, text) {
            Some(Ok(more)) => {
                pairs.extend(more);
                jumps += 1;
            }
            Some(Err(fault)) => {
                first_fault.get_or_insert(fault);
                jumps += 1;
            }
            None if clause.iter().map(Node::count_numbers).sum::<usize>()
                > MOST_NUMBERS_IN_ENTRY =>
            {
                return None;
            }
            None => {
                first_fault.get_or_insert_with(|| not_a_jump(clause, text));
                others += 1;
            }
        }
    }
    let mut boards = nodes.iter().filter_map(|record| board_of(record, text));
    if let Some(first) = boards.next()
        && let Some(other) = boards.find(|other| text.bytes(*other) != text.bytes(first))
    {
        first_fault.get_or_insert(second_board(other));
    }
    // One pair of bare numbers is a jump, and not a list of them.
    let is_one_pair = matches!(nodes, [from, to] if from.is_number() && to.is_number());
    (jumps > 0 && jumps >= others && !is_one_pair).then(|| first_fault.map_or(Ok(pairs), Err))
}

/// The value by which a record names its board.
fn board_of(record: &Node, text: &Text) -> Option<Span> {
    clauses(record.nodes()).find_map(|clause| match clause {
        [key, _, value]
            if key.is_name() && BOARD_KEYS.contains(&&*Name::at(key.span, text).key) =>
        {
            Some(value.span)
        }
        _ => None,
    })
}

fn is_default_arm(clause: &[Node], text: &Text) -> bool {
    matches!(text.bytes(clause[0].span), b"_" | b"else" | b"default")
        && clause.iter().all(|node| node.count_numbers() == 0)
}

fn entry(clause: &[Node], allows_keys: bool, text: &Text) -> Option<Pairs> {
    let is_link = |node: &Node| match node.kind {
        Kind::Colon | Kind::Equals | Kind::Arrow | Kind::Dash => true,
        Kind::Word => text.bytes(node.span) == b"to",
        _ => false,
    };
    // `[4] = 14` is a key in Lua, C and C#.
    let key = |node: &Node| match node.nodes() {
        [key] if node.kind == Kind::Open(b'[') => number(key, text),
        _ => number(node, text),
    };
    let pair = match clause {
        [Node { body: Body::Pairs(pairs), .. }] => return Some(Ok(pairs.clone())),
        [from, to] if from.is_number() && to.is_number() => join(key(from)?, number(to, text)?),
        [from, link, to] if is_link(link) && to.is_number() => join(key(from)?, number(to, text)?),
        [_, link, to, _, ..]
            if is_link(link) && to.is_number() && clause.len().is_multiple_of(3) =>
        {
            let entries: Option<Result<Vec<_>, _>> =
                clause.chunks(3).map(|three| entry(three, false, text)).collect();
            return Some(entries?.map(|entries| entries.concat()));
        }
        [from, link, value @ ..] if is_link(link) && from.is_number() => {
            let (label, group) = constructed(value, text)?;
            let from = key(from)?.ok();
            let pair = record(group.nodes(), from, text).or_else(|| two_numbers(group, text))?;
            pair.map(|pair| pair.labelled(label))
        }
        [name, link, group] if allows_keys && name.is_name() && is_link(link) => {
            record(group.nodes(), None, text)?
        }
        _ if clause.len() > 1
            && clause.iter().all(|node| node.is_group() && node.count_numbers() > 1) =>
        {
            return clause.iter().map(|group| single(group, text)).collect();
        }
        _ => {
            let (label, group) = constructed(clause, text)?;
            single(group, text)?.map(|pair| pair.labelled(label))
        }
    };
    Some(pair.map(|pair| vec![pair]))
}

/// The brackets of `(4, 14)`, `new int[]{4, 14}` or `Snake(17, 7)`, and the label of that name.
fn constructed<'a>(nodes: &'a [Node], text: &Text) -> Option<(Label, &'a Node)> {
    let (group, before) = nodes.split_last().filter(|(group, _)| group.is_group())?;
    let mut label = Label::Either;
    for (index, node) in before.iter().enumerate() {
        match node.kind {
            Kind::Word => {
                let name = Name::at(node.span, text);
                if name.key.contains("rand") || name.has_word(&["range"]) {
                    return None;
                }
                label = if name.role == Role::List && name.builds { name.kind() } else { label };
            }
            Kind::Open(_) if is_subscript(nodes, index) => {}
            Kind::Other(_) | Kind::Separator(b',') | Kind::Newline => {}
            _ => return None,
        }
    }
    (!is_subscript(nodes, before.len())).then_some((label, grid::unwrapped(group)))
}

/// The one jump in these brackets: a pair, a record, or `{4: 14}`.
pub(crate) fn single(group: &Node, text: &Text) -> Option<Result<Pair, Fault>> {
    record(group.nodes(), None, text).or_else(|| two_numbers(group, text))
}

/// Two numbers, and after or before them perhaps a kind or a colour.
fn two_numbers(group: &Node, text: &Text) -> Option<Result<Pair, Fault>> {
    let mut numbers = Vec::new();
    let mut label = Label::Either;
    let items: Vec<&[Node]> = clauses(group.nodes()).collect();
    for item in &items {
        match item {
            [from, .., to] if items.len() == 1 && item.len() <= 3 && from.is_number() => {
                if item.len() == 3
                    && !matches!(item[1].kind, Kind::Colon | Kind::Arrow | Kind::Equals)
                {
                    return None;
                }
                numbers.extend([number(from, text)?, number(to, text)?]);
            }
            [name] if name.is_name() => {
                let name = Name::at(name.span, text);
                // An unknown variable before the numbers may be a square itself.
                if item[0].kind == Kind::Word && name.label.is_none() && numbers.len() < 2 {
                    return None;
                }
                label = label.or(name.kind());
            }
            [item] => numbers.push(number(item, text)?),
            _ => return None,
        }
    }
    let [from, to] = numbers.try_into().ok()?;
    Some(join(from, to).map(|pair| pair.labelled(label)))
}

struct Field {
    name: Name,
    value: Result<Placed, Fault>,
}

/// A record with keys such as `from` and `to`. `key` is the number under which a dictionary has it.
pub(crate) fn record(
    nodes: &[Node],
    key: Option<Placed>,
    text: &Text,
) -> Option<Result<Pair, Fault>> {
    let mut fields = Vec::new();
    let mut label = Label::Either;
    for clause in clauses(nodes) {
        let is_sign = |node: &Node| matches!(node.kind, Kind::Colon | Kind::Equals | Kind::Arrow);
        let Some(sign) = (1..clause.len()).find(|&at| is_sign(&clause[at])) else { continue };
        if !clause[sign - 1].is_name() {
            return None;
        }
        let name = Name::at(clause[sign - 1].span, text);
        match &clause[sign + 1..] {
            [value] if value.is_number() => {
                fields.push(Field { name, value: number(value, text)? })
            }
            [.., value] if value.is_name() && name.has_word(&["type", "kind"]) => {
                label = Name::at(value.span, text).kind();
            }
            [.., value] if value.is_group() && name.role == Role::List => return None,
            _ => {}
        }
    }
    let names: Vec<&Name> = fields.iter().map(|field| &field.name).collect();
    let pair = match (ends(&names), key) {
        (Some(places), _) => {
            let [first, second] = places.map(|place| &fields[place]);
            let own_label = first.name.kind().or(second.name.kind());
            first.value.clone().and_then(|value| {
                let numbers = [value, second.value.clone()?];
                Ok(Pair::with_ends(numbers, [first.name.end(), second.name.end()])
                    .labelled(own_label))
            })
        }
        (None, key) => {
            let field = fields.iter().find(|field| field.name.end().is_some())?;
            match key.filter(|_| field.name.end() != Some(End::From)) {
                Some(from) => join(Ok(from), field.value.clone()),
                None => Err(no_ends(span_of(nodes), text)),
            }
        }
    };
    Some(pair.map(|pair| pair.labelled(label)))
}

/// Which two of a record's keys, or of a table's columns, are the ends of its jump.
pub(crate) fn ends(names: &[&Name]) -> Option<[usize; 2]> {
    let only = |wanted: &dyn Fn(&Name) -> bool| {
        let mut places = (0..names.len()).filter(|&place| wanted(names[place]));
        places.next().filter(|_| places.next().is_none())
    };
    let [from, to, low, high] =
        [End::From, End::To, End::Low, End::High].map(|end| only(&|name| name.end() == Some(end)));
    // `square` and `destination` are a pair too.
    let place =
        only(&|name| ["square", "cell", "position", "pos", "tile", "at"].contains(&&*name.key))
            .filter(|_| names.iter().filter(|name| name.end().is_some()).count() == 1);
    let choices = [(from, to), (low, high), (from, low.or(high)), (low.or(high), to), (place, to)];
    choices.into_iter().find_map(|(first, second)| Some([first?, second?]))
}

/// The starts in one row and the ends in another, as in `[4 9 28; 14 31 84]` or `zip(a, b)`.
pub(crate) fn two_rows(group: &Node, text: &Text) -> Option<Pairs> {
    let rows = grid::matrix_rows(group).or_else(|| {
        let row = |clause| Some(constructed(clause, text)?.1.nodes());
        clauses(group.nodes()).map(row).collect()
    })?;
    let [starts, ends] = rows[..] else { return None };
    let (starts, ends) = (numbers(starts, text)?, numbers(ends, text)?);
    Some(starts.and_then(|starts| zip(&starts, &ends?, [None, None])))
}

/// `None` unless the nodes are numbers and separators alone.
pub(crate) fn numbers(nodes: &[Node], text: &Text) -> Option<Result<Vec<Placed>, Fault>> {
    let is_flat = nodes.iter().all(|node| node.is_number() || node.is_separator());
    is_flat.then(|| nodes.iter().filter_map(|node| number(node, text)).collect())
}

pub(crate) fn zip(first: &[Placed], second: &[Placed], ends: [Option<End>; 2]) -> Pairs {
    let shorter = first.len().min(second.len());
    if let Some(extra) = first.get(shorter).or(second.get(shorter)) {
        let message =
            format!("one list has {} squares, and the other {}", first.len(), second.len());
        return Err(Fault::at(extra.span, message).help("give each start an end"));
    }
    Ok(first.iter().zip(second).map(|(&one, &other)| Pair::with_ends([one, other], ends)).collect())
}

/// Numbers that run from, to, from, to.
pub(crate) fn run(numbers: &[Placed]) -> Pairs {
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[from, to]| Pair::new(from, to)).collect()),
        (_, [last, ..]) => Err(unpaired(last.span, &last.value.to_string())),
    }
}

pub(crate) fn number(node: &Node, text: &Text) -> Option<Result<Placed, Fault>> {
    let Kind::Number(number) = node.kind else { return None };
    Some(Placed::of(number, node.span, text))
}

pub(crate) fn join(from: Result<Placed, Fault>, to: Result<Placed, Fault>) -> Result<Pair, Fault> {
    Ok(Pair::new(from?, to?))
}

pub(crate) fn pair_help() -> Message {
    "write each jump as two squares, such as 4 -> 14, and the board's size as `squares = 100`"
        .into()
}

fn not_a_jump(clause: &[Node], text: &Text) -> Fault {
    match clause {
        [number] | [number, _] if number.is_number() => {
            unpaired(number.span, &text.quote(number.span))
        }
        _ => unpaired(span_of(clause), &format!("`{}`", text.quote(span_of(clause)))),
    }
}

pub(crate) fn unpaired(span: Span, what: &str) -> Fault {
    Fault::at(span, format!("{what} is not part of a jump")).help(pair_help())
}

pub(crate) fn no_ends(span: Span, text: &Text) -> Fault {
    Fault::at(span, format!("`{}` does not name both ends of a jump", text.quote(span)))
        .help("name the two squares `from` and `to`, `start` and `end`, or `head` and `tail`")
}

/// Whether the nodes are a constant or a size, perhaps with a sum: `START`, `size - 1`.
pub(crate) fn is_named_square(nodes: &[Node], text: &Text) -> bool {
    let [word, rest @ ..] = nodes else { return false };
    let is_constant = !text.bytes(word.span).iter().any(u8::is_ascii_lowercase);
    word.kind == Kind::Word
        && (is_constant || matches!(Name::at(word.span, text).role, Role::Squares | Role::Size))
        && rest
            .iter()
            .all(|node| node.is_number() || matches!(node.kind, Kind::Dash | Kind::Other(_)))
}

pub(crate) fn named_end(span: Span) -> Fault {
    Fault::at(span, "one end of this jump is a name").help("write the square's number in its place")
}

pub(crate) fn second_board(span: Span) -> Fault {
    Fault::at(span, "this looks like a second board")
        .help("give one board at a time; in a batch of JSON, give each board its `squares`")
}

pub(crate) fn unclear_run(span: Span) -> Fault {
    Fault::at(span, "it is not clear how these numbers pair up").help(message![
        "write each jump as a pair; or, if they run from, to, from, to, pass ",
        Hint::set_to("format", "jumps"),
    ])
}
