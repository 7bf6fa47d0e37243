//! Calls a solution on one board after another. It is compiled with the solution, not with ladders.

mod submission;

/// The judge's, for a solution that declares none.
pub struct Solution;

/// A type that a parameter may have.
pub trait LaddersArgument {
    /// The lengths are those of each level of nesting.
    fn read(numbers: &mut dyn Iterator<Item = i32>, lengths: &[usize]) -> Self;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl LaddersArgument for $kind {
            fn read(numbers: &mut dyn Iterator<Item = i32>, lengths: &[usize]) -> Self {
                match numbers.next().map(Self::try_from) {
                    Some(Ok(number)) if lengths.is_empty() => number,
                    _ => ladders_misfit(),
                }
            }
        }
    )*};
}
numbers!(i16, i32, i64, isize, u32, u64, usize);

impl<T: LaddersArgument> LaddersArgument for Vec<T> {
    fn read(numbers: &mut dyn Iterator<Item = i32>, lengths: &[usize]) -> Self {
        let Some((&length, inner)) = lengths.split_first() else { ladders_misfit() };
        (0..length).map(|_| T::read(numbers, inner)).collect()
    }
}

macro_rules! borrowed {
    ($($kind:ty),*) => {$(
        impl<T: LaddersArgument> LaddersArgument for $kind {
            fn read(numbers: &mut dyn Iterator<Item = i32>, lengths: &[usize]) -> Self {
                let items: &mut Vec<T> = Box::leak(Box::new(Vec::read(numbers, lengths)));
                items
            }
        }
    )*};
}
borrowed!(&[T], &mut [T], &Vec<T>, &mut Vec<T>);

/// An argument is its depth, its rows and columns, and then its numbers.
pub fn ladders_argument<T: LaddersArgument>(numbers: &mut dyn Iterator<Item = i32>) -> T {
    let [depth, rows, columns] = [(); 3].map(|()| numbers.next().unwrap_or(0) as usize);
    T::read(numbers, &[rows, columns][2 - depth..])
}

fn ladders_misfit() -> ! {
    ladders_reply("uncallable its parameters are of other types");
    std::process::exit(1)
}

fn ladders_reply(text: &str) {
    println!("\n{}{text}", std::env::var("LADDERS_MARKER").unwrap_or_default());
}

fn main() {
    ladders_reply("started");
    ladders_reply("ready");
    let mut line = String::new();
    while std::io::stdin().read_line(&mut line).is_ok_and(|length| length > 0) {
        let mut numbers = line.split_whitespace().skip(1).flat_map(str::parse);
        let answer = submission::ladders_call(&mut numbers);
        ladders_reply(&format!("answer {answer}"));
        line.clear();
    }
}
