import Guseul.Marbles.Proof.Runs
import Guseul.Marbles.Proof.Spiral

/-! The game on the grid is the game on the line. -/

namespace Guseul.Marbles.Proof

open Reference List

def OnBoard (grid : Grid) (place : Place) : Prop :=
  place.1 < grid.rows.size ∧ place.2 < grid.rows[place.1]!.size

/-- Along `places`, the grid holds `cells` and then nothing. -/
structure Shows (grid : Grid) (places : List Place) (cells : List Nat) (score : Nat) : Prop where
  spiral : grid.spiral = places
  distinct : places.Nodup
  onBoard : ∀ place ∈ places, OnBoard grid place
  fits : cells.length ≤ places.length
  holds : ∀ (i : Nat) place, places[i]? = some place → grid.get place = cells[i]?.getD 0
  score : grid.score = score

variable {grid : Grid} {place other : Place} {places : List Place} {cells l : List Nat} {score cell : Nat}

theorem OnBoard.set (h : OnBoard grid other) : OnBoard (grid.set place cell) other := by
  unfold OnBoard Grid.set at *
  grind

theorem OnBoard.get_set (h : OnBoard grid other) :
    (grid.set place cell).get other = if place = other then cell else grid.get other := by
  obtain ⟨row, column⟩ := place
  obtain ⟨otherRow, otherColumn⟩ := other
  unfold OnBoard Grid.set Grid.get at *
  grind

theorem Shows.line (h : Shows grid places cells score) :
    grid.line = cells ++ replicate (places.length - cells.length) 0 := by
  have := h.fits
  rw [Grid.line, h.spiral]
  refine ext_getElem (by simp; omega) fun i inside _ => ?_
  rw [length_map] at inside
  rw [getElem_map, h.holds i _ (getElem?_eq_getElem inside)]
  grind

theorem Shows.addScore (h : Shows grid places cells score) (points : Nat) :
    Shows (grid.addScore points) places cells (score + points) :=
  ⟨h.spiral, h.distinct, h.onBoard, h.fits, h.holds, congrArg (· + points) h.score⟩

theorem setAll_spec (distinct : places.Nodup) (grid : Grid) (cells : List Nat) :
    ∃ new, (places.zip cells).foldl (fun grid (place, cell) => grid.set place cell) grid = new
      ∧ new.spiral = grid.spiral ∧ new.score = grid.score
      ∧ ∀ place, OnBoard grid place → OnBoard new place
        ∧ (place ∉ places → new.get place = grid.get place)
        ∧ ∀ (i : Nat) cell, places[i]? = some place → cells[i]? = some cell → new.get place = cell := by
  induction places generalizing grid cells with
  | nil => exact ⟨grid, rfl, rfl, rfl, fun _ h => ⟨h, fun _ => rfl, by simp⟩⟩
  | cons first rest ih =>
    obtain _ | ⟨cell, cells⟩ := cells
    · exact ⟨grid, rfl, rfl, rfl, fun _ h => ⟨h, fun _ => rfl, by simp⟩⟩
    have ⟨once, distinct⟩ := nodup_cons.1 distinct
    obtain ⟨new, result, spiral, score, each⟩ := ih distinct (grid.set first cell) cells
    refine ⟨new, result, spiral, score, fun place onBoard => ?_⟩
    have ⟨still, others, written⟩ := each place onBoard.set
    rw [onBoard.get_set] at others
    refine ⟨still, fun absent => ?_, fun i => ?_⟩
    · rw [mem_cons, not_or] at absent
      rw [others absent.2, if_neg (Ne.symm absent.1)]
    cases i with
    | zero =>
      rintro _ ⟨⟩ ⟨⟩
      rw [others once, if_pos rfl]
    | succ i => exact written i

theorem Shows.refill (h : Shows grid places cells score) (marbles : List Nat) :
    Shows (grid.refill marbles) places (marbles.take places.length) score := by
  obtain ⟨new, result, spiral, same, each⟩ :=
    setAll_spec h.distinct grid (marbles ++ replicate places.length 0)
  simp only [Grid.refill, h.spiral, result]
  refine ⟨spiral.trans h.spiral, h.distinct, fun place mem => (each place (h.onBoard place mem)).1,
    by simp; omega, fun i place found => ?_, same.trans h.score⟩
  have := (List.getElem?_eq_some_iff.1 found).1
  refine (each place (h.onBoard place (mem_of_getElem? found))).2.2 i _ found ?_
  rw [getElem?_take_of_lt this, getElem?_append]
  split
  · simp [*]
  · rw [getElem?_eq_none (l := marbles) (by omega), getElem?_replicate, if_pos (by omega)]; rfl

