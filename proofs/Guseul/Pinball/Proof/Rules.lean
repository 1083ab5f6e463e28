import Guseul.Pinball.Proof.Shots
import Guseul.Pinball.Proof.Strips

/-! A shot by the rules is a piece of a cycle on the table, step for step. -/

namespace Guseul.Pinball.Fast

open Table Reference

variable {board : Board} {shot : Shot} {b : Ball} {place : Place}

theorem turns_eq_bounce {shape : Int} (low : 1 ≤ shape) (high : shape ≤ 5) (heading : Direction) :
    turns shape heading = bounce shape heading := by
  obtain rfl | rfl | rfl | rfl | rfl : shape = 1 ∨ shape = 2 ∨ shape = 3 ∨ shape = 4 ∨ shape = 5 := by
    omega
  all_goals cases heading <;> rfl

theorem neighbour_back (side : Direction) :
    neighbour (neighbour place side) side.reversed = place := by
  cases side <;> simp [neighbour, Direction.reversed]

theorem follow_eq (valid : board.Valid) {start : Place} (home : Framed board.size start) {s : Nat}
    (ends : (load board).Ends (load board).hit (posOf (load board).height start) b s) :
    ∀ steps n origin score, n < steps →
      (load board).Stops (posOf (load board).height start) ((load board).roll b n) →
      b.pos = posOf (load board).height origin → Framed board.size origin →
      Framed board.size (neighbour origin b.heading) →
      follow board start steps origin b.heading score = some (score + s) := by
  have enters {b : Ball} {origin : Place} (is : b.pos = posOf (load board).height origin)
      (framed : Framed board.size origin) (also : Framed board.size (neighbour origin b.heading)) :
      (load board).ahead b = posOf (load board).height (neighbour origin b.heading) := by
    rw [ahead, is, after_posOf framed also]
  induction ends with
  | @stop b stops =>
    rintro (_ | steps) n origin score early - is framed also
    · omega
    rw [Stops, enters is framed also, posOf_inj also home, cell_posOf also] at stops
    simp only [follow]
    by_cases back : neighbour origin b.heading = start
    · exact if_pos back
    have hole := stops.resolve_left back
    split at hole
    next inside => simp only [if_neg back, Reference.cell, if_pos inside, if_pos hole, Nat.add_zero]
    next => omega
  | @go b s goes _ ih =>
    rintro (_ | steps) (_ | n) origin score early stops is framed also <;> try omega
    · exact absurd stops goes
    have ih (exit : Place) (score : Nat) := ih steps n exit score (by omega) (roll_succ' b n ▸ stops)
    have ahead := enters is framed also
    rw [Stops, not_or, ahead, posOf_inj also home, ← ahead] at goes
    have cell := ahead ▸ cell_posOf also
    have back := neighbour_back (place := origin) b.heading
    simp only [follow, if_neg goes.1, Reference.cell]
    generalize neighbour origin b.heading = place at *
    by_cases inside : Inside board.size place
    · rw [if_pos inside] at cell ⊢
      have range := number_range valid place
      rw [if_neg (cell ▸ goes.2)]
      by_cases empty : board.number place = 0
      · rw [next_of_empty (by omega)] at ih
        rw [if_pos empty, hit, if_neg (by rw [Hits]; omega)]
        exact ih place score ahead also (framed_neighbour inside _)
      rw [if_neg empty]
      by_cases block : board.number place ≤ 5
      · have hits : (load board).Hits b := by rw [Hits]; omega
        rw [next_of_hits hits, turns_eq_bounce hits.1 hits.2, cell] at ih
        rw [if_pos block, hit, if_pos hits, Nat.add_comm s, ← Nat.add_assoc]
        exact ih place (score + 1) ahead also (framed_neighbour inside _)
      · obtain ⟨exit, there, -, twin, same, -⟩ := twin_load valid inside (by omega)
        rw [next_of_wormhole (by omega), ahead, same] at ih
        rw [if_neg block, hit, if_neg (by rw [Hits]; omega)]
        simp only [twin]
        exact ih exit score rfl (framed_of_inside there) (framed_neighbour there _)
    · rw [if_neg inside] at cell ⊢
      have hits : (load board).Hits b := by rw [Hits]; omega
      rw [next_of_hits hits, cell,
        show turns 5 b.heading = b.heading.reversed by cases b.heading <;> rfl] at ih
      rw [hit, if_pos hits, Nat.add_comm s, ← Nat.add_assoc]
      exact ih place (score + 1) ahead also (by rwa [back])

theorem cell_eq_empty :
    Reference.cell board place = .empty ↔ Inside board.size place ∧ board.number place = 0 := by
  simp only [Reference.cell, Inside]
  (repeat' split) <;> simp <;> omega

theorem mem_shots :
    shot ∈ Reference.shots board ↔ Inside board.size shot.start ∧ board.number shot.start = 0 := by
  simp only [Reference.shots, List.mem_flatMap, List.mem_filter, List.mem_map, decide_eq_true_eq,
    cell_eq_empty]
  constructor
  · rintro ⟨place, ⟨-, empty⟩, _, -, rfl⟩; exact empty
  · exact fun empty => ⟨_, ⟨mem_places.2 empty.1, empty⟩, _, mem_all shot.direction, rfl⟩

theorem ball_of_shot (member : shot ∈ Reference.shots board) :
    (load board).cell ((load board).ball shot).pos = 0 := by
  obtain ⟨inside, empty⟩ := mem_shots.1 member
  rw [Table.ball, cell_inside inside, empty]

theorem shot_of_ball (empty : (load board).cell b.pos = 0) :
    (load board).shot b ∈ Reference.shots board ∧ (load board).ball ((load board).shot b) = b := by
  obtain ⟨place, inside, is⟩ := place_of_cell (board := board) (pos := b.pos) (by omega)
  refine ⟨mem_shots.2 ?_, by simp only [Table.ball, Table.shot, posOf_placeOf]⟩
  rw [is, cell_inside inside] at empty
  simp only [Table.shot, is, placeOf_posOf (framed_of_inside inside)]
  exact ⟨inside, empty⟩

/-- **The reference gives a shot the score that it makes on the table.** -/
theorem score_eq (valid : board.Valid) (member : shot ∈ Reference.shots board) {s : Nat}
    (makes : (load board).Makes ((load board).ball shot) s) :
    Reference.score board shot = some s := by
  have inside := (mem_shots.1 member).1
  obtain ⟨n, early, stops⟩ := (load_sound valid).shot_stops makes.1
  rw [← Nat.zero_add s]
  exact follow_eq valid (framed_of_inside inside) makes.2 _ n shot.start 0 early stops rfl
    (framed_of_inside inside) (framed_neighbour inside _)

theorem score_makes (valid : board.Valid) (member : shot ∈ Reference.shots board) :
    ∃ s, Reference.score board shot = some s ∧ (load board).Makes ((load board).ball shot) s :=
  let ⟨s, makes⟩ := (load_sound valid).shot_makes (ball_of_shot member)
  ⟨s, score_eq valid member makes, makes⟩

end Guseul.Pinball.Fast
