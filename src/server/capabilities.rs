//! What we offer a client.

use tower_lsp::lsp_types::*;

use super::abilities::Abilities;
use super::features::{code_action, command, semantic_tokens};

pub fn offered(client: Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        ..Default::default()
    };
    let actions = CodeActionOptions {
        code_action_kinds: Some(code_action::KINDS.to_vec()),
        resolve_provider: Some(true),
        ..Default::default()
    };
    let hints = InlayHintOptions { resolve_provider: Some(true), ..Default::default() };
    let tokens = SemanticTokensOptions {
        legend: semantic_tokens::legend(),
        range: Some(true),
        // A client that may ask for all of a large maze does so after every keystroke.
        full: (!client.asks_for_token_ranges).then_some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: client.position_encoding(),
        text_document_sync: Some(sync.into()),
        // The protocol allows options only to a client that takes actions which are not commands.
        code_action_provider: Some(if client.takes_action_literals {
            actions.into()
        } else {
            true.into()
        }),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
        definition_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        execute_command_provider: Some(ExecuteCommandOptions {
            commands: command::ALL.map(String::from).to_vec(),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        inlay_hint_provider: Some(OneOf::Right(InlayHintServerCapabilities::Options(hints))),
        semantic_tokens_provider: Some(tokens.into()),
        ..Default::default()
    }
}
