import Guseul.Pinball.Fast.Engine
import Guseul.Pinball.Proof.Laps
import Guseul.Pinball.Proof.Take

/-! Crossing off, backing off, the skipped second laps and the case of no slope lose nothing. -/

namespace Guseul.Pinball.Fast

open Table

variable {t : Table} {planes : Planes} {engine : Engine} {b : Ball}

/-- The shot in `best` makes at least the score beside it. -/
def Real (t : Table) (best : Nat × Ball) : Prop := ∃ score, t.Makes best.2 score ∧ best.1 ≤ score

/-- No shot scores more than `bound`. -/
def Bounded (t : Table) (bound : Nat) : Prop := ∀ shot score, t.Makes shot score → score ≤ bound

theorem foldr_raise {best : Nat × Ball} (real : Real t best) (reports : List (Ball × Nat))
    (right : ∀ report ∈ reports, t.Makes report.1 report.2) :
    Real t (reports.foldr raise best) ∧ best.1 ≤ (reports.foldr raise best).1 ∧
      ∀ report ∈ reports, report.2 ≤ (reports.foldr raise best).1 := by
  induction reports with
  | nil => exact ⟨real, Nat.le_refl _, nofun⟩
  | cons report rest ih =>
    rw [List.forall_mem_cons] at right ⊢
    obtain ⟨real, raised, above⟩ := ih right.2
    rw [List.foldr_cons, raise]
    split
    next better =>
      exact ⟨⟨_, right.1, Nat.le_refl _⟩, by dsimp only; omega, Nat.le_refl _,
        fun other old => by have := above other old; dsimp only; omega⟩
    next worse => exact ⟨real, raised, by omega, above⟩

/-- One walk settles its cycle, with a second lap or without, and crosses off just its slopes. -/
theorem walk_spec (sound : t.Sound) (live : t.Live b) (real : Real t engine.best) :
    ∃ after, walk t b engine = some after ∧ Real t after.best ∧ engine.best.1 ≤ after.best.1 ∧
      t.Settled after.best.1 b ∧
      ∀ pos, after.kept.bit pos ↔
        engine.kept.bit pos ∧ ¬∃ c, t.Reaches b c ∧ t.Turns c ∧ pos = t.ahead c := by
  obtain ⟨kept, notes, best, walks⟩ := engine
  obtain ⟨first, second, firstLap, secondLap, lapped⟩ := two_laps sound notes live
  have crossed (pos : Nat) := Plane.bit_foldl_clear (plane := kept) (pos := pos) first.turned
  simp only [lapped.turned] at crossed
  simp only [walk, firstLap, secondLap, Option.bind_eq_bind, Option.bind_some]
  split
  · obtain ⟨real, raised, above⟩ :=
      foldr_raise real second.reports fun report heard => ((lapped.reports _ _).1 heard).2
    refine ⟨_, rfl, real, raised, (sound.settled_flip live).1 fun shot score reaches makes => ?_,
      crossed⟩
    exact above _ ((lapped.reports shot score).2 ⟨reaches, makes⟩)
  next skipped =>
    exact ⟨_, rfl, real, Nat.le_refl _, lapped.bound.mono (Nat.le_of_not_lt skipped), crossed⟩

/-- All balls that one slope turns are on one track. -/
theorem settled_of_same_slope (sound : t.Sound) {c : Ball} {bound : Nat} (liveB : t.Live b)
    (liveC : t.Live c)
    (turnedB : t.Turns b) (turnedC : t.Turns c) (same : t.ahead c = t.ahead b)
    (settled : t.Settled bound b) : t.Settled bound c := by
  have opens := (opens_of_turns turnedC _).2 (.inl rfl)
  rw [same] at opens
  rw [← sound.settled_flip liveC, Table.flip, same]
  rcases (opens_of_turns turnedB _).1 opens with port | port <;> rw [port]
  · exact (sound.settled_flip liveB).2 settled
  · exact settled.onward (reaches_next b)

