import Guseul.Marbles.Proof.Layout

/-! The first move, whose board may have gaps and long runs anywhere. -/

namespace Guseul.Marbles.Proof

open Fast List

variable {line : Line} {cells : Buffer} {a n c : Nat}

-- Otherwise Lean would unroll the writing of a word, cell by cell.
attribute [local irreducible] Buffer.write

theorem takeEach_spec {targets : List Nat} (distinct : targets.Nodup) (cells : Buffer) :
    ∃ new, takeEach cells targets = (new, (targets.map fun target => cells.get (4 + target)).sum)
      ∧ ∀ i, new.get i = if i ∈ targets.map (4 + ·) then 0 else cells.get i := by
  induction targets generalizing cells with
  | nil => exact ⟨cells, rfl, by simp⟩
  | cons target rest ih =>
    have ⟨once, distinct⟩ := nodup_cons.1 distinct
    obtain ⟨new, result, holds⟩ := ih distinct (cells.set (4 + target) 0)
    have same : rest.map (fun t => (cells.set (4 + target) 0).get (4 + t))
        = rest.map fun t => cells.get (4 + t) :=
      map_congr_left fun t mem => by rw [get_set, if_neg]; grind
    refine ⟨new, by simp [takeEach, result, same], fun i => ?_⟩
    simp only [holds, get_set, map_cons, mem_cons]
    by_cases h : i = 4 + target <;> simp [h]

/-- `new` holds up to `stop` what `cells` held up to `kept`, and then its marbles of `index..last`. -/
structure Kept (cells new : Buffer) (index last kept stop : Nat) : Prop where
  above : 4 ≤ stop
  behind : stop ≤ last
  others : ∀ i, i < 4 ∨ last ≤ i → new.get i = cells.get i
  marbles : slice new.get 4 stop = slice cells.get 4 kept ++ marblesIn cells.get index last

theorem Kept.trans {middle new : Buffer} {index next last kept between stop : Nat}
    (first : Kept cells middle index next kept between) (second : Kept middle new next last between stop)
    (early : index ≤ next) (late : next ≤ last) : Kept cells new index last kept stop := by
  refine ⟨second.above, second.behind, fun i h => (second.others i h).trans (first.others i (by omega)), ?_⟩
  rw [second.marbles, first.marbles, marblesIn_append (a := index) next early late, append_assoc,
    marblesIn_congr (f := middle.get) fun i low _ => first.others i (.inr low)]

theorem keepMarbles_spec (count : Nat) {index kept : Nat} (low : 4 ≤ kept) (behind : kept ≤ index) :
    ∃ new stop, Line.keepMarbles cells index kept count = (new, stop)
      ∧ Kept cells new index (index + count) kept stop := by
  induction count generalizing cells index kept with
  | zero => exact ⟨cells, kept, rfl, low, behind, fun _ _ => rfl, by simp⟩
  | succ count ih =>
    have one : Kept cells (cells.set kept (cells.get index)) index (index + 1) kept
        (kept + if cells.get index ≠ 0 then 1 else 0) := by
      refine ⟨by omega, by split <;> omega, fun i h => by rw [get_set, if_neg (by omega)], ?_⟩
      have before : slice (cells.set kept (cells.get index)).get 4 kept = slice cells.get 4 kept :=
        slice_congr fun i _ _ => by rw [get_set, if_neg (by omega)]
      rw [marblesIn_one]
      split
      · rw [slice_append kept low (by omega), slice_one, before, get_set]; simp
      · simp [before]
    obtain ⟨new, stop, result, rest⟩ := ih (cells := cells.set kept (cells.get index)) one.above one.behind
    exact ⟨new, stop, result,
      show index + 1 + count = index + (count + 1) by omega ▸ one.trans rest (by omega) (by omega)⟩

