import Guseul.Marbles.Game

/-! `spiral.rs`: the precomputed spiral table. -/

namespace Guseul.Marbles.Fast

/-- Rows down and columns to the right, from the centre. -/
abbrev Offset := Int × Int

def cellsWithin (rings : Nat) : Nat :=
  4 * (rings * (rings + 1))

def offset (ring side step : Nat) : Offset :=
  let edge : Int := ring
  let along : Int := step + 1 - ring
  match side with
  | 0 => (along, -edge)
  | 1 => (edge, along)
  | 2 => (-along, edge)
  | _ => (-edge, -along)

def ringOffsets (ring : Nat) : List Offset :=
  [0, 1, 2, 3].flatMap fun side => (List.range (2 * ring)).map (offset ring side)

def RINGS : Nat := 24

def OFFSETS : List Offset :=
  (List.range' 1 RINGS).flatMap ringOffsets

def place (size : Nat) (offset : Offset) : Nat :=
  ((size * size / 2 : Nat) + (offset.1 * size + offset.2)).toNat

/-- For each cell of the line, the index on the board that `unroll` reads. -/
def places (size : Nat) : List Nat :=
  let rings := size / 2
  let tabled := OFFSETS.take (cellsWithin (min rings RINGS))
  (tabled ++ (List.range' (RINGS + 1) (rings - RINGS)).flatMap ringOffsets).map (place size)

def middleOfSide (direction : Direction) (ring : Nat) : Nat :=
  let back := match direction with
    | .up => 1
    | .right => 3
    | .down => 5
    | .left => 7
  ring * (4 * ring + 4 - back) - 1

/-- For each direction and ring, the cell of the line that a strike hits. -/
structure Targets where
  (up down left right : Array Nat)

def Targets.ofRings (rings : Nat) : Targets :=
  let ray direction := (Array.range rings).map fun before => middleOfSide direction (before + 1)
  ⟨ray .up, ray .down, ray .left, ray .right⟩

/-- The table ends with the largest board that the Rust accepts. The theorems have no such limit, so
past it the model goes on as the table began. -/
def Targets.get (table : Targets) (strike : Move) : Nat :=
  let ray := match strike.direction with
    | .up => table.up
    | .down => table.down
    | .left => table.left
    | .right => table.right
  ray[strike.reach - 1]?.getD (middleOfSide strike.direction strike.reach)

def TARGETS : Targets := .ofRings 1000

def outermostTarget (strike : Move) : Nat :=
  TARGETS.get strike

/-- The cells of the line that a strike hits, innermost first. -/
def ray (strike : Move) : List Nat :=
  (List.range' 1 strike.reach).map fun reach => outermostTarget { strike with reach }

end Guseul.Marbles.Fast
