//! Rewords the engine's advice for an editor, whose user has no flags to give.
//!
//! Advice about flags always ends its message, and begins with "give --".

use crate::server::abilities::Abilities;

/// The message, with the flags in its advice turned into the settings of the same names.
pub fn for_an_editor(client: Abilities, message: &str) -> String {
    let Some((problem, flags)) = message.rsplit_once(" give --") else { return message.to_owned() };
    let place = if client.has_settings_panel {
        "under \u{201c}Reading and rules\u{201d}"
    } else {
        "in a settings line or in maze.toml"
    };
    let stop = if flags.ends_with('.') { "." } else { "" };
    format!("{problem} set {} {place}{stop}", flags.trim_end_matches('.').replace("--", ""))
}
