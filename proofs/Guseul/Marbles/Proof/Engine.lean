import Guseul.Marbles.Fast.Engine
import Guseul.Marbles.Proof.Move
import Guseul.Marbles.Proof.Spiral

/-! With any horizon, a move either gives up or is right. So the engine plays the game on the line. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- Between moves, `engine` stands for the line `real`. -/
structure Tracks (engine : Engine) (rules : Rules) (capacity : Nat) (real : List Nat) : Prop where
  holds : ∃ tail, Holds engine.line real tail
  small : ∀ c ∈ real, c ≤ 3
  tidy : engine.tidy = true → Colours real ∧ NoFour real
  first : engine.tidy = false → engine.line.isPartial = false ∧ real.length = capacity
  rules : engine.rules = rules
  capacity : engine.line.capacity = capacity

attribute [local irreducible] Buffer.fill

variable {engine : Engine} {rules : Rules} {capacity : Nat} {real : List Nat} {next : Move}

/-- The strike and the waves. `calm` is what they leave of the line, and `tail` what it lacks. -/
theorem cascade_spec (h : Tracks engine rules capacity real) (inside : ∀ t ∈ ray next, t < capacity) :
    ∃ struck queue points line exploded, engine.strike next = some (struck, queue, points)
      ∧ explode struck queue 0 = some (line, exploded)
      ∧ (line.isPartial = engine.line.isPartial ∧ line.spare = engine.line.spare
        ∧ line.capacity = engine.line.capacity)
      ∧ (line.sufficedFor (outermostTarget next) → points = struckPoints (ray next) real
        ∧ ∃ calm tail Last, settled (survivors (ray next) real) = (calm ++ tail, exploded)
          ∧ Laid line Last 1 (wall ++ calm) [] ∧ 4 ∉ calm ∧ (line.isPartial = false → tail = [])) := by
  obtain ⟨tail, holds⟩ := h.holds
  have noWallLeft {l : List Nat} (noWall : 4 ∉ l) : 4 ∉ (settled l).1 :=
    fun mem => noWall ((settled_spec l).1.subset mem)
  cases tidy : engine.tidy with
  | false =>
    have ⟨whole, full⟩ := h.first tidy
    obtain rfl := holds.whole whole
    have noWall := (colours_survivors (targets := ray next) h.small).noWall
    obtain ⟨struck, queue, strikes, rest, laid⟩ :=
      strikeAny_spec holds h.small (ray_nodup next) (full ▸ inside)
    obtain ⟨line, explodes, keeps, laid, _⟩ := explode_spec laid noWall 0
    exact ⟨struck, queue, _, line, _, by simp [Engine.strike, tidy, strikes], explodes,
      by simp only [keeps.rest, rest, and_self],
      fun _ => ⟨rfl, _, [], _, by simp, laid, noWallLeft noWall, fun _ => rfl⟩⟩
  | true =>
    have ⟨colours, noFour⟩ := h.tidy tidy
    obtain ⟨struck, queue, strikes, keepsStruck, laid⟩ :=
      strikeTidy_spec holds colours noFour (ray_spaced next)
    obtain rfl := holds.real
    have noWall := (colours_survivors (targets := ray next)
      fun c mem => h.small c (mem_append_left _ mem)).noWall
    obtain ⟨line, explodes, keeps, laid, tails⟩ := explode_spec laid noWall 0
    have keeps := keepsStruck.trans keeps (by omega)
    refine ⟨struck, queue, struckPoints (ray next) engine.line.marbles, line, _,
      by simp [Engine.strike, tidy, strikes], explodes, keeps.rest, fun sufficed => ?_⟩
    have whole (h : line.isPartial = false) := holds.whole (keeps.rest.1 ▸ h)
    by_cases isWhole : line.isPartial = false
    · obtain rfl := whole isWhole
      exact ⟨by simp, _, [], _, by simp, laid, noWallLeft noWall, whole⟩
    have ⟨reached, marble⟩ : 4 + outermostTarget next < line.stop ∧ line.cells.get (line.stop - 1) ≠ 0 := by
      simpa [Line.sufficedFor, isWhole] using sufficed
    have ⟨marbles, points⟩ := strike_append (targets := ray next) (l := engine.line.marbles)
      (fun target mem => by
        have := le_outermostTarget next target mem
        have := keeps.stop
        rw [marbles_eq, length_slice]; omega)
      (colours.sublist (sublist_append_right ..))
    refine ⟨points.symm, _, tail, _, ?_, laid, noWallLeft noWall, whole⟩
    rw [marbles, tails tail (fun _ _ last => last) ⟨by omega, marble⟩, Nat.zero_add]

