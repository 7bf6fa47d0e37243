//! Walking a statement for its values, and finding what each is called.

use super::finding::{Form, List, Setting, Size, What};
use super::{Finder, list};
use crate::Rule;
use crate::text::draft::{End, Label};
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Node, clauses, is_subscript, span_of};

/// What surrounds some nodes.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// The name of the value that they are in, or the heading over them.
    pub name: &'a Name,
    /// The brackets that they are in.
    pub group: Option<&'a Node>,
    /// Code that changes the value, such as `[::-1]`.
    pub alteration: Option<Span>,
}

/// Brackets, with what the code around says of them.
pub(super) struct Value<'a> {
    pub group: &'a Node,
    pub name: Name,
    /// The function or type before them.
    pub callee: Option<Name>,
    /// Whether `=` or `:` gives them their name.
    pub is_bound: bool,
    pub alteration: Option<Span>,
    pub scope: Scope<'a>,
}

const CONTROL_WORDS: [&str; 9] =
    ["if", "elif", "else", "for", "while", "in", "def", "lambda", "case"];
const REORDERING_WORDS: [&str; 9] =
    ["reverse", "reversed", "flip", "flipud", "fliplr", "rot", "transpose", "rev", "cbind"];
const REMOVING_WORDS: [&str; 7] = ["clear", "pop", "remove", "erase", "delete", "del", "reverse"];

impl Finder {
    pub(super) fn walk(&mut self, nodes: &[Node], scope: Scope, text: &Text) {
        let mut last_name = None;
        for clause in clauses(nodes) {
            if scope.group.is_some_and(|group| group.kind == Kind::Open(b'{'))
                && let [from, link, to] = clause
                && from.is_number()
                && to.is_number()
                && matches!(link.kind, Kind::Colon | Kind::Arrow)
            {
                // A `4: 14` that is in no list.
                self.push(span_of(clause), Name::default(), What::Remark { is_near_miss: false });
            }
            self.switch(clause, text);
            self.branch(clause, text);
            self.check_order(clause, text);
            // In `Ladders: (4, 14), (9, 31)` the name goes on past the comma.
            let carried = last_name.filter(|_| scope.group.is_none() && clause[0].is_group());
            last_name = self.clause(clause, carried, scope, text);
        }
    }

    /// Refuses pairs whose columns are named backwards, as in `(dst, src) VALUES (14, 4)`.
    fn check_order(&mut self, clause: &[Node], text: &Text) {
        let is_backwards = |group: &&Node| match group.nodes() {
            [one, comma, other] if comma.kind == Kind::Separator(b',') => {
                let end = |node: &Node| Name::at(node.span, text).end().filter(|_| node.is_name());
                end(one) == Some(End::To) && end(other) == Some(End::From)
            }
            _ => false,
        };
        let is_named = |word: &[u8]| {
            clause.iter().any(|node| text.bytes(node.span).eq_ignore_ascii_case(word))
        };
        if let Some(header) = clause.iter().find(is_backwards)
            && (is_named(b"values") || is_named(b"columns"))
        {
            let fault =
                super::Fault::at(header.span, "this names each jump's end before its start");
            let fault = fault.help("put the start first, or paste a table with this header");
            self.push(header.span, Name::default(), What::Fatal(fault));
        }
    }

    /// Gives the name of the clause's last value.
    fn clause(
        &mut self,
        nodes: &[Node],
        mut target: Option<Name>,
        scope: Scope,
        text: &Text,
    ) -> Option<Name> {
        let mut last_name = None;
        // Where the words begin that follow the last sign or value.
        let mut start = 0;
        for (index, node) in nodes.iter().enumerate() {
            let before = &nodes[start..index];
            if binds(nodes, index) {
                // In `ladders: Dict[int, int] =` the type is not the name.
                let is_type = |name: &Name| {
                    start > 0
                        && nodes[start - 1].kind == Kind::Colon
                        && node.kind == Kind::Equals
                        && target.as_ref().is_some_and(|target| outranks(target, name))
                };
                if let Some(name) = name_among(before, text).filter(|name| !is_type(name)) {
                    target = Some(inherit(name, scope.name, node.kind == Kind::Colon));
                }
                if let Some(name) = &mut target {
                    name.adds = before.last().is_some_and(|sign| sign.kind == Kind::Other(b'+'));
                    self.assignment(nodes, index, name, scope, text);
                }
                start = index + 1;
            } else if node.is_group() && !is_subscript(nodes, index) {
                let callee = callee(before, text);
                // In `[(4, 14)] + [(9, 31)]` the second list goes on with the first.
                if let Some(name) = target.as_mut().filter(|name| name.role == Role::List) {
                    name.adds |= matches!(
                        before,
                        [.., list, plus] if list.kind == Kind::Open(b'[')
                            && plus.kind == Kind::Other(b'+')
                    );
                }
                let value = Value {
                    group: node,
                    name: value_name(target.as_ref(), callee.as_ref(), scope.name),
                    alteration: alteration(callee.as_ref(), &nodes[index + 1..], text)
                        .or(scope.alteration),
                    callee,
                    is_bound: target.is_some(),
                    scope,
                };
                self.size_in_call(&value, text);
                self.shape_in_brackets(&value, text);
                self.value(&value, text);
                last_name = Some(value.name);
            } else if node.kind == Kind::Word {
                self.word(&nodes[index..], scope, text);
                // The problem's page says "suppose the board is [[...]]" before its examples.
                if text.bytes(node.span).eq_ignore_ascii_case(b"suppose") {
                    target = Some(Name::at(node.span, text));
                }
            } else if node.kind == Kind::String {
                self.string(node.span, text);
            }
        }
        last_name
    }

