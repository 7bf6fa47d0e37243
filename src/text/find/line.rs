//! Jumps outside brackets: `4 -> 14`, `Ladders: 4-14, 9-31`, or "a snake from 22 to 5".
//!
//! A sentence is read only if its words are accounted for. Any other is a remark.

use super::finding::{Form, Size};
use super::list::{self, Pairs};
use crate::text::draft::{End, Label, Pair, not_a_distance};
use crate::text::error::Fault;
use crate::text::name::{self, Name, Role};
use crate::text::number::Number;
use crate::text::options::USUAL_SQUARES;
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::Node;

/// Words that add nothing.
const FILLERS: &str = "a an and another at the square squares cell position tile on is are there \
                       its it one also then with has have of number no";
/// Words that add nothing once a jump or its first square has been named.
const VERBS: &str = "up down go goes going lead leads leading take takes you run runs climb climbs \
                     slide slides drop drops send sends move moves back which that connects";
/// Words that deny the jump after them.
const DENIALS: [&str; 10] =
    ["no", "not", "t", "never", "without", "except", "remove", "removed", "delete", "ignore"];
/// Words that make the number after them a distance.
const DISTANCE_WORDS: [&str; 4] = ["up", "down", "back", "by"];

/// A node of a line, by the part that it plays.
pub(super) struct Piece<'a> {
    node: &'a Node,
    part: Part,
    name: Name,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Number,
    Arrow,
    /// A colon, a dash or `=`.
    Link,
    Separator(u8),
    Label(Label),
    End(End),
    Filler,
    Verb,
    Unknown,
}

pub(super) enum Sentence {
    /// `label` is the word that gives them their kind.
    Jumps {
        pairs: Pairs,
        form: Form,
        label: Option<Name>,
        has_own_words: bool,
    },
    /// Starts alone, or ends alone.
    Squares(Name),
    Remark {
        is_near_miss: bool,
    },
}

pub(super) fn pieces<'a>(nodes: impl Iterator<Item = &'a Node>, text: &Text) -> Vec<Piece<'a>> {
    let mut pieces: Vec<Piece> = Vec::new();
    for node in nodes {
        let name = match node.nodes() {
            _ if node.is_name() => Name::at(node.span, text),
            // As in `4 -> 14 (ladder)`.
            [word] if word.is_name() => Name::at(word.span, text),
            _ => Name::default(),
        };
        let is_among = |words: &str| words.split(' ').any(|word| word == name.key);
        let follows_square = pieces.last().is_some_and(|last| last.part == Part::Number);
        let is_markup = pieces.first().map_or(node, |first| first.node).kind == Kind::Other(b'<');
        let part = match (node.kind, name.role) {
            (Kind::Number(_), _) => Part::Number,
            (Kind::Other(b'<' | b'/' | b'>') | Kind::Arrow, _) if is_markup => Part::Filler,
            (Kind::Word, Role::Board | Role::Other) if is_markup && node.glued => Part::Filler,
            (Kind::Arrow, _) => Part::Arrow,
            (Kind::Colon | Kind::Equals | Kind::Dash, _) => Part::Link,
            (Kind::Separator(sign), _) => Part::Separator(sign),
            (Kind::Other(b'*' | b'#'), _) if !follows_square => Part::Filler,
            (Kind::Other(b'.' | b'!') | Kind::Close(b'('), _)
                if node.glued && !pieces.is_empty() =>
            {
                Part::Filler
            }
            (Kind::Word, _) if pieces.is_empty() && name.key == "l" => Part::Label(Label::Ladders),
            (Kind::Word, _) if pieces.is_empty() && name.key == "s" => Part::Label(Label::Snakes),
            (Kind::Word, _) if follows_square && is_among(VERBS) => Part::Verb,
            (_, Role::List) => Part::Label(name.kind()),
            (Kind::Open(_), _) => Part::Filler,
            (_, Role::End(end)) => Part::End(end),
            (Kind::Word, _)
                if is_among(FILLERS) || name.key.is_empty() && !has_digit(node, text) =>
            {
                Part::Filler
            }
            (Kind::Word, _) if is_among(VERBS) => Part::Verb,
            _ => Part::Unknown,
        };
        pieces.push(Piece { node, part, name });
    }
    pieces
}

