import Guseul.Pinball.Board

/-! `src/pinball/fast/table.rs`: the board as one flat array in strips of 64 columns, framed by square
blocks. `at` is a keyword in Lean, so it is `pos` here. A cell's number is as on the board.

A loop that has no plain bound takes `fuel`, and gives `none` when that runs out. The theorems show
that it never does. -/

namespace Guseul.Pinball.Fast

/-- `TURNS`: the heading on leaving a block, by the heading on arriving. -/
def turns (block : Int) (heading : Direction) : Direction :=
  let row (fromUp fromRight fromDown fromLeft : Direction) :=
    match heading with
    | .up => fromUp | .right => fromRight | .down => fromDown | .left => fromLeft
  if block = 1 then row .down .left .right .up
  else if block = 2 then row .right .left .up .down
  else if block = 3 then row .left .down .up .right
  else if block = 4 then row .down .up .left .right
  else row .down .left .up .right

/-- A ball that is about to leave the cell `pos`. -/
structure Ball where
  pos : Nat
  heading : Direction
  deriving DecidableEq

def Ball.reversed (ball : Ball) : Ball := ⟨ball.pos, ball.heading.reversed⟩

structure Table where
  size : Nat
  /-- The rows of a strip, walls included. -/
  height : Nat
  cells : Array Int
  /-- The two cells of each wormhole, in reading order; zeros if it is absent. -/
  wormholes : List (Nat × Nat)

/-- `Table::at`: where a place is, in strips of that height. -/
def posOf (height : Nat) (place : Place) : Nat :=
  let (row, column) := ((place.1 + 1).toNat, (place.2 + 1).toNat)
  64 * (column / 64 * height + row) + column % 64

/-- The way back from `posOf`. -/
def placeOf (height pos : Nat) : Place :=
  ((pos / 64 % height : Nat) - 1, (64 * (pos / 64 / height) + pos % 64 : Nat) - 1)

namespace Table

def load (board : Board) : Table :=
  let size := board.size
  let height := (size + 2 + 3) / 4 * 4
  let strips := (size + 2 + 63) / 64
  { size, height
    cells := Array.ofFn (n := 64 * (strips * height)) fun pos =>
      let place := placeOf height pos
      if 0 ≤ place.1 ∧ place.1 < size ∧ 0 ≤ place.2 ∧ place.2 < size then board.number place else 5
    wormholes := ([6, 7, 8, 9, 10] : List Int).map fun number =>
      match board.placesOf number with
      | [first, second] => (posOf height first, posOf height second)
      | _ => (0, 0) }

def cell (table : Table) (pos : Nat) : Int := table.cells.getD pos 5

/-- `StepOffset::after`: the next cell in one heading. -/
def after (table : Table) (heading : Direction) (pos : Nat) : Nat :=
  match heading with
  | .up => pos - 64
  | .down => pos + 64
  | .right => if pos % 64 = 63 then pos + (64 * table.height - 64) + 1 else pos + 1
  | .left => if pos % 64 = 0 then pos - (64 * table.height - 64) - 1 else pos - 1

def twin (table : Table) (pos : Nat) : Nat :=
  let pair := table.wormholes.getD (table.cell pos - 6).toNat (0, 0)
  pair.1 + pair.2 - pos

/-- The cells that hold a wormhole. -/
def wormholeCells (table : Table) : List Nat :=
  (table.wormholes.flatMap fun pair => [pair.1, pair.2]).filter (· ≠ 0)

/-- Every empty cell in reading order, in four headings. -/
def shots (table : Table) : List Ball :=
  (((places table.size).map (posOf table.height)).filter (table.cell · = 0)).flatMap fun pos =>
    Direction.all.map fun heading => ⟨pos, heading⟩

/-- How many states a ball has, which is fuel enough to follow one. -/
def states (table : Table) : Nat := 4 * ((table.size + 2) * (table.size + 2))

/-- Whether the next thing that `shot` meets, wormholes aside, is a block or the wall. -/
def meetsBlock (table : Table) : (fuel : Nat) → (shot : Ball) → Option Bool
  | 0, _ => none
  | fuel + 1, shot =>
    let pos := table.after shot.heading shot.pos
    if 6 ≤ table.cell pos then table.meetsBlock fuel ⟨table.twin pos, shot.heading⟩
    else some (1 ≤ table.cell pos)

def shot (table : Table) (ball : Ball) : Shot := ⟨placeOf table.height ball.pos, ball.heading⟩

/-- The way back from `shot`. -/
def ball (table : Table) (shot : Shot) : Ball := ⟨posOf table.height shot.start, shot.direction⟩

end Table

end Guseul.Pinball.Fast
