//! What can become of a token on each square, settled on the graph before any arithmetic.
//!
//! A trap is a strongly connected component that nothing leaves. Tarjan's algorithm closes each
//! component after all that it leads to, so one pass also tells who can finish or be trapped.

use super::markov::Markov;
use crate::{Error, Watch};

/// Which squares to work out.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Reachable,
    Everywhere,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Fate {
    pub in_scope: bool,
    pub reachable: bool,
    pub can_finish: bool,
    pub can_be_trapped: bool,
    /// The last square, or one that a trapped token comes back to for ever.
    pub is_final: bool,
}

impl Fate {
    /// Whether the token leaves the square for good, sooner or later.
    pub fn is_transient(self) -> bool {
        self.in_scope && !self.is_final
    }

    /// Whether a game can come here, and then comes back for ever.
    pub fn is_trap(self) -> bool {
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

pub fn settle(markov: &Markov, scope: Scope, watch: &Watch) -> Result<Vec<Fate>, Error> {
    let mut tarjan = Tarjan {
        markov,
        fates: vec![Fate::default(); markov.last + 1],
        stack: Vec::new(),
        place: vec![UNSEEN; markov.last + 1],
        frames: Vec::new(),
    };
    tarjan.explore(markov.start, watch)?;
    if scope == Scope::Everywhere {
        for root in 1..=markov.last {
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
        for &face in &self.markov.faces[frame.next_face as usize..] {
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
