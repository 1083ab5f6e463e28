import Guseul.Pinball.Fast.Table

/-! `src/pinball/fast/planes.rs`: one pass of peeling, on 64 cells at a time.

The Rust overwrites `passing` and `carries` as it goes. Here each value that they take has a name. -/

namespace Guseul.Pinball.Fast

abbrev Word := BitVec 64

/-- A bit for each cell of the table, in the table's order. -/
structure Plane where
  words : Array Word

namespace Plane

def ofFn (count : Nat) (word : Nat → Word) : Plane := ⟨Array.ofFn (n := count) (word ·)⟩

def word (plane : Plane) (index : Nat) : Word := plane.words.getD index 0

def bit (plane : Plane) (pos : Nat) : Bool := (plane.word (pos / 64)).getLsbD (pos % 64)

def set (plane : Plane) (pos : Nat) : Plane :=
  ⟨plane.words.modify (pos / 64) (· ||| BitVec.twoPow 64 (pos % 64))⟩

def clear (plane : Plane) (pos : Nat) : Plane :=
  ⟨plane.words.modify (pos / 64) (· &&& ~~~BitVec.twoPow 64 (pos % 64))⟩

def count (plane : Plane) : Nat := plane.words.foldl (fun sum word => sum + word.cpop.toNat) 0

end Plane

/-- The planes that no pass changes. The plane `kept` goes beside them. -/
structure Planes where
  /-- How many words a strip has. -/
  height : Nat
  /-- How many words a plane has. -/
  words : Nat
  empty : Plane
  opensUp : Plane
  opensDown : Plane
  opensLeft : Plane

/-- The word whose lowest `count` bits are given. -/
def gather (bit : Nat → Bool) : (count : Nat) → Word
  | 0 => 0
  | count + 1 => if bit count then gather bit count ||| BitVec.twoPow 64 count else gather bit count

/-- What a kernel does: from each of 64 cells, the bit that is worth `value`. -/
def lowBits (table : Table) (value : Int) (index : Nat) : Word :=
  gather (fun column => table.cell (64 * index + column) / value % 2 = 1) 64

/-- The values that a variable takes in a loop of `count` rounds, starting from 0. -/
def scan (round : Nat → Word → Word) : (count : Nat) → Plane
  | 0 => ⟨#[0]⟩
  | count + 1 =>
    let before := scan round count
    ⟨before.words.push (round count (before.word count))⟩

/-- Spreads each bit towards bit 0 through `empty` cells, and on to the first other one. -/
def slideDown (bits empty : Word) : Word :=
  let double (state : Word × Word) (distance : Nat) :=
    (state.1 ||| (state.1 &&& state.2) >>> distance, state.2 &&& state.2 <<< distance)
  ([1, 2, 4, 8, 16, 32].foldl double (bits, empty)).1

namespace Planes

/-- Takes the cells of a table, and leaves its wormholes to the caller. -/
def load (table : Table) : Planes :=
  let words := table.cells.size / 64
  let one := (Plane.ofFn words (lowBits table 1)).word
  let two := (Plane.ofFn words (lowBits table 2)).word
  let four := (Plane.ofFn words (lowBits table 4)).word
  let slopes index := (one index ||| two index) ^^^ four index
  { height := table.height, words
    empty := .ofFn words fun index => ~~~(one index ||| two index ||| four index)
    opensUp := .ofFn words fun index => slopes index &&& ~~~two index
    opensDown := .ofFn words fun index => slopes index &&& two index
    opensLeft := .ofFn words fun index => slopes index &&& (four index ||| one index &&& two index) }

variable (planes : Planes) (kept : Plane)

/-- Only a wormhole opens both up and down. -/
def wormholes (index : Nat) : Word := planes.opensUp.word index &&& planes.opensDown.word index

/-- The slopes that are left in a word. -/
def slopes (index : Nat) : Word := kept.word index &&& ~~~planes.wormholes index

/-- Keeps every slope and wormhole. -/
def restore : Plane :=
  .ofFn planes.words fun index => planes.opensUp.word index ||| planes.opensDown.word index

def fromAbove : Plane :=
  scan (count := planes.words) fun index seen =>
    seen &&& planes.empty.word index ||| kept.word index &&& planes.opensDown.word index

/-- This one is counted from the last word. -/
def fromBelow : Plane :=
  scan (count := planes.words) fun round seen =>
    let index := planes.words - 1 - round
    seen &&& planes.empty.word index ||| kept.word index &&& planes.opensUp.word index

/-- `passing`, after the two vertical loops. -/
def lookDownAndUp : Plane :=
  let (above, below) := (planes.fromAbove kept, planes.fromBelow kept)
  .ofFn planes.words fun index =>
    (above.word index ||| ~~~planes.opensUp.word index) &&&
      (below.word (planes.words - 1 - index) ||| ~~~planes.opensDown.word index)

def rightPorts (index : Nat) : Word :=
  kept.word index &&& (~~~planes.opensLeft.word index ||| planes.wormholes index)

def leftPorts (index : Nat) : Word := kept.word index &&& planes.opensLeft.word index

/-- Adding a bit to a stretch of empty cells clears them, and carries it to the next cell. -/
def fromLeft (index : Nat) (carry : Word) : Word :=
  planes.empty.word index + (planes.rightPorts kept index <<< 1 ||| carry)

def fromRight (index : Nat) (carry : Word) : Word :=
  slideDown (planes.leftPorts kept index >>> 1 ||| carry <<< 63) (planes.empty.word index)

/-- The carry with which `look_right` comes to a word, from the strip on its left. -/
def carryRight (index : Nat) : Word :=
  if 0 < planes.height ∧ planes.height ≤ index then
    let before := index - planes.height
    let sum := planes.fromLeft kept before (carryRight before)
    (planes.empty.word before &&& ~~~sum ||| planes.rightPorts kept before) >>> 63
  else 0

/-- The carry with which `look_left_and_keep` comes to a word. The last strip gets what `look_right`
has left. -/
def carryLeft (index : Nat) : Word :=
  let before := index + planes.height
  if 0 < planes.height ∧ before < planes.words then
    let seen := planes.fromRight kept before (carryLeft before)
    (seen &&& planes.empty.word before ||| planes.leftPorts kept before) &&& 1
  else planes.carryRight kept before
termination_by planes.words - index

/-- Keeps a slope only if both of its ports are looked at by another. -/
def pass : Plane :=
  let vertical := planes.lookDownAndUp kept
  .ofFn planes.words fun index =>
    let left := planes.opensLeft.word index
    let fromLeft := planes.fromLeft kept index (planes.carryRight kept index)
    let fromRight := planes.fromRight kept index (planes.carryLeft kept index)
    let passing := vertical.word index &&& (fromLeft ||| ~~~left)
    kept.word index &&& (passing &&& (fromRight ||| left) ||| planes.wormholes index)

end Planes

end Guseul.Pinball.Fast
