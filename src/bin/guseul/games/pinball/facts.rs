//! What happens on a board, in words, read off the reference's steps.
//!
//! An answer is too low only if every best shot goes wrong. One shot is enough to make it too high, or
//! to hang or crash. That is the likeliest if it is one of the best. So what happens to a ball is told all
//! three ways.

use super::judges::black_holes;
use super::situations::moves_a_wormhole;
use crate::games::{pairs_with, Explain, Facts, Pointer, Symptom, NUMERALS};
use guseul::internal::pinball::{Canvas, Cases, Pinball};
use guseul::pinball::reference::{Cell, Grid, Place, Step};
use guseul::pinball::{fast, Board, Shot};

/// These follow the order of `Direction::ALL`.
pub const WAYS: [&str; 4] = ["up", "right", "down", "left"];
const MOVING: [&str; 4] =
    ["while moving up", "while moving right", "while moving down", "while moving left"];
const WALLS: [&str; 4] =
    ["hits the top wall", "hits the right wall", "hits the bottom wall", "hits the left wall"];
const SIDES: [&str; 4] = ["the first row", "the last column", "the last row", "the first column"];
const IN_SIDES: [&str; 4] =
    ["in the first row", "in the last column", "in the last row", "in the first column"];
const BLOCKS: [&str; 5] =
    ["hits block 1", "hits block 2", "hits block 3", "hits block 4", "hits block 5"];

impl Explain for Pinball {
    fn facts(self, cases: &Cases) -> Facts {
        let mut facts = Facts::default();
        facts.count(cases.0.len(), &["the number of cases is {}"]);
        if let [.., before, board] = &cases.0[..] {
            after_another(&mut facts, before, board);
        }
        if let Some(board) = cases.0.last() {
            on_board(&mut facts, board);
            on_shots(&mut facts, board);
            on_what_matters(&mut facts, board);
        }
        facts
    }

    fn pointer(self, cases: &Cases, case: usize, symptom: Symptom) -> Option<Pointer> {
        super::suspects::pointer(&cases.0, case, symptom)
    }
}

fn after_another(facts: &mut Facts, before: &Board, board: &Board) {
    let (old, new) = (fast::best(before).score, fast::best(board).score);
    let had = |is_it: fn(&i8) -> bool| before.cells().iter().any(is_it);
    facts.flag(before.size() > board.size(), &["the case before has a larger board"]);
    facts.flag(before.size() < board.size(), &["the case before has a smaller board"]);
    facts.flag(before.size() == board.size(), &["the case before has a board of the same size"]);
    facts.flag(old > new, &["the case before has a higher answer"]);
    facts.flag(had(|&cell| cell > 5), &["the case before has a wormhole"]);
    facts.flag(had(|&cell| cell == -1), &["the case before has a black hole"]);
    facts.flag(had(|cell| (1..=5).contains(cell)), &["the case before has a block"]);
    facts.flag(
        moves_a_wormhole(before, board),
        &["the case before has the same wormhole in another place"],
    );
    for number in 6..=10 {
        let has_both = [before, board].iter().all(|board| board.cells().contains(&number));
        facts.flag(has_both, &["two cases in a row have wormhole", NUMERALS[number as usize]]);
    }
}

fn on_board(facts: &mut Facts, board: &Board) {
    let (size, cells) = (board.size(), board.cells());
    let count = |is_it: fn(&&i8) -> bool| cells.iter().filter(is_it).count();
    facts.count(size, &["N is {}"]);
    facts.count(black_holes(board), &["the number of black holes is {}"]);
    facts.count(count(|&&cell| cell > 5) / 2, &["the number of wormhole pairs is {}"]);
    facts.count(count(|&&cell| cell == 0), &["the number of empty cells is {}"]);
    facts.flag(cells.contains(&-1), &["the board has a black hole"]);
    facts.flag(count(|&&cell| cell > 5) > 0, &["the board has a wormhole"]);
    facts.flag(count(|&&cell| cell > 5) > 2, &["the board has more than one pair of wormholes"]);
    facts.flag(count(|cell| (1..=5).contains(*cell)) == 0, &["the board has no block"]);
    for number in 6..=10 {
        let has_it = cells.contains(&number);
        facts.flag(has_it, &["the board has wormhole", NUMERALS[number as usize]]);
        facts.flag(
            has_it && number > 6 && !cells.contains(&(number - 1)),
            &["the numbers of the wormholes skip one"],
        );
    }
}

