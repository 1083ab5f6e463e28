/-! A game of marbles or tower, as in `game.rs`. The reference and the fast model share only this. -/

namespace Guseul.Marbles

inductive Rules
  | marbles
  /-- Struck marbles score their colour too. -/
  | tower
  deriving DecidableEq

inductive Direction
  | up | down | left | right

structure Move where
  direction : Direction
  reach : Nat

structure Game where
  rules : Rules
  /-- N, the side of the board. -/
  size : Nat
  /-- The first board, row by row: 0 is empty, 1 to 3 a colour. -/
  cells : Array Nat
  moves : List Move

/-- What `Game::new` checks, less its upper limits on N and M. -/
def Game.Valid (game : Game) : Prop :=
  3 ≤ game.size ∧ game.size % 2 = 1
    ∧ game.cells.size = game.size * game.size
    ∧ (∀ cell ∈ game.cells, cell ≤ 3)
    ∧ game.cells[game.cells.size / 2]? = some 0
    ∧ ∀ move ∈ game.moves, 1 ≤ move.reach ∧ move.reach ≤ game.size / 2

def MAX_SIZE : Nat := 2001
def MAX_MOVES : Nat := 1000000

/-- Those limits. `Game::new` also limits N²·M, which no proof needs. -/
def Game.WithinLimits (game : Game) : Prop :=
  game.size ≤ MAX_SIZE ∧ game.moves.length ≤ MAX_MOVES

end Guseul.Marbles
