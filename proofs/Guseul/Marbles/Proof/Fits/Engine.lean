import Guseul.Marbles.Proof.Engine
import Guseul.Marbles.Proof.Fits.Cascade
import Guseul.Marbles.Proof.Fits.Spiral

/-! A line never outgrows its board, and a move scores at most three for each cell. So a game fits. -/

namespace Guseul.Marbles.Proof

open Fast List

attribute [local irreducible] Buffer.fill

variable {engine : Engine} {line : Line} {rules : Rules} {capacity : Nat} {real l targets : List Nat}
  {next : Move} {Last : Nat → Nat → Prop}

theorem wavePoints_le (small : ∀ c ∈ l, c ≤ 3) :
    wavePoints l + 3 * (afterWave l).length ≤ 3 * l.length := by
  induction l using runInduction with
  | nil => exact Nat.le_refl _
  | run n c l hn hl ih =>
    have := ih fun d mem => small d (mem_append_right _ mem)
    have := Nat.mul_le_mul_left n (small c (by simp; omega))
    rw [wavePoints_run hn hl, afterWave_run hn hl]
    split <;> simp only [length_append, length_replicate, length_nil] <;> omega

theorem settled_le (small : ∀ c ∈ l, c ≤ 3) : (settled l).2 ≤ 3 * l.length := by
  induction l using waveInduction with
  | short l short => rw [settled_short short]; exact Nat.zero_le _
  | long l long ih =>
    have := ih fun c mem => small c ((afterWave_sublist l).subset mem)
    have := wavePoints_le small
    rw [settled_long long]
    dsimp only
    omega

theorem struckPoints_le (small : ∀ c ∈ l, c ≤ 3) : struckPoints targets l ≤ 3 * targets.length := by
  induction targets with
  | nil => exact Nat.le_refl _
  | cons target rest ih =>
    have : l[target]?.getD 0 ≤ 3 := by
      cases found : l[target]? with
      | none => decide
      | some cell => exact small cell (mem_of_getElem? found)
    simp only [struckPoints, map_cons, sum_cons, length_cons] at ih ⊢
    omega

theorem length_survivors : (survivors targets l).length ≤ l.length :=
  Nat.le_trans (length_filter_le ..) (Nat.le_of_eq length_mapIdx)

theorem encode_even (source pairs : Buffer) (index written count : Nat) :
    (encode source pairs index written count).2 % 2 = written % 2 := by
  induction count generalizing pairs index written with
  | zero => rfl
  | succ count ih => rw [encode, ih]; split <;> omega

theorem forEachBlock_even (source pairs : Buffer) (wanted index written blocks : Nat) :
    (forEachBlock source pairs wanted index written blocks).2 % 2 = written % 2 := by
  induction blocks generalizing pairs index written with
  | zero => rfl
  | succ blocks ih =>
    have even := encode_even source pairs index written 64
    rw [forEachBlock]
    generalize encode source pairs index written 64 = block at even
    split
    · exact (ih ..).trans even
    · rfl

/-- A partial line that sufficed ends on a marble, so the kernel writes a pair. -/
theorem split_fits {target : Nat} (h : Laid line Last 1 (wall ++ l) []) (noWall : 4 ∉ l)
    (spare : All line.spare.get 1 4 4) (sufficed : line.sufficedFor target) (horizon : Nat) :
    Fits.split line horizon := by
  intro isPartial
  have ⟨_, marble⟩ : 4 + target < line.stop ∧ line.cells.get (line.stop - 1) ≠ 0 := by
    simpa [Line.sufficedFor, isPartial] using sufficed
  obtain ⟨b, _, gaps, _, laid⟩ := h.behindWall noWall
  have := gaps.all (line.stop - 1)
  obtain ⟨_, _, _, mem, _⟩ := laid.lastRun (by omega) marble
  have some : 2 ≤ (pairsOf l).length := by
    induction l using runInduction with
    | nil => cases mem
    | run n c l hn hl => simp [pairsOf_run hn hl]
  obtain ⟨pairs, written, result, _, _, complete⟩ := kernel_spec h noWall spare (min horizon line.capacity)
  have even := forEachBlock_even line.cells line.spare (min horizon line.capacity) 4 0
    ((line.stop - 4 + (64 - 1)) / 64)
  rw [result] at even ⊢
  by_cases few : written ≤ min horizon line.capacity
  · rw [← complete few, length_slice] at some; dsimp only; omega
  · dsimp only at even ⊢; omega

theorem strikeAny_stop {new : Line} {queue : List Blast} {points : Nat}
    (strikes : strikeAny line targets = some (new, queue, points)) : new.stop ≤ line.stop + 11 := by
  obtain ⟨cells, stop, rolls, kept⟩ := keepWords_spec (cells := (takeEach line.cells targets).1)
    ((line.stop - 4 + 7) / 8) (Nat.le_refl 4) (Nat.le_refl 4)
  obtain ⟨_, _, same⟩ := Option.bind_eq_some_iff.1 strikes
  have := kept.behind
  cases same
  simp only [Line.roll, rolls, Line.endAt]
  omega

