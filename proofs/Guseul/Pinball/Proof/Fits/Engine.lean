import Guseul.Pinball.Proof.Fits.Laps
import Guseul.Pinball.Proof.Rules
import Guseul.Pinball.Proof.Take

/-! Each wormhole is counted once among the cells that are kept, and each lap starts inside the wall. -/

namespace Guseul.Pinball.Fast

open Table List

variable {board : Board}

theorem cpopNatRec_eq_countP (word : Word) (count : Nat) :
    word.cpopNatRec count 0 = (range count).countP word.getLsbD := by
  induction count with
  | zero => rfl
  | succ count ih =>
    rw [BitVec.cpopNatRec_succ, BitVec.cpopNatRec_eq, ih, range_succ, countP_append, countP_singleton]
    cases word.getLsbD count <;> rfl

theorem Plane.count_eq (plane : Plane) : plane.count = (range (64 * plane.words.size)).countP plane.bit := by
  refine Array.foldl_induction (fun words sum => sum = (range (64 * words)).countP plane.bit) rfl ?_
  rintro ⟨index, inside⟩ _ rfl
  rw [Nat.mul_succ, range_add, countP_append, countP_map, BitVec.toNat_cpop, cpopNatRec_eq_countP]
  refine congrArg _ (countP_congr fun i mem => ?_)
  rw [Function.comp, ← Plane.getLsbD_word index (mem_range.1 mem)]
  simp [Plane.word, inside]

theorem Plane.length_le_count {plane : Plane} {cells : List Nat} (distinct : cells.Nodup)
    (set : ∀ pos ∈ cells, plane.bit pos) : cells.length ≤ plane.count := by
  rw [plane.count_eq, countP_eq_length_filter]
  refine distinct.length_le_of_subset fun pos mem => mem_filter.2 ⟨mem_range.2 ?_, set pos mem⟩
  have := Plane.lt_of_bit (set pos mem)
  omega

theorem nodup_wormholeCells : (load board).wormholeCells.Nodup := by
  let cellsOf (number : Int) := (board.placesOf number).map (posOf (load board).height)
  have cell {number : Int} {pos : Nat} (mem : pos ∈ cellsOf number) : (load board).cell pos = number := by
    obtain ⟨place, here, rfl⟩ := mem_map.1 mem
    have ⟨inside, is⟩ := mem_placesOf.1 here
    rw [cell_inside inside, is]
  have distinct : ([6, 7, 8, 9, 10].flatMap cellsOf).Nodup := by
    refine pairwise_flatMap.2 ⟨fun number _ => pairwise_map.2 ?_, ?_⟩
    · refine (nodup_places.filter _).imp_of_mem fun one other differ same => differ ?_
      exact (posOf_inj (framed_of_inside (mem_placesOf.1 one).1)
        (framed_of_inside (mem_placesOf.1 other).1)).1 same
    · refine Pairwise.imp (R := (· ≠ ·)) (fun differ _ one _ other same => differ ?_) (by decide)
      rw [← cell one, same, cell other]
  refine distinct.sublist ?_
  simp only [wormholeCells, load]
  generalize ([6, 7, 8, 9, 10] : List Int) = numbers
  induction numbers with
  | nil => exact .slnil
  | cons number rest ih =>
    rw [map_cons, flatMap_cons, flatMap_cons, filter_append]
    refine .append ?_ ih
    split
    next pair => simp only [cellsOf, pair]; exact filter_sublist
    next => exact nil_sublist _

theorem take_kept {planes : Planes} {kept : Plane} {row next : Nat} {start : Ball} {t : Table}
    (shows : planes.Show t) (takes : Slopes.take planes kept row = some (start, next)) :
    kept.bit start.pos := by
  fun_induction Slopes.take planes kept row with
  | case1 row _ word finds pos =>
    cases takes
    have set := BitVec.getLsbD_true_ctz_of_ne_zero (Slopes.firstInRow_some finds)
    have small := BitVec.lt_of_getLsbD set
    refine ((Slopes.bit_slopes (kept := kept) (pos := pos) shows).1 ?_).1
    rwa [show pos / 64 = word by omega, show pos % 64 = (planes.slopes kept word).ctz.toNat by omega]
  | case2 _ _ _ ih => exact ih takes
  | case3 => cases takes

theorem engine_fits (valid : board.Valid) (within : board.WithinLimits) : Fits.engine (load board) := by
  have sound := load_sound valid
  have shows := load_shows sound
  have steps : 2 * (load board).states < Fits.NO_SHOT := by
    have framed : board.size + 2 ≤ 2002 := Nat.add_le_add_right within 2
    have := Nat.mul_le_mul framed framed
    simp only [states, load, Fits.NO_SHOT]
    omega
  refine ⟨fun pos => by have := sound.range pos; omega, steps, fun passes => ?_,
    fun passes turned row start next takes => ?_, fun start empty => ?_⟩
  · exact Plane.length_le_count nodup_wormholeCells fun pos mem =>
      (Planes.bit_peelAfresh sound shows passes pos).2
        (wormhole_survives ((sound.mem_wormholeCells pos).1 mem))
  · have left := ((Plane.bit_foldl_clear turned).1 (take_kept shows takes)).1
    have survives := (Planes.bit_peelAfresh sound shows passes _).1 left
    exact laps_fit sound steps (opens_some.1 survives.opens).2
  · have inside := (mem_shots.1 (shot_of_ball empty).1).1
    exact ⟨laps_fit sound steps (by omega), meetsBlock_fits sound _ (live_of_empty empty),
      inside.1, inside.2.2.1⟩

end Guseul.Pinball.Fast
