//! Finding the answer in what a whole program printed.

/// Words of a line that a program prints as it leaves, such as `Time: 3 ms`.
const FAREWELLS: [&str; 3] = ["press", "time", "elapsed"];

pub(super) struct Output {
    /// A number, or else the line that stands where one should.
    pub answer: String,
    /// All but the lines that hold nothing except the answer or a separator.
    pub rest: String,
}

/// The answer is on the last line that is neither a farewell nor a separator, such as the `~` of
/// GeeksforGeeks' driver. No earlier line is looked at, since it may be an earlier case's answer.
pub(super) fn read(printed: &str) -> Output {
    let mut lines: Vec<&str> = printed.lines().collect();
    let place = lines.iter().rposition(|line| !is_separator(line) && !is_farewell(line));
    let Some(place) = place.or(lines.iter().rposition(|line| !line.trim().is_empty())) else {
        return Output { answer: "nothing".into(), rest: String::new() };
    };
    let line = lines[place].trim();
    let answer = number_in(line).unwrap_or(line);
    if answer == line {
        lines.remove(place);
    }
    lines.retain(|line| line.trim() != "~");
    Output { answer: answer.into(), rest: lines.join("\n") }
}

fn is_separator(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "~-=*_#".contains(c))
}

fn is_farewell(line: &str) -> bool {
    let line = line.to_lowercase();
    line.split(|c: char| !c.is_alphabetic()).any(|word| FAREWELLS.contains(&word))
}

/// The one integer that follows any prompts and labels: 3 of `Case 1: 3`, or of `It takes 3 moves.`
fn number_in(line: &str) -> Option<&str> {
    let mut rest = line.rsplit([':', '=', '>', '?']).next()?;
    if let Some((_, after)) = rest.rsplit_once(" is ") {
        rest = after;
    }
    let mut numbers = rest.split_whitespace().filter(|word| word.contains(char::is_numeric));
    let number = numbers.next()?.trim_end_matches(['.', '!', '~']);
    (numbers.next().is_none() && number.parse::<i64>().is_ok()).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_labels_and_prompts_are_passed_over() {
        for (printed, answer) in [
            ("4\n~\n3\n~\n", "3"),
            ("Case #1: 4\nCase #2: -1\n\n", "-1"),
            ("Enter 2 counts: Enter 4 squares: 3", "3"),
            ("The fewest throws to reach 30 is 3.", "3"),
            ("It takes 3 moves\n-----\nTime: 12 ms\nPress any key", "3"),
            ("The time that it takes: 3", "3"),
            ("4\n~\nNone\n~", "None"),
            ("Case 1: 4\nCase 2: none", "Case 2: none"),
            ("3.0", "3.0"),
            ("4 3", "4 3"),
            ("4\n[]", "[]"),
            ("~", "~"),
            (" \n", "nothing"),
        ] {
            assert_eq!(read(printed).answer, answer, "{printed}");
        }
    }

    #[test]
    fn a_line_with_more_than_the_answer_is_still_shown() {
        assert_eq!(read("thinking\n3\n~").rest, "thinking");
        assert_eq!(read("Case 1: 3").rest, "Case 1: 3");
    }
}
