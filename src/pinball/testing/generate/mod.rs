//! Random boards, by profile.

mod canvas;
mod paths;

pub use canvas::Canvas;

use crate::input::{phrase, Phrase, MAX_BYTES};
use crate::pinball::parse::{case_count_rule, MAX_CASES};
use crate::pinball::{game::check_size, reference::neighbour, Board, Direction};
use crate::testing::dice::Dice;
use crate::testing::recipe::{legal, wild, Profile, Recipe, Scale};

// The judge's limits.
pub const SMALLEST: usize = 5;
pub const LARGEST: usize = 100;
pub const MOST_CASES: usize = 50;
pub const MOST_BLACK_HOLES: usize = 5;

pub(super) const PROFILES: &[Profile] = &[
    legal("mixed", "any of the legal ones"),
    legal("sparse", "2% blocks, with black holes and wormholes"),
    legal("scattered", "10% blocks, with black holes and wormholes"),
    legal("dense", "30% blocks, with black holes and wormholes"),
    legal("crowded", "only a few empty cells"),
    legal("slopes", "blocks 1 to 4 only, so that tracks cross themselves"),
    legal("loops", "closed tracks"),
    legal("wormholes", "wormholes that touch each other, the wall or a block"),
    legal("maze", "one long winding track, and little else"),
    legal("zigzag", "a track of slopes through every cell, with few shots"),
    legal("snake", "a track through every cell: the worst for plain simulation"),
    wild("holes", "any number of black holes"),
    wild("solid", "no empty cell"),
    wild("wild", "any of the others"),
    legal("corner", "a small board in the far corner, and square blocks elsewhere"),
    legal("trap", "one empty cell, ringed by black holes"),
    wild("broken", "a long track, cut into several"),
    wild("palette", "only some kinds of cell, in any proportions"),
];

const BLOCKS: &[i8] = &[1, 2, 3, 4, 5];
const HOLES: &[i8] = &[-1, -1, -1, 1, 2, 3, 4];

pub(super) fn generate(recipe: &Recipe, dice: &mut Dice) -> Result<Vec<Board>, Phrase> {
    if recipe.moves.is_some() {
        return Err(phrase!("rule-no-moves", "pinball has no moves; `--cases` counts its boards"));
    }
    let most_cases = [MOST_CASES, MOST_CASES, 10, 3, 2][recipe.scale as usize];
    let cases = recipe.cases.unwrap_or_else(|| dice.within(1..=most_cases));
    if cases > MAX_CASES {
        return Err(case_count_rule());
    }
    Profile::resolve(PROFILES, recipe.profile, dice)?;
    recipe.size.map_or(Ok(()), check_size).map_err(|rule| Phrase::of_rule("pinball", rule))?;
    let sizes: Vec<usize> =
        (0..cases).map(|_| recipe.size.unwrap_or_else(|| size(recipe.scale, dice))).collect();
    // A cell takes two bytes, or three for a black hole, of which there may be many.
    let bytes_per_cell =
        if matches!(recipe.profile, "holes" | "solid" | "wild" | "palette") { 3 } else { 2 };
    let bytes: u64 = sizes.iter().map(|&size| bytes_per_cell * (size * size) as u64 + 16).sum();
    if bytes > MAX_BYTES as u64 {
        return Err(phrase!("rule-too-large", "the file would pass the limit of 256 MiB"));
    }
    let draw = |size| Ok(board(Profile::resolve(PROFILES, recipe.profile, dice)?, size, dice));
    sizes.into_iter().map(draw).collect()
}

fn size(scale: Scale, dice: &mut Dice) -> usize {
    match scale {
        Scale::Tiny => SMALLEST,
        Scale::Small => dice.within(SMALLEST..=8),
        Scale::Medium => dice.within(9..=24),
        Scale::Large => dice.within(25..=LARGEST),
        Scale::Largest => LARGEST,
    }
}

/// One board of a profile other than `mixed` and `wild`.
pub fn board(profile: &str, size: usize, dice: &mut Dice) -> Board {
    let mut canvas = match profile {
        "maze" => turned(paths::maze(size, dice), dice),
        "zigzag" => turned(paths::zigzag(size), dice),
        "snake" => turned(paths::snake(size), dice),
        "corner" => corner(size, dice),
        "broken" => broken(size, dice),
        "palette" => palette(size, dice),
        "trap" => trap(size, dice),
        _ => strewn(profile, size, dice),
    };
    if profile != "solid" && !canvas.cells.contains(&0) {
        canvas.put_anywhere(0, dice);
    }
    canvas.into_board()
}

