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
    let ragged = format!("{SMALL}\n* ***\n*  *\n*** *\n");
    let folder = Folder::with(&[("a.maze", &ragged)]);
    assert_eq!(folder.maze("solve --write a.maze").status, 2);
    assert_eq!(folder.read("a.maze"), ragged);
}

#[test]
fn bytes_that_are_no_valid_text_stay_as_they_are() {
    let titles: [&[u8]; 4] = [
        b"Caf\xc3\xa9 \xff title",
        b"\xcb\xe0\xe1\xe8 \xc5\xb8",
        b"cut \xf0\x9f\x98",
        b"real \xef\xbf\xbd\xe2\x96",
    ];
    for title in titles {
        let saved = |rows: &str| [title, b"\n", rows.as_bytes(), title].concat();
        let folder = Folder::with(&[]);
        folder.write("a.maze", saved(SMALL));
        assert_eq!(folder.maze("solve --write a.maze").status, 0);
        assert_eq!(fs::read(folder.path("a.maze")).unwrap(), saved(SMALL_SOLVED));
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

#[test]
fn no_path_is_written_with_a_symbol_that_stands_for_something_else() {
    let (with_door, solved) = ("#######\n#S.+.E#\n#######\n", "#######\n#So+oE#\n#######\n");
    let folder = Folder::with(&[("a.maze", with_door)]);
    let refused = folder.maze("solve --write a.maze");
    assert!(refused.status == 2 && refused.err.contains("--path"), "{refused:?}");
    assert_eq!(folder.read("a.maze"), with_door);
    assert_eq!(folder.shell("maze solve a.maze | maze verify a.maze -").status, 0);
    for taken in ["#", ".", "S"] {
        assert_eq!(folder.maze(&format!("solve --write --path {taken} a.maze")).status, 2);
        assert_eq!(folder.read("a.maze"), with_door);
    }
    for _ in 0..2 {
        assert_eq!(folder.maze("solve --write --path o a.maze").status, 0);
        assert_eq!(folder.read("a.maze"), solved);
    }
}

#[test]
fn a_tile_is_not_taken_for_floor_once_the_path_covers_all_the_floor() {
    let folder = Folder::with(&[("a.maze", "########\n#S$...E#\n########\n")]);
    for _ in 0..2 {
        assert_eq!(folder.maze("solve --write --floor .$ a.maze").status, 0);
        assert_eq!(folder.read("a.maze"), "########\n#S$+++E#\n########\n");
    }
}

#[test]
fn a_file_of_both_kinds_gets_its_path_and_its_solution_file() {
    let folder = Folder::with(&[("a.in", &format!("{SMALL}\nNext\n{DEMOLITION}"))]);
    assert_eq!(folder.maze("solve --write a.in").status, 0);
    assert_eq!(folder.read("a.in"), format!("{SMALL_SOLVED}\nNext\n{DEMOLITION}"));
    assert_eq!(folder.read("a.sol"), "4\n1\n2 3 4\n");
}

#[test]
fn non_breaking_spaces_in_a_one_byte_encoding_are_floor() {
    let saved = |text: &str| {
        Vec::from_iter(text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }))
    };
    let folder = Folder::with(&[]);
    folder.write("a.maze", saved(SMALL));
    assert_eq!(folder.maze("solve a.maze").out, SMALL_SOLVED);
    assert_eq!(folder.maze("solve --write a.maze").status, 0);
    assert_eq!(fs::read(folder.path("a.maze")).unwrap(), saved(SMALL_SOLVED));
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_list_is_kept() {
    // The version, and then the owner, user 1234, the group, the mask and all others.
    let entries = [
        (1_u16, 6_u16, u32::MAX),
        (2, 4, 1234),
        (4, 4, u32::MAX),
        (16, 4, u32::MAX),
        (32, 0, u32::MAX),
    ];
    let mut list = 2_u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    let (folder, name) = (Folder::with(&[("a.maze", SMALL)]), "system.posix_acl_access");
    xattr::set(folder.path("a.maze"), name, &list).unwrap();
    assert_eq!(folder.maze("solve --write a.maze").status, 0);
    assert_eq!(folder.read("a.maze"), SMALL_SOLVED);
    assert_eq!(xattr::get(folder.path("a.maze"), name).unwrap(), Some(list));
}
