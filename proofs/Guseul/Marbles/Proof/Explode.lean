import Guseul.Marbles.Proof.Wave

/-! A whole cascade. If it leaves the last cell alone, it does not matter what lies beyond. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- A wave does to `l` the same with `tail` behind it as without, and leaves `tail` alone. -/
def Apart (l tail : List Nat) : Prop :=
  hasLongRun (l ++ tail) = hasLongRun l ∧ afterWave (l ++ tail) = afterWave l ++ tail
    ∧ wavePoints (l ++ tail) = wavePoints l

variable {line : Line} {Last : Nat → Nat → Prop} {a : Nat} {l : List Nat} {q : List Blast}

theorem Laid.nil_iff (h : Laid line Last a l q) : l = [] ↔ a = line.stop := by
  cases h with
  | nil => simp
  | run hn _ _ gaps _ _ laid => have := gaps.le; have := laid.le; simp; omega

theorem Laid.lastRun (h : Laid line Last a l q) (inside : a < line.stop)
    (marble : line.cells.get (line.stop - 1) ≠ 0) :
    ∃ n c, Last n c ∧ c ∈ l ∧ ∀ tail, NoFour (replicate n c ++ tail) → Apart l tail := by
  induction h with
  | nil => omega
  | @run a n c b l q hn _ _ gaps differs last laid ih =>
    have := laid.le
    have := gaps.le
    by_cases atEnd : b = line.stop
    · obtain rfl := laid.nil_iff.2 atEnd
      have := gaps.all (line.stop - 1)
      refine ⟨n, c, last (by omega), by simp; omega, fun tail noFour => ?_⟩
      simp [Apart, noFour.quiet, noFour.left.quiet]
    · obtain ⟨m, d, isLast, mem, apart⟩ := ih (by omega)
      refine ⟨m, d, isLast, by simp [mem], fun tail noFour => ?_⟩
      have ⟨long, after, points⟩ := apart tail noFour
      have differs' : (l ++ tail).head? ≠ some c := by
        cases l with
        | nil => cases mem
        | cons => exact differs
      simp only [Apart, append_assoc, hasLongRun_run hn differs, hasLongRun_run hn differs',
        afterWave_run hn differs, afterWave_run hn differs', wavePoints_run hn differs,
        wavePoints_run hn differs', long, after, points, and_self]

/-- The line is not empty, and neither is its last cell. -/
def EndsOnMarble (line : Line) : Prop :=
  4 < line.stop ∧ line.cells.get (line.stop - 1) ≠ 0

theorem Laid.apart (h : Laid line Last 1 (wall ++ l) q) (noWall : 4 ∉ l) (ends : EndsOnMarble line) :
    ∃ n c, Last n c ∧ c ≠ 4 ∧ ∀ tail, NoFour (replicate n c ++ tail) → Apart l tail := by
  obtain ⟨b, _, gaps, _, laid⟩ := h.behindWall noWall
  have ⟨_, marble⟩ := ends
  have := gaps.all (line.stop - 1)
  obtain ⟨n, c, last, mem, apart⟩ := laid.lastRun (by omega) marble
  exact ⟨n, c, last, fun isWall => noWall (isWall ▸ mem), apart⟩

theorem explode_spec (h : Laid line Last 1 (wall ++ l) q) (noWall : 4 ∉ l) (score : Nat) :
    ∃ new, explode line q score = some (new, score + (settled l).2) ∧ Keeps 1 line new
      ∧ Laid new Last 1 (wall ++ (settled l).1) []
      ∧ ∀ tail, (∀ n c, Last n c → c ≠ 4 → NoFour (replicate n c ++ tail)) → EndsOnMarble new →
        settled (l ++ tail) = ((settled l).1 ++ tail, (settled l).2) := by
  induction l using waveInduction generalizing line Last q score with
  | short l short =>
    obtain ⟨_, _, _, _, laid⟩ := h.behindWall noWall
    obtain rfl : q = [] := by simpa [short] using laid.queue_isEmpty
    rw [settled_short short, explode]
    refine ⟨line, rfl, .refl, h, fun tail quiet ends => ?_⟩
    obtain ⟨n, c, last, colour, apart⟩ := h.apart noWall ends
    exact settled_short ((apart tail (quiet n c last colour)).1 ▸ short)
  | long l long ih =>
    obtain ⟨_, _, _, _, laid⟩ := h.behindWall noWall
    have queued : q.isEmpty = false := by simpa [long] using laid.queue_isEmpty
    have noWallAfter : 4 ∉ afterWave l := fun mem => noWall ((afterWave_sublist l).subset mem)
    -- A last cell that is empty stays so: whatever run ends there later can tell that it was not.
    have remembers := h.imp (Other := fun n c => Last n c ∧ line.cells.get (line.stop - 1) ≠ 0)
      fun _ _ => .intro
    obtain ⟨middle, queue, result, keeps, laidNext⟩ := wave_spec remembers noWall
    obtain ⟨new, rest, keepsNext, laidLast, tails⟩ := ih laidNext noWallAfter (score + wavePoints l)
    rw [settled_long long, explode]
    refine ⟨new, by simp [queued, result, rest, Nat.add_assoc], keeps.trans keepsNext (by omega),
      laidLast.imp fun _ _ last _ => last.1, fun tail quiet ends => ?_⟩
    obtain ⟨_, _, ⟨_, marble⟩, _⟩ :=
      laidLast.apart (fun mem => noWallAfter ((settled_spec _).1.subset mem)) ends
    obtain ⟨n, c, last, colour, apart⟩ :=
      h.apart noWall ⟨keeps.stop ▸ keepsNext.stop ▸ ends.1, marble⟩
    have ⟨stillLong, after, points⟩ := apart tail (quiet n c last colour)
    rw [settled_long (stillLong ▸ long), after, points,
      tails tail (fun n c last => quiet n c last.1) ends]

end Guseul.Marbles.Proof
