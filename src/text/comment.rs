//! Comments that may span lines, and other blocks that hold no board.

pub(super) struct BlockComment {
    pub opener: &'static str,
    pub closer: &'static str,
}

pub(super) const C_COMMENT: BlockComment = BlockComment { opener: "/*", closer: "*/" };

/// These count only where they begin a line, since elsewhere their signs have other uses.
const LINE_BLOCKS: [BlockComment; 8] = [
    // It ends at `#else` or `#endif`, whose rest is then a word of no meaning.
    BlockComment { opener: "#if 0", closer: "#e" },
    BlockComment { opener: "=begin", closer: "=end" },
    BlockComment { opener: "--[[", closer: "]]" },
    BlockComment { opener: "%{", closer: "%}" },
    BlockComment { opener: "{-", closer: "-}" },
    BlockComment { opener: "(*", closer: "*)" },
    BlockComment { opener: "<!--", closer: "-->" },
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
