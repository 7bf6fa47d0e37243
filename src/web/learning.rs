//! The lesson as the Learn tab shows it, with the model solution's search a line at a time.

use std::collections::BTreeMap;

use serde::Serialize;

use super::selection::Selection;
use super::{Notice, Reply};
use crate::check::code::language::LANGUAGES;
use crate::draw::{Picture, svg, words};
use crate::lesson::stages::{self, Stage};
use crate::lesson::{self, Block, Lesson, Part};
use crate::printable::counted;
use crate::{Game, Step};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Lesson"))]
pub(super) struct Taught {
    /// Why the lesson is on the example, and not on the visitor's board.
    refusal: Option<Box<Notice>>,
    parts: Vec<Section>,
    svg: String,
    /// The sum that gives each square's cell, from square 1 on.
    workings: Vec<String>,
    search: Search,
    solutions: Vec<Solution>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Section {
    name: Part,
    title: &'static str,
    blocks: Vec<Shown>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Block"))]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
enum Shown {
    Paragraph(String),
    Bullets(Vec<String>),
    Formula(String),
    Board(String),
    Walkthrough,
    Solution,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Solution {
    name: &'static str,
    title: &'static str,
    code: &'static str,
    /// The lines of each stage, from 1.
    lines: BTreeMap<Stage, Vec<usize>>,
}

#[derive(Serialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Search {
    /// Each square and its count of moves, in the order in which they join the queue.
    order: Vec<(u64, u64)>,
    frames: Vec<Frame>,
    #[serde(skip)]
    taken: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    caption: String,
    /// What runs of the code.
    stages: Vec<Stage>,
    lit: Vec<u64>,
    jumps: Vec<u64>,
    /// How many of `order` have left the queue, and how many have joined it.
    taken: usize,
    joined: usize,
}

pub(super) fn lesson(text: &[u8], source: &Selection) -> Reply<Taught> {
    let own = source.entry(text).and_then(|entry| teach(&entry.game));
    own.or_else(|refusal| {
        let example = Selection::default().entry(b"example")?;
        Ok(Taught { refusal: Some(refusal), ..teach(&example.game)? })
    })
}

fn teach(game: &Game) -> Reply<Taught> {
    let lesson = Lesson::on(game)?;
    let drawn = |game: &Game| Reply::Ok(svg::embedded(&Picture::of(game)?));
    let shown = |block| {
        Ok(match block {
            Block::Paragraph(text) => Shown::Paragraph(text),
            Block::Bullets(items) => Shown::Bullets(items),
            Block::Formula(text) => Shown::Formula(text),
            Block::Board(own) => Shown::Board(drawn(own.as_deref().unwrap_or(game))?),
            Block::Walkthrough => Shown::Walkthrough,
            Block::Solution => Shown::Solution,
        })
    };
    let section = |name: Part| {
        let blocks = lesson.blocks(name).into_iter().map(shown).collect::<Reply<_>>()?;
        Ok(Section { name, title: name.title(), blocks })
    };
    let solutions = LANGUAGES.iter().filter_map(|facts| {
        let code = facts.language.model_solution().ok()?;
        Some(Solution {
            name: facts.language.name(),
            title: facts.title,
            code,
            lines: stages::lines(code),
        })
    });
    let last = game.last() as usize;
    Ok(Taught {
        refusal: None,
        parts: Part::ALL.into_iter().map(section).collect::<Reply<_>>()?,
        svg: drawn(game)?,
        workings: (1..=last).map(|square| lesson::working(square, last.isqrt())).collect(),
        search: Search::of(game),
        solutions: solutions.collect(),
    })
}

impl Search {
    fn of(game: &Game) -> Self {
        let mut search = Self { order: vec![(1, 0)], ..Self::default() };
        search.show(
            &[Stage::Start],
            "Square 1 joins the queue, with 0 moves made.".into(),
            vec![1],
            None,
        );
        while let Some(&(square, moves)) = search.order.get(search.taken) {
            search.taken += 1;
            let taken = format!("Take square {square}, reached in {}.", counted(moves, "move"));
            if square == game.last() {
                let caption = format!("{taken} It is the last square, so the answer is {moves}.");
                search.show(
                    &[Stage::Loop, Stage::Take, Stage::Answer],
                    caption,
                    vec![square],
                    None,
                );
                return search;
            }
            search.show(&[Stage::Loop, Stage::Take], taken, vec![square], None);
            for step in game.steps_from(square).filter(|step| step.landed <= game.last()) {
                search.try_roll(game, &step, moves + 1);
            }
        }
        let caption = "The queue is empty, so the answer is -1.".into();
        search.show(&[Stage::Loop, Stage::NoWay], caption, Vec::new(), None);
        search
    }

    fn try_roll(&mut self, game: &Game, step: &Step, moves: u64) {
        let &Step { from, roll, landed, to, .. } = step;
        let jump = game.takes_jump(step).then_some(landed);
        let way = jump.map(|_| format!(", and its {} leads to {to}", words::jump_name(landed, to)));
        let is_odd_row = (landed - 1) / game.board().columns() % 2 == 1;
        let mut stages = vec![Stage::Roll];
        stages.extend(is_odd_row.then_some(Stage::OddRow));
        stages.extend(jump.map(|_| Stage::Jump));
        let outcome = if self.order.iter().any(|&(square, _)| square == to) {
            "has been visited, so it is passed over".into()
        } else {
            self.order.push((to, moves));
            stages.push(Stage::Queue);
            format!("is new, so it joins the queue with {}", counted(moves, "move"))
        };
        let way = way.unwrap_or_default();
        let caption =
            format!("From {from}, a {roll} lands on {landed}{way}. Square {to} {outcome}.");
        self.show(&stages, caption, vec![from, to], jump);
    }

    fn show(&mut self, stages: &[Stage], caption: String, lit: Vec<u64>, jump: Option<u64>) {
        let (taken, joined) = (self.taken, self.order.len());
        let (stages, jumps) = (stages.to_vec(), Vec::from_iter(jump));
        self.frames.push(Frame { caption, stages, lit, jumps, taken, joined });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Board, Rules, testing};

    proptest! {
        #![proptest_config(testing::seeded(100))]

        #[test]
        fn the_last_frame_gives_the_answer(grid in testing::grids(6)) {
            let game = Game::new(Board::from_grid(&grid).unwrap(), Rules::default()).unwrap();
            let answer = game.min_moves().map_or(-1, |moves| moves as i64);
            let last = Search::of(&game).frames.pop().unwrap().caption;
            prop_assert!(last.ends_with(&format!("the answer is {answer}.")), "{}", last);
        }
    }
}
