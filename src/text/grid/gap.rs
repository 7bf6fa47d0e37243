//! The text between two grids of a batch.
//!
//! A batch repeats its labels, as in `Output: 4`, `Example 2:`, `Input: board =`. Once the
//! tolerant reader has found nothing in one such gap, the tuned scanner may skip any gap that
//! differs only in its numbers and comments. So it needs no grammar of its own for them.

/// A longer gap is unlikely to be repeated.
pub(crate) const LONGEST: u64 = 1 << 10;

pub(crate) struct Gap(Vec<Piece>);

enum Piece {
    Bytes(Vec<u8>),
    Number,
    RestOfLine,
}

impl Gap {
    pub(crate) fn like(mut sample: &[u8]) -> Self {
        let mut pieces = Vec::new();
        let mut bytes: Vec<u8> = Vec::new();
        while let Some(&byte) = sample.first() {
            let line = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let is_comment =
                bytes.contains(&b'\n') && matches!(line.trim_ascii_start(), b"# " | b"//");
            let (piece, length) = match (line_length(sample), number_length(sample)) {
                (Some(length), _) if is_comment => (Piece::RestOfLine, length),
                (_, Some(length)) => (Piece::Number, length),
                _ => {
                    bytes.push(byte);
                    sample = &sample[1..];
                    continue;
                }
            };
            pieces.extend([Piece::Bytes(std::mem::take(&mut bytes)), piece]);
            sample = &sample[length..];
        }
        pieces.push(Piece::Bytes(bytes));
        Self(pieces)
    }

    /// The index past the gap that begins at `text[at]`, if one does.
    #[inline]
    pub(crate) fn skip(&self, text: &[u8], at: usize) -> Option<usize> {
        self.0.iter().try_fold(at, |at, piece| {
            let rest = text.get(at..)?;
            let length = match piece {
                Piece::Bytes(bytes) => rest.starts_with(bytes).then_some(bytes.len()),
                Piece::Number => number_length(rest),
                Piece::RestOfLine => line_length(rest),
            };
            Some(at + length?)
        })
    }
}

fn line_length(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', text)
}

fn number_length(text: &[u8]) -> Option<usize> {
    let sign = usize::from(text.starts_with(b"-"));
    let digits = text[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    (digits > 0).then_some(sign + digits)
}
