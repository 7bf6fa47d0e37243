//! Numbers as languages and spreadsheets spell them: `15`, `15.0`, `1.5e+01`, `1_000`, `15i32`.

/// No number is longer than this.
pub(super) const LONGEST: usize = 100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Number {
    Whole(i64),
    #[default]
    Fraction,
    Huge,
}

const SUFFIXES: [&str; 20] = [
    "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64", "l",
    "ll", "u", "ul", "ull", "n", "f", "d",
];

/// Reads the unsigned number that `bytes` begin with, and gives its length. `None` if the digits
/// turn out to begin a word, such as `3x3`.
#[inline]
pub(super) fn parse(bytes: &[u8]) -> Option<(Number, usize)> {
    let (mut value, mut length) = (0i64, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length).filter(|_| length < 18) {
        (value, length) = (value * 10 + i64::from(digit - b'0'), length + 1);
    }
    match bytes.get(length) {
        Some(b'0'..=b'9' | b'.' | b'_' | b'a'..=b'z' | b'A'..=b'Z') => {
            parse_in_full(&bytes[..bytes.len().min(LONGEST)])
        }
        _ => Some((Number::Whole(value), length)),
    }
}

fn parse_in_full(bytes: &[u8]) -> Option<(Number, usize)> {
    let run = |from: usize, fits: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| fits(byte)).count()
    };
    let whole = run(0, |byte| byte.is_ascii_digit() || *byte == b'_');
    let mut end = whole;
    if bytes.get(end) == Some(&b'.') && bytes.get(end + 1) != Some(&b'.') {
        end = run(end + 1, u8::is_ascii_digit);
    }
    let mut digits: Vec<u8> = bytes[..end].iter().copied().filter(u8::is_ascii_digit).collect();
    let mut exponent = -(end.saturating_sub(whole + 1) as i32);
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..] =
        bytes[end..]
    {
        let stop = run(end + 2, u8::is_ascii_digit);
        exponent += i32::from(str::from_utf8(&bytes[end + 1..stop]).ok()?.parse::<i16>().ok()?);
        end = stop;
    }
    let stop = run(end, u8::is_ascii_alphanumeric);
    let suffix = &bytes[end..stop];
    if !suffix.is_empty()
        && !SUFFIXES.iter().any(|known| suffix.eq_ignore_ascii_case(known.as_bytes()))
    {
        return None;
    }
    while exponent < 0 && digits.pop_if(|digit| *digit == b'0').is_some() {
        exponent += 1;
    }
    let number = if stop == LONGEST {
        Number::Huge
    } else if exponent < 0 && !digits.is_empty() {
        Number::Fraction
    } else {
        let zeros = std::iter::repeat_n(b'0', exponent.max(0) as usize);
        let shift =
            |value: i64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
        digits.into_iter().chain(zeros).try_fold(0, shift).map_or(Number::Huge, Number::Whole)
    };
    Some((number, stop))
}
