//! Each mistake's name, cause and cure. The names are promised to programs.
//!
//! A name is given for a solution's answers alone, so a cause speaks of "such code", and not of this.

use super::{Mistake, layout, moves, queues, strategies, visited};
use crate::check::Idea;

/// In the order of [`MISTAKES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Known {
    ChainedJumps,
    OptionalJumps,
    JumpCostsAMove,
    SecondJumpNextMove,
    MixedVisited,
    JumpSkippedWhenVisited,
    DepthCap,
    MemoisedDfs,
    OnePassDp,
    Greedy,
    AvoidsSnakes,
    WrongDie,
    NoZigzag,
    ZigzagFromTop,
    UpsideDown,
    WrongLastCell,
    GoalTestedBeforeJump,
    NeverUnreachable,
    DestinationOffByOne,
    StartsOffBoard,
    AnswerOffByOne,
    StackNotQueue,
    CountsSquaresTaken,
    StopsShort,
    Mirrored,
    IgnoresSnakes,
    NoVisited,
    MarkedOnDequeue,
}

impl Known {
    pub(crate) fn mistake(self) -> &'static Mistake {
        &MISTAKES[self as usize]
    }

    /// The step whose idea it gets wrong, even if only the boards of a later one show that.
    pub(crate) fn step(self) -> Idea {
        use Known::*;
        match self {
            WrongDie | StartsOffBoard | AnswerOffByOne | CountsSquaresTaken | StopsShort => {
                Idea::Rolls
            }
            NoZigzag | Mirrored | ZigzagFromTop | UpsideDown | WrongLastCell => Idea::Cells,
            JumpCostsAMove | Greedy | GoalTestedBeforeJump | DestinationOffByOne
            | StackNotQueue => Idea::Ladders,
            OptionalJumps
            | JumpSkippedWhenVisited
            | MemoisedDfs
            | OnePassDp
            | AvoidsSnakes
            | IgnoresSnakes => Idea::Snakes,
            NeverUnreachable => Idea::NoWay,
            ChainedJumps | SecondJumpNextMove | MixedVisited => Idea::MeetingJumps,
            DepthCap | NoVisited | MarkedOnDequeue => Idea::Large,
        }
    }

    /// Whether only a solution that is handed a grid can make it.
    pub(crate) fn is_of_numbering(self) -> bool {
        self.step() == Idea::Cells
    }

    /// Whether it is the whole method that cannot work.
    pub(crate) fn is_of_method(self) -> bool {
        matches!(self, Self::Greedy | Self::OnePassDp | Self::MemoisedDfs)
    }
}

