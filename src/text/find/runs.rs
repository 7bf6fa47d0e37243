//! The one rule for jumps in code and prose: a list is a run of items of one shape, in which two
//! numbers vary.
//!
//! An item is a few numbers that are joined to each other more closely than to their neighbours,
//! and its shape is the gaps between them. So `{4: 14, 9: 31}`, `put(4, 14); put(9, 31);` and
//! `if (at == 4) return 14; if (at == 9) return 31;` are all alike, in any language.

use super::Finder;
use super::finding::{List, Size, Spelling, What};
use super::numeral::{Break, Gap, Numeral};
use crate::text::draft::{self, End, Pair, not_a_distance};
use crate::text::error::Fault;
use crate::text::name::{self, Name, Role};
use crate::text::source::{Span, Text};

const MOST_NUMBERS_IN_ITEM: usize = 8;

struct Numbers<'a> {
    all: &'a [Numeral],
    /// What follows the last one.
    end: Gap,
    /// For each length of item, how far a run is known to hold no jumps. It keeps the time linear.
    searched: [usize; MOST_NUMBERS_IN_ITEM + 1],
}

struct Run<'a> {
    items: Vec<&'a [Numeral]>,
    /// The two places in each item that hold its jump.
    columns: [usize; 2],
}

impl Finder {
    /// Makes findings of the numbers that have been gathered.
    pub(crate) fn find_runs(&mut self, text: &Text) {
        let all = std::mem::take(&mut self.numerals);
        let mut numbers = Numbers { all: &all, end: self.gap, searched: Default::default() };
        let mut at = 0;
        while at < all.len() {
            let Some(run) = numbers.repeated(at).or_else(|| numbers.single(at)) else {
                self.unpaired(&all[at]);
                at += 1;
                continue;
            };
            let varying = varying(&run.items);
            for (index, item) in run.items.iter().enumerate() {
                let places = keyed(item).unwrap_or(run.columns);
                let is_square =
                    |number: &Numeral| places.iter().any(|&end| item[end].number == number.number);
                let extras = varying.iter().map(|&place| &item[place]).filter(|it| !is_square(it));
                self.clues.unread.extend(extras.map(|extra| extra.span));
                let ends = places.map(|place| &item[place]);
                self.add_item(run.list(index, ends, self.clues.titled_range, text), item);
                at += item.len();
            }
        }
    }

    /// A list of any length is one finding.
    fn add_item(&mut self, list: List, item: &[Numeral]) {
        let span = item[0].span.through(item[item.len() - 1].span);
        let earlier = self.findings.partition_point(|found| found.span.start < span.start);
        if let Some(finding) = self.findings[..earlier].last_mut()
            && let What::List(last) = &mut finding.what
            && last.goes_with(&list)
            && last.label() == list.label()
            && (list.doubt.is_none() || last.run == list.run)
        {
            finding.span.end = span.end;
            last.append(list);
        } else {
            self.insert(span, Name::default(), What::List(Box::new(list)));
        }
    }

    fn unpaired(&mut self, number: &Numeral) {
        let Some(key) = number.key.as_deref().filter(|_| number.is_field) else {
            return self.insert(number.span, Name::default(), What::Stray(number.clone().into()));
        };
        let span = number.span.cover(key.span);
        let is_in_list =
            number.owner.label.is_some() && (number.owner.is_literal || !key.is_size());
        if (key.is_size() || key.key == "end") && !is_in_list {
            // In `font: {size: 24}` the size is a font's, but `export const SIZE` is nothing else's.
            let owner = number
                .owner
                .other_word
                .as_ref()
                .filter(|_| number.is_enclosed || !number.owner.is_code);
            let is_trusted =
                !number.is_computed && owner.is_none_or(|word| word.has_word(&["board", "grid"]));
            let size =
                Size { value: number.value().unwrap_or(u64::MAX), columns: None, is_trusted };
            let role = if key.is_size() { key.role } else { Role::Size };
            self.insert(span, Name { role, ..key.clone() }, What::Size(size));
        } else if let ("start", Some(start @ 0..=1)) = (&*key.key, number.value()) {
            let name = Name { role: Role::Rule("start"), ..key.clone() };
            self.insert(span, name, What::Rule(Some(crate::Rule::Start(start))));
        } else {
            self.insert(span, Name::default(), What::Stray(number.clone().into()));
        }
    }
}

