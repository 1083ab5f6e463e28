import Guseul.Pinball.Fits
import Guseul.Pinball.Proof.Laps

/-! The wall keeps a ball inside the table, and a lap adds at most one to the odometer for each state. -/

namespace Guseul.Pinball.Fast

open Table

variable {t : Table} {b : Ball} {trip : Trip}

theorem after_fits (sound : t.Sound) (live : t.Live b) : Fits.after t b.heading b.pos := by
  have := sound.height_pos
  -- The ball leaves a cell that is no square, or it enters one.
  have framed := live.imp (sound.framed b.pos) fun ⟨c, inside, back⟩ =>
    sound.framed (t.ahead b) (by rwa [back, sound.ahead_flip (.inl inside)])
  obtain ⟨pos, heading⟩ := b
  cases heading <;> simp only [Fits.after, ahead, after, reduceCtorEq, false_implies, true_implies,
    and_true, true_and] at framed ⊢ <;> grind

theorem enter_fits (sound : t.Sound) (live : t.Live b) : Fits.enter t b := by
  refine ⟨after_fits sound live, fun wormhole => ?_⟩
  have := (sound.twins _ wormhole).1
  have low := (sound.framed (t.twin (t.after b.heading b.pos)) (by omega)).1
  simp only [twin, Fits.twin] at low ⊢
  omega

theorem backUp_fits (sound : t.Sound) (fuel : Nat) (b : Ball) : Fits.backUp t fuel b := by
  induction fuel generalizing b with
  | zero => trivial
  | succ fuel ih => exact fun empty => ⟨after_fits sound (live_of_empty (b := b.reversed) empty), ih _⟩

theorem meetsBlock_fits (sound : t.Sound) (fuel : Nat) (live : t.Live b) : Fits.meetsBlock t fuel b := by
  induction fuel generalizing b with
  | zero => trivial
  | succ fuel ih =>
    exact ⟨enter_fits sound live, fun wormhole => ih (next_of_wormhole wormhole ▸ sound.live_next live)⟩

/-- Neither count of the trip is above `bound`. -/
def Trip.Below (trip : Trip) (bound : Nat) : Prop := trip.odometer ≤ bound ∧ trip.turned.length ≤ bound

theorem Trip.Below.advance {bound : Nat} (below : trip.Below bound) : (trip.advance t).Below (bound + 1) := by
  simp only [Trip.Below, Trip.advance_eq, hit] at below ⊢
  grind

theorem Trip.Below.lap {bound fuel : Nat} {last : Trip} (below : trip.Below bound)
    (ends : trip.lap t fuel = some last) : last.Below (bound + fuel) := by
  induction fuel generalizing trip bound with
  | zero => cases ends
  | succ fuel ih =>
    have next := below.advance (t := t)
    simp only [Trip.lap] at ends
    split at ends
    · cases ends; exact ⟨by have := next.1; omega, by have := next.2; omega⟩
    · exact show bound + 1 + fuel = bound + (fuel + 1) by omega ▸ ih next ends

theorem lap_fits (sound : t.Sound) {isSecond : Bool} {bound fuel : Nat} (live : t.Live trip.ball)
    (below : trip.Below bound) (room : bound + fuel < Fits.NO_SHOT)
    (noted : isSecond → trip.Fit t ∧ trip.AllNoted t) : Fits.lap t isSecond fuel trip := by
  induction fuel generalizing trip bound with
  | zero => trivial
  | succ fuel ih =>
    have next := below.advance (t := t)
    have ⟨_, _⟩ := next
    have ball : (trip.advance t).ball = t.next trip.ball := Trip.run_ball 1
    have : Fits.NO_SHOT = 2 ^ 32 - 1 := rfl
    refine ⟨⟨enter_fits sound live, by omega, by omega, fun second empty => ?_⟩,
      fun _ => ih (ball ▸ sound.live_next live) next (by omega) fun second => ?_⟩
    all_goals have ⟨fit, all⟩ := noted second
    · exact Nat.max_le.2 ⟨(all _ (.refl _) empty).1, fit.hole⟩
    · exact ⟨fit.run sound 1, fun c reaches empty =>
        Trip.noted_advance sound fit empty (.inr (all c ((reaches_next _).trans (ball ▸ reaches)) empty))⟩

theorem laps_fit (sound : t.Sound) (small : 2 * t.states < Fits.NO_SHOT) (inside : t.cell b.pos ≠ 5) :
    Fits.laps t b := by
  have live : t.Live b := .inl inside
  have fresh (start : Ball) (notes : Array Nat) : Trip.Below { start, ball := start, notes } 0 :=
    ⟨Nat.le_refl _, Nat.le_refl _⟩
  refine ⟨backUp_fits sound _ b, fun notes solid found => ?_, fun notes trip firstLap => ?_⟩
  · obtain ⟨start, same, liveStart, -⟩ :=
      backUp_eq (fuel := t.cells.size + 1) sound live (by omega) fun _ => by
        have := sound.framed b.pos inside
        cases b.heading <;> simp only [room, Direction.reversed] <;> omega
    cases same.symm.trans found
    exact lap_fits sound liveStart (fresh ..) (by omega) nofun
  · obtain ⟨first, _, same, -, lapped⟩ := two_laps sound notes live
    cases same.symm.trans firstLap
    obtain ⟨start, -, lap⟩ := Option.bind_eq_some_iff.1 firstLap
    have ⟨live, notes, hole⟩ := lapped.fit
    have below : trip.Below (0 + t.states) := (fresh ..).lap lap
    exact lap_fits sound (bound := 0 + t.states) live below (by omega)
      fun _ => ⟨⟨live, notes, hole⟩, lapped.noted⟩

end Guseul.Pinball.Fast
