//! What makes a board kind: a class can enjoy it, and nearly every table finishes in time.

use crate::design::Design;
use crate::printable::counted;

/// Nine games in ten end within this many times the minutes asked for.
pub(in crate::design) const LATEST: f64 = 1.5;
/// At most two snakes' heads lie in any run of this many squares.
pub(in crate::design) const RUN: usize = 6;

/// Why the board is not kind, if it is not.
pub(super) fn fault(design: &Design, minutes: f64) -> Option<String> {
    let board = design.game.board();
    let heads: Vec<u64> = board.snakes().map(|snake| snake.from).collect();
    let ladders = board.ladders().count();
    let crowd = heads.windows(3).rfind(|three| three[2] - three[0] < RUN as u64);
    let reason = if heads.len() > ladders + 1 {
        format!("it has {} snakes and {}", heads.len(), counted(ladders as u64, "ladder"))
    } else if let Some([first, second, third]) = crowd {
        format!("snakes' heads crowd together on {first}, {second} and {third}")
    } else if !design.minutes_90.is_ok_and(|most| most <= LATEST * minutes) {
        "more than one game in ten takes over one and a half times as long as you asked".into()
    } else {
        return None;
    };
    Some(format!("this board is not kind, since {reason}"))
}
