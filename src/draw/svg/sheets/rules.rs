//! How to play, for a printed sheet: every rule that bears on this game, in a child's words.

use crate::draw::Picture;
use crate::draw::markup::{escape, put};
use crate::draw::svg::document::Block;
use crate::draw::svg::lettering;
use crate::draw::svg::marks::Mark;
use crate::draw::svg::point::point;
use crate::printable::{joined, printable};
use crate::rules::die::DieKind;
use crate::{Action, Die, Finish, Game, Third};

/// A sentence or two, and the action whose sign stands before them.
type Instruction = (Option<Action>, String);

/// Adds how to play under a block, in a frame of this width.
pub(in crate::draw::svg) fn below(
    Block { mut svg, height }: Block,
    picture: &Picture,
    width: f64,
) -> Block {
    /// The letters are 13 high, and narrower than the bold ones whose widths are known.
    const BOLD_SIZE: f64 = 12.2;
    const LINE: f64 = 17.;
    const INSET: f64 = 12.;
    const INDENT: f64 = 32.;
    let (pen, top) = (picture.pen, height + 12.);
    let mut y = top + 20.;
    let mut lines = format!(
        r#"<text x="{INSET}" y="{y}" font-size="15" font-weight="bold">How to play</text>"#
    );
    for (action, text) in instructions(picture) {
        let bullet = point(INSET + 7., y + LINE - 4.5);
        match action {
            Some(action) => Mark::of(action).sign(&mut lines, bullet, 0.8, pen),
            None => put!(lines, r#"<circle transform="translate({bullet})" r="2"/>"#),
        }
        for line in lettering::paragraph(&text, (width - INDENT - INSET) / BOLD_SIZE) {
            y += LINE;
            put!(lines, r#"<text x="{INDENT}" y="{y}">{}</text>"#, escape(&line));
        }
    }
    let bottom = y + 11.;
    put!(
        svg,
        r#"<rect y="{top}" width="{width:.1}" height="{}" rx="10" fill="{}" stroke="{}"/>"#,
        bottom - top,
        pen.fill("#fff8e3"),
        pen.line("#c9c0a8")
    );
    Block { svg: svg + &lines, height: bottom }
}

fn instructions(picture: &Picture) -> Vec<Instruction> {
    let (game, own_rule) = (picture.game, picture.own_rule);
    let rules = game.rules();
    let general = [
        moving(game),
        jumping(game),
        choosing(picture).into(),
        task(game).into(),
        printable(&joined(own_rule.split_whitespace(), " ")),
        rolling_again(game),
        winning(game),
    ];
    let mut all: Vec<Instruction> =
        general.into_iter().filter(|text| !text.is_empty()).map(|text| (None, text)).collect();
    if !rules.miss_squares.is_empty() {
        all.push((Some(Action::Miss), "Land here and you miss your next turn.".into()));
    }
    if !rules.again_squares.is_empty() {
        all.push((Some(Action::Again), "Land here and you roll again.".into()));
    }
    all
}

#[cfg(feature = "odds")]
fn choosing(picture: &Picture) -> &'static str {
    match picture.best_play.map(|play| (play.offered.len() > 1, play.has_optional_ladders)) {
        Some((true, true)) => {
            "But you may choose your die, and stay below a ladder. The squares show what is best."
        }
        Some((true, false)) => "But you may choose your die. The squares show which is best.",
        Some((false, true)) => {
            "But you may stay below a ladder. The squares show where that is best."
        }
        _ => "",
    }
}

#[cfg(not(feature = "odds"))]
fn choosing(_: &Picture) -> &'static str {
    ""
}

fn task(game: &Game) -> &'static str {
    let board = game.board();
    if board.labels().next().is_none() {
        ""
    } else if board.labels().all(|(_, text)| lettering::is_lone_emoji(text)) {
        "Say what is in the picture on your square."
    } else {
        "Read out, or answer, what is on your square."
    }
}

fn moving(game: &Game) -> String {
    let rules = game.rules();
    let roll = rolling(&rules.die);
    let mut text = format!("Begin on START. Take turns to {roll}, and move that many squares.");
    if !rules.enter.is_empty() {
        text += &format!(" You must roll {} to leave START.", joined(&rules.enter, " or "));
    }
    text
}

fn rolling(die: &Die) -> String {
    match die.0 {
        DieKind::Sum { dice: 1, sides: 6 } => "roll the die".into(),
        DieKind::Sum { dice: 1, sides } => format!("roll a die with {sides} sides"),
        DieKind::Sum { dice, sides: 6 } => format!("roll {dice} dice and add them"),
        DieKind::Sum { dice, sides } => format!("roll {dice} dice with {sides} sides and add them"),
        DieKind::Weighted(_) => format!("roll the die ({})", die.to_string().replace(',', ", ")),
    }
}

fn jumping(game: &Game) -> String {
    let board = game.board();
    let jumps_meet = board.jumps().any(|(_, to)| board.jump(to).is_some());
    let sentences = [
        board.ladders().next().map(|_| "At the foot of a ladder, climb up."),
        board.snakes().next().map(|_| "On a snake's head, slide down."),
        jumps_meet.then_some(match game.rules().chain {
            true => "If that leads to another, take it too.",
            false => "Take only one in a move.",
        }),
    ];
    joined(sentences.into_iter().flatten(), " ")
}

fn rolling_again(game: &Game) -> String {
    let rules = game.rules();
    if rules.again.is_empty() {
        return String::new();
    }
    let third = rules.third.map(|third| match third {
        Third::Skip => "stay where you are",
        Third::Undo => "go back to where your turn began",
        Third::Restart => "go back to START",
    });
    let third =
        third.map(|then| format!(" The third time in one turn, {then}, and your turn ends."));
    format!(
        "If you roll {}, roll again.{}",
        joined(&rules.again, " or "),
        third.unwrap_or_default()
    )
}

fn winning(game: &Game) -> String {
    let finish = match game.rules().finish {
        Finish::Exact => "You need the exact number: if you roll too many, stay where you are.",
        Finish::Any => "You do not need the exact number.",
        Finish::Bounce => {
            "You need the exact number: if you roll too many, bounce back by the rest."
        }
    };
    format!("The first to reach {} wins. {finish}", game.last())
}
