//! What can become of a token on each square, settled on the graph before any arithmetic.
//!
//! A trap is a strongly connected component that nothing leaves. Tarjan's algorithm closes each
//! component after all that it leads to, so one pass also tells who can finish or be trapped.

use super::chain::Chain;

/// Which squares to work out.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Reachable,
    Everywhere,
}

#[derive(Clone, Copy, Default)]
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
}

struct Frame {
    square: u32,
    next_face: u32,
    lowest: u32,
    /// Whether its component has a way out.
    leaks: bool,
}

pub fn settle(chain: &Chain, scope: Scope) -> Vec<Fate> {
    const CLOSED: u32 = u32::MAX;
    let mut fates = vec![Fate::default(); chain.last + 1];
    // For a square of an open component, its place on `open`, counted from 1.
    let mut place = vec![0; chain.last + 1];
    let (mut open, mut frames) = (Vec::new(), Vec::<Frame>::new());
    let others = (1..=chain.last).filter(|_| scope == Scope::Everywhere);
    for root in std::iter::once(chain.start).chain(others) {
        let mut entering = Some(root).filter(|_| place[root] == 0);
        loop {
            if let Some(square) = entering.take() {
                open.push(square as u32);
                place[square] = open.len() as u32;
                fates[square].can_finish = square == chain.last;
                frames.push(Frame {
                    square: square as u32,
                    next_face: 0,
                    lowest: place[square],
                    leaks: false,
                });
            }
            let Some(frame) = frames.last_mut() else { break };
            let square = frame.square as usize;
            let faces =
                if square == chain.last { &[] } else { &chain.faces[frame.next_face as usize..] };
            for &face in faces {
                let to = chain.roll(square, face).to;
                if place[to] == 0 {
                    entering = Some(to);
                    break;
                }
                frame.next_face += 1;
                frame.lowest = frame.lowest.min(place[to]);
                frame.leaks |= place[to] == CLOSED;
                fates[square].can_finish |= fates[to].can_finish;
                fates[square].can_be_trapped |= fates[to].can_be_trapped;
            }
            let Some(done) = frames.pop_if(|_| entering.is_none()) else { continue };
            if done.lowest == place[square] {
                let Fate { can_finish, can_be_trapped, .. } = fates[square];
                let (reachable, can_be_trapped) =
                    (root == chain.start, can_be_trapped || !can_finish);
                for member in open.drain(done.lowest as usize - 1..) {
                    place[member as usize] = CLOSED;
                    fates[member as usize] = Fate {
                        in_scope: true,
                        reachable,
                        can_finish,
                        can_be_trapped,
                        is_final: !done.leaks,
                    };
                }
            } else if let Some(parent) = frames.last_mut() {
                parent.lowest = parent.lowest.min(done.lowest);
                parent.leaks |= done.leaks;
            }
        }
    }
    fates
}