/-- A ball that leaves a slope by a port is turned by that slope on its way round. -/
theorem turned_by_own_slope (sound : t.Sound) (live : t.Live b) (plain : t.cell b.pos ≤ 5)
    (opens : Opens (t.cell b.pos) b.heading) :
    ∃ c, t.Reaches b c ∧ t.Turns c ∧ b.pos = t.ahead c := by
  obtain ⟨period, positive, -, back⟩ := sound.comes_back live
  obtain ⟨n, rfl⟩ : ∃ n, period = n + 1 := ⟨period - 1, by omega⟩
  rw [roll] at back
  refine ⟨t.roll b n, ⟨n, rfl⟩, (sound.turns_behind (sound.live_roll live n)).1 ?_, ?_⟩
  · rw [back]
    apply turns_of_opens <;> rw [sound.ahead_flip live]
    · exact plain
    · simpa only [Table.flip, reversed_reversed] using opens
  · rw [← sound.pos_next (by rwa [← sound.cell_next, back]), back]

theorem countP_lt {α : Type} {p q : α → Bool} {list : List α} {lost : α} (fewer : ∀ x, p x → q x)
    (member : lost ∈ list) (was : q lost) (gone : ¬p lost) : list.countP p < list.countP q := by
  obtain ⟨front, rest, rfl⟩ := List.append_of_mem member
  have := List.countP_mono_left (l := front) fun x _ => fewer x
  have := List.countP_mono_left (l := rest) fun x _ => fewer x
  rw [List.countP_append, List.countP_append, List.countP_cons_of_pos was,
    List.countP_cons_of_neg gone]
  omega

/-- Walking what is left ends, and settles the track of every slope that was left. -/
theorem walkWhatIsLeft_spec (sound : t.Sound) (shows : planes.Show t) {fuel row : Nat}
    (real : Real t engine.best)
    (ported : ∀ pos, engine.kept.bit pos → ∃ side, Opens (t.cell pos) side)
    (taken : Slopes.Taken t engine.kept row)
    (enough : (List.range t.cells.size).countP engine.kept.bit < fuel) :
    ∃ after, walkWhatIsLeft t planes fuel row engine = some after ∧ Real t after.best ∧
      engine.best.1 ≤ after.best.1 ∧
      ∀ c, t.Live c → t.Turns c → engine.kept.bit (t.ahead c) → t.Settled after.best.1 c := by
  induction fuel generalizing engine row with
  | zero => omega
  | succ fuel ih =>
    have take := Slopes.take_spec sound shows ported taken
    rw [walkWhatIsLeft]
    split <;> rename_i result <;> rw [result] at take
    · exact ⟨engine, rfl, real, Nat.le_refl _, fun c _ turned left => by
        have := take _ left; have := turned.1.2; omega⟩
    rename_i start next
    obtain ⟨left, plain, opens, taken⟩ := take
    have inside := (opens_some.1 ⟨_, opens⟩).2
    have live : t.Live start := .inl inside
    obtain ⟨walked, walks, real, raised, settled, crossed⟩ := walk_spec sound live real
    have fewer (pos : Nat) (left : walked.kept.bit pos) := ((crossed pos).1 left).1
    have := countP_lt fewer (List.mem_range.2 (sound.lt_size inside)) left
      fun still => ((crossed _).1 still).2 (turned_by_own_slope sound live plain opens)
    obtain ⟨after, ends, real, raisedMore, rest⟩ :=
      ih real (fun pos left => ported pos (fewer pos left))
      (fun pos left => taken pos (fewer pos left)) (by omega)
    refine ⟨after, by rw [walks]; exact ends, real, by omega, fun c liveC turned left => ?_⟩
    by_cases passed : ∃ d, t.Reaches start d ∧ t.Turns d ∧ t.ahead c = t.ahead d
    · obtain ⟨d, reaches, turnedD, same⟩ := passed
      exact settled_of_same_slope sound (sound.live_of_reaches live reaches) liveC turnedD turned same
        ((settled.onward reaches).mono raisedMore)
    · exact rest c liveC turned ((crossed _).2 ⟨left, passed⟩)

