//! A game of marbles, valid by construction.

use std::fmt;

pub(super) const MAX_SIZE: usize = 2001;
pub(super) const MAX_MOVES: usize = 1_000_000;
pub(super) const MAX_WORK: u64 = 100_000_000_000;

/// Which of the two rule sets a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Directions are 1 up, 2 down, 3 left, 4 right. Struck marbles score nothing.
    Marbles,
    /// Directions are 0 right, 1 down, 2 left, 3 up. Struck marbles score their colour.
    Tower,
}

impl Rules {
    /// The direction that `code` stands for in an input file.
    pub fn direction(self, code: i64) -> Option<Direction> {
        let (first, directions) = self.numbering();
        directions.get(usize::try_from(code.checked_sub(first)?).ok()?).copied()
    }

    /// The lowest direction code, and the directions in the order of their codes.
    fn numbering(self) -> (i64, [Direction; 4]) {
        use Direction::{Down, Left, Right, Up};
        match self {
            Rules::Marbles => (1, [Up, Down, Left, Right]),
            Rules::Tower => (0, [Right, Down, Left, Up]),
        }
    }
}

/// The way a strike goes from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// The four directions, in the order in which marbles numbers them.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
}

/// One strike, and with it the roll, explosions and split that follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the strike goes.
    pub direction: Direction,
    /// How many cells it empties: 1 to (N−1)/2.
    pub reach: u16,
}

/// A first board and the moves to play on it. It prints in the judge's input format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    size: usize,
    cells: Vec<u8>,
    moves: Vec<Move>,
}

impl Game {
    /// Builds a game on a `size`×`size` board. `cells` goes row by row: 0 is empty, 1 to 3 a colour.
    ///
    /// # Errors
    ///
    /// If the game breaks a rule, or is past the limits on N, M or N²·M.
    pub fn new(
        rules: Rules,
        size: usize,
        cells: Vec<u8>,
        moves: Vec<Move>,
    ) -> Result<Game, Invalid> {
        check_size(size)?;
        check_move_count(size, moves.len())?;
        if cells.len() != size * size {
            return Err(Invalid::CellCount);
        }
        if cells.iter().fold(0, |bits, &cell| bits | cell) > 3 {
            return Err(Invalid::Colour);
        }
        if cells[cells.len() / 2] != 0 {
            return Err(Invalid::Centre);
        }
        moves.iter().try_for_each(|strike| check_reach(size, strike.reach.into()))?;
        Ok(Game::of_valid(rules, size, cells, moves))
    }

    /// For parts that are known to keep the rules.
    pub(super) fn of_valid(rules: Rules, size: usize, cells: Vec<u8>, moves: Vec<Move>) -> Game {
        Game { rules, size, cells, moves }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// N, the side of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The first board, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The moves, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

pub(super) fn check_size(size: usize) -> Result<(), Invalid> {
    match size {
        3..=MAX_SIZE if size % 2 == 1 => Ok(()),
        3..=MAX_SIZE => Err(Invalid::EvenSize),
        _ => Err(Invalid::Size),
    }
}

pub(super) fn check_move_count(size: usize, moves: usize) -> Result<(), Invalid> {
    if moves > MAX_MOVES {
        Err(Invalid::MoveCount)
    } else if (size * size) as u64 * moves as u64 > MAX_WORK {
        Err(Invalid::Work)
    } else {
        Ok(())
    }
}

pub(super) fn check_reach(size: usize, reach: usize) -> Result<(), Invalid> {
    if (1..=size / 2).contains(&reach) {
        Ok(())
    } else {
        Err(Invalid::Reach)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size, self.moves.len())?;
        for row in self.cells.chunks(self.size) {
            let text: String =
                row.iter().flat_map(|&cell| [' ', char::from(b'0' + cell)]).collect();
            writeln!(f, "{}", &text[1..])?;
        }
        let (first, directions) = self.rules.numbering();
        for strike in &self.moves {
            let before = directions.iter().take_while(|&&other| other != strike.direction).count();
            writeln!(f, "{} {}", first + before as i64, strike.reach)?;
        }
        Ok(())
    }
}

/// The rule or limit that a would-be game breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Invalid {
    /// N is outside 3 to 2001.
    Size,
    /// N is even.
    EvenSize,
    /// There are more than 1,000,000 moves.
    MoveCount,
    /// N²·M is more than 10¹¹.
    Work,
    /// There are not N² cells.
    CellCount,
    /// A cell holds more than 3.
    Colour,
    /// The centre holds a marble.
    Centre,
    /// A reach is outside 1 to (N−1)/2.
    Reach,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Invalid::Size => "N must be 3 to 2001",
            Invalid::EvenSize => "N must be odd, so that the board has a centre",
            Invalid::MoveCount => "M must be 0 to 1,000,000",
            Invalid::Work => "N*N*M must be at most 10^11",
            Invalid::CellCount => "the board must have N*N cells",
            Invalid::Colour => "a cell must be 0 (empty) or a colour from 1 to 3",
            Invalid::Centre => "the centre of the board never holds a marble, so it must be 0",
            Invalid::Reach => "the reach must be 1 to (N-1)/2",
        })
    }
}

impl std::error::Error for Invalid {}