theorem Shows.roll (h : Shows grid places cells score) :
    Shows grid.roll places (cells.filter (· ≠ 0)) score := by
  have rolled := h.refill (cells.filter (· ≠ 0))
  rw [take_of_length_le (Nat.le_trans (length_filter_le ..) h.fits)] at rolled
  simpa [Grid.roll, h.line] using rolled

theorem Shows.runs (h : Shows grid places l score) (noGap : 0 ∉ l) : grid.runs = runsOf l := by
  rw [Grid.runs, h.line, takeWhile_append_of_pos (by grind)]
  simp

theorem remains_spec (noGap : 0 ∉ l) :
    let remains := (runsOf l).flatMap fun run =>
      replicate run.length (if run.length ≥ 4 then 0 else run.colour)
    remains.length = l.length ∧ remains.filter (· ≠ 0) = afterWave l := by
  induction l using runInduction with
  | nil => exact ⟨rfl, rfl⟩
  | run n c l hn hl ih =>
    have ⟨length, marbles⟩ := ih fun mem => noGap (mem_append_right _ mem)
    have : c ≠ 0 := fun gap => noGap (by simp; omega)
    simp only [runsOf_run hn hl, afterWave_run hn hl, flatMap_cons, length_append, filter_append, length,
      marbles]
    split <;> simp [this]

theorem Shows.settle (h : Shows grid places cells score) (marbles : cells.filter (· ≠ 0) = l) :
    ∃ new, grid.settle = some new ∧ Shows new places (settled l).1 (score + (settled l).2) := by
  induction l using waveInduction generalizing grid cells score with
  | short l short =>
    have rolled := marbles ▸ h.roll
    rw [settled_short short, Grid.settle, rolled.runs (by simp [← marbles])]
    exact ⟨_, if_neg short, rolled⟩
  | long l long ih =>
    have rolled := marbles ▸ h.roll
    have noGap : 0 ∉ l := by simp [← marbles]
    have ⟨length, remaining⟩ := remains_spec noGap
    have exploded := (rolled.refill ((runsOf l).flatMap fun run =>
      replicate run.length (if run.length ≥ 4 then 0 else run.colour))).addScore (wavePoints l)
    rw [take_of_length_le (length ▸ rolled.fits)] at exploded
    obtain ⟨new, result, shows⟩ := ih exploded remaining
    rw [settled_long long, Grid.settle]
    simp only [Grid.explode, rolled.runs noGap]
    exact ⟨new, (if_pos long).trans result, Nat.add_assoc .. ▸ shows⟩

theorem Shows.empty (h : Shows grid places cells score) {target : Nat} (found : places[target]? = some place) :
    Shows (grid.set place 0) places (cells.set target 0) score := by
  refine ⟨h.spiral, h.distinct, fun _ mem => (h.onBoard _ mem).set, by simpa using h.fits,
    fun i other foundOther => ?_, h.score⟩
  have same : place = other ↔ target = i :=
    ⟨fun same => (getElem?_inj (List.getElem?_eq_some_iff.1 found).1 h.distinct).1
      (by rw [found, foundOther, same]),
      fun same => Option.some.inj (by rw [← found, ← foundOther, same])⟩
  rw [(h.onBoard _ (mem_of_getElem? foundOther)).get_set, h.holds i other foundOther]
  simp only [same, getElem?_set]
  repeat' split
  all_goals rfl

theorem Shows.strike {targets : List Nat} {struck : List Place} (rules : Rules)
    (h : Shows grid places cells score) (distinct : targets.Nodup)
    (found : targets.map (places[·]?) = struck.map some) :
    Shows (struck.foldl (fun grid place =>
        (grid.addScore (if rules = .tower then grid.get place else 0)).set place 0) grid)
      places (emptied targets cells) (score + if rules = .tower then struckPoints targets cells else 0) := by
  induction targets generalizing grid cells score struck with
  | nil =>
    obtain rfl : struck = [] := by simpa using found.symm
    have : emptied [] cells = cells := mapIdx_eq_iff.2 (by simp)
    simpa [this, struckPoints] using h
  | cons target rest ih =>
    obtain _ | ⟨place, struck⟩ := struck
    · cases found
    have ⟨first, others⟩ := cons.inj found
    have ⟨once, distinct⟩ := nodup_cons.1 distinct
    have shows := ih ((h.addScore (if rules = .tower then grid.get place else 0)).empty first) distinct others
    have cellsEq : emptied rest (cells.set target 0) = emptied (target :: rest) cells :=
      ext_getElem (by simp [emptied]) fun i _ _ => by
        by_cases hit : i = target <;> simp [emptied, hit, eq_comm (a := target)]
    have points : struckPoints rest (cells.set target 0) = struckPoints rest cells :=
      congrArg sum (map_congr_left fun other mem => by rw [getElem?_set_ne fun same : target = other => once (same ▸ mem)])
    rw [cellsEq, points] at shows
    refine ⟨shows.spiral, shows.distinct, shows.onBoard, shows.fits, shows.holds, shows.score.trans ?_⟩
    split <;> simp [struckPoints, h.holds target place first, Nat.add_assoc]