/-- After d passes and the walks, no shot beats both the best and 4d+1. -/
theorem round_spec (sound : t.Sound) (shows : planes.Show t) (passes : Nat)
    (real : Real t engine.best)
    (peeled : engine.kept = Slopes.peelAfresh planes passes) :
    ∃ after, walkWhatIsLeft t planes (t.cells.size + 1) 0 engine = some after ∧ Real t after.best ∧
      Bounded t (max after.best.1 (4 * passes + 1)) := by
  have bit := peeled ▸ Planes.bit_peelAfresh sound shows passes
  obtain ⟨after, ends, real, -, settled⟩ := walkWhatIsLeft_spec (fuel := t.cells.size + 1) (row := 0)
    sound shows real (fun pos left => ((bit pos).1 left).opens) (fun _ _ _ => Nat.zero_le _)
    (Nat.lt_succ_of_le (Nat.le_trans List.countP_le_length (Nat.le_of_eq List.length_range)))
  refine ⟨after, ends, real, fun shot score makes => ?_⟩
  by_cases high : 4 * passes + 1 < score
  · obtain ⟨c, reaches, turned, survives⟩ := sound.survivor makes high
    have live := live_of_empty makes.1
    have := settled c (sound.live_of_reaches live reaches) turned ((bit _).2 survives) shot score
      (sound.reaches_symm live reaches) makes
    omega
  · omega

theorem peelFirst_eq (tuning : Tuning) (passes before : Nat) {kept : Plane}
    (peeled : kept = Slopes.peelAfresh planes passes) :
    ∃ made, peelFirst tuning t planes passes before kept = (made, Slopes.peelAfresh planes made) := by
  fun_induction peelFirst tuning t planes passes before kept with
  | case1 passes before kept left _ ih => exact ih (by rw [peeled, Slopes.peelAfresh])
  | case2 passes => exact ⟨passes, by rw [peeled]⟩

theorem backOff_spec (sound : t.Sound) (shows : planes.Show t) (passes : Nat)
    (real : Real t engine.best)
    (bounded : Bounded t (max engine.best.1 (4 * passes + 1))) :
    ∃ after, backOff t planes passes engine = some after ∧ Real t after.best ∧
      Bounded t (max after.best.1 1) := by
  induction passes generalizing engine with
  | zero => exact ⟨engine, rfl, real, bounded⟩
  | succ passes ih =>
    rw [backOff]
    split
    · obtain ⟨walked, walks, real, bounded⟩ := round_spec
        (engine := { engine with kept := Slopes.peelAfresh planes passes })
        sound shows passes real rfl
      simp only [walks, Option.bind_eq_bind, Option.bind_some]
      exact ih real bounded
    · exact ⟨engine, rfl, real, fun shot score makes => by have := bounded shot score makes; omega⟩

