//! Points at the code that says how to read a maze in a program.

use super::MazeAnalysis;
use crate::detect::{Meaning, StatedEnd};
use crate::model::Site;
use crate::text::{self, Locator, Span, Unit};

impl MazeAnalysis {
    /// What in its program gives the start and the goal that are in use.
    pub fn sources_of_ends(&self) -> [Option<StatedEnd>; 2] {
        let (Some(literal), Some(model)) = (&self.region.literal, self.trusted()) else {
            return [None; 2];
        };
        let place = |ends: &[Site]| ends.first().map(|&site| model.grid().place_of(site));
        literal.sources_of([place(&model.maze().starts), place(&model.maze().goals)])
    }

    /// Whether this is the code that gives one of its ends.
    pub fn is_at_a_stated_end(&self, span: Span) -> bool {
        let pairs = self.region.literal.iter().flat_map(|literal| &literal.ends);
        pairs.flat_map(|pair| pair.ends).flatten().any(|end| end.span == span)
    }

    /// Each piece of its program that the reading rests on, with what it gives.
    pub fn evidence(&self) -> Vec<(Span, &'static str)> {
        let (Some(literal), Some(model)) = (&self.region.literal, self.trusted()) else {
            return Vec::new();
        };
        let mut evidence = Vec::new();
        if let (Some(symbols), None) = (model.layout.palette(), &self.options.wall) {
            for (meaning, symbol, name) in
                [(Meaning::Wall, symbols[0], "wall"), (Meaning::Floor, symbols[1], "floor")]
            {
                let stated = literal.symbols_for(meaning).find(|stated| stated.symbol == symbol);
                evidence.extend(stated.map(|stated| (stated.span, name)));
            }
        }
        for (source, name) in self.sources_of_ends().into_iter().zip(["start", "goal"]) {
            evidence.extend(source.map(|source| (source.span, name)));
        }
        evidence
    }

    /// A sentence for each piece of evidence, such as "The goal is given on line 9".
    pub fn evidence_in_words(&self, text: &str) -> Vec<String> {
        let mut locator = Locator::new(text, Unit::Utf8);
        let sentence = |(span, name): (Span, &str)| {
            let line = locator.locate(text::line_start(text, span.start())).line + 1;
            format!("The {name} is given on line {line}")
        };
        self.evidence().into_iter().map(sentence).collect()
    }
}
