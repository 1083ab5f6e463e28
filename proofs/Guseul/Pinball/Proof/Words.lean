import Guseul.Pinball.Fast.Peel
import Guseul.Pinball.Proof.Bits
import Guseul.Pinball.Proof.Peeling

/-! A pass on words, with its carries, is the pass on cells.

Each of the four looks has a bit for each cell. That bit is set if the next cell is a port, or is
empty and has the bit. Only `Faces` obeys that rule, since every look ends at a wall. -/

namespace Guseul.Pinball.Fast

open Table BitVec

/-- The planes say what is on the table. -/
structure Planes.Show (planes : Planes) (t : Table) : Prop where
  height : planes.height = t.height
  words : planes.words = t.cells.size / 64
  empty : ∀ pos, planes.empty.bit pos ↔ t.cell pos = 0
  up : ∀ pos, planes.opensUp.bit pos ↔ Opens (t.cell pos) .up
  down : ∀ pos, planes.opensDown.bit pos ↔ Opens (t.cell pos) .down
  left : ∀ pos, planes.opensLeft.bit pos ↔ Opens (t.cell pos) .left

variable {t : Table} {planes : Planes} {kept : Plane} {pos : Nat}

theorem opens_some {cell : Int} : (∃ side, Opens cell side) ↔ 1 ≤ cell ∧ cell ≠ 5 := by
  constructor
  · rintro ⟨side, opens⟩
    cases side <;> simp only [Opens] at opens <;> omega
  · intro solid
    by_cases up : Opens cell .up
    · exact ⟨_, up⟩
    · exact ⟨.down, by simp only [Opens] at *; omega⟩

theorem load_shows (sound : t.Sound) : (Slopes.load t).Show t := by
  have whole := sound.whole_words
  have inside : ∀ other ∈ t.wormholeCells, other / 64 < t.cells.size / 64 := fun other wormhole => by
    have := sound.lt_size (pos := other) (by have := (sound.mem_wormholeCells _).1 wormhole; omega)
    omega
  have low (value : Int) (pos : Nat) (inside : pos / 64 < t.cells.size / 64) :
      ((Plane.ofFn (t.cells.size / 64) (lowBits t value)).word (pos / 64)).getLsbD (pos % 64) =
        decide (t.cell pos / value % 2 = 1) := by
    have small := Nat.mod_lt pos (show 0 < 64 by omega)
    rw [Plane.word_ofFn _ inside, lowBits, getLsbD_gather _ small, Nat.div_add_mod,
      decide_eq_true small, Bool.true_and]
  refine ⟨rfl, rfl, ?_, ?_, ?_, ?_⟩ <;> intro pos <;> simp only [Slopes.load, Planes.load]
  all_goals
    first
      | rw [Plane.bit_foldl_clear]
      | rw [Plane.bit_foldl_set _ (by simpa only [Plane.size_ofFn] using inside)]
    rw [Plane.bit_ofFn, sound.mem_wormholeCells]
    by_cases inside : pos / 64 < t.cells.size / 64
    · simp only [inside, getLsbD_not, getLsbD_or, getLsbD_and, getLsbD_xor, low _ _ inside, Opens,
        Nat.mod_lt pos (show 0 < 64 by omega)]
      have range := sound.range pos
      have numbers : t.cell pos ∈ [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] := by simp; omega
      clear range
      revert numbers
      generalize t.cell pos = cell
      revert cell
      decide
    · have wall : t.cell pos = 5 :=
        Decidable.not_not.1 fun solid => by have := sound.lt_size solid; omega
      simp [inside, wall, Opens]

