import Guseul.Marbles.Fast.Spiral
import Guseul.Marbles.Reference

/-! The walk and the tables give the same spiral, and the same struck cells. -/

namespace Guseul.Marbles.Proof

open Fast Reference List

/-- Cell `j` of ring `k` around the centre `(c, c)`. -/
def ringPlace (c k j : Nat) : Place :=
  if j < 2 * k then (c - k + 1 + j, c - k)
  else if j < 4 * k then (c + k, c - k + 1 + (j - 2 * k))
  else if j < 6 * k then (c + k - 1 - (j - 4 * k), c + k)
  else (c - k, c + k - 1 - (j - 6 * k))

def ring (c k : Nat) : List Place :=
  (range (8 * k)).map (ringPlace c k)

/-- The first `k` rings. -/
def rings (c : Nat) : Nat → List Place
  | 0 => []
  | k + 1 => rings c k ++ ring c (k + 1)

variable {c k j : Nat}

-- Otherwise Lean would work the tables out, entry by entry.
attribute [local irreducible] OFFSETS TARGETS outermostTarget places

theorem length_rings : (rings c k).length = 4 * (k * (k + 1)) := by
  induction k with
  | zero => rfl
  | succ k ih => simp only [rings, ring, length_append, length_map, length_range, ih]; grind

theorem capacity_eq : (2 * c + 1) * (2 * c + 1) - 1 = 4 * (c * (c + 1)) := by
  have : (2 * c + 1) * (2 * c + 1) = 4 * (c * (c + 1)) + 1 := by grind
  omega

/-- The cell lies no more than `k` rows and columns from the centre. -/
def Within (c k : Nat) (place : Place) : Prop :=
  c - k ≤ place.1 ∧ place.1 ≤ c + k ∧ c - k ≤ place.2 ∧ place.2 ≤ c + k

theorem mem_ring (inside : k + 1 ≤ c) {place : Place} :
    place ∈ ring c (k + 1) ↔ Within c (k + 1) place ∧ ¬ Within c k place := by
  obtain ⟨row, column⟩ := place
  simp only [ring, mem_map, mem_range, Within]
  constructor
  · rintro ⟨j, _, h⟩
    unfold ringPlace at h
    repeat' split at h
    all_goals cases h; omega
  · intro h
    by_cases left : column = c - (k + 1) ∧ row ≠ c - (k + 1)
    · exact ⟨row - (c - k), by omega, by rw [ringPlace, if_pos (by omega)]; congr 1 <;> omega⟩
    by_cases bottom : row = c + (k + 1)
    · exact ⟨2 * (k + 1) + (column - (c - k)), by omega,
        by rw [ringPlace, if_neg (by omega), if_pos (by omega)]; congr 1 <;> omega⟩
    by_cases right : column = c + (k + 1)
    · exact ⟨4 * (k + 1) + (c + k - row), by omega,
        by rw [ringPlace, if_neg (by omega), if_neg (by omega), if_pos (by omega)]; congr 1 <;> omega⟩
    · exact ⟨6 * (k + 1) + (c + k - column), by omega,
        by rw [ringPlace, if_neg (by omega), if_neg (by omega), if_neg (by omega)]; congr 1 <;> omega⟩

theorem mem_rings (inside : k ≤ c) {place : Place} :
    place ∈ rings c k ↔ Within c k place ∧ ¬ Within c 0 place := by
  induction k with
  | zero => simp [rings]
  | succ k ih =>
    have : Within c k place → Within c (k + 1) place := by unfold Within; omega
    have : Within c 0 place → Within c k place := by unfold Within; omega
    rw [rings, mem_append, ih (by omega), mem_ring inside]
    grind

theorem nodup_rings (inside : k ≤ c) : (rings c k).Nodup := by
  induction k with
  | zero => exact nodup_nil
  | succ k ih =>
    refine nodup_append.2 ⟨ih (by omega), ?_, fun a inner b outer same => ?_⟩
    · refine pairwise_map.2 (pairwise_lt_range.imp_of_mem fun {i j} _ mem _ same => ?_)
      rw [mem_range] at mem
      unfold ringPlace at same
      repeat' split at same
      all_goals rw [Prod.mk.injEq] at same; omega
    · exact ((mem_ring inside).1 outer).2 (same ▸ ((mem_rings (by omega)).1 inner).1)

