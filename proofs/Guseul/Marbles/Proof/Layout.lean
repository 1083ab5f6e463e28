import Guseul.Marbles.Proof.Cells
import Guseul.Marbles.Proof.Runs

/-! What holds of the line between waves: no run spans a gap, and the queue lists the long runs. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- `new` differs from `old` only in cells and widths from `a` on. -/
structure Keeps (a : Nat) (old new : Line) : Prop where
  cells : ∀ i, i < a → new.cells.get i = old.cells.get i
  widths : ∀ i, i < a → new.widths.get i = old.widths.get i
  stop : new.stop = old.stop
  rest : new.isPartial = old.isPartial ∧ new.spare = old.spare ∧ new.capacity = old.capacity

/-- From `a` on, `new` is still as `old` was. -/
structure Untouched (a : Nat) (old new : Line) : Prop where
  cells : ∀ i, a ≤ i → new.cells.get i = old.cells.get i
  widths : ∀ i, a ≤ i → new.widths.get i = old.widths.get i
  stop : new.stop = old.stop

/-- The zeros past the end. -/
def Padded (line : Line) : Prop :=
  All line.cells.get line.stop (line.stop + 66) 0

/-- The cells `a..b` are any number of gaps, each with its width noted at both ends. -/
inductive Gaps (line : Line) : Nat → Nat → Prop
  | none (a) : Gaps line a a
  | one {a b} : a < b → All line.cells.get a b 0 → line.widths.get a = b - a →
      line.widths.get (b - 1) = b - a → Gaps line a b
  | join {a b c} : Gaps line a b → Gaps line b c → Gaps line a c

/--
From `a` on, the line holds these marbles, each run in one piece, and this queue lists its long runs
in order. If the last cell is not empty, `Last` holds of the length and colour of its run.
-/
inductive Laid (line : Line) (Last : Nat → Nat → Prop) : Nat → List Nat → List Blast → Prop
  | nil : Padded line → Laid line Last line.stop [] []
  | run {a n c b l q} : 1 ≤ n → c ≠ 0 → All line.cells.get a (a + n) c → Gaps line (a + n) b →
      l.head? ≠ some c → (a + n = line.stop → Last n c) → Laid line Last b l q →
      Laid line Last a (replicate n c ++ l) (if n ≥ 4 then ⟨a, n⟩ :: q else q)

variable {old new line : Line} {Last : Nat → Nat → Prop} {a b c n : Nat} {l : List Nat}
  {q : List Blast}

theorem Keeps.refl : Keeps a line line :=
  ⟨fun _ _ => rfl, fun _ _ => rfl, rfl, rfl, rfl, rfl⟩

theorem Keeps.trans (first : Keeps a old line) (second : Keeps b line new) (ab : a ≤ b) :
    Keeps a old new where
  cells i h := (second.cells i (by omega)).trans (first.cells i h)
  widths i h := (second.widths i (by omega)).trans (first.widths i h)
  stop := second.stop.trans first.stop
  rest := by have := first.rest; have := second.rest; grind

theorem Keeps.mono (h : Keeps b old new) (ab : a ≤ b) : Keeps a old new :=
  Keeps.refl.trans h ab

theorem Keeps.all {s : Nat} (h : Keeps s old new) (all : All old.cells.get a b c) (bs : b ≤ s) :
    All new.cells.get a b c :=
  fun i ai ib => (h.cells i (by omega)).trans (all i ai ib)

theorem Untouched.refl : Untouched a line line :=
  ⟨fun _ _ => rfl, fun _ _ => rfl, rfl⟩

theorem Untouched.mono (h : Untouched a old new) (ab : a ≤ b) : Untouched b old new :=
  ⟨fun i _ => h.cells i (by omega), fun i _ => h.widths i (by omega), h.stop⟩

theorem Untouched.all {s : Nat} (h : Untouched s old new) (all : All old.cells.get a b c)
    (sa : s ≤ a) : All new.cells.get a b c :=
  fun i ai ib => (h.cells i (by omega)).trans (all i ai ib)

theorem Untouched.padded (h : Untouched old.stop old new) (padded : Padded old) : Padded new := by
  rw [Padded, h.stop]
  exact h.all padded (Nat.le_refl _)

theorem Gaps.le (h : Gaps line a b) : a ≤ b := by
  induction h <;> omega

theorem Gaps.all (h : Gaps line a b) : All line.cells.get a b 0 := by
  induction h with
  | none => intro i; omega
  | one _ all => exact all
  | join _ _ left right => intro i; have := left i; have := right i; omega

theorem Gaps.congr (h : Gaps old a b)
    (same : ∀ i, a ≤ i → i < b →
      new.cells.get i = old.cells.get i ∧ new.widths.get i = old.widths.get i) : Gaps new a b := by
  induction h with
  | none => exact .none _
  | @one a b ab all first last =>
    have := same a
    have := same (b - 1)
    exact .one ab (fun i ai ib => (same i ai ib).1.trans (all i ai ib)) (by omega) (by omega)
  | join left right ihLeft ihRight =>
    have := left.le
    have := right.le
    exact .join (ihLeft fun i _ _ => same i (by omega) (by omega))
      (ihRight fun i _ _ => same i (by omega) (by omega))

