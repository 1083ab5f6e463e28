import Guseul.Pinball.Proof.Motion

/-! A shot is a piece of its cycle. It ends; the cycle that runs the other way has a shot with the
same score; and it is sent back at most once. -/

namespace Guseul.Pinball.Fast.Table

variable (t : Table)

def hit (b : Ball) : Nat := if t.Hits b then 1 else 0

def turn (b : Ball) : Nat := if t.Turns b then 1 else 0

/-- What `meter` counts in the first `n` steps. -/
def total (meter : Ball → Nat) (b : Ball) : Nat → Nat
  | 0 => 0
  | n + 1 => total meter b n + meter (t.roll b n)

/-- A shot from the cell `home` ends with this step. -/
def Stops (home : Nat) (b : Ball) : Prop := t.ahead b = home ∨ t.cell (t.ahead b) = -1

/-- What `meter` counts from here to the end of a shot from `home`. -/
inductive Ends (meter : Ball → Nat) (home : Nat) : Ball → Nat → Prop
  | stop {b} : t.Stops home b → Ends meter home b 0
  | go {b s} : ¬t.Stops home b → Ends meter home (t.next b) s → Ends meter home b (s + meter b)

/-- The ball is a shot, and makes that score. -/
def Makes (shot : Ball) (score : Nat) : Prop :=
  t.cell shot.pos = 0 ∧ t.Ends t.hit shot.pos shot score

/-- No shot on the cycle of `b` scores more than `bound`. -/
def Settled (bound : Nat) (b : Ball) : Prop :=
  ∀ shot score, t.Reaches b shot → t.Makes shot score → score ≤ bound

