import Guseul.Marbles.Fast.Spiral

/-! `horizon.rs`: how much of the line the moves to come can ever touch. -/

namespace Guseul.Marbles.Fast

def margin : Nat := 24

/-- For each move, how many marbles its split should write. -/
def horizons (moves : List Move) : List Nat :=
  let earlier (next : Move) : Nat × List Nat → Nat × List Nat
    | (needed, later) => (max (needed * 4 / 5) (outermostTarget next) + margin, needed :: later)
  (moves.foldr earlier (0, [])).2

end Guseul.Marbles.Fast
