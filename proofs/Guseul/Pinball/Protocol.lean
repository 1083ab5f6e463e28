import Guseul.Command
import Guseul.Pinball.Fast.Engine
import Guseul.Pinball.Fast.Scores
import Guseul.Pinball.Reference

/-! Reads boards, and writes what the models do with them. `tests/model/pinball/link.rs` writes the
same of the Rust. No theorem rests on this file. -/

namespace Guseul.Pinball.Protocol

open Fast

/-- The board whose size stands at `start`. It meets the hypothesis of the theorems. -/
def readBoard (numbers : Array Int) (start : Nat) : Except String Board := do
  let size := (numbers.getD start 0).toNat
  let board : Board := ⟨size, numbers.extract (start + 1) (start + 1 + size * size)⟩
  if size = 0 then throw "N must be at least 1"
  if ¬board.Valid then throw "a board needs N*N cells of -1 to 10, and each wormhole twice"
  return board

def ended {α : Type} : Option α → Except String α
  | some result => pure result
  | none => throw "a loop ran out of fuel"

def solve (best : Board → Option Nat) (numbers : Array Int) : Except String (Array String) := do
  let some (Int.ofNat cases) := numbers[0]? | throw "the input must start with the number of cases"
  let mut (start, lines) := (1, #[])
  for case in [0:cases] do
    let board ← readBoard numbers start
    start := start + 1 + board.cells.size
    lines := lines.push s!"#{case + 1} {← ended (best board)}"
  if start < numbers.size then throw "there are numbers after the last case"
  return lines

def showPlane (name : String) (plane : Plane) : String := name ++ spaced (plane.words.map (·.toNat))

def showShot (shot : Shot) : String := s!"{shot.start.1} {shot.start.2} {shot.direction.ctorIdx}"

/-- The table, the planes, what each pass leaves, each walk, the best shot, and every shot's score. -/
def account (tuning : Tuning) (board : Board) : Except String (Array String) := do
  let table := Table.load board
  let planes := Slopes.load table
  let mut lines := #[s!"table {table.height}:{spaced table.cells}"]
  -- Rubbish for old notes, since they must not matter.
  let notes := Array.ofFn (n := table.cells.size) (·.val % 7)
  if let some firstShot := table.shots.head? then
    lines := lines ++ #[showPlane "empty" planes.empty, showPlane "up" planes.opensUp,
      showPlane "down" planes.opensDown, showPlane "left" planes.opensLeft]
    let (passes, _) := peelFirst tuning table planes 0 (2 ^ 64 - 1) planes.restore
    let mut kept := planes.restore
    for _ in [0:passes] do
      kept := planes.pass kept
      lines := lines.push (showPlane s!"pass leaves {kept.count - table.wormholeCells.length}:" kept)
    let engine ← ended (search tuning table notes firstShot)
    for { start, hits, turns, secondLap } in engine.walks.reverse do
      lines := lines.push
        s!"walk {start.pos} {start.heading.ctorIdx}: {hits} hits, {turns} turns, second lap {secondLap}"
  let found ← ended (best tuning notes board)
  lines := lines.push s!"best {found.score} by {(found.shot.map showShot).getD "no shot"}"
  let scores ← ended (everyShot notes table)
  return lines.push s!"scores{spaced (← table.shots.toArray.mapM (ended <| scores.get ·))}"

def referenceAccount (board : Board) : Except String (Array String) := do
  let scores ← (Reference.shots board).toArray.mapM (ended <| Reference.score board ·)
  return #[s!"best {← ended (Reference.best board)}", s!"scores{spaced scores}"]

/-- A request is `0 BOARD` for the reference, or `1 FEW MOST_PASSES BOARD` for the fast model. -/
def serve (numbers : Array Int) : Except String (Array String) := do
  match (numbers[0]? : Option Int) with
  | some 0 => referenceAccount (← readBoard numbers 1)
  | some 1 =>
    account (.ofConstants (numbers.getD 1 0).toNat (numbers.getD 2 0).toNat) (← readBoard numbers 3)
  | _ => throw "a request starts with 0 or 1"

def command : Command where
  reference := solve Reference.best
  fast := solve fun board => (best (.ofConstants 12 12) #[] board).map (·.score)
  serve
  limits := s!"N {MAX_SIZE}"

end Guseul.Pinball.Protocol
