//! The files under `editors`, in the real editors. Each sees a diagnostic, applies its quick fix
//! and inserts the path. VS Code's tests are in `editors/vscode/test`.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

use common::{BLOCKED, Folder, ROOT, skip};

fn fix_and_solve_in(programs: &[&str], script: &str) {
    // Eglot 30 does not decode an accent in a URI, even in the one that it sent.
    let folder = Folder::named(if programs == ["emacs"] { "maze [e] " } else { "maze [é] " });
    folder.write("a.maze", BLOCKED);
    if let Some(missing) =
        programs.iter().find(|program| folder.shell(&format!("command -v {program}")).status != 0)
    {
        return skip(&format!("{missing} is not on PATH"));
    }
    let homes =
        "HOME=$PWD XDG_CONFIG_HOME=$PWD/config XDG_STATE_HOME=$PWD/state XDG_CACHE_HOME=$PWD/cache";
    let ran = folder.shell(&format!("export {homes} ROOT='{ROOT}'; {script}"));
    assert_eq!(
        (ran.status, &folder.read("a.maze")[..]),
        (0, "*+***\n*+++*\n***+*\n"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn neovim() {
    fix_and_solve_in(
        &["nvim"],
        r#"nvim --headless -u "$ROOT/editors/neovim/maze.lua" -i NONE -n -l "$ROOT/tests/editors/neovim.lua""#,
    );
}

#[test]
fn helix() {
    fix_and_solve_in(&["hx", "tmux"], r#"bash "$ROOT/tests/editors/helix.sh""#);
}

#[test]
#[ignore = "Emacs is a large download; ask for it with `tests/run --emacs`"]
fn emacs() {
    fix_and_solve_in(
        &["emacs"],
        r#"emacs -Q --batch -l "$ROOT/editors/emacs/maze-mode.el" -l "$ROOT/tests/editors/emacs.el""#,
    );
}
