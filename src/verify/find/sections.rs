//! The parts of an output that it marks as its answers, one for each maze.

use super::phrases::heading;
use super::words::{ANSWER, words_of};
use crate::text::{self, Span};

const TAGS: [&str; 4] = ["answer", "final_answer", "solution", "result"];

/// What stands in each tag such as `<answer>`, or else after each "Answer:". All before it is thinking aloud.
pub fn final_answers(output: &str, mazes: usize) -> Vec<Span> {
    let lowered = output.to_ascii_lowercase();
    for tag in TAGS {
        let (opening, closing) = (format!("<{tag}>"), format!("</{tag}>"));
        let mut from = 0;
        let inside = |(end, _): (usize, &str)| {
            let start = from + lowered[from..end].rfind(&opening)? + opening.len();
            from = end;
            Some(Span::new(start, end))
        };
        let tagged = Vec::from_iter(lowered.match_indices(&closing).filter_map(inside));
        if !tagged.is_empty() {
            return tagged;
        }
    }
    let labelled = Vec::from_iter(
        text::lines(output).filter_map(|line| Some((line, after_answer_label(output, line)?))),
    );
    let limits = labelled.iter().skip(1).map(|(line, _)| line.start()).chain([output.len()]);
    let part = |(&(_, start), limit): (&(Span, usize), usize)| {
        // In a set, the thinking about the next maze follows after a blank line.
        let content = start + output[start..limit].len() - output[start..limit].trim_start().len();
        let paragraph = output[content..limit].find("\n\n").filter(|_| mazes > 1);
        Span::new(start, paragraph.map_or(limit, |length| content + length))
    };
    labelled.iter().zip(limits).map(part).collect()
}

/// The offset after a label such as "Answer:" or "So the final answer is:".
fn after_answer_label(output: &str, line: Span) -> Option<usize> {
    let content = line.of(output);
    let is_the_label = |&(colon, _): &(usize, &str)| {
        let clause = content[..colon].rsplit(['.', '!', '?', ':']).next().unwrap_or_default();
        words_of(clause)
            .iter()
            .rev()
            .take(2)
            .any(|word| ANSWER.has(word) && !word.starts_with("result"))
    };
    let (colon, _) = content.match_indices(':').take(4).find(is_the_label)?;
    Some(line.end() - content[colon + 1..].trim_start_matches('*').len())
}

/// What stands under each heading such as "Maze 2", where the output has one for each maze in turn.
pub fn under_headings(output: &str, mazes: usize) -> Option<Vec<Span>> {
    let mut headings: Vec<(usize, usize)> = Vec::new();
    for line in text::lines(output) {
        if let Some((number, _)) = heading(line.of(output))
            && headings.last().is_none_or(|&(last, _)| number == last + 1)
        {
            headings.push((number, line.start()));
        }
    }
    let limits = headings.iter().skip(1).map(|&(_, start)| start).chain([output.len()]);
    let parts = headings.iter().zip(limits).map(|(&(_, start), limit)| Span::new(start, limit));
    (headings.len() == mazes).then(|| parts.collect())
}