fn has_digit(node: &Node, text: &Text) -> bool {
    text.bytes(node.span).iter().any(u8::is_ascii_digit)
}

pub(super) fn span(pieces: &[Piece]) -> Span {
    pieces[0].node.span.through(pieces[pieces.len() - 1].node.span)
}

fn count(pieces: &[Piece], part: Part) -> usize {
    pieces.iter().filter(|piece| piece.part == part).count()
}

fn has(pieces: &[Piece], part: Part) -> bool {
    count(pieces, part) > 0
}

/// Takes out sizes such as `6x6` and `30 squares`.
pub(super) fn take_sizes(pieces: &mut Vec<Piece>, text: &Text) -> Vec<(Span, Size)> {
    const LONGEST_SIDE: u64 = 100;
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (2..=LONGEST_SIDE).contains(side));
    let mut sizes = Vec::new();
    let mut index = 0;
    while index < pieces.len() {
        let after_jump_word = index > 0
            && !matches!(pieces[index - 1].part, Part::Unknown | Part::Filler | Part::Separator(_))
            && (index > 1 && pieces[index - 2].part == Part::Number
                || pieces[index - 1].part == Part::Verb);
        let (length, is_shape) = match &pieces[index..] {
            [rows, by, columns, ..]
                if rows.part == Part::Number
                    && columns.part == Part::Number
                    && matches!(&*text.string(by.node.span), "x" | "X" | "×" | "by") =>
            {
                (3, true)
            }
            [number, unit, ..]
                if number.part == Part::Number
                    && unit.name.role == Role::Squares
                    && !after_jump_word =>
            {
                (2, false)
            }
            [word, ..] if word.node.kind == Kind::Word => (1, true),
            [number, word, ..] if number.part == Part::Number && word.node.glued => (2, true),
            _ => (0, false),
        };
        let size = (length > 0).then(|| span(&pieces[index..index + length])).and_then(|span| {
            let written = text.string(span).to_lowercase().replace("by", "x");
            let size = if is_shape {
                let (rows, columns) = written.split_once(['x', '×'])?;
                Size {
                    columns: side(columns),
                    is_stated: true,
                    ..Size::of(side(rows)? * side(columns)?)
                }
            } else {
                let value = list::number(pieces[index].node, text)?.ok()?.value;
                Size::of(value)
            };
            Some((span, size))
        });
        match size {
            Some(size) => {
                sizes.push(size);
                pieces.drain(index..index + length);
            }
            None => index += 1,
        }
    }
    sizes
}

/// Drops the numbers that count or number the jumps: `3. 4 14`, `Ladder 3: 4 14`, `3 ladders: ...`.
pub(super) fn drop_counts(pieces: &mut Vec<Piece>, text: &Text) {
    let numbers = count(pieces, Part::Number);
    if let Some(first) = pieces.iter().position(|piece| piece.part == Part::Number) {
        let next = pieces.get(first + 1).map(|next| next.node);
        let is_serial = match next.map(|next| next.kind) {
            Some(Kind::Close(b'(')) => true,
            Some(Kind::Colon) => {
                let rest = &pieces[first + 2..];
                let follows_label = first > 0 && !pieces[first - 1].name.is_plural;
                let has_spare_link = count(rest, Part::Link) <= numbers / 2;
                numbers % 2 == 1 && (follows_label || numbers > 1 && has_spare_link)
            }
            Some(_) => first == 0 && text.bytes(pieces[0].node.span).ends_with(b"."),
            None => false,
        };
        if is_serial {
            pieces.drain(first..first + 1);
        }
    }
    let is_tally = |two: &[Piece]| {
        two[0].part == Part::Number
            && two[1].name.is_plural
            && matches!(two[1].part, Part::Label(_))
    };
    let mut index = 0;
    while index + 1 < pieces.len() {
        let begins_phrase = index == 0
            || !matches!(
                pieces[index - 1].part,
                Part::Number | Part::Arrow | Part::Link | Part::End(_)
            ) && (index < 2
                || pieces[index - 2].part != Part::Number
                || pieces[index - 1].part == Part::Filler);
        let ends_sentence = text.bytes(pieces[index].node.span).ends_with(b".");
        if begins_phrase && !ends_sentence && is_tally(&pieces[index..]) {
            pieces.remove(index);
        }
        index += 1;
    }
}