/-- What a strike leaves, even of a partial line. `cells` is what the engine holds of the real line. -/
theorem strike_leaves (h : Tracks engine rules capacity real) (inside : ∀ t ∈ ray next, t < capacity) :
    ∃ struck queue Last, engine.strike next = some (struck, queue, struckPoints (ray next) engine.line.marbles)
      ∧ Laid struck Last 1 (wall ++ survivors (ray next) engine.line.marbles) queue
      ∧ struck.stop ≤ engine.line.stop + 11 ∧ struck.spare = engine.line.spare := by
  obtain ⟨tail, holds⟩ := h.holds
  cases tidy : engine.tidy with
  | false =>
    have ⟨whole, full⟩ := h.first tidy
    obtain rfl := holds.whole whole
    obtain ⟨struck, queue, strikes, rest, laid⟩ :=
      strikeAny_spec holds h.small (ray_nodup next) (full ▸ inside)
    rw [holds.real, append_nil] at strikes laid
    exact ⟨struck, queue, _, by simp [Engine.strike, tidy, strikes], laid, strikeAny_stop strikes, rest.2.1⟩
  | true =>
    have ⟨colours, noFour⟩ := h.tidy tidy
    obtain ⟨struck, queue, strikes, keeps, laid⟩ := strikeTidy_spec holds colours noFour (ray_spaced next)
    exact ⟨struck, queue, _, by simp [Engine.strike, tidy, strikes], laid,
      by have := keeps.stop; omega, keeps.rest.2.1⟩

/-- Each marble of the board may explode, and each target be struck. -/
theorem points_le (small : ∀ c ∈ l, c ≤ 3) (short : l.length ≤ 2001 * 2001) (fits : Fits.ray next) :
    (settled (survivors (ray next) l)).2 + struckPoints (ray next) l ≤ 2 ^ 24 := by
  have := settled_le fun c mem => (colours_survivors (targets := ray next) small c mem).2
  have := length_survivors (targets := ray next) (l := l)
  have := struckPoints_le (targets := ray next) small
  have : (ray next).length ≤ 1000 := by rw [ray, length_map, length_range']; exact fits.2.1
  omega

theorem playWithin_fits (h : Tracks engine rules capacity real) (inside : ∀ t ∈ ray next, t < capacity)
    (short : real.length ≤ 2001 * 2001) (rayFits : Fits.ray next) (horizon : Nat) :
    Fits.playWithin engine next horizon := by
  obtain ⟨tail, holds⟩ := h.holds
  have small (c : Nat) (mem : c ∈ engine.line.marbles) := h.small c (holds.real ▸ mem_append_left _ mem)
  have length : engine.line.marbles.length = engine.line.stop - 4 := length_slice
  rw [holds.real, length_append] at short
  refine ⟨⟨holds.low, fun i low _ => ?_⟩, rayFits, strikeTidy_fits fun target mem => ?_, ?_⟩
  · have := fun high => small _ (mem_slice.2 ⟨i, low, high, rfl⟩)
    have := holds.padded i
    omega
  · have := le_outermostTarget next target mem
    have := outermostTarget_le rayFits
    omega
  obtain ⟨struck, queue, Last, strikes, laid, _, spare⟩ := strike_leaves h inside
  have colours := colours_survivors (targets := ray next) small
  obtain ⟨calm, explodes, keeps, laidCalm, _⟩ := explode_spec laid colours.noWall 0
  have := points_le small (by omega) rayFits
  rw [strikes]
  rintro _ _ _ ⟨⟩
  refine ⟨explode_fits laid (fun c mem => (colours c mem).2) (by omega), ?_⟩
  rw [explodes]
  rintro _ _ ⟨⟩
  exact ⟨by omega, fun sufficed => split_fits laidCalm (colours.sublist (settled_spec _).1).noWall
    (keeps.rest.2.1 ▸ spare ▸ holds.spare) sufficed horizon⟩

theorem sumWithin_fits {moves : List Move} {score : Nat} (h : Tracks engine rules capacity real)
    (inside : ∀ next ∈ moves, ∀ t ∈ ray next, t < capacity) (rays : ∀ next ∈ moves, Fits.ray next)
    (short : real.length ≤ capacity) (small : capacity ≤ 2001 * 2001)
    (room : score + 2 ^ 24 * moves.length < 2 ^ 64) (horizons : List Nat) :
    Fits.sumWithin engine score (moves.zip horizons) := by
  induction moves generalizing engine real horizons score with
  | nil => trivial
  | cons next rest ih =>
    obtain _ | ⟨horizon, horizons⟩ := horizons
    · trivial
    rw [forall_mem_cons] at inside rays
    rw [length_cons] at room
    refine ⟨playWithin_fits h inside.1 (by omega) rays.1 horizon, ?_⟩
    obtain ⟨new, ⟨result, _⟩ | ⟨result, tracks, _⟩⟩ := playWithin_spec h inside.1 horizon <;> rw [result]
    · nofun
    rintro _ _ ⟨⟩
    have : movePoints rules (ray next) real ≤ 2 ^ 24 := by
      have := points_le h.small (by omega) rays.1
      rw [movePoints]; split <;> omega
    exact ⟨by omega, ih tracks inside.2 rays.2 (length_take_le ..) (by omega) horizons⟩

theorem game_fits {game : Game} (valid : game.Valid) (within : game.WithinLimits) (engine : Engine)
    (horizons : List Nat) : Fits.horizons game.moves ∧ Fits.playGame engine game horizons := by
  have ⟨large, odd, _, _, _, reaches⟩ := valid
  have small : game.size ≤ 2001 := within.1
  have few : game.moves.length ≤ 1000000 := within.2
  have rays (next : Move) (mem : next ∈ game.moves) : Fits.ray next :=
    ray_fits (reaches next mem).1 (by have := reaches next mem; omega)
  have := Nat.mul_le_mul small small
  have := Nat.mul_le_mul large large
  have tracks := start_spec valid engine
  exact ⟨horizons_fit rays, by omega, by omega, places_fit odd small,
    sumWithin_fits tracks (targets_inside valid) rays (Nat.le_of_eq (tracks.first rfl).2) (by omega)
      (by omega) horizons⟩

end Guseul.Marbles.Proof
