import Guseul.Command
import Guseul.Marbles.Reference
import Guseul.Marbles.Fast.Engine

/-!
Reads games, and prints what the models do with them. No theorem rests on this file.

A request for the reference is 0 and a game in the judge's format. One for the fast model is 1, a game,
and a horizon for each move. The reply has the lines that `tests/model/marbles/link.rs` expects.
-/

namespace Guseul.Marbles.Protocol

open Fast

instance (game : Game) : Decidable game.Valid := by unfold Game.Valid; infer_instance

def direction : Rules → Nat → Except String Direction
  | .marbles, 1 | .tower, 3 => pure .up
  | .marbles, 2 | .tower, 1 => pure .down
  | .marbles, 3 | .tower, 2 => pure .left
  | .marbles, 4 | .tower, 0 => pure .right
  | _, code => throw s!"{code} is not a direction"

/-- A game that meets the theorems' hypothesis, and the numbers after it. -/
def read (rules : Rules) (input : Array Int) : Except String (Game × List Nat) := do
  if input.any (· < 0) then throw "a number is negative"
  let size :: moveCount :: rest := (input.map Int.toNat).toList | throw "the header `N M` is missing"
  let rest := rest.toArray
  let cellCount := size * size
  if rest.size < cellCount + 2 * moveCount then throw "the input ends too soon"
  let moves ← (List.range moveCount).mapM fun index => do
    return Move.mk (← direction rules rest[cellCount + 2 * index]!) rest[cellCount + 2 * index + 1]!
  let game : Game := { rules, size, cells := rest.extract 0 cellCount, moves }
  if ¬ game.Valid then throw "the game breaks a rule on N, a colour, the centre or a reach"
  return (game, (rest.extract (cellCount + 2 * moveCount)).toList)

def ended {α : Type} : Option α → Except String α
  | some result => pure result
  | none => throw "the model panicked"

def solve (rules : Rules) (score : Game → Option Nat) (input : Array Int) :
    Except String (Array String) := do
  let (game, []) ← read rules input | throw "numbers are left over after the last move"
  return #[toString (← ended (score game))]

/-- The cells with their margins, the width noted at each empty one, and the queue. -/
def insides (line : Line) (queue : List Blast) : String := Id.run do
  let mut cells := ""
  let mut widths := #[]
  for index in [0:line.stop + BLOCK + 2] do
    cells := cells.push (line.cells.get index).digitChar
    if index < line.stop && line.cells.get index == GAP then
      widths := widths.push (line.widths.get index)
  let queue := queue.toArray.map fun blast => s!"{blast.start}+{blast.length}"
  return s!"partial {line.isPartial}, queue{spaced queue}, widths{spaced widths}, cells {cells}"

def fastLines (game : Game) (chosen : List Nat) : Except String (Array String) := do
  let mut engine := Engine.start {} game
  let mut lines := #[s!"horizons{spaced (horizons game.moves).toArray}", s!"start: {insides engine.line []}"]
  for next in game.moves, horizon in chosen do
    let mut (line, queue, points) ← ended (engine.strike next)
    lines := lines.push s!"strike {points}: {insides line queue}"
    while !queue.isEmpty do
      (line, queue, points) ← ended (wave line queue)
      lines := lines.push s!"wave {points}: {insides line queue}"
    let (after, result) ← ended (engine.playWithin next horizon)
    engine := after
    let some scored := result | lines := lines.push "gives up"; break
    lines := lines.push s!"split {scored}: {insides engine.line []}"
  engine := engine.start game
  lines := lines.push s!"restart: {insides engine.line []}"
  return lines.push s!"total {← ended (engine.playGame game chosen)}, score {← ended (Fast.score game)}"

def referenceLines (game : Game) : Except String (Array String) := do
  let mut grid := Reference.Grid.new game
  let mut lines := #[]
  for next in game.moves do
    grid ← ended (grid.play game next)
    let board := grid.rows.flatten.foldl (fun text cell => text.push cell.digitChar) ""
    lines := lines.push s!"reference {grid.score}: {board}"
  return lines

def command (rules : Rules) : Command where
  reference := solve rules Reference.score
  fast := solve rules Fast.score
  serve request := do
    let (game, chosen) ← read rules (request.extract 1)
    if request[0]? = some 0 then referenceLines game else fastLines game chosen
  limits := s!"N {MAX_SIZE}, M {MAX_MOVES}"

end Guseul.Marbles.Protocol
