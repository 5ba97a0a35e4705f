//! `maze render`.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::flags::ReadingFlags;
use super::input::{Source, load_with_refusals};
use crate::render::{Format, Style, export};

/// Draw a maze and its path as a picture
#[derive(Args)]
pub struct Render {
    /// The mazes to draw; - is standard input
    file: PathBuf,
    /// Ends in .svg, .png or .txt; several mazes give OUT-1, OUT-2 and so on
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
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Render {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(loader) = console
            .accept(Format::of(&self.output))
            .and_then(|_| console.accept(self.reading.loader_for_answers()))
        else {
            return Ok(());
        };

        let source = Source::new(&self.file);
        let Some((report, _)) = load_with_refusals(&loader, &source, console) else {
            return Ok(());
        };
        let style = Style {
            shows_path: !self.no_path,
            shows_heat: self.heat_map,
            cell_size: self.cell_size,
        };
        for (maze, written) in
            report.mazes.iter().zip(export(&report, source.0.as_deref(), &self.output, style))
        {
            if let Some(path) =
                console.accept(written).filter(|_| style.shows_path && !maze.is_solved())
            {
                console.note(format_args!(
                    "warning: {} shows no path, since its maze has no route",
                    path.display()
                ));
            }
        }
        Ok(())
    }
}
