import Guseul.Pinball.Fast.Scores
import Guseul.Pinball.Proof.Laps

/-! `every_shot` gives each shot its score. -/

namespace Guseul.Pinball.Fast

open Table

variable {t : Table} {scores : Scores}

theorem slot_inj {b c : Ball} (same : slot b = slot c) : b = c := by
  obtain ⟨_, first⟩ := b
  obtain ⟨_, second⟩ := c
  cases first <;> cases second <;> simp [slot, Direction.ctorIdx] at same ⊢ <;> omega

theorem slot_lt (sound : t.Sound) {b : Ball} (empty : t.cell b.pos = 0) :
    slot b < 4 * t.cells.size := by
  have := sound.lt_size (pos := b.pos) (by omega)
  have : b.heading.ctorIdx < 4 := by cases b.heading <;> decide
  rw [slot]
  omega

/-- There is room for every shot, and no score is wrong. -/
structure Scores.Right (t : Table) (scores : Scores) : Prop where
  size : scores.size = 4 * t.cells.size
  makes : ∀ shot score, scores.get shot = some score → t.Makes shot score

theorem foldr_record (sound : t.Sound) (right : scores.Right t) (reports : List (Ball × Nat))
    (makes : ∀ report ∈ reports, t.Makes report.1 report.2) :
    (reports.foldr Scores.record scores).Right t ∧
      ∀ shot, (scores.get shot).isSome ∨ (∃ score, (shot, score) ∈ reports) →
        ((reports.foldr Scores.record scores).get shot).isSome := by
  induction reports with
  | nil => exact ⟨right, fun shot known => known.resolve_right nofun⟩
  | cons report rest ih =>
    rw [List.forall_mem_cons] at makes
    obtain ⟨right, known⟩ := ih makes.2
    rw [List.foldr_cons]
    generalize rest.foldr Scores.record scores = before at *
    have get (shot : Ball) :
        (before.record report).get shot =
          if report.1 = shot then some report.2 else before.get shot := by
      simp only [Scores.get, Scores.record, Array.getD_eq_getD_getElem?]
      split
      next same =>
        rw [← same, Array.getElem?_setIfInBounds_self_of_lt (right.size ▸ slot_lt sound makes.1.1)]
        rfl
      next other => rw [Array.getElem?_setIfInBounds_ne (mt slot_inj other)]
    refine ⟨⟨by rw [Scores.record, Array.size_setIfInBounds, right.size], fun shot score => ?_⟩,
      fun shot => ?_⟩
    all_goals rw [get]; split
    next same => rintro ⟨⟩; exact same ▸ makes.1
    next => exact right.makes shot score
    next => exact fun _ => rfl
    next other =>
      refine fun heard => known shot (heard.imp id fun ⟨score, member⟩ => ⟨score, ?_⟩)
      exact (List.mem_cons.1 member).resolve_left fun same => other (by rw [← same])

theorem measureAll_spec (sound : t.Sound) (shots : List Ball) (notes : Array Nat)
    (right : scores.Right t)
    (empty : ∀ shot ∈ shots, t.cell shot.pos = 0) :
    ∃ all, measureAll t shots notes scores = some all ∧ all.Right t ∧
      ∀ shot, (scores.get shot).isSome ∨ shot ∈ shots → (all.get shot).isSome := by
  induction shots generalizing notes scores with
  | nil => exact ⟨scores, rfl, right, fun shot known => known.resolve_right nofun⟩
  | cons start rest ih =>
    rw [List.forall_mem_cons] at empty
    simp only [measureAll, List.mem_cons, ← or_assoc]
    split
    · obtain ⟨first, second, firstLap, secondLap, lapped⟩ :=
        two_laps sound notes (live_of_empty (b := start.reversed) empty.1)
      obtain ⟨score, makes⟩ := sound.shot_makes empty.1
      have heard := (lapped.reports start score).2 ⟨⟨1, sound.next_flip_reversed empty.1⟩, makes⟩
      obtain ⟨right, more⟩ :=
        foldr_record sound right second.reports fun report heard => ((lapped.reports _ _).1 heard).2
      obtain ⟨all, ends, right, known⟩ := ih second.notes right empty.2
      refine ⟨all, by rw [firstLap, Option.bind_some, secondLap]; exact ends, right,
        fun shot wanted => ?_⟩
      refine known shot (wanted.imp_left fun early => more shot (early.imp_right ?_))
      rintro rfl
      exact ⟨score, heard⟩
    next scored =>
      obtain ⟨all, ends, right, known⟩ := ih notes right empty.2
      have scored : (scores.get start).isSome := by simpa [Option.isSome_iff_ne_none] using scored
      exact ⟨all, ends, right,
        fun shot wanted => known shot (wanted.imp (Or.rec id fun same => by rwa [same]) id)⟩

theorem everyShot_spec (sound : t.Sound) (notes : Array Nat) :
    ∃ scores, everyShot notes t = some scores ∧
      ∀ shot, t.cell shot.pos = 0 → ∃ score, scores.get shot = some score ∧ t.Makes shot score := by
  have blank : Scores.Right t (Array.replicate (4 * t.cells.size) none) :=
    ⟨Array.size_replicate, fun shot score => by
      simp only [Scores.get, Array.getD_eq_getD_getElem?, Array.getElem?_replicate]; split <;> nofun⟩
  obtain ⟨all, ends, right, known⟩ :=
    measureAll_spec sound t.shots notes blank fun shot => (sound.mem_shots shot).1
  refine ⟨all, ends, fun shot empty => ?_⟩
  obtain ⟨score, found⟩ :=
    Option.isSome_iff_exists.1 (known shot (.inr ((sound.mem_shots shot).2 empty)))
  exact ⟨score, found, right.makes shot score found⟩

end Guseul.Pinball.Fast
