//! Walking a statement's tree, to keep each number with the gap and the words before it.

use std::sync::Arc;

use super::numeral::{Break, Gap, Numeral, Owner};
use super::{Finder, syntax, unread};
use crate::text::draft::{End, JumpLabel};
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Body, Node, clauses, is_subscript, span_of};
use crate::text::source::{Span, Text};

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

impl Scope {
    /// In `end = {4: 14}` and `end(4) = 14` the word is no key of the first number.
    fn name_the_whole(&mut self) {
        self.owner.other_word = self.key.take().or(self.owner.other_word.take());
    }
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
    /// Whether two numbers stand in the same brackets or line.
    pub is_among_numbers: bool,
    /// Whether the next value is the one that such a sign names.
    pub is_field: bool,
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

    /// The label once this word is read. The type in `ladders: Jump[]` leaves them ladders.
    fn label_with(&self, name: &Name) -> Option<JumpLabel> {
        let (Some(new), Some(old)) = (name.label, self.scope.owner.label) else {
            return name.label.or(self.scope.owner.label);
        };
        let is_joined = matches!(self.before(), [.., word, and] if word.kind == TokenKind::Word && matches!(self.text.bytes(and.span), b"and" | b"&"));
        Some(if is_joined { new.and(old) } else { new.or(old) })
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
            is_among_numbers: nodes.iter().filter(|node| node.is_number()).nth(1).is_some(),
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
            if self.numerals.len() > MOST_WAITING && syntax::count_numbers(clause) > 1 {
                self.find_runs(text);
            }
            if clause[0].kind == TokenKind::Branch {
                (self.branch, start.scope.owner.list) =
                    (clause[0].span.start, clause[0].span.start);
            }
            self.edit(clause, outer, text);
            at.index = 0;
            while at.index < clause.len() {
                self.node(&mut at);
                at.index += 1;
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
        if at.is_prose() && self.shape(at) {
            return;
        }
        if unread::is_left_over(at) {
            self.clues.unread.push(node.span);
        }
        match node.kind {
            _ if unread::is_length(at) => {}
            TokenKind::Number(_) if at.is_prose() && syntax::numbers_a_jump(at, self.gap) => {}
            TokenKind::Number(number) if at.is_prose() && self.count(number, at) => {}
            TokenKind::Number(number) => self.number(number, at),
            TokenKind::String if !at.is_key() => {}
            TokenKind::Word | TokenKind::String => self.word(at),
            TokenKind::Open(_) => self.group(at),
            TokenKind::Colon | TokenKind::Equals | TokenKind::Arrow
                if syntax::binds(at.nodes, at.index) =>
            {
                self.bind(at);
                self.part(at.outer, Break::Sign);
            }
            TokenKind::Arrow => self.part(at.outer, Break::Arrow),
            TokenKind::Dash => self.part(at.outer, Break::Link),
            _ => {}
        }
        if at.is_prose() && syntax::points_back(at) {
            self.clues.backwards = Some(node.span);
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
        self.numerals.push(Numeral {
            number,
            span: at.node().span,
            depth,
            gap,
            is_field: std::mem::take(&mut at.is_field) || self.is_markup,
            is_index,
            is_enclosed: container.is_some(),
            is_computed: at.scope.alteration.is_some() || !self.is_markup && syntax::is_term(at),
            owner: at.scope.owner.clone(),
            key: at.scope.key.take(),
        });
        at.word = None;
    }

    fn word(&mut self, at: &mut Cursor) {
        let name = Arc::new(Name::at(at.node().span, at.text));
        let is_call =
            at.after().first().is_some_and(|next| next.glued && next.kind == TokenKind::Open(b'('));
        self.clues.call = self
            .clues
            .call
            .or((is_call && (!name.builds || name.is_plural())).then_some(name.span));
        self.part(&at.scope, if name.key == "to" { Break::Link } else { Break::Space });
        at.scope.owner.label = at.label_with(&name);
        match name.role {
            // In code `c` makes a list, but in prose it may stand for a chute.
            Role::Neutral if !at.is_prose() || name.key != "c" => {}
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
        let Some(last) = self.numerals.last_mut().filter(|last| last.span == number.span) else {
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
            && at.node().kind == TokenKind::Equals
            && matches!(name.role, Role::Neutral | Role::Other)
        {
            return;
        }
        if self.rule(&name, at) {
            at.index = at.nodes.len() - 1;
            return;
        }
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

    /// Brackets hold an index, statements or values.
    fn group(&mut self, at: &mut Cursor) {
        let (group, depth) = (at.node(), at.scope.depth + 1);
        let inner =
            Scope { depth, container: Some(group.span.start), is_index: false, ..at.scope.clone() };
        self.check_header(group.nodes(), at.text);
        if is_subscript(at.nodes, at.index) {
            self.index(at, inner);
        } else if syntax::is_block(at) {
            let owner = Owner { list: group.span.start, is_code: true, ..Owner::default() };
            self.enter(at, &Scope { owner, depth, ..Scope::default() });
        } else {
            self.values(at, inner);
        }
    }

    /// In `ladders[4] = 14` the index is a start, and what follows belongs with it.
    fn index(&mut self, at: &mut Cursor, mut inner: Scope) {
        if !syntax::is_square_index(at) {
            return self.leave(at.node().nodes());
        }
        inner.is_index = true;
        inner.name_the_whole();
        inner.owner.is_entry |= at.word.as_ref().is_some_and(|word| word.role == Role::Jumps);
        self.enter(at, &inner);
        (at.scope.owner, at.is_bound) = (inner.owner, true);
    }

    /// Values are a grid, squares in a row, or else numbers among which runs are looked for.
    fn values(&mut self, at: &mut Cursor, mut inner: Scope) {
        let group = at.node();
        let callee = at.word.clone().filter(|word| word.role != Role::Neutral);
        inner.alteration =
            syntax::alteration(at.word.as_deref(), at.after(), at.text).or(inner.alteration);
        inner.name = callee.filter(|_| !at.is_bound).unwrap_or(inner.name);
        if self.take_grid(at, &inner) || self.take_flat(at, &inner) {
            return self.part(at.outer, Break::Space);
        }
        inner.owner.tag = syntax::tag(group.nodes(), at.text).or(inner.owner.tag);
        inner.owner.is_literal |= at.is_bound || group.kind != TokenKind::Open(b'(');
        inner.owner.is_entry |= syntax::adds_a_jump(at);
        inner.owner.other_word = syntax::name_of_mere_tuple(at).or(inner.owner.other_word);
        if syntax::is_initializer(at) {
            inner.owner.list = group.span.start;
        }
        // Only the brackets round one value, as in `to: Some(14)`, hand their key on to it.
        if group.count_numbers() > 1 || at.is_key() {
            inner.name_the_whole();
        }
        self.enter(at, &inner);
    }

    fn enter(&mut self, at: &mut Cursor, inner: &Scope) {
        self.walk(at.node().nodes(), inner, at.text);
        self.part(at.outer, Break::Nothing);
        (at.scope.key, at.word, at.is_field) = (None, None, false);
    }

    /// Looks for names such as `dst, src`, which put each jump's end before its start.
    pub(super) fn check_header(&mut self, nodes: &[Node], text: &Text) {
        let is_names = nodes.iter().all(|node| node.is_name() || node.is_separator());
        if is_names && syntax::ends(nodes, text).eq([End::To, End::From]) {
            self.clues.backwards = Some(span_of(nodes));
        }
    }
}
