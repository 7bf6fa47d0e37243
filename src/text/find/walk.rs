//! Walking a statement's tree, to keep each number with the gap and the words before it.

use std::sync::Arc;

use super::finding::What;
use super::mention::{Break, Gap, Mention, Owner};
use super::{Finder, syntax};
use crate::text::draft::{End, Label};
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Body, Node, clauses, is_subscript, span_of};

/// Words of a sentence that leave a jump a jump.
const FILLERS: &str = "a an another at square cell position tile on is are there its it one also \
                       then with has have number go goes going lead leads leading take takes you \
                       run runs climb climbs drop drops send sends move moves which that connects";
/// Runs are looked for once this many numbers wait, which bounds the memory.
const MOST_WAITING: usize = 1 << 16;

/// What surrounds some nodes.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub owner: Owner,
    /// What the value that they are in is called.
    pub name: Arc<Name>,
    pub depth: u8,
    /// Where the brackets open, if they hold data and not statements.
    pub container: Option<u64>,
    /// Code that changes the value, such as `[::-1]`.
    pub alteration: Option<Span>,
    pub key: Option<Arc<Name>>,
    pub is_index: bool,
}

/// A place in a clause, and what has been read of it so far.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub text: &'a Text<'a>,
    pub nodes: &'a [Node],
    pub index: usize,
    /// What surrounds the whole clause, and what its words have made of that.
    pub outer: &'a Scope,
    pub scope: Scope,
    /// The name just before.
    pub word: Option<Arc<Name>>,
    /// Whether `=` or `:` has named what follows.
    pub is_bound: bool,
    is_field: bool,
    /// Whether the sentence has a word that is not known.
    is_vague: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn node(&self) -> &'a Node {
        &self.nodes[self.index]
    }

    pub(super) fn before(&self) -> &'a [Node] {
        &self.nodes[..self.index]
    }

    pub(super) fn after(&self) -> &'a [Node] {
        &self.nodes[self.index + 1..]
    }

    pub(super) fn is_prose(&self) -> bool {
        !self.outer.owner.is_code && self.outer.depth == 0
    }

    fn is_key(&self) -> bool {
        syntax::binds(self.nodes, self.index + 1)
    }
}

impl Finder {
    pub(super) fn walk(&mut self, nodes: &[Node], outer: &Scope, text: &Text) {
        let (scope, [is_bound, is_field, is_vague]) = (outer.clone(), [false; 3]);
        let mut start = Cursor {
            text,
            nodes,
            index: 0,
            outer,
            scope,
            word: None,
            is_bound,
            is_field,
            is_vague,
        };
        let mut at = start.clone();
        let mut read = 0;
        for clause in clauses(nodes) {
            let between = nodes[read..].iter().take_while(|node| node.is_separator()).count();
            let parting = syntax::parting(&nodes[read..read + between], &clause[0]);
            read += between + clause.len();
            self.part(outer, parting);
            // In `Ladders: 4-14, 9-31` the name goes on past the comma.
            if outer.depth > 0 || parting >= Break::Semicolon && outer.owner.is_code {
                at = start.clone();
            }
            (at.nodes, at.word, at.is_field) = (clause, None, false);
            at.scope.key.take_if(|_| between > 0);
            if self.mentions.len() > MOST_WAITING && syntax::count_numbers(clause) > 1 {
                self.find_runs(text);
            }
            if clause[0].kind == Kind::Branch {
                (self.branch, start.scope.owner.list) =
                    (clause[0].span.start, clause[0].span.start);
            }
            self.edit(clause, outer, text);
            for index in 0..clause.len() {
                at.index = index;
                self.node(&mut at);
            }
        }
    }

    /// Adds to the gap since the last number.
    pub(super) fn part(&mut self, scope: &Scope, strongest: Break) {
        let gap = Gap { depth: scope.depth, container: scope.container, strongest };
        if gap.strength() > self.gap.strength() {
            self.gap = gap;
        }
    }

