//! Tokens to statements. A statement is a line, and on until its brackets close.
//!
//! The tree of a statement stays small: a large grid is folded into a board as it is read, a long
//! list into its pairs, and a long run of boards is cut short after one of them.

use super::token::{Lexer, Token, TokenKind};
use super::tree::{Body, Ending, Node, clauses};
use crate::text::draft::{self, Pair, Placed};
use crate::text::error::Fault;
use crate::text::find::grids::nested;
use crate::text::grid::blocks::BLOCK;
use crate::text::grid::bulk;
use crate::text::grid::table::{Row, Table};
use crate::text::grid::tidy::{OVERHANG, Style};
use crate::text::source::{Span, Text};

/// Enough to see what the next lines begin.
pub(crate) const LINE_LOOKAHEAD: usize = 1 << 10;
const DEEPEST: usize = 32;
const MOST_NODES: usize = 1 << 24;
/// A statement with more text than this is cut short after its next grid.
const LONG_STATEMENT: u64 = 1 << 16;
/// Rows this wide are folded into a grid, once there are more than two lists of ends would have.
const FOLDED_WIDTH: usize = 64;
const FOLDED_ROWS: usize = 3;
/// A list's nodes are folded into pairs this many at a time.
const FOLDED_NODES: usize = 1 << 12;
/// The text of the widest row that a grid may have.
pub(crate) const LONGEST_ROW: usize = 10_000 * "100000000, ".len() + OVERHANG;

#[derive(Default)]
pub(crate) struct Statement {
    pub nodes: Vec<Node>,
    /// The bytes before its first token on that line.
    pub indent: u64,
}

#[derive(Default)]
pub(crate) struct Parser {
    any_shape: bool,
    open: Vec<u8>,
    /// Square brackets that an earlier statement left open.
    pub unclosed: usize,
    start: u64,
    node_count: usize,
    is_cut: bool,
}

impl Parser {
    pub(crate) fn new(any_shape: bool) -> Self {
        Self { any_shape, ..Self::default() }
    }

    /// The next statement, which may be empty. `None` at the end of the text.
    pub(crate) fn statement(&mut self, lexer: &mut Lexer) -> Result<Option<Statement>, Fault> {
        self.start = lexer.text.offset();
        self.node_count = 0;
        self.is_cut = false;
        let indent = indent(lexer);
        let mut nodes = Vec::new();
        if self.line(&mut nodes, lexer)? == TokenKind::End && nodes.is_empty() {
            return Ok(None);
        }
        // `#define SIZE 64` says `SIZE = 64`.
        if let [define, name, ..] = &mut nodes[..]
            && define.kind == TokenKind::Define
        {
            (define.kind, define.span) = (name.kind, name.span);
            (name.kind, name.span.start) = (TokenKind::Equals, name.span.end);
        }
        Ok(Some(Statement { nodes, indent }))
    }

    /// Gives the kind of the token that ended the line.
    fn line(&mut self, nodes: &mut Vec<Node>, lexer: &mut Lexer) -> Result<TokenKind, Fault> {
        loop {
            let token = lexer.next()?;
            match token.kind {
                TokenKind::Newline if value_is_next(nodes, lexer) => {}
                TokenKind::Newline | TokenKind::End => return Ok(token.kind),
                TokenKind::Close(b'[') if self.unclosed > 0 => self.unclosed -= 1,
                _ => self.push(token, nodes, lexer)?,
            }
            if self.is_cut {
                return Ok(token.kind);
            }
        }
    }

    fn push(
        &mut self,
        token: Token,
        nodes: &mut Vec<Node>,
        lexer: &mut Lexer,
    ) -> Result<(), Fault> {
        self.node_count += 1;
        if self.node_count > MOST_NODES {
            let message = format!("a statement is past the limit of {MOST_NODES} tokens");
            let help = "put each row in brackets or on a line of its own, or each jump on a line";
            return Err(Fault::at(token.span, message).help(help));
        }
        if let TokenKind::Open(bracket) = token.kind {
            let group = self.group(bracket, token, lexer)?;
            self.is_cut |= group.span.end - self.start > LONG_STATEMENT
                && nested::is_plain_grid(&group)
                && lexer.text.ahead(2).get(..2).is_none_or(|next| next != b"[:");
            nodes.push(group);
        } else if token.kind == TokenKind::Word
            && token.glued
            && let [.., owner, dot] = &mut nodes[..]
            && owner.kind == TokenKind::Word
            && dot.glued
            && matches!(dot.kind, TokenKind::Other(b'.') | TokenKind::Arrow)
        {
            // `self.ladders` is one name.
            owner.span.end = token.span.end;
            nodes.pop();
        } else {
            nodes.push(Node::of(token));
        }
        Ok(())
    }

