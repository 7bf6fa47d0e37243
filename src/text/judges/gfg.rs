//! GeeksforGeeks' newer form: `n = 3, lad[] = [2, 8], sn[] = [7, 3]`, for a board of n by n.

use super::Case;
use crate::text::draft::{self, JumpLabel, Placed};
use crate::text::error::Fault;
use crate::text::parse::token::{Lexer, TokenKind};
use crate::text::source::Text;

const KEYS: [&str; 3] = ["n", "lad", "sn"];

pub(super) fn has_named_lists(text: &mut Text) -> bool {
    let bytes = text.ahead(1 << 16);
    ["lad[", "lad ="].iter().any(|key| memchr::memmem::find(bytes, key.as_bytes()).is_some())
}

/// The next case. Other words and their numbers, such as `Output: 2`, are passed over.
pub(super) fn named_lists(lexer: &mut Lexer) -> Result<Option<Case>, Fault> {
    let mut values: [Option<Vec<Placed>>; 3] = Default::default();
    let mut token = lexer.next()?;
    while token.kind != TokenKind::End {
        let word = lexer.word(token);
        token = lexer.next()?;
        let Some(key) = KEYS.iter().position(|key| *key == word) else { continue };
        let (mut numbers, mut is_bound, mut is_open) = (Vec::new(), false, false);
        loop {
            match token.kind {
                TokenKind::Equals => is_bound = true,
                TokenKind::Open(_) | TokenKind::Close(_) if !is_open => is_open = is_bound,
                TokenKind::Number(number) if is_bound => {
                    numbers.push(Placed::of(number, token.span, &lexer.text)?)
                }
                TokenKind::Separator(_) | TokenKind::Newline if is_open => {}
                TokenKind::Close(_) => break,
                _ if is_open => {
                    return Err(draft::unpaired(token.span, &lexer.text.quote(token.span)));
                }
                _ => break,
            }
            token = lexer.next()?;
        }
        if is_bound && values[key].replace(numbers).is_some() {
            break;
        }
        if let [Some(side), Some(ladders), Some(snakes)] = &values
            && let &[side] = &side[..]
        {
            let mut case = Case { sides: Some([side; 2]), ..Case::default() };
            for (list, label) in [(ladders, JumpLabel::Ladders), (snakes, JumpLabel::Snakes)] {
                case.pairs
                    .extend(draft::in_twos(list)?.into_iter().map(|pair| pair.labelled(label)));
            }
            return Ok(Some(case));
        }
    }
    if values.iter().all(Option::is_none) {
        return Ok(None);
    }
    Err(Fault::at(token.span, "the case before this lacks `n`, `lad[]` or `sn[]`")
        .help("GeeksforGeeks' layout is `n = 3, lad[] = [2, 8], sn[] = [7, 3]`"))
}
