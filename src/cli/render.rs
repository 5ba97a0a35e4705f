//! `maze render`: draws mazes as pictures or as a worksheet.

use std::io;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::flags::ReadingFlags;
use super::input::{Loader, Source, open, take_with_refusals, visit_with_refusals};
use crate::font::Typesetter;
use crate::render::{Format, Paper, Style, Worksheet};
use crate::system::export::{
    FontFile, Pictures, check_worksheet_size, export_worksheet, is_worksheet,
};

/// Draw a maze and its path as a picture, or print a set of mazes as a worksheet
#[derive(Args)]
pub struct Render {
    /// The mazes to draw; - is standard input
    file: PathBuf,
    /// Ends in .svg, .png or .txt, where several mazes give OUT-1, OUT-2 and so on; or in .pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Leave the path out
    #[arg(long)]
    no_path: bool,
    /// Colour each cell by its distance from the entrance
    #[arg(long)]
    heat_map: bool,
    /// The side of a cell; by default, one that suits the maze
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    cell_size: Option<u32>,
    /// Draw walls of blocks as lines, to save ink
    #[arg(long)]
    thin: bool,
    /// A TrueType or OpenType font for titles and tiles, where Latin, Greek and Cyrillic letters are not enough
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// How many mazes share a page of the PDF; by default, as many as stay easy to draw in
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    per_page: Option<u8>,
    /// The size of the PDF's pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true, value_parser = paper_parser())]
    paper: Option<Paper>,
    /// End the PDF with a key that shows each maze's path
    #[arg(long, conflicts_with = "no_path")]
    answers: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Render {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console
            .accept(self.check_output())
            .and_then(|_| console.accept(self.reading.loader_for_answers()))
        else {
            return Ok(());
        };

        let source = loader.source(&self.file);
        let style = Style {
            shows_path: !self.no_path,
            shows_heat: self.heat_map,
            has_thin_lines: self.thin,
            cell_size: self.cell_size,
        };
        let Some(font) = console.accept(FontFile::read(self.font.as_deref())) else {
            return Ok(());
        };
        let Some(mut typesetter) = console.accept(font.typesetter()) else { return Ok(()) };
        if is_worksheet(&self.output) {
            self.write_worksheet(&loader, &source, style, &mut typesetter, console);
        } else {
            self.write_pictures(&loader, &source, style, &mut typesetter, console);
        }
        if let Some(missing) = typesetter.missing_glyphs() {
            console.note(format_args!(
                "warning: {missing}, so boxes are printed. Give --font a font that has all"
            ));
        }
        Ok(())
    }

    fn write_worksheet(
        &self,
        loader: &Loader,
        source: &Source,
        style: Style,
        typesetter: &mut Typesetter,
        console: &mut Console,
    ) {
        let Some((loaded, settings)) = open(loader, source, console) else { return };
        let (content, mut mazes) = (loaded.content(), Vec::new());
        if console.accept(check_worksheet_size(&content.text, &settings.options)).is_none() {
            return;
        }
        take_with_refusals(source, &content, &settings.options, console, |maze, _, _| {
            mazes.push(maze)
        });
        if mazes.is_empty() {
            return;
        }
        let worksheet = Worksheet {
            paper: self.paper.unwrap_or(Paper::A4),
            per_page: self.per_page.map(usize::from),
            has_key: self.answers,
        };
        let own_file = source.path.as_deref();
        console.accept(export_worksheet(
            &content.text,
            &mazes,
            own_file,
            &self.output,
            style,
            worksheet,
            typesetter,
        ));
        for (number, maze) in (1..).zip(&mazes) {
            if maze.has_no_route() {
                console.note(format_args!("warning: maze {number} has no route"));
            }
        }
    }

    /// A picture that fails does not stop the others.
    fn write_pictures(
        &self,
        loader: &Loader,
        source: &Source,
        style: Style,
        typesetter: &mut Typesetter,
        console: &mut Console,
    ) {
        let pictures = Pictures::new(source.path.as_deref(), &self.output, style);
        let Some(pictures) = console.accept(pictures) else { return };
        visit_with_refusals(loader, source, console, |text, maze, number, console| {
            let Some(path) = console.accept(pictures.write(text, maze, number, typesetter)) else {
                return;
            };
            if style.shows_path && !maze.is_solved() {
                let reason = if maze.has_no_route() {
                    "its maze has no route"
                } else {
                    "no route is proven"
                };
                console.note(format_args!(
                    "warning: {} shows no path, since {reason}",
                    path.display()
                ));
            }
        });
    }

    /// Fails on a name of no known format, and on a flag that the format would have to ignore.
    fn check_output(&self) -> Result<(), String> {
        if !is_worksheet(&self.output) {
            let format = Format::of(&self.output).map_err(|error| error.to_string())?;
            if self.font.is_some() && format != Format::Png {
                return Err(
                    "--font is for a PNG or a PDF; other pictures take their viewer's font"
                        .to_owned(),
                );
            }
            if self.answers || self.paper.is_some() || self.per_page.is_some() {
                return Err(
                    "--answers, --paper and --per-page are for a PDF; end the name in .pdf"
                        .to_owned(),
                );
            }
        } else if self.cell_size.is_some() {
            return Err(
                "a PDF fits each maze to the page; give --per-page in place of --cell-size"
                    .to_owned(),
            );
        } else if self.heat_map && !self.answers {
            return Err("a heat map gives the answer away, so only the key has one; add --answers"
                .to_owned());
        }
        Ok(())
    }
}

fn paper_parser() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::LETTER })
}