theorem Keeps.gaps {s : Nat} (h : Keeps s old new) (gaps : Gaps old a b) (bs : b ≤ s) :
    Gaps new a b :=
  gaps.congr fun i _ _ => ⟨h.cells i (by omega), h.widths i (by omega)⟩

theorem Untouched.gaps {s : Nat} (h : Untouched s old new) (gaps : Gaps old a b) (sa : s ≤ a) :
    Gaps new a b :=
  gaps.congr fun i _ _ => ⟨h.cells i (by omega), h.widths i (by omega)⟩

theorem Gaps.crossInward (h : Gaps line a b) : crossInward line b = crossInward line a := by
  induction h with
  | none => rfl
  | @one a b ab all _ last =>
    rw [Fast.crossInward.eq_def line b, if_pos (all _ (by omega) (by omega)), last]
    congr 1
    omega
  | join _ _ left right => exact right.trans left

theorem Gaps.crossOutward (h : Gaps line a b) (inside : b ≤ line.stop) :
    crossOutward line a = crossOutward line b := by
  induction h with
  | none => rfl
  | @one a b ab all first =>
    rw [Fast.crossOutward.eq_def line a, if_pos ⟨by omega, all _ (by omega) ab⟩, first]
    congr 1
    omega
  | join _ second left right =>
    have := second.le
    exact (left (by omega)).trans (right inside)

theorem noteGap_spec (ab : a < b) (all : All line.cells.get a b 0) :
    Gaps (line.noteGap a b) a b ∧ Keeps a line (line.noteGap a b) := by
  refine ⟨.one ab all ?_ ?_, fun _ _ => rfl, fun i _ => ?_, rfl, rfl, rfl, rfl⟩
  all_goals simp only [Line.noteGap, get_set]; grind

theorem Untouched.noteGap (h : Untouched b old line) (ab : a < b) :
    Untouched b old (line.noteGap a b) := by
  refine ⟨h.cells, fun i bi => ?_, h.stop⟩
  simp only [Line.noteGap, get_set]
  rw [if_neg (by omega), if_neg (by omega), h.widths i bi]

/-- The cell after a run has another colour, or none. -/
theorem Gaps.next_ne (gaps : Gaps line a b) (marble : c ≠ 0)
    (first : line.cells.get b = l.head?.getD 0) (differs : a = b → l.head? ≠ some c) :
    line.cells.get a ≠ c := by
  have := gaps.all a
  have := gaps.le
  cases h : l.head? <;> grind

theorem Laid.le (h : Laid line Last a l q) : a ≤ line.stop := by
  induction h with
  | nil => omega
  | run _ _ _ gaps => have := gaps.le; omega

theorem Laid.padded (h : Laid line Last a l q) : Padded line := by
  induction h <;> assumption

theorem Laid.first (h : Laid line Last a l q) : line.cells.get a = l.head?.getD 0 := by
  cases h with
  | nil padded => exact padded _ (by omega) (by omega)
  | run hn _ all => rw [head_run hn]; exact all _ (by omega) (by omega)

theorem Laid.queue_isEmpty (h : Laid line Last a l q) : q.isEmpty = !hasLongRun l := by
  induction h with
  | nil => rfl
  | run hn _ _ _ differs _ _ ih => rw [hasLongRun_run hn differs]; split <;> simp [*]

theorem Laid.imp {Other : Nat → Nat → Prop} (h : Laid line Last a l q)
    (imp : ∀ n c, Last n c → line.cells.get (line.stop - 1) ≠ 0 → Other n c) :
    Laid line Other a l q := by
  induction h with
  | nil padded => exact .nil padded
  | run hn marble all gaps differs last _ ih =>
    refine .run hn marble all gaps differs (fun atEnd => imp _ _ (last atEnd) ?_) ih
    rwa [all _ (by omega) (by omega)]

/-- The wall counts as a first run, of three cells from index 1 on. -/
def wall : List Nat := replicate 3 4

theorem head_ne_wall (noWall : 4 ∉ l) : l.head? ≠ some 4 :=
  fun h => noWall (mem_of_head? h)

theorem Laid.behindWall (h : Laid line Last 1 (wall ++ l) q) (noWall : 4 ∉ l) :
    ∃ b, All line.cells.get 1 4 4 ∧ Gaps line 4 b ∧ (4 = line.stop → Last 3 4)
      ∧ Laid line Last b l q := by
  generalize start : 1 = a at h
  generalize whole : wall ++ l = m at h
  cases h with
  | nil => cases whole
  | @run a n c b rest q hn _ all gaps differs last laid =>
    have runs := congrArg Reference.runsOf whole
    rw [wall, runsOf_run (by omega) (head_ne_wall noWall), runsOf_run hn differs] at runs
    obtain ⟨rfl, rfl⟩ : 3 = n ∧ 4 = c := by simpa using (cons.inj runs).1
    obtain rfl := append_cancel_left whole
    subst start
    exact ⟨b, all, gaps, last, laid⟩

end Guseul.Marbles.Proof
