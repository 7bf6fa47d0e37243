//! The command line, and the only code that prints.
//!
//! Start with `commands`. The files here are what those share; `print` lays results out for a
//! terminal, and `run` builds, confines and runs solutions.

mod commands;
mod console;
mod failure;
mod file;
mod flags;
mod input;
mod json;
mod labels;
mod output;
mod print;
mod run;
mod threads;
#[cfg(windows)]
mod wildcards;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use commands::{analyze, check, convert, design, explain, generate, learn, show, solve};
use failure::{Failure, Fallible};

const EXAMPLES: &str = "\
Examples:
  ladders learn                         how to solve it, in five minutes
  ladders solve example --route         the fewest rolls, and which ones
  ladders solve '[[-1,-1],[-1,3]]'      a grid, as a problem page gives it
  ladders solve                         the same, for whatever you paste
  ladders explain example               why that is the answer
  ladders show classic -o board.svg     a picture to print
  ladders analyze classic --again 6     how long a game takes with real dice
  ladders design --mean 25              a new board that takes 25 turns
  ladders check solution.py             the smallest board that breaks your code";

const BOARDS: &str = "\
A BOARD is a file, a built-in name (example, classic, classic-48), the board's
own text, or - or nothing for standard input. With none, design starts afresh.

Exit status: 0 answered, -1 included; 1 the solution or claim is wrong;
2 bad input or usage; 3 the tool could not do its work.";

/// Snakes and Ladders: the fewest rolls, why, the exact odds, and what is wrong with a solution
#[derive(Parser)]
#[command(name = "ladders", version, before_help = EXAMPLES, after_help = BOARDS, max_term_width = 100)]
enum Command {
    /// Print the fewest moves for each board, or -1 if there is no way
    Solve(solve::Solve),
    /// Learn to solve the problem, with a model solution in eleven languages
    Learn(learn::Learn),
    /// Walk through the search, or replay a game
    Explain(explain::Explain),
    /// Draw a board, in the terminal or as SVG
    Show(show::Show),
    /// Work out how long a game takes, who wins, and what each jump does
    Analyze(analyze::Analyze),
    /// Design a board, or add jumps to one, so that a game lasts as long as you ask
    Design(design::Design),
    /// Find a smallest board that a solution gets wrong, and name the mistake
    #[command(after_help = check::CONFINEMENT)]
    Check(check::Check),
    /// Print seeded grids, one a line
    Generate(generate::Generate),
    /// Write a board as a grid, TOML or JSON
    Convert(convert::Convert),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `ladders` command on the process's arguments. It is not part of the library's promise.
pub fn run_command_line() -> ExitCode {
    ExitCode::from(run_command(std::env::args_os()))
}

/// The same for a host such as Python, whose own arguments come first. The first of these is the
/// program's name. It gives the exit status, or exits the process itself.
pub fn run_command(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut command = parsed(&arguments.into_iter().map(unflag).collect::<Vec<_>>());
    let mut out = output::stdout();
    let outcome = command.run(&mut out);
    console::end_progress();
    // The answers before a bad board are written before the error is.
    let failure = match (outcome, out.flush().map_err(Failure::from)) {
        (Ok(()) | Err(Failure::Wrong), Err(failure @ Failure::Tool(_))) | (Err(failure), _) => {
            failure
        }
        (Ok(()), _) => return 0,
    };
    if let Failure::Input(message) | Failure::Tool(message) = &failure {
        console::error(message);
    }
    failure.status()
}

/// It exits the process for bad usage, and for `--help`.
fn parsed(arguments: &[OsString]) -> Command {
    Command::try_parse_from(arguments).unwrap_or_else(|error| {
        if error.use_stderr() {
            check::autograder::report_bad_usage(arguments, &error.to_string());
        }
        error.exit()
    })
}

/// Bare rows often begin with `-1`, which would pass for a flag.
fn unflag(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(rows) if rows.starts_with("-1") && rows.contains('\n') => format!(" {rows}").into(),
        _ => argument,
    }
}

impl Command {
    #[cfg(windows)]
    fn expand_wildcards(&mut self) -> Fallible {
        match self {
            Self::Solve(command) => wildcards::expand(&mut command.boards),
            Self::Show(command) => wildcards::expand(&mut command.boards),
            Self::Analyze(command) => wildcards::expand(&mut command.boards),
            Self::Check(command) => wildcards::expand(&mut command.solutions),
            _ => Ok(()),
        }
    }

    fn run(&mut self, out: &mut output::Out) -> Fallible {
        #[cfg(windows)]
        self.expand_wildcards()?;
        match self {
            Self::Solve(command) => command.run(out),
            Self::Learn(command) => command.run(out),
            Self::Explain(command) => command.run(out),
            Self::Show(command) => command.run(out),
            Self::Analyze(command) => command.run(out),
            Self::Design(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Completions { shell } => {
                // The generator panics if it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "ladders", &mut script);
                Ok(out.write_all(&script)?)
            }
        }
    }
}
