import Guseul.Pinball.Board

/-! The rules of pinball, played literally: every empty cell, four directions, one step at a time.
This is the specification. Read it against `docs/rules.md`. -/

namespace Guseul.Pinball.Reference

inductive Cell where
  | empty | wall | blackHole
  | block (shape : Int)
  | wormhole (number : Int)
  deriving DecidableEq

def cell (board : Board) (place : Place) : Cell :=
  if 0 ≤ place.1 ∧ place.1 < board.size ∧ 0 ≤ place.2 ∧ place.2 < board.size then
    let number := board.number place
    if number = -1 then .blackHole
    else if number = 0 then .empty
    else if number ≤ 5 then .block number
    else .wormhole number
  else .wall

def neighbour (place : Place) : Direction → Place
  | .up => (place.1 - 1, place.2)
  | .down => (place.1 + 1, place.2)
  | .left => (place.1, place.2 - 1)
  | .right => (place.1, place.2 + 1)

/-- A slope turns the ball, and a flat side sends it back: 1 ◣, 2 ◤, 3 ◥, 4 ◢, 5 ■. -/
def bounce (shape : Int) (arriving : Direction) : Direction :=
  match shape, arriving with
  | 1, .down => .right
  | 1, .left => .up
  | 2, .up => .right
  | 2, .left => .down
  | 3, .up => .left
  | 3, .right => .down
  | 4, .right => .up
  | 4, .down => .left
  | _, _ => arriving.reversed

/-- The other place with that number. -/
def twin (board : Board) (number : Int) (place : Place) : Option Place :=
  (board.placesOf number).find? (· ≠ place)

/-- The final score of a ball that leaves `origin`, or `none` if it still rolls after `steps` steps. -/
def follow (board : Board) (start : Place) :
    (steps : Nat) → (origin : Place) → Direction → (score : Nat) → Option Nat
  | 0, _, _, _ => none
  | steps + 1, origin, arriving, score =>
    let place := neighbour origin arriving
    if place = start then some score else
    match cell board place with
    | .blackHole => some score
    | .empty => follow board start steps place arriving score
    | .wall => follow board start steps place arriving.reversed (score + 1)
    | .block shape => follow board start steps place (bounce shape arriving) (score + 1)
    | .wormhole number =>
      match twin board number place with
      | some exit => follow board start steps exit arriving score
      | none => none

/-- The score of one shot. `Guseul.pinball_every_shot_ends` shows that these steps are enough. -/
def score (board : Board) (shot : Shot) : Option Nat :=
  follow board shot.start (4 * ((board.size + 2) * (board.size + 2))) shot.start shot.direction 0

/-- Every empty cell, in four directions. -/
def shots (board : Board) : List Shot :=
  ((places board.size).filter fun place => cell board place = .empty).flatMap fun place =>
    Direction.all.map fun direction => ⟨place, direction⟩

/-- The highest score of any shot, or 0 if there is no shot. It is `none` if any shot does not end. -/
def best (board : Board) : Option Nat :=
  ((shots board).mapM (score board)).map fun scores => scores.foldl max 0

end Guseul.Pinball.Reference
