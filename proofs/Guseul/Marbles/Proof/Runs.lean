import Guseul.Marbles.Reference

/-! The game on a list of marbles. Both models are proved to play this one. -/

namespace Guseul.Marbles.Proof

open Reference List

def hasLongRun (marbles : List Nat) : Bool :=
  (runsOf marbles).any (·.length ≥ 4)

def afterWave (marbles : List Nat) : List Nat :=
  (runsOf marbles).flatMap fun run => if run.length ≥ 4 then [] else replicate run.length run.colour

def wavePoints (marbles : List Nat) : Nat :=
  ((runsOf marbles).map fun run => if run.length ≥ 4 then run.length * run.colour else 0).sum

def pairsOf (marbles : List Nat) : List Nat :=
  (runsOf marbles).flatMap fun run => [run.length, run.colour]

/-- No four equal marbles in a row. -/
def NoFour (l : List Nat) : Prop :=
  ∀ i, i + 3 < l.length → ¬ (l[i + 1]? = l[i]? ∧ l[i + 2]? = l[i]? ∧ l[i + 3]? = l[i]?)

/-- Every item is a colour, and so none is a gap. -/
def Colours (l : List Nat) : Prop :=
  ∀ c ∈ l, 1 ≤ c ∧ c ≤ 3

variable {n c : Nat} {l tail : List Nat}

theorem head_run (hn : 1 ≤ n) : (replicate n c ++ l).head? = some c := by
  obtain ⟨m, rfl⟩ : ∃ m, n = m + 1 := ⟨n - 1, by omega⟩
  rfl

theorem head_runsOf (l : List Nat) : (runsOf l).head?.map (·.colour) = l.head? := by
  cases l with
  | nil => rfl
  | cons c l =>
    rw [runsOf]
    split
    · rfl
    · split <;> rfl

theorem runsOf_run (hn : 1 ≤ n) (hl : l.head? ≠ some c) :
    runsOf (replicate n c ++ l) = ⟨n, c⟩ :: runsOf l := by
  obtain ⟨m, rfl⟩ : ∃ m, n = m + 1 := ⟨n - 1, by omega⟩
  induction m with
  | zero =>
    show runsOf (c :: l) = _
    rw [← head_runsOf] at hl
    rw [runsOf]
    cases h : runsOf l with
    | nil => rfl
    | cons run runs => simpa [h] using hl
  | succ m ih =>
    rw [replicate_succ, cons_append, runsOf, ih (by omega)]
    simp