/// These hold whether the answer is too high or too low, and whichever shot goes wrong.
fn on_what_matters(facts: &mut Facts, board: &Board) {
    let (size, best) = (board.size(), fast::best(board).score);
    let mut flag = |subject: &[_; 2], filling, is_replaced: &dyn Fn(usize, i8) -> bool| {
        let cells = board.cells().iter().enumerate();
        let cells = cells.map(|(at, &cell)| if is_replaced(at, cell) { filling } else { cell });
        let changed = Canvas { size, cells: cells.collect() }.into_board();
        let matters = fast::best(&changed).score != best;
        facts.flag(matters, &[subject[0], subject[1], "affects the answer"]);
    };
    for number in 1..=10 {
        let kind = if number <= 5 { "block" } else { "wormhole" };
        flag(&[kind, NUMERALS[number as usize]], 0, &|_, cell| cell == number);
    }
    flag(&["a wormhole", ""], 0, &|_, cell| cell > 5);
    flag(&["a black hole", ""], 0, &|_, cell| cell == -1);
    for (side, name) in SIDES.into_iter().enumerate() {
        let place = |at: usize| ((at / size) as i32, (at % size) as i32);
        flag(&[name, ""], 5, &|at, _| sides(place(at), size)[side]);
    }
}

/// Whether `place` is on each of [`SIDES`].
fn sides((row, column): Place, size: usize) -> [bool; 4] {
    let edge = size as i32 - 1;
    [row == 0, column == edge, row == edge, column == 0]
}

fn on_shots(facts: &mut Facts, board: &Board) {
    let (grid, size, best) = (Grid::new(board), board.size(), fast::best(board).score);
    facts.count(best, &["the right answer is {}"]);
    facts.flag(best == 0, &["the right answer is 0"]);
    let (mut some, mut some_best, mut every_best) =
        (Facts::default(), Facts::default(), None::<Facts>);
    // For each cell and the wall round them, a bit for each way in which a shot has left it.
    let mut left = vec![0_u8; (size + 2).pow(2)];
    let index = |(row, column): Place| (row + 1) as usize * (size + 2) + (column + 1) as usize;
    for shot in grid.shots() {
        let mut steps = Vec::new();
        let is_best = grid.shoot(shot, |step| steps.push(step)) == Some(best);
        let start = left[index((shot.row as i32, shot.column as i32))];
        let is_known = |step: &Step| left[index(step.place)] >> step.leaving as u8 & 1 == 1;
        let mut own = Facts::default();
        let target = if is_best { &mut own } else { &mut some };
        on_shot(target, size, shot, &steps);
        target.flag(
            start >> shot.direction as u8 & 1 == 1,
            &["starts on the path of an earlier shot, going the same way"],
        );
        target.flag(start != 0, &["starts on a cell that an earlier shot passed"]);
        target.flag(steps.iter().any(is_known), &["joins the path of an earlier shot"]);
        for (number, step) in steps.iter().enumerate() {
            // Where a path joins an earlier one, it has nothing new to tell of some shot.
            if is_best || number < 2 || !is_known(step) || !is_known(&steps[number - 1]) {
                on_step(target, size, step, number.checked_sub(1).map(|before| &steps[before]));
            }
        }
        steps.iter().for_each(|step| left[index(step.place)] |= 1 << step.leaving as u8);
        if is_best {
            own.iter().for_each(|(clause, count)| some_best.count(count, &clause));
            every_best.get_or_insert_with(|| own.clone()).keep_common(&own);
        }
    }
    some_best.iter().for_each(|(clause, count)| some.count(count, &clause));
    let subjects = [
        ("some shot", some),
        ("every best shot", every_best.unwrap_or_default()),
        ("one of the best shots", some_best),
    ];
    for (subject, of_a_shot) in subjects {
        for ([verb, detail, _], count) in of_a_shot.iter() {
            facts.count(count, &[subject, verb, detail]);
        }
    }
}