    fn group(&mut self, bracket: u8, opener: Token, lexer: &mut Lexer) -> Result<Node, Fault> {
        if self.open.len() == DEEPEST {
            let message = format!("brackets are nested past the limit of {DEEPEST} deep");
            return Err(Fault::at(opener.span, message).help("a grid needs two: [[-1,-1],[-1,3]]"));
        }
        self.open.push(bracket);
        let contents = self.contents(lexer);
        self.open.pop();
        let (body, ending) = contents?;
        let span = Span { start: opener.span.start, end: lexer.text.offset() };
        Ok(Node { span, ending, body, ..Node::of(opener) })
    }

    fn contents(&mut self, lexer: &mut Lexer) -> Result<(Body, Ending), Fault> {
        if let Some(row) = self.tidy_row(lexer) {
            return Ok((Body::Row(Box::new(row)), Ending::Closed));
        }
        let mut nodes = Vec::new();
        let mut groups = 0;
        let mut fold_at = FOLDED_NODES;
        loop {
            let token = lexer.next()?;
            if let Some(ending) = self.ending(token, lexer) {
                nodes.shrink_to_fit();
                return Ok((Body::Nodes(nodes), ending));
            }
            if token.kind == TokenKind::Separator(b'\t') {
                continue;
            }
            self.push(token, &mut nodes, lexer)?;
            if self.is_cut {
                self.unclosed += usize::from(self.open.last() == Some(&b'['));
                return Ok((Body::Nodes(nodes), Ending::Deferred));
            }
            if matches!(token.kind, TokenKind::Open(_)) && is_wide(&nodes[nodes.len() - 1]) {
                groups += 1;
                if groups == FOLDED_ROWS && nested::is_table(&nodes) {
                    return self.fold_grid(nodes, lexer);
                }
            }
            if nodes.len() >= fold_at && token.kind == TokenKind::Separator(b',') {
                self.fold_list(&mut nodes, lexer)?;
                fold_at = FOLDED_NODES.max(2 * nodes.len());
            }
        }
    }

    /// How this token ends the innermost brackets, if it does.
    fn ending(&self, token: Token, lexer: &mut Lexer) -> Option<Ending> {
        match token.kind {
            TokenKind::End => Some(Ending::Missing),
            TokenKind::Close(bracket) if self.open.last() == Some(&bracket) => Some(Ending::Closed),
            TokenKind::Close(bracket) => {
                if self.open.contains(&bracket) {
                    lexer.unread(token);
                }
                Some(Ending::Mismatched)
            }
            _ => None,
        }
    }

    /// Reads a row of a grid with the tuned scanner, through its closing bracket.
    fn tidy_row(&self, lexer: &mut Lexer) -> Option<Row> {
        let (bracket, closer) = match self.open.last()? {
            b'[' => (b'[', b']'),
            b'{' => (b'{', b'}'),
            _ => return None,
        };
        let start = lexer.text.offset();
        let bytes = lexer.text.ahead(LONGEST_ROW);
        if !matches!(bytes.first()?, b'-' | b'1'..=b'9') {
            return None;
        }
        let mut row = Row::scan(bytes, start, self.any_shape)?;
        let length = (row.span.end - start) as usize;
        if bytes[length] != closer || row.width <= 2 || !row.has_minus_one {
            return None;
        }
        row.span = Span { start: start - 1, end: row.span.end + 1 };
        lexer.text.advance(length + 1);
        lexer.passed(TokenKind::Close(bracket));
        Some(row)
    }