impl<'a> Numbers<'a> {
    fn item(&self, start: usize, length: usize) -> Option<&'a [Numeral]> {
        let item = self.all.get(start..start + length)?;
        let after = self.all.get(start + length).map_or(self.end, |next| next.gap);
        let before = item[0].gap.strength();
        let inside = item[1..].iter().map(|number| number.gap.strength()).max()?;
        let is_whole = if length == 2 && keyed(item).is_some() {
            inside <= before && inside <= after.strength()
        } else {
            // An item of several lines ends with one more.
            let ends_line = matches!(after.strongest, Break::Semicolon | Break::Line)
                && inside == after.strength();
            inside < before && (inside < after.strength() || ends_line)
        };
        // In `(9, 3): (5, 1)` neither is a jump.
        let leads_on = (Break::Arrow..=Break::Sign).contains(&after.strongest);
        (is_whole && !leads_on).then_some(item)
    }

    /// The run of two or more items that begins here.
    fn repeated(&mut self, start: usize) -> Option<Run<'a>> {
        for length in 2..=MOST_NUMBERS_IN_ITEM {
            let is_new = start >= self.searched[length];
            let Some(first) = self.item(start, length).filter(|_| is_new) else { continue };
            let next = |index| self.item(start + index * length, length);
            let items: Vec<_> =
                (0..).map_while(next).take_while(|item| is_alike(first, item)).collect();
            if items.len() < 2 {
                continue;
            }
            match keyed(first)
                .or_else(|| reassigned(first))
                .or_else(|| varying(&items).try_into().ok())
            {
                Some(columns) => return Some(Run { items, columns }),
                None => self.searched[length] = start + items.len() * length,
            }
        }
        None
    }

    /// With no repetition to go by, an item is two numbers, or a record with keys.
    fn single(&self, start: usize) -> Option<Run<'a>> {
        let is_setting = |number: &Numeral| {
            let key = number.key.as_ref().filter(|_| number.is_field);
            // `start = 1, end = 100` is the whole game.
            let is_first_square = number.value() <= Some(1) && number.owner.label.is_none();
            key.is_some_and(|key| key.is_size() || key.key == "start" && is_first_square)
        };
        (2..=MOST_NUMBERS_IN_ITEM).find_map(|length| {
            let item = self.item(start, length).filter(|item| !item.iter().any(is_setting))?;
            // `int snake = 0, ladder = 0` declares two variables.
            let is_variable = |number: &Numeral| {
                number.is_field
                    && number.owner.label.is_some()
                    && number
                        .key
                        .as_ref()
                        .is_none_or(|key| key.label.is_some() && key.end().is_none())
            };
            let item = Some(item).filter(|item| !item.iter().all(is_variable))?;
            let is_record = item[2..].iter().all(|number| number.gap.depth == item[1].depth);
            let columns = if length == 2 { [0, 1] } else { keyed(item).filter(|_| is_record)? };
            Some(Run { items: vec![item], columns })
        })
    }
}

fn is_alike(one: &[Numeral], other: &[Numeral]) -> bool {
    let shape = |number: &Numeral| (number.gap.strength(), number.depth);
    // One stranger among long items would hide which of their places count.
    let words = |item: &[Numeral]| (item[0].owner.is_code, item[0].owner.label.is_some());
    one[0].owner.list == other[0].owner.list
        && (one.len() == 2 || words(one) == words(other))
        && one[1..].iter().map(shape).eq(other[1..].iter().map(shape))
}

/// The places of the start and the end, if keys name them.
fn keyed(item: &[Numeral]) -> Option<[usize; 2]> {
    let nameless = Name::default();
    let keys: Vec<_> =
        item.iter().map(|number| number.key.as_deref().unwrap_or(&nameless)).collect();
    // In `4: {to: 14}` the start needs no key.
    let is_entry =
        item[0].key.is_none() && item[1].depth > item[0].depth && item[1].end() == Some(End::To);
    name::ends(&keys).or(is_entry.then_some([0, 1])).filter(|_| !item[0].is_case())
}

/// The places of the number that a variable is tested for, and of the one that it is then given.
fn reassigned(item: &[Numeral]) -> Option<[usize; 2]> {
    let tested = &item[0].key.as_ref().filter(|_| item[0].is_case())?.key;
    let is_given = |number: &Numeral| {
        number.is_field
            && !number.is_case()
            && number.key.as_ref().is_some_and(|key| key.key == *tested)
    };
    let given: Vec<usize> = (1..item.len()).filter(|&place| is_given(&item[place])).collect();
    <[usize; 1]>::try_from(given).ok().map(|[place]| [0, place])
}

