//! Properties that need no second engine, in case both misread a rule alike.

use crate::holds_up_to;
use guseul::internal::marbles::Engine;
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::reference::{self, spiral, Grid};
use guseul::marbles::Game;
use guseul::pinball::{self, Board};

/// Moves each cell to `destination(row, column)`, and renames it.
fn rearranged(
    board: &Board,
    destination: impl Fn(usize, usize) -> (usize, usize),
    rename: impl Fn(i8) -> i8,
) -> Board {
    let size = board.size();
    let mut cells = vec![0; size * size];
    for (at, &cell) in board.cells().iter().enumerate() {
        let (row, column) = destination(at / size, at % size);
        cells[row * size + column] = rename(cell);
    }
    Board::new(size, cells).unwrap()
}

fn same_best(one: &Board, other: &Board) -> bool {
    [pinball::fast::best, pinball::reference::best]
        .iter()
        .all(|best| best(one).score == best(other).score)
}

fn slopes_become(slopes: [i8; 4]) -> impl Fn(i8) -> i8 {
    move |cell| if (1..=4).contains(&cell) { slopes[cell as usize - 1] } else { cell }
}

#[test]
fn pinball_survives_renumbering_wormholes() {
    fn property(board: Board, shift: u8, stride: u8) -> bool {
        let rename = |cell: i8| {
            if cell > 5 {
                6 + (cell * (1 + (stride % 4) as i8) + (shift % 5) as i8) % 5
            } else {
                cell
            }
        };
        same_best(&board, &rearranged(&board, |row, column| (row, column), rename))
    }
    holds_up_to(30, 1_000, property as fn(_, _, _) -> _);
}

#[test]
fn pinball_survives_turning_and_mirroring() {
    fn property(board: Board) -> bool {
        let last = board.size() - 1;
        // ◣ ◤ ◥ ◢ turned clockwise are ◤ ◥ ◢ ◣, and mirrored left to right ◢ ◥ ◤ ◣.
        let turned =
            rearranged(&board, |row, column| (column, last - row), slopes_become([2, 3, 4, 1]));
        let mirrored =
            rearranged(&board, |row, column| (row, last - column), slopes_become([4, 3, 2, 1]));
        same_best(&board, &turned) && same_best(&board, &mirrored)
    }
    holds_up_to(30, 1_000, property as fn(_) -> _);
}

/// The board after each move, from the reference and from the fast engine.
fn boards(game: &Game) -> Vec<[Vec<u8>; 2]> {
    let (mut grid, mut engine) = (Grid::new(game), Engine::new(Kernel::best()));
    engine.start(game);
    let play = |&next| {
        grid.play(next).unwrap();
        engine.play(next);
        [grid.board(), engine.board()]
    };
    game.moves().iter().map(play).collect()
}

#[test]
fn no_run_is_longer_than_three_after_a_split() {
    fn property(game: Game) -> bool {
        boards(&game).iter().flatten().all(|board| {
            let line: Vec<u8> = spiral(game.size())
                .iter()
                .map(|(row, column)| board[row * game.size() + column])
                .collect();
            line.chunk_by(u8::eq).all(|run| run[0] == 0 || run.len() <= 3)
        })
    }
    holds_up_to(30, 1_000, property as fn(_) -> _);
}

#[test]
fn a_game_can_be_resumed_from_any_board() {
    fn property(game: Game) -> bool {
        let part = |cells: &[u8], moves: &[_]| {
            Game::new(game.rules(), game.size(), cells.to_vec(), moves.to_vec()).unwrap()
        };
        let all = boards(&game);
        all.iter().enumerate().all(|(index, halfway)| {
            let (first, second) = game.moves().split_at(index + 1);
            [reference::score, fast::score].iter().zip(halfway).all(|(score, board)| {
                let resumed = part(board, second);
                score(&part(game.cells(), first)) + score(&resumed) == score(&game)
                    && boards(&resumed) == all[index + 1..]
            })
        })
    }
    holds_up_to(30, 500, property as fn(_) -> _);
}
