import Guseul.Pinball.Fast.Table

/-! Motion is reversible, so every ball comes back.

Here black holes send the ball back, and nothing ends. -/

namespace Guseul.Pinball.Fast

@[simp] theorem reversed_reversed (heading : Direction) : heading.reversed.reversed = heading := by
  cases heading <;> rfl

theorem mem_all (heading : Direction) : heading ∈ Direction.all := by
  cases heading <;> decide

namespace Table

variable (t : Table)

/-- The cell that the ball enters next. -/
def ahead (b : Ball) : Nat := t.after b.heading b.pos

/-- The ball between the same two cells, going the other way. -/
def flip (b : Ball) : Ball := ⟨t.ahead b, b.heading.reversed⟩

/-- The ball after one step. -/
def next (b : Ball) : Ball :=
  if t.cell (t.ahead b) = 0 then ⟨t.ahead b, b.heading⟩
  else if 1 ≤ t.cell (t.ahead b) ∧ t.cell (t.ahead b) ≤ 5 then
    ⟨t.ahead b, turns (t.cell (t.ahead b)) b.heading⟩
  else if t.cell (t.ahead b) = -1 then t.flip b
  else ⟨t.twin (t.ahead b), b.heading⟩

/-- The ball after `n` steps. -/
def roll (b : Ball) : Nat → Ball
  | 0 => b
  | n + 1 => t.next (roll b n)

def Reaches (b c : Ball) : Prop := ∃ n, t.roll b n = c

/-- The ball is not between two squares. -/
def Live (b : Ball) : Prop := t.cell b.pos ≠ 5 ∨ ∃ c, t.cell c.pos ≠ 5 ∧ b = t.flip c

/-- The ball is about to hit a block or the wall. -/
abbrev Hits (b : Ball) : Prop := 1 ≤ t.cell (t.ahead b) ∧ t.cell (t.ahead b) ≤ 5

/-- The ball is about to be turned by a slope. -/
abbrev Turns (b : Ball) : Prop :=
  t.Hits b ∧ turns (t.cell (t.ahead b)) b.heading ≠ b.heading.reversed

/-- All that the proofs need to know of a table. `load_sound` shows it for every valid board. -/
structure Sound : Prop where
  height_pos : 0 < t.height
  whole_words : t.cells.size % 64 = 0
  range : ∀ pos, -1 ≤ t.cell pos ∧ t.cell pos ≤ 10
  framed : ∀ pos, t.cell pos ≠ 5 → 64 ≤ pos ∧ pos + 64 < t.cells.size ∧
    (pos % 64 = 0 → 64 * t.height ≤ pos) ∧ (pos % 64 = 63 → pos + 64 * t.height < t.cells.size)
  twins : ∀ pos, 6 ≤ t.cell pos → t.cell (t.twin pos) = t.cell pos ∧ t.twin (t.twin pos) = pos
  mem_wormholeCells : ∀ pos, pos ∈ t.wormholeCells ↔ 6 ≤ t.cell pos
  mem_shots : ∀ b, b ∈ t.shots ↔ t.cell b.pos = 0
  finite : ∃ balls : List Ball, balls.length ≤ t.states ∧ ∀ b, t.Live b → b ∈ balls

variable {t} {b c d : Ball}

theorem live_of_empty (empty : t.cell b.pos = 0) : t.Live b := .inl (by omega)

theorem next_of_empty (empty : t.cell (t.ahead b) = 0) : t.next b = ⟨t.ahead b, b.heading⟩ := by
  rw [next, if_pos empty]

theorem next_of_hits (hits : t.Hits b) :
    t.next b = ⟨t.ahead b, turns (t.cell (t.ahead b)) b.heading⟩ := by
  rw [next, if_neg (by omega), if_pos hits]

theorem next_of_hole (hole : t.cell (t.ahead b) = -1) : t.next b = t.flip b := by
  rw [next, if_neg (by omega), if_neg (by omega), if_pos hole]

theorem next_of_wormhole (wormhole : 6 ≤ t.cell (t.ahead b)) :
    t.next b = ⟨t.twin (t.ahead b), b.heading⟩ := by
  rw [next, if_neg (by omega), if_neg (by omega), if_neg (by omega)]

theorem next_of_flat (hits : t.Hits b) (flat : ¬t.Turns b) : t.next b = t.flip b := by
  rw [next_of_hits hits, flip, Decidable.not_not.1 fun turned => flat ⟨hits, turned⟩]

theorem turns_back (block : Int) (heading : Direction) :
    turns block (turns block heading).reversed = heading.reversed := by
  by_cases slope : block = 1 ∨ block = 2 ∨ block = 3 ∨ block = 4
  · rcases slope with rfl | rfl | rfl | rfl <;> cases heading <;> rfl
  · simp only [not_or] at slope
    simp only [turns, slope, if_false]
    cases heading <;> rfl

