import Guseul.Pinball.Reference
import Guseul.Pinball.Proof.Motion

/-! The table in strips is the board inside its wall. -/

namespace Guseul.Pinball.Fast

open Table Reference

abbrev Inside (size : Nat) (place : Place) : Prop :=
  0 ≤ place.1 ∧ place.1 < size ∧ 0 ≤ place.2 ∧ place.2 < size

/-- Inside the board, or in its wall. -/
abbrev Framed (size : Nat) (place : Place) : Prop :=
  -1 ≤ place.1 ∧ place.1 ≤ size ∧ -1 ≤ place.2 ∧ place.2 ≤ size

variable {board : Board} {size pos : Nat} {place other : Place}

theorem framed_of_inside (inside : Inside size place) : Framed size place := by
  unfold Inside Framed at *; omega

theorem framed_neighbour (inside : Inside size place) (side : Direction) :
    Framed size (neighbour place side) := by
  unfold Inside Framed at *
  cases side <;> simp only [neighbour] <;> omega

theorem mem_places : place ∈ places size ↔ Inside size place := by
  simp only [places, List.mem_flatMap, List.mem_map, List.mem_range, Inside]
  constructor
  · rintro ⟨row, _, column, _, rfl⟩; dsimp only; omega
  · intro inside
    exact ⟨place.1.toNat, by omega, place.2.toNat, by omega,
      Prod.ext (by dsimp only; omega) (by dsimp only; omega)⟩

theorem nodup_places : (places size).Nodup := by
  simp only [places, List.Nodup, List.pairwise_flatMap, List.pairwise_map, List.forall_mem_map, ne_eq,
    Prod.mk.injEq]
  exact ⟨fun _ _ => List.pairwise_lt_range.imp (by omega), List.pairwise_lt_range.imp (by omega)⟩