fn on_shot(facts: &mut Facts, size: usize, shot: Shot, steps: &[Step]) {
    let (first, last, edge) = (steps[0], steps[steps.len() - 1], size - 1);
    let is_home = last.cell == Cell::Empty;
    let (looped, head_on) =
        (last.arriving == shot.direction, last.arriving == shot.direction.reversed());
    facts.flag(true, &["starts by going", WAYS[shot.direction as usize]]);
    for ways in pairs_with(WAYS[shot.direction as usize]) {
        facts.flag(true, &["starts by going", ways]);
    }
    let start = (shot.row as i32, shot.column as i32);
    for (side, words) in IN_SIDES.into_iter().enumerate() {
        let is_there = |place| sides(place, size)[side];
        let passes = steps.iter().any(|step| step.cell != Cell::Wall && is_there(step.place));
        facts.flag(is_there(start), &["starts", words]);
        facts.flag(is_there(start) || passes, &["is at some time", words]);
    }
    facts.flag(shot.row.min(shot.column) == 0, &["starts in the first row or column"]);
    facts.flag(shot.row.max(shot.column) == edge, &["starts in the last row or column"]);
    facts.flag(
        shot.row % edge.max(1) == 0 || shot.column % edge.max(1) == 0,
        &["starts on the edge of the board"],
    );
    facts.flag(shot.row.max(shot.column) == 0, &["starts on the first cell"]);
    facts.flag(shot.row.min(shot.column) == edge, &["starts on the last cell"]);
    facts.flag(first.cell != Cell::Empty, &["starts next to what it first meets"]);
    facts.flag(true, &["starts right in front of", kind(first.cell)]);
    facts.flag(is_home && steps.len() == 2, &["is back at its start after two steps"]);
    facts.flag(!is_home && last.score > 0, &["scores and then ends in a black hole"]);
    let on_the_way = &steps[..steps.len() - 1];
    facts.flag(
        on_the_way.iter().any(|step| step.place.0 == shot.row as i32),
        &["is in its start's row before it ends"],
    );
    facts.flag(
        on_the_way.iter().any(|step| step.place.1 == shot.column as i32),
        &["is in its start's column before it ends"],
    );
    facts.flag(is_home, &["comes back to its start"]);
    facts.flag(is_home && head_on, &["comes back the way it went"]);
    facts.flag(is_home && !head_on, &["comes back to its start by another way than it went"]);
    facts.flag(is_home && looped, &["goes round a loop"]);
    facts.flag(
        is_home && !looped,
        &["comes back to its start in another direction than it began in"],
    );
    facts.flag(is_home && !looped && !head_on, &["ends by crossing its start sideways"]);
    facts.count(steps.len(), &["takes {} steps"]);
    facts.flag(steps.len() > size * size, &["takes more than N*N steps"]);
    facts.flag(steps.len() > 2 * size * size, &["takes more than 2*N*N steps"]);
    if let [.., before, _] = steps {
        facts.flag(is_home, &["comes back to its start straight from", kind(before.cell)]);
    }
    let count = |is_it: fn(&&Step) -> bool| steps.iter().filter(is_it).count();
    facts.count(
        count(|step| matches!(step.cell, Cell::Wormhole(_))),
        &["goes through a wormhole {} times"],
    );
    facts.count(count(|step| matches!(step.cell, Cell::Block(_))), &["hits a block {} times"]);
    let mut met: Vec<&Step> = steps.iter().filter(|step| step.cell != Cell::Empty).collect();
    let mut last_wormhole = None;
    for pair in steps.windows(2) {
        let (before, step) = (pair[0], pair[1]);
        let has_scored = step.score > before.score;
        if let Cell::Wormhole(number) = before.cell {
            let is_another = last_wormhole.replace(number).is_some_and(|last| last != number);
            facts.flag(is_another, &["takes two different wormholes"]);
        }
        facts.flag(has_scored && last_wormhole.is_some(), &["takes a wormhole and later scores"]);
        facts.flag(
            before.score > 0 && step.cell != Cell::Empty,
            &["scores and later meets", kind(step.cell)],
        );
    }
    facts.flag(count(|step| step.cell == Cell::Wall) > 1, &["hits the wall twice"]);
    facts.flag(
        count(|step| matches!(step.cell, Cell::Block(_))) > 1,
        &["hits a block more than once"],
    );
    facts.flag(
        count(|step| matches!(step.cell, Cell::Wormhole(_))) > 1,
        &["takes a wormhole more than once"],
    );
    facts.flag(
        steps.iter().any(|step| step.leaving == step.arriving.reversed()),
        &["bounces straight back"],
    );
    for pair in steps.windows(2).filter(|pair| pair[0].cell != Cell::Empty) {
        let is_met = pair[1].cell != Cell::Empty || pair[1].place == last.place;
        facts.flag(is_met, &["meets something or its start", after(pair[0].cell)]);
    }
    for pair in met.windows(2) {
        if let (Cell::Wormhole(one), Cell::Wormhole(other)) = (pair[0].cell, pair[1].cell) {
            facts.flag(one != other, &["takes two different wormholes in a row"]);
        }
    }
    let mut passed: Vec<(Place, usize)> = on_the_way
        .iter()
        .filter(|step| step.cell == Cell::Empty)
        .map(|step| (step.place, step.arriving as usize % 2))
        .collect();
    passed.sort_unstable();
    facts.flag(
        passed.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1),
        &["crosses its own path"],
    );
    met.sort_by_key(|step| step.place);
    for pair in met.windows(2).filter(|pair| pair[0].place == pair[1].place) {
        facts.flag(true, &["comes a second time to", kind(pair[0].cell)]);
    }
}

