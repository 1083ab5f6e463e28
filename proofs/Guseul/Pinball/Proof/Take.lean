import Guseul.Pinball.Proof.Words

/-! `take` hands out a slope that is left, and gives up only when there is none. -/

namespace Guseul.Pinball.Fast.Slopes

open BitVec

variable {t : Table} {planes : Planes} {kept : Plane} {row pos : Nat}

theorem bit_slopes (shows : planes.Show t) :
    (planes.slopes kept (pos / 64)).getLsbD (pos % 64) ↔ kept.bit pos ∧ t.cell pos ≤ 5 := by
  rw [Planes.slopes, getLsbD_and, getLsbD_not, Bool.and_eq_true, Bool.and_eq_true, Bool.not_eq_true',
    ← Bool.not_eq_true, Planes.bit_wormholes shows, decide_eq_true_eq]
  exact and_congr_right fun _ => by omega

theorem firstInRow_some {word found : Nat} (finds : firstInRow planes kept word = some found) :
    planes.slopes kept found ≠ 0 := by
  fun_induction firstInRow planes kept word with
  | case1 word _ slopes => cases finds; exact slopes
  | case2 _ _ _ ih => exact ih finds
  | case3 => cases finds

theorem firstInRow_none (positive : 0 < planes.height) {word : Nat}
    (fails : firstInRow planes kept word = none) (strips : Nat) :
    planes.slopes kept (word + planes.height * strips) = 0 := by
  fun_induction firstInRow planes kept word generalizing strips with
  | case1 => cases fails
  | case2 word _ clear ih => cases strips with
    | zero => exact Decidable.not_not.1 clear
    | succ strips => rw [← ih fails strips, Nat.mul_succ]; congr 1; omega
  | case3 word outside => rw [Planes.slopes, Plane.word_outside (by omega)]; exact zero_and

/-- The rows above `row` have no slope left. -/
def Taken (t : Table) (kept : Plane) (row : Nat) : Prop :=
  ∀ pos, kept.bit pos → t.cell pos ≤ 5 → row ≤ pos / 64 % t.height

theorem take_spec (sound : t.Sound) (shows : planes.Show t)
    (ported : ∀ pos, kept.bit pos → ∃ side, Opens (t.cell pos) side) (taken : Taken t kept row) :
    match take planes kept row with
    | none => ∀ pos, kept.bit pos → 6 ≤ t.cell pos
    | some (b, row) =>
      kept.bit b.pos ∧ t.cell b.pos ≤ 5 ∧ Opens (t.cell b.pos) b.heading ∧ Taken t kept row := by
  have height := shows.height
  fun_induction take planes kept row with
  | case1 row _ word finds pos =>
    have set := getLsbD_true_ctz_of_ne_zero (firstInRow_some finds)
    have small := lt_of_getLsbD set
    obtain ⟨left, plain⟩ := (bit_slopes (kept := kept) (pos := pos) shows).1 (by
      rwa [show pos / 64 = word by omega,
        show pos % 64 = (planes.slopes kept word).ctz.toNat by omega])
    refine ⟨left, plain, ?_, taken⟩
    have := opens_some.1 (ported pos left)
    dsimp only
    split
    next up => exact (shows.up pos).1 up
    next down => rw [shows.up] at down; simp only [Opens] at *; omega
  | case2 row _ fails ih =>
    refine ih fun pos left plain => Nat.lt_of_le_of_ne (taken pos left plain) fun here => ?_
    have clear := firstInRow_none (by omega) fails (pos / 64 / t.height)
    have set := (bit_slopes shows).2 ⟨left, plain⟩
    rw [here, height, Nat.mod_add_div] at clear
    rw [clear] at set
    simp at set
  | case3 row done =>
    intro pos left
    have := taken pos left
    have := Nat.mod_lt (pos / 64) sound.height_pos
    omega

end Guseul.Pinball.Fast.Slopes
