//! The line above a maze that sets its options, as in `# maze: wall=1 start=1,1 goal=5,5`.

use super::Options;
use crate::finding::{Code, Finding};
use crate::text::{self, Edit, Skim, Span};

/// Reads the part of a settings line after `maze:`.
pub fn parse(text: &str, settings: Span) -> Result<Options, Finding> {
    let mut options = Options::default();
    // A comment may be closed on the same line.
    let content = settings.of(text).trim_end();
    let mut rest = ["*/", "-->"]
        .iter()
        .find_map(|end| content.strip_suffix(end).filter(|rest| rest.ends_with(' ')))
        .unwrap_or(content);
    let end = settings.start() + rest.len();
    loop {
        rest = rest.trim_start();
        if rest.is_empty() {
            break;
        }
        let start = end - rest.len();
        let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
        let fault = |length: usize, message: String| {
            Finding::error(Code::BadConfig, Span::new(start, start + length), message)
        };
        let Some((name, bare_value)) = word.split_once('=') else {
            return Err(fault(
                word.len(),
                "a setting is NAME=VALUE, with no space around the =".to_owned(),
            ));
        };
        let quoted =
            rest[name.len() + 1..].strip_prefix('"').and_then(|inner| inner.split_once('"'));
        let (value, after) = quoted.unwrap_or((bare_value, &rest[word.len()..]));
        options.set(name, value).map_err(|message| fault(rest.len() - after.len(), message))?;
        rest = after;
    }
    match options.conflict() {
        Some(conflict) => Err(Finding::error(Code::BadConfig, settings.trimmed(text), conflict)),
        None => Ok(options),
    }
}

/// The symbols that the text's settings lines name. A row full of them must not be taken for words, so
/// they are needed before it is known which maze each line belongs to.
pub fn symbols_in(text: &str, skim: &Skim) -> String {
    let (mut symbols, mut line_end) = (String::new(), 0);
    let in_part = |(start, part)| memchr::memmem::find_iter(part, "maze").map(move |at| start + at);
    for at in skim.parts_that_may_hold(text, b"maze").flat_map(in_part) {
        if at >= line_end {
            line_end = text::line_end(text, at);
            // The label of a fence has no colon.
            let settings = text[at + "maze".len()..line_end].trim_start_matches(':');
            let options =
                parse(text, Span::new(line_end - settings.len(), line_end)).unwrap_or_default();
            symbols += &options.symbols().replace(|symbol| symbols.contains(symbol), "");
        }
    }
    symbols
}

/// What follows `maze:` in a line that gives these settings.
pub fn write(options: &Options) -> String {
    let setting = |(name, value): (&str, String)| {
        if value.contains(char::is_whitespace) {
            format!(" {name}=\"{value}\"")
        } else {
            format!(" {name}={value}")
        }
    };
    options.settings().into_iter().map(setting).collect()
}

/// The edit that makes a settings line say just this. A line that would say nothing is taken out.
pub fn replace(text: &str, settings: Span, options: &Options) -> Edit {
    let written = write(options);
    if written.is_empty() {
        let start = text::line_start(text, settings.start()).max(text::content_start(text));
        return Edit::new(Span::new(start, text::next_line_start(text, settings.end())), "");
    }
    let closing =
        [" */", " -->"].into_iter().find(|end| settings.of(text).trim_end().ends_with(end));
    Edit::new(settings, written + closing.unwrap_or_default())
}

/// The tiles that a line names. One with a mistake names none.
pub fn tiles_of(text: &str, settings: Span) -> Options {
    parse(text, settings).unwrap_or_default().tiles_alone()
}
