//! The `maze` program.

fn main() -> std::process::ExitCode {
    maze_lsp::run_command_line()
}