pub(crate) static MISTAKES: [Mistake; 28] = [
    Mistake {
        id: Known::ChainedJumps,
        name: "chained-jumps",
        cause: "Such code keeps following jumps until it meets a plain square.",
        cure: "Take one jump at most in a move, even if it ends where another begins.",
        shows_on: |side| side >= 3,
        models: moves::chained_jumps,
    },
    Mistake {
        id: Known::OptionalJumps,
        name: "optional-jumps",
        cause: "Such code may stay on a square that has a snake or a ladder.",
        cure: "A jump is forced, so queue its destination and not the square landed on.",
        shows_on: |side| side >= 3,
        models: moves::optional_jumps,
    },
    Mistake {
        id: Known::JumpCostsAMove,
        name: "jump-costs-a-move",
        cause: "Such code spends a move on taking a jump.",
        cure: "A roll and its jump are one move.",
        shows_on: |side| side >= 2,
        models: moves::jump_costs_a_move,
    },
    Mistake {
        id: Known::SecondJumpNextMove,
        name: "second-jump-next-move",
        cause: "Such code spends the next move on a jump that starts where the last one ended.",
        cure: "A jump is taken only by a roll that lands on it, so look for one after each roll of 1 to 6, and not after a roll of 0 or at any other time.",
        shows_on: |side| side >= 3,
        models: moves::second_jump_next_move,
    },
    Mistake {
        id: Known::MixedVisited,
        name: "mixed-visited",
        cause: "Such code marks as visited both squares where a roll lands and squares where a jump ends, so it skips a jump, or a square, that it has never tried.",
        cure: "Test and mark the same thing: the square after the jump.",
        shows_on: |side| side >= 3,
        models: visited::mixed_visited,
    },
    Mistake {
        id: Known::JumpSkippedWhenVisited,
        name: "jump-skipped-when-visited",
        cause: "Such code does not take a jump whose end it has seen before, and stays where the roll landed.",
        cure: "Take the jump first, and drop the roll if the destination was seen.",
        shows_on: |side| side >= 3,
        models: visited::jump_skipped_when_visited,
    },
    Mistake {
        id: Known::DepthCap,
        name: "depth-cap",
        cause: "Such code gives up after too few moves.",
        cure: "A 20x20 board can need 394, so search until the queue is empty.",
        shows_on: |side| side >= 4,
        models: moves::depth_cap,
    },
    Mistake {
        id: Known::MemoisedDfs,
        name: "memoised-dfs",
        cause: "Such code remembers each square's answer, but some of those are worked out while a square that leads to the best route is marked as in progress, and so are too high.",
        cure: "Snakes lead in circles, which recursion with a cache cannot handle, so search breadth first.",
        shows_on: |side| side >= 4,
        models: strategies::memoised_dfs,
    },
    Mistake {
        id: Known::OnePassDp,
        name: "one-pass-dp",
        cause: "Such code sweeps the board once, so a gain that comes through a snake is never carried on.",
        cure: "Search breadth first, or repeat the sweep until nothing improves.",
        shows_on: |side| side >= 4,
        models: strategies::one_pass_dp,
    },
    Mistake {
        id: Known::Greedy,
        name: "greedy",
        cause: "Such code takes the roll that ends highest.",
        cure: "A lower square may lead to a better ladder, so try all six rolls, and take squares in the order of their counts of moves.",
        shows_on: |side| side >= 4,
        models: strategies::greedy,
    },
    Mistake {
        id: Known::AvoidsSnakes,
        name: "avoids-snakes",
        cause: "Such code never lands on a snake.",
        cure: "A snake can lead to a ladder or past a wall, so treat it like any jump.",
        shows_on: |side| side >= 3,
        models: moves::avoids_snakes,
    },
    Mistake {
        id: Known::WrongDie,
        name: "wrong-die",
        cause: "Such code does not roll 1 to 6.",
        cure: "Try exactly those six rolls, whatever the board's size.",
        shows_on: |side| side >= 2,
        models: moves::wrong_die,
    },
    Mistake {
        id: Known::NoZigzag,
        name: "no-zigzag",
        cause: "Such code reads every row from left to right.",
        cure: "Every second row, counted from the bottom, runs from right to left.",
        shows_on: |side| side == 2 || side > 3,
        models: layout::no_zigzag,
    },
    Mistake {
        id: Known::ZigzagFromTop,
        name: "zigzag-from-top",
        cause: "Such code counts the rows' directions from the top, which is right for only even, or only odd, n.",
        cure: "Count from the bottom row, which always runs from left to right.",
        shows_on: |side| side >= 2,
        models: layout::zigzag_from_top,
    },
    Mistake {
        id: Known::UpsideDown,
        name: "upside-down",
        cause: "Such code puts square 1 in the first row.",
        cure: "Square 1 is board[n-1][0], in the last row.",
        shows_on: |side| side >= 2,
        models: layout::upside_down,
    },
    Mistake {
        id: Known::WrongLastCell,
        name: "wrong-last-cell",
        cause: "Such code takes the top-left cell for the last square, which holds only when n is even.",
        cure: "Compare the square's number with n*n, and give the top-left cell no test of its own.",
        shows_on: |side| side >= 3 && side % 2 == 1,
        models: layout::wrong_last_cell,
    },
    Mistake {
        id: Known::GoalTestedBeforeJump,
        name: "goal-tested-before-jump",
        cause: "Such code tests for the last square before the jump, and so misses a ladder that ends there.",
        cure: "Test after taking the jump.",
        shows_on: |side| side >= 2,
        models: moves::goal_tested_before_jump,
    },
    Mistake {
        id: Known::NeverUnreachable,
        name: "never-unreachable",
        cause: "Such code does not return -1 where there is no way to the last square.",
        cure: "Return -1 when the queue runs empty.",
        shows_on: |side| side >= 3,
        models: moves::never_unreachable,
    },
    Mistake {
        id: Known::DestinationOffByOne,
        name: "destination-off-by-one",
        cause: "Such code is one square off in a jump's destination, as when that is used as an index from 0.",
        cure: "Cells hold square numbers, which count from 1, so subtract 1 only if your squares count from 0.",
        shows_on: |side| side >= 3,
        models: moves::destination_off_by_one,
    },
    Mistake {
        id: Known::StartsOffBoard,
        name: "starts-off-board",
        cause: "Such code starts on square 0, before the board.",
        cure: "The token starts on square 1.",
        shows_on: |side| side >= 3,
        models: moves::starts_off_board,
    },
    Mistake {
        id: Known::AnswerOffByOne,
        name: "answer-off-by-one",
        cause: "Such code is off by one in its count, as when squares are counted and not moves.",
        cure: "The start is 0 moves, and each roll adds one. To count by levels, note a level's size before you begin it.",
        shows_on: |side| side >= 2,
        models: moves::answer_off_by_one,
    },
    Mistake {
        id: Known::StackNotQueue,
        name: "stack-not-queue",
        cause: "Such code takes the newest square and not the oldest, so the first route that it finds need not be the shortest.",
        cure: "Add squares at one end of the queue, and take them from the other.",
        shows_on: |side| side >= 2,
        models: queues::stack_not_queue,
    },
    Mistake {
        id: Known::CountsSquaresTaken,
        name: "counts-squares-taken",
        cause: "Such code adds a move for each square that it takes from the queue.",
        cure: "Keep each square's count of moves with it, or add one only when a whole level is done.",
        shows_on: |side| side >= 2,
        models: queues::counts_squares_taken,
    },
    Mistake {
        id: Known::StopsShort,
        name: "stops-short",
        cause: "Such code never lands on the last square, because its rolls end one square early.",
        cure: "A roll may land on n*n itself, so stop only beyond it.",
        shows_on: |side| side >= 2,
        models: moves::stops_short,
    },
    Mistake {
        id: Known::Mirrored,
        name: "mirrored",
        cause: "Such code starts the bottom row at the right, so every row is reversed.",
        cure: "The bottom row runs from left to right, and the one above it from right to left.",
        shows_on: |side| side >= 2,
        models: layout::mirrored,
    },
    Mistake {
        id: Known::IgnoresSnakes,
        name: "ignores-snakes",
        cause: "Such code takes ladders, and treats a snake's square as plain.",
        cure: "Take every jump, whether it leads up or down.",
        shows_on: |side| side >= 3,
        models: moves::ignores_snakes,
    },
    // The last two give no wrong answer to model. They are known by where they time out.
    Mistake {
        id: Known::NoVisited,
        name: "no-visited",
        cause: "Such code does not remember where it has been, so its work explodes on a large board, and never ends on one with no way through.",
        cure: "Mark each square as you queue it, and never queue a square that is marked.",
        shows_on: |side| side >= 3,
        models: Vec::new,
    },
    Mistake {
        id: Known::MarkedOnDequeue,
        name: "marked-on-dequeue",
        cause: "Such code marks a square only when it is taken from the queue, so the queue fills with copies on a large board.",
        cure: "Mark each square as you queue it.",
        shows_on: |side| side >= 14,
        models: Vec::new,
    },
];

#[cfg(test)]
mod tests {
    #[test]
    fn each_mistake_stands_in_its_place() {
        assert!(super::MISTAKES.iter().all(|mistake| mistake.id.mistake().name == mistake.name));
    }
}
