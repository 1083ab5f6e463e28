/-! A pinball board and the shots on it, as in `src/pinball/game.rs`. The reference and the fast
model share this file and nothing else. -/

namespace Guseul.Pinball

inductive Direction where
  | up | right | down | left
  deriving DecidableEq

/-- The four directions, clockwise from up. -/
def Direction.all : List Direction := [.up, .right, .down, .left]

def Direction.reversed : Direction → Direction
  | .up => .down
  | .down => .up
  | .left => .right
  | .right => .left

/-- A row and a column, counted from 0. The wall is at −1 and at N. -/
abbrev Place := Int × Int

structure Shot where
  start : Place
  direction : Direction

/-- The highest score, and a shot that makes it if the board has an empty cell. -/
structure Best where
  score : Nat
  shot : Option Shot

/-- The cells go row by row: −1 is a black hole, 0 empty, 1 to 5 a block and 6 to 10 a wormhole. -/
structure Board where
  size : Nat
  cells : Array Int

/-- The places of a board of that size, in reading order. -/
def places (size : Nat) : List Place :=
  (List.range size).flatMap fun (row : Nat) =>
    (List.range size).map fun (column : Nat) => ((row : Int), (column : Int))

def MAX_SIZE : Nat := 2000

namespace Board

/-- The number at a place inside the board. -/
def number (board : Board) (place : Place) : Int :=
  board.cells.getD (place.1.toNat * board.size + place.2.toNat) 0

def placesOf (board : Board) (number : Int) : List Place :=
  (places board.size).filter fun place => board.number place = number

/-- What `Board::new` checks, without its limits on N. -/
def Valid (board : Board) : Prop :=
  board.cells.size = board.size * board.size ∧
  (∀ number ∈ board.cells, -1 ≤ number ∧ number ≤ 10) ∧
  ∀ wormhole ∈ [6, 7, 8, 9, 10],
    (board.placesOf wormhole).length = 0 ∨ (board.placesOf wormhole).length = 2

def WithinLimits (board : Board) : Prop := board.size ≤ MAX_SIZE

instance (board : Board) : Decidable board.Valid := by unfold Valid; infer_instance

end Board

end Guseul.Pinball
