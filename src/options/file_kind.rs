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
    /// Source code or JSON. A maze in it counts as embedded, unless it makes up most of the file.
    Program(Language),
    /// A page, a tile map or a script, whose maze may be a literal or plain text.
    Data(Language),
    Notebook,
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
    /// A program, in which only the literals are looked at.
    Code(Language),
    /// A Jupyter notebook, in which only the literals of the code cells are looked at.
    Notebook,
    /// A page or a data file. If it has no literal, it is read as plain text.
    Data(Language),
}

/// What sets the languages apart, as far as finding a literal goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `#` begins a comment, and a backslash that begins no escape stays in its string.
    Python,
    /// `#` begins a comment, as in Ruby.
    HashComments,
    /// `//` and `/*` begin comments, and an apostrophe one character, as in C, C++, C#, Java and Go.
    SlashComments,
    /// The same comments, with strings in apostrophes and escapes in backticks.
    JavaScript,
    /// As C, and any string may span lines.
    Rust,
    Json,
    /// The language is not known, so both `#` and `//` begin comments.
    Unknown,
}

impl Language {
    /// By a file's ending, or by the label of a fence.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "py" | "pyw" | "python" => Some(Self::Python),
            "c" | "c#" | "c++" | "cc" | "cpp" | "cs" | "csharp" | "cxx" | "go" | "h" | "hpp"
            | "ino" | "java" | "kotlin" | "kt" | "pde" | "scala" | "swift" => {
                Some(Self::SlashComments)
            }
            "cjs" | "dart" | "javascript" | "js" | "jsx" | "mjs" | "ts" | "tsx" | "typescript" => {
                Some(Self::JavaScript)
            }
            "rs" | "rust" => Some(Self::Rust),
            "json" | "jsonc" | "jsonl" | "ndjson" => Some(Self::Json),
            "gd" | "jl" | "pl" | "r" | "rb" | "ruby" | "sh" => Some(Self::HashComments),
            "asm" | "clj" | "hs" | "htm" | "html" | "lisp" | "lua" | "m" | "ml" | "pas" | "php"
            | "s" | "svelte" | "svg" | "tex" | "tmj" | "tmx" | "tres" | "tscn" | "vb" | "vue"
            | "xml" => Some(Self::Unknown),
            _ => None,
        }
    }

    /// The mark with which to begin a settings comment, if the language is known and has comments.
    pub fn comment_mark(self) -> Option<&'static str> {
        match self {
            Self::Python | Self::HashComments => Some("#"),
            Self::SlashComments | Self::JavaScript | Self::Rust => Some("//"),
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
            "ipynb" => FileKind::Notebook,
            _ => match Language::named(&ending) {
                // These have forms of literal that the scanner does not know, such as here-documents.
                Some(language @ (Language::HashComments | Language::Unknown)) => {
                    FileKind::Data(language)
                }
                Some(language) => FileKind::Program(language),
                None => FileKind::Unknown,
            },
        };
    }

    pub(crate) fn host(&self) -> Host {
        match self.file_kind {
            FileKind::Markdown => Host::Markdown,
            FileKind::Program(language) => Host::Code(language),
            FileKind::Notebook => Host::Notebook,
            FileKind::Data(language) => Host::Data(language),
            _ => Host::Plain,
        }
    }

    /// Whether a program runs or reads the file, so that any symbol in it may matter.
    pub(crate) fn is_code_or_data(&self) -> bool {
        matches!(
            self.file_kind,
            FileKind::Program(_) | FileKind::Data(_) | FileKind::Notebook | FileKind::Settings
        )
    }
}