theorem getElem?_rings {count : Nat} (inside : k < count) (hj : j < 8 * (k + 1)) :
    (rings c count)[4 * (k * (k + 1)) + j]? = some (ringPlace c (k + 1) j) := by
  induction count with
  | zero => omega
  | succ count ih =>
    by_cases last : k = count
    · subst last
      rw [rings, getElem?_append_right (by simp [length_rings])]
      simp [length_rings, ring, hj]
    · have inner := ih (by omega)
      rw [rings, getElem?_append_left (List.getElem?_eq_some_iff.1 inner).1, inner]

/-- A ring is its four sides. -/
theorem ring_eq (inside : k ≤ c) :
    ring c k = (range (2 * k)).map (fun i => (c - k + 1 + i, c - k))
      ++ ((range (2 * k)).map (fun i => (c + k, c - k + 1 + i))
      ++ ((range (2 * k)).map (fun i => (c + k - 1 - i, c + k))
      ++ (range (2 * k)).map (fun i => (c - k, c + k - 1 - i)))) := by
  rw [ring, show 8 * k = 2 * k + (2 * k + (2 * k + 2 * k)) by omega]
  simp only [range_add, map_append, map_map]
  congr 1; rotate_left; congr 1; rotate_left; congr 1
  all_goals
    refine map_congr_left fun i mem => ?_
    rw [mem_range] at mem
    simp (disch := omega) only [Function.comp, ringPlace, if_pos, if_neg, Prod.mk.injEq, true_and, and_true]
      <;> omega