    fn node(&mut self, at: &mut Cursor) {
        let node = at.node();
        if let Body::Pairs(pairs) = &node.body {
            return self.add_list(node.span, Ok(pairs.clone()), &at.scope, at.text);
        }
        match node.kind {
            _ if at.is_prose() && self.shape(at) => {}
            Kind::Number(_) if at.is_prose() && syntax::counts_jumps(at, self.gap) => {}
            Kind::Number(number) => self.number(number, at),
            Kind::Word if at.is_prose() && syntax::is_misspelt_square(at) => {
                self.number(Number::Fraction, at)
            }
            Kind::String if !at.is_key() => self.string(node.span, at.text),
            Kind::Word | Kind::String => self.word(at),
            Kind::Open(_) => self.group(at),
            Kind::Colon | Kind::Equals | Kind::Arrow if syntax::binds(at.nodes, at.index) => {
                self.bind(at);
                self.part(at.outer, Break::Sign);
            }
            Kind::Arrow => self.part(at.outer, Break::Arrow),
            Kind::Dash => self.part(at.outer, Break::Link),
            _ => {}
        }
        if at.is_prose() && matches!(at.text.bytes(node.span).last(), Some(b'.' | b'!')) {
            self.part(at.outer, Break::Line);
            (at.scope, at.is_vague) = (at.outer.clone(), false);
        }
    }

    fn number(&mut self, number: Number, at: &mut Cursor) {
        let Scope { depth, container, is_index, .. } = at.scope;
        let mut gap = std::mem::replace(&mut self.gap, Gap { depth, container, ..Gap::default() });
        if syntax::is_tested(at) {
            gap.strongest = Break::Case;
        } else if gap.strongest == Break::Nothing {
            gap.strongest = if is_index { Break::Link } else { Break::Space };
        }
        self.clues.has_minus_one |= number == Number::Whole(-1);
        self.mentions.push(Mention {
            number,
            span: at.node().span,
            depth,
            gap,
            is_field: std::mem::take(&mut at.is_field) || self.is_markup,
            is_index,
            is_computed: at.scope.alteration.is_some() || !self.is_markup && syntax::is_term(at),
            owner: at.scope.owner.clone(),
            key: at.scope.key.take(),
        });
        at.word = None;
    }

    fn word(&mut self, at: &mut Cursor) {
        let name = Arc::new(Name::at(at.node().span, at.text));
        let is_call =
            at.after().first().is_some_and(|next| next.glued && next.kind == Kind::Open(b'('));
        self.clues.is_program |= is_call && !name.builds;
        self.part(&at.scope, if name.key == "to" { Break::Link } else { Break::Space });
        match name.label.filter(|_| at.scope.owner.is_code) {
            Some(Label::Ladders) => self.clues.ladder_word = Some(name.span),
            Some(Label::Snakes) => self.clues.snake_word = Some(name.span),
            _ => {}
        }
        if syntax::is_distance(at, &name) {
            self.clues.distances.push((*name).clone());
        }
        at.scope.owner.label = name.label.or(at.scope.owner.label);
        match name.role {
            Role::Neutral => {}
            _ if at.is_prose() && FILLERS.split(' ').any(|filler| filler == name.key) => return,
            Role::Jumps if at.is_vague => {}
            Role::Jumps => (at.scope.owner.other_word, at.scope.key) = (None, None),
            // These say what the next number is, and not what it belongs to.
            Role::End(_) | Role::Measure => at.scope.key = Some(name.clone()),
            _ if self.is_markup || name.is_size() && at.is_key() => {
                at.scope.key = Some(name.clone())
            }
            _ => {
                (at.scope.owner.other_word, at.scope.key) =
                    (Some(name.clone()), Some(name.clone()));
                at.is_vague = at.is_prose();
                if let Some(number) = at.before().last().filter(|_| at.is_prose()) {
                    self.qualify(number, &name);
                }
            }
        }
        at.is_field &= name.role == Role::Neutral;
        at.word = Some(name);
    }

    /// The word after a number may say what it counts, as in `30 squares` or `4 players`.
    fn qualify(&mut self, number: &Node, word: &Arc<Name>) {
        let Some(last) = self.mentions.last_mut().filter(|last| last.span == number.span) else {
            return;
        };
        if word.role == Role::Squares && last.end().is_none() && last.gap.strongest >= Break::Space
        {
            (last.key, last.is_field, last.owner.other_word) = (Some(word.clone()), true, None);
        } else {
            last.owner.other_word.get_or_insert_default();
        }
    }

