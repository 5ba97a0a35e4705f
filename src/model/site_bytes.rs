//! A byte for each site of a grid, in large pages of memory where it is large and the system has them.
//!
//! With small pages, each row of a large grid has a page of its own. Setting those up is slow, and a search misses
//! the processor's list of pages at each move up or down.

use std::ops::{Deref, DerefMut};

#[derive(Debug)]
pub enum SiteBytes {
    InSmallPages(Vec<u8>),
    #[cfg(target_os = "linux")]
    InLargePages(memmap2::MmapMut),
}

impl SiteBytes {
    pub fn zeroed(length: usize) -> Self {
        #[cfg(target_os = "linux")]
        if length >= 8 << 20
            && let Ok(pages) = memmap2::MmapMut::map_anon(length)
            && pages.advise(memmap2::Advice::HugePage).is_ok()
        {
            return Self::InLargePages(pages);
        }
        Self::InSmallPages(vec![0; length])
    }
}

impl Deref for SiteBytes {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::InSmallPages(bytes) => bytes,
            #[cfg(target_os = "linux")]
            Self::InLargePages(pages) => pages,
        }
    }
}

impl DerefMut for SiteBytes {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match self {
            Self::InSmallPages(bytes) => bytes,
            #[cfg(target_os = "linux")]
            Self::InLargePages(pages) => pages,
        }
    }
}

impl Clone for SiteBytes {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for SiteBytes {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for SiteBytes {}