/// Splits a line at its full stops.
pub(super) fn sentences<'a, 'b>(
    pieces: &'a [Piece<'b>],
    text: &'a Text,
) -> impl Iterator<Item = &'a [Piece<'b>]> {
    pieces.split_inclusive(|piece| {
        piece.part != Part::Unknown
            && matches!(text.bytes(piece.node.span).last(), Some(b'.' | b'!'))
    })
}

/// The name that a line with no numbers gives to the lines under it.
pub(super) fn heading(pieces: &[Piece]) -> Option<Name> {
    const MOST_OTHER_WORDS: usize = 2;
    if has(pieces, Part::Number) {
        return None;
    }
    let last = pieces.iter().rfind(|piece| !matches!(piece.part, Part::Separator(_)))?;
    let introduces = matches!(last.node.kind, Kind::Colon | Kind::Equals);
    let is_short = count(pieces, Part::Unknown) <= MOST_OTHER_WORDS
        && !pieces.iter().any(|piece| matches!(piece.node.kind, Kind::Colon | Kind::Equals));
    match label(pieces) {
        Some(name) if introduces || is_short => Some(name),
        _ => pieces
            .iter()
            .rfind(|piece| introduces && piece.node.is_name())
            .map(|piece| piece.name.clone()),
    }
}

/// Whether the line is words alone, and some are not known.
pub(super) fn is_title(pieces: &[Piece]) -> bool {
    has(pieces, Part::Unknown) && pieces.iter().all(|piece| piece.node.is_name())
}

/// Whether the line is one such as `Board 2` or `Level B:`.
pub(super) fn numbers_a_board(pieces: &[Piece]) -> bool {
    let [word, serial, rest @ ..] = pieces else { return false };
    ["board", "game", "level"].contains(&&*word.name.key)
        && (serial.part == Part::Number || serial.name.key.len() == 1)
        && rest.iter().all(|piece| piece.part == Part::Link)
}

/// The name that the labels among the pieces make together.
fn label(pieces: &[Piece]) -> Option<Name> {
    let mut merged: Option<Name> = None;
    for piece in pieces {
        let label = if let Part::Label(label) = piece.part {
            Some(label)
        } else {
            piece.name.label.filter(|_| piece.name.end().is_some())
        };
        if let Some(label) = label {
            let label = Some(name::merge(merged.and_then(|name| name.label), label));
            merged = Some(Name { role: Role::List, label, ..piece.name.clone() });
        }
    }
    merged
}

fn end(pieces: &[Piece]) -> Option<End> {
    pieces
        .iter()
        .rev()
        .find_map(|piece| if let Part::End(end) = piece.part { Some(end) } else { None })
}

