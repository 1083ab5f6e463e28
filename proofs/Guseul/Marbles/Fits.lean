import Guseul.Marbles.Fast.Engine
import Guseul.Widths

/-!
# What it means that the model's numbers fit the Rust's

The model's numbers have no width, and its `a - b` is 0 if `b` is larger. Each definition here has the
name of a function of the model. It says, of one call, that each number which the Rust narrows fits its
type and that no subtraction goes below 0, and it asks the same of the calls that follow.

Two subtractions are left out. `encode` takes 1 from an index that counts up from `START`. And
`rings - RINGS` in `places` is the length of a range, which is empty in the Rust too.
-/

namespace Guseul.Marbles.Fits

open Fast

/-! ## `spiral.rs` and `horizon.rs` -/

/-- `offset` and `place`, for one cell of the line. -/
def place (size ring side step : Nat) : Prop :=
  let (down, right) := offset ring side step
  let index := (size * size / 2 : Nat) + (down * size + right)
  FitsI16 ring ∧ FitsI16 (step + 1) ∧ FitsI16 down ∧ FitsI16 right ∧ 0 ≤ index ∧ index < size * size

def places (size : Nat) : Prop :=
  ∀ ring side step, ring ≤ size / 2 → step < 2 * ring → place size ring side step

/-- An entry of `TARGETS`. The formula takes up to 7 from `4 * ring + 4`, and then 1 from the product. -/
def middleOfSide (direction : Direction) (ring : Nat) : Prop :=
  7 < 4 * ring + 4 ∧ FitsU32 (Fast.middleOfSide direction ring)

/-- The strike is in the Rust's table, and so are those of less reach. -/
def ray (strike : Move) : Prop :=
  1 ≤ strike.reach ∧ strike.reach ≤ MAX_SIZE / 2
    ∧ ∀ ring, 1 ≤ ring → ring ≤ strike.reach → middleOfSide strike.direction ring

/-- The loop also works out a last value, which is the horizon of a move `before` the first. -/
def horizons (moves : List Move) : Prop :=
  ∀ before, ∀ needed ∈ Fast.horizons (before :: moves), FitsU32 (needed * 4)

/-! ## `line.rs` -/

/-- A line between two phases. Its bytes are small enough for `zero_bytes`. -/
def line (line : Line) : Prop :=
  START ≤ line.stop ∧ ∀ index, START ≤ index → index < line.stop + BLOCK + 2 → line.cells.get index ≤ 3

def noteGap (start stop : Nat) : Prop :=
  start < stop ∧ FitsU32 (stop - start)

/-- A partial line has a last pair to drop. -/
def split (line : Line) (horizon : Nat) : Prop :=
  let blocks := (line.stop - START + (BLOCK - 1)) / BLOCK
  let written := (forEachBlock line.cells line.spare (min horizon line.capacity) START 0 blocks).2
  line.isPartial → 2 ≤ written

/-! ## `cascade.rs` -/

/-- `Blast.new`, of a run that is not empty. -/
def blast (start stop : Nat) : Prop :=
  FitsU32 start ∧ start < stop ∧ FitsU32 (stop - start)

/-- The Rust loads the four cells before `index`. The count is then taken from `index`. -/
def matchingInward (cells : Buffer) (index colour : Nat) : Prop :=
  4 ≤ index ∧ Fast.matchingInward cells index colour ≤ index

/-- Each step of `strikeEach`, whatever the steps before it have left in the cells. -/
def strikeTidy (targets : List Nat) : Prop :=
  ∀ target ∈ targets, ∀ cells : Buffer,
    let index := START + target
    let colour := cells.get (index - 1)
    let inner := Fast.matchingInward cells index colour
    matchingInward cells index colour
      ∧ blast (index - inner) (index + matchingOutward cells (index + 1) colour)

inductive crossInward (line : Line) : (inner : Nat) → Prop
  | marble {inner} : 1 ≤ inner → line.cells.get (inner - 1) ≠ GAP → crossInward line inner
  | gap {inner} : 1 ≤ inner → line.cells.get (inner - 1) = GAP → line.widths.get (inner - 1) ≤ inner →
      crossInward line (inner - line.widths.get (inner - 1)) → crossInward line inner

def closeGap (line : Line) (inner outer : Nat) : Prop :=
  crossInward line inner ∧ ∀ crossed, Fast.crossInward line inner = some crossed →
    let colour := line.cells.get (crossed - 1)
    matchingInward line.cells crossed colour
      ∧ ∀ hopped gapStart gapEnd, hopOver line colour crossed outer = some (hopped, gapStart, gapEnd) →
        noteGap gapStart gapEnd ∧ blast (crossed - Fast.matchingInward line.cells crossed colour) gapStart

def closeGaps (line : Line) (closedUpTo : Nat) : List Blast → Prop
  | [] => True
  | ⟨start, length⟩ :: rest =>
    if start ≥ closedUpTo then
      closeGap line start (start + length)
        ∧ ∀ closed joined gapEnd, Fast.closeGap line start (start + length) = some (closed, joined, gapEnd) →
          closeGaps closed gapEnd rest
    else closeGaps line closedUpTo rest

/-- The blasts of the first queue are all that `scan` makes, and `clear` notes each as a gap. -/
def wave (line : Line) (queue : List Blast) : Prop :=
  (∀ run ∈ queue, blast run.start (run.start + run.length)) ∧ closeGaps (clear line queue).1 0 queue

inductive explode : Line → List Blast → Prop
  | calm {now} : line now → explode now []
  | wave {now queue after next points} : line now → wave now queue →
      Fast.wave now queue = some (after, next, points) → explode after next → explode now queue

/-! ## `engine.rs` -/

def playWithin (engine : Engine) (next : Move) (horizon : Nat) : Prop :=
  line engine.line ∧ ray next ∧ strikeTidy (Fast.ray next)
    ∧ ∀ struck queue points, engine.strike next = some (struck, queue, points) →
      explode struck queue ∧ ∀ calm exploded, Fast.explode struck queue 0 = some (calm, exploded) →
        FitsU64 (exploded + points) ∧ (calm.sufficedFor (outermostTarget next) → split calm horizon)

/-- `sumWhole` is the case in which each horizon is the capacity. -/
def sumWithin (engine : Engine) (score : Nat) : List (Move × Nat) → Prop
  | [] => True
  | (next, horizon) :: rest =>
    playWithin engine next horizon
      ∧ ∀ after points, engine.playWithin next horizon = some (after, some points) →
        FitsU64 (score + points) ∧ sumWithin after (score + points) rest

/-- The capacity is no more than `u32::MAX`, which the Rust passes as no horizon. -/
def playGame (engine : Engine) (game : Game) (horizons : List Nat) : Prop :=
  1 ≤ game.size * game.size ∧ FitsU32 (game.size * game.size - 1) ∧ places game.size
    ∧ sumWithin (engine.start game) 0 (game.moves.zip horizons)

end Guseul.Marbles.Fits
