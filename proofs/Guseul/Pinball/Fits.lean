import Guseul.Pinball.Fast.Engine
import Guseul.Widths

/-!
# What it means that the model's numbers fit the Rust's

The model's numbers have no width, and its `a - b` is 0 if `b` is larger. Each definition here has the
name of a function of the model. It says, of one call, that each number which the Rust narrows fits its
type and that no subtraction goes below 0, and it asks the same of the calls that follow.

The subtractions of `Planes.lean` are left out. They only count a loop backwards, or follow a test.
-/

namespace Guseul.Pinball.Fits

open Fast

/-- `u32::MAX`, which no score may be. -/
def NO_SHOT : Nat := 2 ^ 32 - 1

/-- The step also ends inside the table. -/
def after (table : Table) (heading : Direction) (pos : Nat) : Prop :=
  64 ≤ 64 * table.height ∧ table.after heading pos < table.cells.size
    ∧ (heading = .up → 64 ≤ pos)
    ∧ (heading = .left → if pos % 64 = 0 then 64 * table.height - 64 + 1 ≤ pos else 1 ≤ pos)

def twin (table : Table) (pos : Nat) : Prop :=
  let pair := table.wormholes.getD (table.cell pos - 6).toNat (0, 0)
  pos ≤ pair.1 + pair.2

/-- The ball enters the next cell, and leaves by the twin if that is a wormhole. -/
def enter (table : Table) (ball : Ball) : Prop :=
  let pos := table.after ball.heading ball.pos
  after table ball.heading ball.pos ∧ (6 ≤ table.cell pos → twin table pos)

/-- Notes, black holes and scores are readings of the odometer, or less. The score of a first lap may go
below 0: the Rust lets it wrap, and both throw it away. -/
def advance (table : Table) (isSecond : Bool) (trip : Trip) : Prop :=
  let pos := table.after trip.ball.heading trip.ball.pos
  let next := trip.advance table
  enter table trip.ball ∧ next.odometer < NO_SHOT ∧ FitsU32 (next.turned.length + 1)
    ∧ (isSecond → table.cell pos = 0 → max (trip.notes.getD pos 0) trip.lastBlackHole ≤ trip.odometer)

def lap (table : Table) (isSecond : Bool) : (fuel : Nat) → Trip → Prop
  | 0, _ => True
  | fuel + 1, trip =>
    let next := trip.advance table
    advance table isSecond trip
      ∧ (¬ (table.cell next.ball.pos ≠ 0 ∧ next.ball = next.start) → lap table isSecond fuel next)

def backUp (table : Table) : (fuel : Nat) → (start : Ball) → Prop
  | 0, _ => True
  | fuel + 1, start =>
    table.cell start.pos = 0 → after table start.heading.reversed start.pos
      ∧ backUp table fuel ⟨table.after start.heading.reversed start.pos, start.heading⟩

/-- `Trip.first` and `Trip.second`, whatever the old notes are. -/
def laps (table : Table) (start : Ball) : Prop :=
  backUp table (table.cells.size + 1) start
    ∧ (∀ notes solid, Fast.backUp table (table.cells.size + 1) start = some solid →
      lap table false table.states { start := solid, ball := solid, notes })
    ∧ ∀ notes trip, Trip.first table notes start = some trip →
      lap table true table.states { trip with reports := [] }

def meetsBlock (table : Table) : (fuel : Nat) → (shot : Ball) → Prop
  | 0, _ => True
  | fuel + 1, shot =>
    let pos := table.after shot.heading shot.pos
    enter table shot ∧ (6 ≤ table.cell pos → meetsBlock table fuel ⟨table.twin pos, shot.heading⟩)

/-- `Table::shot` takes the wall from a row and a column, which are `usize` in the Rust. -/
def shot (table : Table) (ball : Ball) : Prop :=
  0 ≤ (table.shot ball).start.1 ∧ 0 ≤ (table.shot ball).start.2

/-- All that `best` and `everyShot` do with a table. -/
structure engine (table : Table) : Prop where
  cells : ∀ pos, FitsI8 (table.cell pos)
  /-- A lap has no more steps than this, so the Rust's odometer can count the steps of two as well. -/
  steps : 2 * table.states < NO_SHOT
  /-- `peelFirst` takes the wormholes from a count. -/
  peel : ∀ passes, table.wormholeCells.length ≤ (Slopes.peelAfresh (Slopes.load table) passes).count
  /-- Laps start from a slope that is left after some passes and some crossing off, -/
  fromSlope : ∀ passes turned row start next,
    let planes := Slopes.load table
    Slopes.take planes (Slopes.crossOff (Slopes.peelAfresh planes passes) turned) row = some (start, next) →
      laps table start
  /-- or from an empty cell, in any heading. -/
  fromEmpty : ∀ start : Ball, table.cell start.pos = 0 →
    laps table start ∧ meetsBlock table table.states start ∧ shot table start

end Guseul.Pinball.Fits