variable {t} {meter : Ball → Nat} {home n s s' period bound : Nat} {b c shot : Ball}

theorem total_add (b : Ball) (m n : Nat) :
    t.total meter b (m + n) = t.total meter b m + t.total meter (t.roll b m) n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [← Nat.add_assoc, total, ih, total, roll_add, Nat.add_assoc]

theorem total_succ' (b : Ball) (n : Nat) :
    t.total meter b (n + 1) = t.total meter (t.next b) n + meter b := by
  rw [Nat.add_comm n, total_add]; simp only [total, roll]; omega

/-- A lap counts the same wherever it starts. -/
theorem total_lap (back : t.roll b period = b) (reaches : t.Reaches b c) :
    t.roll c period = c ∧ t.total meter c period = t.total meter b period := by
  obtain ⟨n, rfl⟩ := reaches
  constructor
  · rw [← roll_add, Nat.add_comm, roll_add, back]
  · have first := total_add (t := t) (meter := meter) b n period
    rw [Nat.add_comm, total_add, back] at first
    omega

theorem Ends.unique (first : t.Ends meter home b s) (second : t.Ends meter home b s') : s = s' := by
  induction first generalizing s' with
  | stop stops => cases second with
    | stop => rfl
    | go goes => contradiction
  | go goes _ ih => cases second with
    | stop => contradiction
    | go _ rest => rw [ih rest]

theorem ends_of_stops (meter : Ball → Nat) (stops : t.Stops home (t.roll b n)) :
    ∃ s, t.Ends meter home b s ∧ s ≤ t.total meter b n := by
  induction n generalizing b with
  | zero => exact ⟨0, .stop stops, Nat.zero_le _⟩
  | succ n ih =>
    by_cases now : t.Stops home b
    · exact ⟨0, .stop now, Nat.zero_le _⟩
    · obtain ⟨s, ends, le⟩ := ih (roll_succ' b n ▸ stops)
      exact ⟨_, .go now ends, by rw [total_succ']; omega⟩

theorem Settled.mono {more : Nat} (settled : t.Settled bound b) (le : bound ≤ more) :
    t.Settled more b :=
  fun shot score reaches makes => Nat.le_trans (settled shot score reaches makes) le

theorem Settled.onward (settled : t.Settled bound b) (reaches : t.Reaches b c) : t.Settled bound c :=
  fun shot score further => settled shot score (reaches.trans further)

namespace Sound

variable (sound : t.Sound)
include sound

theorem pos_next_eq (empty : t.cell home = 0) : (t.next b).pos = home ↔ t.ahead b = home := by
  have same := sound.cell_next b
  constructor
  · rintro rfl; exact (sound.pos_next (by omega)).symm
  · rintro rfl; exact sound.pos_next (by omega)

theorem stops_of_back (empty : t.cell shot.pos = 0) (back : t.roll shot (n + 1) = shot) :
    t.Stops shot.pos (t.roll shot n) :=
  .inl ((sound.pos_next_eq empty).1 (congrArg Ball.pos back))

/-- **Every shot ends.** -/
theorem shot_stops (empty : t.cell shot.pos = 0) :
    ∃ n, n < t.states ∧ t.Stops shot.pos (t.roll shot n) := by
  obtain ⟨period, positive, few, back⟩ := sound.comes_back (live_of_empty empty)
  obtain ⟨n, rfl⟩ : ∃ n, period = n + 1 := ⟨period - 1, by omega⟩
  exact ⟨n, few, sound.stops_of_back empty back⟩

theorem shot_makes (empty : t.cell shot.pos = 0) : ∃ score, t.Makes shot score := by
  obtain ⟨n, -, stops⟩ := sound.shot_stops empty
  obtain ⟨score, ends, -⟩ := ends_of_stops t.hit stops
  exact ⟨score, empty, ends⟩

theorem stops_behind (live : t.Live b) (empty : t.cell home = 0) :
    t.Stops home (t.flip (t.next b)) ↔ t.Stops home b := by
  unfold Stops
  rw [sound.cell_behind live, sound.ahead_flip (sound.live_next live), sound.pos_next_eq empty]

/-- The way back from a shot that has not moved is over at once. -/
theorem ends_at_home (empty : t.cell shot.pos = 0) : t.Ends meter shot.pos (t.flip shot) 0 :=
  .stop (.inl (sound.ahead_flip (live_of_empty empty)))

/-- With each step, the way back gains that step's hit. -/
theorem hits_back (live : t.Live b) (empty : t.cell home = 0) (goes : ¬t.Stops home b)
    (back : t.Ends t.hit home (t.flip b) s) :
    t.Ends t.hit home (t.flip (t.next b)) (s + t.hit b) := by
  have same : t.hit b = t.hit (t.flip (t.next b)) := by simp only [hit, sound.hits_behind live]
  rw [same]
  exact .go (mt (sound.stops_behind live empty).1 goes) (by rwa [sound.next_flip_next live])

theorem turns_back (live : t.Live b) (empty : t.cell home = 0) (goes : ¬t.Stops home b)
    (back : t.Ends t.turn home (t.flip b) s) :
    t.Ends t.turn home (t.flip (t.next b)) (s + t.turn b) := by
  have same : t.turn b = t.turn (t.flip (t.next b)) := by simp only [turn, sound.turns_behind live]
  rw [same]
  exact .go (mt (sound.stops_behind live empty).1 goes) (by rwa [sound.next_flip_next live])

private theorem mirror_from (empty : t.cell home = 0) (ends : t.Ends t.hit home b s) (live : t.Live b)
    (back : t.Ends t.hit home (t.flip b) s') :
    t.Reaches (t.flip b) b ∨ ∃ other, t.Reaches (t.flip b) other ∧ t.Makes other (s + s') := by
  induction ends generalizing s' with
  | @stop b stops =>
    rcases stops with rfl | hole
    · exact .inr ⟨t.flip b, .refl _, empty, by rwa [Nat.zero_add]⟩
    · exact .inl (sound.reaches_symm live ⟨1, next_of_hole hole⟩)
  | @go b s goes _ ih =>
    have step := sound.reaches_flip live (reaches_next b)
    rcases ih (sound.live_next live) (sound.hits_back live empty goes back) with
      both | ⟨other, reaches, makes⟩
    · exact .inl ((step.trans both).trans (sound.reaches_symm live (reaches_next b)))
    · exact .inr ⟨other, step.trans reaches, by rwa [Nat.add_assoc, Nat.add_comm (t.hit b)]⟩

/-- **The shots of a cycle run both ways alike.** A shot that comes home can be played backwards; and
a cycle with a black hole is its own reverse. -/
theorem mirror (makes : t.Makes shot s) :
    ∃ other, t.Reaches (t.flip shot) other ∧ t.Makes other s := by
  rcases mirror_from sound makes.1 makes.2 (live_of_empty makes.1) (sound.ends_at_home makes.1) with
    both | other
  · exact ⟨shot, both, makes⟩
  · exact other

theorem settled_flip (live : t.Live b) : t.Settled bound (t.flip b) ↔ t.Settled bound b := by
  have one : ∀ c, t.Live c → t.Settled bound (t.flip c) → t.Settled bound c := by
    intro c live settled shot score reaches makes
    obtain ⟨other, further, same⟩ := sound.mirror makes
    exact settled other score ((sound.reaches_flip live reaches).trans further) same
  exact ⟨one b live, fun settled => one _ (sound.live_flip live) (by rwa [sound.flip_flip live])⟩

theorem settled_iff (live : t.Live b) (reaches : t.Reaches b c) :
    t.Settled bound b ↔ t.Settled bound c :=
  ⟨(·.onward reaches), (·.onward (sound.reaches_symm live reaches))⟩

private theorem sent_back_once (empty : t.cell home = 0) (ends : t.Ends t.hit home b s)
    (live : t.Live b)
    (hits : t.Ends t.hit home (t.flip b) s') (turns : t.Ends t.turn home (t.flip b) s') :
    ∃ turned, t.Ends t.turn home b turned ∧ s ≤ turned + 1 := by
  induction ends generalizing s' with
  | stop stops => exact ⟨0, .stop stops, Nat.zero_le _⟩
  | @go b s goes rest ih =>
    by_cases flat : t.Hits b ∧ ¬t.Turns b
    · have next := next_of_flat flat.1 flat.2
      have := (next ▸ rest).unique hits
      exact ⟨_, .go goes (next ▸ turns), by rw [hit, if_pos flat.1]; omega⟩
    · have same : t.hit b = t.turn b := by
        have : t.Hits b ↔ t.Turns b := ⟨fun hits => Decidable.not_not.1 (flat ⟨hits, ·⟩), (·.1)⟩
        simp only [hit, turn, ← this]
      obtain ⟨turned, ends, le⟩ := ih (sound.live_next live) (sound.hits_back live empty goes hits)
        (same ▸ sound.turns_back live empty goes turns)
      exact ⟨_, .go goes ends, by omega⟩

/-- **A shot scores no more than a whole lap, and is sent back at most once.** A lap passes each slope
of a track twice, so a track with h slopes scores at most 2h+1. -/
theorem settled_by_lap (positive : 0 < period) (back : t.roll b period = b) :
    t.Settled (min (t.total t.hit b period) (t.total t.turn b period + 1)) b := by
  rintro shot score reaches ⟨empty, ends⟩
  obtain ⟨n, rfl⟩ : ∃ n, period = n + 1 := ⟨period - 1, by omega⟩
  have stops := sound.stops_of_back empty (total_lap (meter := t.hit) back reaches).1
  rw [← (total_lap back reaches).2, ← (total_lap back reaches).2, total, total]
  obtain ⟨_, hits, _⟩ := ends_of_stops t.hit stops
  obtain ⟨_, turns, _⟩ := ends_of_stops t.turn stops
  obtain ⟨_, turns', _⟩ := sent_back_once sound empty ends (live_of_empty empty)
    (sound.ends_at_home empty) (sound.ends_at_home empty)
  have := ends.unique hits
  have := turns.unique turns'
  omega

end Sound

end Guseul.Pinball.Fast.Table
