import Guseul.Pinball.PassOnCells
import Guseul.Pinball.Proof.Shots

/-! Peeling, cell by cell: a track that d passes remove scores at most 4d+1, wormholes included. -/

namespace Guseul.Pinball.Fast

namespace Table

variable (t : Table)

/-- The cell is left after that many passes. -/
def Survives : (passes : Nat) → (pos : Nat) → Prop
  | 0 => fun pos => ∃ side, Opens (t.cell pos) side
  | passes + 1 => t.Stays (Survives passes)

/-- The ball is turned at least that often before anything sends it back. -/
inductive Winds : Ball → Nat → Prop
  | zero {b} : Winds b 0
  | turn {b k} : t.Turns b → Winds (t.next b) k → Winds b (k + 1)
  | pass {b k} : t.cell (t.ahead b) = 0 ∨ 6 ≤ t.cell (t.ahead b) → Winds (t.next b) k → Winds b k

variable {t} {b shot : Ball} {k behind passes home s pos : Nat}

theorem Survives.opens (survives : t.Survives passes pos) : ∃ side, Opens (t.cell pos) side := by
  induction passes with
  | zero => exact survives
  | succ _ ih => exact ih survives.1

theorem wormhole_survives (wormhole : 6 ≤ t.cell pos) : t.Survives passes pos := by
  induction passes with
  | zero => exact ⟨.up, .inr (.inr wormhole)⟩
  | succ _ ih => exact ⟨ih, .inl wormhole⟩

/-- The ports of a slope are the side on which a ball comes in and the side on which it leaves. -/
theorem opens_of_turns (turned : t.Turns b) (side : Direction) :
    Opens (t.cell (t.ahead b)) side ↔
      ⟨t.ahead b, side⟩ = t.flip b ∨ ⟨t.ahead b, side⟩ = t.next b := by
  rw [next_of_hits turned.1]
  simp only [flip, Ball.mk.injEq, true_and]
  obtain ⟨⟨low, high⟩, turned⟩ := turned
  generalize t.cell (t.ahead b) = cell, b.heading = heading at *
  obtain rfl | rfl | rfl | rfl | rfl : cell = 1 ∨ cell = 2 ∨ cell = 3 ∨ cell = 4 ∨ cell = 5 := by
    omega
  all_goals cases heading <;> first
    | exact absurd rfl turned
    | cases side <;> unfold Opens <;> decide

theorem turns_of_opens (plain : t.cell (t.ahead b) ≤ 5)
    (opens : Opens (t.cell (t.ahead b)) b.heading.reversed) : t.Turns b := by
  unfold Turns Hits
  generalize t.cell (t.ahead b) = cell, b.heading = heading at *
  cases heading <;> rcases opens with rfl | rfl | _ <;> first | decide | omega

theorem Winds.fewer {j : Nat} (winds : t.Winds b k) (le : j ≤ k) : t.Winds b j := by
  induction winds generalizing j with
  | zero => rw [Nat.le_zero.1 le]; exact .zero
  | turn turned _ ih => cases j with
    | zero => exact .zero
    | succ j => exact .turn turned (ih (by omega))
  | pass passes _ ih => exact .pass passes (ih le)

namespace Sound

variable (sound : t.Sound)
include sound

theorem winds_back_turn (live : t.Live b) (turned : t.Turns b) (back : t.Winds (t.flip b) k) :
    t.Winds (t.flip (t.next b)) (k + 1) :=
  .turn ((sound.turns_behind live).2 turned) (by rwa [sound.next_flip_next live])

theorem winds_back_pass (live : t.Live b) (passes : t.cell (t.ahead b) = 0 ∨ 6 ≤ t.cell (t.ahead b))
    (back : t.Winds (t.flip b) k) : t.Winds (t.flip (t.next b)) k :=
  .pass (by rwa [sound.cell_behind live]) (by rwa [sound.next_flip_next live])

