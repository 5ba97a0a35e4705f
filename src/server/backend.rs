//! Routes each method to its feature. The transport awaits each notification, so they keep their order.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{ClientSocket, LanguageServer, LspService};

use super::abilities::Abilities;
use super::capabilities;
use super::features::*;
use super::publisher::{Follower, Publisher};
use super::shell;
use super::state::State;
use super::transport::Output;
use super::watch;
use crate::sync::lock;

pub struct Backend {
    state: Arc<State>,
    publisher: Arc<Publisher>,
}

/// Adds requests of our own, each an `async fn(Arc<State>, Params)`.
macro_rules! with_custom_methods {
    ($builder:expr, { $($name:literal => $handler:path,)* }) => {
        $builder$(.custom_method($name, |backend: &Backend, params| $handler(backend.state.clone(), params)))*
    };
}

pub fn service(output: Output) -> (LspService<Backend>, ClientSocket) {
    let builder = LspService::build(|client| Backend {
        publisher: Arc::new(Publisher::new(output)),
        state: Arc::new(State::new(client)),
    });
    with_custom_methods!(builder, {
        "maze/cellAt" => preview::cell_at,
        "maze/export" => export::handle,
        "maze/highlights" => highlights::handle,
        "maze/import" => import::handle,
        "maze/kinds" => new_maze::kinds,
        "maze/moveEnd" => drawing::move_end,
        "maze/new" => new_maze::handle,
        "maze/pathAsText" => copy_path::handle,
        "maze/pathEdits" => drawing::path_edits,
        "maze/play" => play::handle,
        "maze/preview" => preview::picture,
        "maze/rangeOf" => preview::range_of,
        "maze/readings" => reading::list,
        "maze/recognize" => recognize::handle,
        "maze/search" => search::handle,
        "maze/stroke" => drawing::stroke,
        "maze/toggleWalls" => drawing::toggle_walls,
        "maze/typeOver" => drawing::type_over,
    })
    .finish()
}

impl Backend {
    /// Takes `{ "maze": { "livePath": false } }`, with or without the outer key. Anything else in
    /// the settings is someone else's, or wrong, and changes nothing. Returns whether it changed.
    fn apply_settings(&self, settings: &Value) -> bool {
        let live_path =
            settings.get("maze").unwrap_or(settings).get("livePath").and_then(Value::as_bool);
        live_path
            .is_some_and(|shows| self.state.shows_live_path.swap(shows, Ordering::Relaxed) != shows)
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let options = params.initialization_options.unwrap_or_default();
        // The transport has put all of them there.
        let capabilities = params.capabilities.experimental.unwrap_or_default();
        let abilities =
            *self.state.abilities.get_or_init(|| Abilities::of(&capabilities, &options));
        if abilities.shows_code_links
            && let Some(Ok(page)) = options["findingsPage"].as_str().map(Url::parse)
        {
            self.state.findings_page.get_or_init(|| page);
        }
        self.apply_settings(&options);
        let server_info = ServerInfo {
            name: "maze".to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        Ok(InitializeResult {
            capabilities: capabilities::offered(abilities),
            server_info: Some(server_info),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        tokio::spawn(watch::start(self.state.clone()));
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        let settings = match self.state.look_up_settings(vec![uri.clone()]).await {
            Ok(mut found) => found.remove(0),
            Err(error) => return tracing::error!("cannot look for a document's settings: {error}"),
        };
        let versions = lock(&self.state.documents).open(uri.clone(), version, &text, settings);
        shell::follow(Follower::new(self.publisher.clone(), self.state.clone(), versions));
        tokio::spawn(watch::cover(self.state.clone(), uri));
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        lock(&self.state.documents).change(
            &uri,
            version,
            &params.content_changes,
            self.state.abilities().unit,
        );
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        if lock(&self.state.documents).close(&params.text_document.uri) {
            *lock(&self.state.sent_tints) = None;
            self.publisher.clear(params.text_document.uri, self.state.abilities().unit);
        }
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        if self.apply_settings(&params.settings) {
            self.state.refresh_client();
        }
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        tokio::spawn(watch::reread_outdated(self.state.clone()));
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        code_action::list(&self.state, params).await
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        code_action::resolve(&self.state, action).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.state.with_newest_inline_if_small(&params.text_document.uri, code_lens::lenses).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.state.with_newest(&params.text_document.uri, document_symbol::outline).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        command::execute(&self.state, params).await.map(|()| None)
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        let TextDocumentPositionParams { text_document, position } =
            params.text_document_position_params;
        self.state
            .with_document(&text_document.uri, move |view| definition::at(view, position))
            .await
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let TextDocumentPositionParams { text_document, position } =
            params.text_document_position_params;
        self.state
            .with_document(&text_document.uri, move |view| hover::at(view, position))
            .await
            .map(Option::flatten)
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        self.state
            .with_newest_inline_if_small(&params.text_document.uri, move |view| {
                inlay_hint::within(view, params.range)
            })
            .await
    }

    async fn inlay_hint_resolve(&self, hint: InlayHint) -> Result<InlayHint> {
        inlay_hint::resolve(&self.state, hint).await
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        let everything = Range::new(Position::default(), Position::new(u32::MAX, 0));
        Ok(semantic_tokens::within(&self.state, &params.text_document.uri, everything)
            .await?
            .map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(semantic_tokens::within(&self.state, &params.text_document.uri, params.range)
            .await?
            .map(Into::into))
    }
}
