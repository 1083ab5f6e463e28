import Guseul.Marbles.Proof.Layout

/-! The first move, whose board may have gaps and long runs anywhere. -/

namespace Guseul.Marbles.Proof

open Fast List

variable {line : Line} {cells : Buffer} {a n c : Nat}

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

theorem keepMarbles_spec (count : Nat) {index kept : Nat} (low : 4 ≤ kept) (behind : kept ≤ index) :
    ∃ new stop, Line.keepMarbles cells index kept count = (new, stop) ∧ 4 ≤ stop
      ∧ (∀ i, i < 4 → new.get i = cells.get i)
      ∧ slice new.get 4 stop = slice cells.get 4 kept ++ marblesIn cells.get index (index + count) := by
  induction count generalizing cells index kept with
  | zero => exact ⟨cells, kept, rfl, low, fun _ _ => rfl, by simp⟩
  | succ count ih =>
    obtain ⟨new, stop, result, above, wall, marbles⟩ :=
      ih (cells := cells.set kept (cells.get index)) (index := index + 1)
        (kept := kept + if cells.get index ≠ 0 then 1 else 0) (by omega) (by split <;> omega)
    refine ⟨new, stop, result, above, fun i h => by rw [wall i h, get_set, if_neg (by omega)], ?_⟩
    have before : slice (cells.set kept (cells.get index)).get 4 kept = slice cells.get 4 kept :=
      slice_congr fun i _ _ => by rw [get_set, if_neg (by omega)]
    rw [marbles, marblesIn_congr (g := cells.get) fun i _ _ => by rw [get_set, if_neg (by omega)],
      marblesIn_append (a := index) (index + 1) (by omega) (by omega), marblesIn_one,
      show index + 1 + count = index + (count + 1) by omega]
    split
    · rw [slice_append kept low (by omega), slice_one, before, get_set]; simp
    · simp [before]

theorem endOfRun_eq (all : All cells.get a (a + n) c) (next : cells.get (a + n) ≠ c) :
    endOfRun cells c a = some (a + n) := by
  induction n generalizing a with
  | zero => rw [endOfRun]; exact if_neg next
  | succ n ih =>
    rw [show a + (n + 1) = a + 1 + n by omega] at *
    rw [endOfRun, if_pos (all a (by omega) (by omega)), ih (fun i _ h => all i (by omega) h) next]

theorem scan_short (all : All line.cells.get a (a + n) c) (short : n ≤ 3) (inside : a + n ≤ line.stop)
    (next : line.cells.get (a + n) ≠ c) : scan line a = scan line (a + n) := by
  induction n generalizing a with
  | zero => rfl
  | succ n ih =>
    have colour := all a (by omega) (by omega)
    have notFour : fourCells line.cells a ≠ [c, c, c, c] := by
      obtain rfl | rfl | rfl : n = 0 ∨ n = 1 ∨ n = 2 := by omega
      all_goals simp [fourCells, next]
    rw [show a + (n + 1) = a + 1 + n by omega] at *
    rw [← ih (fun i _ h => all i (by omega) h) (by omega) inside next, scan.eq_def line a,
      if_pos (by omega)]
    simp only [colour, if_neg notFour]

theorem scan_spec (padded : Padded line) (inside : a ≤ line.stop)
    (noGap : ∀ i, a ≤ i → i < line.stop → line.cells.get i ≠ 0) :
    ∃ queue, scan line a = some queue
      ∧ Laid line (fun _ _ => True) a (slice line.cells.get a line.stop) queue := by
  induction size : line.stop - a using Nat.strongRecOn generalizing a with | _ _ ih
  subst size
  by_cases atEnd : a = line.stop
  · subst atEnd
    exact ⟨[], by rw [scan, if_neg (by omega)], by simpa using .nil padded⟩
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
    rw [scan, if_pos (by omega)]
    simp [fourCells, all (a + 1) (by omega) (by omega), all (a + 2) (by omega) (by omega),
      all (a + 3) (by omega) (by omega), stop (fun i _ h => all i (by omega) h) next, result, Blast.new]
  · rw [scan_short all (by omega) fits next, result]

end Guseul.Marbles.Proof
