//! Judges a picture: its walls must be the puzzle's, and some kind of its marks must be a best route.

use super::route::{Outcome, of_legal_route};
use crate::ide::Model;
use crate::lint::stale_path;
use crate::model::{Level, Overlay, Site, SiteSet};
use crate::solve::{Followed, Staleness, follow_drawn_path, level, reach};
use crate::verify::find::Output;
use crate::verify::find::picture::{Picture, Places};
use crate::verify::{Judgement, Mistake, Verdict};

/// With more kinds of mark than this, they number the steps, and only the commonest may be visited cells.
const MOST_KINDS: usize = 6;
/// With more marks than this beside a route, they are the cells that the search visited.
const MOST_STRAY_MARKS: usize = 2;

/// What a picture in the output turns out to show.
pub enum Shown {
    /// The puzzle as it was given.
    Echo,
    /// The cells that a search visited, with no route that stands out among them.
    Visited(Judgement),
    Route(Outcome),
}

pub fn judge(model: &Model, picture: &Picture, output: &Output) -> Shown {
    let drawing = Drawing { model, picture, output };
    let mask = picture.mask.as_ref().map(|mask| drawing.follow(mask));
    let by_marks = match (drawing.first_difference(), mask) {
        (_, Some(Shown::Route(outcome))) if outcome.steps.is_some() => {
            return Shown::Route(outcome);
        }
        (Some(_), Some(_)) if picture.mask.as_ref().is_some_and(SiteSet::is_empty) => {
            return Shown::Echo;
        }
        (Some(_), Some(as_a_mask)) => return as_a_mask,
        (Some(difference), None) => return Shown::Route(difference.into()),
        (None, _) => drawing.trails().iter().map(|trail| drawing.follow(trail)).max_by_key(rank),
    };
    let has_only_floor = picture.overlay.path.is_empty() || drawing.marks_all_the_floor();
    match by_marks {
        Some(Shown::Route(outcome)) if outcome.steps.is_some() => Shown::Route(outcome),
        Some(shown) if !has_only_floor => shown,
        _ => Shown::Echo,
    }
}

/// Whether it shows this maze, whatever is drawn in it.
pub fn is_of(model: &Model, picture: &Picture) -> bool {
    picture.grid.shape == model.grid().shape
        && (picture.mask.is_some() || picture.grid.padded_tiles() == model.grid().padded_tiles())
}

/// Of the ways to read its marks, a picture is judged by the kindest.
fn rank(shown: &Shown) -> u8 {
    match shown {
        Shown::Route(outcome) if outcome.judgement.is_correct() => 4,
        Shown::Route(outcome) if outcome.steps.is_some() => 3,
        Shown::Route(outcome) if outcome.judgement.verdict == Verdict::Unreadable => 2,
        Shown::Visited(_) | Shown::Echo => 1,
        Shown::Route(_) => 0,
    }
}

struct Drawing<'a> {
    model: &'a Model,
    picture: &'a Picture,
    output: &'a Output,
}

