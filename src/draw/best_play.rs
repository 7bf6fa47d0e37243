//! The best play in words that a person can follow at the table.

use crate::Die;
use crate::odds::{BestPlay, Missing};
use crate::printable::listed;

/// The best play in words: a sentence for each die that is worth rolling, and one for the ladders.
pub fn advice(play: &BestPlay) -> Vec<String> {
    if play.mean == Err(Missing::Infinite) {
        return vec!["No play is sure to finish.".into()];
    }
    let is_about_dice = play.offered.len() > 1 || !play.has_optional_ladders;
    let mut sentences = if is_about_dice { dice(play) } else { Vec::new() };
    sentences.extend(play.has_optional_ladders.then(|| match &play.declined[..] {
        [] => "Take every ladder.".into(),
        [foot] => format!("Stay at the foot of the ladder on {foot}, and take any other."),
        feet => format!(
            "Stay at the feet of the ladders on {}, and take any other.",
            listed(feet, "and")
        ),
    }));
    sentences
}

/// A run of squares passes over those on which a token never has to choose.
fn dice(play: &BestPlay) -> Vec<String> {
    let choices: Vec<(usize, &Die)> = choices(play).collect();
    let runs: Vec<_> = choices.chunk_by(|a, b| a.1 == b.1).collect();
    if let [run] = runs[..] {
        return vec![format!("Always roll the {}.", name(play, run[0].1))];
    }
    let sentence = |die: &Die| {
        let own = runs.iter().filter(|run| run[0].1 == die);
        let ranges = own.flat_map(|run| match **run {
            [(first, _), _, .., (last, _)] => vec![format!("{first} to {last}")],
            _ => run.iter().map(|(square, _)| square.to_string()).collect(),
        });
        let ranges: Vec<String> = ranges.collect();
        (!ranges.is_empty())
            .then(|| format!("Roll the {} on {}.", name(play, die), listed(ranges, "and")))
    };
    play.offered.iter().filter_map(sentence).collect()
}

/// The squares on which a token can come to choose a die, each with the best.
pub(crate) fn choices(play: &BestPlay) -> impl Iterator<Item = (usize, &Die)> {
    let rested_on = play.dice.iter().enumerate().filter(|&(square, _)| play.is_rested_on[square]);
    rested_on.filter_map(|(square, die)| Some((square, die.as_ref()?)))
}

/// What stands for a die on a square: its own name if that fits, and else its place among the dice.
pub(crate) fn tag(play: &BestPlay, place: usize) -> String {
    const LONGEST: usize = 5;
    let text = play.offered[place].to_string();
    if text.len() <= LONGEST { text } else { format!("#{}", place + 1) }
}

/// What follows "the", with the die's tag if that differs.
pub(crate) fn name(play: &BestPlay, die: &Die) -> String {
    match (tag(play, place(play, die)), die.to_string()) {
        (tag, text) if tag != text => format!("die {tag} ({text})"),
        (_, text) if text.contains('d') => text,
        (_, faces) => format!("die ({faces})"),
    }
}

pub(crate) fn place(play: &BestPlay, die: &Die) -> usize {
    play.offered.iter().position(|offered| offered == die).unwrap_or(0)
}
