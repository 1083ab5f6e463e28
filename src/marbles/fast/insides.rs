//! The engine's state between the phases of a move, for `tests/model` to compare with the Lean model.

use super::super::game::Move;
use super::engine::Engine;
use super::split::BLOCK;
use std::ops::Range;

/// The line and the queue.
#[derive(Debug)]
pub struct Insides<'a> {
    /// With the wall before the marbles, and the zeros after them.
    pub cells: &'a [u8],
    /// One for each cell up to the end of the marbles.
    pub widths: &'a [u32],
    /// The cells of each run that waits for the next wave.
    pub queue: Vec<Range<usize>>,
    /// Whether the real line may go on.
    pub is_partial: bool,
}

impl Engine {
    /// The state as it is now.
    pub fn insides(&self) -> Insides<'_> {
        let queue = self.cascade.queue.iter().map(|blast| blast.cells());
        Insides {
            cells: &self.line.cells[..self.line.end + BLOCK + 2],
            widths: &self.line.widths[..self.line.end],
            queue: queue.map(|(start, end)| start..end).collect(),
            is_partial: self.line.partial,
        }
    }

    /// Strikes and explodes on a copy. `observer` gets each phase's name, its points and the state.
    /// Its first error ends the rehearsal.
    pub fn rehearse<E>(
        &self,
        next: Move,
        mut observer: impl FnMut(&str, u64, Insides<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut copy = self.clone();
        let struck = copy.strike(next);
        observer("strike", struck, copy.insides())?;
        while !copy.cascade.queue.is_empty() {
            let points = copy.cascade.wave(&mut copy.line);
            observer("wave", points, copy.insides())?;
        }
        Ok(())
    }
}
