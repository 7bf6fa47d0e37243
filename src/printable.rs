//! Users' text, made safe to print.

/// Whether a character controls a terminal, reorders a line, or is barred from XML.
pub(crate) fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with each hidden character written as U+FFFD.
pub(crate) fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_hidden, "\u{fffd}")
}

/// The text, cut short if it would swamp a message.
pub(crate) fn brief(text: &str) -> String {
    const LONGEST: usize = 48;
    let start: String = text.chars().take(LONGEST).collect();
    printable(&start) + if start.len() < text.len() { "..." } else { "" }
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