variable {game : Game} {c : Nat}

theorem Shows.play (h : Shows grid (rings c c) cells score) (size : game.size = 2 * c + 1) {move : Move}
    (inside : move.reach ≤ c) :
    ∃ new, grid.play game move = some new
      ∧ Shows new (rings c c) (nextLine (rings c c).length (Fast.ray move) cells)
        (score + movePoints game.rules (Fast.ray move) cells) := by
  obtain ⟨calm, result, shows⟩ := (h.strike game.rules (ray_nodup move) (ray_places inside)).settle
    (l := survivors (Fast.ray move) cells) rfl
  have noGap : 0 ∉ (settled (survivors (Fast.ray move) cells)).1 := fun mem => by
    simpa [survivors] using (settled_spec _).1.subset mem
  refine ⟨calm.split, ?_, ?_⟩
  · simp only [Grid.play, Grid.strike, show game.size / 2 = c by omega, result, Option.map_some]
  · rw [Grid.split, shows.runs noGap, movePoints, Nat.add_comm (settled _).2, ← Nat.add_assoc]
    exact shows.refill _

theorem shows_new (size : game.size = 2 * c + 1) : Shows (Grid.new game) (rings c c) (firstLine game) 0 := by
  have inside (place : Place) (mem : place ∈ rings c c) : place.1 < game.size ∧ place.2 < game.size := by
    have := ((mem_rings (Nat.le_refl c)).1 mem).1
    unfold Within at this
    omega
  have line : firstLine game = (rings c c).map fun place => game.cells[place.1 * game.size + place.2]! := by
    rw [firstLine, size, places_eq, map_map]; rfl
  refine ⟨(congrArg spiral size).trans spiral_eq, nodup_rings (Nat.le_refl c), fun place mem => ?_,
    by simp [line], fun i place found => ?_, rfl⟩
  · simp [OnBoard, Grid.new, inside place mem]
  · simp [Grid.get, Grid.new, inside place (mem_of_getElem? found), line, found]

theorem Shows.playAll {moves : List Move} (h : Shows grid (rings c c) cells score)
    (size : game.size = 2 * c + 1) (inside : ∀ move ∈ moves, move.reach ≤ c) :
    ∃ new, moves.foldlM (Grid.play game) grid = some new
      ∧ Shows new (rings c c) (lastLine (rings c c).length cells (moves.map Fast.ray))
        (score + lineScore game.rules (rings c c).length cells (moves.map Fast.ray)) := by
  induction moves generalizing grid cells score with
  | nil => exact ⟨grid, rfl, h⟩
  | cons move rest ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 inside
    obtain ⟨new, result, shows⟩ := h.play size first
    rw [foldlM_cons, result, map_cons, lineScore, ← Nat.add_assoc]
    exact ih shows others

theorem reference_spec (valid : game.Valid) :
    ∃ grid, game.moves.foldlM (Grid.play game) (Grid.new game) = some grid
      ∧ Shows grid (spiral game.size)
        (lastLine (game.size * game.size - 1) (firstLine game) (game.moves.map Fast.ray))
        (lineScore game.rules (game.size * game.size - 1) (firstLine game) (game.moves.map Fast.ray)) := by
  have ⟨_, odd, _, _, _, reaches⟩ := valid
  obtain ⟨c, size⟩ : ∃ c, game.size = 2 * c + 1 := ⟨game.size / 2, by omega⟩
  rw [size, spiral_eq, capacity_eq, ← length_rings (c := c), ← Nat.zero_add (lineScore ..)]
  exact (shows_new size).playAll size fun move mem => by have := reaches move mem; omega

end Guseul.Marbles.Proof
