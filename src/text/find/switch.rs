//! Jumps as the cases of a `switch` or a `match`, or the branches of an `if`.

use super::finding::{Form, List, What};
use super::{Finder, list};
use crate::text::error::Fault;
use crate::text::name::Name;
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Node, span_of};

const MOST_PLAYERS: u64 = 6;

/// The latest `switch`.
#[derive(Default)]
pub(super) struct Switch {
    /// The variable that it looks at.
    subject: Vec<u8>,
    has_jump: bool,
    /// A case for a number that is not written as a jump.
    unread: Option<Span>,
}

impl Finder {
    /// Takes `case 4: return 14` and `case 4: at = 14`. Every case must be such, or none.
    pub(super) fn switch(&mut self, clause: &[Node], text: &Text) {
        let [keyword, first, body @ ..] = clause else { return };
        if keyword.kind != Kind::Word {
            return;
        }
        match text.bytes(keyword.span) {
            b"switch" | b"match" => {
                let subject = text.bytes(first.nodes().first().unwrap_or(first).span).to_vec();
                self.switch = Switch { subject, ..Switch::default() };
            }
            b"case" if first.is_number() => self.case(first, body, span_of(clause), text),
            _ => {}
        }
    }

    /// Reports `if at == 28: at = 84`. It is never read, since players take turns in the same words.
    pub(super) fn branch(&mut self, clause: &[Node], text: &Text) {
        let [keyword, test @ .., name, sign, to] = clause else { return };
        if !matches!(text.bytes(keyword.span), b"if" | b"elif" | b"else")
            || sign.kind != Kind::Equals
        {
            return;
        }
        let test = test.iter().find(|node| node.is_group()).map_or(test, Node::nodes);
        let [subject, _, equals, from, ..] = test else { return };
        if equals.kind == Kind::Equals
            && text.bytes(subject.span) == text.bytes(name.span)
            && let (Some(Ok(from)), Some(Ok(to))) =
                (list::number(from, text), list::number(to, text))
            && from.value.max(to.value) > MOST_PLAYERS
        {
            self.push(span_of(clause), Name::default(), What::Remark { is_near_miss: false });
        }
    }

    fn case(&mut self, from: &Node, body: &[Node], span: Span, text: &Text) {
        let is = |node: &Node, word: &[u8]| text.bytes(node.span) == word;
        let to = match body {
            [_, verb, to] | [_, _, verb, to] if is(verb, b"return") => Some(to),
            [_, name, sign, to] | [_, _, name, sign, to]
                if is(name, &self.switch.subject) && sign.kind == Kind::Equals =>
            {
                Some(to)
            }
            _ => None,
        };
        match list::number(from, text).zip(to.and_then(|to| list::number(to, text))) {
            Some((from, to)) => {
                self.switch.has_jump = true;
                let list = List::new(list::join(from, to).map(|pair| vec![pair]), Form::Entries);
                self.push(span, Name::of("case"), What::List(list));
            }
            None => self.switch.unread = Some(span),
        }
        if let Some(unread) = self.switch.unread.take_if(|_| self.switch.has_jump) {
            let fault = Fault::at(unread, "this case is not written as a jump, as others are");
            let list = List::new(Err(fault.help(list::pair_help())), Form::Entries);
            self.push(span, Name::of("case"), What::List(list));
        }
    }
}
