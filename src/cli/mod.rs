//! The command line: a file for each command. Only this folder prints.

mod check;
mod console;
mod flags;
mod input;
mod json;
mod new;
mod progress;
mod prompt;
mod render;
mod snippet;
mod solve;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
  maze render first.maze -o a.svg   Draw it as a picture";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Verify(verify::Verify),
    /// Ask for 0/1 matrices at the keyboard, and solve them
    Prompt,
    New(new::New),
    Render(render::Render),
    /// Run the language server on standard input and output
    Lsp {
        /// Accepted because editors pass it; there is no other transport
        #[arg(long)]
        stdio: bool,
    },
    /// Print the completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut console = Console::new();
    let result = match command {
        Command::Lsp { .. } => return crate::server::serve(),
        Command::Solve(solve) => solve.run(&mut console),
        Command::Check(check) => check.run(&mut console),
        Command::Verify(verify) => verify.run(&mut console),
        Command::Prompt => prompt::run(&mut io::stdin().lock(), &mut console.out),
        Command::New(new) => new.run(&mut console),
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
