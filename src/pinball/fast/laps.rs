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
    /// The cells entered so far. Only debug builds and fuzzers count them.
    pub work: u64,
}

impl Laps {
    /// Goes round the cycle of `start` once. `turned` hears the cell of each slope that turns the ball.
    #[inline(always)]
    pub fn first<'a>(
        &'a mut self,
        table: &'a Table,
        mut start: Ball,
        meter: Meter,
        turned: impl FnMut(usize),
    ) -> Trip<'a> {
        if self.notes.len() < table.cells.len() {
            self.notes = vec![0; table.cells.len()];
        }
        // Starting from a cell that is not empty spares the empty ones the test for the lap's end.
        while table.cells[start.at] == EMPTY {
            start.at = table.steps[start.reversed().heading].after(start.at);
        }
        let Laps { notes, work } = self;
        let mut trip = Trip { odometer: 0, last_black_hole: 0, notes, work, table, start, meter };
        trip.lap(|_, _| {}, turned);
        trip
    }
}

/// A cycle that has had its first lap.
pub struct Trip<'a> {
    pub odometer: u32,
    last_black_hole: u32,
    notes: &'a mut [u32],
    work: &'a mut u64,
    table: &'a Table,
    start: Ball,
    meter: Meter,
}

impl Trip<'_> {
    /// Reports every shot that runs against the cycle, with its score.
    ///
    /// A track with two ends is travelled both ways, so these are all its shots. On a loop, the other
    /// half are the same pieces in reverse, with the same scores.
    #[inline(always)]
    pub fn second(mut self, report: impl FnMut(Ball, u32)) {
        self.lap(report, |_| {});
    }

    #[inline(always)]
    fn lap(&mut self, mut report: impl FnMut(Ball, u32), mut turned: impl FnMut(usize)) {
        let (table, mut ball) = (self.table, self.start);
        let (cells, notes) = (&table.cells[..], &mut self.notes[..table.cells.len()]);
        loop {
            let step = table.steps[ball.heading];
            let cell = loop {
                ball.at = step.after(ball.at);
                self.odometer += u32::from(self.meter == Meter::Steps);
                *self.work += u64::from(cfg!(debug_assertions));
                if cells[ball.at] != EMPTY {
                    break cells[ball.at];
                }
                let note = std::mem::replace(&mut notes[ball.at], self.odometer);
                // Wrapping, because on the first lap the note may be anything.
                report(ball.reversed(), self.odometer.wrapping_sub(note.max(self.last_black_hole)));
            };
            match cell {
                block @ 1..=SQUARE => {
                    self.odometer += u32::from(self.meter == Meter::Hits);
                    let heading = TURNS[block as usize][ball.heading];
                    if heading != ball.reversed().heading {
                        turned(ball.at);
                    }
                    ball.heading = heading;
                }
                BLACK_HOLE => {
                    self.last_black_hole = self.odometer;
                    ball = ball.reversed();
                }
                _ => ball.at = table.twin(ball.at),
            }
            if ball == self.start {
                return;
            }
        }
    }
}