/-- A word without a gap moves as it is. -/
theorem keepWord_spec {index kept : Nat} (low : 4 ≤ kept) (behind : kept ≤ index)
    (full : 0 ∉ (range' index 8).map cells.get) :
    Kept cells (cells.write kept (((range' index 8).map cells.get).getD · 0) 8) index (index + 8) kept
      (kept + 8) := by
  refine ⟨by omega, by omega, fun i h => by rw [get_write, if_neg (by omega)], ?_⟩
  have word : slice cells.get index (index + 8) = (range' index 8).map cells.get := by simp [slice]
  have all : marblesIn cells.get index (index + 8) = slice cells.get index (index + 8) := by
    rw [marblesIn, word, filter_eq_self]; grind
  rw [slice_append kept low (by omega), all]
  refine congr (congrArg _ ?_) ?_
  · exact slice_congr fun i _ _ => by rw [get_write, if_neg (by omega)]
  · refine ext_getElem? fun i => ?_
    simp only [getElem?_slice, get_write, getD_eq_getElem?_getD]
    grind

theorem keepWords_spec (count : Nat) {index kept : Nat} (low : 4 ≤ kept) (behind : kept ≤ index) :
    ∃ new stop, Line.keepWords cells index kept count = (new, stop)
      ∧ Kept cells new index (index + 8 * count) kept stop := by
  induction count generalizing cells index kept with
  | zero => exact ⟨cells, kept, rfl, low, behind, fun _ _ => rfl, by simp⟩
  | succ count ih =>
    obtain ⟨middle, between, step, one⟩ : ∃ middle between,
        Line.keepWords cells index kept (count + 1) = Line.keepWords middle (index + 8) between count
          ∧ Kept cells middle index (index + 8) kept between := by
      by_cases gap : 0 ∈ (range' index 8).map cells.get
      · obtain ⟨middle, between, result, one⟩ := keepMarbles_spec (cells := cells) 8 low behind
        exact ⟨middle, between, by simp only [Line.keepWords, if_pos gap, result], one⟩
      · exact ⟨_, _, by simp only [Line.keepWords, if_neg gap], keepWord_spec low behind gap⟩
    obtain ⟨new, stop, result, rest⟩ := ih (cells := middle) one.above one.behind
    exact ⟨new, stop, step.trans result,
      show index + 8 + 8 * count = index + 8 * (count + 1) by omega ▸ one.trans rest (by omega) (by omega)⟩

theorem endOfRun_eq (all : All cells.get a (a + n) c) (next : cells.get (a + n) ≠ c) :
    endOfRun cells c a = some (a + n) := by
  induction n generalizing a with
  | zero => rw [endOfRun]; exact if_neg next
  | succ n ih =>
    rw [show a + (n + 1) = a + 1 + n by omega] at *
    rw [endOfRun, if_pos (all a (by omega) (by omega)), ih (fun i _ h => all i (by omega) h) next]

/-- The scan, a cell at a time. -/
def scanCells (line : Line) (start : Nat) : Option (List Blast) :=
  if start < line.stop then
    if startsFour line.cells start then do
      let stop ← endOfRun line.cells (line.cells.get start) (start + 1)
      let queue ← scanCells line stop
      some (Blast.new start stop :: queue)
    else scanCells line (start + 1)
  else some []
partial_fixpoint

theorem scanCells_skip (none : ∀ i, i < n → startsFour line.cells (a + i) = false) :
    scanCells line a = scanCells line (a + n) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [ih fun i h => none i (by omega), scanCells.eq_def line (a + n), none n (by omega)]
    split
    · rfl
    · rw [scanCells, if_neg (by omega)]

theorem le_endOfRun {stop : Nat} (found : endOfRun cells c a = some stop) : a ≤ stop := by
  refine endOfRun.partial_correctness cells c (fun a stop => a ≤ stop) (fun next ih a stop found => ?_) a stop found
  split at found
  · exact Nat.le_of_succ_le (ih _ _ found)
  · exact Nat.le_of_eq (Option.some.inj found)

/-- Looking at eight cells at once finds the same runs. -/
theorem scan_eq_scanCells : scan line a = scanCells line a := by
  induction size : line.stop - a using Nat.strongRecOn generalizing a with | _ _ ih
  subst size
  rw [scan]
  split
  case isFalse past => rw [scanCells, if_neg past]
  split
  case h_1 nothing =>
    rw [ih _ (by omega) rfl]
    exact (scanCells_skip fun i h => by simpa using find?_range_eq_none.1 nothing i h).symm
  case h_2 before found =>
    have ⟨four, _, earlier⟩ := find?_range_eq_some.1 found
    rw [scanCells_skip (n := before) fun i h => by simpa using earlier i h, scanCells, if_pos four]
    dsimp only
    split
    · cases ends : endOfRun line.cells (line.cells.get (a + before)) (a + before + 1) with
      | none => rfl
      | some stop =>
        have := le_endOfRun ends
        simp [ih (line.stop - stop) (by omega) rfl]
    · rfl

theorem scan_short (all : All line.cells.get a (a + n) c) (short : n ≤ 3)
    (next : line.cells.get (a + n) ≠ c) : scanCells line a = scanCells line (a + n) := by
  refine scanCells_skip fun i inside => ?_
  have colour := all (a + i) (by omega) (by omega)
  obtain rfl | rfl | rfl : n = i + 1 ∨ n = i + 2 ∨ n = i + 3 := by omega
  all_goals simp [startsFour, fourCells, colour, Nat.add_assoc, next]

theorem scan_spec (padded : Padded line) (inside : a ≤ line.stop)
    (noGap : ∀ i, a ≤ i → i < line.stop → line.cells.get i ≠ 0) :
    ∃ queue, scan line a = some queue
      ∧ Laid line (fun _ _ => True) a (slice line.cells.get a line.stop) queue := by
  rw [scan_eq_scanCells]
  induction size : line.stop - a using Nat.strongRecOn generalizing a with | _ _ ih
  subst size
  by_cases atEnd : a = line.stop
  · subst atEnd
    exact ⟨[], by rw [scanCells, if_neg (by omega)], by simpa using .nil padded⟩
  have marble := noGap a (by omega) (by omega)
  obtain ⟨n, hn, fits, all, next⟩ := exists_run line.cells.get (a := a) (e := line.stop) (by omega)
  have next : line.cells.get (a + n) ≠ line.cells.get a := by have := padded (a + n); omega
  obtain ⟨queue, result, laid⟩ := ih _ (by omega) fits (fun i _ => noGap i (by omega)) rfl
  have differs : (slice line.cells.get (a + n) line.stop).head? ≠ some (line.cells.get a) := by
    simp [head?_eq_getElem?, getElem?_slice, next]
  have laid := Laid.run hn marble all (.none _) differs (fun _ => trivial) laid
  rw [slice_append (a + n) (by omega) fits, all.slice, Nat.add_sub_cancel_left]
  refine ⟨_, ?_, laid⟩
  split
  · have stop := endOfRun_eq (a := a + 1) (n := n - 1) (c := line.cells.get a) (cells := line.cells)
    rw [show a + 1 + (n - 1) = a + n by omega] at stop
    rw [scanCells, if_pos (by omega)]
    simp [startsFour, fourCells, all (a + 1) (by omega) (by omega), all (a + 2) (by omega) (by omega),
      all (a + 3) (by omega) (by omega), stop (fun i _ h => all i (by omega) h) next, result, Blast.new]
  · rw [scan_short all (by omega) next, result]

end Guseul.Marbles.Proof
