import Guseul.Marbles.Fast.Cascade

/-! Stretches of a buffer, as lists. -/

namespace Guseul.Marbles.Proof

open Fast List

theorem get_set (buffer : Buffer) (index value i : Nat) :
    (buffer.set index value).get i = if i = index then value else buffer.get i := by
  unfold Buffer.set Buffer.get
  split <;> simp only [Array.getD_eq_getD_getElem?] <;> grind

theorem get_write (buffer : Buffer) (start : Nat) (value : Nat → Nat) (count i : Nat) :
    (buffer.write start value count).get i
      = if start ≤ i ∧ i < start + count then value (i - start) else buffer.get i := by
  induction count generalizing buffer with
  | zero => grind [Buffer.write]
  | succ count ih => rw [Buffer.write, ih, get_set]; grind

theorem get_fill (buffer : Buffer) (start count value i : Nat) :
    (buffer.fill start count value).get i
      = if start ≤ i ∧ i < start + count then value else buffer.get i :=
  get_write ..

/-- The cells `a..b` all hold `c`. -/
def All (f : Nat → Nat) (a b c : Nat) : Prop :=
  ∀ i, a ≤ i → i < b → f i = c

def slice (f : Nat → Nat) (a b : Nat) : List Nat :=
  (range' a (b - a)).map f

def marblesIn (f : Nat → Nat) (a b : Nat) : List Nat :=
  (slice f a b).filter (· ≠ 0)

variable {f g : Nat → Nat} {a b c e n : Nat}

@[simp] theorem length_slice : (slice f a b).length = b - a := by
  simp [slice]

theorem getElem?_slice (i : Nat) :
    (slice f a b)[i]? = if a + i < b then some (f (a + i)) else none := by
  unfold slice
  grind

theorem mem_slice : c ∈ slice f a b ↔ ∃ i, a ≤ i ∧ i < b ∧ f i = c := by
  simp only [slice, mem_map, mem_range'_1]
  exact exists_congr fun i => by omega

@[simp] theorem slice_self : slice f a a = [] := by
  simp [slice]

theorem slice_append (b : Nat) (ab : a ≤ b) (be : b ≤ e) :
    slice f a e = slice f a b ++ slice f b e := by
  refine ext_getElem? fun i => ?_
  simp only [getElem?_append, getElem?_slice, length_slice]
  grind

theorem slice_congr (same : ∀ i, a ≤ i → i < b → f i = g i) : slice f a b = slice g a b :=
  map_congr_left fun i mem => by rw [mem_range'_1] at mem; exact same i mem.1 (by omega)

theorem slice_one : slice f a (a + 1) = [f a] := by
  simp [slice]

theorem All.slice (all : All f a b c) : slice f a b = replicate (b - a) c := by
  refine eq_replicate_iff.2 ⟨length_slice, fun d mem => ?_⟩
  obtain ⟨i, ai, ib, rfl⟩ := mem_slice.1 mem
  exact all i ai ib

@[simp] theorem marblesIn_self : marblesIn f a a = [] := by
  simp [marblesIn]

theorem marblesIn_append (b : Nat) (ab : a ≤ b) (be : b ≤ e) :
    marblesIn f a e = marblesIn f a b ++ marblesIn f b e := by
  rw [marblesIn, slice_append b ab be, filter_append]; rfl

theorem marblesIn_congr (same : ∀ i, a ≤ i → i < b → f i = g i) :
    marblesIn f a b = marblesIn g a b := by
  rw [marblesIn, slice_congr same]; rfl

theorem All.marblesIn (all : All f a (a + n) c) (marble : c ≠ 0) :
    marblesIn f a (a + n) = replicate n c := by
  simp [Proof.marblesIn, all.slice, marble]

theorem marblesIn_one : marblesIn f a (a + 1) = if f a ≠ 0 then [f a] else [] := by
  simp [marblesIn, slice_one, filter_cons]

theorem head_marblesIn (ae : a ≤ e) (other : a < e → f a ≠ 0 ∧ f a ≠ c) :
    (marblesIn f a e).head? ≠ some c := by
  by_cases h : a = e
  · simp [h]
  · have := other (by omega)
    rw [marblesIn_append (a + 1) (by omega) (by omega), marblesIn_one]
    simp [this]

/-- The run that starts at `a` ends somewhere. -/
theorem exists_run (f : Nat → Nat) (ae : a < e) :
    ∃ n, 1 ≤ n ∧ a + n ≤ e ∧ All f a (a + n) (f a) ∧ (a + n < e → f (a + n) ≠ f a) := by
  induction e with
  | zero => omega
  | succ e ih =>
    by_cases h : a = e
    · exact ⟨1, by omega, by omega, by grind [All], by omega⟩
    obtain ⟨n, hn, le, all, next⟩ := ih (by omega)
    by_cases more : a + n = e ∧ f e = f a
    · exact ⟨n + 1, by omega, by omega, by grind [All], by omega⟩
    · exact ⟨n, hn, by omega, all, by grind⟩

theorem matchingOutward_spec (cells : Buffer) (a c : Nat) :
    matchingOutward cells a c ≤ 3 ∧ All cells.get a (a + matchingOutward cells a c) c
      ∧ (matchingOutward cells a c < 3 → cells.get (a + matchingOutward cells a c) ≠ c) := by
  unfold matchingOutward
  repeat' split
  all_goals
    refine ⟨by omega, fun i _ _ => ?_, by grind⟩
    have : i = a ∨ i = a + 1 ∨ i = a + 2 := by omega
    grind

theorem matchingOutward_eq {cells : Buffer} (all : All cells.get a (a + n) c) (short : n ≤ 3)
    (next : cells.get (a + n) ≠ c) : matchingOutward cells a c = n := by
  have ⟨_, found, stops⟩ := matchingOutward_spec cells a c
  have := found (a + n)
  have := all (a + matchingOutward cells a c)
  omega

/-- Looking back from the run that starts at `a` cannot overcount: the cell before it differs, or the
run has three cells, as the wall does. -/
def StartsRun (f : Nat → Nat) (a : Nat) : Prop :=
  f a ≠ 0 → f (a - 1) = f a → f (a + 1) = f a ∧ f (a + 2) = f a

theorem matchingInward_eq {cells : Buffer} (all : All cells.get a (a + n) c) (hn : 1 ≤ n)
    (short : n ≤ 3) (before : n < 3 → cells.get (a - 1) ≠ c) :
    matchingInward cells (a + n) c = n := by
  have := all a
  have := all (a + 1)
  have := all (a + 2)
  obtain rfl | rfl | rfl : n = 1 ∨ n = 2 ∨ n = 3 := by omega
  all_goals grind [matchingInward]

/-- A hop across at least four empty cells moves the marbles, and harms nothing else. -/
theorem get_hop {cells : Buffer} (far : a + 4 ≤ b) (gap : All cells.get a b 0) (short : n ≤ 3)
    (all : All cells.get b (b + n) c) (i : Nat) :
    (hop cells b a n).get i
      = if a ≤ i ∧ i < a + n then c else if b ≤ i ∧ i < b + n then 0 else cells.get i := by
  have word (j : Nat) (hj : j < 4) : (fourCells cells b).getD j 0 = cells.get (b + j) := by
    obtain rfl | rfl | rfl | rfl : j = 0 ∨ j = 1 ∨ j = 2 ∨ j = 3 := by omega
    all_goals rfl
  simp only [hop, get_write]
  by_cases atSource : b ≤ i ∧ i < b + 4
  · rw [if_pos atSource, word _ (by omega)]
    grind
  by_cases atTarget : a ≤ i ∧ i < a + 4
  · rw [if_neg atSource, if_pos atTarget, word _ (by omega)]
    have := all (b + (i - a))
    have := gap i
    grind
  · grind

end Guseul.Marbles.Proof