/// `None` if the sentence has no number.
pub(super) fn read(pieces: &[Piece], allows_runs: bool, text: &Text) -> Option<Sentence> {
    let places: Vec<usize> =
        (0..pieces.len()).filter(|&at| pieces[at].part == Part::Number).collect();
    let is_run_on = |piece: &Piece| {
        let word = text.bytes(piece.node.span);
        piece.node.kind == Kind::Word
            && word.first().is_some_and(u8::is_ascii_digit)
            && word.last().is_some_and(u8::is_ascii_digit)
            && !piece.name.has_word(&["d", "x"])
    };
    if pieces.iter().any(is_run_on) {
        return Some(Sentence::Remark { is_near_miss: true });
    }
    let (&first, &last) = (places.first()?, places.last()?);
    let (lead, middle) = (&pieces[..first], &pieces[first..last]);
    let is_flat =
        middle.iter().all(|piece| matches!(piece.part, Part::Number | Part::Separator(_)));
    if let Some(piece) = lead.iter().rfind(|piece| piece.name.end().is_some())
        && is_flat
        && places.len() > 1
        && !has(pieces, Part::Unknown)
    {
        let label = label(lead).and_then(|name| name.label);
        return Some(Sentence::Squares(Name { label, ..piece.name.clone() }));
    }
    let named = label(pieces);
    let is_total = lead.iter().any(|piece| super::csv::is_total(piece.name.key.as_bytes()));
    let kind_at = lead.iter().rposition(|piece| matches!(piece.part, Part::Label(_)));
    let before_kind = &lead[..kind_at.unwrap_or(0)];
    if places.len() == 1 && before_kind.iter().any(|piece| piece.name.key == "number") {
        return Some(Sentence::Remark { is_near_miss: false });
    }
    let is_denied = before_kind.iter().any(|piece| DENIALS.contains(&&*piece.name.key));
    if is_total || is_denied || !is_accounted_for(pieces, &places) {
        let names_a_kind = named.is_some_and(|name| name.kind() != Label::Either);
        let is_bare = lead.iter().all(|piece| piece.part != Part::Unknown)
            && !has(&pieces[last..], Part::Unknown);
        let is_near_miss = has(pieces, Part::Arrow)
            || places.len() > 1 && (names_a_kind || is_bare && !has(lead, Part::Verb));
        return Some(Sentence::Remark { is_near_miss });
    }
    // `start = 1, end = 100` is more likely the whole game.
    let is_first_square = matches!(pieces[first].node.kind, Kind::Number(Number::Whole(0 | 1)));
    if is_first_square && named.is_none() && lead.iter().any(|piece| piece.name.key == "start") {
        return Some(Sentence::Remark { is_near_miss: true });
    }
    // `Snakes and Ladders 1-100` is a title.
    let names_the_game =
        has(lead, Part::Label(Label::Snakes)) && has(lead, Part::Label(Label::Ladders));
    let is_last_square =
        pieces[last].node.kind == Kind::Number(Number::Whole(USUAL_SQUARES as i64));
    if names_the_game && places.len() == 2 && is_first_square && is_last_square {
        return Some(Sentence::Remark { is_near_miss: false });
    }
    let is_explicit = has(pieces, Part::Arrow) || named.is_some();
    Some(Sentence::Jumps {
        pairs: pairs(pieces, &places, allows_runs, text),
        form: if is_explicit { Form::Arrows } else { Form::Lines },
        has_own_words: has(lead, Part::Unknown)
            && !is_cell_edge(lead.last())
            && pieces[0].part != Part::Link,
        label: named,
    })
}

fn is_cell_edge(piece: Option<&Piece>) -> bool {
    piece.is_some_and(|piece| matches!(piece.part, Part::Separator(_)))
}

/// Whether no word may give the numbers another meaning than that of jumps.
fn is_accounted_for(pieces: &[Piece], places: &[usize]) -> bool {
    let (first, last) = (places[0], places[places.len() - 1]);
    let (lead, middle, tail) = (&pieces[..first], &pieces[first..last], &pieces[last + 1..]);
    if has(middle, Part::Arrow) {
        return places.len() == 2 || !has(middle, Part::Unknown);
    }
    // What comes before the label, as in "there is a long snake", does not matter.
    let kind = lead
        .iter()
        .rposition(|piece| matches!(piece.part, Part::Label(label) if label != Label::Either));
    let is_row = places.len() == 2
        && middle[1..].iter().all(|piece| is_cell_edge(Some(piece)))
        && middle.len() > 1;
    let lead_is_known = match kind {
        Some(at) => !has(&lead[at..], Part::Unknown),
        None => {
            !has(lead, Part::Unknown) && !has(lead, Part::Verb)
                || is_row && is_cell_edge(lead.last())
        }
    };
    let leads_to = kind.is_some() && places.len() == 2 && has(middle, Part::End(End::To));
    let tail_is_known = !has(tail, Part::Unknown)
        && !tail.iter().any(|piece| {
            piece.name.role == Role::Squares || piece.name.is_plural && middle.len() > 1 && !is_row
        })
        || is_cell_edge(tail.first()) && (is_row || kind.is_some());
    let has_jump_word = places.len() > 1
        || kind.is_some() && lead.len() > 1
        || has(tail, Part::Arrow)
        || tail.is_empty() && lead.iter().all(|piece| is_cell_edge(Some(piece)));
    lead_is_known && tail_is_known && has_jump_word && (leads_to || !has(middle, Part::Unknown))
}

