import Guseul.Pinball.Fast.Laps

/-! `src/pinball/fast/scores.rs`: every shot of a board, for which every cycle gets its laps. -/

namespace Guseul.Pinball.Fast

/-- By `slot`; `none` where there is no shot, or no score yet. -/
abbrev Scores := Array (Option Nat)

/-- The Rust numbers the shots by the board's cells, and this by the table's. -/
def slot (shot : Ball) : Nat := 4 * shot.pos + shot.heading.ctorIdx

def Scores.get (scores : Scores) (shot : Ball) : Option Nat := scores.getD (slot shot) none

def Scores.record (report : Ball × Nat) (scores : Scores) : Scores :=
  scores.setIfInBounds (slot report.1) (some report.2)

def measureAll (table : Table) : (shots : List Ball) → (notes : Array Nat) → Scores → Option Scores
  | [], _, scores => some scores
  | start :: shots, notes, scores =>
    if (scores.get start).isNone then
      -- Laps score the shots that run against them, so turn round to have `start` scored.
      match (Trip.first table notes start.reversed).bind (Trip.second table) with
      | none => none
      | some trip => measureAll table shots trip.notes (trip.reports.foldr Scores.record scores)
    else measureAll table shots notes scores

/-- The score of every shot. `notes` is what earlier boards have left. -/
def everyShot (notes : Array Nat) (table : Table) : Option Scores :=
  measureAll table table.shots notes (Array.replicate (4 * table.cells.size) none)

end Guseul.Pinball.Fast
