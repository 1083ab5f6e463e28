import Guseul.Marbles.Game

/-!
# The rules, played literally on a grid

Read this against `docs/rules.md`: the theorems mean no more than this file says.

`f x y` calls a function, `[]` is the empty list, and `x :: rest` is a list that starts with `x`.
`list.foldl step start` applies `step` for each item in turn, and `{ grid with score := 1 }` is a
changed copy. Numbers are whole, not negative, and have no upper limit.
-/

namespace Guseul.Marbles.Reference

/-- A row and a column, counted from 0. -/
abbrev Place := Nat × Nat

def neighbour : Place → Direction → Place
  | (row, column), .up => (row - 1, column)
  | (row, column), .down => (row + 1, column)
  | (row, column), .left => (row, column - 1)
  | (row, column), .right => (row, column + 1)

/-- The places that some steps from `place` lead through. -/
def walk (place : Place) : List Direction → List Place
  | [] => []
  | step :: rest => neighbour place step :: walk (neighbour place step) rest

/-- The steps of one leg of the spiral: 1 left, 1 down, 2 right, 2 up, 3 left, and so on. -/
def leg (number : Nat) : List Direction :=
  List.replicate (number / 2 + 1) <|
    match number % 4 with
    | 0 => .left
    | 1 => .down
    | 2 => .right
    | _ => .up

/-- Walks from the centre, leg after leg, through the N²−1 other cells. -/
def spiral (size : Nat) : List Place :=
  let steps := (List.range (2 * size - 1)).flatMap leg
  walk (size / 2, size / 2) (steps.take (size * size - 1))

/-- Equal marbles in a row. -/
structure Run where
  length : Nat
  colour : Nat

/-- The runs of `[1, 1, 2]` are two 1s and one 2. -/
def runsOf : List Nat → List Run
  | [] => []
  | colour :: rest =>
    match runsOf rest with
    | [] => [⟨1, colour⟩]
    | run :: runs =>
      if run.colour = colour then ⟨run.length + 1, colour⟩ :: runs else ⟨1, colour⟩ :: run :: runs

/-- A game in progress. An empty cell holds 0. -/
structure Grid where
  rows : Array (Array Nat)
  spiral : List Place
  score : Nat

namespace Grid

def new (game : Game) : Grid where
  rows := (Array.range game.size).map fun row =>
    (Array.range game.size).map fun column => game.cells[row * game.size + column]!
  spiral := Reference.spiral game.size
  score := 0

def get (grid : Grid) (place : Place) : Nat :=
  grid.rows[place.1]![place.2]!

def set (grid : Grid) (place : Place) (cell : Nat) : Grid :=
  { grid with rows := grid.rows.modify place.1 fun row => row.setIfInBounds place.2 cell }

def addScore (grid : Grid) (points : Nat) : Grid :=
  { grid with score := grid.score + points }

/-- What each cell holds, from the centre outward. -/
def line (grid : Grid) : List Nat :=
  grid.spiral.map grid.get

/-- Lays `marbles` along the spiral and empties the rest. What does not fit is dropped. -/
def refill (grid : Grid) (marbles : List Nat) : Grid :=
  let cells := marbles ++ List.replicate grid.spiral.length 0
  (grid.spiral.zip cells).foldl (fun grid (place, cell) => grid.set place cell) grid

/-- The runs of a board that has no gaps. -/
def runs (grid : Grid) : List Run :=
  runsOf (grid.line.takeWhile (· ≠ 0))

/-- Empties the cells in a straight line from the centre. -/
def strike (game : Game) (grid : Grid) (move : Move) : Grid :=
  let places := walk (game.size / 2, game.size / 2) (List.replicate move.reach move.direction)
  let hit (grid : Grid) (place : Place) :=
    (grid.addScore (if game.rules = .tower then grid.get place else 0)).set place 0
  places.foldl hit grid

/-- Marbles roll inward until no gap is left. -/
def roll (grid : Grid) : Grid :=
  grid.refill (grid.line.filter (· ≠ 0))

/-- Every run of four or more explodes, all at the same moment. Each marble scores its colour. -/
def explode (grid : Grid) : Grid :=
  let points (run : Run) := if run.length ≥ 4 then run.length * run.colour else 0
  let remains (run : Run) := List.replicate run.length (if run.length ≥ 4 then 0 else run.colour)
  (grid.refill (grid.runs.flatMap remains)).addScore (grid.runs.map points).sum

/--
Rolls and explodes until no run of four is left. `partial_fixpoint` makes this a loop with no limit
on its rounds. Its value is `some grid` if it ends, and `none` if it never does.
-/
def settle (grid : Grid) : Option Grid :=
  let grid := grid.roll
  if grid.runs.any (·.length ≥ 4) then settle grid.explode else some grid
partial_fixpoint

/-- Each run becomes two marbles: its length, then its colour. -/
def split (grid : Grid) : Grid :=
  grid.refill (grid.runs.flatMap fun run => [run.length, run.colour])

/-- One whole move. -/
def play (game : Game) (grid : Grid) (move : Move) : Option Grid :=
  (grid.strike game move).settle.map split

end Grid

/-- The total score of `game`. -/
def score (game : Game) : Option Nat :=
  (game.moves.foldlM (Grid.play game) (Grid.new game)).map Grid.score

end Guseul.Marbles.Reference
