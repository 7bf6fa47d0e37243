//! A solution's source, read as far as edits need: tokens, statements, expressions and names.

mod expression;
mod names;
mod outline;
mod own;
mod splice;
mod token;

use std::collections::HashSet;
use std::ops::Range;

use super::Language;
pub use expression::COMPARISONS;
use names::Names;
pub use outline::{Shape, Statement};
pub use splice::{Splice, spliced};
pub use token::Class;
use token::Token;

/// Tokens, by their places.
pub type Span = Range<usize>;

pub struct Code<'a> {
    pub source: &'a str,
    pub language: Language,
    pub statements: Vec<Statement>,
    tokens: Vec<Token<'a>>,
    keywords: HashSet<&'static str>,
    partners: Vec<usize>,
    /// For each token, the innermost statement that holds it.
    holders: Vec<Option<usize>>,
    /// For each statement, whether it is in the solution's own functions.
    is_own: Vec<bool>,
    /// For each statement, whether it may touch a file or a process.
    reaches_outside: Vec<bool>,
    names: Names,
}

impl<'a> Code<'a> {
    pub fn read(source: &'a str, language: Language) -> Self {
        let tokens = token::tokens(source, language);
        let partners = outline::partners(&tokens);
        let statements = outline::outline(&tokens, &partners, language);
        let mut holders = vec![None; tokens.len()];
        for (id, statement) in statements.iter().enumerate() {
            holders[statement.all.clone()].fill(Some(id));
        }
        let mut code = Self {
            source,
            language,
            statements,
            tokens,
            keywords: language.keywords().collect(),
            partners,
            holders,
            is_own: Vec::new(),
            reaches_outside: Vec::new(),
            names: Names::default(),
        };
        code.is_own = code.own_statements();
        code.reaches_outside = code.outside_calls();
        code.names = Names::of(&code);
        code
    }

    /// It is empty where there is no such token, so a neighbour can be looked at unchecked.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn text_before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, class: Class) -> bool {
        self.tokens.get(at).is_some_and(|token| token.class == class)
    }

    /// Whether these tokens stand in a row from `at`.
    pub fn reads(&self, at: usize, texts: &[&str]) -> bool {
        texts.iter().zip(at..).all(|(text, at)| self.text(at) == *text)
    }

    pub fn mentions(&self, span: Span, texts: &[&str]) -> bool {
        span.into_iter().any(|at| texts.contains(&self.text(at)))
    }

    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    pub fn holder(&self, at: usize) -> Option<usize> {
        self.holders.get(at).copied().flatten()
    }

    /// The source of a span, with what stands between its tokens.
    pub fn quote(&self, span: Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    fn bytes(&self, span: Span) -> Range<usize> {
        let start = self.tokens.get(span.start).map_or(self.source.len(), |token| token.start);
        let last = self.tokens.get(span.end.wrapping_sub(1)).filter(|_| !span.is_empty());
        start..last.map_or(start, Token::end)
    }

    /// The statement itself, then each that holds it.
    pub fn lineage(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&inner| self.statements[inner].parent)
    }

    /// The nearest statement of this shape around a statement.
    pub fn enclosing(&self, id: usize, shape: Shape) -> Option<usize> {
        self.lineage(id).skip(1).find(|&outer| self.statements[outer].shape == shape)
    }

    /// The statements of the same block, itself among them.
    pub fn siblings(&self, id: usize) -> &[usize] {
        self.statements[id].parent.map_or(&[], |parent| &self.statements[parent].body)
    }

    pub fn next_sibling(&self, id: usize) -> Option<usize> {
        self.siblings(id).iter().copied().find(|&other| other > id)
    }

    /// The `else` that follows it.
    pub fn alternative(&self, id: usize) -> Option<usize> {
        self.next_sibling(id).filter(|&next| self.statements[next].shape == Shape::Else)
    }

    /// It, or the last `else` that belongs with it.
    pub fn last_branch(&self, id: usize) -> usize {
        std::iter::successors(Some(id), |&branch| self.alternative(branch)).last().unwrap_or(id)
    }

    pub fn keyword(&self, id: usize) -> &'a str {
        self.text(self.statements[id].all.start)
    }

    /// The tokens of a statement that are not in its body.
    pub fn own_tokens(&self, id: usize) -> impl Iterator<Item = usize> {
        self.statements[id].all.clone().filter(move |&at| self.holders[at] == Some(id))
    }
}
