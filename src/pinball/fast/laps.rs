//! Scores all shots of a cycle in two laps.
//!
//! The ball notes the odometer on each empty cell. When it next enters that cell, the difference is
//! the score of the shot that starts there and runs *back* the way the ball came, unless the ball
//! has met a black hole since: that shot ends in the hole. The first lap only leaves the notes, so
//! that the second finds one on every cell. Old notes are never read, and need no clearing.

use super::table::{Ball, Table, BLACK_HOLE, EMPTY, SQUARE, TURNS};

/// What the odometer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meter {
    Hits,
    Steps,
}

#[derive(Debug, Default)]
pub struct Laps {
    /// The odometer at the last visit of each cell. Two laps of 4N² states fit in 32 bits.
    notes: Vec<u32>,
    pub cycles_scored: u64,
}

impl Laps {
    /// Reports every shot that runs against the cycle of `start`, with its score.
    ///
    /// A track with two ends is travelled both ways, so these are all its shots. On a loop, the other
    /// half are the same pieces in reverse, with the same scores.
    #[inline]
    pub fn score_cycle(
        &mut self,
        table: &Table,
        start: Ball,
        meter: Meter,
        report: impl FnMut(Ball, u32),
    ) {
        if self.notes.len() < table.cells.len() {
            self.notes = vec![0; table.cells.len()];
        }
        self.cycles_scored += 1;
        let mut trip = Trip { odometer: 0, last_black_hole: 0, notes: &mut self.notes };
        trip.lap(table, start, meter, |_, _| {});
        trip.lap(table, start, meter, report);
    }
}

struct Trip<'a> {
    odometer: u32,
    last_black_hole: u32,
    notes: &'a mut [u32],
}

impl Trip<'_> {
    #[inline(always)]
    fn lap(&mut self, table: &Table, start: Ball, meter: Meter, mut report: impl FnMut(Ball, u32)) {
        let mut ball = start;
        loop {
            ball.at = ball.at.wrapping_add(table.steps[ball.heading]);
            self.odometer += u32::from(meter == Meter::Steps);
            match table.cells[ball.at] {
                EMPTY => {
                    let note = std::mem::replace(&mut self.notes[ball.at], self.odometer);
                    // Wrapping, because on the first lap the note may be anything.
                    report(
                        ball.reversed(),
                        self.odometer.wrapping_sub(note.max(self.last_black_hole)),
                    );
                }
                block @ 1..=SQUARE => {
                    self.odometer += u32::from(meter == Meter::Hits);
                    ball.heading = TURNS[usize::from(block)][ball.heading];
                }
                BLACK_HOLE => {
                    self.last_black_hole = self.odometer;
                    ball = ball.reversed();
                }
                _ => ball.at = table.twin(ball.at),
            }
            if ball == start {
                return;
            }
        }
    }
}
