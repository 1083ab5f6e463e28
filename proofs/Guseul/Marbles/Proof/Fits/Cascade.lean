import Guseul.Marbles.Fits
import Guseul.Marbles.Proof.Explode

/-! Every run and every gap lies between the wall and the end, so it fits where the end does. -/

namespace Guseul.Marbles.Proof

open Fast List

variable {old line : Line} {Last : Nat → Nat → Prop} {a b : Nat} {l : List Nat} {q : List Blast}

theorem matchingInward_range (cells : Buffer) (index : Nat) :
    1 ≤ matchingInward cells index (cells.get (index - 1))
      ∧ matchingInward cells index (cells.get (index - 1)) ≤ 3 := by
  grind [matchingInward]

theorem strikeTidy_fits {targets : List Nat} (near : ∀ target ∈ targets, target < 2 ^ 31) :
    Fits.strikeTidy targets := by
  intro target mem cells
  have := near target mem
  have := matchingInward_range cells (4 + target)
  have := (matchingOutward_spec cells (4 + target + 1) (cells.get (4 + target - 1))).1
  simp only [Fits.matchingInward, Fits.blast]
  omega

theorem Gaps.crossInward_fits (h : Gaps line a b) (rest : Fits.crossInward line a) :
    Fits.crossInward line b := by
  induction h with
  | none => exact rest
  | @one a b ab all _ last =>
    refine .gap (by omega) (all _ (by omega) (by omega)) (by omega) ?_
    rwa [last, Nat.sub_sub_self (by omega)]
  | join _ _ left right => exact right (left rest)

theorem closeGaps_fits_skipping {closed : Nat} {swallowed : List Blast}
    (behind : ∀ x ∈ swallowed, x.start < closed) (rest : Fits.closeGaps line closed q) :
    Fits.closeGaps line closed (swallowed ++ q) := by
  induction swallowed with
  | nil => exact rest
  | cons x _ ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 behind
    rw [cons_append, Fits.closeGaps, if_neg (by omega)]
    exact ih others

/-- It follows `closeGaps_spec`. No gap starts inside the wall, so no look inward gets past it. -/
theorem closeGaps_fits {closed : Nat} (h : Cleared old Last a l q) (same : Untouched a old line)
    (ahead : closed ≤ a) (low : 1 ≤ a) (walled : All old.cells.get 1 4 4) (small : FitsU32 old.stop) :
    Fits.closeGaps line closed q := by
  induction size : l.length using Nat.strongRecOn generalizing l q a line closed with | _ _ ih
  subst size
  cases h with
  | nil => trivial
  | @piece a n c b l fresh q hn short marble all gaps among differs last cleared =>
    have := gaps.le
    match fresh with
    | [] =>
      exact ih _ (by simp; omega) (q := q) cleared (same.mono (by omega)) (by omega) (by omega) rfl
    | x :: others =>
      have ⟨before, after, wide⟩ := among x mem_cons_self
      have := before.le
      have := after.le
      have pastWall : 4 ≤ a + n := by have := gaps.all (a + n); have := walled (a + n); omega
      have colour := same.all all (Nat.le_refl _) (a + n - 1) (by omega) (by omega)
      have empty := (same.gaps gaps (by omega)).all
      have before := same.gaps before (by omega)
      have inward : crossInward line x.start = some (a + n) := by
        rw [before.crossInward, crossInward, if_neg (by omega)]
      obtain ⟨hopped, more, next, rest, swallowed, later, result, -, -, -, _, _,
          sameNext, clearedNext, rfl, -, rfl, behind⟩ :=
        hopOver_spec (line := line) (inner := a + n) cleared marble (same.mono (by omega)) after
          (by omega) fun i _ _ => empty i (by omega) (by omega)
      have := clearedNext.le
      have := matchingInward_range line.cells (a + n)
      rw [← colour] at result
      rw [cons_append, Fits.closeGaps, if_pos (by omega)]
      refine ⟨⟨before.crossInward_fits (.marble (by omega) (by omega)), ?_⟩, fun _ _ _ closes => ?_⟩
      · rw [inward]
        rintro _ ⟨⟩
        refine ⟨⟨pastWall, by omega⟩, ?_⟩
        rw [result]
        rintro _ _ _ ⟨⟩
        simp only [Fits.noteGap, Fits.blast]
        omega
      · simp only [closeGap, inward, result, Option.bind_eq_bind, Option.bind_some] at closes
        cases closes
        refine closeGaps_fits_skipping (fun y mem => ?_) (closeGaps_fits_skipping behind ?_)
        · have := among.bounds y (mem_cons_of_mem _ mem)
          omega
        · exact ih _ (by simp; omega) clearedNext sameNext (Nat.le_refl _) (by omega) rfl