    /// Reads the rest of a large grid whose first rows are `nodes`, and keeps none of its text.
    fn fold_grid(
        &mut self,
        mut nodes: Vec<Node>,
        lexer: &mut Lexer,
    ) -> Result<(Body, Ending), Fault> {
        let mut table = Table::new(self.any_shape);
        let mut bulk_from = 0;
        let node_count = self.node_count;
        let ending = loop {
            if let Some(row) = nodes.last().filter(|node| is_wide(node)).map(|node| node.span) {
                nested::push_rows(&nodes, &mut table, &lexer.text);
                nodes.clear();
                self.node_count = node_count;
                if table.has_fault() {
                    return table
                        .finish(&lexer.text)
                        .map(|_| (Body::Nodes(nodes), Ending::Missing));
                }
                if table.is_sound() {
                    lexer.text.release(row.start);
                }
                if table.width() >= bulk::WIDE && table.takes_checked_rows() && row.end >= bulk_from
                {
                    let style = Style::of(lexer.text.bytes(Span { start: row.start + 1, ..row }));
                    bulk::read_rows(&mut lexer.text, style, &mut table);
                    table.mark_end(Span::at(lexer.text.offset() - 1));
                    lexer.passed(TokenKind::Close(b'['));
                    // Starting threads costs as much as reading a block, so tries are spaced out.
                    bulk_from = lexer.text.offset() + 4 * BLOCK as u64;
                }
            }
            let token = lexer.next()?;
            if let Some(ending) = self.ending(token, lexer) {
                break ending;
            }
            self.push(token, &mut nodes, lexer)?;
            if self.is_cut {
                break Ending::Missing;
            }
        };
        nested::push_rows(&nodes, &mut table, &lexer.text);
        if ending != Ending::Closed {
            return Err(nested::cut_off(Span::at(lexer.text.offset() - 1)));
        }
        Ok((Body::Grid(Box::new(table.finish(&lexer.text))), ending))
    }

    /// If the nodes are entries of a list of jumps, puts their pairs in their place.
    fn fold_list(&mut self, nodes: &mut Vec<Node>, lexer: &Lexer) -> Result<(), Fault> {
        let folded = usize::from(matches!(nodes[0].body, Body::Pairs(_)));
        let pairs = clauses(&nodes[folded..]).map(|entry| plain_pair(entry, &lexer.text));
        let Some(more) = pairs.collect::<Option<Vec<Pair>>>() else { return Ok(()) };
        fn count(nodes: &[Node]) -> usize {
            nodes.iter().map(|node| 1 + count(node.nodes())).sum()
        }
        self.node_count = self.node_count.saturating_sub(count(nodes));
        let comma = nodes.pop();
        nodes.truncate(1);
        nodes[0].kind = TokenKind::Other(0);
        match &mut nodes[0].body {
            Body::Pairs(pairs) => {
                pairs.extend(more);
                draft::check_length(pairs)?;
            }
            body => *body = Body::Pairs(more),
        }
        nodes.extend(comma);
        Ok(())
    }
}

/// `4: 14`, or `[4, 14]` in any brackets.
fn plain_pair(entry: &[Node], text: &Text) -> Option<Pair> {
    let square = |node: &Node| match node.kind {
        TokenKind::Number(number) => Placed::of(number, node.span, text).ok(),
        _ => None,
    };
    match entry {
        [group] => plain_pair(group.nodes(), text),
        [from, link, to]
            if matches!(
                link.kind,
                TokenKind::Colon | TokenKind::Arrow | TokenKind::Separator(b',')
            ) =>
        {
            Some(Pair::new(square(from)?, square(to)?))
        }
        _ => None,
    }
}

fn is_wide(node: &Node) -> bool {
    match &nested::unwrapped(node).body {
        Body::Row(row) => row.width >= FOLDED_WIDTH,
        Body::Nodes(nodes) => nodes.iter().filter(|node| node.is_number()).count() >= FOLDED_WIDTH,
        _ => false,
    }
}

fn indent(lexer: &mut Lexer) -> u64 {
    lexer.text.ahead(LINE_LOOKAHEAD).iter().take_while(|byte| b" \t".contains(byte)).count() as u64
}

/// Whether the line that has just ended is an assignment whose value begins on the next.
fn value_is_next(nodes: &[Node], lexer: &mut Lexer) -> bool {
    let Some(last) = nodes.last() else { return false };
    let ahead = lexer.text.ahead(LINE_LOOKAHEAD);
    let ahead = &ahead[..ahead.len().min(LINE_LOOKAHEAD)];
    let next = ahead.trim_ascii_start();
    let assigns = || nodes.iter().any(|node| node.kind == TokenKind::Equals);
    let mut lines = ahead.split(|&byte| byte == b'\n');
    let is_row = |line: &[u8]| matches!(line.trim_ascii(), [b'[', b'-' | b'0'..=b'9', .., b']']);
    match last.kind {
        // Rows on lines of their own belong together, and not the first alone to the name.
        TokenKind::Equals
            if lines.next().is_some_and(is_row) && lines.next().is_some_and(is_row) =>
        {
            false
        }
        TokenKind::Equals => {
            next.first().is_some_and(|c| c.is_ascii_alphabetic() || b"[{(".contains(c))
        }
        TokenKind::Word | TokenKind::Other(b'>') => next.starts_with(b"{") && assigns(),
        TokenKind::Open(_) => last.nodes().is_empty() && next.starts_with(b"{") && assigns(),
        _ => false,
    }
}
