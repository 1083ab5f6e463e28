import Guseul.Marbles.Proof.Layout

/-! A cell can tell its run from one cell before and two after, so the kernel writes the pairs. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- What the kernel keeps of cell `i`. -/
def pairAt (f : Nat → Nat) (i : Nat) : List Nat :=
  if f i ≠ 0 ∧ f i ≠ f (i - 1) then
    [1 + (if f (i + 1) = f i then 1 else 0) + (if f (i + 1) = f i ∧ f (i + 2) = f i then 1 else 0), f i]
  else []

def pairsIn (f : Nat → Nat) (a b : Nat) : List Nat :=
  (range' a (b - a)).flatMap (pairAt f)

variable {f : Nat → Nat} {line : Line} {Last : Nat → Nat → Prop} {a b c e n : Nat} {l : List Nat}

theorem pairsIn_append (b : Nat) (ab : a ≤ b) (be : b ≤ e) :
    pairsIn f a e = pairsIn f a b ++ pairsIn f b e := by
  obtain ⟨m, rfl⟩ := Nat.exists_eq_add_of_le ab
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le be
  simp only [pairsIn, ← flatMap_append, Nat.add_sub_cancel_left, range'_append_1]
  rw [Nat.add_assoc, Nat.add_sub_cancel_left]

theorem pairsIn_one : pairsIn f a (a + 1) = pairAt f a := by
  simp [pairsIn]

theorem pairsIn_nil (noStart : ∀ i, a ≤ i → i < b → f i = 0 ∨ f i = f (i - 1)) : pairsIn f a b = [] :=
  flatMap_eq_nil_iff.2 fun i mem => if_neg (by rw [mem_range'_1] at mem; have := noStart i; omega)

theorem pairsIn_run (hn : 1 ≤ n) (short : n ≤ 3) (marble : c ≠ 0) (all : All f a (a + n) c)
    (before : f (a - 1) ≠ c) (next : f (a + n) ≠ c) : pairsIn f a (a + n) = [n, c] := by
  rw [pairsIn_append (a + 1) (by omega) (by omega), pairsIn_one,
    pairsIn_nil fun i _ _ => by have := all i; have := all (i - 1); omega]
  have := all a
  have := all (a + 1)
  have := all (a + 2)
  obtain rfl | rfl | rfl : n = 1 ∨ n = 2 ∨ n = 3 := by omega
  all_goals grind [pairAt]

theorem Laid.head_ne_gap {q : List Blast} (h : Laid line Last a l q) : l.head? ≠ some 0 := by
  cases h with
  | nil => simp
  | run hn marble => rw [head_run hn]; simpa using marble

theorem Laid.pairsIn {q : List Blast} (h : Laid line Last a l q) (quiet : q = [])
    (before : l.head? ≠ some (line.cells.get (a - 1))) :
    pairsIn line.cells.get a line.stop = pairsOf l := by
  induction h with
  | nil => simp [Proof.pairsIn, pairsOf, Reference.runsOf]
  | @run a n c b l q hn marble all gaps differs _ laid ih =>
    have short : ¬ n ≥ 4 := fun long => by simp [long] at quiet
    rw [if_neg short] at quiet
    rw [head_run hn] at before
    have := gaps.le
    have := laid.le
    have beforeNext : l.head? ≠ some (line.cells.get (b - 1)) := by
      by_cases touches : a + n = b
      · rwa [all _ (by omega) (by omega)]
      · rw [gaps.all _ (by omega) (by omega)]; exact laid.head_ne_gap
    rw [pairsIn_append (a + n) (by omega) (by omega), pairsIn_append (a := a + n) b gaps.le laid.le,
      pairsIn_run hn (by omega) marble all (fun h => before (h ▸ rfl))
        (gaps.next_ne marble laid.first fun _ => differs),
      pairsIn_nil fun i h h' => .inl (gaps.all i h h'), ih quiet beforeNext, pairsOf_run hn differs]
    rfl

/-- `pairs` has its wall, and then the `written` numbers that the cells before `index` give. -/
structure Encoded (source pairs : Buffer) (index written : Nat) : Prop where
  low : 4 ≤ index
  wall : All pairs.get 1 4 4
  holds : slice pairs.get 4 (4 + written) = pairsIn source.get 4 index

variable {source pairs : Buffer} {index written wanted : Nat}

theorem encode_spec (count : Nat) (h : Encoded source pairs index written) :
    Encoded source (encode source pairs index written count).1 (index + count)
      (encode source pairs index written count).2 := by
  induction count generalizing pairs index written with
  | zero => exact h
  | succ count ih =>
    have := h.low
    rw [show index + (count + 1) = index + 1 + count by omega, encode]
    refine ih ⟨by omega, fun i _ _ => ?_, ?_⟩
    · rw [get_set, get_set, if_neg (by omega), if_neg (by omega), h.wall i (by omega) (by omega)]
    rw [pairsIn_append index h.low (by omega), pairsIn_one, ← h.holds, pairAt,
      slice_append (4 + written) (by omega) (by omega)]
    congr 1
    · exact slice_congr fun i _ _ => by rw [get_set, get_set, if_neg (by omega), if_neg (by omega)]
    by_cases starts : source.get index ≠ 0 ∧ source.get index ≠ source.get (index - 1)
    · rw [if_pos starts, if_pos starts, slice_append (4 + written + 1) (by omega) (by omega), slice_one,
        show 4 + (written + 2) = 4 + written + 1 + 1 by omega, slice_one]
      simp [get_set]
    · rw [if_neg starts, if_neg starts]; exact slice_self

theorem forEachBlock_spec (blocks : Nat) (h : Encoded source pairs index written) :
    ∃ new total reached, forEachBlock source pairs wanted index written blocks = (new, total)
      ∧ Encoded source new reached total ∧ reached ≤ index + 64 * blocks
      ∧ (total ≤ wanted → reached = index + 64 * blocks) := by
  induction blocks generalizing pairs index written with
  | zero => exact ⟨_, _, _, rfl, h, by omega, by omega⟩
  | succ blocks ih =>
    rw [forEachBlock]
    split
    · have next := encode_spec 64 h
      generalize encode source pairs index written 64 = block at next
      obtain ⟨new, total, reached, result, encoded, _, _⟩ := ih next
      exact ⟨new, total, reached, result, encoded, by omega, by omega⟩
    · exact ⟨_, _, _, rfl, h, by omega, by omega⟩

/-- The kernel writes the first of the pairs: all of them, or more than are wanted. -/
theorem kernel_spec (h : Laid line Last 1 (wall ++ l) []) (noWall : 4 ∉ l)
    (spare : All line.spare.get 1 4 4) (wanted : Nat) :
    ∃ pairs written,
      forEachBlock line.cells line.spare wanted 4 0 ((line.stop - 4 + (64 - 1)) / 64) = (pairs, written)
      ∧ All pairs.get 1 4 4 ∧ slice pairs.get 4 (4 + written) <+: pairsOf l
      ∧ (written ≤ wanted → slice pairs.get 4 (4 + written) = pairsOf l) := by
  obtain ⟨b, walled, gaps, _, laid⟩ := h.behindWall noWall
  have := gaps.le
  have := laid.le
  obtain ⟨pairs, written, reached, result, encoded, within, complete⟩ :=
    forEachBlock_spec (source := line.cells) (index := 4) (written := 0) (wanted := wanted)
      ((line.stop - 4 + (64 - 1)) / 64) ⟨by omega, spare, by simp [pairsIn]⟩
  have before : l.head? ≠ some (line.cells.get (b - 1)) := by
    by_cases touches : 4 = b
    · rw [walled _ (by omega) (by omega)]; exact head_ne_wall noWall
    · rw [gaps.all _ (by omega) (by omega)]; exact laid.head_ne_gap
  have whole : pairsIn line.cells.get 4 (4 + 64 * ((line.stop - 4 + (64 - 1)) / 64)) = pairsOf l := by
    rw [pairsIn_append b gaps.le (by omega), pairsIn_append (a := b) line.stop laid.le (by omega),
      pairsIn_nil fun i h h' => .inl (gaps.all i h h'), laid.pairsIn rfl before,
      pairsIn_nil fun i h _ => .inl (laid.padded i h (by omega))]
    simp
  refine ⟨pairs, written, result, encoded.wall, ?_, fun few => by rw [encoded.holds, complete few, whole]⟩
  rw [encoded.holds, ← whole, pairsIn_append reached encoded.low within]
  exact prefix_append ..

end Guseul.Marbles.Proof
