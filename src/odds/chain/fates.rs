//! What can become of a token on each square, settled on the graph before any arithmetic.
//!
//! A trap is a strongly connected component that nothing leaves. Tarjan's algorithm closes each
//! component after all that it leads to, so one pass also tells who can finish or be trapped.
//! Most boards need less: if every square has a roll that gains ground, nothing is a trap.

use super::markov::Markov;
use crate::{Error, Watch};

/// Which squares to work out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Reachable,
    Everywhere,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Fate {
    pub in_scope: bool,
    pub reachable: bool,
    pub can_finish: bool,
    pub can_be_trapped: bool,
    /// The last square, or one that a trapped token comes back to for ever.
    pub is_final: bool,
}

impl Fate {
    /// Whether the token leaves the square for good, sooner or later.
    pub(crate) fn is_transient(self) -> bool {
        self.in_scope && !self.is_final
    }

    /// Whether a game can come here, and then comes back for ever.
    pub(crate) fn is_trap(self) -> bool {
        self.reachable && self.is_final && !self.can_finish
    }
}

/// A square whose rolls are being followed.
struct Frame {
    square: u32,
    next_face: u32,
    /// The earliest place on the stack that it is known to lead back to.
    lowest: u32,
    /// Whether its component has a way out.
    leaks: bool,
}

const UNSEEN: u32 = 0;
const CLOSED: u32 = u32::MAX;

struct Tarjan<'a> {
    markov: &'a Markov<'a>,
    fates: Vec<Fate>,
    /// The squares of components that are still open.
    stack: Vec<u32>,
    /// For a square on the stack, its place there, counted from 1.
    place: Vec<u32>,
    frames: Vec<Frame>,
}

pub(crate) fn settle(markov: &Markov, scope: Scope, watch: &Watch) -> Result<Vec<Fate>, Error> {
    if can_always_advance(markov, watch)? {
        without_traps(markov, scope, watch)
    } else {
        by_components(markov, scope, watch)
    }
}

fn can_always_advance(markov: &Markov, watch: &Watch) -> Result<bool, Error> {
    for square in (markov.first()..markov.last).filter(|&square| !markov.is_plain(square)) {
        watch.spend(markov.square_work())?;
        if markov.rolls(square).all(|roll| roll.to <= square) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The fates on a board where only what can be reached is in doubt.
fn without_traps(markov: &Markov, scope: Scope, watch: &Watch) -> Result<Vec<Fate>, Error> {
    let sure = Fate { in_scope: true, can_finish: true, ..Fate::default() };
    let reached = Fate { reachable: true, ..sure };
    let unreached = if scope == Scope::Everywhere { sure } else { Fate::default() };
    let mut fates = vec![unreached; markov.last + 1];
    fates[..markov.first()].fill(Fate::default());
    fates[markov.start] = reached;
    let mut pending = vec![markov.start];
    while let Some(mut square) = pending.pop() {
        if square == markov.last {
            continue;
        }
        watch.spend(markov.square_work())?;
        // Walking a plain run at once spares each of its squares the list.
        while markov.goes_by_ones(square) && !fates[square + 1].reachable {
            square += 1;
            fates[square] = reached;
        }
        for &face in markov.leading_faces(square) {
            let to = markov.roll(square, face).to;
            if !fates[to].reachable {
                fates[to] = reached;
                pending.push(to);
            }
        }
    }
    fates[markov.last].is_final = true;
    Ok(fates)
}

fn by_components(markov: &Markov, scope: Scope, watch: &Watch) -> Result<Vec<Fate>, Error> {
    let mut tarjan = Tarjan {
        markov,
        fates: vec![Fate::default(); markov.last + 1],
        stack: Vec::new(),
        place: vec![UNSEEN; markov.last + 1],
        frames: Vec::new(),
    };
    tarjan.explore(markov.start, watch)?;
    if scope == Scope::Everywhere {
        for root in markov.first()..=markov.last {
            if tarjan.place[root] == UNSEEN {
                tarjan.explore(root, watch)?;
            }
        }
    }
    Ok(tarjan.fates)
}

impl Tarjan<'_> {
    fn explore(&mut self, root: usize, watch: &Watch) -> Result<(), Error> {
        self.enter(root);
        while let Some(mut frame) = self.frames.pop() {
            if let Some(unseen) = self.follow_rolls(&mut frame) {
                watch.spend(self.markov.square_work())?;
                self.frames.push(frame);
                self.enter(unseen);
            } else if frame.lowest == self.place[frame.square as usize] {
                self.close(&frame, root == self.markov.start);
            } else if let Some(parent) = self.frames.last_mut() {
                parent.lowest = parent.lowest.min(frame.lowest);
                parent.leaks |= frame.leaks;
            }
        }
        Ok(())
    }

    fn enter(&mut self, square: usize) {
        self.stack.push(square as u32);
        let lowest = self.stack.len() as u32;
        self.place[square] = lowest;
        self.fates[square].can_finish = square == self.markov.last;
        self.frames.push(Frame { square: square as u32, next_face: 0, lowest, leaks: false });
    }

    /// Takes in what is known of where each roll leads, up to a square that has not been seen.
    fn follow_rolls(&mut self, frame: &mut Frame) -> Option<usize> {
        let square = frame.square as usize;
        if square == self.markov.last {
            return None;
        }
        for &face in &self.markov.leading_faces(square)[frame.next_face as usize..] {
            let to = self.markov.roll(square, face).to;
            if self.place[to] == UNSEEN {
                return Some(to);
            }
            frame.next_face += 1;
            frame.lowest = frame.lowest.min(self.place[to]);
            frame.leaks |= self.place[to] == CLOSED;
            self.fates[square].can_finish |= self.fates[to].can_finish;
            self.fates[square].can_be_trapped |= self.fates[to].can_be_trapped;
        }
        None
    }

    /// Gives one fate to the whole component that was entered at this frame.
    fn close(&mut self, frame: &Frame, reachable: bool) {
        let Fate { can_finish, can_be_trapped, .. } = self.fates[frame.square as usize];
        let fate = Fate {
            in_scope: true,
            reachable,
            can_finish,
            can_be_trapped: can_be_trapped || !can_finish,
            is_final: !frame.leaks,
        };
        for member in self.stack.drain(frame.lowest as usize - 1..) {
            self.place[member as usize] = CLOSED;
            self.fates[member as usize] = fate;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{compared, table_games};

    #[test]
    fn the_short_cut_agrees_with_the_components() {
        let boards = compared(400, table_games(200), |game| {
            let watch = Watch::default();
            let markov = Markov::of_token(game, game.last().div_ceil(2), &watch).unwrap();
            for scope in [Scope::Everywhere, Scope::Reachable] {
                assert_eq!(settle(&markov, scope, &watch), by_components(&markov, scope, &watch));
            }
            can_always_advance(&markov, &watch).unwrap()
        });
        assert!(boards >= 100, "{boards}");
    }
}
