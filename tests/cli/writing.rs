use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::{DEMOLITION, Folder, SMALL, SMALL_SOLVED, maze};

#[test]
fn only_the_path_changes_in_any_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|symbol| symbol as u8).collect(),
    ];
    let saved = |rows: &str| format!("Café\r\n\r{}notes", rows.replacen('\n', "  \r\n", 2));
    for encode in encodings {
        let folder = Folder::with(&[]);
        folder.write("a.maze", encode(&saved(SMALL)));
        let ran = folder.maze("solve --write a.maze");
        assert_eq!((ran.status, &ran.out[..]), (0, ""));
        assert_eq!(fs::read(folder.path("a.maze")).unwrap(), encode(&saved(SMALL_SOLVED)));
    }
}

#[test]
fn permissions_and_links_are_kept() {
    let folder = Folder::with(&[("real/a.maze", SMALL)]);
    assert_eq!(folder.shell("chmod 640 real/a.maze; ln -s real/a.maze link.maze; maze solve --write link.maze; ls -A real").out, "a.maze\n");
    assert!(folder.path("link.maze").is_symlink());
    assert_eq!(folder.read("real/a.maze"), SMALL_SOLVED);
    assert_eq!(
        fs::metadata(folder.path("real/a.maze")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_file_with_an_error_is_left_untouched() {
    let ragged = format!("{SMALL}\n* ***\n*  *\n*** *\n").into_bytes();
    let damaged = [b"Caf\xc3\xa9 \xff title\n", SMALL.as_bytes()].concat();
    for content in [ragged, damaged] {
        let folder = Folder::with(&[]);
        folder.write("a.maze", &content);
        assert_eq!(folder.maze("solve --write a.maze").status, 2);
        assert_eq!(fs::read(folder.path("a.maze")).unwrap(), content);
    }
}

#[test]
fn a_solution_that_differs_is_replaced_only_by_force() {
    let folder = Folder::with(&[("a.in", &format!("{DEMOLITION}1 1\n1 1\n0\n"))]);
    assert_eq!(folder.maze("solve --write a.in").status, 0);
    assert_eq!(folder.read("a.sol"), "4\n1\n2 3 4\n\n0\n");
    assert_eq!(folder.maze("solve --write a.in").status, 0);
    folder.write("a.sol", "mine");
    let refused = folder.maze("solve --write a.in");
    assert!(
        refused.status == 2 && refused.err.contains("--force") && folder.read("a.sol") == "mine"
    );
    assert_eq!(
        (folder.maze("solve --write --force a.in").status, folder.read("a.sol").len()),
        (0, 13)
    );
}

#[test]
fn a_kill_a_full_disk_or_a_read_only_folder_leaves_the_old_file_whole() {
    let text = maze("new --size 101x101 --seed 1", "").out;
    for command in ["maze solve --write a.maze", "maze render a.maze -o old.svg"] {
        let folder = Folder::with(&[("a.maze", &text), ("old.svg", "old")]);
        // Past the file size limit, a write fails as on a full disk, or else its signal kills.
        let full = folder.shell(&format!("ulimit -f 2; trap '' XFSZ; {command}; echo $?; ls -A"));
        assert!(
            full.out == "2\na.maze\nold.svg\n" && full.err.contains("cannot write"),
            "{full:?}"
        );
        assert_eq!(folder.shell(&format!("ulimit -f 2 -c 0; {command}; kill -l $?")).out, "XFSZ\n");
        let read_only = folder.shell_as_nobody("chmod 555 .", command);
        assert!(read_only.status == 2 && read_only.err.contains("cannot write"), "{read_only:?}");
        assert_eq!(
            (folder.read("a.maze"), folder.read("old.svg")),
            (text.clone(), "old".to_owned())
        );
    }
}
