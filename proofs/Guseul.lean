import Guseul.Marbles.Proof.Fits.Engine
import Guseul.Marbles.Proof.Theorems
import Guseul.Pinball.Proof.Fits.Engine
import Guseul.Pinball.Proof.Theorems

/-!
# What is proved

Each theorem here is a statement to read. Its proof is in another file, and Lean checks it.
-/

/-! ## Marbles and tower

`Marbles.Reference` plays the rules on a grid, and `Marbles.Fast` is the model of `src/marbles/fast/`.
`game.Valid` is what `Game::new` checks, with no upper limit on N or M. A result is `some` value only if
every loop on the way to it ends.
-/

namespace Guseul

open Marbles

/-- Under either rule set, on every valid game of any size, the fast engine ends with the score of the
rules. That holds whichever horizon each move is given, and whatever earlier games have left in the
engine's buffers. -/
theorem marbles_fast_eq_reference (game : Game) (valid : game.Valid) (engine : Marbles.Fast.Engine)
    (horizons : List Nat) (oneForEachMove : game.moves.length ≤ horizons.length) :
    ∃ score, Marbles.Reference.score game = some score ∧ engine.playGame game horizons = some score :=
  Proof.fast_eq_reference valid engine oneForEachMove

/-- So `fast::score`, which chooses the horizons itself, gives the score of the rules. -/
theorem marbles_score_eq_reference (game : Game) (valid : game.Valid) :
    ∃ score, Marbles.Reference.score game = some score ∧ Marbles.Fast.score game = some score :=
  Proof.fast_eq_reference valid {} (Nat.le_of_eq (Proof.length_horizons game.moves).symm)

/-- Played move by move, as a `Position` does, the engine ends on the board of the rules: along the
spiral, the grid holds the engine's marbles and then empty cells. A valid game that is cut short is
valid, so this holds after every move. -/
theorem marbles_same_board (game : Game) (valid : game.Valid) (engine : Marbles.Fast.Engine) :
    ∃ grid last empty,
      game.moves.foldlM (Marbles.Reference.Grid.play game) (.new game) = some grid ∧
      game.moves.foldlM (fun engine next => (engine.play next).map (·.1)) (engine.start game) = some last ∧
      grid.line = last.line.marbles ++ List.replicate empty 0 :=
  Proof.same_board valid engine

/-- The reference's spiral visits no cell twice, and visits every cell of the board but the centre. -/
theorem marbles_spiral_visits_each_cell_once (size : Nat) (odd : size % 2 = 1) :
    (Marbles.Reference.spiral size).Nodup ∧
      ∀ row column, (row, column) ∈ Marbles.Reference.spiral size ↔
        row < size ∧ column < size ∧ ¬ (row = size / 2 ∧ column = size / 2) :=
  Proof.spiral_visits odd

/-- Within the limits on N and M, each number fits the type that the Rust keeps it in, and no subtraction
goes below 0. `Marbles/Fits.lean` lists them. The engine and the horizons may be any, so this holds of
the replay too. -/
theorem marbles_numbers_fit (game : Game) (valid : game.Valid) (within : game.WithinLimits)
    (engine : Marbles.Fast.Engine) (horizons : List Nat) :
    Marbles.Fits.horizons game.moves ∧ Marbles.Fits.playGame engine game horizons :=
  Proof.game_fits valid within engine horizons

end Guseul

/-! ## Pinball

`Pinball.Reference` plays every shot on the board, and `Pinball.Fast` is the model of
`src/pinball/fast/`. `board.Valid` is what `Board::new` checks, with no limit on N.
-/

namespace Guseul

open Pinball Pinball.Fast

/-- By the rules, every shot ends. -/
theorem pinball_every_shot_ends (board : Board) (valid : board.Valid) :
    ∀ shot ∈ Pinball.Reference.shots board, ∃ score, Pinball.Reference.score board shot = some score :=
  fun _ member => (score_makes valid member).imp fun _ found => found.1

/-- On a valid board of any size, the fast engine ends, and finds the best score of the rules and a
shot that makes it. That holds for any number of first passes, and whatever notes earlier boards have
left. -/
theorem pinball_fast_eq_reference (board : Board) (valid : board.Valid) (tuning : Tuning)
    (oldNotes : Array Nat) :
    ∃ found, Pinball.Fast.best tuning oldNotes board = some found ∧
      Pinball.Reference.best board = some found.score ∧
      match found.shot with
      | some shot =>
        shot ∈ Pinball.Reference.shots board ∧ Pinball.Reference.score board shot = some found.score
      | none => Pinball.Reference.shots board = [] :=
  best_eq valid tuning oldNotes

/-- `every_shot` gives each shot the score of the rules. -/
theorem pinball_every_shot_eq_reference (board : Board) (valid : board.Valid) (oldNotes : Array Nat) :
    ∃ scores, everyShot oldNotes (Table.load board) = some scores ∧
      ∀ shot ∈ Pinball.Reference.shots board,
        scores.get ((Table.load board).ball shot) = Pinball.Reference.score board shot :=
  everyShot_eq valid oldNotes

/-- A pass on 64-bit words, with its carries, is the pass on cells: whichever slopes and wormholes are
kept before it, it keeps just those that `Stays` names. -/
theorem pinball_pass_on_words (board : Board) (valid : board.Valid) (kept : Plane)
    (onlyPorts : ∀ pos, kept.bit pos → ∃ side, Opens ((Table.load board).cell pos) side) (pos : Nat) :
    ((Slopes.load (Table.load board)).pass kept).bit pos ↔ (Table.load board).Stays (kept.bit ·) pos :=
  Planes.bit_pass (load_sound valid) (load_shows (load_sound valid)) onlyPorts

/-- Within the limit on N, each number fits the type that the Rust keeps it in, no subtraction goes below
0, and no ball leaves the table. `Pinball/Fits.lean` lists them. -/
theorem pinball_numbers_fit (board : Board) (valid : board.Valid) (within : board.WithinLimits) :
    Pinball.Fits.engine (Table.load board) :=
  engine_fits valid within

end Guseul