    /// Whether the nodes are outside every function.
    pub(super) fn is_outermost(&self, scope: Scope) -> bool {
        scope.group.is_none() && self.indent == 0
    }

    /// Looks at the word that begins `nodes`.
    fn word(&mut self, nodes: &[Node], scope: Scope, text: &Text) {
        let name = Name::at(nodes[0].span, text);
        let next = nodes.get(1).filter(|next| next.glued && next.is_group());
        self.clues.is_program |=
            next.is_some_and(|next| next.kind == Kind::Open(b'(')) && !name.builds;
        match name.label.filter(|_| self.is_code || self.clues.is_program && scope.group.is_some())
        {
            Some(Label::Ladders) => self.clues.ladder_name = Some(name.span),
            Some(Label::Snakes) => self.clues.snake_name = Some(name.span),
            _ => {}
        }
        let is_outermost = self.is_outermost(scope);
        let is_literal = next.is_some_and(|next| next.nodes().iter().all(Node::is_number));
        let removes = is_literal && name.has_word(&REMOVING_WORDS);
        if removes
            && (is_outermost
                || name.label.is_some() && next.is_some_and(|next| next.count_numbers() > 0))
            || is_outermost && next.is_some_and(is_slice)
        {
            self.push(span_of(&nodes[..2]), name, What::Edit);
        } else if let [_, owner, index] = nodes
            && name.has_word(&REMOVING_WORDS)
            && index.count_numbers() == 1
        {
            self.push(span_of(nodes), Name::at(owner.span, text), What::Edit);
        }
    }

    /// A string is never read, but one that looks like a jump is reported.
    fn string(&mut self, span: Span, text: &Text) {
        let string = text.string(span).to_lowercase();
        let numbers =
            string.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        if numbers.count() > 1 && ["->", "ladder", "snake"].iter().any(|sign| string.contains(sign))
        {
            self.push(span, Name::default(), What::Remark { is_near_miss: false });
        }
    }

    /// Looks at `name = value` where the value has no brackets. `sign` is the index of the `=`.
    fn assignment(&mut self, nodes: &[Node], sign: usize, name: &Name, scope: Scope, text: &Text) {
        let (left, right) = (&nodes[..sign], &nodes[sign + 1..]);
        let span = span_of(nodes);
        let is_index = |node: &&Node| node.kind == Kind::Open(b'[');
        let is_entry = |index: &Node| {
            name.role == Role::List
                && is_index(&index)
                && matches!(index.nodes(), [square] if square.is_number())
        };
        match left {
            [.., index, operator]
                if is_entry(index) && matches!(operator.kind, Kind::Dash | Kind::Other(b'+')) =>
            {
                return self.push(span, name.clone(), What::Edit);
            }
            [.., index] if is_entry(index) && list::is_named_square(right, text) => {
                let list = List::new(Err(list::named_end(span)), Form::Entries);
                return self.push(span, name.clone(), What::List(list));
            }
            // In `snakes[98] = snakes[97] = 2` only the last would be read.
            [.., index]
                if is_entry(index)
                    && matches!(right, [_, _, sign, _] if sign.kind == Kind::Equals) =>
            {
                return self.push(span, name.clone(), What::Edit);
            }
            _ => {}
        }
        let indexes: Vec<&Node> = left.iter().rev().take_while(is_index).collect();
        if let [value] = right
            && value.is_number()
            && !indexes.is_empty()
        {
            let is_literal = |index: &&Node| list::numbers(index.nodes(), text).is_some();
            match indexes[0].nodes() {
                _ if !indexes.iter().all(is_literal) && !self.is_outermost(scope) => {
                    self.clues.fills_array |= value.is_minus_one()
                }
                [from] if indexes.len() == 1 && from.is_number() => {
                    let ends = list::number(from, text).zip(list::number(value, text));
                    let pairs = ends.into_iter().map(|(from, to)| list::join(from, to)).collect();
                    self.push(span, name.clone(), What::List(List::new(pairs, Form::Entries)));
                }
                _ => self.push(span, name.clone(), What::Edit),
            }
        } else if scope.group.is_none_or(|group| group.kind != Kind::Open(b'(')) {
            let is_data = nodes[sign].kind == Kind::Colon;
            self.setting(span, name, right, is_data, scope, text);
        }
    }