theorem roll_add (b : Ball) (m n : Nat) : t.roll b (m + n) = t.roll (t.roll b m) n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [← Nat.add_assoc, roll, ih, roll]

theorem roll_succ' (b : Ball) (n : Nat) : t.roll b (n + 1) = t.roll (t.next b) n := by
  rw [Nat.add_comm, roll_add]; rfl

theorem roll_mod {period : Nat} (back : t.roll b period = b) (n : Nat) :
    t.roll b (n % period) = t.roll b n := by
  have laps : ∀ k, t.roll b (period * k) = b := by
    intro k
    induction k with
    | zero => rfl
    | succ k ih => rw [Nat.mul_succ, roll_add, ih, back]
  conv => rhs; rw [← Nat.div_add_mod n period, roll_add, laps]

theorem Reaches.refl (b : Ball) : t.Reaches b b := ⟨0, rfl⟩

theorem reaches_next (b : Ball) : t.Reaches b (t.next b) := ⟨1, rfl⟩

theorem Reaches.trans : t.Reaches b c → t.Reaches c d → t.Reaches b d := by
  rintro ⟨m, rfl⟩ ⟨n, rfl⟩
  exact ⟨m + n, roll_add b m n⟩

/-- How far a cell is from the end of the array that `heading` goes to. -/
def room (t : Table) (heading : Direction) (pos : Nat) : Nat :=
  match heading with
  | .up | .left => pos
  | .down | .right => t.cells.size - pos

namespace Sound

variable (sound : t.Sound)
include sound

theorem after_back {pos : Nat} (inside : t.cell pos ≠ 5) (heading : Direction) :
    t.after heading.reversed (t.after heading pos) = pos := by
  have := sound.framed pos inside
  have := sound.height_pos
  generalize step : t.after heading pos = next
  cases heading <;> simp only [after] at step <;> simp only [after, Direction.reversed]
  · omega
  · split at step <;> split <;> omega
  · omega
  · split at step <;> split <;> omega

