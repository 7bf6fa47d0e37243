//! JSON as people edit it, with comments and trailing commas.

/// The first value of `bytes`, with spaces in the place of those, so that no offset changes. Where
/// the value does not end, this is all of `bytes`.
pub(super) fn strict_json(bytes: &[u8]) -> Vec<u8> {
    let mut strict = Vec::new();
    let mut depth = 0;
    let mut comma = None;
    while let Some(&byte) = bytes.get(strict.len()) {
        let rest = &bytes[strict.len()..];
        if let Some(length) = comment_length(rest) {
            strict
                .extend(rest[..length].iter().map(|&byte| if byte == b'\n' { byte } else { b' ' }));
            continue;
        }
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        if let (b']' | b'}', Some(comma)) = (byte, comma) {
            strict[comma] = b' ';
        }
        if !byte.is_ascii_whitespace() {
            comma = (byte == b',').then_some(strict.len());
        }
        strict.extend(&rest[..if byte == b'"' { string_length(rest) } else { 1 }]);
        if depth <= 0 && matches!(byte, b']' | b'}') {
            break;
        }
    }
    strict
}

/// The length of the comment that `bytes` begin with.
pub(super) fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'/', b'/', ..] | [b'#', ..] => {
            Some(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()))
        }
        [b'/', b'*', rest @ ..] => {
            Some(memchr::memmem::find(rest, b"*/").map_or(bytes.len(), |at| at + "/**/".len()))
        }
        _ => None,
    }
}

fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while bytes.get(at).is_some_and(|&byte| byte != b'"') {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}
