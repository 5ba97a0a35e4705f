//! `maze render` to a PDF.

use crate::common::{Folder, SMALL, SMALL_SOLVED, maze};

/// The drawing commands of each page.
fn pages(text: &str, flags: &str) -> Vec<String> {
    let folder = Folder::with(&[("set.maze", text)]);
    let ran = folder.maze(&format!("render set.maze -o set.pdf {flags}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    let file = std::fs::read(folder.path("set.pdf")).unwrap();
    let inflate =
        |at: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&file[at + 8..]).unwrap();
    let streams = memchr::memmem::find_iter(&file, b"\nstream\n").map(inflate);
    streams.map(|page| String::from_utf8_lossy(&page).into_owned()).collect()
}

#[test]
fn a_set_is_numbered_across_its_pages_and_the_key_comes_last() {
    let set = maze("new --count 5 --seed 1", "").out;
    let (puzzles, all) = (pages(&set, "--per-page 2"), pages(&set, "--per-page 2 --answers"));
    assert_eq!((puzzles.len(), all.len()), (3, 6));
    assert!(puzzles[1].contains("Maze 3") && puzzles[1].contains("Maze 4"));
    assert!(all.starts_with(&puzzles) && all[3].contains("steps"));
}

#[test]
fn a_puzzle_shows_neither_a_drawn_path_nor_the_steps_in_its_title() {
    let plain = pages(&format!("The cellar\n{SMALL}"), "");
    assert!(plain[0].contains("The cellar"));
    assert_eq!(pages(&format!("The cellar (10 steps)\n{SMALL_SOLVED}"), ""), plain);
    assert_eq!(pages(&format!("The cellar\n{SMALL}"), "--answers --heat-map")[0], plain[0]);
}

#[test]
fn a_flag_that_the_format_would_ignore_is_refused() {
    let folder = Folder::with(&[("a.maze", SMALL)]);
    for flags in ["-o a.svg --answers", "-o a.pdf --heat-map", "-o a.pdf --cell-size 9"] {
        assert_eq!(folder.maze(&format!("render a.maze {flags}")).status, 2, "{flags}");
    }
    assert!(!folder.path("a.svg").exists() && !folder.path("a.pdf").exists());
}
