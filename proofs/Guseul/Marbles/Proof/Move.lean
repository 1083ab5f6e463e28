import Guseul.Marbles.Proof.Explode
import Guseul.Marbles.Proof.FirstMove
import Guseul.Marbles.Proof.Split
import Guseul.Marbles.Proof.Strike

/-! Each phase of a move, on a line that may hold only the first marbles of the real one. -/

namespace Guseul.Marbles.Proof

open Fast List

theorem marbles_eq (line : Line) : line.marbles = slice line.cells.get 4 line.stop :=
  rfl

/-- Between moves: the real line is what `line` holds and then `tail`, which a whole line lacks. -/
structure Holds (line : Line) (real tail : List Nat) : Prop where
  wall : All line.cells.get 1 4 4
  spare : All line.spare.get 1 4 4
  low : 4 ≤ line.stop
  padded : Padded line
  real : real = line.marbles ++ tail
  whole : line.isPartial = false → tail = []

-- Otherwise Lean would unroll the filling of the margin, cell by cell.
attribute [local irreducible] Buffer.fill

variable {line : Line} {real tail targets l : List Nat} {Last : Nat → Nat → Prop}

theorem Colours.noWall (h : Colours l) : 4 ∉ l :=
  fun mem => by have := h 4 mem; omega

theorem marblesIn_emptied (f : Nat → Nat) (stop : Nat) :
    marblesIn (fun i => if i ∈ targets.map (4 + ·) then 0 else f i) 4 stop
      = survivors targets (slice f 4 stop) := by
  unfold marblesIn survivors emptied
  congr 1
  refine ext_getElem? fun i => ?_
  simp only [getElem?_mapIdx, getElem?_slice]
  split <;> simp

theorem sumInside_eq : sumInside line (targets.map (4 + ·)) = struckPoints targets line.marbles := by
  simp only [sumInside, struckPoints, map_map, marbles_eq, getElem?_slice]
  congr 2
  funext target
  simp only [Function.comp]
  split <;> rfl

/-- The run that ends the line and what follows it in the real line have no four in a row. -/
def Before (tail : List Nat) (n c : Nat) : Prop :=
  c ≠ 4 → NoFour (replicate n c ++ tail)

theorem Holds.tidy (h : Holds line real tail) (colours : Colours real) (noFour : NoFour real) :
    Tidy line (Before tail) := by
  have colour (i : Nat) (low : 4 ≤ i) (high : i < line.stop) :=
    colours (line.cells.get i) (h.real ▸ mem_append_left _ (mem_slice.2 ⟨i, low, high, rfl⟩))
  rw [h.real, marbles_eq] at noFour
  refine ⟨h.padded, fun i _ _ => ?_, fun i c _ _ all => ?_, fun a n c _ _ atEnd all notWall => ?_⟩
  · have := colour i
    have := h.wall i
    omega
  · have := all i (by omega) (by omega)
    by_cases low : i < 4
    · have := all 4
      have := colour 4
      have := h.wall i
      omega
    · rw [slice_append i (by omega) (by omega), slice_append (a := i) (i + 4) (by omega) (by omega),
        all.slice, Nat.add_sub_cancel_left] at noFour
      exact noFour.left.right.left 0 (by simp) (by simp)
  · have := all a
    have := h.wall a
    rw [slice_append a (by omega) (by omega), ← atEnd, all.slice, Nat.add_sub_cancel_left,
      append_assoc] at noFour
    exact noFour.right

theorem strikeTidy_spec (h : Holds line real tail) (colours : Colours real) (noFour : NoFour real)
    (spaced : targets.Pairwise (· + 9 ≤ ·)) :
    ∃ new queue, strikeTidy line targets = (new, queue, struckPoints targets line.marbles)
      ∧ Keeps 1 line new
      ∧ Laid new (Before tail) 1 (wall ++ survivors targets line.marbles) queue := by
  have := h.low
  obtain ⟨new, queue, result, keeps, laid⟩ := strikeEach_spec (a := 1) (indices := targets.map (4 + ·))
    (h.tidy colours noFour) .refl (by omega) (by omega) (fun _ _ => by simp)
    (pairwise_map.2 (spaced.imp (by omega))) (forall_mem_map.2 fun _ _ => by omega) fun _ _ => rfl
  rw [marblesIn_append 4 (by omega) h.low, marblesIn_emptied,
    All.marblesIn (a := 1) (n := 3) (c := 4) _ (by omega)] at laid
  · exact ⟨new, queue, sumInside_eq ▸ result, keeps, laid⟩
  · intro i low high
    exact (if_neg (by simp; omega)).trans (h.wall i low high)

