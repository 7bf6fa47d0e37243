//! What makes a board look bought, as a cost to keep low. One crossing costs about 1.
//!
//! Each jump to add has a length that it aims for, so that a few are long and many are short. The
//! rest of the cost is between pairs: jumps that cross, touch or crowd each other.

use super::space::{JumpKind, Placement};
use crate::design::random::Random;
use crate::design::spec::Spec;

/// The length that the longest jump of each kind aims for, as a share of the board's side.
const LONGEST: f64 = 0.72;
/// A jump any shorter, in squares, is hard to draw.
const SHORTEST: f64 = 1.4;
const STUBBY: f64 = 2.;
/// For the squared relative error, times the ideal length, since long jumps are the hard ones to fit.
const WRONG_LENGTH: f64 = 3.;
/// Where either kind will do, they should still come out about even.
const WRONG_KIND: f64 = 2.;
/// For each square by which a jump runs further across than up, times how many times further.
const FLAT: f64 = 0.4;
/// For each row that a jump climbs straight up.
const UPRIGHT: f64 = 0.4;
/// For a jump that only cuts the corner where the path turns, and gains under half a row.
const POINTLESS: f64 = 4.;
/// For each row below the top in which the one snake that should guard the finish starts.
const UNGUARDED: f64 = 1.;
/// That snake is the second longest.
const GUARD_RANK: usize = 2;
const CROSSING: f64 = 1.;
/// Added for two of a kind, which are hard to tell apart where they cross.
const TANGLE: f64 = 1.;
/// For a jump that lies on the start, the finish or another's end, falling to nothing at `CLEARANCE` squares from it.
const TOUCHING: f64 = 5.;
const CLEARANCE: f64 = 0.95;
/// Added for a jump that passes within `HEADROOM` squares of a snake's head. That allows for a
/// body's sway, and for an end that is drawn off centre, beside a label.
const BURIED: f64 = 10.;
const HEADROOM: f64 = 0.7;
/// For two jumps with one middle, falling to nothing as they part. Two of a kind keep further apart.
const CROWDING: f64 = 1.2;
/// For two of a kind that start in one row, and again if they start side by side.
const SAME_ROW: f64 = 0.5;
/// On a whole board: for the square of each jump's cost, and of each square's gap from any jump.
const UGLY: f64 = 0.3;
const BARE: f64 = 30.;

/// A square's centre, in squares. Whole numbers, so that no sum is rounded.
#[derive(Clone, Copy)]
struct Spot {
    x: f64,
    y: f64,
}

#[derive(Clone, Copy)]
struct Line {
    from: Spot,
    to: Spot,
}

/// What a jump would be like if nothing else counted.
struct Ideal {
    length: f64,
    is_ladder: bool,
    guards_finish: bool,
}

pub(in crate::design) struct Looks {
    /// A loose board may look like anything.
    matter: bool,
    columns: usize,
    spots: Vec<Spot>,
    /// One for each jump to add.
    ideals: Vec<Ideal>,
    /// The added jumps, once they are placed, and then the given ones.
    lines: Vec<Option<Line>>,
    /// The squares of the board for each jump on it.
    area_per_jump: f64,
}

impl Looks {
    pub(in crate::design) fn new(spec: &Spec, random: &mut Random) -> Self {
        let (board, shape) = (spec.game.board(), spec.game.board().shape());
        let spot = |square: u64| {
            // A given snake may end on square 0, which lies below square 1.
            let (row, column) = if square == 0 { (shape.rows, 0) } else { shape.cell(square) };
            Spot { x: column as f64, y: row as f64 }
        };
        let mut lines = vec![None; spec.kinds.len()];
        lines.extend(board.jumps().map(|(from, to)| Some(Line { from: spot(from), to: spot(to) })));
        let side = (board.last() as f64).sqrt().min(shape.rows as f64 * 1.25);
        Self {
            matter: !spec.loose,
            columns: shape.columns as usize,
            spots: (0..=board.last()).map(spot).collect(),
            ideals: ideals(spec, LONGEST * side, random),
            area_per_jump: board.last() as f64 / lines.len() as f64,
            lines,
        }
    }

