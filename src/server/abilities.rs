//! Which features of the protocol the client supports.

use serde_json::Value;
use tower_lsp::lsp_types::PositionEncodingKind;

use crate::text::Unit;

/// The default is a client that offers nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub unit: Unit,
    pub applies_edits: bool,
    pub versions_edits: bool,
    pub takes_action_literals: bool,
    pub resolves_actions: bool,
    pub shows_disabled_actions: bool,
    pub resolves_hints: bool,
    pub shows_related: bool,
    pub shows_code_links: bool,
    pub shows_markdown: bool,
    pub shows_symbol_trees: bool,
    pub watches_files: bool,
    pub shows_preferred_actions: bool,
    pub asks_for_token_ranges: bool,
    pub refreshes_lenses: bool,
    pub refreshes_hints: bool,
    pub refreshes_tokens: bool,
    /// It has the command `maze.changeReading`, as its initialization options say.
    pub changes_readings: bool,
    /// It has the command `maze.pickEnds`, as its initialization options say.
    pub picks_ends: bool,
    /// It has a panel for the settings of a maze, as the playground has.
    pub has_settings_panel: bool,
}

impl Abilities {
    pub fn position_encoding(self) -> Option<PositionEncodingKind> {
        ENCODINGS.into_iter().find(|&(_, unit)| unit == self.unit).map(|(kind, _)| kind)
    }

    /// `json` is the client's capabilities, as it sent them.
    pub fn of(json: &Value, options: &Value) -> Self {
        let has = |path: &str| {
            json.pointer(path).is_some_and(|value| !value.is_null() && *value != false)
        };
        let list = |path: &str| {
            json.pointer(path)
                .and_then(|list| list.as_array())
                .into_iter()
                .flatten()
                .filter_map(|item| item.as_str())
        };
        let unit = list("/general/positionEncodings")
            .find_map(|name| ENCODINGS.into_iter().find(|(known, _)| known.as_str() == name));
        Self {
            unit: unit.map_or(Unit::default(), |(_, unit)| unit),
            changes_readings: options["changeReading"] == true,
            picks_ends: options["pickEnds"] == true,
            has_settings_panel: options["settingsPanel"] == true,
            applies_edits: has("/workspace/applyEdit"),
            versions_edits: has("/workspace/workspaceEdit/documentChanges"),
            takes_action_literals: has("/textDocument/codeAction/codeActionLiteralSupport"),
            resolves_actions: list("/textDocument/codeAction/resolveSupport/properties")
                .any(|name| name == "edit"),
            shows_disabled_actions: has("/textDocument/codeAction/disabledSupport"),
            resolves_hints: list("/textDocument/inlayHint/resolveSupport/properties")
                .any(|name| name == "textEdits"),
            shows_related: has("/textDocument/publishDiagnostics/relatedInformation"),
            shows_code_links: has("/textDocument/publishDiagnostics/codeDescriptionSupport"),
            shows_markdown: list("/textDocument/hover/contentFormat").next() == Some("markdown"),
            shows_symbol_trees: has(
                "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
            ),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            shows_preferred_actions: has("/textDocument/codeAction/isPreferredSupport"),

            asks_for_token_ranges: has("/textDocument/semanticTokens/requests/range"),
            refreshes_lenses: has("/workspace/codeLens/refreshSupport"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
            refreshes_tokens: has("/workspace/semanticTokens/refreshSupport"),
        }
    }
}

const ENCODINGS: [(PositionEncodingKind, Unit); 3] = [
    (PositionEncodingKind::UTF8, Unit::Utf8),
    (PositionEncodingKind::UTF16, Unit::Utf16),
    (PositionEncodingKind::UTF32, Unit::Char),
];
