//! Scanning a stream in blocks, on all the workers, with the results taken in order.
//!
//! Each thread reads a block into a buffer that stays in its cache, and scans it. Where a scan
//! stops short, all that was read past that point goes back to the text.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use super::tidy::OVERHANG;
use crate::text::source::position::Position;
use crate::text::source::{Landmark, Text};

pub(crate) const BLOCK: usize = 1 << 18;
/// Blocks that may wait for their turn, which bounds the memory.
const BACKLOG: usize = 16;

/// One way to scan blocks. `Product` is reused, so `scan` must clear it.
pub(crate) trait Scan: Sync {
    type Product: Default + Send;

    /// The length of the longest start of `bytes` that ends between two items.
    fn cut(&self, bytes: &[u8]) -> usize;

    /// Scans items from the start of `bytes`, and gives the length that they took.
    fn scan(&self, bytes: &[u8], product: &mut Self::Product) -> usize;
}

#[derive(Default)]
struct Block<P> {
    bytes: Vec<u8>,
    length: usize,
    used: usize,
    stretch: Position,
    product: P,
}

struct Input<'t, 'a> {
    text: &'t mut Text<'a>,
    /// The bytes past the last block's cut.
    carry: Vec<u8>,
    tickets: usize,
    ended: bool,
}

struct Output<P, F> {
    take: F,
    turn: usize,
    waiting: BTreeMap<usize, Block<P>>,
    spare: Vec<Block<P>>,
    /// Where the first block that was not wholly used begins, and how much of it was.
    base: Landmark,
    stopped: Option<usize>,
    unread: Vec<u8>,
}

/// Scans until the text ends, a scan stops short, or `take` says false.
pub(crate) fn scan_in_order<S: Scan>(
    text: &mut Text,
    scanner: &S,
    take: impl FnMut(&S::Product) -> bool + Send,
) {
    let base = text.landmark(text.offset());
    let workers = text.workers;
    let input = Mutex::new(Input { text, carry: Vec::new(), tickets: 0, ended: false });
    let (waiting, spare, unread) = Default::default();
    let output = Mutex::new(Output { take, turn: 0, waiting, spare, base, stopped: None, unread });
    let delivered = Condvar::new();
    workers.run(|| {
        let mut block = Block::<S::Product>::default();
        while let Some(ticket) = { lock(&input).fill(scanner, &mut block) } {
            block.used = scanner.scan(&block.bytes[..block.length + OVERHANG], &mut block.product);
            block.stretch = Position::default().after(&block.bytes[..block.used]);
            let mut output = lock(&output);
            let next = output.deliver(ticket, block);
            delivered.notify_all();
            let Some(next) = next else { return };
            block = next;
            drop(delivered.wait_while(output, |output| output.waiting.len() > BACKLOG));
        }
    });
    let (mut input, mut output) = (lock(&input), lock(&output));
    let mut unread = std::mem::take(&mut output.unread);
    unread.append(&mut input.carry);
    input.text.resume(output.base, unread, output.stopped.unwrap_or(0));
}

/// Spins a little first: these locks are held for less time than a sleeping core takes to wake.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..5_000 {
        if let Ok(guard) = mutex.try_lock() {
            return guard;
        }
        std::hint::spin_loop();
    }
    mutex.lock().expect("another scanning thread panicked")
}

impl Input<'_, '_> {
    fn fill<S: Scan>(&mut self, scanner: &S, block: &mut Block<S::Product>) -> Option<usize> {
        if self.ended {
            return None;
        }
        let bytes = &mut block.bytes;
        bytes.resize(BLOCK + OVERHANG, 0);
        let carried = self.carry.len();
        bytes[..carried].copy_from_slice(&self.carry);
        let filled = carried + self.text.lend(&mut bytes[carried..BLOCK]);
        block.length = scanner.cut(&bytes[..filled]);
        self.carry.clear();
        self.carry.extend_from_slice(&bytes[block.length..filled]);
        bytes[block.length..][..OVERHANG].fill(0);
        self.ended = filled < BLOCK || block.length == 0;
        self.tickets += 1;
        Some(self.tickets - 1)
    }
}

impl<P: Default, F: FnMut(&P) -> bool> Output<P, F> {
    /// Hands in a block, and takes every block whose turn has come. Gives one to fill next,
    /// unless the scan has stopped.
    fn deliver(&mut self, ticket: usize, block: Block<P>) -> Option<Block<P>> {
        self.waiting.insert(ticket, block);
        while let Some(block) = self.waiting.remove(&self.turn) {
            self.turn += 1;
            if self.stopped.is_none() {
                if (self.take)(&block.product) && block.used == block.length {
                    self.base.offset += block.used as u64;
                    self.base.position = self.base.position.then(block.stretch);
                } else {
                    self.stopped = Some(block.used);
                }
            }
            if self.stopped.is_some() {
                self.unread.extend_from_slice(&block.bytes[..block.length]);
            }
            self.spare.push(block);
        }
        self.stopped.is_none().then(|| self.spare.pop().unwrap_or_default())
    }
}