theorem Laid.blasts_fit (h : Laid line Last a l q) (small : FitsU32 line.stop) :
    ∀ run ∈ q, Fits.blast run.start (run.start + run.length) := by
  induction h with
  | nil => nofun
  | run hn _ _ gaps _ _ laid ih =>
    have := gaps.le
    have := laid.le
    split
    · exact forall_mem_cons.2 ⟨by simp only [Fits.blast]; omega, ih⟩
    · exact ih

theorem Laid.cells_small (h : Laid line Last a l q) (small : ∀ c ∈ l, c ≤ 3) (i : Nat) (low : a ≤ i)
    (high : i < line.stop + 66) : line.cells.get i ≤ 3 := by
  induction h with
  | nil padded => have := padded i; omega
  | @run a n c b l q hn _ all gaps _ _ _ ih =>
    have := small c (by simp; omega)
    have := ih fun d mem => small d (mem_append_right _ mem)
    have := all i
    have := gaps.all i
    omega

theorem noWall_of_small (small : ∀ c ∈ l, c ≤ 3) : 4 ∉ l :=
  fun mem => by have := small 4 mem; omega

theorem Laid.line_fits (h : Laid line Last 1 (wall ++ l) q) (colours : ∀ c ∈ l, c ≤ 3) :
    Fits.line line := by
  obtain ⟨b, _, gaps, _, laid⟩ := h.behindWall (noWall_of_small colours)
  refine ⟨Nat.le_trans gaps.le laid.le, fun i _ _ => ?_⟩
  have := gaps.all i
  have := laid.cells_small colours i
  omega

theorem wave_fits (h : Laid line Last 1 (wall ++ l) q) (noWall : 4 ∉ l) (small : FitsU32 line.stop) :
    Fits.wave line q := by
  refine ⟨h.blasts_fit small, ?_⟩
  obtain ⟨a, all, gaps, last, laid⟩ := h.behindWall noWall
  obtain ⟨middle, b, fresh, later, result, keeps, rfl, beyond, among, cleared, head⟩ :=
    clear_spec laid .refl
  have all := keeps.all all gaps.le
  have gaps := keeps.gaps gaps (Nat.le_refl _)
  have cleared := Cleared.piece (a := 1) (n := 3) (by omega) (by omega) (by omega) all
    (gaps.join beyond) (fun x mem => ⟨gaps.join (among x mem).1, (among x mem).2⟩)
    (fun none => head none ▸ head_ne_wall noWall) (by rwa [keeps.stop]) cleared
  rw [result]
  exact closeGaps_fits cleared .refl (by omega) (by omega) all (keeps.stop ▸ small)

theorem explode_fits (h : Laid line Last 1 (wall ++ l) q) (colours : ∀ c ∈ l, c ≤ 3)
    (small : FitsU32 line.stop) : Fits.explode line q := by
  induction l using waveInduction generalizing line q with
  | short l short =>
    obtain ⟨_, _, _, _, laid⟩ := h.behindWall (noWall_of_small colours)
    obtain rfl : q = [] := by simpa [short] using laid.queue_isEmpty
    exact .calm (h.line_fits colours)
  | long l _ ih =>
    have noWall := noWall_of_small colours
    obtain ⟨new, queue, result, keeps, laid⟩ := wave_spec h noWall
    exact .wave (h.line_fits colours) (wave_fits h noWall small) result
      (ih laid (fun c mem => colours c ((afterWave_sublist l).subset mem)) (keeps.stop ▸ small))

end Guseul.Marbles.Proof