theorem get_endAt (stop i : Nat) :
    (line.endAt stop).cells.get i = if stop ≤ i ∧ i < stop + 66 then 0 else line.cells.get i :=
  get_fill ..

theorem endAt_spec {stop : Nat} (low : 4 ≤ stop) (walled : All line.cells.get 1 4 4) :
    All (line.endAt stop).cells.get 1 4 4 ∧ Padded (line.endAt stop)
      ∧ (line.endAt stop).marbles = slice line.cells.get 4 stop :=
  ⟨fun i h h' => by rw [get_endAt, if_neg (by omega), walled i h h'],
    fun i h h' => by rw [get_endAt, if_pos ⟨h, h'⟩],
    slice_congr (b := stop) fun i _ _ => by rw [get_endAt, if_neg (by omega)]⟩

theorem strikeAny_spec (h : Holds line real []) (small : ∀ c ∈ real, c ≤ 3) (distinct : targets.Nodup)
    (inside : ∀ target ∈ targets, target < real.length) :
    ∃ new queue, strikeAny line targets = some (new, queue, struckPoints targets real)
      ∧ (new.isPartial = line.isPartial ∧ new.spare = line.spare ∧ new.capacity = line.capacity)
      ∧ Laid new (fun _ _ => True) 1 (wall ++ survivors targets real) queue := by
  have low := h.low
  have isReal : real = slice line.cells.get 4 line.stop := by simpa [marbles_eq] using h.real
  obtain ⟨taken, takes, emptied⟩ := takeEach_spec distinct line.cells
  obtain ⟨cells, stop, rolls, above, _, below, marbles⟩ :=
    keepWords_spec (cells := taken) ((line.stop - 4 + 7) / 8) (Nat.le_refl 4) (Nat.le_refl 4)
  -- The last word takes in only zeros past the end.
  have zeros : marblesIn taken.get line.stop (4 + 8 * ((line.stop - 4 + 7) / 8)) = [] := by
    rw [marblesIn, All.slice (c := 0) fun i low _ => by rw [emptied, h.padded i low (by omega)]; simp]
    simp
  rw [slice_self, nil_append, marblesIn_append line.stop low (by omega), zeros, append_nil,
    marblesIn_congr fun i _ _ => emptied i, marblesIn_emptied, ← isReal] at marbles
  have ⟨walled, padded, holds⟩ := endAt_spec (line := { line with cells }) above fun i low high =>
    (below i (.inl high)).trans ((emptied i).trans ((if_neg (by simp; omega)).trans (h.wall i low high)))
  have holds := holds.trans marbles
  have colours : Colours (survivors targets real) := colours_survivors small
  obtain ⟨queue, scans, laid⟩ := scan_spec (a := 4) padded above fun i low high => by
    exact Nat.ne_of_gt ((holds ▸ colours) _ (mem_slice.2 ⟨i, low, high, rfl⟩)).1
  rw [← marbles_eq, holds] at laid
  have points : (targets.map fun target => line.cells.get (4 + target)).sum = struckPoints targets real := by
    refine congrArg sum (map_congr_left fun target mem => ?_)
    have := inside target mem
    rw [isReal, length_slice] at this
    rw [isReal, getElem?_slice, if_pos (by omega)]; rfl
  exact ⟨Line.endAt { line with cells } stop, queue, by simp [strikeAny, takes, Line.roll, rolls, scans, points],
    ⟨rfl, rfl, rfl⟩,
    Laid.run (a := 1) (n := 3) (by omega) (by omega) walled (.none _) (head_ne_wall colours.noWall)
      (fun _ => trivial) laid⟩

