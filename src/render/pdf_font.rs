//! Embeds those glyphs of a font that a PDF shows.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::RenderError;
use super::pdf::deflated;
use crate::font::Font;

/// Says that a page names each glyph by its number in the embedded font.
const BY_NUMBER: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one font that the pages use. They are numbered anew, in the order of their first use.
pub struct Subset {
    numbers: GlyphRemapper,
    /// The text that each glyph stands for, so that a reader can search and copy.
    texts: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new() -> Self {
        Self { numbers: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Takes a glyph into the subset, and returns its number there.
    pub fn add(&mut self, glyph: u16, text: &str) -> u16 {
        let number = self.numbers.remap(glyph);
        self.texts.entry(number).or_insert_with(|| text.to_owned());
        number
    }

    /// Writes the font as the object `id`. Its parts take their numbers from `next_id`.
    pub fn write(
        &self,
        font: &Font,
        id: Ref,
        next_id: &mut Ref,
        pdf: &mut Pdf,
    ) -> Result<(), RenderError> {
        let [glyphs, descriptor, file, texts] = [(); 4].map(|()| next_id.bump());
        // The format asks for six capitals before the name of a subset.
        let name = format!("MAZEAA+Font{}", id.get());
        let (name, face) = (Name(name.as_bytes()), &font.face);
        let is_true_type = face.tables().glyf.is_some();
        let thousandths = |units: i16| f32::from(units) * font.unit() * 1000.0;
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(texts);

        let mut writer = pdf.cid_font(glyphs);
        writer.base_font(name).system_info(BY_NUMBER).font_descriptor(descriptor);
        if is_true_type {
            writer.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            writer.subtype(CidFontType::Type0);
        }
        let advance =
            |glyph| thousandths(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0) as i16);
        writer.widths().consecutive(0, self.numbers.remapped_gids().map(advance));
        writer.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut writer = pdf.font_descriptor(descriptor);
        writer
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(face.ascender()))
            .descent(thousandths(face.descender()))
            .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(0.0);
        if is_true_type {
            writer.font_file2(file);
        } else {
            writer.font_file3(file);
        }
        writer.finish();

        let subset = subsetter::subset(font.file, 0, &self.numbers).map_err(RenderError::Font)?;
        let packed = deflated(&subset);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if !is_true_type {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut table = UnicodeCmap::new(Name(b"Texts"), BY_NUMBER);
        for (&number, text) in &self.texts {
            table.pair_with_multiple(number, text.chars());
        }
        pdf.cmap(texts, &deflated(&table.finish())).filter(Filter::FlateDecode);
        Ok(())
    }
}
