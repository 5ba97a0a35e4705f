//! The shortest route, and whether it is the only one. Every search that walks leaves these to this
//! file, so all of them break ties alike.

use crate::model::{Fork, Grid, Route, Shape, Site, Ties};

/// What a finished search knows of the ways from the nearest goals back to the starts.
pub(super) trait WaysBack {
    /// A site at which the search can say which ways lead on.
    type Stop: Copy;

    /// One bit for each of [`Shape::neighbours`] that is a move closer to the starts.
    fn closer_ways(&mut self, at: Self::Stop) -> u8;

    /// Takes one of those ways to a later stop, and pushes each site that it enters. It passes no
    /// site that has several.
    fn go_back(&mut self, from: Self::Stop, way: usize, stack: &mut Vec<Site>) -> Self::Stop;
}

/// The beginning of another shortest route, seen from the exit.
struct Rival<Stop> {
    sites: Vec<Site>,
    /// At the last of `sites`.
    stop: Stop,
    /// Where on our stack the site lies that is as far from the start as the first of `sites`.
    height: usize,
}

/// Traces back from the exit, pushing each site on a stack. Popped, the stack gives the route from
/// the entrance on.
///
/// Ties go to the first of the nearest `goals`, which are in reading order, and then, going back, to
/// the first of up, left, right and down.
pub(super) fn trace<W: WaysBack>(
    grid: &Grid,
    search: &mut W,
    goals: &[(Site, W::Stop)],
) -> Option<Route> {
    let &(goal, mut at) = goals.first()?;
    let (mut stack, mut last_choice) = (vec![goal], None);
    loop {
        let ways = search.closer_ways(at);
        if ways == 0 {
            break;
        }
        if ways.count_ones() > 1 {
            last_choice = Some((at, first_of(ways & (ways - 1)), stack.len()));
        }
        at = search.go_back(at, first_of(ways), &mut stack);
    }
    let rival = match last_choice {
        Some((from, way, height)) => {
            let mut sites = Vec::new();
            let stop = search.go_back(from, way, &mut sites);
            Some(Rival { sites, stop, height })
        }
        None => goals.get(1).map(|&(goal, stop)| Rival { sites: vec![goal], stop, height: 0 }),
    };
    let ties = match rival {
        Some(rival) => Ties::At(locate_fork(grid.shape, search, rival, &stack)),
        None => Ties::None,
    };
    let mut sites = stack;
    // Reversing pops the whole stack in place, which spares a second copy of a long route.
    sites.reverse();
    Some(Route { steps: grid.steps_in(sites.len() - 1), sites, cost: None, ties, tour: None })
}

pub(super) fn first_of(ways: u8) -> usize {
    ways.trailing_zeros() as usize % 4
}

/// Walks the other route back beside ours, until the two meet or reach their starts.
fn locate_fork<W: WaysBack>(
    shape: Shape,
    search: &mut W,
    mut rival: Rival<W::Stop>,
    ours: &[Site],
) -> Fork {
    let mut walked = 0;
    for &parting in &ours[rival.height + 1..] {
        let other_way = rival.sites[walked];
        if shape.neighbours(other_way).contains(&parting) {
            return Fork { parting, other_way };
        }
        if walked + 1 == rival.sites.len() {
            let ways = search.closer_ways(rival.stop);
            if ways == 0 {
                break;
            }
            rival.stop = search.go_back(rival.stop, first_of(ways), &mut rival.sites);
        }
        walked += 1;
    }
    Fork { parting: ours[ours.len() - 1], other_way: rival.sites[walked] }
}