    /// Gives the name before a sign to what follows it.
    fn bind(&mut self, at: &mut Cursor) {
        let Some(name) = at.word.take() else { return };
        // In `ladders: Dict[int, int] =` the type is not the name.
        if at.is_bound
            && at.node().kind == Kind::Equals
            && matches!(name.role, Role::Neutral | Role::Other)
        {
            return;
        }
        self.rule(&name, at);
        (at.is_bound, at.is_field, at.scope.name) = (true, true, name.clone());
        let value = at.after();
        let is_part = at.scope.owner.is_entry
            || name.end().is_some()
            || name.role == Role::Jumps && !name.is_plural() && syntax::count_numbers(value) <= 3;
        if at.outer.owner.label.is_some() && name.label.is_none() {
            // Each record of a list may have a name.
            if value
                .first()
                .is_some_and(|record| syntax::ends(record.nodes(), at.text).next().is_some())
            {
                at.scope.owner.other_word = at.outer.owner.other_word.clone();
            }
        } else if !is_part && (at.is_prose() || value.iter().any(Node::is_group)) {
            at.scope.owner.list = name.span.end;
        }
    }

    fn group(&mut self, at: &mut Cursor) {
        let (group, text) = (at.node(), at.text);
        let is_index = is_subscript(at.nodes, at.index);
        if is_index && !syntax::is_square_index(at) {
            return;
        }
        self.check_header(group.nodes(), text);
        let (depth, container) = (at.scope.depth + 1, Some(group.span.start));
        let mut inner = Scope { depth, container, is_index, ..at.scope.clone() };
        let callee = at.word.clone().filter(|word| word.role != Role::Neutral);
        if syntax::is_block(at) {
            let owner = Owner { list: group.span.start, is_code: true, ..Owner::default() };
            inner = Scope { owner, depth, ..Scope::default() };
        } else if !is_index {
            inner.alteration =
                syntax::alteration(at.word.as_deref(), at.after(), text).or(inner.alteration);
            inner.name = callee.clone().filter(|_| !at.is_bound).unwrap_or(inner.name);
            if self.take_grid(at, &inner) || self.take_flat(at, &inner) {
                return self.part(at.outer, Break::Space);
            }
            inner.owner.tag = syntax::tag(group.nodes(), text).or(inner.owner.tag);
            // `snakes{{17, 7}}` names its list as `snakes = {{17, 7}}` does.
            if group.kind == Kind::Open(b'{') && !at.is_bound && at.outer.container.is_none() {
                inner.owner.list = group.span.start;
            }
            inner.owner.is_literal |= at.is_bound || group.kind != Kind::Open(b'(');
            // `ladders(101, 0)`, `drawSnake(80, 20)` and `snake_pos = (70, 50)` make no jump.
            let name = at.word.as_ref().unwrap_or(&at.scope.name);
            let names_more = name.role == Role::Jumps && (name.is_plural() || !name.builds);
            if names_more
                && inner.owner.is_code
                && (at.word.is_some() || at.is_bound)
                && syntax::is_tuple(group, text)
            {
                inner.owner.other_word = Some(name.clone());
            }
        }
        if is_index || group.count_numbers() > 1 {
            // In `end = {4: 14}` the word names the whole, and is no key.
            inner.owner.other_word = inner.key.take().or(inner.owner.other_word);
        }
        let adds =
            |callee: &Name| group.kind == Kind::Open(b'(') && callee.builds && !callee.is_plural();
        inner.owner.is_entry |=
            callee.is_some_and(|callee| callee.role == Role::Jumps && (is_index || adds(&callee)));
        self.walk(group.nodes(), &inner, text);
        self.part(at.outer, Break::Nothing);
        (at.scope.key, at.word, at.is_field) = (None, None, false);
        if is_index {
            (at.scope.owner, at.is_bound) = (inner.owner, true);
        }
    }

    /// Looks for names such as `dst, src`, which put each jump's end before its start.
    pub(super) fn check_header(&mut self, nodes: &[Node], text: &Text) {
        let is_names = nodes.iter().all(|node| node.is_name() || node.is_separator());
        if is_names && syntax::ends(nodes, text).eq([End::To, End::From]) {
            self.clues.backwards = Some(span_of(nodes));
        }
    }

    /// A string is never read, but one that looks like a jump is reported.
    fn string(&mut self, span: Span, text: &Text) {
        let string = text.string(span).to_lowercase();
        let numbers =
            string.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        if numbers.count() > 1 && ["->", "ladder", "snake"].iter().any(|sign| string.contains(sign))
        {
            self.insert(span, Name::default(), What::Remark);
        }
    }
}