/-- Once it is sent back, a shot goes home the way it came. So it has made half of its turns by then. -/
theorem winds_of_ends (empty : t.cell home = 0) (ends : t.Ends t.hit home b s) (live : t.Live b)
    (back : t.Ends t.hit home (t.flip b) behind) : ∃ k, t.Winds b k ∧ s ≤ 2 * k + 1 + behind := by
  induction ends generalizing behind with
  | stop => exact ⟨0, .zero, Nat.zero_le _⟩
  | @go b s goes rest ih =>
    obtain ⟨k, winds, le⟩ := ih (sound.live_next live) (sound.hits_back live empty goes back)
    by_cases hits : t.Hits b
    · have : t.hit b = 1 := if_pos hits
      by_cases turned : t.Turns b
      · exact ⟨k + 1, .turn turned winds, by omega⟩
      · have := (next_of_flat hits turned ▸ rest).unique back
        exact ⟨0, .zero, by omega⟩
    · have : t.hit b = 0 := if_neg hits
      refine ⟨k, .pass ?_ winds, by omega⟩
      rcases sound.kinds b with kind | kind | kind | kind
      · exact .inl kind
      · contradiction
      · exact absurd (.inr kind) goes
      · exact .inr kind

/-- A slope with that many turns on each side of it survives that many passes. -/
theorem survives_of_winds (live : t.Live b) (turned : t.Turns b) (front : t.Winds (t.next b) passes)
    (back : t.Winds (t.flip b) passes) : t.Survives passes (t.ahead b) := by
  induction passes generalizing b with
  | zero => exact ⟨_, (opens_of_turns turned _).2 (.inl rfl)⟩
  | succ passes survives =>
    have faces : ∀ c k, t.Winds c k → k = passes + 1 → t.Live c → t.Winds (t.flip c) passes →
        t.Faces (t.Survives passes) c.heading c.pos := by
      intro c k winds
      induction winds with
      | zero => omega
      | @turn c k turned front _ =>
        intro same live back
        exact .port (survives live turned (front.fewer (by omega)) back)
          ((opens_of_turns turned _).2 (.inl rfl))
      | @pass c k kind _ ih =>
        intro same live back
        have further := ih same (sound.live_next live) (sound.winds_back_pass live kind back)
        rcases kind with empty | wormhole
        · rw [next_of_empty empty] at further
          exact .across empty further
        · refine .port (wormhole_survives wormhole) ?_
          cases c.heading.reversed <;> exact .inr (.inr wormhole)
    have front' := front.fewer (Nat.le_succ _)
    have back' := back.fewer (Nat.le_succ _)
    refine ⟨survives live turned front' back', .inr fun side opens => ?_⟩
    rcases (opens_of_turns turned side).1 opens with same | same
    · have := faces _ _ back rfl (sound.live_flip live)
        (by rw [sound.flip_flip live]; exact (Winds.turn turned front').fewer (Nat.le_succ _))
      rwa [← same] at this
    · have := faces _ _ front rfl (sound.live_next live)
        ((sound.winds_back_turn live turned back').fewer (Nat.le_succ _))
      rwa [← same] at this

/-- Of more than 2d turns in a row, the middle one survives d passes. -/
theorem middle_survives (winds : t.Winds b k) (live : t.Live b) (back : t.Winds (t.flip b) behind)
    (long : passes < k) (total : 2 * passes < k + behind) :
    ∃ c, t.Reaches b c ∧ t.Turns c ∧ t.Survives passes (t.ahead c) := by
  induction winds generalizing behind with
  | zero => omega
  | @turn b k turned front ih =>
    by_cases here : passes ≤ behind
    · exact ⟨b, .refl b, turned,
        sound.survives_of_winds live turned (front.fewer (by omega)) (back.fewer here)⟩
    · obtain ⟨c, reaches, rest⟩ :=
        ih (sound.live_next live) (sound.winds_back_turn live turned back) (by omega) (by omega)
      exact ⟨c, (reaches_next b).trans reaches, rest⟩
  | @pass b k kind _ ih =>
    obtain ⟨c, reaches, rest⟩ :=
      ih (sound.live_next live) (sound.winds_back_pass live kind back) long total
    exact ⟨c, (reaches_next b).trans reaches, rest⟩

/-- **A shot that scores more than 4d+1 is turned by a slope that survives d passes.** -/
theorem survivor (makes : t.Makes shot s) (high : 4 * passes + 1 < s) :
    ∃ c, t.Reaches shot c ∧ t.Turns c ∧ t.Survives passes (t.ahead c) := by
  have live := live_of_empty makes.1
  obtain ⟨k, winds, le⟩ := sound.winds_of_ends makes.1 makes.2 live (sound.ends_at_home makes.1)
  exact sound.middle_survives winds live .zero (by omega) (by omega)

end Sound

end Table

end Guseul.Pinball.Fast
