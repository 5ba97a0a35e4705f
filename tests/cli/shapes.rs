//! `maze new` in a shape, and `maze convert` from a picture.

use crate::common::{Folder, maze};

#[test]
fn a_text_mask_places_each_room_however_it_was_saved() {
    let folder = Folder::with(&[("a.txt", ".xx\nxx.\n"), ("b.txt", "\u{feff} ██\r\n██\r\n\r\n")]);
    let expected = "  #####\n  #   E\n### ###\nS   #  \n#####  \n";
    for name in ["a.txt", "b.txt"] {
        let made = folder.maze(&format!("new --mask {name} --seed 1")).out;
        assert_eq!(made.replace(['S', 'E'], "@"), expected.replace(['S', 'E'], "@"));
    }
}

#[test]
fn the_dark_of_a_picture_is_a_mask_that_the_size_scales() {
    let folder = Folder::with(&[]);
    let corner_is_light = |x, y| image::Luma([if x >= 20 && y < 20 { 255_u8 } else { 30 }]);
    image::GrayImage::from_fn(40, 40, corner_is_light).save(folder.path("l.png")).unwrap();
    let made = folder.maze("new --mask l.png --size 9x9 --blank").out;
    let widths = Vec::from_iter(made.lines().map(|row| row.trim_end().len()));
    assert_eq!(widths, [5, 5, 5, 5, 9, 9, 9, 9, 9]);
}

#[test]
fn what_cannot_be_carved_says_why() {
    let folder =
        Folder::with(&[("two.txt", "xx.\n..x\n"), ("none.txt", ". .\n"), ("tab.txt", "x\tx\n")]);
    for (flags, reason) in [
        ("--mask two.txt", "2 pieces: 2 rooms from row 1, column 1; 1 room from row 2, column 3"),
        ("--mask none.txt", "no room inside"),
        ("--mask tab.txt", "a tab at row 1, column 2"),
        ("--shape star --algorithm eller", "eller works in rectangles only"),
        ("--shape star --dialect hex", "needs the dialect grid"),
        ("--text 迷", "the font lacks '迷'"),
    ] {
        let ran = folder.maze(&format!("new {flags}"));
        assert!(ran.status == 2 && ran.err.contains(reason), "{ran:?}");
    }
}

#[test]
fn a_picture_of_a_shape_leaves_its_outside_blank() {
    let folder = Folder::with(&[("a.maze", &maze("new --shape diamond --seed 1", "").out)]);
    for flags in ["", "--thin"] {
        assert_eq!(
            folder.maze(&format!("render a.maze -o a.png --cell-size 10 {flags}")).status,
            0
        );
        let picture = image::open(folder.path("a.png")).unwrap().into_luma8();
        assert!((0..100).all(|y| (0..100).all(|x| picture.get_pixel(x, y).0 == [255])), "{flags}");
    }
}

#[test]
fn a_picture_converts_to_any_dialect_and_is_asked_for_its_ends() {
    let made = maze("new --size 9x11 --seed 1", "").out;
    let folder = Folder::with(&[("a.maze", &made), ("b.maze", "BMW\n#####\n#S E#\n#####\n")]);
    folder.maze("render a.maze -o a.png --thin");
    assert_eq!(folder.maze("convert a.png --to labyrinth").out, made);
    assert_eq!(folder.maze("convert a.png --to hex").status, 0);
    // A text that begins as a BMP file does is still a text.
    assert_eq!(folder.maze("convert b.maze --mirror").status, 0);

    let rows = ["#######", "#  #  #", "#     #", "#######"].map(str::as_bytes);
    let pixel = |x: u32, y: u32| {
        image::Luma([if rows[y as usize / 5][x as usize / 5] == b'#' { 0_u8 } else { 255 }])
    };
    image::GrayImage::from_fn(35, 20, pixel).save(folder.path("closed.bmp")).unwrap();
    let ran = folder.maze("convert closed.bmp --to grid");
    assert!(ran.status == 2 && ran.err.contains("Where are the ends?"), "{ran:?}");
    let ran = folder.maze("convert closed.bmp --to grid --start 2,2 --goal 2,6");
    assert_eq!(ran.out, "#######\n#S # E#\n#     #\n#######\n");
}