    fn setting(
        &mut self,
        span: Span,
        name: &Name,
        value: &[Node],
        is_data: bool,
        scope: Scope,
        text: &Text,
    ) {
        let number = match (name.role, value) {
            // As in `rows = cols = 8`.
            (Role::Rows | Role::Columns, [_, sign, last @ ..]) if sign.kind == Kind::Equals => {
                whole_number(last, text)
            }
            _ => whole_number(value, text),
        };
        let is_a_square = name.label.is_none() && (self.has_one_number || scope.group.is_some());
        let role = match name.role {
            _ if scope.group.is_none() && self.holds_an_end(name, value) => {
                let squares = list::number(&value[0], text).into_iter().collect();
                return self.push(span, name.clone(), What::Squares(squares));
            }
            Role::End(End::From) if is_a_square && number == Some(0) => Role::Rule("start"),
            Role::End(End::To) if is_a_square && name.key != "to" => Role::Size,
            Role::Rule("finish") if number.is_some() => Role::Size,
            role => role,
        };
        let name = Name { role, ..name.clone() };
        match (role, number) {
            (Role::Squares | Role::Size | Role::Rows | Role::Columns, Some(value)) => {
                let is_stated = is_data && scope.name.role != Role::Other;
                let depth =
                    if role == Role::Squares { 0 } else { self.depth(is_data, scope, text) };
                self.push(span, name, What::Size(Size { is_stated, depth, ..Size::of(value) }));
            }
            (Role::Rule(key), _) if !value.is_empty() => {
                let written = text.quote(span_of(value));
                let rule = Rule::parse(key, written.trim_matches(['"', '\'', '[', ']'])).ok();
                let is_outermost = is_data || self.is_outermost(scope);
                let is_stated = is_outermost && name.key == key && (is_data || key != "start");
                if rule.is_some() || is_data && is_stated && key == "die" {
                    let follows_grid = self.follows_grid();
                    self.push(span, name, What::Rule(Setting { rule, is_stated, follows_grid }));
                }
            }
            (Role::Other, None) if name.has_word(&["bounce"]) && is_true(value, text) => {
                let name = Name { role: Role::Rule("finish"), key: "finish".into(), ..name };
                let rule = Rule::parse("finish", "bounce").ok();
                let setting = Setting { rule, is_stated: false, follows_grid: false };
                self.push(span, name, What::Rule(setting));
            }
            (Role::Other, Some(_))
                if strsim::damerau_levenshtein(&name.key, "squares") == 1
                    && name.key != "square" =>
            {
                let fault = super::Fault::at(name.span, format!("unknown key `{}`", name.key));
                self.push(span, name, What::Fatal(fault.help("did you mean `squares`?")));
            }
            _ => {}
        }
    }
}

fn is_true(value: &[Node], text: &Text) -> bool {
    matches!(value, [word] if text.bytes(word.span).eq_ignore_ascii_case(b"true"))
}

/// A number, a product such as `6 * 6`, or a square such as `6 ** 2`.
fn whole_number(nodes: &[Node], text: &Text) -> Option<u64> {
    let value = |node: &Node| match node.kind {
        Kind::Number(Number::Whole(value)) => u64::try_from(value).ok(),
        Kind::Number(Number::Huge) => Some(u64::MAX),
        _ => None,
    };
    match nodes {
        [number] => value(number),
        [one, sign, other] if sign.kind == Kind::Other(b'*') => {
            value(one)?.checked_mul(value(other)?)
        }
        // The tokens take `**` for Markdown's emphasis, and drop it.
        [side, power] | [side, _, power] if value(power) == Some(2) => {
            let sign = text.bytes(Span { start: side.span.end, end: power.span.start });
            value(side).filter(|_| matches!(sign.trim_ascii(), b"**" | b"^"))?.checked_pow(2)
        }
        _ => None,
    }
}

/// Whether the node gives a name its value, and is not part of `==` or `<=`.
fn binds(nodes: &[Node], index: usize) -> bool {
    let before = index.checked_sub(1).map(|index| &nodes[index]);
    let compares =
        |node: &Node| matches!(node.kind, Kind::Equals | Kind::Other(b'!' | b'<' | b'>'));
    match nodes[index].kind {
        Kind::Equals => {
            !(nodes[index].glued && before.is_some_and(compares))
                && nodes.get(index + 1).is_none_or(|next| next.kind != Kind::Equals)
        }
        Kind::Colon => true,
        Kind::Arrow => before.is_some_and(Node::is_name),
        _ => false,
    }
}

