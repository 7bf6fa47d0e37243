//! A solution's source, read with no grammar: tokens, statements, expressions and names. That is
//! enough to find its function, to leave out its tests, and to edit it.
//!
//! Start with `language`, the table of languages, and `Code` here. Every change of a text is a `splice`,
//! and `instrument` is how calls of our own are added.

pub(crate) mod callee;
mod entry;
mod expression;
mod imports;
mod instrument;
pub(crate) mod language;
mod names;
mod outline;
mod own;
mod reach;
mod splice;
mod token;

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use super::Language;
pub(crate) use entry::EntryPoint;
pub(crate) use expression::COMPARISONS;
pub(crate) use imports::Import;
pub(crate) use instrument::Instrumenter;
use names::Names;
pub(crate) use outline::{Shape, Statement};
pub(crate) use splice::{Splice, line_ends, spliced};
pub(crate) use token::{Class, Token, Tokens, cleaned};

/// Tokens, by their places.
pub(crate) type Span = Range<usize>;

pub(crate) struct Code<'a> {
    pub source: &'a str,
    /// Python 2 is read as Python.
    pub language: Language,
    pub statements: Vec<Statement>,
    pub tokens: Tokens<'a>,
    keywords: HashSet<&'static str>,
    partners: Vec<usize>,
    /// For each token, the innermost statement that holds it.
    holders: Vec<Option<usize>>,
    /// For each statement, whether it is in the solution's own functions. Only edits need this
    /// and what follows.
    is_own: OnceCell<Vec<bool>>,
    /// For each statement, whether it may touch a file or a process.
    reaches_outside: OnceCell<Vec<bool>>,
    names: OnceCell<Names>,
}

impl<'a> Code<'a> {
    pub(crate) fn read(source: &'a str, language: Language) -> Self {
        let language = if language.is_python() { Language::Python } else { language };
        let tokens = Tokens::read(source, language);
        let partners = outline::partners(&tokens);
        let statements = outline::outline(&tokens, &partners, language);
        let mut holders = vec![None; tokens.len()];
        for (id, statement) in statements.iter().enumerate() {
            holders[statement.all.clone()].fill(Some(id));
        }
        Self {
            source,
            language,
            statements,
            tokens,
            keywords: language.keywords().collect(),
            partners,
            holders,
            is_own: OnceCell::new(),
            reaches_outside: OnceCell::new(),
            names: OnceCell::new(),
        }
    }

    /// It is empty where there is no such token, so a neighbour can be looked at unchecked.
    pub(crate) fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub(crate) fn text_before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub(crate) fn is(&self, at: usize, class: Class) -> bool {
        self.tokens.get(at).is_some_and(|token| token.class == class)
    }

