import Guseul.Pinball.Proof.Engine
import Guseul.Pinball.Proof.Rules
import Guseul.Pinball.Proof.Scores

/-! The last steps to the statements in `Guseul.lean`. -/

namespace Guseul.Pinball.Fast

open Table

variable {board : Board}

/-- A bound on all scores is their maximum, if a shot reaches it or the count starts there. -/
theorem highest {score : Shot → Option Nat} {bound : Nat} (shots : List Shot) (start : Nat)
    (low : start ≤ bound) (all : ∀ shot ∈ shots, ∃ s, score shot = some s ∧ s ≤ bound)
    (reached : start = bound ∨ ∃ shot ∈ shots, score shot = some bound) :
    ∃ scores, shots.mapM score = some scores ∧ scores.foldl max start = bound := by
  induction shots generalizing start with
  | nil => exact ⟨[], rfl, reached.resolve_right nofun⟩
  | cons shot rest ih =>
    obtain ⟨⟨s, scores, le⟩, all⟩ := List.forall_mem_cons.1 all
    obtain ⟨others, ends, top⟩ := ih (max start s) (by omega) all (by
      rcases reached with same | ⟨best, member, top⟩
      · exact .inl (by omega)
      · rcases List.mem_cons.1 member with rfl | later
        · exact .inl (by have := Option.some.inj (scores.symm.trans top); omega)
        · exact .inr ⟨best, later, top⟩)
    exact ⟨s :: others, by rw [List.mapM_cons, scores, ends]; rfl, top⟩

theorem best_eq (valid : board.Valid) (tuning : Tuning) (notes : Array Nat) :
    ∃ found, best tuning notes board = some found ∧ Reference.best board = some found.score ∧
      match found.shot with
      | some shot => shot ∈ Reference.shots board ∧ Reference.score board shot = some found.score
      | none => Reference.shots board = [] := by
  have sound := load_sound valid
  simp only [best]
  split
  next none =>
    have nothing : Reference.shots board = [] :=
      List.eq_nil_iff_forall_not_mem.2 fun shot member => by
      have := (sound.mem_shots _).2 (ball_of_shot member)
      simp [List.head?_eq_none_iff.1 none] at this
    exact ⟨_, rfl, by rw [Reference.best, nothing]; rfl, nothing⟩
  next firstShot first =>
    obtain ⟨engine, ends, makes, bounded⟩ :=
      search_spec sound tuning notes ((sound.mem_shots _).1 (List.mem_of_head? first))
    obtain ⟨member, back⟩ := shot_of_ball makes.1
    have scores := score_eq valid member (back.symm ▸ makes)
    obtain ⟨all, played, top⟩ := highest (Reference.shots board) 0 (Nat.zero_le _)
      (fun shot member =>
        let ⟨s, scores, makes⟩ := score_makes valid member; ⟨s, scores, bounded _ _ makes⟩)
      (.inr ⟨_, member, scores⟩)
    exact ⟨⟨engine.best.1, some ((load board).shot engine.best.2)⟩, by rw [ends]; rfl,
      by rw [Reference.best, played, ← top]; rfl, member, scores⟩

theorem everyShot_eq (valid : board.Valid) (notes : Array Nat) :
    ∃ scores, everyShot notes (load board) = some scores ∧
      ∀ shot ∈ Reference.shots board,
        scores.get ((load board).ball shot) = Reference.score board shot := by
  obtain ⟨scores, ends, right⟩ := everyShot_spec (load_sound valid) notes
  refine ⟨scores, ends, fun shot member => ?_⟩
  obtain ⟨s, found, makes⟩ := right _ (ball_of_shot member)
  rw [found, score_eq valid member makes]

end Guseul.Pinball.Fast
