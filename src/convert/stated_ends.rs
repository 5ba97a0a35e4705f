//! Keeps the variables that give a maze's ends true when the maze is turned or an end is moved.

use super::Refusal;
use super::attempts::Job;
use crate::text::Edit;

/// The edits that update the ends' numbers beside a literal. It fails if an end moves whose place
/// is not written as plain numbers.
pub fn edits(job: &Job) -> Result<Vec<Edit>, Refusal> {
    let (source, maze) = (job.plan.source, &job.maze);
    let Some(literal) = source.region.literal.as_ref().filter(|literal| !literal.ends.is_empty())
    else {
        return Ok(Vec::new());
    };
    let sources = source.sources_of_ends();
    let is_all_in_use =
        sources.iter().flatten().count() == literal.ends[0].ends.iter().flatten().count();
    if literal.ends.len() > 1 || !is_all_in_use {
        return Err(
            "the program gives this maze other ends too, which would no longer be true".to_owned()
        );
    }
    let mut edits = Vec::new();
    for ((stated, ends), name) in
        sources.into_iter().zip([&maze.starts, &maze.goals]).zip(["start", "goal"])
    {
        let (Some(stated), Some(&site)) = (stated, ends.first()) else { continue };
        let place = maze.grid.place_of(site);
        if place != stated.place {
            let [row, column] = stated
                .digits
                .ok_or(format!("the program computes the {name}, which would no longer be true"))?;
            edits.extend([
                Edit::new(row, place.row.to_string()),
                Edit::new(column, place.column.to_string()),
            ]);
        }
    }
    Ok(edits)
}
