//! A pinball board, valid by construction, and the shots on it.

use std::fmt;

pub(super) const MAX_SIZE: usize = 2000;

/// The way a ball moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// The four directions, clockwise from up.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

    /// The way back.
    pub fn reversed(self) -> Direction {
        match self {
            Direction::Up => Direction::Down,
            Direction::Down => Direction::Up,
            Direction::Left => Direction::Right,
            Direction::Right => Direction::Left,
        }
    }
}

/// Where a ball starts, and which way it goes. Rows and columns are indices, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The row of an empty cell.
    pub row: usize,
    /// Its column.
    pub column: usize,
    /// The direction of the first step.
    pub direction: Direction,
}

/// The highest score on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The score; 0 if the board has no empty cell.
    pub score: u64,
    /// One of the shots that make it; `None` if the board has no empty cell.
    pub shot: Option<Shot>,
}

/// One case. It prints in the judge's input format: N, then the rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    cells: Vec<i8>,
    wormholes: [Option<[usize; 2]>; 5],
}

impl Board {
    /// Builds a `size`×`size` board. `cells` goes row by row: −1 is a black hole, 0 empty, 1 to 5 a
    /// block and 6 to 10 a wormhole.
    ///
    /// # Errors
    ///
    /// If the board breaks a rule, or is past the limit on N.
    pub fn new(size: usize, cells: Vec<i8>) -> Result<Board, Invalid> {
        check_size(size)?;
        if cells.len() != size * size {
            return Err(Invalid::CellCount);
        }
        Board::of_square(size, cells).map_err(|(rule, _)| rule)
    }

    /// Checks the cells. An error comes with the index of the cell at fault.
    pub(super) fn of_square(size: usize, cells: Vec<i8>) -> Result<Board, (Invalid, usize)> {
        let mut wormholes = [None::<[usize; 2]>; 5];
        // Nearly all cells are −1 to 5. Having no early exit, the test for that vectorises.
        let rank = |&cell: &i8| cell.wrapping_add(1) as u8;
        let is_unusual =
            |cells: &[i8]| !cells.iter().fold(true, |plain, cell| plain & (rank(cell) <= 6));
        let (chunks, tail) = (cells.chunks_exact(32), cells.len() / 32 * 32);
        let unusual = chunks
            .enumerate()
            .filter(|(_, chunk)| is_unusual(chunk))
            .map(|(index, _)| 32 * index..32 * index + 32);
        for span in unusual.chain(std::iter::once(tail..cells.len())) {
            for (at, &cell) in span.clone().zip(&cells[span]).filter(|(_, cell)| rank(cell) > 6) {
                let pair = wormholes
                    .get_mut((cell as usize).wrapping_sub(6))
                    .ok_or((Invalid::Cell, at))?;
                *pair = match *pair {
                    None => Some([at, at]),
                    Some([first, second]) if first == second => Some([first, at]),
                    Some(_) => return Err((Invalid::Wormhole, at)),
                };
            }
        }
        match wormholes.iter().flatten().find(|[first, second]| first == second) {
            Some(&[alone, _]) => Err((Invalid::Wormhole, alone)),
            None => Ok(Board { size, cells, wormholes }),
        }
    }

    /// The indices of the two cells of each wormhole, in reading order.
    pub(super) fn wormholes(&self) -> [Option<[usize; 2]>; 5] {
        self.wormholes
    }

    /// N, the side of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[i8] {
        &self.cells
    }

    /// Gives up the cells, so that their memory can serve the next board.
    pub fn into_cells(self) -> Vec<i8> {
        self.cells
    }
}

pub(super) fn check_size(size: usize) -> Result<(), Invalid> {
    if (1..=MAX_SIZE).contains(&size) {
        Ok(())
    } else {
        Err(Invalid::Size)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SPELLINGS: [&str; 12] =
            [" -1", " 0", " 1", " 2", " 3", " 4", " 5", " 6", " 7", " 8", " 9", " 10"];
        writeln!(f, "{}", self.size)?;
        for row in self.cells.chunks(self.size) {
            let text: String = row.iter().map(|&cell| SPELLINGS[(cell + 1) as usize]).collect();
            writeln!(f, "{}", &text[1..])?;
        }
        Ok(())
    }
}

/// The rule or limit that a would-be board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Invalid {
    /// N is outside 1 to 2000.
    Size,
    /// There are not N² cells.
    CellCount,
    /// A cell is outside −1 to 10.
    Cell,
    /// A wormhole does not have exactly one twin.
    Wormhole,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Invalid::Size => "N must be 1 to 2000",
            Invalid::CellCount => "the board must have N*N cells",
            Invalid::Cell => {
                "a cell must be -1 (black hole), 0 (empty), 1 to 5 (block) or 6 to 10 (wormhole)"
            }
            Invalid::Wormhole => {
                "a wormhole (6 to 10) must have exactly one twin, so its number must appear twice"
            }
        })
    }
}

impl std::error::Error for Invalid {}
