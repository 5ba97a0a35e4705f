//! How a carved grid becomes a new maze of each dialect.

use super::dice::Dice;
use crate::dialect::matrix_with_ends;
use crate::model::{
    Grid, Level, Maze, Movement, Place, Shape, Site, Size, Terrain, WallStyle, tile,
};
use crate::options::Dialect;
use crate::solve::{best_route, reach};

pub struct Template {
    pub smallest: Size,
    /// The default size, which fits a screen.
    pub usual: Size,
    /// The size of the walled grid from which a maze of this size is cut.
    pub canvas: fn(Size) -> Size,
    /// Cuts the maze from the carved canvas, and gives it its ends.
    pub furnish: fn(Grid, Size, &mut Dice) -> Maze,
}

impl Template {
    pub fn of(dialect: Dialect) -> Self {
        let template = |side: usize, (rows, columns): (usize, usize), canvas, furnish| Self {
            smallest: Size::new(side, side),
            usual: Size::new(rows, columns),
            canvas,
            furnish,
        };
        let (same, thin) = (|size: Size| size, Grid::sites_for_thin_walls);
        let odd = |size: Size| Size::new(size.rows | 1, size.columns | 1);
        let larger = |size: Size| Size::new((size.rows + 1) | 1, (size.columns + 1) | 1);
        match dialect {
            Dialect::Labyrinth => template(3, (21, 51), same, labyrinth),
            Dialect::Matrix => template(2, (10, 10), odd, matrix),
            Dialect::Demolition => template(3, (11, 21), larger, demolition),
            Dialect::Hex => template(2, (15, 20), thin, thin_walls),
            Dialect::Underscore => template(2, (10, 20), thin, thin_walls),
            Dialect::SoLong => template(5, (11, 25), same, so_long),
            Dialect::Keys => template(5, (15, 41), same, keys),
            Dialect::MovingAi => template(5, (21, 51), same, moving_ai),
            // These two serve any dialect that can have its ends anywhere, such as the lattice and the grid.
            _ if dialect.rules().has_thin_walls => template(2, (10, 16), thin, thin_walls),
            _ => template(3, (21, 51), same, grid),
        }
    }
}

/// Cuts a door in the middle of the top row and of the bottom row.
fn labyrinth(mut grid: Grid, size: Size, _: &mut Dice) -> Maze {
    let [start, goal] =
        [0, size.rows - 1].map(|row| grid.shape.site(row, ((size.columns - 2) / 2) | 1));
    grid.set(start, tile::OPEN);
    grid.set(goal, tile::OPEN);
    Maze::new(grid, vec![start], vec![goal])
}

/// An even size drops the canvas's top or left wall. Both doors are cut through what is left of it.
fn matrix(mut canvas: Grid, size: Size, _: &mut Dice) -> Maze {
    let Shape { rows, columns } = canvas.shape;
    let (top, left) = (rows - size.rows, columns - size.columns);
    for (row, column) in [(top, left), (1, left), (rows - 2, columns - 1)] {
        canvas.set(canvas.shape.site(row, column), tile::OPEN);
    }
    let mut grid = Grid::solid(size.rows, size.columns, WallStyle::Bare);
    for row in 0..size.rows {
        grid.row_mut(row).copy_from_slice(&canvas.row(row + top)[left..]);
    }
    matrix_with_ends(grid)
}

/// Drops the canvas's top and left wall, so that (1, 1) is a room. The maze's walls are dear or
/// black, and some of its passages are cheap walls, so the best route is worth looking for.
fn demolition(canvas: Grid, size: Size, dice: &mut Dice) -> Maze {
    let mut maze = Maze::for_demolition(size);
    let (shape, last_row, last_column) =
        (maze.grid.shape, canvas.shape.rows - 2, canvas.shape.columns - 2);
    (maze.starts, maze.goals) =
        (vec![shape.site(0, 0)], vec![shape.site(last_row - 1, last_column - 1)]);
    let is_open = |row: usize, column: usize| canvas.is_open(canvas.shape.site(row, column));
    let is_blank = (1..=last_row).all(|row| (1..=last_column).all(|column| is_open(row, column)));
    if is_blank {
        return maze;
    }
    for site in shape.sites() {
        let (row, column) = shape.place(site).numbered();
        let is_between_rooms = row % 2 != column % 2;
        let terrain = match (is_between_rooms, is_open(row, column)) {
            (true, true) if dice.below(4) == 0 => Terrain::Breakable(1 + dice.below(9)),
            (_, true) => Terrain::Open,
            (true, false) if dice.below(3) > 0 => Terrain::Breakable(10 + dice.below(90)),
            (_, false) => Terrain::Solid,
        };
        maze.set_terrain(site, terrain);
    }
    maze
}

