import Guseul.Marbles.Proof.Layout

/-! Strikes on a tidy line are independent, and leave no run across a gap. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- A line as a split leaves it, with the wall as its first run. -/
structure Tidy (line : Line) (Last : Nat → Nat → Prop) : Prop where
  padded : Padded line
  noGap : ∀ i, 1 ≤ i → i < line.stop → line.cells.get i ≠ 0
  noFour : ∀ i c, 1 ≤ i → i + 4 ≤ line.stop → ¬ All line.cells.get i (i + 4) c
  last : ∀ a n c, 1 ≤ a → 1 ≤ n → a + n = line.stop → All line.cells.get a (a + n) c → Last n c

variable {old line : Line} {Last : Nat → Nat → Prop} {a n c index : Nat}

theorem Tidy.short (tidy : Tidy old Last) (ha : 1 ≤ a) (inside : a ≤ old.stop) (marble : c ≠ 0)
    (all : All old.cells.get a (a + n) c) : n ≤ 3 ∧ a + n ≤ old.stop := by
  have := all old.stop
  have := tidy.padded old.stop
  have fits : a + n ≤ old.stop := by omega
  refine ⟨Nat.le_of_not_lt fun _ => ?_, fits⟩
  exact tidy.noFour a c ha (by omega) fun i _ _ => all i (by omega) (by omega)

/-- Counting up to three finds the whole run. -/
theorem Tidy.outward (tidy : Tidy old Last) (same : Untouched a old line) (ha : 1 ≤ a)
    (inside : a ≤ old.stop) (marble : c ≠ 0) :
    ∃ n, matchingOutward line.cells a c = n ∧ n ≤ 3 ∧ a + n ≤ old.stop
      ∧ All old.cells.get a (a + n) c ∧ old.cells.get (a + n) ≠ c := by
  have ⟨short, found, stops⟩ := matchingOutward_spec line.cells a c
  generalize matchingOutward line.cells a c = n at *
  have all : All old.cells.get a (a + n) c := fun i ai h => same.cells i ai ▸ found i ai h
  refine ⟨n, rfl, short, (tidy.short ha inside marble all).2, all, fun more => ?_⟩
  have := same.cells (a + n)
  have := tidy.short (n := n + 1) ha inside marble fun i _ _ => by
    by_cases h : i = a + n
    · rw [h, more]
    · exact all i (by omega) (by omega)
  omega

def sumInside (line : Line) (indices : List Nat) : Nat :=
  (indices.map fun index => if index < line.stop then line.cells.get index else 0).sum

