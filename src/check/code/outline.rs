//! Tokens grouped into nested statements, by braces or by indentation.
//!
//! It knows no grammar, only the shapes that these languages share. Where it guesses wrongly, the
//! edits made there do not compile, and are dropped like any others that fail.

use std::ops::Range;

use super::token::{Class, Token};
use crate::check::Language;

/// Statements nested more deeply than this are not looked into.
const DEEPEST: usize = 60;
const TYPE_DEFINITIONS: [&str; 11] = [
    "class",
    "struct",
    "impl",
    "namespace",
    "object",
    "interface",
    "enum",
    "record",
    "mod",
    "module",
    "trait",
];
const FUNCTION_WORDS: [&str; 5] = ["fn", "fun", "func", "function", "throws"];
/// A line that ends with one of these, or is followed by one, goes on.
const JOINERS: [&str; 19] = [
    "=", "+", "-", "*", "/", "%", "&&", "||", "?", ":", ",", ".", "=>", "==", "===", "!=", "!==",
    "<", "+=",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Simple,
    If,
    /// `else`, with or without a condition of its own.
    Else,
    Loop,
    Function,
    Class,
    /// Any other statement with a body, such as `try`.
    Block,
}

/// Ranges count tokens, and statements are known by their places in the outline.
#[derive(Debug, Clone)]
pub(crate) struct Statement {
    pub shape: Shape,
    pub all: Range<usize>,
    /// What comes before the body, less an opening brace.
    pub head: Range<usize>,
    pub body: Vec<usize>,
    pub parent: Option<usize>,
    /// Whether the body is one statement with no braces, or an `if` and its `else`, in a language that has them.
    pub lacks_braces: bool,
}

/// For each bracket, the other of its pair. Every other token is its own partner.
pub(super) fn partners(tokens: &[Token]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if matches!(token.text, "(" | "[" | "{") {
            open.push(index);
        } else if matches!(token.text, ")" | "]" | "}")
            && let Some(opener) = open.pop()
        {
            partners.swap(opener, index);
        }
    }
    partners
}

/// Whether a token begins the definition of a type or a module, and is no variable of that name.
pub(super) fn defines_type(tokens: &[Token], at: usize, language: Language) -> bool {
    let is_followed = tokens.get(at + 1).is_some_and(|next| {
        matches!(next.class, Class::Word | Class::Type)
            || next.text == "{" && !language.is_indented()
    });
    tokens[at].class == Class::Word && TYPE_DEFINITIONS.contains(&tokens[at].text) && is_followed
}

/// Every statement, each before those that it holds.
pub(super) fn outline(tokens: &[Token], partners: &[usize], language: Language) -> Vec<Statement> {
    let mut reader = Reader { tokens, partners, language, statements: Vec::new(), depth: 0 };
    reader.block(0..tokens.len(), None);
    reader.statements
}

struct Reader<'a> {
    tokens: &'a [Token<'a>],
    partners: &'a [usize],
    language: Language,
    statements: Vec<Statement>,
    depth: usize,
}

