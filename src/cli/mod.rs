//! The command line: a file for each command. Only this folder prints.

mod check;
mod console;
mod convert;
mod explain;
mod flags;
mod grade;
mod ground_flags;
mod input;
mod json;
mod new;
mod progress;
mod prompt;
mod render;
mod snippet;
mod solve;
mod solver;
mod test;
mod verify;
mod write_back;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use console::{Console, Status};

/// Solve, check, make and draw mazes kept as text
#[derive(Parser)]
#[command(name = "maze", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  maze new > first.maze             Make a labyrinth
  maze solve first.maze             Print it with its shortest path
  maze check levels                 Check every maze in a folder
  maze test -- ./solver {}          Find a small maze that breaks your solver
  maze render first.maze -o a.svg   Draw it as a picture";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Explain(explain::Explain),
    Test(test::Test),
    Grade(grade::Grade),
    Verify(verify::Verify),
    /// Ask for 0/1 matrices at the keyboard, and solve them
    Prompt,
    New(new::New),
    Convert(convert::Convert),
    Render(render::Render),
    /// Run the language server on standard input and output
    Lsp {
        /// Accepted because editors pass it; there is no other transport
        #[arg(long)]
        stdio: bool,
        /// Accepted because editors pass it; the server ends when its input does
        #[arg(long = "clientProcessId", value_name = "ID")]
        client_process_id: Option<u32>,
    },
    /// Print the completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    // Windows leaves it to each program to expand wildcards.
    let command = Arguments::parse_from(wild::args_os()).command;
    start_log();
    // These two have no work but their output, which may be endless.
    let ends_with_reader = matches!(command, Command::New(_) | Command::Prompt);
    let mut console = Console::new(!ends_with_reader);
    let result = match command {
        Command::Lsp { .. } => return crate::server::serve(),
        Command::Solve(solve) => solve.run(&mut console),
        Command::Check(check) => check.run(&mut console),
        Command::Explain(explain) => explain.run(&mut console.out),
        Command::Test(test) => test.run(&mut console),
        Command::Grade(grade) => grade.run(&mut console),
        Command::Verify(verify) => verify.run(&mut console),
        Command::Prompt => prompt::run(&mut io::stdin().lock(), &mut console.out),
        Command::New(new) => new.run(&mut console),
        Command::Convert(convert) => convert.run(&mut console),
        Command::Render(render) => render.run(&mut console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "maze", &mut script);
            console.out.write_all(&script)
        }
    };
    match result.and_then(|()| console.out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            console.fail(format_args!("cannot write the output: {error}"))
        }
        _ => {}
    }
    ExitCode::from(match console.status() {
        Status::Success => 0,
        Status::Negative => 1,
        Status::Trouble => 2,
    })
}

/// Logs to standard error, which editors show as the server's log. `MAZE_LOG=debug` says more.
fn start_log() {
    let chosen = std::env::var("MAZE_LOG").ok().and_then(|targets| targets.parse().ok());
    let targets = chosen.unwrap_or(Targets::new().with_target("maze_lsp", tracing::Level::WARN));
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    tracing_subscriber::registry().with(log).with(targets).init();
}