/-- Induction on a list, a whole run at a time. -/
theorem runInduction {motive : List Nat → Prop} (nil : motive [])
    (run : ∀ n c l, 1 ≤ n → l.head? ≠ some c → motive l → motive (replicate n c ++ l))
    (l : List Nat) : motive l := by
  suffices motive l ∧ ∀ n c, 1 ≤ n → motive (replicate n c ++ l) from this.1
  induction l with
  | nil => exact ⟨nil, fun n c hn => run n c [] hn (by simp) nil⟩
  | cons d l ih =>
    have whole : motive (d :: l) := ih.2 1 d (by omega)
    refine ⟨whole, fun n c hn => ?_⟩
    by_cases same : d = c
    · simpa [replicate_succ', same] using ih.2 (n + 1) c (by omega)
    · exact run n c _ hn (by simpa using same) whole

section
variable (hn : 1 ≤ n) (hl : l.head? ≠ some c)
include hn hl

theorem hasLongRun_run : hasLongRun (replicate n c ++ l) = (decide (n ≥ 4) || hasLongRun l) := by
  simp [hasLongRun, runsOf_run hn hl]

theorem afterWave_run :
    afterWave (replicate n c ++ l) = (if n ≥ 4 then [] else replicate n c) ++ afterWave l := by
  simp [afterWave, runsOf_run hn hl]

theorem wavePoints_run :
    wavePoints (replicate n c ++ l) = (if n ≥ 4 then n * c else 0) + wavePoints l := by
  simp [wavePoints, runsOf_run hn hl]

theorem pairsOf_run : pairsOf (replicate n c ++ l) = n :: c :: pairsOf l := by
  simp [pairsOf, runsOf_run hn hl]

end

theorem afterWave_sublist (l : List Nat) : afterWave l <+ l := by
  induction l using runInduction with
  | nil => exact .slnil
  | run n c l hn hl ih =>
    rw [afterWave_run hn hl]
    exact .append (by split <;> simp) ih

theorem afterWave_shorter (long : hasLongRun l) : (afterWave l).length < l.length := by
  induction l using runInduction with
  | nil => cases long
  | run n c l hn hl ih =>
    have := (afterWave_sublist l).length_le
    rw [hasLongRun_run hn hl] at long
    rw [afterWave_run hn hl]
    grind

/-- The marbles that are left when no more explode, and the points of all waves. -/
def settled (marbles : List Nat) : List Nat × Nat :=
  if _long : hasLongRun marbles then
    let later := settled (afterWave marbles)
    (later.1, wavePoints marbles + later.2)
  else (marbles, 0)
termination_by marbles.length
decreasing_by exact afterWave_shorter _long

theorem settled_long (long : hasLongRun l) :
    settled l = ((settled (afterWave l)).1, wavePoints l + (settled (afterWave l)).2) := by
  rw [settled, dif_pos long]

theorem settled_short (short : ¬ hasLongRun l) : settled l = (l, 0) := by
  rw [settled, dif_neg short]

/-- Induction on a list, a wave at a time. -/
theorem waveInduction {motive : List Nat → Prop} (short : ∀ l, ¬ hasLongRun l → motive l)
    (long : ∀ l, hasLongRun l → motive (afterWave l) → motive l) (l : List Nat) : motive l :=
  if h : hasLongRun l then long l h (waveInduction short long (afterWave l)) else short l h
termination_by l.length
decreasing_by exact afterWave_shorter h

theorem settled_spec (l : List Nat) : (settled l).1 <+ l ∧ ¬ hasLongRun (settled l).1 := by
  induction l using waveInduction with
  | short l h => rw [settled_short h]; exact ⟨.refl _, h⟩
  | long l h ih => rw [settled_long h]; exact ⟨ih.1.trans (afterWave_sublist l), ih.2⟩

theorem NoFour.left (h : NoFour (l ++ tail)) : NoFour l := by
  intro i hi
  have := h i (by simp; omega)
  rwa [getElem?_append_left (by omega), getElem?_append_left (by omega),
    getElem?_append_left (by omega), getElem?_append_left (by omega)] at this

theorem NoFour.right (h : NoFour (l ++ tail)) : NoFour tail := by
  intro i hi
  have := h (l.length + i) (by simp; omega)
  simpa [getElem?_append_right, Nat.add_assoc] using this

theorem NoFour.quiet (h : NoFour l) : hasLongRun l = false ∧ afterWave l = l ∧ wavePoints l = 0 := by
  induction l using runInduction with
  | nil => exact ⟨rfl, rfl, rfl⟩
  | run n c l hn hl ih =>
    have short : ¬ n ≥ 4 := fun long => h.left 0 (by simp; omega) (by grind)
    simpa [hasLongRun_run hn hl, afterWave_run hn hl, wavePoints_run hn hl, short] using ih h.right

/-- Neighbouring runs differ in colour, so a split writes no run of four. -/
theorem noFour_pairsOf (l : List Nat) : NoFour (pairsOf l) := by
  induction l using runInduction with
  | nil => intro i hi; cases hi
  | run n c l hn hl ih =>
    have differs : (pairsOf l)[1]? ≠ some c := by
      induction l using runInduction with
      | nil => simp [pairsOf, runsOf]
      | run m d l hm hd => rw [head_run hm] at hl; simpa [pairsOf_run hm hd] using hl
    rw [pairsOf_run hn hl]
    intro i hi
    match i with
    | 0 => simp; grind
    | 1 => simp; grind
    | i + 2 => simpa using ih i (by simp at hi; omega)

theorem Colours.sublist (h : Colours l) (part : tail <+ l) : Colours tail :=
  fun c mem => h c (part.subset mem)

theorem colours_pairsOf (colours : Colours l) (short : ¬ hasLongRun l) : Colours (pairsOf l) := by
  induction l using runInduction with
  | nil => exact colours
  | run n c l hn hl ih =>
    rw [hasLongRun_run hn hl] at short
    have := colours c (by simp; omega)
    have := ih (colours.sublist (by simp)) (by grind)
    rw [pairsOf_run hn hl]
    grind [Colours]

/-- What follows a line can change only its last pair. -/
theorem pairsOf_prefix (l tail : List Nat) :
    (pairsOf l).take ((pairsOf l).length - 2) <+: pairsOf (l ++ tail) := by
  induction l using runInduction with
  | nil => exact nil_prefix
  | run n c l hn hl ih =>
    rw [pairsOf_run hn hl]
    induction l using runInduction with
    | nil => exact nil_prefix
    | run m d l hm hd =>
      have differs : (replicate m d ++ l ++ tail).head? ≠ some c := by
        rwa [append_assoc, head_run hm, ← head_run (l := l) hm]
      rw [append_assoc, pairsOf_run hn differs]
      rw [pairsOf_run hm hd] at ih ⊢
      simpa using ih

/-- The cells of a line, less the targets. -/
def emptied (targets cells : List Nat) : List Nat :=
  cells.mapIdx fun index cell => if index ∈ targets then 0 else cell

def survivors (targets cells : List Nat) : List Nat :=
  (emptied targets cells).filter (· ≠ 0)

def struckPoints (targets cells : List Nat) : Nat :=
  (targets.map (cells[·]?.getD 0)).sum

/-- The line after a whole move. -/
def nextLine (capacity : Nat) (targets cells : List Nat) : List Nat :=
  (pairsOf (settled (survivors targets cells)).1).take capacity

def movePoints (rules : Rules) (targets cells : List Nat) : Nat :=
  (settled (survivors targets cells)).2 + if rules = .tower then struckPoints targets cells else 0

/-- The points of all moves, each given by its targets. -/
def lineScore (rules : Rules) (capacity : Nat) (cells : List Nat) : List (List Nat) → Nat
  | [] => 0
  | targets :: rest =>
    movePoints rules targets cells + lineScore rules capacity (nextLine capacity targets cells) rest

def lastLine (capacity : Nat) (cells : List Nat) (moves : List (List Nat)) : List Nat :=
  moves.foldl (fun cells targets => nextLine capacity targets cells) cells

theorem colours_survivors {targets : List Nat} (small : ∀ c ∈ l, c ≤ 3) :
    Colours (survivors targets l) := by
  intro c mem
  simp only [survivors, emptied, mem_filter, mem_mapIdx] at mem
  obtain ⟨⟨i, hi, rfl⟩, marble⟩ := mem
  have := small l[i] (getElem_mem hi)
  grind

/-- A split leaves no gap and no run of four. -/
theorem nextLine_tidy (capacity : Nat) (targets : List Nat) (small : ∀ c ∈ l, c ≤ 3) :
    Colours (nextLine capacity targets l) ∧ NoFour (nextLine capacity targets l) := by
  have ⟨part, short⟩ := settled_spec (survivors targets l)
  refine ⟨(colours_pairsOf ((colours_survivors small).sublist part) short).sublist (take_sublist ..), ?_⟩
  have := noFour_pairsOf (settled (survivors targets l)).1
  rw [← take_append_drop capacity (pairsOf _)] at this
  exact this.left

end Guseul.Marbles.Proof
