//! Mazes that are read from pictures.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;
use proptest::sample::select;

use super::generating::in_outline;
use super::{analyse, for_all};
use crate::font::Typesetter;
use crate::generate::{Algorithm, Figure, Order, Outline, generate};
use crate::model::Size;
use crate::options::Dialect;
use crate::picture::read_maze;
use crate::render::{Format, Style, render};

fn made(dialect: Dialect, size: Size, algorithm: Algorithm, braid: f64, seed: u64) -> String {
    let order = Order { sizes: Some(size.into()), braid, ..Order::new(dialect, algorithm, seed) };
    generate(&order, &mut |_| {}).unwrap()
}

/// A field with no outer wall, whose walls stand anywhere.
fn fields() -> impl Strategy<Value = String> {
    (8..20_usize, proptest::collection::vec(0..10, 400)).prop_map(|(side, draws)| {
        let mut cells =
            Vec::from_iter(draws.into_iter().map(|draw| if draw < 3 { '#' } else { '.' }));
        (cells[0], cells[side * side - 1]) = ('S', 'E');
        cells.chunks(side).take(side).map(|row| String::from_iter(row) + "\n").collect()
    })
}

fn mazes() -> impl Strategy<Value = String> {
    let dialects = [Dialect::Labyrinth, Dialect::Grid, Dialect::Matrix, Dialect::Lattice];
    let rectangles = (
        select(dialects.to_vec()),
        3..12_usize,
        3..12_usize,
        select(&Algorithm::ALL[..8]),
        select(&[0.0, 0.5]),
        any::<u64>(),
    )
        .prop_map(|(dialect, rows, columns, algorithm, braid, seed)| {
            made(dialect, Size::new(2 * rows + 1, 2 * columns + 1), algorithm, braid, seed)
        });
    let shapes = (select(&Figure::ALL), any::<u64>()).prop_map(|(figure, seed)| {
        in_outline(Outline::Figure(figure), Some("31x31"), "kruskal", seed)
    });
    prop_oneof![6 => rectangles, 1 => shapes, 1 => fields()]
}

/// The moves from site to site, which are a grid's steps.
fn moves_in(text: &str) -> Option<usize> {
    let analysis = analyse(text);
    let model = analysis.mazes[0].trusted().unwrap_or_else(|| panic!("it is invalid:\n{text}"));
    model.solution.route().map(|route| route.sites.len() - 1)
}

#[test]
fn a_picture_that_we_rendered_gives_back_the_same_steps() {
    for_all(
        400,
        (mazes(), any::<[bool; 4]>(), 1..40_u32),
        |(maze, [shows_path, shows_heat, is_thin, has_title], cell)| {
            let text =
                if has_title { format!("The cellar, Лабіринт\n{maze}") } else { maze };
            // Lines need some room beside them.
            let cell_size = Some(if is_thin || text.contains('+') { cell.max(8) } else { cell });
            let analysis = analyse(&text);
            let shows_heat = shows_heat && analysis.mazes[0].is_solved();
            let style = Style { shows_path, shows_heat, has_thin_lines: is_thin, cell_size };
            let scene = analysis.mazes[0].scene(&text, style).unwrap();
            let picture = render(&scene, Format::Png, &mut Typesetter::new(None)).unwrap();
            let read =
                read_maze(&picture).unwrap_or_else(|error| panic!("{error}\n{style:?}\n{text}"));
            assert_eq!(moves_in(&read), moves_in(&text), "{style:?}\n{text}\n{read}");
        },
    );
}

#[test]
fn a_framed_matrix_with_cells_of_two_pixels_is_not_stretched() {
    let text = "1000000\n1101110\n0101010\n0111010\n0100000\n0111111\n0000000\n";
    let style =
        Style { shows_path: false, shows_heat: false, has_thin_lines: false, cell_size: Some(2) };
    let analysis = analyse(text);
    let scene = analysis.mazes[0].scene(text, style).unwrap();
    let picture = render(&scene, Format::Png, &mut Typesetter::new(None)).unwrap();
    assert_eq!(moves_in(&read_maze(&picture).unwrap()), Some(11));
}