theorem length_places : (places size).length = size * size := by
  simp [places, List.map_const']

theorem mem_placesOf {number : Int} :
    place ∈ board.placesOf number ↔ Inside board.size place ∧ board.number place = number := by
  simp only [Board.placesOf, List.mem_filter, mem_places, decide_eq_true_eq]

theorem number_range (valid : board.Valid) (place : Place) :
    -1 ≤ board.number place ∧ board.number place ≤ 10 := by
  rw [Board.number, Array.getD]
  split
  next inside => exact valid.2.1 _ (Array.getElem_mem inside)
  next => omega

theorem posOf_placeOf (height pos : Nat) : posOf height (placeOf height pos) = pos := by
  simp only [posOf, placeOf, Int.sub_add_cancel, Int.toNat_natCast]
  rw [show (64 * (pos / 64 / height) + pos % 64) / 64 = pos / 64 / height by omega, Nat.div_add_mod']
  omega

theorem height_load (board : Board) : board.size + 2 ≤ (load board).height := by
  simp only [load]; omega

theorem placeOf_posOf (framed : Framed board.size place) :
    placeOf (load board).height (posOf (load board).height place) = place := by
  have tall := height_load board
  generalize (load board).height = height at *
  unfold Framed at framed
  have row : (place.1 + 1).toNat < height := by omega
  have word : posOf height place / 64 = (place.2 + 1).toNat / 64 * height + (place.1 + 1).toNat := by
    simp only [posOf]; omega
  have bit : posOf height place % 64 = (place.2 + 1).toNat % 64 := by simp only [posOf]; omega
  rw [placeOf, word, bit, Nat.mul_comm _ height, Nat.mul_add_mod, Nat.mul_add_div (by omega),
    Nat.mod_eq_of_lt row, Nat.div_eq_of_lt row]
  exact Prod.ext (by dsimp only; omega) (by dsimp only; omega)

theorem posOf_inj (framed : Framed board.size place) (also : Framed board.size other) :
    posOf (load board).height place = posOf (load board).height other ↔ place = other :=
  ⟨fun same => by rw [← placeOf_posOf framed, same, placeOf_posOf also], congrArg _⟩

theorem size_cells (board : Board) :
    (load board).cells.size = 64 * ((board.size + 2 + 63) / 64 * (load board).height) :=
      Array.size_ofFn

theorem posOf_lt (framed : Framed board.size place) :
    posOf (load board).height place < (load board).cells.size := by
  unfold Framed at framed
  have tall := height_load board
  have strip := Nat.mul_le_mul_right (load board).height
    (show (place.2 + 1).toNat / 64 + 1 ≤ (board.size + 2 + 63) / 64 by omega)
  rw [Nat.add_mul] at strip
  simp only [size_cells, posOf]
  omega

theorem cell_load (inside : pos < (load board).cells.size) : (load board).cell pos =
    if Inside board.size (placeOf (load board).height pos) then
      board.number (placeOf (load board).height pos)
    else 5 := by
  rw [Table.cell, Array.getD, dif_pos inside]
  exact Array.getElem_ofFn inside

theorem cell_posOf (framed : Framed board.size place) :
    (load board).cell (posOf (load board).height place) =
      if Inside board.size place then board.number place else 5 := by
  rw [cell_load (posOf_lt framed), placeOf_posOf framed]

theorem cell_inside (inside : Inside board.size place) :
    (load board).cell (posOf (load board).height place) = board.number place := by
  rw [cell_posOf (framed_of_inside inside), if_pos inside]

/-- Whatever is not a square is on the board. -/
theorem place_of_cell (solid : (load board).cell pos ≠ 5) :
    ∃ place, Inside board.size place ∧ pos = posOf (load board).height place := by
  have inside : pos < (load board).cells.size :=
    Decidable.not_not.1 fun outside => solid (by rw [Table.cell, Array.getD, dif_neg outside])
  refine ⟨_, Decidable.not_not.1 fun wall => solid ?_, (posOf_placeOf _ pos).symm⟩
  rw [cell_load inside, if_neg wall]

/-- A step on the table is a step on the board, across the edge of a strip too. -/
theorem after_posOf {side : Direction} (framed : Framed board.size place)
    (also : Framed board.size (neighbour place side)) :
    (load board).after side (posOf (load board).height place) =
      posOf (load board).height (neighbour place side) := by
  have tall := height_load board
  generalize load board = t at *
  unfold Framed at *
  have column : posOf t.height place % 64 = (place.2 + 1).toNat % 64 := by simp only [posOf]; omega
  cases side <;> simp only [neighbour] at also <;> simp only [after, neighbour]
  · simp only [posOf]; omega
  · split <;> rename_i edge <;> rw [column] at edge <;> clear column <;> simp only [posOf]
    · rw [show (place.2 + 1 + 1).toNat / 64 = (place.2 + 1).toNat / 64 + 1 by omega, Nat.add_mul]
      omega
    · rw [show (place.2 + 1 + 1).toNat / 64 = (place.2 + 1).toNat / 64 by omega]
      omega
  · simp only [posOf]; omega
  · split <;> rename_i edge <;> rw [column] at edge <;> clear column <;> simp only [posOf]
    · rw [show (place.2 + 1).toNat / 64 = (place.2 - 1 + 1).toNat / 64 + 1 by omega, Nat.add_mul]
      omega
    · rw [show (place.2 - 1 + 1).toNat / 64 = (place.2 + 1).toNat / 64 by omega]
      omega

theorem framed_load (inside : Inside board.size place) (is : pos = posOf (load board).height place) :
    64 ≤ pos ∧ pos + 64 < (load board).cells.size ∧ (pos % 64 = 0 → 64 * (load board).height ≤ pos) ∧
      (pos % 64 = 63 → pos + 64 * (load board).height < (load board).cells.size) := by
  have next (side : Direction) : (load board).after side pos < (load board).cells.size := by
    rw [is, after_posOf (framed_of_inside inside) (framed_neighbour inside side)]
    exact posOf_lt (framed_neighbour inside side)
  have tall := height_load board
  have size := size_cells board
  simp only [posOf] at is
  unfold Inside at inside
  refine ⟨by omega, next .down, fun edge => ?_, fun edge => ?_⟩
  · have := Nat.mul_le_mul_right (load board).height (show 1 ≤ (place.2 + 1).toNat / 64 by omega)
    omega
  · have right := next .right
    simp only [after, if_pos edge] at right
    clear is
    omega

/-- A wormhole has one twin, and the table and the reference find the same. -/
theorem twin_load (valid : board.Valid) (inside : Inside board.size place)
    (wormhole : 6 ≤ board.number place) :
    ∃ exit, Inside board.size exit ∧ board.number exit = board.number place ∧
      Reference.twin board (board.number place) place = some exit ∧
      (load board).twin (posOf (load board).height place) = posOf (load board).height exit ∧
      (load board).twin (posOf (load board).height exit) = posOf (load board).height place ∧
      posOf (load board).height place ∈ (load board).wormholeCells := by
  have high := (number_range valid place).2
  have here := mem_placesOf.2 ⟨inside, rfl⟩
  have numbers : board.number place ∈ [6, 7, 8, 9, 10] := by simp; omega
  have two : (board.placesOf (board.number place)).length = 2 :=
    (valid.2.2 _ numbers).resolve_left fun none =>
      by simp [List.eq_nil_of_length_eq_zero none] at here
  obtain ⟨first, second, pair⟩ :
      ∃ first second, board.placesOf (board.number place) = [first, second] :=
    match board.placesOf (board.number place), two with
    | [first, second], _ => ⟨first, second, rfl⟩
  have distinct : first ≠ second := by
    have : (board.placesOf (board.number place)).Nodup := nodup_places.filter _
    simpa [pair] using this
  have one := mem_placesOf.1 (show first ∈ board.placesOf (board.number place) by simp [pair])
  have another := mem_placesOf.1 (show second ∈ board.placesOf (board.number place) by simp [pair])
  have stored : (load board).wormholes[(board.number place - 6).toNat]? =
      some (posOf (load board).height first, posOf (load board).height second) := by
    have index : ∀ number ∈ ([6, 7, 8, 9, 10] : List Int),
        [6, 7, 8, 9, 10][(number - 6).toNat]? = some number := by
      decide
    simp only [load, List.getElem?_map, index _ numbers, Option.map_some, pair]
  have twin {other : Place} (is : Inside board.size other ∧ board.number other = board.number place) :
      (load board).twin (posOf (load board).height other) =
        posOf (load board).height first + posOf (load board).height second -
          posOf (load board).height other := by
    simp only [Table.twin, cell_inside is.1, is.2, List.getD_eq_getElem?_getD, stored,
      Option.getD_some]
  have listed : posOf (load board).height place ∈ (load board).wormholeCells := by
    have := (framed_load inside rfl).1
    refine List.mem_filter.2 ⟨List.mem_flatMap.2 ⟨_, List.mem_of_getElem? stored, ?_⟩,
      decide_eq_true (by omega)⟩
    exact List.mem_map_of_mem (f := posOf (load board).height) (pair ▸ here)
  rw [Reference.twin, pair]
  obtain rfl | rfl : place = first ∨ place = second := by simpa [pair] using here
  · exact ⟨second, another.1, another.2, by simp [distinct.symm], by rw [twin one]; omega,
      by rw [twin another]; omega, listed⟩
  · exact ⟨first, one.1, one.2, by simp [distinct], by rw [twin another]; omega,
      by rw [twin one]; omega, listed⟩

theorem wormhole_of_listed (listed : pos ∈ (load board).wormholeCells) :
    6 ≤ (load board).cell pos := by
  obtain ⟨listed, present⟩ := List.mem_filter.1 listed
  obtain ⟨pair, stored, member⟩ := List.mem_flatMap.1 listed
  obtain ⟨number, numbers, rfl⟩ := List.mem_map.1 stored
  split at member
  next first second pair =>
    obtain ⟨place, here, rfl⟩ :=
      (List.mem_map (f := posOf (load board).height) (l := [first, second])).1 member
    obtain ⟨inside, is⟩ := mem_placesOf.1 (pair ▸ here)
    rw [cell_inside inside, is]
    simp at numbers
    omega
  next => simp at member present; contradiction

theorem finite_load :
    ∃ balls : List Ball, balls.length ≤ (load board).states ∧
      ∀ b, (load board).Live b → b ∈ balls := by
  refine ⟨(places (board.size + 2)).flatMap fun place =>
    Direction.all.map fun heading =>
      ⟨posOf (load board).height (place.1 - 1, place.2 - 1), heading⟩, ?_, ?_⟩
  · simp only [List.length_flatMap, List.length_map, List.map_const', List.sum_replicate_nat,
      length_places]
    exact Nat.le_of_eq (Nat.mul_comm _ 4)
  · intro b live
    obtain ⟨place, framed, is⟩ :
        ∃ place, Framed board.size place ∧ b.pos = posOf (load board).height place := by
      rcases live with solid | ⟨c, solid, rfl⟩ <;> obtain ⟨place, inside, is⟩ := place_of_cell solid
      · exact ⟨place, framed_of_inside inside, is⟩
      · have framed := framed_neighbour inside c.heading
        exact ⟨_, framed, by rw [← after_posOf (framed_of_inside inside) framed, ← is]; rfl⟩
    refine List.mem_flatMap.2 ⟨(place.1 + 1, place.2 + 1), mem_places.2 ?_,
      List.mem_map.2 ⟨_, mem_all b.heading, ?_⟩⟩
    · unfold Inside Framed at *; dsimp only; omega
    · simp only [Int.add_sub_cancel, ← is]

theorem load_sound (valid : board.Valid) : (load board).Sound where
  height_pos := by have := height_load board; omega
  whole_words := by rw [size_cells]; omega
  range pos := by
    by_cases square : (load board).cell pos = 5
    · omega
    · obtain ⟨place, inside, rfl⟩ := place_of_cell square
      exact cell_inside inside ▸ number_range valid place
  framed pos solid := let ⟨_, inside, is⟩ := place_of_cell solid; framed_load inside is
  twins pos wormhole := by
    obtain ⟨place, inside, rfl⟩ := place_of_cell (board := board) (pos := pos) (by omega)
    obtain ⟨exit, also, same, -, there, back, -⟩ :=
      twin_load valid inside (cell_inside inside ▸ wormhole)
    rw [there, back, cell_inside inside, cell_inside also]
    exact ⟨same, rfl⟩
  mem_wormholeCells pos := by
    refine ⟨wormhole_of_listed, fun wormhole => ?_⟩
    obtain ⟨place, inside, rfl⟩ := place_of_cell (board := board) (pos := pos) (by omega)
    obtain ⟨_, -, -, -, -, -, listed⟩ := twin_load valid inside (cell_inside inside ▸ wormhole)
    exact listed
  mem_shots b := by
    simp only [Table.shots, List.mem_flatMap, List.mem_filter, List.mem_map, decide_eq_true_eq]
    constructor
    · rintro ⟨pos, ⟨-, empty⟩, heading, -, rfl⟩; exact empty
    · intro empty
      obtain ⟨place, inside, is⟩ := place_of_cell (board := board) (pos := b.pos) (by omega)
      exact ⟨b.pos, ⟨⟨place, mem_places.2 inside, is.symm⟩, empty⟩, b.heading, mem_all _, rfl⟩
  finite := finite_load

end Guseul.Pinball.Fast
