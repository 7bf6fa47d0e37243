//! Comments that may span lines, and other blocks that hold no board.

pub(super) struct BlockComment {
    pub opener: &'static str,
    pub closer: &'static str,
}

pub(super) const C_COMMENT: BlockComment = BlockComment { opener: "/*", closer: "*/" };

/// These count only where they begin a line, since elsewhere their signs have other uses.
const LINE_BLOCKS: [BlockComment; 8] = [
    BlockComment { opener: "=begin", closer: "=end" },
    BlockComment { opener: "--[[", closer: "]]" },
    BlockComment { opener: "%{", closer: "%}" },
    BlockComment { opener: "{-", closer: "-}" },
    BlockComment { opener: "(*", closer: "*)" },
    BlockComment { opener: "<!--", closer: "-->" },
    BlockComment { opener: "<?xml", closer: "?>" },
    BlockComment { opener: "<style", closer: "</style>" },
];

/// A dictionary shows its first entry within this many bytes.
const FIRST_ENTRY: usize = 24;

impl BlockComment {
    /// The comment that a line with these bytes opens.
    pub(super) fn opened_by(line: &[u8]) -> Option<&'static Self> {
        LINE_BLOCKS.iter().find(|block| {
            let Some(rest) = line.strip_prefix(block.opener.as_bytes()) else { return false };
            // `{-1, -1}` is a row, and `%{4 => 14}` a dictionary.
            match block.opener {
                "%{" => {
                    let has_entry = rest.windows(2).take(FIRST_ENTRY).any(|two| two == b"=>");
                    matches!(rest.first(), Some(b'\r' | b'\n')) && !has_entry
                }
                "{-" | "(*" => rest.first().is_some_and(u8::is_ascii_whitespace),
                _ => true,
            }
        })
    }
}

/// A line of the C preprocessor that begins, parts or ends the branches of a condition.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Directive {
    /// `#if 0`
    Never,
    If,
    Else,
    End,
}

impl Directive {
    pub(super) fn of(line: &[u8]) -> Option<Self> {
        let mut words = line.strip_prefix(b"#")?.split(u8::is_ascii_whitespace);
        match (words.next()?, words.next()) {
            (b"if", Some(b"0")) => Some(Self::Never),
            (b"if" | b"ifdef" | b"ifndef", _) => Some(Self::If),
            (b"else" | b"elif", _) => Some(Self::Else),
            (b"endif", _) => Some(Self::End),
            _ => None,
        }
    }
}
