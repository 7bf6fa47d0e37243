//! Lines and columns, counted in bulk so that the scanners need not count them.

use memchr::{memchr_iter, memrchr2};

/// A line and a column in characters, both from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub line: u64,
    pub column: u64,
    after_return: bool,
}

impl Position {
    /// The position after `bytes`. A line ends with LF, CR LF or CR.
    pub(crate) fn after(self, bytes: &[u8]) -> Self {
        if bytes.is_empty() {
            return self;
        }
        let mut tail = bytes;
        let Self { mut line, mut column, after_return } = self;
        if let Some(end) = memrchr2(b'\n', b'\r', bytes) {
            let lone_returns =
                memchr_iter(b'\r', bytes).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
            line += (memchr_iter(b'\n', bytes).count() + lone_returns.count()) as u64;
            line -= u64::from(after_return && bytes[0] == b'\n');
            (column, tail) = (0, &bytes[end + 1..]);
        }
        column += if tail.is_ascii() {
            tail.len()
        } else {
            tail.iter().filter(|&byte| byte & 0xc0 != 0x80).count()
        } as u64;
        Self { line, column, after_return: bytes.ends_with(b"\r") }
    }

    /// The position after a stretch of text that was measured from a default position. The two
    /// must not meet inside a CR LF.
    pub(crate) fn then(self, stretch: Self) -> Self {
        let column = stretch.column + if stretch.line == 0 { self.column } else { 0 };
        Self { line: self.line + stretch.line, column, after_return: stretch.after_return }
    }
}