theorem strike_append (inside : ∀ target ∈ targets, target < l.length) (colours : Colours tail) :
    survivors targets (l ++ tail) = survivors targets l ++ tail
      ∧ struckPoints targets (l ++ tail) = struckPoints targets l := by
  refine ⟨?_, congrArg sum (map_congr_left fun t mem => by rw [getElem?_append_left (inside t mem)])⟩
  have missed : (tail.mapIdx fun i cell => if i + l.length ∈ targets then 0 else cell) = tail :=
    mapIdx_eq_iff.2 fun i => by
      have : i + l.length ∉ targets := fun mem => by have := inside _ mem; omega
      simp [this]
  simp only [survivors, emptied, mapIdx_append, filter_append, missed, append_cancel_left_eq]
  exact filter_eq_self.2 fun c mem => by have := colours c mem; simp; omega

theorem take_slice {f : Nat → Nat} {n m : Nat} (h : n ≤ m) :
    (slice f 4 (4 + m)).take n = slice f 4 (4 + n) := by
  rw [slice_append (4 + n) (by omega) (by omega), take_left' (by simp)]

/-- With any horizon, a split gives the first marbles of the right line, and knows if they are all. -/
theorem split_spec (h : Laid line Last 1 (wall ++ l) []) (noWall : 4 ∉ l)
    (spare : All line.spare.get 1 4 4) (whole : line.isPartial = false → tail = []) (horizon : Nat) :
    ∃ rest, Holds (line.split horizon) ((pairsOf (l ++ tail)).take line.capacity) rest
      ∧ (line.split horizon).capacity = line.capacity
      ∧ (line.isPartial = false → line.capacity ≤ horizon → (line.split horizon).isPartial = false) := by
  obtain ⟨_, walled, _⟩ := h.behindWall noWall
  obtain ⟨pairs, written, result, pairsWall, first, complete⟩ :=
    kernel_spec h noWall spare (min horizon line.capacity)
  simp only [Line.split, result]
  generalize isCertain : written - (if line.isPartial = true then 2 else 0) = certain
  have certain_prefix : slice pairs.get 4 (4 + certain) <+: pairsOf (l ++ tail) := by
    cases isPartial : line.isPartial with
    | false => simpa [whole isPartial, ← isCertain, isPartial] using first
    | true =>
      have longer := first.length_le
      simp only [isPartial, if_true, length_slice] at isCertain longer
      refine IsPrefix.trans (prefix_take_iff.2 ⟨IsPrefix.trans ?_ first, by simp; omega⟩)
        (pairsOf_prefix l tail)
      exact take_slice (n := certain) (m := written) (by omega) ▸ take_prefix ..
  have kept : slice pairs.get 4 (4 + min certain line.capacity)
      <+: (pairsOf (l ++ tail)).take line.capacity := by
    refine prefix_take_iff.2 ⟨IsPrefix.trans ?_ certain_prefix, by simp; omega⟩
    exact take_slice (n := min certain line.capacity) (m := certain) (by omega) ▸ take_prefix ..
  obtain ⟨rest, real⟩ := kept
  have ⟨newWall, padded, marbles⟩ := endAt_spec (line := { line with cells := pairs, spare := line.cells })
    (stop := 4 + min certain line.capacity) (by omega) pairsWall
  refine ⟨rest, ⟨newWall, walled, Nat.le_add_right .., padded,
    real.symm.trans (congrArg (· ++ rest) marbles.symm), fun isWhole => ?_⟩, rfl, fun isWhole _ => ?_⟩
  · have lengths := congrArg length real
    simp only [length_append, length_slice, length_take] at lengths
    refine eq_nil_of_length_eq_zero ?_
    by_cases full : line.capacity ≤ certain
    · omega
    have ⟨wasWhole, few⟩ : line.isPartial = false ∧ written ≤ min horizon line.capacity := by
      simpa [Nat.lt_of_not_le full] using isWhole
    rw [whole wasWhole, append_nil, ← complete few, length_slice] at lengths
    simp only [wasWhole, Bool.false_eq_true, if_false] at isCertain
    omega
  · simp [isWhole] at isCertain ⊢
    omega

end Guseul.Marbles.Proof