impl Reader<'_> {
    fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The first token at this level of brackets that `is_wanted`, or the end.
    fn find(&self, within: Range<usize>, is_wanted: impl Fn(usize) -> bool) -> usize {
        let mut at = within.start;
        while at < within.end && !is_wanted(at) {
            at = self.partners[at].max(at) + 1;
        }
        at.min(within.end)
    }

    fn block(&mut self, within: Range<usize>, parent: Option<usize>) {
        let mut at = within.start;
        while at < within.end {
            at = self.statement(at..within.end, parent);
        }
    }

    /// Reads the first statement of `within`, and gives its end.
    fn statement(&mut self, within: Range<usize>, parent: Option<usize>) -> usize {
        let start = within.start;
        if self.depth == DEEPEST {
            return within.end;
        }
        let is_label = matches!(self.text(start), "public" | "private" | "protected");
        if is_label && self.text(start + 1) == ":" {
            return start + 2;
        }
        let shape = match self.text(start) {
            "if" | "unless" => Shape::If,
            "else" | "elif" | "elsif" => Shape::Else,
            "for" | "foreach" | "while" | "do" | "loop" | "until" => Shape::Loop,
            "def" => Shape::Function,
            _ if self.language.is_indented() && defines_type(self.tokens, start, self.language) => {
                Shape::Class
            }
            "try" | "catch" | "except" | "finally" | "with" | "switch" | "{" => Shape::Block,
            _ => Shape::Simple,
        };
        let id = self.statements.len();
        let (all, head) = (within.clone(), within.clone());
        let body = Vec::new();
        self.statements.push(Statement { shape, all, head, body, parent, lacks_braces: false });
        if let Some(parent) = parent {
            self.statements[parent].body.push(id);
        }
        self.depth += 1;
        let end = match shape {
            _ if self.language.is_indented() => self.indented(id, within.clone()),
            Shape::Simple | Shape::Function => self.plain(id, within.clone()),
            _ => self.control(id, within.clone()),
        };
        self.depth -= 1;
        let end = end.clamp(start + 1, within.end);
        let statement = &mut self.statements[id];
        statement.all.end = end;
        statement.head.end = statement.head.end.min(end);
        end
    }

    fn indented(&mut self, id: usize, within: Range<usize>) -> usize {
        let start = within.start;
        let line_end = self.find(within.clone(), |at| at > start && self.tokens[at].starts_line);
        let is_outside = |at: usize| {
            self.tokens[at].starts_line && self.tokens[at].column <= self.tokens[start].column
        };
        let end = self.find(line_end..within.end, is_outside);
        if self.statements[id].shape == Shape::Simple {
            if end == line_end {
                return line_end.min(self.find(start..line_end, |at| self.text(at) == ";") + 1);
            }
            self.statements[id].shape = Shape::Block;
        }
        let colon = self.find(start..line_end, |at| self.text(at) == ":");
        let body = if end > line_end { line_end } else { line_end.min(colon + 1) };
        self.statements[id].head.end = body;
        self.block(body..end, Some(id));
        let is_closed = self.language == Language::Ruby && self.text(end) == "end";
        end + usize::from(is_closed)
    }

    /// A statement that begins with a keyword such as `if`.
    fn control(&mut self, id: usize, within: Range<usize>) -> usize {
        let mut body = within.start + usize::from(self.text(within.start) != "{");
        if self.text(within.start) == "else" && self.text(body) == "if" {
            body += 1;
        }
        if !self.language.brackets_conditions() {
            body = self.find(within.clone(), |at| self.text(at) == "{");
        } else if self.text(body) == "(" {
            body = self.partners[body] + 1;
        }
        if body >= within.end {
            return within.end;
        }
        self.statements[id].head.end = body;
        if self.text(body) == "{" {
            self.block(body + 1..self.partners[body], Some(id));
            return self.partners[body] + 1;
        }
        self.statements[id].lacks_braces = true;
        let mut start = body;
        loop {
            let end = self.statement(start..within.end, Some(id));
            // An `else` belongs to the nearest `if`.
            let is_if = self.text(start) == "if"
                || self.text(start) == "else" && self.text(start + 1) == "if";
            if !is_if || end == within.end || self.text(end) != "else" {
                return end;
            }
            start = end;
        }
    }

    /// A simple statement, or one that defines a class or a function, perhaps as a value.
    fn plain(&mut self, id: usize, within: Range<usize>) -> usize {
        let mut inside_until = within.start;
        let mut at = within.start;
        while at < within.end {
            let is_outermost = at > inside_until;
            if is_outermost && self.is_new_line(at) {
                return at;
            } else if self.text(at) == ";" && at >= inside_until {
                return at + 1;
            } else if self.text(at) == "{" && self.opens_block(within.start..at, is_outermost) {
                self.definition(id, at);
                at = self.partners[at].max(at);
                if is_outermost && !self.goes_on_after_block(id, at + 1) {
                    return at + 1;
                }
            }
            inside_until = inside_until.max(self.partners[at]);
            at += 1;
        }
        within.end
    }

    fn definition(&mut self, id: usize, open: usize) {
        let start = self.statements[id].all.start;
        if self.statements[id].shape == Shape::Simple {
            let is_class = self.is_type_head(start..open);
            self.statements[id].shape = if is_class { Shape::Class } else { Shape::Function };
            self.statements[id].head.end = open;
        }
        self.block(open + 1..self.partners[open], Some(id));
    }

    /// In C and C++ the definition of a type may go on to name variables.
    fn goes_on_after_block(&self, id: usize, next: usize) -> bool {
        let Statement { shape, head, .. } = &self.statements[id];
        let is_c_type = matches!(self.language, Language::C | Language::Cpp)
            && *shape == Shape::Class
            && head.clone().all(|at| self.text(at) != "namespace");
        is_c_type || matches!(self.text(next), ";" | "," | "." | "=" | "else")
    }

    /// A function that gives a `struct` is none.
    fn is_type_head(&self, head: Range<usize>) -> bool {
        let word = self.find(head.clone(), |at| defines_type(self.tokens, at, self.language));
        word < head.end && (self.text(head.end - 1) != ")" || self.text(word) == "class")
    }

    fn is_new_line(&self, at: usize) -> bool {
        let ends_import = self.text(at - 1) == "*" && self.text(at.wrapping_sub(2)) == ".";
        let goes_on =
            !ends_import && [at - 1, at].iter().any(|&side| JOINERS.contains(&self.text(side)));
        let may_end = !self.language.needs_semicolons() && self.text(at) != "{";
        may_end && self.tokens[at].starts_line && !goes_on
    }

    /// Whether the brace that follows `head` holds statements, and not a list or a record.
    fn opens_block(&self, head: Range<usize>, is_outermost: bool) -> bool {
        let open = head.end;
        let is_code = |token: &Token| {
            token.class != Class::Quoted && matches!(token.text, ";" | "return" | "if" | "for")
        };
        let is_function =
            || self.find(head.clone(), |at| FUNCTION_WORDS.contains(&self.text(at))) < open;
        matches!(self.text(open.wrapping_sub(1)), ")" | "=>" | "->")
            || is_outermost && (self.is_type_head(head.clone()) || is_function())
            || self.tokens[open..self.partners[open].max(open)].iter().any(is_code)
    }
}