theorem faces_of_rule (sound : t.Sound) {kept : Nat → Prop} {side : Direction} (sees : Nat → Bool)
    (rule : ∀ pos, t.cell pos ≠ 5 → (sees pos ↔
      sees (t.after side pos) ∧ t.cell (t.after side pos) = 0 ∨
      kept (t.after side pos) ∧ Opens (t.cell (t.after side pos)) side.reversed))
    (pos : Nat) (inside : t.cell pos ≠ 5) : sees pos ↔ t.Faces kept side pos := by
  have further (empty : t.cell (t.after side pos) = 0) :=
    faces_of_rule sound sees rule (t.after side pos) (by omega)
  rw [rule pos inside]
  constructor
  · rintro (⟨seen, empty⟩ | ⟨left, opens⟩)
    · exact .across empty ((further empty).1 seen)
    · exact .port left opens
  · rintro (⟨left, opens⟩ | ⟨empty, faces⟩)
    · exact .inr ⟨left, opens⟩
    · exact .inl ⟨(further empty).2 faces, empty⟩
termination_by t.room side pos
decreasing_by exact sound.room_after inside side

namespace Planes

def seesAbove (planes : Planes) (kept : Plane) (pos : Nat) : Bool := (planes.fromAbove kept).bit pos

def seesBelow (planes : Planes) (kept : Plane) (pos : Nat) : Bool :=
  ((planes.fromBelow kept).word (planes.words - 1 - pos / 64)).getLsbD (pos % 64)

def seesLeft (planes : Planes) (kept : Plane) (pos : Nat) : Bool :=
  (planes.fromLeft kept (pos / 64) (planes.carryRight kept (pos / 64))).getLsbD (pos % 64) ^^
    planes.empty.bit pos

def seesRight (planes : Planes) (kept : Plane) (pos : Nat) : Bool :=
  (planes.fromRight kept (pos / 64) (planes.carryLeft kept (pos / 64))).getLsbD (pos % 64)

theorem carryRight_small (index i : Nat) :
    (planes.carryRight kept index).getLsbD (i + 1) = false := by
  rw [carryRight]
  split
  · rw [getLsbD_ushiftRight, getLsbD_of_ge _ _ (by omega)]
  · exact getLsbD_zero

variable (sound : t.Sound) (shows : planes.Show t)

include shows in
theorem bit_wormholes : (planes.wormholes (pos / 64)).getLsbD (pos % 64) ↔ 6 ≤ t.cell pos := by
  rw [wormholes, getLsbD_and, Bool.and_eq_true, ← Plane.bit, ← Plane.bit, shows.up, shows.down]
  simp only [Opens]
  omega