fn pairs(pieces: &[Piece], places: &[usize], allows_runs: bool, text: &Text) -> Pairs {
    let number = |at: usize| list::number(pieces[at].node, text).expect("a number is there");
    let labels_trail = label(&pieces[..places[0]]).is_none()
        && pieces.last().is_some_and(|last| !last.name.is_plural);
    let mut pairs = Vec::new();
    let mut kind = Label::Either;
    let mut start = 0;
    for (index, two) in places.chunks(2).enumerate() {
        let lead = &pieces[start..two[0]];
        if index > 0
            && lead.first().is_some_and(|piece| {
                piece.part == Part::Arrow
                    || piece.name.key == "to" && end(&pieces[..start]) != Some(End::From)
                    || piece.node.kind == Kind::Colon
            })
        {
            return Err(Fault::at(lead[0].node.span, "this follows a jump that is already whole")
                .help(list::pair_help()));
        }
        let &[first, second] = two else {
            let span = pieces[two[0]].node.span;
            return Err(list::unpaired(span, &text.quote(span)));
        };
        let joint = &pieces[first + 1..second];
        let tail = &pieces[second + 1..places.get(2 * index + 2).copied().unwrap_or(pieces.len())];
        let is_joined =
            joint.iter().any(|piece| matches!(piece.part, Part::Arrow | Part::Link | Part::End(_)));
        if joint.last().is_some_and(|word| DISTANCE_WORDS.contains(&&*word.name.key)) {
            return Err(not_a_distance(pieces[second].node.span));
        }
        let signs = |pieces: &[Piece]| pieces.iter().map(|piece| piece.part).collect::<Vec<_>>();
        let is_run = places.len() > 2 * index + 2
            && (joint.is_empty() && tail.is_empty() || signs(joint) == signs(tail));
        let is_listing = joint.iter().any(|piece| {
            matches!(piece.part, Part::Filler | Part::Verb | Part::Label(_))
                && !is_cell_edge(joint.first())
        });
        if !is_joined && (is_listing || is_run && !allows_runs) {
            return Err(list::unclear_run(span(&pieces[places[0]..=places[places.len() - 1]])));
        }
        if is_joined && is_cell_edge(joint.last()) {
            let span = pieces[first].node.span;
            return Err(list::unpaired(span, &text.quote(span)));
        }
        let own =
            if labels_trail { label(joint).or(label(tail)) } else { label(lead).or(label(joint)) };
        kind = own.map_or(if labels_trail { Label::Either } else { kind }, |name| name.kind());
        let pair = Pair::with_ends([number(first)?, number(second)?], [end(lead), end(joint)]);
        pairs.push(pair.labelled(kind));
        start = second + 1;
    }
    Ok(pairs)
}

/// The numbers of a sentence that lists starts alone, or ends alone.
pub(super) fn numbers(
    pieces: &[Piece],
    text: &Text,
) -> Result<Vec<crate::text::draft::Placed>, Fault> {
    pieces.iter().filter_map(|piece| list::number(piece.node, text)).collect()
}

/// The number, if the line has nothing else.
pub(super) fn lone_number(nodes: &[Node]) -> Option<(Span, Number)> {
    let mut filled = nodes.iter().filter(|node| !node.is_separator());
    match (filled.next(), filled.next()) {
        (Some(&Node { kind: Kind::Number(number), span, .. }), None) => Some((span, number)),
        _ => None,
    }
}
