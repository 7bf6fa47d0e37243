//! Calls a solution on one board after another. It is compiled with the solution, not with ladders.

mod submission;

fn main() {
    let marker = std::env::args().nth(1).expect("the marker is given");
    let mut lines = std::iter::from_fn(|| {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).ok().filter(|&length| length > 0)?;
        Some(line.split_whitespace().filter_map(|cell| cell.parse().ok()).collect::<Vec<i32>>())
    });
    println!("\n{marker}ready");
    while let Some(side) = lines.next() {
        let board = lines.by_ref().take(side[0] as usize).collect();
        let answer = submission::ladders_entry(board);
        println!("\n{marker}answer {answer}");
    }
}
