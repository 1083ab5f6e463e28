import Guseul.Marbles.Proof.Engine
import Guseul.Marbles.Proof.Grid

/-! The two models meet in the game on the line. `Guseul.lean` says what these theorems mean. -/

namespace Guseul.Marbles.Proof

open Fast Reference List

variable {game : Game}

theorem fast_eq_reference (valid : game.Valid) (engine : Engine) {horizons : List Nat}
    (enough : game.moves.length ≤ horizons.length) :
    ∃ score, Reference.score game = some score ∧ engine.playGame game horizons = some score := by
  obtain ⟨grid, result, shows⟩ := reference_spec valid
  exact ⟨_, by rw [Reference.score, result, Option.map_some, shows.score], fast_score valid engine enough⟩

theorem same_board (valid : game.Valid) (engine : Engine) :
    ∃ grid last empty, game.moves.foldlM (Grid.play game) (Grid.new game) = some grid
      ∧ game.moves.foldlM (fun engine next => (engine.play next).map (·.1)) (engine.start game) = some last
      ∧ grid.line = last.line.marbles ++ replicate empty 0 := by
  obtain ⟨grid, result, shows⟩ := reference_spec valid
  obtain ⟨last, plays, marbles⟩ := playAll_spec (start_spec valid engine) rfl (targets_inside valid)
  exact ⟨grid, last, _, result, plays, marbles ▸ shows.line⟩

theorem spiral_visits {size : Nat} (odd : size % 2 = 1) :
    (spiral size).Nodup ∧ ∀ row column, (row, column) ∈ spiral size
      ↔ row < size ∧ column < size ∧ ¬ (row = size / 2 ∧ column = size / 2) := by
  obtain ⟨c, rfl⟩ : ∃ c, size = 2 * c + 1 := ⟨size / 2, by omega⟩
  rw [spiral_eq]
  refine ⟨nodup_rings (Nat.le_refl c), fun row column => ?_⟩
  simp only [mem_rings (Nat.le_refl c), Within]
  omega

end Guseul.Marbles.Proof