/-- A move ends. It gives up only on a partial line, and otherwise its points and line are right. -/
theorem playWithin_spec (h : Tracks engine rules capacity real) (inside : ∀ t ∈ ray next, t < capacity)
    (horizon : Nat) :
    ∃ new, (engine.playWithin next horizon = some (new, none) ∧ engine.line.isPartial = true)
      ∨ (engine.playWithin next horizon = some (new, some (movePoints rules (ray next) real))
        ∧ Tracks new rules capacity (nextLine capacity (ray next) real)
        ∧ (engine.line.isPartial = false → capacity ≤ horizon → new.line.isPartial = false)) := by
  obtain ⟨struck, queue, points, line, exploded, strikes, explodes, ⟨isPartial, spare, room⟩, right⟩ :=
    cascade_spec h inside
  cases sufficed : line.sufficedFor (outermostTarget next) with
  | false =>
    refine ⟨{ engine with line }, .inl ⟨by simp [Engine.playWithin, strikes, explodes, sufficed], ?_⟩⟩
    simp only [Line.sufficedFor, Bool.or_eq_false_iff] at sufficed
    simpa [isPartial] using sufficed.1
  | true =>
    obtain ⟨rfl, calm, tail, _, settles, laid, noWall, whole⟩ := right sufficed
    obtain ⟨_, holds⟩ := h.holds
    obtain ⟨rest, holdsNext, roomNext, staysWhole⟩ := split_spec laid noWall (spare ▸ holds.spare) whole horizon
    rw [room, h.capacity] at holdsNext roomNext staysWhole
    have tidy := nextLine_tidy capacity (ray next) h.small
    refine ⟨{ engine with line := line.split horizon, tidy := true }, .inr ⟨?_,
      ⟨⟨rest, by rwa [nextLine, settles]⟩, fun c mem => (tidy.1 c mem).2, fun _ => tidy, nofun, h.rules,
        roomNext⟩, isPartial ▸ staysWhole⟩⟩
    simp [Engine.playWithin, strikes, explodes, sufficed, movePoints, settles, h.rules]
    split <;> rfl

theorem sumWithin_spec {moves : List Move} {horizons : List Nat} (h : Tracks engine rules capacity real)
    (inside : ∀ next ∈ moves, ∀ t ∈ ray next, t < capacity) (enough : moves.length ≤ horizons.length)
    (score : Nat) :
    ∃ new result, engine.sumWithin score (moves.zip horizons) = some (new, result)
      ∧ (result = none ∨ result = some (score + lineScore rules capacity real (moves.map ray))) := by
  induction moves generalizing engine real horizons score with
  | nil => exact ⟨engine, _, rfl, .inr rfl⟩
  | cons next rest ih =>
    obtain _ | ⟨horizon, horizons⟩ := horizons
    · cases enough
    have ⟨first, others⟩ := forall_mem_cons.1 inside
    obtain ⟨new, ⟨result, _⟩ | ⟨result, tracks, _⟩⟩ := playWithin_spec h first horizon
    · exact ⟨new, none, by simp [Engine.sumWithin, result], .inl rfl⟩
    · rw [zip_cons_cons, Engine.sumWithin, result, map_cons, lineScore, ← Nat.add_assoc]
      exact ih tracks others (Nat.le_of_succ_le_succ enough) _

theorem sumWhole_spec {moves : List Move} (h : Tracks engine rules capacity real)
    (whole : engine.line.isPartial = false) (inside : ∀ next ∈ moves, ∀ t ∈ ray next, t < capacity)
    (score : Nat) :
    engine.sumWhole score moves = some (score + lineScore rules capacity real (moves.map ray)) := by
  induction moves generalizing engine real score with
  | nil => rfl
  | cons next rest ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 inside
    obtain ⟨new, ⟨_, isPartial⟩ | ⟨result, tracks, staysWhole⟩⟩ := playWithin_spec h first capacity
    · simp [whole] at isPartial
    · rw [Engine.sumWhole, Engine.play, h.capacity, result, map_cons, lineScore, ← Nat.add_assoc]
      exact ih tracks (staysWhole whole (Nat.le_refl _)) others _

