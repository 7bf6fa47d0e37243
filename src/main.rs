//! The `ladders` command.

fn main() -> std::process::ExitCode {
    ladders::run_command_line()
}