fn turned(mut canvas: Canvas, dice: &mut Dice) -> Canvas {
    canvas.turn(dice.below(4));
    canvas
}

/// Blocks, then black holes or loops, then wormholes, all at random.
fn strewn(profile: &str, size: usize, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(size, 0);
    match profile {
        "sparse" => canvas.scatter(2, BLOCKS, dice),
        "scattered" => canvas.scatter(10, BLOCKS, dice),
        "dense" => canvas.scatter(30, BLOCKS, dice),
        "crowded" | "solid" => canvas.scatter(100, &BLOCKS[..dice.within(4..=5)], dice),
        "slopes" => canvas.scatter(dice.within(15..=70), &BLOCKS[..4], dice),
        "holes" => canvas.scatter(dice.within(10..=90), &HOLES[..dice.within(3..=7)], dice),
        "loops" | "wormholes" => canvas.scatter(dice.pick(&[0, 10, 30, 90]), BLOCKS, dice),
        _ => unreachable!("{profile} is not a profile"),
    }
    match profile {
        "loops" => (0..dice.within(1..=3)).for_each(|_| canvas.draw_loop(dice)),
        _ => (0..dice.within(0..=MOST_BLACK_HOLES)).for_each(|_| canvas.put_anywhere(-1, dice)),
    }
    match profile {
        "wormholes" => canvas.add_wormholes(dice.within(1..=5), 80, dice),
        "loops" => canvas.add_wormholes(dice.below(2), 50, dice),
        _ => canvas.add_wormholes(dice.below(6), 0, dice),
    }
    if profile == "crowded" {
        (0..dice.pick(&[1, 1, 2, 3, size])).for_each(|_| canvas.put_anywhere(0, dice));
    }
    canvas
}

/// The best shot then lies where arrays run out, and a plain simulation has little to do.
fn corner(size: usize, dice: &mut Dice) -> Canvas {
    let small = board(dice.pick(&["wormholes", "crowded", "maze"]), size.min(4), dice);
    let (mut canvas, margin) = (Canvas::new(size, 5), size - small.size());
    let rows = canvas.cells.chunks_mut(size).skip(margin);
    for (row, cells) in rows.zip(small.cells().chunks(small.size())) {
        row[margin..].copy_from_slice(cells);
    }
    canvas
}

/// Long tracks then compete to be the best, and have every kind of end.
fn broken(size: usize, dice: &mut Dice) -> Canvas {
    let whole = board(dice.pick(&["zigzag", "zigzag", "snake", "maze"]), size, dice);
    let mut canvas = Canvas { size, cells: whole.into_cells() };
    for _ in 0..dice.pick(&[1, 2, 4, size]) {
        canvas.put_anywhere(dice.pick(&[-1, 0, 5, 5]), dice);
    }
    canvas.add_wormholes(dice.pick(&[0, 0, 1, 5]), 0, dice);
    canvas
}

/// Leaving kinds of cell out reaches boards that a fair mix never would, such as one with no block.
fn palette(size: usize, dice: &mut Dice) -> Canvas {
    let mut kinds = vec![dice.pick(&[-1, -1, 0, 5])];
    let percent = dice.pick(&[0, 20, 50]);
    for kind in -1..=5 {
        let weight = if dice.chance(percent) { dice.pick(&[1, 4, 20]) } else { 0 };
        kinds.extend(std::iter::repeat_n(kind, weight));
    }
    let mut canvas = Canvas::new(size, 0);
    canvas.scatter(100, &kinds, dice);
    canvas.add_wormholes(dice.pick(&[0, 1, 2, 3, 5, 5]), dice.pick(&[0, 80]), dice);
    canvas
}

fn trap(size: usize, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(size, 0);
    canvas.scatter(100, BLOCKS, dice);
    let centre = canvas.any_place(dice);
    Direction::ALL.into_iter().for_each(|way| _ = canvas.put(neighbour(centre, way), -1));
    canvas.put(centre, 0);
    canvas
}
