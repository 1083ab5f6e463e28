import Guseul.Marbles.Fits
import Guseul.Marbles.Proof.Spiral

/-! Within the limit on N, offsets fit 16 bits, and targets and horizons 32. -/

namespace Guseul.Marbles.Proof

open Fast List

theorem places_fit {size : Nat} (odd : size % 2 = 1) (small : size ≤ 2001) : Fits.places size := by
  obtain ⟨c, rfl⟩ : ∃ c, size = 2 * c + 1 := ⟨size / 2, by omega⟩
  intro ring side step inside early
  have near : -c ≤ (offset ring side step).1 ∧ (offset ring side step).1 ≤ c
      ∧ -c ≤ (offset ring side step).2 ∧ (offset ring side step).2 ≤ c := by
    unfold offset; split <;> dsimp only <;> omega
  unfold Fits.place
  generalize offset ring side step = found at near
  obtain ⟨down, right⟩ := found
  dsimp only at near ⊢
  have low := Int.mul_le_mul_of_nonneg_right (c := (2 * c + 1 : Nat)) near.1 (by omega)
  have high := Int.mul_le_mul_of_nonneg_right (c := (2 * c + 1 : Nat)) near.2.1 (by omega)
  have square : (2 * c + 1) * (2 * c + 1) = 2 * (c * (2 * c + 1) + c) + 1 := by grind
  rw [Int.neg_mul, ← Int.natCast_mul] at low
  rw [← Int.natCast_mul] at high ⊢
  omega

theorem middleOfSide_le (direction : Direction) {ring : Nat} (small : ring ≤ 1000) :
    middleOfSide direction ring ≤ 1000 * 4004 :=
  Nat.le_trans (Nat.sub_le ..) (Nat.mul_le_mul small (by omega))

theorem outermostTarget_le {next : Move} (fits : Fits.ray next) : outermostTarget next ≤ 1000 * 4004 := by
  obtain ⟨direction, _ | reach⟩ := next
  · cases fits.1
  rw [outermostTarget, TARGETS, get_ofRings]
  exact middleOfSide_le direction fits.2.1

theorem ray_fits {next : Move} (reaches : 1 ≤ next.reach) (small : next.reach ≤ 1000) : Fits.ray next :=
  ⟨reaches, small, fun ring _ _ =>
    ⟨by omega, by have := middleOfSide_le next.direction (ring := ring); omega⟩⟩

theorem horizons_le {moves : List Move} (rays : ∀ next ∈ moves, Fits.ray next) (before : Move) :
    ∀ needed ∈ horizons (before :: moves), needed ≤ 1000 * 4004 + 24 := by
  induction moves generalizing before with
  | nil => simp [horizons]
  | cons next rest ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 rays
    have later := ih others next
    have := outermostTarget_le first
    simp only [horizons, foldr_cons, forall_mem_cons, margin] at later ⊢
    exact ⟨by omega, later⟩

theorem horizons_fit {moves : List Move} (rays : ∀ next ∈ moves, Fits.ray next) : Fits.horizons moves :=
  fun before needed mem => by have := horizons_le rays before needed mem; omega

end Guseul.Marbles.Proof