    /// Whether these tokens stand in a row from `at`.
    pub(crate) fn reads(&self, at: usize, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(offset, text)| self.text(at.saturating_add(offset)) == *text)
    }

    /// Where these tokens, which are written with spaces between them, stand in a row.
    pub(crate) fn places(&self, phrase: &str) -> impl Iterator<Item = usize> {
        token::places(&self.tokens, phrase)
    }

    /// The line of a token, counted from 1.
    pub(crate) fn line_of(&self, at: usize) -> usize {
        self.line_at(self.bytes(at..at).start)
    }

    fn line_at(&self, byte: usize) -> usize {
        self.source[..byte].matches('\n').count() + 1
    }

    /// The items of a list, without the commas between them.
    pub(crate) fn separated(&self, list: Span) -> Vec<Span> {
        let mut items = Vec::new();
        let (mut start, mut at) = (list.start, list.start);
        while at < list.end {
            if self.text(at) == "," && self.is(at, Class::Mark) {
                items.push(start..at);
                start = at + 1;
            }
            at = self.partner(at).max(at) + 1;
        }
        items.extend(Some(start..list.end).filter(|last| !last.is_empty()));
        items
    }

    pub(crate) fn mentions(&self, span: Span, texts: &[&str]) -> bool {
        span.into_iter().any(|at| texts.contains(&self.text(at)))
    }

    pub(crate) fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    pub(crate) fn holder(&self, at: usize) -> Option<usize> {
        self.holders.get(at).copied().flatten()
    }

    /// The source of a span, with what stands between its tokens.
    pub(crate) fn quote(&self, span: Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    pub(crate) fn bytes(&self, span: Span) -> Range<usize> {
        let start = self.tokens.get(span.start).map_or(self.source.len(), |token| token.start);
        let last = self.tokens.get(span.end.wrapping_sub(1)).filter(|_| !span.is_empty());
        start..last.map_or(start, Token::end)
    }

    /// The statement itself, then each that holds it.
    pub(crate) fn lineage(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&inner| self.statements[inner].parent)
    }

    /// The statements that hold a token, the innermost first.
    pub(crate) fn statements_around(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.holder(at), |&inner| self.statements[inner].parent)
    }

    /// The nearest statement of this shape around a statement.
    pub(crate) fn enclosing(&self, id: usize, shape: Shape) -> Option<usize> {
        self.lineage(id).skip(1).find(|&outer| self.statements[outer].shape == shape)
    }

    /// The statements of the same block, itself among them.
    pub(crate) fn siblings(&self, id: usize) -> &[usize] {
        self.statements[id].parent.map_or(&[], |parent| &self.statements[parent].body)
    }

    pub(crate) fn next_sibling(&self, id: usize) -> Option<usize> {
        self.siblings(id).iter().copied().find(|&other| other > id)
    }

    /// The `else` that follows it.
    pub(crate) fn alternative(&self, id: usize) -> Option<usize> {
        self.next_sibling(id).filter(|&next| self.statements[next].shape == Shape::Else)
    }

    /// It, or the last `else` that belongs with it.
    pub(crate) fn last_branch(&self, id: usize) -> usize {
        std::iter::successors(Some(id), |&branch| self.alternative(branch)).last().unwrap_or(id)
    }

    pub(crate) fn keyword(&self, id: usize) -> &'a str {
        self.text(self.statements[id].all.start)
    }

    /// The word, such as `class` or `namespace`, with which a statement defines one.
    fn type_keyword(&self, id: usize) -> Option<usize> {
        let head =
            Some(&self.statements[id]).filter(|each| each.shape == Shape::Class)?.head.clone();
        head.into_iter().find(|&at| outline::defines_type(&self.tokens, at, self.language))
    }

    /// The token that names the function or class which a statement defines.
    pub(crate) fn defined_name(&self, id: usize) -> Option<usize> {
        let Statement { shape, head, .. } = &self.statements[id];
        if !matches!(shape, Shape::Class | Shape::Function) {
            return None;
        }
        let first = head.start + usize::from(self.keyword(id) == "export");
        if self.mentions(first..first + 1, &["const", "let", "var"]) && self.language.is_script() {
            return Some(first + 1);
        }
        let name = match self.type_keyword(id) {
            Some(at) if self.text(at) == "impl" => head.clone().rfind(|&at| self.is_name(at)),
            Some(at) => Some(at + 1),
            None if self.keyword(id) == "def" => Some(head.start + 1),
            None => self.assignment(id).or_else(|| self.parameter_list(head)).map(|at| at - 1),
        };
        name.filter(|&at| self.is_name(at))
    }

    /// The bracket after a function's name. That of a call which takes a function closes later.
    fn parameter_list(&self, head: &Span) -> Option<usize> {
        let mut outermost = std::iter::successors(Some(head.start), |&at| {
            Some(self.partner(at).max(at) + 1).filter(|&next| next < head.end)
        });
        outermost.find(|&at| {
            let name = at.wrapping_sub(1);
            let is_named = at > head.start && self.is_name(name) && self.text_before(name) != "@";
            self.text(at) == "(" && is_named && self.partner(at) < head.end
        })
    }

    /// The tokens of a statement that are not in its body.
    pub(crate) fn own_tokens(&self, id: usize) -> impl Iterator<Item = usize> {
        self.statements[id].all.clone().filter(move |&at| self.holders[at] == Some(id))
    }
}