include shows in
theorem bit_rightPorts (ported : ∀ pos, kept.bit pos → ∃ side, Opens (t.cell pos) side) :
    (planes.rightPorts kept (pos / 64)).getLsbD (pos % 64) ↔
      kept.bit pos ∧ Opens (t.cell pos) .right := by
  rw [rightPorts, getLsbD_and, Bool.and_eq_true, ← Plane.bit]
  refine and_congr_right fun left => ?_
  have := opens_some.1 (ported pos left)
  rw [getLsbD_or, Bool.or_eq_true, bit_wormholes shows, getLsbD_not, ← Plane.bit, Bool.and_eq_true,
    Bool.not_eq_true', ← Bool.not_eq_true, shows.left, decide_eq_true_eq]
  simp only [Opens]
  omega

include sound shows

theorem seesAbove_iff (inside : t.cell pos ≠ 5) :
    planes.seesAbove kept pos ↔ t.Faces (kept.bit ·) .up pos := by
  refine faces_of_rule sound _ (fun pos inside => ?_) pos inside
  have framed := sound.framed pos inside
  have words := shows.words
  rw [← shows.empty, Direction.reversed, ← shows.down, ← Bool.and_eq_true, ← Bool.and_eq_true,
    ← Bool.or_eq_true, ← Bool.eq_iff_iff]
  simp only [seesAbove, Plane.bit, after]
  rw [show pos / 64 = (pos - 64) / 64 + 1 by omega, show pos % 64 = (pos - 64) % 64 by omega,
    fromAbove, word_scan _ (by omega), getLsbD_or, getLsbD_and, getLsbD_and]

theorem seesBelow_iff (inside : t.cell pos ≠ 5) :
    planes.seesBelow kept pos ↔ t.Faces (kept.bit ·) .down pos := by
  refine faces_of_rule sound _ (fun pos inside => ?_) pos inside
  have framed := sound.framed pos inside
  have words := shows.words
  have whole := sound.whole_words
  rw [← shows.empty, Direction.reversed, ← shows.up, ← Bool.and_eq_true, ← Bool.and_eq_true,
    ← Bool.or_eq_true, ← Bool.eq_iff_iff]
  simp only [seesBelow, Plane.bit, after]
  rw [show planes.words - 1 - pos / 64 = planes.words - 1 - (pos + 64) / 64 + 1 by omega,
    show pos % 64 = (pos + 64) % 64 by omega, fromBelow, word_scan _ (by omega)]
  simp only [getLsbD_or, getLsbD_and,
    show planes.words - 1 - (planes.words - 1 - (pos + 64) / 64) = (pos + 64) / 64 by omega]

theorem seesLeft_iff (ported : ∀ pos, kept.bit pos → ∃ side, Opens (t.cell pos) side)
    (inside : t.cell pos ≠ 5) : planes.seesLeft kept pos ↔ t.Faces (kept.bit ·) .left pos := by
  refine faces_of_rule sound _ (fun pos inside => ?_) pos inside
  have framed := sound.framed pos inside
  have height := shows.height
  have positive := sound.height_pos
  have apart (i : Nat) (port : (planes.rightPorts kept (pos / 64)).getLsbD i) :
      (planes.empty.word (pos / 64)).getLsbD i = false := by
    rw [rightPorts, getLsbD_and, Bool.and_eq_true] at port
    have small := lt_of_getLsbD port.1
    have := opens_some.1 (ported _ (Plane.getLsbD_word _ small ▸ port.1))
    rw [Plane.getLsbD_word _ small, ← Bool.not_eq_true, shows.empty]
    omega
  obtain ⟨first, later⟩ :=
    add_sees apart (carryRight_small (planes := planes) (kept := kept) (pos / 64))
  dsimp only at first later
  rw [← fromLeft] at first later
  rw [← shows.empty, Direction.reversed, ← bit_rightPorts shows ported, ← Bool.and_eq_true,
    ← Bool.or_eq_true, ← Bool.eq_iff_iff]
  simp only [seesLeft, Plane.bit]
  by_cases edge : pos % 64 = 0
  · have word : t.after .left pos / 64 = pos / 64 - planes.height := by
      simp only [after, if_pos edge]; omega
    have bit : t.after .left pos % 64 = 63 := by simp only [after, if_pos edge]; omega
    rw [word, bit, edge, first, carryRight, if_pos (by omega)]
    simp only [getLsbD_ushiftRight, getLsbD_or, getLsbD_and, getLsbD_not, Nat.add_zero]
    cases (planes.empty.word (pos / 64 - planes.height)).getLsbD 63 <;> simp [-getLsbD_eq_getElem]
  · have word : t.after .left pos / 64 = pos / 64 := by simp only [after, if_neg edge]; omega
    have bit : pos % 64 = t.after .left pos % 64 + 1 := by simp only [after, if_neg edge]; omega
    rw [word, bit, later _ (by omega)]

theorem seesRight_iff (inside : t.cell pos ≠ 5) :
    planes.seesRight kept pos ↔ t.Faces (kept.bit ·) .right pos := by
  refine faces_of_rule sound _ (fun pos inside => ?_) pos inside
  have framed := sound.framed pos inside
  have height := shows.height
  have words := shows.words
  have whole := sound.whole_words
  have positive := sound.height_pos
  rw [← shows.empty, Direction.reversed, ← shows.left, ← Bool.and_eq_true, ← Bool.and_eq_true,
    ← Bool.or_eq_true, ← Bool.eq_iff_iff]
  simp only [seesRight, Plane.bit]
  rw [fromRight, slideDown_sees, ← fromRight, getLsbD_or, getLsbD_ushiftRight, getLsbD_shiftLeft]
  by_cases edge : pos % 64 = 63
  · have word : t.after .right pos / 64 = pos / 64 + planes.height := by
      simp only [after, if_pos edge]; omega
    have bit : t.after .right pos % 64 = 0 := by simp only [after, if_pos edge]; omega
    rw [word, bit, edge, carryLeft, if_pos (by omega)]
    simp [-getLsbD_eq_getElem, leftPorts]
  · have word : t.after .right pos / 64 = pos / 64 := by simp only [after, if_neg edge]; omega
    have bit : t.after .right pos % 64 = pos % 64 + 1 := by simp only [after, if_neg edge]; omega
    rw [word, bit, leftPorts, getLsbD_and, Nat.add_comm 1,
      decide_eq_true (show pos % 64 < 63 by omega)]
    simp only [Bool.not_true, Bool.and_false, Bool.false_and, Bool.or_false]
    exact Bool.or_comm _ _

/-- **A pass on words is the pass on cells.** -/
theorem bit_pass (ported : ∀ pos, kept.bit pos → ∃ side, Opens (t.cell pos) side) :
    (planes.pass kept).bit pos ↔ t.Stays (kept.bit ·) pos := by
  rw [pass, Plane.bit_ofFn, getLsbD_and, Bool.and_eq_true, ← Plane.bit, and_left_comm, Stays]
  refine and_congr_right fun left => ?_
  have solid := opens_some.1 (ported pos left)
  have inside : pos / 64 < planes.words := by
    have := sound.lt_size solid.2
    have := sound.whole_words
    have := shows.words
    omega
  rw [and_iff_right inside, getLsbD_or, Bool.or_eq_true, bit_wormholes shows, _root_.or_comm]
  by_cases wormhole : 6 ≤ t.cell pos
  · simp only [wormhole, true_or]
  refine or_congr_right ?_
  have sides {p : Direction → Prop} : (∀ side, p side) ↔ p .up ∧ p .down ∧ p .left ∧ p .right :=
    ⟨fun all => ⟨all _, all _, all _, all _⟩, fun ⟨_, _, _, _⟩ side => by cases side <;> assumption⟩
  have right : Opens (t.cell pos) .right ↔ ¬Opens (t.cell pos) .left := by simp only [Opens]; omega
  have notEmpty : planes.empty.bit pos = false := by rw [← Bool.not_eq_true, shows.empty]; omega
  rw [sides, ← seesAbove_iff sound shows solid.2, ← seesBelow_iff sound shows solid.2,
    ← seesLeft_iff sound shows ported solid.2, ← seesRight_iff sound shows solid.2,
    right, ← shows.up, ← shows.down, ← shows.left, seesLeft, notEmpty, Bool.xor_false]
  simp only [lookDownAndUp, Plane.word_ofFn _ inside, getLsbD_and, getLsbD_or, getLsbD_not,
    Nat.mod_lt pos (show 0 < 64 by omega), seesAbove, seesBelow, seesRight, Plane.bit]
  cases (planes.opensUp.word (pos / 64)).getLsbD (pos % 64) <;>
    cases (planes.opensDown.word (pos / 64)).getLsbD (pos % 64) <;>
    cases (planes.opensLeft.word (pos / 64)).getLsbD (pos % 64) <;>
    simp [-getLsbD_eq_getElem, _root_.and_assoc]

theorem bit_peelAfresh (passes : Nat) :
    ∀ pos, (Slopes.peelAfresh planes passes).bit pos ↔ t.Survives passes pos := by
  induction passes with
  | zero =>
    intro pos
    have := sound.lt_size (pos := pos)
    have := sound.whole_words
    rw [Slopes.peelAfresh, restore, Plane.bit_ofFn, getLsbD_or, Bool.or_eq_true, ← Plane.bit,
      ← Plane.bit, shows.up, shows.down, shows.words]
    simp only [Survives, opens_some]
    simp only [Opens]
    omega
  | succ passes ih =>
    intro pos
    rw [Slopes.peelAfresh, bit_pass sound shows fun pos left => ((ih pos).1 left).opens, Survives]
    simp only [ih]

end Planes

end Guseul.Pinball.Fast
