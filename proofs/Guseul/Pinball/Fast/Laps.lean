import Guseul.Pinball.Fast.Table

/-! `src/pinball/fast/laps.rs`, with the meter that counts hits: all shots of a cycle in two laps.
What the Rust tells its two closures is kept in two lists, newest first. -/

namespace Guseul.Pinball.Fast

structure Trip where
  start : Ball
  ball : Ball
  odometer : Nat := 0
  lastBlackHole : Nat := 0
  /-- The odometer at the last visit of each cell, on this trip or on any before. -/
  notes : Array Nat
  /-- Shots with their scores. -/
  reports : List (Ball × Nat) := []
  /-- The cell of each slope that has turned the ball. -/
  turned : List Nat := []

/-- The ball enters one cell. -/
def Trip.advance (table : Table) (trip : Trip) : Trip :=
  let ball : Ball := ⟨table.after trip.ball.heading trip.ball.pos, trip.ball.heading⟩
  let cell := table.cell ball.pos
  if cell = 0 then
    let score := trip.odometer - max (trip.notes.getD ball.pos 0) trip.lastBlackHole
    { trip with
      ball
      reports := (ball.reversed, score) :: trip.reports
      notes := trip.notes.setIfInBounds ball.pos trip.odometer }
  else if 1 ≤ cell ∧ cell ≤ 5 then
    let heading := turns cell ball.heading
    { trip with
      ball := ⟨ball.pos, heading⟩
      odometer := trip.odometer + 1
      turned := if heading ≠ ball.heading.reversed then ball.pos :: trip.turned else trip.turned }
  else if cell = -1 then
    { trip with ball := ball.reversed, lastBlackHole := trip.odometer }
  else
    { trip with ball := ⟨table.twin ball.pos, ball.heading⟩ }

/-- One lap. Its end is tested only on cells that are not empty. -/
def Trip.lap (table : Table) : (fuel : Nat) → Trip → Option Trip
  | 0, _ => none
  | fuel + 1, trip =>
    let trip := trip.advance table
    if table.cell trip.ball.pos ≠ 0 ∧ trip.ball = trip.start then some trip
    else trip.lap table fuel

/-- Moves `start` back to a cell that is not empty. -/
def backUp (table : Table) : (fuel : Nat) → (start : Ball) → Option Ball
  | 0, _ => none
  | fuel + 1, start =>
    if table.cell start.pos = 0 then
      backUp table fuel ⟨table.after start.heading.reversed start.pos, start.heading⟩
    else some start

/-- `Laps::first`: goes round the cycle of `start` once. Old notes are not cleared. -/
def Trip.first (table : Table) (notes : Array Nat) (start : Ball) : Option Trip := do
  let notes := if notes.size < table.cells.size then Array.replicate table.cells.size 0 else notes
  let start ← backUp table (table.cells.size + 1) start
  Trip.lap table table.states { start, ball := start, notes }

/-- Reports every shot that runs against the cycle, with its score. -/
def Trip.second (table : Table) (trip : Trip) : Option Trip :=
  Trip.lap table table.states { trip with reports := [] }

end Guseul.Pinball.Fast
