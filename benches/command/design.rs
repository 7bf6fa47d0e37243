//! `design`, beside a plain search that solves each candidate afresh with numpy.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use ladders::design::{Request, Target};
use ladders::{Board, Game, Rules};

use crate::{LADDERS, Part};

pub(crate) const PARTS: &[Part] = &[("design", design), ("minutes", minutes)];

/// The target of IBM's Ponder This for February 2020.
const PONDER_THIS: f64 = 66.978_705_007_555_42;
const PEER_CANDIDATES: u32 = 20_000;
const SEEDS: u64 = 9;

fn design(_folder: &Path) {
    let peer_rate = peer_rate();
    let from_zero = empty(Rules::default().with_start(0));
    for tolerance in [5e-7, 1e-9, 5e-13] {
        let label = format!("ten loose jumps, to {tolerance:e}");
        measure(&label, peer_rate, || {
            let request = Request::new_board(&from_zero, Target::Mean(PONDER_THIS));
            request.with_jumps(10).with_loose(true).with_tolerance(tolerance)
        });
    }
    let usual = empty(Rules::default());
    for mean in [12., 30., 100.] {
        let label = format!("a new board for {mean} turns");
        measure(&label, peer_rate, || Request::new_board(&usual, Target::Mean(mean)));
    }
    measure("a new board for 15 rounds of 4 players", peer_rate, || {
        Request::new_board(&usual, Target::Mean(15.)).with_players(4)
    });

    let began = Instant::now();
    let whole = Command::new(LADDERS).args(["design", "--mean", "30", "--seed", "1"]).output();
    assert!(whole.expect("the command runs").status.success());
    println!("the whole command, for 30 turns: {:.3} s", began.elapsed().as_secs_f64());
}

/// Every corner of what a teacher may ask for, with and without actions.
fn minutes(_folder: &Path) {
    let actions = Rules::default().with_miss_squares([7, 19]).with_again_squares([4, 12]);
    for (label, rules) in [("plain", Rules::default()), ("with actions", actions)] {
        for size in [Some(24), Some(30), Some(48), Some(64), Some(100), None] {
            let board = Board::new(size.unwrap_or(100), []).expect("the size is valid");
            let game = Game::new(board, rules.clone()).expect("the rules are valid");
            let (mut seconds, mut met, mut kind) = (Vec::new(), 0, 0);
            for players in 2..=6 {
                for wanted in [5., 10., 15., 20., 30.] {
                    let began = Instant::now();
                    let request = Request::new_board(&game, Target::Minutes(wanted));
                    let request = request.with_players(players).with_any_size(size.is_none());
                    if let Ok(design) = request.design() {
                        assert!(
                            design.mean_minutes.is_ok_and(|it| (it / wanted - 1.).abs() <= 0.05)
                        );
                        met += 1;
                        kind += usize::from(design.note.is_none());
                    }
                    seconds.push(began.elapsed().as_secs_f64());
                }
            }
            seconds.sort_by(f64::total_cmp);
            let (count, median) = (seconds.len(), seconds[seconds.len() / 2]);
            let size = size.map_or("any size".into(), |squares| format!("{squares} squares"));
            print!("{size}, {label}: {met} of {count} met, {kind} kind; ");
            println!("median {median:.2} s, slowest {:.2} s", seconds[count - 1]);
        }
    }
}

fn empty(rules: Rules) -> Game {
    Game::new(Board::new(100, []).expect("the size is valid"), rules).expect("the rules are valid")
}

/// The peer's candidates a second. One thread is quickest on so small a matrix.
fn peer_rate() -> f64 {
    let output = Command::new("python3")
        .args(["benches/peers/design.py", &PONDER_THIS.to_string(), &PEER_CANDIDATES.to_string()])
        .env("OPENBLAS_NUM_THREADS", "1")
        .output()
        .expect("python3 runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8_lossy(&output.stdout);
    let [rate, mean, jumps] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("the peer printed {printed}");
    };
    let [rate, mean] = [rate, mean].map(|figure| figure.parse::<f64>().expect("it is a number"));
    let square = |text: &str| text.parse().expect("it is a square");
    let jumps = jumps.split(',').filter_map(|jump| jump.split_once(':'));
    let board = Board::new(100, jumps.map(|(from, to)| (square(from), square(to))));
    let ours = board.and_then(|board| Game::new(board, Rules::default().with_start(0))?.mean());
    assert!((ours.expect("the board is valid") - mean).abs() < 1e-9, "the means differ");
    let miss = (mean - PONDER_THIS).abs();
    println!("numpy: {rate:.0} candidates a second; {PEER_CANDIDATES} come within {miss:.0e}");
    rate
}

/// Times the whole request for several seeds, its last check and its figures included.
fn measure<'a>(label: &str, peer_rate: f64, request: impl Fn() -> Request<'a>) {
    let mut seconds = Vec::new();
    let mut candidates = 0;
    for seed in 1..=SEEDS {
        let began = Instant::now();
        candidates += request().with_seed(seed).design().expect("the target is met").candidates;
        seconds.push(began.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let rate = candidates as f64 / seconds.iter().sum::<f64>();
    println!(
        "{label}: median {:.3} s, slowest {:.3} s; {:.0} million candidates a second, {:.0}x numpy",
        seconds[seconds.len() / 2],
        seconds[seconds.len() - 1],
        rate / 1e6,
        rate / peer_rate
    );
}
