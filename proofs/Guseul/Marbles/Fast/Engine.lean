import Guseul.Marbles.Fast.Cascade
import Guseul.Marbles.Fast.Horizon

/-! `engine.rs`, and `score` of `mod.rs`. The outer `none` of a result is a hang or a panic. -/

namespace Guseul.Marbles.Fast

structure Engine where
  rules : Rules := .marbles
  line : Line := {}
  tidy : Bool := false

namespace Engine

def start (engine : Engine) (game : Game) : Engine :=
  let line := engine.line.reset (game.size * game.size - 1)
  let cells := (places game.size).map (game.cells[·]!)
  { rules := game.rules, line := line.fill cells.toArray, tidy := false }

def strike (engine : Engine) (next : Move) : Option (Line × List Blast × Nat) :=
  if engine.tidy then some (strikeTidy engine.line (ray next)) else strikeAny engine.line (ray next)

/-- Plays one move. Its points are `none` if an earlier horizon was too near for it. -/
def playWithin (engine : Engine) (next : Move) (horizon : Nat) : Option (Engine × Option Nat) := do
  let (line, queue, struck) ← engine.strike next
  let (line, exploded) ← explode line queue 0
  if !line.sufficedFor (outermostTarget next) then some ({ engine with line }, none) else
  let points := if engine.rules = .tower then exploded + struck else exploded
  some ({ engine with line := line.split horizon, tidy := true }, some points)

/-- Plays one move with no horizon. The Rust passes `u32::MAX`, which `split` cuts to the capacity. -/
def play (engine : Engine) (next : Move) : Option (Engine × Nat) := do
  let (engine, points) ← engine.playWithin next engine.line.capacity
  some (engine, ← points)

/-- The first sum of `playGame`, which stops at a move that gives up. -/
def sumWithin (engine : Engine) (score : Nat) : List (Move × Nat) → Option (Engine × Option Nat)
  | [] => some (engine, some score)
  | (next, horizon) :: rest => do
    match ← engine.playWithin next horizon with
    | (engine, some points) => engine.sumWithin (score + points) rest
    | (engine, none) => some (engine, none)

/-- The second sum of `playGame`. -/
def sumWhole (engine : Engine) (score : Nat) : List Move → Option Nat
  | [] => some score
  | next :: rest => do
    let (engine, points) ← engine.play next
    engine.sumWhole (score + points) rest

/-- Plays all of `game`: first with a horizon for each move and then, if one was too near, without. -/
def playGame (engine : Engine) (game : Game) (horizons : List Nat) : Option Nat := do
  match ← (engine.start game).sumWithin 0 (game.moves.zip horizons) with
  | (_, some score) => some score
  | (engine, none) => (engine.start game).sumWhole 0 game.moves

end Engine

/-- The total score of `game`. -/
def score (game : Game) : Option Nat :=
  Engine.playGame {} game (horizons game.moves)

end Guseul.Marbles.Fast
