//! The `ladders` command.

/// Once it has taken back a block of this size, glibc reuses smaller ones. Until then it returns
/// each to the system, and the matrix products spend a fifth of their time having them mapped again.
const REUSED_BYTES: usize = 8 << 20;

fn main() -> std::process::ExitCode {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(REUSED_BYTES)));
    ladders::run_command_line()
}
