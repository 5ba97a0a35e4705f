//! Rewords the engine's advice for an editor, whose user has no flags to give.
//!
//! Advice about flags always ends its message, and begins with "give --".

use crate::finding::Finding;
use crate::server::abilities::Abilities;

const FLAG_ADVICE: &str = " give --";

/// The finding's message. Where it advises flags and has a quick fix, it names that fix too.
pub fn about_finding(client: Abilities, finding: &Finding) -> String {
    let message = for_an_editor(client, &finding.message);
    match finding.fixes.first() {
        // The playground shows each fix as a button beside the message.
        Some(fix) if finding.message.contains(FLAG_ADVICE) && !client.has_settings_panel => {
            format!("{message}. The quick fix is \u{201c}{}\u{201d}", fix.title)
        }
        _ => message,
    }
}

/// The message, with the flags in its advice turned into the settings of the same names.
pub fn for_an_editor(client: Abilities, message: &str) -> String {
    let Some((problem, flags)) = message.rsplit_once(FLAG_ADVICE) else {
        return message.to_owned();
    };
    let place = if client.has_settings_panel {
        "under \u{201c}Reading and rules\u{201d}"
    } else {
        "in a settings line or in maze.toml"
    };
    let stop = if flags.ends_with('.') { "." } else { "" };
    format!("{problem} set {} {place}{stop}", flags.trim_end_matches('.').replace("--", ""))
}