/// The way leads from the top-left room to the bottom-right one.
fn thin_walls(mut grid: Grid, size: Size, _: &mut Dice) -> Maze {
    grid.style = WallStyle::Thin;
    for site in grid.shape.sites() {
        if !grid.is_cell(site) && !grid.is_paintable(site) {
            grid.set(site, tile::WALL);
        }
    }
    let starts = Vec::from_iter(grid.cell_at(Place { row: 0, column: 0 }));
    let goals =
        Vec::from_iter(grid.cell_at(Place { row: size.rows - 1, column: size.columns - 1 }));
    Maze::new(grid, starts, goals)
}

/// Cuts a door beside the top-left corner, and one beside the bottom-right corner.
fn grid(mut grid: Grid, size: Size, _: &mut Dice) -> Maze {
    let (start, goal) = (grid.shape.site(0, 1), grid.shape.site(size.rows - 1, size.columns - 2));
    grid.set(start, tile::OPEN);
    grid.set(goal, tile::OPEN);
    Maze::new(grid, vec![start], vec![goal])
}

/// The ends stand in opposite corners. The items lie where the exit is not in the way.
fn so_long(grid: Grid, size: Size, dice: &mut Dice) -> Maze {
    const ITEMS: usize = 5;
    let (start, goal) = (grid.shape.site(1, 1), grid.shape.site(size.rows - 2, size.columns - 2));
    let mut free = reached_without(&grid, start, &[goal]);
    let mut tiles = Vec::new();
    while tiles.len() < ITEMS && !free.is_empty() {
        tiles.push((free.swap_remove(dice.below(free.len() as u32) as usize), 'C'));
    }
    tiles.sort_unstable();
    let level = Level {
        rules: (Dialect::SoLong.rules().tiles)(),
        has_diagonals: false,
        tiles,
        ..Level::default()
    };
    Maze { movement: Movement::Level(Box::new(level)), ..Maze::new(grid, vec![start], vec![goal]) }
}

/// Sets doors along the way to the far corner, where the last key lies. Each door's key lies where
/// neither it nor a later door is needed.
fn keys(grid: Grid, size: Size, dice: &mut Dice) -> Maze {
    const DOORS: usize = 3;
    let (start, corner) = (grid.shape.site(1, 1), grid.shape.site(size.rows - 2, size.columns - 2));
    let mut maze = Maze::new(grid, vec![start], vec![corner]);
    let way = best_route(&maze).map_or(Vec::new(), |route| route.sites);
    let count = DOORS.min(way.len() / 4);
    let doors = Vec::from_iter((1..=count).map(|number| way[number * way.len() / (count + 1)]));
    let mut tiles = Vec::from_iter(doors.iter().copied().zip('A'..));
    tiles.push((corner, char::from(b'a' + count as u8)));
    for (index, key) in (0..count).zip('a'..) {
        let mut free = reached_without(&maze.grid, start, &doors[index..]);
        free.retain(|&site| tiles.iter().all(|&(taken, _)| taken != site));
        tiles.push((free[dice.below(free.len() as u32) as usize], key));
    }
    tiles.sort_unstable();
    maze.goals.clear();
    maze.movement = Movement::Level(Box::new(Level {
        rules: (Dialect::Keys.rules().tiles)(),
        has_diagonals: false,
        tiles,
        ..Level::default()
    }));
    maze
}

/// The text holds no ends. These serve to grade a set.
fn moving_ai(grid: Grid, size: Size, _: &mut Dice) -> Maze {
    let (start, goal) = (grid.shape.site(1, 1), grid.shape.site(size.rows - 2, size.columns - 2));
    let level = Level { has_diagonals: true, ..Level::default() };
    Maze { movement: Movement::Level(Box::new(level)), ..Maze::new(grid, vec![start], vec![goal]) }
}

/// The cells besides `start` that it reaches without entering any of `shut`.
fn reached_without(grid: &Grid, start: Site, shut: &[Site]) -> Vec<Site> {
    let mut grid = grid.clone();
    for &site in shut {
        grid.set(site, tile::WALL);
    }
    reach(&grid, &[start]).iter().filter(|&site| site != start).collect()
}
