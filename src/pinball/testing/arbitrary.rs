//! Boards for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use super::generate::{board, PROFILES};
use super::puzzle::Cases;
use crate::pinball::Board;
use crate::testing::{dice::Dice, recipe::Profile};

fn wild(seed: u64, size: usize) -> Board {
    let mut dice = Dice::new(seed, 0);
    board(
        Profile::resolve(PROFILES, "wild", &mut dice).expect("there is such a profile"),
        size,
        &mut dice,
    )
}

/// Mostly small boards, from N=1 on, and some up to N=70.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Board {
    fn arbitrary(source: &mut quickcheck::Gen) -> Board {
        let seed = u64::arbitrary(source);
        let mut dice = Dice::new(seed, 1);
        let largest = if dice.chance(1) { 70 } else { dice.pick(&[3, 6, 8, 16]) };
        wild(seed, dice.within(1..=largest))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Board>> {
        Box::new(super::shrink::shrink(self))
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Cases {
    fn arbitrary(source: &mut quickcheck::Gen) -> Cases {
        Cases((0..=u8::arbitrary(source) % 4).map(|_| Board::arbitrary(source)).collect())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(super::shrink::shrink_cases(&self.0).map(Cases))
    }
}

/// Every byte string is a board, from N=1 to N=70.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Board> {
        let [flags, size]: [u8; 2] = bytes.arbitrary()?;
        // The reference is slow on large boards, so they are rare.
        let size = match flags / 2 {
            127 => 60 + usize::from(size) % 11,
            120.. => 1 + usize::from(size) % 12,
            _ => 1 + usize::from(size) % 6,
        };
        // The largest are there to cross the scan's 64 columns. Square blocks keep their shots short.
        let is_large = size > 12;
        if flags & 1 != 0 && !is_large {
            // A few bytes pick a whole generated board, such as a snake.
            return Ok(wild(bytes.arbitrary()?, size));
        }
        // Otherwise a byte is a cell, so that a small mutation makes a small change.
        let mut canvas = super::generate::Canvas::new(size, if is_large { 5 } else { 0 });
        let mut counts = [0; 16];
        for cell in canvas.cells.iter_mut().take(bytes.len()) {
            let kind = usize::from(bytes.arbitrary::<u8>()? % 16);
            counts[kind] += 1;
            *cell = match kind {
                6..=10 if counts[kind] > 2 => 0,
                0..=10 => kind as i8,
                11 => -1,
                _ => 0,
            };
        }
        Ok(canvas.into_board())
    }
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Cases {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Cases> {
        let mut boards = vec![bytes.arbitrary()?];
        while !bytes.is_empty() && boards.len() < 4 {
            boards.push(bytes.arbitrary()?);
        }
        Ok(Cases(boards))
    }
}