    fn line(&self, jump: Placement) -> Line {
        Line { from: self.spots[jump.from], to: self.spots[jump.to] }
    }

    pub(in crate::design) fn place(&mut self, slot: usize, jump: Placement) {
        self.lines[slot] = Some(self.line(jump));
    }

    /// The length, in squares, that the jump in this slot aims for.
    pub(in crate::design) fn ideal_length(&self, slot: usize) -> f64 {
        self.ideals[slot].length
    }

    /// What the jump would cost in this slot, beside all the others. The count stops at `enough`.
    pub(in crate::design) fn cost(&self, slot: usize, jump: Placement, enough: f64) -> f64 {
        if !self.matter {
            return 0.;
        }
        let line = self.line(jump);
        let mut cost = self.ideals[slot].cost(line);
        if self.is_pointless(jump) {
            cost += POINTLESS;
        }
        for landmark in [self.spots[1], self.spots[self.spots.len() - 1]] {
            cost += line.touching(landmark);
        }
        for (other_slot, other) in self.lines.iter().enumerate() {
            if cost >= enough {
                break;
            }
            if let Some(other) = other.filter(|_| other_slot != slot) {
                cost += line.crowding(other, self.area_per_jump) + line.collision(other);
                if line.hides_a_head_with(other) {
                    cost += BURIED;
                }
            }
        }
        cost
    }

    fn is_pointless(&self, jump: Placement) -> bool {
        2 * jump.from.abs_diff(jump.to) <= self.columns
    }

    /// Whether the jump would gain next to nothing, or lie on a snake's head, or have its own head
    /// under another.
    pub(in crate::design) fn is_unsightly(&self, slot: usize, jump: Placement) -> bool {
        let line = self.line(jump);
        let others = self.lines.iter().enumerate().filter(|other| other.0 != slot);
        let mut others = others.filter_map(|other| *other.1);
        self.matter
            && (self.is_pointless(jump) || others.any(|other| line.hides_a_head_with(other)))
    }

    /// A cost for comparing whole boards. One ugly jump counts for more than several plain ones,
    /// and so does a bare patch.
    pub(in crate::design) fn of_whole(&self, jumps: &[Placement]) -> f64 {
        let mut cost = 0.;
        for (slot, &jump) in jumps.iter().enumerate() {
            let own = self.cost(slot, jump, f64::INFINITY);
            cost += own + UGLY * own * own;
        }
        for &spot in &self.spots[1..] {
            let gaps = self.lines.iter().flatten().map(|line| line.distance(spot));
            let bare = (gaps.fold(f64::INFINITY, f64::min) - CLEARANCE).max(0.);
            cost += BARE * bare * bare / self.area_per_jump;
        }
        cost
    }
}

/// Of each kind, the jump of rank r aims for about 1/√r of the longest. Given jumps take the first
/// ranks, since a board that people own has its long ones already.
fn ideals(spec: &Spec, longest: f64, random: &mut Random) -> Vec<Ideal> {
    let board = spec.game.board();
    let mut ladders = board.ladders().count();
    let mut snakes = board.snakes().count();
    let total = (ladders + snakes + spec.kinds.len()) as f64;
    let ideal = |kind: &JumpKind| {
        let is_ladder = *kind == JumpKind::Ladder || *kind == JumpKind::Either && ladders <= snakes;
        let rank = if is_ladder { &mut ladders } else { &mut snakes };
        let taper = 1. - 0.6 * (*rank as f64 / total).min(0.5);
        *rank += 1;
        let jitter = 0.85 + 0.3 * random.fraction();
        let length = (longest / (*rank as f64).sqrt() * taper * jitter).max(SHORTEST);
        Ideal { length, is_ladder, guards_finish: !is_ladder && *rank == GUARD_RANK }
    };
    spec.kinds.iter().map(ideal).collect()
}

