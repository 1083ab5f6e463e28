import Guseul.Pinball.Proof.Theorems

/-!
# What is proved

Each theorem here is a statement to read. Its proof is in another file, and Lean checks it.
-/

/-! ## Pinball -/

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

end Guseul