fn on_step(facts: &mut Facts, size: usize, step: &Step, before: Option<&Step>) {
    let (moving, edge) = (MOVING[step.arriving as usize], size as i32 - 1);
    let is_on_edge = |(row, column): Place| row.min(column) == 0 || row.max(column) == edge;
    let verb = match step.cell {
        Cell::Empty => return,
        Cell::Wall => {
            facts.flag(true, &[WALLS[step.arriving as usize]]);
            "hits the wall"
        }
        Cell::BlackHole => "ends in a black hole",
        Cell::Block(shape) => {
            let (block, is_flat) =
                (BLOCKS[shape as usize - 1], step.leaving == step.arriving.reversed());
            let side = if is_flat { "on a flat side" } else { "on its slope" };
            facts.flag(true, &[block]);
            facts.flag(true, &[block, moving]);
            facts.flag(is_flat, &["bounces straight back off a block"]);
            facts.flag(shape < 5, &["hits one of blocks 1 to 4"]);
            facts.flag(shape < 5, &[block, side]);
            facts.flag(shape < 5, &["hits one of blocks 1 to 4", side]);
            "hits a block"
        }
        Cell::Wormhole(number) => {
            let (rows, columns) =
                (step.place.0.abs_diff(step.exit.0), step.place.1.abs_diff(step.exit.1));
            facts.flag(true, &["takes wormhole", NUMERALS[number as usize]]);
            let details = [
                (rows == 0, "whose twins share a row"),
                (columns == 0, "whose twins share a column"),
                (rows == 0 || columns == 0, "whose twins share a row or a column"),
                (rows + columns == 1, "whose twins touch"),
                (step.place < step.exit, "from its first twin in reading order"),
                (step.place > step.exit, "from its second twin in reading order"),
                (step.place.min(step.exit) == (0, 0), "with a twin on the first cell"),
            ];
            for (side, words) in IN_SIDES.into_iter().enumerate() {
                let is_there = sides(step.place, size)[side] || sides(step.exit, size)[side];
                facts.flag(is_there, &["takes a wormhole with a twin", words]);
                facts.flag(sides(step.exit, size)[side], &["comes out of a wormhole", words]);
            }
            details
                .into_iter()
                .for_each(|(is_true, detail)| facts.flag(is_true, &["takes a wormhole", detail]));
            "takes a wormhole"
        }
    };
    facts.flag(true, &[verb]);
    if step.cell != Cell::Wall {
        facts.flag(true, &[verb, moving]);
        facts.flag(is_on_edge(step.place), &[verb, "on the edge of the board"]);
        facts.flag(step.place.0.max(step.place.1) == edge, &[verb, "in the last row or column"]);
        for (is_there, words) in sides(step.place, size).into_iter().zip(IN_SIDES) {
            facts.flag(is_there, &[verb, words]);
        }
    }
    if let Some(before) = before.filter(|before| before.cell != Cell::Empty) {
        facts.flag(true, &[verb, after(before.cell)]);
        facts.flag(true, &["meets something other than an empty cell", after(before.cell)]);
    }
}

/// Of a cell that is not empty, and that the ball goes on from.
fn after(cell: Cell) -> &'static str {
    match cell {
        Cell::Wall => "right after the wall",
        Cell::Wormhole(_) => "right after a wormhole",
        _ => "right after a block",
    }
}

fn kind(cell: Cell) -> &'static str {
    match cell {
        Cell::Empty => "an empty cell",
        Cell::Wall => "the wall",
        Cell::Block(_) => "a block",
        Cell::Wormhole(_) => "a wormhole",
        Cell::BlackHole => "a black hole",
    }
}
