import Guseul.Marbles.Game

/-! `spiral.rs`: between the board and the line. -/

namespace Guseul.Marbles.Fast

/-- For each cell of the line, its index on the board. -/
def places (size : Nat) : List Nat :=
  let centre := size / 2
  (List.range' 1 centre).flatMap fun ring =>
    let near := centre - ring
    let far := centre + ring
    let left := (List.range' (near + 1) (far - near)).map fun row => row * size + near
    let bottom := (List.range' (near + 1) (far - near)).map fun column => far * size + column
    let right := (List.range' near (far - near)).reverse.map fun row => row * size + far
    let top := (List.range' near (far - near)).reverse.map fun column => near * size + column
    left ++ bottom ++ right ++ top

def outermostTarget (strike : Move) : Nat :=
  let back := match strike.direction with
    | .up => 1
    | .right => 3
    | .down => 5
    | .left => 7
  strike.reach * (4 * strike.reach + 4 - back) - 1

/-- The cells of the line that a strike hits, innermost first. -/
def ray (strike : Move) : List Nat :=
  (List.range' 1 strike.reach).map fun reach => outermostTarget { strike with reach }

end Guseul.Marbles.Fast
