//! Hands each maze the statements that are about it, and has them judged.
//!
//! A `.sol` and a `.scen` are only numbers, and each has a judge of its own.

mod answer;
mod drawn;
mod listed;
mod route;
mod scenarios;
mod solution_file;

use std::collections::VecDeque;
use std::rc::Rc;

use super::find::{MAZES_AHEAD, Output, Statements, phrases, sections};
use super::puzzle::Question;
use super::{Conventions, Judgement, Puzzle, Verdict};
use crate::text::{self, Span};
use answer::Answer;

pub fn has_scenarios(puzzle: &Puzzle, output: &Output) -> bool {
    puzzle.only_question().is_some_and(|only| only.dialect.rules().has_scenarios)
        && scenarios::are_scenarios(&output.text)
}

/// Gives `report` the verdict on each maze in turn, or on each scenario.
pub fn each(puzzle: &Puzzle, output: &Output, report: &mut dyn FnMut(Judgement)) {
    if let Some(only) = puzzle.only_question().filter(|_| has_scenarios(puzzle, output)) {
        return scenarios::judge(puzzle.text, only, &output.text, report);
    }
    // A stack trace quotes the program, which may say anything.
    let crash = phrases::crash_in(&output.text);
    let whole = Span::new(0, crash.map_or(output.text.len(), Span::start));
    let ending = match crash {
        Some(line) => Some((line, "the program failed")),
        None if output.is_empty() => Some((output.end(), "the output is empty")),
        None => {
            phrases::is_cut_off(&output.text).then_some((output.end(), "the output is cut off"))
        }
    };
    // An output that ends badly has no whole answer to the last maze, and may have none to others.
    let mut number = 0;
    let mut report_with_the_ending = |judgement: Judgement| {
        number += 1;
        let is_spoilt = number == puzzle.count || judgement.verdict == Verdict::Unreadable;
        report(
            ending
                .filter(|_| is_spoilt)
                .map_or(judgement, |(span, why)| Judgement::unreadable(span, why)),
        );
    };
    if puzzle.has_solution_file() {
        return solution_file::judge(
            puzzle,
            &output.text[..whole.end()],
            &mut report_with_the_ending,
        );
    }
    let judge = Judge { puzzle, output };
    let text = whole.of(&output.text);
    let mut finals = sections::final_answers(text, puzzle.count);
    if puzzle.count == 1 {
        finals.drain(..finals.len().saturating_sub(1));
    }
    let parts = if puzzle.count == 1 {
        Some(vec![whole])
    } else {
        sections::under_headings(text, puzzle.count)
    };
    let finals = Some(finals).filter(|finals| finals.len() == puzzle.count);
    let mut statements = Statements::new(
        puzzle,
        output,
        if parts.is_some() || finals.is_some() { Span::default() } else { whole },
        true,
    );
    puzzle.for_each(MAZES_AHEAD - 1, |questions| {
        let own = |parts: &Option<Vec<Span>>| Some(parts.as_ref()?[questions[0].number - 1]);
        report_with_the_ending(match (own(&finals), own(&parts)) {
            (None, None) => judge.next_in_a_set(&mut statements, questions),
            (last_word, part) => judge.in_its_own_part(&questions[0], last_word, part),
        });
    });
}

struct Judge<'a> {
    puzzle: &'a Puzzle<'a>,
    output: &'a Output,
}

impl Judge<'_> {
    /// A final answer stands alone, unless it is only a figure that sums up what was said before.
    fn in_its_own_part(
        &self,
        question: &Rc<Question>,
        final_answer: Option<Span>,
        part: Option<Span>,
    ) -> Judgement {
        let read = |part: Span, conventions: Conventions| {
            let mut statements = Statements::new(self.puzzle, self.output, part, false);
            statements.conventions = conventions;
            statements.expect([question].into_iter());
            let mut answer = Answer::new(&question.model, self.output);
            statements.for_each(|statement| answer.add(&statement));
            answer
        };
        if let Some(final_answer) = final_answer {
            // A label such as "(row, col)" may stand on the line that announces it.
            let text = &self.output.text;
            let announcement =
                &text[text::line_start(text, final_answer.start())..final_answer.start()];
            let answer = read(
                final_answer,
                phrases::conventions_in(announcement).unwrap_or(Conventions::ALL),
            );
            if answer.is_given() || part.is_none() {
                return answer.verdict(final_answer);
            }
        }
        let part = part.unwrap_or_default();
        read(part, Conventions::ALL).verdict(part)
    }

    /// Takes statements up to the first that begins the next maze's answer.
    fn next_in_a_set(
        &self,
        statements: &mut Statements,
        questions: &VecDeque<Rc<Question>>,
    ) -> Judgement {
        statements.expect(questions.iter());
        let mut answer = Answer::new(&questions[0].model, self.output);
        let mut place = self.output.end();
        while let Some(statement) = statements.next() {
            if answer.is_empty() {
                place = statement.span;
            }
            if questions.get(1).is_some_and(|next| answer.is_ended_by(&statement, &next.model)) {
                statements.put_back(statement);
                break;
            }
            answer.add(&statement);
        }
        answer.verdict(place)
    }
}