theorem strikeEach_outside {indices : List Nat} (stop : line.stop = old.stop)
    (outside : ∀ index ∈ indices, old.stop ≤ index) :
    strikeEach line indices = (line, [], sumInside old indices) := by
  have nothing : sumInside old indices = 0 := by
    rw [sumInside, map_congr_left fun index mem => if_neg (Nat.not_lt.2 (outside index mem))]
    simp [map_const']
  rw [nothing]
  cases indices with
  | nil => rfl
  | cons index rest => rw [strikeEach, if_pos (by have := outside index mem_cons_self; omega)]

/-- `after` is what the cells hold once the targets are emptied, with nothing moved. -/
theorem strikeEach_spec {after : Nat → Nat} {indices : List Nat} (tidy : Tidy old Last)
    (same : Untouched a old line) (ha : 1 ≤ a) (inside : a ≤ old.stop)
    (starts : a < old.stop → line.cells.get (a - 1) = old.cells.get a → ∀ i ∈ indices, a + 3 ≤ i)
    (spaced : indices.Pairwise (· + 9 ≤ ·))
    (ahead : ∀ index ∈ indices, a < index ∨ old.stop ≤ index)
    (emptied : ∀ i, a ≤ i → after i = if i ∈ indices then 0 else old.cells.get i) :
    ∃ new queue, strikeEach line indices = (new, queue, sumInside old indices) ∧ Keeps a line new
      ∧ Laid new Last a (marblesIn after a old.stop) queue := by
  induction size : old.stop - a using Nat.strongRecOn generalizing a line indices with | _ _ ih
  subst size
  by_cases atEnd : a = old.stop
  · subst atEnd
    refine ⟨line, [], strikeEach_outside same.stop fun i mem => by have := ahead i mem; omega, .refl, ?_⟩
    rw [marblesIn_self]
    exact same.stop ▸ .nil (same.padded tidy.padded)
  have marble := tidy.noGap a ha (by omega)
  obtain ⟨n, hn, _, all, next⟩ := exists_run old.cells.get (a := a) (e := old.stop) (by omega)
  generalize old.cells.get a = c at marble all next starts
  have short := (tidy.short ha inside marble all).1
  by_cases missed : ∀ index ∈ indices, a + n < index ∨ old.stop ≤ index
  · have kept (i : Nat) (ai : a ≤ i) (_ : i ≤ a + n) (_ : i < old.stop) : after i = old.cells.get i := by
      rw [emptied i ai, if_neg fun mem => by have := missed i mem; omega]
    have before := same.all all (Nat.le_refl _) (a + n - 1) (by omega) (by omega)
    obtain ⟨new, queue, result, keeps, laid⟩ := ih _ (by omega) (same.mono (by omega)) (by omega)
      (by omega) (by omega) spaced missed (fun i _ => emptied i (by omega)) rfl
    have differs : (marblesIn after (a + n) old.stop).head? ≠ some c :=
      head_marblesIn (by omega) fun h => by
        rw [kept _ (by omega) (by omega) h]
        exact ⟨tidy.noGap _ (by omega) h, next h⟩
    have laid := Laid.run hn marble (keeps.all (same.all all (by omega)) (by omega)) (.none _) differs
      (fun h => tidy.last a n c ha hn (by rw [h, keeps.stop, same.stop]) all) laid
    have run : All after a (a + n) c := fun i ai h => (kept i ai (by omega) (by omega)).trans (all i ai h)
    rw [if_neg (by omega), ← run.marblesIn marble, ← marblesIn_append _ (by omega) (by omega)] at laid
    exact ⟨new, queue, result, keeps.mono (by omega), laid⟩
  -- The first target ends the run, `inner` cells from `a`.
  obtain _ | ⟨index, rest⟩ := indices
  · simp at missed
  obtain ⟨farther, spacedRest⟩ := pairwise_cons.1 spaced
  have near : index ≤ a + n ∧ index < old.stop := Classical.byContradiction fun _ =>
    missed (forall_mem_cons.2 ⟨by omega, fun i mem => by have := farther i mem; omega⟩)
  have := ahead index mem_cons_self
  obtain ⟨inner, rfl⟩ : ∃ inner, index = a + inner := ⟨index - a, by omega⟩
  have all : All old.cells.get a (a + inner) c := fun i _ _ => all i (by omega) (by omega)
  have allNow := same.all all (Nat.le_refl _)
  have colour := allNow (a + inner - 1) (by omega) (by omega)
  have inward := matchingInward_eq allNow (by omega) (by omega) fun _ before => by
    have := starts (by omega) before _ mem_cons_self
    omega
  obtain ⟨outer, outward, _, _, beyond, stops⟩ :=
    tidy.outward (a := a + inner + 1) (same.mono (by omega)) (by omega) (by omega) marble
  let struck := { line with
    cells := (line.cells.set (a + inner) c).set (a + inner + outer) 0
    widths := line.widths.set (a + inner + outer) 1 }
  have cells (i : Nat) : struck.cells.get i
      = if i = a + inner + outer then 0 else if i = a + inner then c else line.cells.get i := by
    simp only [struck, get_set]
  have widths (i : Nat) : struck.widths.get i = if i = a + inner + outer then 1 else line.widths.get i :=
    get_set ..
  have sameNext : Untouched (a + inner + 1 + outer) old struck :=
    ⟨fun i _ => by rw [cells, if_neg (by omega), if_neg (by omega), same.cells i (by omega)],
      fun i _ => by rw [widths, if_neg (by omega), same.widths i (by omega)], same.stop⟩
  have keepsStruck : Keeps a line struck :=
    ⟨fun i _ => by rw [cells, if_neg (by omega), if_neg (by omega)],
      fun i _ => by rw [widths, if_neg (by omega)], rfl, rfl, rfl, rfl⟩
  obtain ⟨new, queue, result, keeps, laid⟩ := ih _ (by omega) sameNext (by omega) (by omega)
    (fun _ _ i mem => by have := farther i mem; omega) spacedRest
    (fun i mem => by have := farther i mem; omega)
    (fun i _ => by simp [emptied i (by omega), show i ≠ a + inner by omega]) rfl
  have kept (i : Nat) (ai : a ≤ i) (_ : i ≠ a + inner) (_ : i < a + inner + 9) :
      after i = old.cells.get i := by
    rw [emptied i ai, if_neg]
    simp only [mem_cons]
    have := farther i
    grind
  have joined : All struck.cells.get a (a + (inner + outer)) c := fun i _ _ => by
    have := all i
    have := beyond i
    rw [cells, same.cells i (by omega), if_neg (by omega)]
    split <;> omega
  have gap : Gaps struck (a + (inner + outer)) (a + inner + 1 + outer) :=
    .one (by omega) (fun i _ _ => by rw [cells, if_pos (by omega)])
      (by rw [widths, if_pos (by omega)]; omega) (by rw [widths, if_pos (by omega)]; omega)
  have differs : (marblesIn after (a + inner + 1 + outer) old.stop).head? ≠ some c :=
    head_marblesIn (by omega) fun h => by
      rw [kept _ (by omega) (by omega) (by omega)]
      exact ⟨tidy.noGap _ (by omega) h, stops⟩
  have := laid.le
  have laid := Laid.run (by omega) marble (keeps.all joined (by omega)) (keeps.gaps gap (by omega))
    differs (by omega) laid
  have marbles : marblesIn after a old.stop
      = replicate (inner + outer) c ++ marblesIn after (a + inner + 1 + outer) old.stop := by
    have left : All after a (a + inner) c := fun i ai h =>
      (kept i ai (by omega) (by omega)).trans (all i ai h)
    have right : All after (a + inner + 1) (a + inner + 1 + outer) c := fun i ai h =>
      (kept i (by omega) (by omega) (by omega)).trans (beyond i ai h)
    rw [marblesIn_append (a + inner + 1 + outer) (by omega) (by omega),
      marblesIn_append (e := a + inner + 1 + outer) (a + inner + 1) (by omega) (by omega),
      marblesIn_append (e := a + inner + 1) (a + inner) (by omega) (by omega), left.marblesIn marble,
      right.marblesIn marble, marblesIn_one, emptied _ (by omega)]
    simp
  refine ⟨new, _, ?_, keepsStruck.trans keeps (by omega), marbles ▸ laid⟩
  rw [strikeEach, if_neg (by have := same.stop; omega)]
  simp only [colour, inward, outward]
  rw [result]
  simp [sumInside, near.2, same.cells (a + inner), Blast.new, Nat.add_assoc]

end Guseul.Marbles.Proof
