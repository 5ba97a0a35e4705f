//! What is written on a maze's open sites.

use super::{Site, SiteSet};

/// The drawn path and the symbols on a maze's floor. They are kept apart from the maze, so that
/// drawing or clearing a path changes no answer.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// The sites that carry the path symbol.
    pub path: SiteSet,
    /// The sites that hold a marker or any other symbol that is not plain floor. No edit that we
    /// make of our own accord overwrites them.
    pub symbols: SiteSet,
}

impl Overlay {
    /// Whether anything at all is written on this site.
    pub fn covers(&self, site: Site) -> bool {
        self.path.contains(site) || self.symbols.contains(site)
    }
}