/// The places that are left without those that are constant, count, or repeat another.
fn varying(items: &[&[Numeral]]) -> Vec<usize> {
    let column = |place: usize| items.iter().map(move |item| item[place].value());
    let steps = |place| column(place).zip(column(place).skip(1));
    let varies = |&place: &usize| {
        // A counter may rest, and may begin again.
        let counts = |(one, next): (Option<u64>, Option<u64>)| {
            next <= Some(1) || next == one || next == one.map(|one| one + 1)
        };
        !steps(place).all(counts) && !(0..place).any(|earlier| column(earlier).eq(column(place)))
    };
    let length = items[0].len();
    (0..length).filter(|place| length == 2 || varies(place)).collect()
}

impl Run<'_> {
    /// One item, as a list.
    fn list(
        &self,
        index: usize,
        ends @ [from, to]: [&Numeral; 2],
        range: Span,
        text: &Text,
    ) -> List {
        let item = self.items[index];
        let is_arrow = to.gap.strongest == Break::Arrow;
        let spelling = if is_arrow || item[0].is_case() || keyed(item).is_some() {
            Spelling::Explicit
        } else if to.gap.strongest == Break::Link {
            Spelling::Linked
        } else if from.is_field && to.is_field && to.end().is_none() {
            Spelling::Record
        } else {
            Spelling::Plain
        };
        let mut pairs = pair(ends, is_arrow || item[0].is_case(), text).map(|pair| vec![pair]);
        let board = |item: &[Numeral]| {
            let is_board = |key: &Name| key.role == Role::Board;
            item.iter().find(|it| it.is_field && it.key.as_deref().is_some_and(is_board))?.value()
        };
        if board(item) != board(self.items[0]) {
            pairs = Err(draft::second_board(from.span));
        }
        // `Snakes and Ladders 1-100` names the whole way, and a title's one range is no jump either.
        let is_whole_way = from.value() == Some(1) && to.value() == Some(100) && from.depth == 0;
        let is_range =
            is_whole_way && !is_arrow || to.span.end <= range.end && spelling != Spelling::Explicit;
        // Any test and the next number look like one branch.
        let is_lone_branch = from.is_case() && self.items.len() == 1;
        let is_sure = from.owner.is_sure() && to.owner.is_sure() && !is_range && !is_lone_branch;
        let words = ends.map(|end| end.owner.other_key().unwrap_or_default().to_owned());
        let neighbors = self.items[index.max(1)..self.items.len().min(index + 2)].iter();
        let nearest = neighbors.map(|item| item[0].gap).max_by_key(|gap| gap.depth);
        List {
            pairs,
            first: ends[usize::from(to.span.start < from.span.start)].clone(),
            doubt: (!is_sure).then_some(words),
            spelling,
            joint: to.gap.strongest,
            container: nearest.and_then(|gap| gap.container),
            run: self.items[0][0].span.start,
        }
    }
}

/// `is_ordered` if the first is the start, whatever the words before them.
fn pair(
    ends @ [first, second]: [&Numeral; 2],
    is_ordered: bool,
    text: &Text,
) -> Result<Pair, Fault> {
    let span = first.span.cover(second.span);
    let measures = |key: &Name| matches!(key.role, Role::Measure | Role::Squares);
    if second.key.as_deref().is_some_and(measures) && !is_ordered {
        return Err(not_a_distance(second.span, "this looks like a distance or a coordinate"));
    }
    let keys = ends.map(|end| end.end().filter(|_| !is_ordered));
    // `to 5 = 27` names one end only, and so does `{start: 4, kind: 2}`.
    let is_record = ends.iter().all(|end| end.is_field && end.key.is_some());
    let lacks_an_end = (is_record || keys[0] == Some(End::To))
        && keys.iter().flatten().count() == 1
        && keyed(&[first.clone(), second.clone()]).is_none();
    if second.is_index
        || second.is_case()
        || lacks_an_end
        || keys[0].is_some() && keys[0] == keys[1]
    {
        return Err(draft::no_ends(span, text));
    }
    let mut pair = Pair::with_ends([first.square(text)?, second.square(text)?], keys);
    for end in ends {
        let implied = end.key.as_ref().filter(|key| !is_ordered && key.end().is_some());
        pair = pair
            .labelled(end.owner.tag)
            .labelled(implied.map(|key| key.kind()).unwrap_or_default());
    }
    Ok(pair.labelled(first.owner.label.unwrap_or_default()))
}
