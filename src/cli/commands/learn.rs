//! `ladders learn`: the lesson, worked on a board.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use crate::Game;
use crate::check::Language;
use crate::cli::failure::Fallible;
use crate::cli::flags::GameFlags;
use crate::cli::input;
use crate::cli::output::{self, Out};
use crate::draw::words::wrap;
use crate::draw::{Picture, terminal};
use crate::explain::{Explanation, Request};
use crate::lesson::{Block, Lesson, Part};

#[derive(clap::Args)]
pub(crate) struct Learn {
    /// A file, a built-in name, the board's own text, or - for standard input [default: example]
    board: Option<OsString>,
    /// python, cpp, java, javascript, typescript, rust, go, c, csharp, kotlin or ruby
    #[arg(long, value_name = "NAME", default_value = "python", value_parser = super::check::language)]
    language: Language,
    /// Print the model solution alone, as it stands in the judge's editor
    #[arg(long, conflicts_with = "board")]
    code: bool,
    #[command(flatten)]
    flags: GameFlags,
}

impl Learn {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let solution = self.language.model_solution()?;
        if self.code {
            return Ok(out.write_all(solution.as_bytes())?);
        }
        let board = self.board.as_deref().unwrap_or(OsStr::new("example"));
        let game = input::one(Some(board), &self.flags)?.game;
        let lesson = Lesson::on(&game)?;
        let explanation = Explanation::of(&game, &Request { levels: true, ..Request::default() })?;
        writeln!(out, "Snakes and Ladders in the fewest moves")?;
        for part in Part::ALL {
            let heading = format!("{}. {}", part.number(), part.title());
            writeln!(out, "\n{heading}\n{}", "-".repeat(heading.len()))?;
            for block in lesson.blocks(part) {
                writeln!(out)?;
                match block {
                    Block::Paragraph(text) => writeln!(out, "{}", wrap(&text, 0))?,
                    Block::Bullets(items) => items
                        .iter()
                        .try_for_each(|item| writeln!(out, "{}", wrap(&format!("- {item}"), 2)))?,
                    Block::Formula(text) => {
                        text.lines().try_for_each(|line| writeln!(out, "    {line}"))?
                    }
                    Block::Board(own) => {
                        let game = own.as_deref().unwrap_or(&game);
                        output::board(game, Picture::of(game), out)?;
                    }
                    Block::Walkthrough => walkthrough(&game, &explanation, out)?,
                    Block::Solution => {
                        writeln!(out, "{solution}\n`ladders check FILE` checks your own.")?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn walkthrough(game: &Game, explanation: &Explanation, out: &mut Out) -> io::Result<()> {
    if let Some(levels) = &explanation.levels {
        terminal::search::levels(levels, out)?;
        writeln!(out)?;
    }
    terminal::search::outcome(game, &explanation.answer, out)?;
    writeln!(out, "\n`ladders explain example --trace` prints a board's queue, square by square.")
}
