//! What differs on Windows.

use crate::common::{BLOCKED, Folder, SMALL};

#[test]
fn wildcards_are_expanded() {
    let folder = Folder::with(&[("levels/a.txt", SMALL), ("levels/b.txt", BLOCKED)]);
    let ran = folder.maze(r"check levels\*.txt");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert!(format!("{ran:?}").contains("2 files checked"), "{ran:?}");
}

#[test]
fn annotations_have_forward_slashes() {
    let folder = Folder::with(&[("levels/b.txt", BLOCKED)]);
    let ran = folder.maze(r"check --format github levels\b.txt");
    assert!(ran.out.contains("file=levels/b.txt,"), "{ran:?}");
}

#[test]
fn a_file_keeps_its_settings_under_its_name_in_any_case() {
    let config = "exclude = [\"levels/one.txt\"]\n";
    let folder = Folder::with(&[("maze.toml", config), ("levels/one.txt", BLOCKED)]);
    let ran = folder.maze(r"check --force-exclude --verbose LEVELS\ONE.TXT");
    assert!(ran.err.contains("maze.toml excludes it"), "{ran:?}");
}

#[test]
fn a_read_only_file_is_refused_and_stays_so() {
    let folder = Folder::with(&[("a.maze", SMALL)]);
    let permissions = || folder.path("a.maze").metadata().unwrap().permissions();
    let mut read_only = permissions();
    read_only.set_readonly(true);
    std::fs::set_permissions(folder.path("a.maze"), read_only).unwrap();
    assert_eq!(folder.maze("solve --write a.maze").status, 2);
    assert_eq!((folder.read("a.maze").as_str(), permissions().readonly()), (SMALL, true));
}
