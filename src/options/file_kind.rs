//! What a file's name says of it.

use super::Options;

/// What a file's name says of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileKind {
    #[default]
    Unknown,
    /// It ends in `.in`, which breaks a tie in favour of demolition.
    Input,
    /// It ends in `.ber`.
    SoLong,
    /// Source code or JSON, where a maze is only embedded unless it is most of the file.
    Program(Language),
    Markdown,
    /// Settings, where an array or a banner is never meant as a maze.
    Settings,
}

/// What kind of text the mazes stand in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// A text of mazes, or one of no known kind.
    Plain,
    Markdown,
    Code(Language),
}

/// What sets the languages apart, as far as finding a literal goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `#` begins a comment, as in Python.
    HashComments,
    /// `//` and `/*` do, as in C, C++, C#, Java, JavaScript and Go.
    SlashComments,
    /// The same, and any string may span lines.
    Rust,
    Json,
    /// Both kinds of comment.
    Unknown,
}

impl Language {
    /// By a file's ending, or by the label of a fence.
    pub fn named(name: &str) -> Option<Self> {
        const WITH_SLASHES: &str = "c c# c++ cc cjs cpp cs csharp cxx go h hpp java javascript js jsx kotlin kt mjs php swift ts tsx typescript";
        match name {
            "pl" | "py" | "python" | "rb" | "ruby" | "sh" => Some(Self::HashComments),
            "rs" | "rust" => Some(Self::Rust),
            "json" | "jsonc" => Some(Self::Json),
            "lua" => Some(Self::Unknown),
            _ if WITH_SLASHES.split(' ').any(|known| known == name) => Some(Self::SlashComments),
            _ => None,
        }
    }

    /// What a comment of ours would begin with, where that is known and allowed.
    pub fn comment_mark(self) -> Option<&'static str> {
        match self {
            Self::HashComments => Some("#"),
            Self::SlashComments | Self::Rust => Some("//"),
            Self::Json | Self::Unknown => None,
        }
    }
}

impl Options {
    pub(crate) fn set_file_name(&mut self, name: &str) {
        let ending =
            name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase());
        self.file_kind = match ending.as_str() {
            "in" => FileKind::Input,
            "ber" => FileKind::SoLong,
            "cfg" | "conf" | "ini" | "lock" | "toml" | "yaml" | "yml" => FileKind::Settings,
            "md" | "markdown" => FileKind::Markdown,
            _ => Language::named(&ending).map_or(FileKind::Unknown, FileKind::Program),
        };
    }

    pub(crate) fn host(&self) -> Host {
        match self.file_kind {
            FileKind::Markdown => Host::Markdown,
            FileKind::Program(language) => Host::Code(language),
            _ => Host::Plain,
        }
    }
}
