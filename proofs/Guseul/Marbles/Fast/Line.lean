import Guseul.Marbles.Fast.Split

/-! `line.rs`: the marbles in spiral order. As there, old contents stay in every buffer. -/

namespace Guseul.Marbles.Fast

structure Line where
  cells : Buffer := {}
  /-- `end` in the Rust. -/
  stop : Nat := 0
  isPartial : Bool := false
  widths : Buffer := {}
  spare : Buffer := {}
  capacity : Nat := 0

namespace Line

def reset (line : Line) (capacity : Nat) : Line :=
  { line with
    capacity, cells := line.cells.fill 0 START WALL, spare := line.spare.fill 0 START WALL }

def endAt (line : Line) (stop : Nat) : Line :=
  { line with stop, cells := line.cells.fill stop (BLOCK + 2) GAP }

def fill (line : Line) (cells : Array Nat) : Line :=
  let line := { line with cells := line.cells.write START (cells[·]!) cells.size }
  { line.endAt (START + line.capacity) with isPartial := false }

def sufficedFor (line : Line) (target : Nat) : Bool :=
  !line.isPartial || (START + target < line.stop && line.cells.get (line.stop - 1) != GAP)

def marbles (line : Line) : List Nat :=
  (List.range' START (line.stop - START)).map line.cells.get

def noteGap (line : Line) (start stop : Nat) : Line :=
  { line with widths := (line.widths.set start (stop - start)).set (stop - 1) (stop - start) }

/-- The inner loop of `roll`, on `count` cells from `index` on. -/
def keepMarbles (cells : Buffer) (index kept : Nat) : (count : Nat) → Buffer × Nat
  | 0 => (cells, kept)
  | count + 1 =>
    let cell := cells.get index
    keepMarbles (cells.set kept cell) (index + 1) (kept + if cell ≠ GAP then 1 else 0) count

/-- The outer loop of `roll`, on `count` words of eight cells. -/
def keepWords (cells : Buffer) (index kept : Nat) : (count : Nat) → Buffer × Nat
  | 0 => (cells, kept)
  | count + 1 =>
    let word := (List.range' index 8).map cells.get
    let (cells, kept) :=
      if GAP ∈ word then keepMarbles cells index kept 8 else (cells.write kept (word.getD · 0) 8, kept + 8)
    keepWords cells (index + 8) kept count

def roll (line : Line) : Line :=
  let (cells, kept) := keepWords line.cells START START ((line.stop - START + 7) / 8)
  { line with cells }.endAt kept

def split (line : Line) (horizon : Nat) : Line :=
  let wanted := min horizon line.capacity
  let blocks := (line.stop - START + (BLOCK - 1)) / BLOCK
  let (pairs, written) := forEachBlock line.cells line.spare wanted START 0 blocks
  let line := { line with cells := pairs, spare := line.cells }
  let certain := written - if line.isPartial then 2 else 0
  { line.endAt (START + min certain line.capacity) with
    isPartial := certain < line.capacity && (line.isPartial || written > wanted) }

end Line

end Guseul.Marbles.Fast