/// Draws a labyrinth as another program would, with walls and rooms of these widths.
fn drawn(text: &str, [wall, room, margin]: [u32; 3], is_light_on_dark: bool) -> RgbImage {
    let rows = Vec::from_iter(text.lines().map(str::as_bytes));
    let length = |cells: usize| cells as u32 / 2 * (wall + room) + wall + 2 * margin;
    let cell_at = |pixel: u32| {
        let into = pixel.checked_sub(margin)?;
        Some((into / (wall + room) * 2 + u32::from(into % (wall + room) >= wall)) as usize)
    };
    RgbImage::from_fn(length(rows[0].len()), length(rows.len()), |x, y| {
        let symbol = cell_at(y).and_then(|row| rows.get(row)?.get(cell_at(x)?));
        if (symbol == Some(&b'*')) == is_light_on_dark {
            Rgb([250, 250, 245])
        } else {
            Rgb([20, 20, 30])
        }
    })
}

fn file_of(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn any_clean_picture_gives_its_very_walls() {
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp];
    let looks = (
        1..9_u32,
        0..14_u32,
        0..20_u32,
        any::<bool>(),
        select(formats.to_vec()),
        select(&[1.0, 1.0, 1.37, 2.5]),
    );
    for_all(
        200,
        (3..10_usize, 3..10_usize, any::<u64>(), looks),
        |(rows, columns, seed, (wall, wider, margin, is_light, format, scale))| {
            let text = made(
                Dialect::Labyrinth,
                Size::new(2 * rows + 1, 2 * columns + 1),
                Algorithm::WILSON,
                0.0,
                seed,
            );
            // Soft edges leave nothing of a line of one pixel beside a room of one.
            let is_soft = scale > 1.0 || format == ImageFormat::Jpeg;
            let wall = if is_soft && wider < 5 { wall.max(5) } else { wall };
            let image = drawn(&text, [wall, wall + wider, margin], is_light);
            let [width, height] =
                [image.width(), image.height()].map(|side| (f64::from(side) * scale) as u32);
            let file =
                file_of(&imageops::resize(&image, width, height, FilterType::Triangle), format);
            let read = read_maze(&file).map_err(|error| error.to_string());
            assert_eq!(
                read,
                Ok(text.replace('*', "#")),
                "{wall} + {wider}, {margin}, {is_light}, {format:?}, {scale}"
            );
        },
    );
}

#[test]
fn what_is_no_clean_maze_is_refused_with_the_reason() {
    let refusal =
        |image: &RgbImage| read_maze(&file_of(image, ImageFormat::Png)).unwrap_err().to_string();
    let text = made(Dialect::Labyrinth, Size::new(21, 21), Algorithm::WILSON, 0.0, 1);
    for widths in [[2, 14, 8], [10, 10, 10]] {
        let mut smudged = drawn(&text, widths, false);
        let middle = widths[2] + 3 * (widths[0] + widths[1]) + widths[0] + widths[1] / 2;
        imageops::replace(
            &mut smudged,
            &RgbImage::new(3, 3),
            i64::from(middle) - 1,
            i64::from(middle) - 1,
        );
        assert!(
            refusal(&smudged)
                .contains(&format!("at {middle} pixels from the left and {middle} from the top"))
        );
    }
    let rings = RgbImage::from_fn(300, 300, |x, y| {
        let radius = (f64::from(x) - 150.0).hypot(f64::from(y) - 150.0) as u32;
        Rgb([if radius < 140 && radius % 14 < 2 && x.abs_diff(150) > 6 { 0 } else { 255 }; 3])
    });
    assert!(refusal(&rings).contains("a round maze"));
    let photo = RgbImage::from_fn(200, 150, |x, y| {
        Rgb([(x * y / 97) as u8, (x + y * y / 60) as u8, (x * 5 % 251) as u8])
    });
    assert!(refusal(&photo).contains("A photo"));

    let mut huge = file_of(&RgbImage::new(1, 1), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[30_000_u32.to_le_bytes(); 2].concat());
    assert!(read_maze(&huge).unwrap_err().to_string().starts_with("too-large"));
}