theorem playAll_spec {moves : List Move} (h : Tracks engine rules capacity real)
    (whole : engine.line.isPartial = false) (inside : ∀ next ∈ moves, ∀ t ∈ ray next, t < capacity) :
    ∃ new, moves.foldlM (fun engine next => (engine.play next).map (·.1)) engine = some new
      ∧ new.line.marbles = lastLine capacity real (moves.map ray) := by
  induction moves generalizing engine real with
  | nil =>
    obtain ⟨tail, holds⟩ := h.holds
    exact ⟨engine, rfl, by simp [lastLine, holds.real, holds.whole whole]⟩
  | cons next rest ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 inside
    obtain ⟨new, ⟨_, isPartial⟩ | ⟨result, tracks, staysWhole⟩⟩ := playWithin_spec h first capacity
    · simp [whole] at isPartial
    · rw [foldlM_cons, Engine.play, h.capacity, result]
      exact ih tracks (staysWhole whole (Nat.le_refl _)) others

/-- Whatever its buffers held, an engine that has started stands for the first board. -/
theorem start_spec {game : Game} (valid : game.Valid) (engine : Engine) :
    Tracks (engine.start game) game.rules (game.size * game.size - 1) (firstLine game) := by
  obtain ⟨c, size⟩ : ∃ c, game.size = 2 * c + 1 := ⟨game.size / 2, by have := valid.2.1; omega⟩
  have length : (firstLine game).length = game.size * game.size - 1 := by
    rw [firstLine, size, places_eq, length_map, length_map, length_rings, capacity_eq]
  refine ⟨⟨[], ?_⟩, firstLine_small valid, nofun, fun _ => ⟨rfl, length⟩, rfl, rfl⟩
  show Holds ((engine.line.reset (game.size * game.size - 1)).fill (firstLine game).toArray) _ _
  rw [← length]
  generalize firstLine game = cells
  let filled := { engine.line.reset cells.length with
    cells := (engine.line.cells.fill 0 4 4).write 4 (cells.toArray[·]!) cells.length }
  have ⟨walled, padded, marbles⟩ := endAt_spec (line := filled) (stop := 4 + cells.length) (by omega)
    fun i _ _ => by simp only [filled, get_write, get_fill]; rw [if_neg (by omega), if_pos (by omega)]
  refine ⟨walled, fun i _ _ => (get_fill ..).trans (if_pos (by omega)), Nat.le_add_right .., padded, ?_,
    fun _ => rfl⟩
  refine Eq.symm ((append_nil _).trans (marbles.trans (ext_getElem? fun i => ?_)))
  simp only [getElem?_slice, filled, get_write]
  grind

theorem targets_inside {game : Game} (valid : game.Valid) :
    ∀ next ∈ game.moves, ∀ t ∈ ray next, t < game.size * game.size - 1 := by
  have ⟨_, odd, _, _, _, reaches⟩ := valid
  obtain ⟨c, size⟩ : ∃ c, game.size = 2 * c + 1 := ⟨game.size / 2, by omega⟩
  rw [size, capacity_eq, ← length_rings (c := c)]
  exact fun next mem => ray_inside (by have := reaches next mem; omega)

theorem fast_score {game : Game} (valid : game.Valid) (engine : Engine) {horizons : List Nat}
    (enough : game.moves.length ≤ horizons.length) :
    engine.playGame game horizons
      = some (lineScore game.rules (game.size * game.size - 1) (firstLine game) (game.moves.map ray)) := by
  have inside := targets_inside valid
  obtain ⟨new, _, result, rfl | rfl⟩ := sumWithin_spec (start_spec valid engine) inside enough 0
  · simp [Engine.playGame, result, sumWhole_spec (start_spec valid new) rfl inside 0]
  · simp [Engine.playGame, result]

theorem length_horizons (moves : List Move) : (horizons moves).length = moves.length := by
  induction moves with
  | nil => rfl
  | cons next rest ih => exact congrArg (· + 1) ih

end Guseul.Marbles.Proof