/-- `meets_block` ends, and if it says yes the ball scores. -/
theorem meetsBlock_spec {home fuel n score : Nat} (empty : t.cell home = 0)
    (stops : t.Stops home (t.roll b n)) (enough : n < fuel) (ends : t.Ends t.hit home b score) :
    ∃ meets, t.meetsBlock fuel b = some meets ∧ (meets → 1 ≤ score) := by
  induction fuel generalizing b n score with
  | zero => omega
  | succ fuel ih =>
    have stopped (stops : t.Stops home b) : t.cell (t.ahead b) ≤ 0 := by
      rcases stops with rfl | hole <;> omega
    simp only [meetsBlock, show t.after b.heading b.pos = t.ahead b from rfl]
    split
    next wormhole =>
      cases ends with
      | stop now => have := stopped now; omega
      | go goes rest =>
        cases n with
        | zero => exact absurd stops goes
        | succ n =>
          obtain ⟨meets, says, scores⟩ := ih (roll_succ' b n ▸ stops) (by omega) rest
          exact ⟨meets, next_of_wormhole wormhole ▸ says, fun yes => by have := scores yes; omega⟩
    next plain =>
      refine ⟨_, rfl, fun yes => ?_⟩
      have block := of_decide_eq_true yes
      cases ends with
      | stop now => have := stopped now; omega
      | go => have : t.hit b = 1 := if_pos ⟨block, by omega⟩; omega

/-- If no shot meets a block, then nothing ever does. -/
theorem no_score (sound : t.Sound) {home fuel score : Nat}
    (never : ∀ shot, t.cell shot.pos = 0 → t.meetsBlock t.states shot = some false)
    (ends : t.Ends t.hit home b score) (misses : t.meetsBlock fuel b = some false) : score = 0 := by
  induction ends generalizing fuel with
  | stop => rfl
  | @go b score goes _ ih =>
    cases fuel with
    | zero => cases misses
    | succ fuel =>
      simp only [meetsBlock, show t.after b.heading b.pos = t.ahead b from rfl] at misses
      rcases sound.kinds b with empty | ⟨low, high⟩ | hole | wormhole
      · rw [ih (never _ (by rwa [sound.cell_next])), hit, if_neg (by rw [Hits]; omega)]
      · rw [if_neg (by omega), decide_eq_true low] at misses; cases misses
      · exact absurd (.inr hole) goes
      · rw [if_pos wormhole, ← next_of_wormhole wormhole] at misses
        rw [ih misses, hit, if_neg (by rw [Hits]; omega)]

theorem walkFirstScoring_spec (sound : t.Sound) (real : Real t engine.best) (shots : List Ball)
    (empty : ∀ shot ∈ shots, t.cell shot.pos = 0) :
    ∃ after, walkFirstScoring t engine shots = some after ∧ Real t after.best ∧
      (1 ≤ after.best.1 ∨ ∀ shot ∈ shots, t.meetsBlock t.states shot = some false) := by
  induction shots with
  | nil => exact ⟨engine, rfl, real, .inr nofun⟩
  | cons shot rest ih =>
    rw [List.forall_mem_cons] at empty
    obtain ⟨n, early, stops⟩ := sound.shot_stops empty.1
    obtain ⟨score, makes⟩ := sound.shot_makes empty.1
    obtain ⟨meets, says, scores⟩ := meetsBlock_spec empty.1 stops early makes.2
    rw [walkFirstScoring, says, List.forall_mem_cons]
    cases meets with
    | true =>
      obtain ⟨after, walks, real, -, settled, -⟩ := walk_spec sound (live_of_empty empty.1) real
      exact ⟨after, walks, real,
        .inl (Nat.le_trans (scores rfl) (settled shot score (.refl _) makes))⟩
    | false =>
      obtain ⟨after, ends, real, found⟩ := ih empty.2
      exact ⟨after, ends, real, found.imp id (⟨says, ·⟩)⟩

/-- **The search ends with a shot that makes its score, and no shot makes more.** -/
theorem search_spec (sound : t.Sound) (tuning : Tuning) (notes : Array Nat)
    (empty : t.cell b.pos = 0) :
    ∃ engine, search tuning t notes b = some engine ∧ t.Makes engine.best.2 engine.best.1 ∧
      Bounded t engine.best.1 := by
  suffices found : ∃ engine, search tuning t notes b = some engine ∧ Real t engine.best ∧
      Bounded t engine.best.1 by
    obtain ⟨engine, ends, ⟨score, makes, le⟩, bounded⟩ := found
    exact ⟨engine, ends, Nat.le_antisymm (bounded _ _ makes) le ▸ makes, bounded⟩
  have shows := load_shows sound
  obtain ⟨score, makes⟩ := sound.shot_makes empty
  obtain ⟨passes, peels⟩ :=
    peelFirst_eq (t := t) (planes := Slopes.load t) (kept := (Slopes.load t).restore) tuning 0
      (2 ^ 64 - 1) rfl
  obtain ⟨walked, walks, real, bounded⟩ := round_spec
    (engine := { kept := Slopes.peelAfresh (Slopes.load t) passes, notes, best := (0, b) })
    sound shows passes ⟨score, makes, Nat.zero_le _⟩ rfl
  obtain ⟨backed, backs, real, bounded⟩ := backOff_spec sound shows passes real bounded
  simp only [search, peels, walks, backs, Option.bind_eq_bind, Option.bind_some]
  split
  next nothing =>
    obtain ⟨after, ends, real, found⟩ :=
      walkFirstScoring_spec sound real t.shots fun shot => (sound.mem_shots shot).1
    refine ⟨after, ends, real, fun shot score makes => ?_⟩
    have := bounded shot score makes
    rcases found with scored | never
    · omega
    · have never (shot : Ball) (empty : t.cell shot.pos = 0) :=
        never shot ((sound.mem_shots shot).2 empty)
      have := no_score sound never makes.2 (never shot makes.1)
      omega
  next scored =>
    exact ⟨backed, rfl, real, fun shot score makes => by have := bounded shot score makes; omega⟩

end Guseul.Pinball.Fast