impl Drawing<'_> {
    fn at(&self, verdict: Verdict, site: Site, what: &str) -> Judgement {
        let message = format!("{what} at {}", self.model.grid().describe(site));
        Judgement::new(verdict, self.picture.span(self.output, site), message)
    }

    fn with_cells(&self, judgement: Judgement, trail: &SiteSet) -> Judgement {
        let grid = self.model.grid();
        let cells = trail.iter().filter(|&site| grid.is_cell(site) && !judgement.is_correct());
        Judgement { route: cells.map(|site| grid.place_of(site)).collect(), ..judgement }
    }

    /// A path in a wall and a moved marker are wrong. Any other change may be a way to show something else.
    fn first_difference(&self) -> Option<Judgement> {
        let (given, Picture { grid: theirs, overlay, .. }) = (self.model.grid(), self.picture);
        if given.shape != theirs.shape {
            let message =
                format!("this maze is {}, and the puzzle's is {}", theirs.size(), given.size());
            return Some(Judgement::unreadable(self.picture.first_row, message));
        }
        let (maze, own) = (self.model.maze(), &self.model.overlay);
        let mut moved_marker = self.picture.moved_marker;
        if let Places::Read { ends: [starts, goals], .. } = &self.picture.places {
            let moved_start = starts.iter().find(|&&start| !maze.is_start(start));
            moved_marker = moved_start.or(goals.iter().find(|&&goal| !maze.is_goal(goal))).copied();
        }
        let difference = given.shape.sites().find_map(|site| {
            let (verdict, what) = match (given.is_open(site), theirs.is_open(site)) {
                (false, true) if overlay.path.contains(site) => {
                    (Verdict::Wrong(Mistake::Wall), "the path runs through the puzzle's wall")
                }
                (false, true) => (Verdict::Unreadable, "changed wall: the puzzle has a wall"),
                (true, false) => (Verdict::Unreadable, "changed wall: the puzzle has no wall"),
                _ if moved_marker == Some(site) => (
                    Verdict::Wrong(Mistake::Gap),
                    "moved marker: the puzzle does not have this one",
                ),
                _ if overlay.symbols.contains(site)
                    && !own.symbols.contains(site)
                    && !maze.is_end(site) =>
                {
                    (Verdict::Unreadable, "changed cell: the puzzle has no such symbol")
                }
                _ => return None,
            };
            Some(self.at(verdict, site, what))
        });
        Some(self.with_cells(difference?, &overlay.path))
    }

    /// A program may print the floor in a symbol of its own.
    fn marks_all_the_floor(&self) -> bool {
        let Picture { grid, overlay, kinds_of_mark, .. } = self.picture;
        kinds_of_mark.is_empty()
            && grid
                .shape
                .sites()
                .all(|site| !grid.is_open(site) || !grid.is_cell(site) || overlay.covers(site))
    }

    /// The sets of marks that could be the path: all of them, each kind, and all but each kind.
    fn trails(&self) -> Vec<SiteSet> {
        let (all, mut kinds) = (&self.picture.overlay.path, self.picture.kinds_of_mark.clone());
        kinds.sort_by_key(|kind| std::cmp::Reverse(kind.len()));
        kinds.truncate(if kinds.len() > MOST_KINDS { 1 } else { MOST_KINDS });
        let without = |kinds: &[SiteSet]| {
            SiteSet::from(
                &Vec::from_iter(
                    all.iter().filter(|&site| !kinds.iter().any(|kind| kind.contains(site))),
                )[..],
            )
        };
        let mut trails = Vec::from_iter(kinds.chunks(1).chain(kinds.get(..2)).map(without));
        trails.extend(kinds);
        trails.push(all.clone());
        trails
    }

    fn follow(&self, trail: &SiteSet) -> Shown {
        let (maze, grid) = (self.model.maze(), self.model.grid());
        let mut overlay =
            Overlay { path: trail.clone(), symbols: self.picture.overlay.symbols.clone() };
        if self.picture.mask.is_some() {
            overlay.symbols = SiteSet::default();
        }
        let shown = match (trail.iter().find(|&site| !grid.is_open(site)), maze.level()) {
            (Some(wall), _) => Shown::Route(
                self.at(
                    Verdict::Wrong(Mistake::Wall),
                    wall,
                    "the path runs through the puzzle's wall",
                )
                .into(),
            ),
            _ if !self.model.solution.has_route() => self.in_a_blocked_maze(&overlay),
            (None, Some(level)) => self.follow_in_level(level, &overlay),
            (None, None) => self.follow_in_maze(overlay),
        };
        match shown {
            Shown::Route(Outcome { judgement, steps }) => {
                Shown::Route(Outcome { judgement: self.with_cells(judgement, trail), steps })
            }
            other => other,
        }
    }

    fn follow_in_maze(&self, mut overlay: Overlay) -> Shown {
        let maze = self.model.maze();
        let (site, what) = match follow_drawn_path(maze, &overlay) {
            Followed::Whole { steps } => return Shown::Route(self.of_whole_path(&overlay, steps)),
            Followed::Branches(site) => return self.with_stray_marks(site, &overlay),
            Followed::MissesStart => {
                (maze.starts[0], "gap in the path: it does not cover the entrance")
            }
            Followed::BreaksOff(site) => (site, "gap in the path: it breaks off"),
        };
        // Where the ends have no markers, a program may leave them as they are.
        for &end in maze.starts.iter().chain(&maze.goals) {
            overlay.symbols.insert(end);
        }
        let lacks_only_an_end = matches!(follow_drawn_path(maze, &overlay), Followed::Whole { .. });
        let verdict =
            if lacks_only_an_end { Verdict::Unreadable } else { Verdict::Wrong(Mistake::Gap) };
        Shown::Route(self.at(verdict, site, what).into())
    }

    fn of_whole_path(&self, overlay: &Overlay, steps: usize) -> Outcome {
        let outcome = of_legal_route(self.model, self.picture.first_row, steps, steps as f64);
        // A path of letters may go back and forth over the right cells.
        if let (Places::Read { layout, part, .. }, true) =
            (&self.picture.places, outcome.judgement.is_correct())
            && let Some((_, span)) = stale_path::find(
                part.of(&self.output.text),
                &**layout,
                &self.model.solution,
                overlay,
            )
        {
            let proof = "the path leaves the shortest way here";
            return Outcome {
                judgement: Judgement::wrong(Mistake::Detour, span.within(*part), proof),
                ..outcome
            };
        }
        outcome
    }

    /// The marks hold a route, and more. A search leaves such a picture, and so does a path with a wrong turn.
    fn with_stray_marks(&self, site: Site, overlay: &Overlay) -> Shown {
        let doubt = self.at(
            Verdict::Unreadable,
            site,
            "branch in the path: a cell is drawn off the way to the exit",
        );
        let needed = self
            .model
            .solution
            .route_sites()
            .iter()
            .filter(|&&site| !overlay.symbols.contains(site))
            .count();
        if overlay.path.len() > needed + MOST_STRAY_MARKS {
            Shown::Visited(doubt)
        } else {
            Shown::Route(doubt.into())
        }
    }

    /// A drawing does not show the order of its stops, so it stands for the best route along it.
    fn follow_in_level(&self, level: &Level, overlay: &Overlay) -> Shown {
        let maze = self.model.maze();
        let Some(drawn) = level::route_along(maze, level, overlay) else {
            let missed = level::staleness(maze, level, overlay).map(Staleness::site);
            if missed.is_none() && !overlay.path.is_empty() {
                return Shown::Route(
                    self.at(
                        Verdict::Unreadable,
                        maze.starts[0],
                        "no route could be proven along the path",
                    )
                    .into(),
                );
            }
            let missed = missed.unwrap_or(maze.starts[0]);
            return Shown::Route(
                self.at(
                    Verdict::Wrong(Mistake::Gap),
                    missed,
                    "gap in the path: it does not finish the level,",
                )
                .into(),
            );
        };
        let mut outcome =
            of_legal_route(self.model, self.picture.first_row, drawn.steps, drawn.length());
        let on_route = SiteSet::from(&drawn.sites[..]);
        let is_our_route =
            overlay.path.iter().all(|site| self.model.solution.route_set().contains(site));
        if let Some(stray) = overlay.path.iter().find(|&site| {
            !on_route.contains(site) && !is_our_route && outcome.judgement.is_correct()
        }) {
            return self.with_stray_marks(stray, overlay);
        }
        if drawn.tour.is_some_and(|tour| !tour.is_proven_shortest) {
            outcome.judgement.verdict = Verdict::Unreadable;
        }
        Shown::Route(outcome)
    }

    /// Marks on cells that the start reaches may be those of a search that has failed.
    fn in_a_blocked_maze(&self, overlay: &Overlay) -> Shown {
        const PROOF: &str = "this maze has no route, yet a path is drawn";
        let maze = self.model.maze();
        let reached = reach(&maze.grid, &maze.starts);
        match (
            overlay.path.iter().find(|&site| !reached.contains(site)),
            overlay.path.iter().next(),
        ) {
            (Some(beyond), _) => {
                Shown::Route(self.at(Verdict::Wrong(Mistake::ClaimsARoute), beyond, PROOF).into())
            }
            (None, Some(first)) => Shown::Visited(self.at(Verdict::Unreadable, first, PROOF)),
            (None, None) => Shown::Echo,
        }
    }
}
