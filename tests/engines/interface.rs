//! The stable interface, at its edges.

use guseul::marbles::fast::Kernel;
use guseul::marbles::{self, Game, Move, Rules};
use guseul::pinball::{self, fast, reference, Board, Direction, Shot};

#[test]
fn a_game_cannot_break_the_rules() {
    use marbles::Invalid::*;
    let new = |size, cells: Vec<u8>, moves, reach| {
        Game::new(
            Rules::Marbles,
            size,
            cells,
            vec![Move { direction: marbles::Direction::Up, reach }; moves],
        )
        .err()
    };
    assert_eq!(new(3, vec![0; 9], 1, 1), None);
    assert_eq!(new(1, vec![0], 0, 1), Some(Size));
    assert_eq!(new(2003, vec![], 0, 1), Some(Size));
    assert_eq!(new(4, vec![0; 16], 0, 1), Some(EvenSize));
    assert_eq!(new(3, vec![0; 8], 0, 1), Some(CellCount));
    assert_eq!(new(3, vec![4, 0, 0, 0, 0, 0, 0, 0, 0], 0, 1), Some(Colour));
    assert_eq!(new(3, vec![1; 9], 0, 1), Some(Centre));
    assert_eq!(new(3, vec![0; 9], 1, 0), Some(Reach));
    assert_eq!(new(3, vec![0; 9], 1, 2), Some(Reach));
    assert_eq!(new(3, vec![0; 9], 1_000_000, 1), None);
    assert_eq!(new(3, vec![0; 9], 1_000_001, 1), Some(MoveCount));
    assert_eq!(new(625, vec![0; 625 * 625], 256_000, 1), None);
    assert_eq!(new(625, vec![0; 625 * 625], 256_001, 1), Some(Work));
}

#[test]
fn a_move_that_does_not_fit_is_refused_by_both_engines() {
    let game = marbles::parse("3 0  0 0 0  1 0 1  1 2 1", Rules::Tower).unwrap();
    let mut position = marbles::fast::Position::new(&game);
    let mut grid = marbles::reference::Grid::new(&game);
    for (direction, reach) in marbles::Direction::ALL.into_iter().zip([0, 2, 3, u16::MAX]) {
        let next = Move { direction, reach };
        assert_eq!([position.play(next), grid.play(next)], [Err(marbles::Invalid::Reach); 2]);
    }
    assert_eq!([position.board(), grid.board()], [game.cells(); 2]);
}

#[test]
fn the_marbles_reference_shows_each_step_in_order() {
    use marbles::reference::Step;
    let game = marbles::parse("3 1  0 0 0  1 0 1  1 2 1  2 1", Rules::Marbles).unwrap();
    let mut steps = Vec::new();
    marbles::reference::watch(&game, |step, _| {
        steps.push(match step {
            Step::Strike(_, places) => format!("strike {places:?}"),
            Step::Roll => "roll".to_owned(),
            Step::Wave(runs) => format!("wave of {}", runs.len()),
            Step::Split(runs) => format!("split of {}", runs.len()),
        })
    });
    assert_eq!(steps, ["strike [(2, 1)]", "roll", "wave of 1", "roll", "split of 0"]);
}

#[test]
fn a_pinball_engine_uses_the_kernel_that_it_is_given() {
    for kernel in guseul::internal::pinball::Kernel::available() {
        assert!(format!("{:?}", fast::Engine::with_kernel(kernel)).contains(kernel.name));
    }
}

#[test]
fn a_board_cannot_break_the_rules() {
    use pinball::Invalid::*;
    assert_eq!(Board::new(0, vec![]), Err(Size));
    assert_eq!(Board::new(2001, vec![]), Err(Size));
    assert_eq!(Board::new(2, vec![0; 3]), Err(CellCount));
    for cell in [-128, -2, 11, 127] {
        assert_eq!(Board::new(1, vec![cell]), Err(Cell));
    }
    for cells in [[6, 0, 0, 0], [6, 6, 6, 0], [10, 10, 10, 10], [6, 7, 0, 0]] {
        assert_eq!(Board::new(2, cells.into()), Err(Wormhole));
    }
}

#[test]
fn only_an_empty_cell_has_a_shot() {
    let board = Board::new(2, vec![0, 5, -1, 0]).unwrap();
    let scores = fast::Engine::new().every_shot(&board);
    for (row, column, expected) in [
        (0, 0, Some(1)),
        (0, 1, None),
        (1, 0, None),
        (0, 2, None),
        (2, 0, None),
        (usize::MAX, 0, None),
    ] {
        let shot = Shot { row, column, direction: Direction::Up };
        assert_eq!((scores.get(shot), reference::score(&board, shot)), (expected, expected));
    }
    // One column past the end is not the start of the next row.
    let bare = fast::Engine::new().every_shot(&Board::new(2, vec![0; 4]).unwrap());
    assert_eq!(bare.get(Shot { row: 0, column: 2, direction: Direction::Up }), None);
    let solid = Board::new(1, vec![5]).unwrap();
    assert_eq!((fast::best(&solid).shot, reference::best(&solid).shot), (None, None));
}

#[test]
fn the_reference_prefers_the_first_of_equal_shots() {
    let best = reference::best(&Board::new(2, vec![0; 4]).unwrap());
    assert_eq!(
        (best.score, best.shot),
        (1, Some(Shot { row: 0, column: 0, direction: Direction::Up }))
    );
}

#[test]
fn the_kernels_are_those_that_the_cpu_has() {
    let mut expected = Vec::new();
    #[cfg(target_arch = "x86_64")]
    {
        expected.extend(is_x86_feature_detected!("avx512vbmi2").then_some("avx512"));
        expected.extend(is_x86_feature_detected!("avx2").then_some("avx2"));
    }
    expected.extend(cfg!(target_arch = "aarch64").then_some("neon"));
    expected.extend(["portable"]);
    assert_eq!(Kernel::available().map(Kernel::name).collect::<Vec<_>>(), expected);
    assert_eq!(format!("{:?}", Kernel::best()), expected[0]);
    assert_eq!(Kernel::named("portable").map(Kernel::name), Some("portable"));
    assert!(Kernel::named("vliw").is_none());
    let distinct: std::collections::HashSet<Kernel> =
        Kernel::available().chain(Kernel::available()).collect();
    assert_eq!(
        (distinct.len(), Kernel::best().to_string().as_str()),
        (expected.len(), expected[0])
    );
    assert_eq!(Kernel::available().filter(|&kernel| kernel == Kernel::best()).count(), 1);
}