impl Ideal {
    fn cost(&self, line: Line) -> f64 {
        let across = (line.to.x - line.from.x).abs();
        let up = (line.to.y - line.from.y).abs();
        let length = line.from.squared_distance(line.to).sqrt();
        let error = (length - self.length) / (length + self.length) * 2.;
        let mut cost = WRONG_LENGTH * self.length * error * error
            + FLAT * (across - up).max(0.) * across / up.max(1.);
        if across == 0. {
            cost += UPRIGHT * up;
        }
        if length < SHORTEST {
            cost += STUBBY;
        }
        if self.guards_finish {
            cost += UNGUARDED * line.from.y;
        }
        if line.is_ladder() != self.is_ladder {
            cost += WRONG_KIND;
        }
        cost
    }
}

impl Spot {
    fn squared_distance(self, other: Self) -> f64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        x * x + y * y
    }
}

impl Line {
    fn is_ladder(self) -> bool {
        self.to.y < self.from.y
    }

    fn middle(self) -> Spot {
        Spot { x: (self.from.x + self.to.x) / 2., y: (self.from.y + self.to.y) / 2. }
    }

    /// Positive on one side of the line, and negative on the other.
    fn side(self, spot: Spot) -> f64 {
        let Self { from, to } = self;
        (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x)
    }

    fn crosses(self, other: Self) -> bool {
        self.side(other.from) * self.side(other.to) < 0.
            && other.side(self.from) * other.side(self.to) < 0.
    }

    fn distance(self, spot: Spot) -> f64 {
        let Self { from, to } = self;
        let (x, y) = (to.x - from.x, to.y - from.y);
        let along = ((spot.x - from.x) * x + (spot.y - from.y) * y) / (x * x + y * y);
        let along = along.clamp(0., 1.);
        spot.squared_distance(Spot { x: from.x + along * x, y: from.y + along * y }).sqrt()
    }

    /// Whether a whole row or column of squares lies between the two, or they only border it.
    fn is_clear_of(self, other: Self) -> bool {
        let is_before = |a: Self, b: Self| {
            a.from.x.max(a.to.x) < b.from.x.min(b.to.x)
                || a.from.y.max(a.to.y) < b.from.y.min(b.to.y)
        };
        is_before(self, other) || is_before(other, self)
    }

    fn touching(self, spot: Spot) -> f64 {
        TOUCHING * (1. - self.distance(spot) / CLEARANCE).max(0.)
    }

    /// Whether either passes over the other's head.
    fn hides_a_head_with(self, other: Self) -> bool {
        let hides =
            |over: Self, under: Self| !under.is_ladder() && over.distance(under.from) < HEADROOM;
        !self.is_clear_of(other) && (hides(self, other) || hides(other, self))
    }

    fn collision(self, other: Self) -> f64 {
        if self.is_clear_of(other) {
            return 0.;
        }
        let mut cost = self.touching(other.from) + self.touching(other.to);
        cost += other.touching(self.from) + other.touching(self.to);
        if self.crosses(other) {
            cost += CROSSING + if self.is_ladder() == other.is_ladder() { TANGLE } else { 0. };
        }
        cost
    }

    fn crowding(self, other: Self, area_per_jump: f64) -> f64 {
        let is_same_kind = self.is_ladder() == other.is_ladder();
        let squared_reach = area_per_jump * if is_same_kind { 4. } else { 1.2 };
        let nearness =
            (1. - self.middle().squared_distance(other.middle()) / squared_reach).max(0.);
        let mut cost = CROWDING * nearness * nearness * if is_same_kind { 2. } else { 1. };
        if is_same_kind && self.from.y == other.from.y {
            let is_beside = (self.from.x - other.from.x).abs() == 1.;
            cost += if is_beside { 2. * SAME_ROW } else { SAME_ROW };
        }
        cost
    }
}