fn outranks(name: &Name, other: &Name) -> bool {
    let is_heading =
        name.role == Role::Board || name.role == Role::Helper && name.key == "expected";
    name.is_telling() && !(is_heading && other.is_telling())
}

/// The name among the words of a declaration or a label.
pub(super) fn name_among(nodes: &[Node], text: &Text) -> Option<Name> {
    let names = nodes.iter().filter(|node| node.is_name()).map(|node| Name::at(node.span, text));
    let mut names: Vec<Name> = names.collect();
    if names.iter().any(|name| CONTROL_WORDS.contains(&&*name.key)) {
        return names.pop().map(|name| Name {
            role: Role::Other,
            span: name.span,
            ..Name::default()
        });
    }
    let is_declaration = nodes.iter().any(|node| node.kind == Kind::Other(b'<'));
    let mut telling = names.iter().filter(|name| name.is_telling() && !is_declaration);
    match (telling.next(), telling.next_back()) {
        // `Snakes and ladders` and `Ladder starts` are each one name.
        (Some(first), Some(last)) if first.role == Role::List && last.role != Role::Board => {
            let span = first.span.through(last.span);
            Some(Name::at(span, text))
        }
        (Some(first), last) => Some(last.unwrap_or(first).clone()),
        (None, _) => names.pop(),
    }
}

/// A key under `ladders` keeps that label, and one such as `list` is the list itself.
fn inherit(name: Name, outer: &Name, is_key: bool) -> Name {
    match name.role {
        _ if outer.role != Role::List || name.label.is_some() => name,
        Role::Neutral if is_key => outer.clone(),
        Role::End(_) => Name { label: outer.label, ..name },
        _ => name,
    }
}

/// The function or type that ends `before`, as in `Map.of`, `vec!` or `new Pair<A, B>`.
fn callee(before: &[Node], text: &Text) -> Option<Name> {
    let mut angles = 0;
    for (index, node) in before.iter().enumerate().rev() {
        match node.kind {
            Kind::Other(b'>') | Kind::Arrow => angles += 1,
            Kind::Other(b'<') if angles > 0 => angles -= 1,
            _ if angles > 0 => {}
            Kind::Word => return Some(Name::at(node.span, text)),
            Kind::Other(b'!') | Kind::Newline => {}
            Kind::Open(b'[') if is_subscript(before, index) || node.nodes().is_empty() => {}
            // What follows a function's parameters is its body.
            Kind::Open(b'(') if index > 0 && before[index - 1].kind != Kind::Open(b'(') => {
                return Some(Name { role: Role::Other, ..Name::default() });
            }
            _ => return None,
        }
    }
    None
}

fn value_name(target: Option<&Name>, callee: Option<&Name>, outer: &Name) -> Name {
    match (target, callee) {
        (Some(target), _) if target.role == Role::List => target.clone(),
        (_, Some(callee)) if callee.role == Role::List && callee.builds => callee.clone(),
        (Some(target), _) => target.clone(),
        (None, Some(callee)) if callee.role != Role::Neutral => callee.clone(),
        (None, Some(callee)) => Name { adds: outer.adds || callee.adds, ..outer.clone() },
        (None, None) => outer.clone(),
    }
}

fn is_slice(node: &Node) -> bool {
    node.kind == Kind::Open(b'[')
        && node.nodes().first().is_some_and(|first| first.kind == Kind::Colon)
        && node.nodes().iter().any(Node::is_minus_one)
}

/// Code before or after a value that changes it.
fn alteration(callee: Option<&Name>, after: &[Node], text: &Text) -> Option<Span> {
    let reorders = |name: &Name| name.has_word(&REORDERING_WORDS) || name.key == "t";
    let is_cut = |node: &Node| node.nodes().iter().any(|node| node.kind == Kind::Colon);
    match after {
        [slice, ..] if slice.kind == Kind::Open(b'[') && slice.glued && is_cut(slice) => {
            Some(slice.span)
        }
        [sign, number, ..]
            if matches!(sign.kind, Kind::Other(b'+' | b'*')) && number.is_number() =>
        {
            Some(sign.span)
        }
        // After bare brackets, `- 1` may be a remark or an answer.
        [sign, number] if sign.kind == Kind::Dash && number.is_number() && callee.is_some() => {
            Some(sign.span)
        }
        [dot, method, ..]
            if dot.kind == Kind::Other(b'.')
                && method.glued
                && reorders(&Name::at(method.span, text)) =>
        {
            Some(method.span)
        }
        _ => callee.filter(|callee| reorders(callee)).map(|callee| callee.span),
    }
}
