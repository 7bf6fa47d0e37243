//! How far a solution gets, in words, and the part of the lesson that would take it further.
//!
//! Answers can be right for a wrong reason, so nothing here says that the code is right about an idea.

use crate::check::boards::judge::Judge;
use crate::check::replay::Replay;
use crate::check::{Counterexample, Idea, Report, Verdict};
use crate::lesson::Part;
use crate::printable::listed;

impl Report {
    /// `None` if the board passes on its own, so that no idea is to blame.
    pub(super) fn progress(&self, found: &Counterexample) -> Option<String> {
        let idea = self.step.filter(|_| found.fails_alone())?;
        let kind = |idea| kind_of_board(idea, found.judge);
        let passed =
            self.steps.iter().filter(|step| step.passed == Some(true) && step.name != Idea::Cells);
        let passed: Vec<&str> = passed.map(|step| kind(step.name)).collect();
        let when = if passed.is_empty() { "already" } else { "first" };
        let named = found.mistake.map(|mistake| mistake.id.step());
        let fault = match self.verdict {
            _ if idea == Idea::Rolls && named == Some(idea) => "goes wrong with the rolls".into(),
            // A name may have moved the step away from the kind of board that is shown.
            _ if idea < found.finding.idea_of_board(found.judge) => {
                format!("goes wrong {}", topic(idea, found.judge))
            }
            Verdict::RuntimeError => format!("crashes on a board {}", kind(idea)),
            Verdict::TimeLimit | Verdict::MemoryLimit if idea == Idea::Large => {
                "goes wrong in a longer game, where its work explodes".into()
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                format!("fails to finish on a board {}", kind(idea))
            }
            // The mistake is of a later idea, which merely shows this early.
            _ if named > Some(idea) => format!("goes wrong on a board {}", kind(idea)),
            _ => format!("goes wrong {}", topic(idea, found.judge)),
        };
        let mut sentences = Vec::new();
        // A roll that breaks the rules says more than boards that were passed.
        if !passed.is_empty() && !self.run.as_ref().is_some_and(Replay::shows_a_roll) {
            sentences
                .push(format!("The answers were right on the boards {}.", listed(passed, "and")));
        }
        sentences.push(format!("Your code {when} {fault}."));
        sentences.extend(self.cells.iter().map(|cells| cells.sentence()));
        Some(sentences.join(" "))
    }

    /// A crash has its own line and cause, and a step says too little of why it happened.
    pub(super) fn lesson(&self, found: &Counterexample) -> Option<Part> {
        let is_unnamed_crash =
            self.verdict == Verdict::RuntimeError && found.finding.diagnosis.is_none();
        Some(match self.step.filter(|_| found.fails_alone())? {
            _ if found.has_wrong_method() => Part::Failures,
            Idea::Cells => Part::Numbering,
            _ if is_unnamed_crash => return None,
            Idea::Rolls | Idea::Ladders | Idea::Snakes | Idea::NoWay => Part::Search,
            Idea::Large if found.finding.trial.response.hit_limit() => Part::Cost,
            Idea::MeetingJumps | Idea::Large => Part::Pitfalls,
        })
    }
}

/// What follows "a board".
fn kind_of_board(idea: Idea, judge: Judge) -> &'static str {
    match idea {
        Idea::Rolls if judge == Judge::LeetCode => "with no jumps",
        Idea::Rolls => "with jumps that change nothing",
        Idea::Cells | Idea::Ladders => "with ladders",
        Idea::Snakes => "with snakes",
        Idea::NoWay => "with no way through",
        Idea::MeetingJumps => "with jumps that meet",
        Idea::Large => "with a long game or many squares",
    }
}

/// What follows "goes wrong".
fn topic(idea: Idea, judge: Judge) -> &'static str {
    match idea {
        Idea::Rolls if judge == Judge::LeetCode => {
            "before any jump matters: look at rolling 1 to 6, counting moves, and stopping at the last square"
        }
        Idea::Rolls => {
            "before any jump matters: look at reading the board, rolling 1 to 6, counting moves, and \
             stopping at the last square"
        }
        Idea::Cells => "in the numbering of the cells",
        Idea::Ladders => {
            "with ladders: each must be taken, and every roll must be tried, since the best route may avoid one"
        }
        Idea::Snakes => "with snakes: each must be taken, and one may be part of the best route",
        Idea::NoWay => "where there is no way to the end, and the answer is -1",
        Idea::MeetingJumps => {
            "where one jump ends on the start of another: a move takes only the first"
        }
        Idea::Large if judge == Judge::LeetCode => "on a large board or in a long game",
        Idea::Large => "in a long game",
    }
}