theorem room_after {pos : Nat} (inside : t.cell pos ≠ 5) (heading : Direction) :
    t.room heading (t.after heading pos) < t.room heading pos := by
  have := sound.framed pos inside
  cases heading <;> simp only [after, room] <;> (repeat' split) <;> omega

theorem lt_size {pos : Nat} (inside : t.cell pos ≠ 5) : pos < t.cells.size := by
  have := sound.framed pos inside
  omega

theorem kinds (b : Ball) :
    t.cell (t.ahead b) = 0 ∨ t.Hits b ∨ t.cell (t.ahead b) = -1 ∨ 6 ≤ t.cell (t.ahead b) := by
  have := sound.range (t.ahead b)
  unfold Hits
  omega

theorem flip_flip (live : t.Live b) : t.flip (t.flip b) = b := by
  have inside : ∀ c : Ball, t.cell c.pos ≠ 5 → t.flip (t.flip c) = c := by
    intro c inside
    simp only [flip, ahead, sound.after_back inside, reversed_reversed]
  rcases live with live | ⟨c, live, rfl⟩
  · exact inside b live
  · rw [inside c live]

theorem ahead_flip (live : t.Live b) : t.ahead (t.flip b) = b.pos :=
  congrArg Ball.pos (sound.flip_flip live)

theorem live_flip (live : t.Live b) : t.Live (t.flip b) := by
  rcases live with live | ⟨c, live, rfl⟩
  · exact .inr ⟨b, live, rfl⟩
  · rw [sound.flip_flip (.inl live)]; exact .inl live

theorem pos_next (plain : t.cell (t.ahead b) ≤ 5) : (t.next b).pos = t.ahead b := by
  rcases sound.kinds b with kind | kind | kind | kind
  · rw [next_of_empty kind]
  · rw [next_of_hits kind]
  · rw [next_of_hole kind]; rfl
  · omega

theorem cell_next (b : Ball) : t.cell (t.next b).pos = t.cell (t.ahead b) := by
  by_cases plain : t.cell (t.ahead b) ≤ 5
  · rw [sound.pos_next plain]
  · rw [next_of_wormhole (by omega)]; exact (sound.twins _ (by omega)).1

theorem live_next (live : t.Live b) : t.Live (t.next b) := by
  by_cases square : t.cell (t.ahead b) = 5
  · rw [next_of_flat (by unfold Hits; omega)]
    · exact sound.live_flip live
    · rintro ⟨-, turned⟩
      rw [square] at turned
      exact turned (by cases b.heading <;> rfl)
  · exact .inl (by rwa [sound.cell_next])

theorem cell_behind (live : t.Live b) :
    t.cell (t.ahead (t.flip (t.next b))) = t.cell (t.ahead b) := by
  rw [sound.ahead_flip (sound.live_next live), sound.cell_next]

/-- **Motion is reversible:** a ball that turns round undoes its last step. -/
theorem next_flip_next (live : t.Live b) : t.next (t.flip (t.next b)) = t.flip b := by
  have cell := sound.cell_behind live
  have pos := sound.ahead_flip (sound.live_next live)
  rcases sound.kinds b with kind | kind | kind | kind
  · rw [next_of_empty (cell ▸ kind), pos, next_of_empty kind]; rfl
  · rw [next_of_hits (by unfold Hits; omega), cell, pos, next_of_hits kind]
    simp only [flip, turns_back]
  · rw [next_of_hole (cell ▸ kind), sound.flip_flip (sound.live_next live), next_of_hole kind]
  · rw [next_of_wormhole (cell ▸ kind), pos, next_of_wormhole kind]
    simp only [flip, (sound.twins _ kind).2]

theorem hits_behind (live : t.Live b) : t.Hits (t.flip (t.next b)) ↔ t.Hits b := by
  unfold Hits; rw [sound.cell_behind live]

theorem turns_behind (live : t.Live b) : t.Turns (t.flip (t.next b)) ↔ t.Turns b := by
  unfold Turns
  rw [sound.hits_behind live, sound.cell_behind live]
  refine and_congr_right fun hits => ?_
  simp only [next_of_hits hits, flip, turns_back, reversed_reversed]
  exact ne_comm

theorem live_roll (live : t.Live b) (n : Nat) : t.Live (t.roll b n) := by
  induction n with
  | zero => exact live
  | succ n ih => exact sound.live_next ih

theorem live_of_reaches (live : t.Live b) : t.Reaches b c → t.Live c := by
  rintro ⟨n, rfl⟩; exact sound.live_roll live n

theorem roll_back (live : t.Live b) (n : Nat) : t.roll (t.flip (t.roll b n)) n = t.flip b := by
  induction n with
  | zero => rfl
  | succ n ih => rw [roll_succ' (t.flip _), roll, sound.next_flip_next (sound.live_roll live n), ih]

/-- **Every ball comes back,** in no more steps than there are states. -/
theorem comes_back (live : t.Live b) :
    ∃ period, 0 < period ∧ period ≤ t.states ∧ t.roll b period = b := by
  obtain ⟨balls, few, all⟩ := sound.finite
  apply Classical.byContradiction
  intro never
  have distinct : ((List.range (t.states + 1)).map (t.roll b)).Nodup := by
    rw [List.Nodup, List.pairwise_map]
    refine List.pairwise_lt_range.imp_of_mem fun {i j} _ early less same => ?_
    have early := List.mem_range.1 early
    refine never ⟨j - i, by omega, by omega, ?_⟩
    have later := sound.live_roll live (j - i)
    have undone := sound.roll_back later i
    rw [← roll_add, show j - i + i = j by omega, ← same, sound.roll_back live] at undone
    rw [← sound.flip_flip later, ← undone, sound.flip_flip live]
  have := distinct.length_le_of_subset (l₂ := balls) fun c visited => by
    obtain ⟨n, -, rfl⟩ := List.mem_map.1 visited
    exact all _ (sound.live_roll live n)
  simp only [List.length_map, List.length_range] at this
  omega

theorem reaches_symm (live : t.Live b) : t.Reaches b c → t.Reaches c b := by
  rintro ⟨n, rfl⟩
  obtain ⟨period, positive, -, back⟩ := sound.comes_back live
  have := Nat.mod_lt n positive
  refine ⟨period - n % period, ?_⟩
  rw [← roll_mod back n, ← roll_add, show n % period + (period - n % period) = period by omega, back]

theorem reaches_flip (live : t.Live b) (reaches : t.Reaches b c) :
    t.Reaches (t.flip b) (t.flip c) := by
  have live' := sound.live_flip (sound.live_of_reaches live reaches)
  obtain ⟨n, rfl⟩ := reaches
  exact sound.reaches_symm live' ⟨n, sound.roll_back live n⟩

/-- A ball on an empty cell has come straight from the cell behind it. -/
theorem next_flip_reversed (empty : t.cell b.pos = 0) : t.next (t.flip b.reversed) = b := by
  have pos : t.ahead (t.flip b.reversed) = b.pos :=
    sound.ahead_flip (live_of_empty (b := b.reversed) empty)
  rw [next_of_empty (pos ▸ empty), pos]
  simp only [flip, Ball.reversed, reversed_reversed]

end Sound

end Table

end Guseul.Pinball.Fast
