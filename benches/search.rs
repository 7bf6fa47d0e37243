//! In process: `min_moves` beside a textbook search and the `pathfinding` crate, and how the
//! search on a list of jumps scales.

mod common;

use std::collections::VecDeque;

use common::{Grid, Random, below_the_top, geometric_mean, race, workloads};
use ladders::{Board, Game, Rules};

/// Where a token that lands on each square comes to rest.
fn flatten(grid: &Grid) -> Vec<u32> {
    let mut ends = Vec::with_capacity(grid.len() * grid.len() + 1);
    ends.push(0);
    for (index, row) in grid.iter().rev().enumerate() {
        for column in 0..row.len() {
            let cell = row[if index % 2 == 0 { column } else { row.len() - 1 - column }];
            ends.push(if cell == -1 { ends.len() as u32 } else { cell as u32 });
        }
    }
    ends
}

fn textbook(grid: &Grid) -> Option<u64> {
    let ends = flatten(grid);
    let last = ends.len() - 1;
    let mut visited = vec![false; last + 1];
    visited[1] = true;
    let mut queue = VecDeque::from([(1u32, 0u32)]);
    while let Some((square, moves)) = queue.pop_front() {
        if square as usize == last {
            return Some(moves.into());
        }
        for &to in &ends[square as usize + 1..=last.min(square as usize + 6)] {
            if !visited[to as usize] {
                visited[to as usize] = true;
                queue.push_back((to, moves + 1));
            }
        }
    }
    None
}

fn with_pathfinding(grid: &Grid) -> Option<u64> {
    let ends = flatten(grid);
    let last = ends.len() - 1;
    let next =
        |&square: &u32| ends[square as usize + 1..=last.min(square as usize + 6)].iter().copied();
    let path = pathfinding::prelude::bfs(&1, next, |&square| square as usize == last);
    path.map(|path| path.len() as u64 - 1)
}

fn grids() {
    println!("{:32} {:>9} {:>9} {:>12}", "", "ours", "textbook", "pathfinding");
    let mut ratios = Vec::new();
    for (name, grids) in workloads() {
        let each = |solve: fn(&Grid) -> Option<u64>| grids.iter().map(solve).collect::<Vec<_>>();
        let ours = || each(|grid| ladders::min_moves(grid).expect("the workloads are valid"));
        let [ours, textbook, general] =
            race(7, [&ours, &|| each(textbook), &|| each(with_pathfinding)]);
        assert!(ours.1 == textbook.1 && ours.1 == general.1, "{name}: the answers differ");
        ratios.push(textbook.0 / ours.0);
        println!(
            "{name:32} {:6.1} ms {:8.1}x {:11.1}x",
            ours.0 * 1e3,
            textbook.0 / ours.0,
            general.0 / ours.0
        );
    }
    println!("geometric mean over the textbook search: {:.1}x\n", geometric_mean(&ratios));
}

fn lists() {
    const BOARDS: usize = 2;
    let mut random = Random::seeded();
    let sizes = [(7, 100_000), (18, 100_000), (18, 1_000_000)];
    let lists = sizes.map(|(power, count)| {
        [10u64.pow(power); BOARDS]
            .map(|last| (last, random.jumps(last, count, below_the_top(last))))
    });
    let game = |(last, jumps): &(u64, Vec<(u64, u64)>)| {
        let board = Board::new(*last, jumps.iter().copied()).expect("the list is valid");
        Game::new(board, Rules::default()).expect("the rules are the default")
    };
    let routed = |list| game(list).route().map(|route| route.moves());
    let [a, b, c] = lists.each_ref().map(|lists| move || lists.each_ref().map(routed));
    let results = race(3, [&a, &b, &c]);
    for (((power, count), (seconds, moves)), lists) in sizes.iter().zip(&results).zip(&lists) {
        assert_eq!(*moves, lists.each_ref().map(|list| game(list).min_moves()));
        println!(
            "10^{power} squares, {count} jumps, with the route: {:.1} ms",
            seconds * 1e3 / BOARDS as f64
        );
    }
    let [small, huge, crowded] = results.map(|result| result.0);
    println!(
        "10^18 squares over 10^7: {:.1}x; ten times the jumps: {:.1}x",
        huge / small,
        crowded / huge
    );
}

fn main() {
    grids();
    lists();
}