theorem length_offsets : ((range' 1 k).flatMap ringOffsets).length = cellsWithin k := by
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [range'_concat, flatMap_append, length_append, ih]
    simp [ringOffsets, cellsWithin]; grind

/-- What the table holds and what follows it are the rings in order. -/
theorem tabled_and_beyond :
    OFFSETS.take (cellsWithin (min c RINGS)) ++ (range' (RINGS + 1) (c - RINGS)).flatMap ringOffsets
      = (range' 1 c).flatMap ringOffsets := by
  unfold OFFSETS
  generalize RINGS = tabled
  obtain small | large := Nat.le_total c tabled
  · obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le small
    rw [Nat.min_eq_left small, Nat.sub_eq_zero_of_le small, ← range'_append_1, flatMap_append,
      take_left' length_offsets]
    simp
  · obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le large
    rw [Nat.min_eq_right large, take_of_length_le (Nat.le_of_eq length_offsets), ← flatMap_append,
      Nat.add_sub_cancel_left, Nat.add_comm tabled 1, range'_append_1]

theorem place_eq {row column : Nat} {down right : Int} (rowEq : down = row - c)
    (columnEq : right = column - c) : place (2 * c + 1) (down, right) = row * (2 * c + 1) + column := by
  have centre : (2 * c + 1) * (2 * c + 1) / 2 = c * (2 * c + 1) + c := by
    have : (2 * c + 1) * (2 * c + 1) = 2 * (c * (2 * c + 1) + c) + 1 := by grind
    omega
  rw [place, centre, ← Int.toNat_natCast (row * (2 * c + 1) + column)]
  congr 1
  grind

theorem places_eq : places (2 * c + 1) = (rings c c).map fun place => place.1 * (2 * c + 1) + place.2 := by
  simp only [places, show (2 * c + 1) / 2 = c by omega, tabled_and_beyond]
  suffices ∀ k, k ≤ c → ((range' 1 k).flatMap ringOffsets).map (place (2 * c + 1))
      = (rings c k).map fun place => place.1 * (2 * c + 1) + place.2 from this c (Nat.le_refl c)
  intro k inside
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [range'_concat, flatMap_append, map_append, ih (by omega), rings, map_append, ring_eq inside,
      flatMap_singleton, show 1 + 1 * k = k + 1 by omega]
    simp only [ringOffsets, flatMap_cons, flatMap_nil, append_nil, map_append, map_map]
    congr 2; rotate_left; congr 1; rotate_left; congr 1
    all_goals
      refine map_congr_left fun i mem => ?_
      rw [mem_range] at mem
      exact place_eq (by dsimp only; omega) (by dsimp only; omega)

/-- The place `count` steps on. -/
def shift (place : Place) (count : Nat) : Direction → Place
  | .up => (place.1 - count, place.2)
  | .down => (place.1 + count, place.2)
  | .left => (place.1, place.2 - count)
  | .right => (place.1, place.2 + count)

theorem walk_straight (place : Place) (count : Nat) (direction : Direction) (rest : List Direction) :
    walk place (replicate count direction ++ rest)
      = (range count).map (fun i => shift place (i + 1) direction)
        ++ walk (shift place count direction) rest := by
  induction count generalizing rest with
  | zero => cases direction <;> rfl
  | succ count ih =>
    have step : neighbour (shift place count direction) direction = shift place (count + 1) direction := by
      cases direction <;> rfl
    simp [replicate_succ', ih, walk, step, range_succ]

/-- The steps through the first `k` rings. -/
def steps : Nat → List Direction
  | 0 => []
  | k + 1 => steps k ++ .left :: (replicate (2 * k + 1) .down ++ (replicate (2 * (k + 1)) .right
      ++ (replicate (2 * (k + 1)) .up ++ replicate (2 * (k + 1)) .left)))

theorem length_steps : (steps k).length = 4 * (k * (k + 1)) := by
  induction k with
  | zero => rfl
  | succ k ih => simp only [steps, length_append, length_cons, length_replicate, ih]; grind

theorem legs_eq : (range (4 * k + 1)).flatMap leg = steps k ++ [.left] := by
  induction k with
  | zero => rfl
  | succ k ih =>
    have down : leg (4 * k + 1) = replicate (2 * k + 1) .down := by
      rw [leg, show (4 * k + 1) % 4 = 1 by omega]; congr 1; omega
    have right : leg (4 * k + 2) = replicate (2 * (k + 1)) .right := by
      rw [leg, show (4 * k + 2) % 4 = 2 by omega]; congr 1; omega
    have up : leg (4 * k + 3) = replicate (2 * (k + 1)) .up := by
      rw [leg, show (4 * k + 3) % 4 = 3 by omega]; congr 1; omega
    have left : leg (4 * k + 4) = replicate (2 * (k + 1)) .left ++ [.left] := by
      rw [leg, show (4 * k + 4) % 4 = 0 by omega, ← replicate_succ']; congr 1; omega
    rw [show 4 * (k + 1) + 1 = 4 * k + 1 + 4 by omega, range_add, flatMap_append, ih]
    show _ ++ (leg (4 * k + 1) ++ (leg (4 * k + 2) ++ (leg (4 * k + 3) ++ (leg (4 * k + 4) ++ [])))) = _
    simp only [down, right, up, left, steps, append_assoc, cons_append, nil_append, append_nil]

theorem walk_steps (inside : k ≤ c) (rest : List Direction) :
    walk (c, c) (steps k ++ rest) = rings c k ++ walk (c - k, c - k) rest := by
  induction k generalizing rest with
  | zero => rfl
  | succ k ih =>
    have first : range (2 * (k + 1)) = 0 :: (range (2 * k + 1)).map (· + 1) := range_succ_eq_map
    rw [steps, append_assoc, ih (by omega), rings, ring_eq inside]
    simp only [append_assoc, cons_append, walk, neighbour, walk_straight, shift]
    congr 1
    rw [← cons_append]
    congr 1; rotate_left; congr 1; rotate_left; congr 1; rotate_left; congr 1; rotate_left
    · congr 2 <;> omega
    · rw [first, map_cons, map_map]
      congr 1
      · congr 1; omega
      · exact map_congr_left fun i _ => by simp only [Function.comp]; congr 1; omega
    all_goals exact map_congr_left fun i _ => by rw [Prod.mk.injEq]; omega

theorem spiral_eq : spiral (2 * c + 1) = rings c c := by
  simp only [spiral, capacity_eq, show 2 * (2 * c + 1) - 1 = 4 * c + 1 by omega, legs_eq,
    show (2 * c + 1) / 2 = c by omega, take_left' length_steps]
  simpa [walk] using walk_steps (Nat.le_refl c) []

/-- How many sides of a ring come before the one that a strike crosses. -/
def sidesBefore : Direction → Nat
  | .left => 0
  | .down => 1
  | .right => 2
  | .up => 3

theorem get_ofRings (count : Nat) (direction : Direction) :
    (Targets.ofRings count).get ⟨direction, k + 1⟩ = middleOfSide direction (k + 1) := by
  by_cases inside : k < count <;> cases direction <;> simp [Targets.get, Targets.ofRings, inside]

theorem outermostTarget_eq (direction : Direction) :
    outermostTarget ⟨direction, k + 1⟩ = 4 * (k * (k + 1)) + (2 * sidesBefore direction * (k + 1) + k) := by
  have product (extra : Nat) : (k + 1) * (4 * k + extra) = 4 * (k * (k + 1)) + extra * (k + 1) := by grind
  rw [outermostTarget, TARGETS, get_ofRings]
  cases direction <;> simp only [middleOfSide, sidesBefore]
  · rw [show 4 * (k + 1) + 4 - 1 = 4 * k + 7 by omega, product]; omega
  · rw [show 4 * (k + 1) + 4 - 5 = 4 * k + 3 by omega, product]; omega
  · rw [show 4 * (k + 1) + 4 - 7 = 4 * k + 1 by omega, product]; omega
  · rw [show 4 * (k + 1) + 4 - 3 = 4 * k + 5 by omega, product]; omega

/-- The table gives the struck cell. -/
theorem getElem?_target (direction : Direction) (inside : k < c) :
    (rings c c)[outermostTarget ⟨direction, k + 1⟩]? = some (shift (c, c) (k + 1) direction) := by
  rw [outermostTarget_eq, getElem?_rings inside (by cases direction <;> simp only [sidesBefore] <;> omega)]
  refine congrArg some ?_
  cases direction <;> unfold sidesBefore shift ringPlace <;> dsimp only
  all_goals simp (disch := omega) only [if_pos, if_neg, Prod.mk.injEq, true_and, and_true]; omega

theorem ray_eq (move : Move) :
    ray move = (range move.reach).map fun k => outermostTarget ⟨move.direction, k + 1⟩ := by
  simp [ray, range'_eq_map_range, Nat.add_comm]

theorem ray_places {move : Move} (inside : move.reach ≤ c) :
    (ray move).map ((rings c c)[·]?)
      = (walk (c, c) (replicate move.reach move.direction)).map some := by
  rw [← append_nil (replicate ..), walk_straight, ray_eq]
  simp only [walk, append_nil, map_map]
  exact map_congr_left fun k mem => getElem?_target _ (by rw [mem_range] at mem; omega)

theorem ray_inside {move : Move} (inside : move.reach ≤ c) :
    ∀ target ∈ ray move, target < (rings c c).length := by
  rw [ray_eq]
  exact forall_mem_map.2 fun k mem =>
    (List.getElem?_eq_some_iff.1 (getElem?_target _ (by rw [mem_range] at mem; omega))).1

theorem targets_apart (direction : Direction) (farther : j < k) :
    outermostTarget ⟨direction, j + 1⟩ + 9 ≤ outermostTarget ⟨direction, k + 1⟩ := by
  have inner : (j + 1) * (j + 2) ≤ k * (k + 1) := Nat.mul_le_mul (by omega) (by omega)
  have : (j + 1) * (j + 2) = j * (j + 1) + 2 * (j + 1) := by grind
  rw [outermostTarget_eq, outermostTarget_eq]
  cases direction <;> simp only [sidesBefore] <;> omega

theorem ray_spaced (move : Move) : (ray move).Pairwise (· + 9 ≤ ·) :=
  ray_eq move ▸ pairwise_map.2 (pairwise_lt_range.imp (targets_apart _))

theorem ray_nodup (move : Move) : (ray move).Nodup :=
  (ray_spaced move).imp (by omega)

theorem le_outermostTarget (move : Move) : ∀ target ∈ ray move, target ≤ outermostTarget move := by
  obtain ⟨direction, _ | reach⟩ := move
  · simp [ray]
  rw [ray_eq]
  refine forall_mem_map.2 fun k mem => ?_
  obtain rfl | nearer : k = reach ∨ k < reach := by simp at mem; omega
  · exact Nat.le_refl _
  · exact Nat.le_trans (Nat.le_add_right ..) (targets_apart direction nearer)

/-- The first board, from the centre outward. -/
def firstLine (game : Game) : List Nat :=
  (places game.size).map (game.cells[·]!)

theorem firstLine_small {game : Game} (valid : game.Valid) : ∀ cell ∈ firstLine game, cell ≤ 3 := by
  refine forall_mem_map.2 fun index _ => ?_
  by_cases inside : index < game.cells.size
  · exact getElem!_pos game.cells index inside ▸ valid.2.2.2.1 _ (Array.getElem_mem inside)
  · rw [getElem!_neg game.cells index inside]; decide

end Guseul.Marbles.Proof
