import Guseul.Pinball.Fast.Laps
import Guseul.Pinball.Proof.Shots

/-! Two laps give each shot that runs against a cycle its score, whatever the old notes are. -/

namespace Guseul.Pinball.Fast

open Table

variable {t : Table} {trip : Trip} {home : Nat}

namespace Trip

/-- The trip after `n` steps. -/
def run (t : Table) (trip : Trip) : Nat → Trip
  | 0 => trip
  | n + 1 => (run t trip n).advance t

theorem run_succ' (n : Nat) : trip.run t (n + 1) = (trip.advance t).run t n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [run, ih, run]

/-- One step, field by field. -/
theorem advance_eq : trip.advance t =
    let pos := t.ahead trip.ball
    { start := trip.start
      ball := t.next trip.ball
      odometer := trip.odometer + t.hit trip.ball
      lastBlackHole := if t.cell pos = -1 then trip.odometer else trip.lastBlackHole
      notes := if t.cell pos = 0 then trip.notes.setIfInBounds pos trip.odometer else trip.notes
      reports := if t.cell pos = 0 then
        (t.flip trip.ball, trip.odometer - max (trip.notes.getD pos 0) trip.lastBlackHole)
          :: trip.reports else trip.reports
      turned := if t.Turns trip.ball then pos :: trip.turned else trip.turned } := by
  have ahead : t.after trip.ball.heading trip.ball.pos = t.ahead trip.ball := rfl
  simp only [advance, ahead, next, hit, Turns, Hits, Table.flip, Ball.reversed]
  by_cases empty : t.cell (t.ahead trip.ball) = 0
  · simp [empty]
  · by_cases block : 1 ≤ t.cell (t.ahead trip.ball) ∧ t.cell (t.ahead trip.ball) ≤ 5
    · simp [empty, block, show t.cell (t.ahead trip.ball) ≠ -1 by omega]
    · by_cases hole : t.cell (t.ahead trip.ball) = -1 <;> simp [empty, block, hole]

@[simp] theorem run_start (n : Nat) : (trip.run t n).start = trip.start := by
  induction n with
  | zero => rfl
  | succ n ih => rw [run, advance_eq]; exact ih

@[simp] theorem run_ball (n : Nat) : (trip.run t n).ball = t.roll trip.ball n := by
  induction n with
  | zero => rfl
  | succ n ih => simp only [run, advance_eq, roll, ih]

theorem run_odometer (n : Nat) :
    (trip.run t n).odometer = trip.odometer + t.total t.hit trip.ball n := by
  induction n with
  | zero => rfl
  | succ n ih => simp only [run, advance_eq, total, ih, run_ball, Nat.add_assoc]

theorem run_turns (n : Nat) :
    (trip.run t n).turned.length = trip.turned.length + t.total t.turn trip.ball n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [run, advance_eq, total, run_ball]
    rw [turn]
    split <;> simp only [List.length_cons, ih] <;> omega

theorem mem_run_turned (n pos : Nat) : pos ∈ (trip.run t n).turned ↔ pos ∈ trip.turned ∨
    ∃ i, i < n ∧ t.Turns (t.roll trip.ball i) ∧ pos = t.ahead (t.roll trip.ball i) := by
  induction n with
  | zero => simp [run]
  | succ n ih =>
    rw [Nat.exists_lt_succ_right, ← or_assoc, ← ih]
    simp only [run, advance_eq, run_ball]
    split
    next turns => rw [List.mem_cons, and_iff_right turns, or_comm]
    next flat => exact (or_iff_left fun both => flat both.1).symm

theorem lap_eq {fuel period : Nat} (positive : 0 < period) (enough : period ≤ fuel)
    (solid : t.cell trip.start.pos ≠ 0) (back : t.roll trip.ball period = trip.start) :
    ∃ n, 0 < n ∧ t.roll trip.ball n = trip.start ∧ trip.lap t fuel = some (trip.run t n) := by
  induction fuel generalizing trip period with
  | zero => omega
  | succ fuel ih =>
    have ball : (trip.advance t).ball = t.next trip.ball := run_ball 1
    have start : (trip.advance t).start = trip.start := run_start 1
    simp only [lap, ball, start]
    by_cases now : t.next trip.ball = trip.start
    · exact ⟨1, by omega, now, by rw [if_pos ⟨now ▸ solid, now⟩]; rfl⟩
    · obtain ⟨rest, rfl⟩ : ∃ rest, period = rest + 1 := ⟨period - 1, by omega⟩
      have : rest ≠ 0 := by rintro rfl; exact now back
      obtain ⟨n, -, home, lap⟩ := ih (trip := trip.advance t) (period := rest) (by omega) (by omega)
        (start ▸ solid) (by rw [ball, start, ← roll_succ', back])
      exact ⟨n + 1, by omega, by rw [roll_succ', ← ball, home, start],
        by rw [if_neg (now ·.2), lap, run_succ']⟩

/-- What holds of a trip from its first step on. -/
structure Fit (t : Table) (trip : Trip) : Prop where
  live : t.Live trip.ball
  notes : t.cells.size ≤ trip.notes.size
  hole : trip.lastBlackHole ≤ trip.odometer

/-- The note on `home` tells what the ball would score if it turned round now, in a shot from there. -/
def Noted (t : Table) (trip : Trip) (home : Nat) : Prop :=
  trip.notes.getD home 0 ≤ trip.odometer ∧
  t.Ends t.hit home (t.flip trip.ball)
    (trip.odometer - max (trip.notes.getD home 0) trip.lastBlackHole)

theorem Fit.run (sound : t.Sound) (fit : trip.Fit t) (n : Nat) : (trip.run t n).Fit t := by
  induction n with
  | zero => exact fit
  | succ n ih =>
    obtain ⟨live, notes, hole⟩ := ih
    rw [Trip.run, advance_eq]
    refine ⟨sound.live_next live, ?_, ?_⟩ <;> dsimp only <;> split
    · rwa [Array.size_setIfInBounds]
    all_goals omega

/-- A note is right from the visit that writes it, and stays so. -/
theorem noted_advance (sound : t.Sound) (fit : trip.Fit t) (empty : t.cell home = 0)
    (known : t.ahead trip.ball = home ∨ trip.Noted t home) : (trip.advance t).Noted t home := by
  have hole := fit.hole
  have inside : home < trip.notes.size := Nat.lt_of_lt_of_le (sound.lt_size (by omega)) fit.notes
  have note : (trip.advance t).notes.getD home 0 =
      if t.ahead trip.ball = home then trip.odometer else trip.notes.getD home 0 := by
    simp only [advance_eq]
    by_cases here : t.ahead trip.ball = home
    · simp [here, empty, inside]
    · rw [if_neg here]
      by_cases writes : t.cell (t.ahead trip.ball) = 0
      · simp only [if_pos writes, Array.getD_eq_getD_getElem?, Array.getElem?_setIfInBounds_ne here]
      · rw [if_neg writes]
  rw [Noted, note]
  simp only [advance_eq]
  have stop (stops : t.Stops home trip.ball) {s : Nat} (zero : s = 0) :
      t.Ends t.hit home (t.flip (t.next trip.ball)) s :=
    zero ▸ .stop ((sound.stops_behind fit.live empty).2 stops)
  by_cases here : t.ahead trip.ball = home
  · have : t.hit trip.ball = 0 := if_neg (by rw [Hits, here]; omega)
    rw [if_pos here]
    exact ⟨by omega, stop (.inl here) (by omega)⟩
  · obtain ⟨le, ends⟩ := known.resolve_left here
    rw [if_neg here]
    refine ⟨by omega, ?_⟩
    by_cases falls : t.cell (t.ahead trip.ball) = -1
    · have : t.hit trip.ball = 0 := if_neg (by rw [Hits]; omega)
      rw [if_pos falls]
      exact stop (.inr falls) (by omega)
    · rw [if_neg falls, Nat.sub_add_comm (by omega)]
      exact sound.hits_back fit.live empty (·.elim here falls) ends

theorem noted_run (sound : t.Sound) (fit : trip.Fit t) (empty : t.cell home = 0) {n : Nat}
    (known : trip.Noted t home ∨ ∃ i, i < n ∧ t.ahead (t.roll trip.ball i) = home) :
    (trip.run t n).Noted t home := by
  induction n with
  | zero => exact known.resolve_right fun ⟨_, early, _⟩ => by omega
  | succ n ih =>
    rw [Nat.exists_lt_succ_right, ← or_assoc] at known
    exact noted_advance sound (fit.run sound n) empty (known.symm.imp (by rw [run_ball]; exact id) ih)

/-- Each empty cell of the cycle has its note. -/
def AllNoted (t : Table) (trip : Trip) : Prop :=
  ∀ c, t.Reaches trip.ball c → t.cell (t.ahead c) = 0 → trip.Noted t (t.ahead c)

theorem mem_run_reports (sound : t.Sound) (fit : trip.Fit t) (noted : trip.AllNoted t)
    (shot : Ball) (score n : Nat) : (shot, score) ∈ (trip.run t n).reports ↔
      (shot, score) ∈ trip.reports ∨
        ∃ i, i < n ∧ shot = t.flip (t.roll trip.ball i) ∧ t.Makes shot score := by
  induction n with
  | zero => simp [run]
  | succ n ih =>
    rw [Nat.exists_lt_succ_right, ← or_assoc, ← ih]
    simp only [run, advance_eq, run_ball]
    split
    next empty =>
      have ends := (noted_run (n := n) sound fit empty (.inl (noted _ ⟨n, rfl⟩ empty))).2
      rw [run_ball] at ends
      rw [List.mem_cons, or_comm, Prod.mk.injEq]
      refine or_congr_right (and_congr_right ?_)
      rintro rfl
      exact ⟨fun same => ⟨empty, same ▸ ends⟩, fun makes => makes.2.unique ends⟩
    next solid => exact (or_iff_left (by rintro ⟨rfl, empty, -⟩; exact solid empty)).symm

end Trip

theorem backUp_eq (sound : t.Sound) {fuel : Nat} {b : Ball} (live : t.Live b) (positive : 0 < fuel)
    (enough : t.cell b.pos = 0 → t.room b.heading.reversed b.pos + 1 < fuel) :
    ∃ start, backUp t fuel b = some start ∧ t.Live start ∧ t.cell start.pos ≠ 0 ∧
      t.Reaches start b := by
  induction fuel generalizing b with
  | zero => omega
  | succ fuel ih =>
    rw [backUp]
    split
    next empty =>
      have enough := enough empty
      have closer := sound.room_after (pos := b.pos) (by omega) b.heading.reversed
      have behind : t.flip b.reversed = ⟨t.after b.heading.reversed b.pos, b.heading⟩ := by
        simp only [Table.flip, ahead, Ball.reversed, reversed_reversed]
      have live := behind ▸ sound.live_flip (live_of_empty (b := b.reversed) empty)
      obtain ⟨start, found, live, solid, reaches⟩ :=
        ih live (by omega) (fun _ => by dsimp only; omega)
      exact ⟨start, found, live, solid, reaches.trans ⟨1, behind ▸ sound.next_flip_reversed empty⟩⟩
    next solid => exact ⟨b, rfl, live, solid, .refl b⟩

/-- What the two laps of the cycle of `b` find. -/
structure Lapped (t : Table) (b : Ball) (first second : Trip) : Prop where
  turned : ∀ pos, pos ∈ first.turned ↔ ∃ c, t.Reaches b c ∧ t.Turns c ∧ pos = t.ahead c
  bound : t.Settled (min first.odometer (first.turned.length + 1)) b
  reports : ∀ shot score, (shot, score) ∈ second.reports ↔
    t.Reaches (t.flip b) shot ∧ t.Makes shot score
  fit : first.Fit t
  noted : first.AllNoted t

/-- **Two laps** end, hear every slope of the cycle, and report just the shots that run against it,
each with its score. -/
theorem two_laps (sound : t.Sound) (notes : Array Nat) {b : Ball} (live : t.Live b) :
    ∃ first second, Trip.first t notes b = some first ∧ first.second t = some second ∧
      Lapped t b first second := by
  obtain ⟨start, found, liveStart, solid, reaches⟩ :=
    backUp_eq (fuel := t.cells.size + 1) sound live (by omega) fun empty => by
      have := sound.framed b.pos (by omega)
      cases b.heading <;> simp only [room, Direction.reversed] <;> omega
  obtain ⟨period, positive, few, back⟩ := sound.comes_back liveStart
  have onCycle {n : Nat} (positive : 0 < n) (back : t.roll start n = start) (c : Ball) :
      t.Reaches b c ↔ ∃ i, i < n ∧ t.roll start i = c := by
    constructor
    · intro further
      obtain ⟨i, rfl⟩ := reaches.trans further
      exact ⟨i % n, Nat.mod_lt i positive, roll_mod back i⟩
    · rintro ⟨i, -, rfl⟩
      exact (sound.reaches_symm liveStart reaches).trans ⟨i, rfl⟩
  let fresh : Trip :=
    { start, ball := start
      notes := if notes.size < t.cells.size then .replicate t.cells.size 0 else notes }
  have fit : fresh.Fit t := by
    refine ⟨liveStart, ?_, Nat.le_refl _⟩
    dsimp only [fresh]
    split
    · simp
    · omega
  obtain ⟨m, mPositive, mBack, firstLap⟩ := Trip.lap_eq (trip := fresh) positive few solid back
  let again : Trip := { fresh.run t m with reports := [] }
  have ball : again.ball = start := (Trip.run_ball m).trans mBack
  have goal : again.start = start := Trip.run_start m
  obtain ⟨n, nPositive, nBack, secondLap⟩ :=
    Trip.lap_eq (t := t) (trip := again) positive few (goal ▸ solid) (by rw [ball, goal, back])
  rw [ball, goal] at nBack
  have noted : again.AllNoted t := by
    intro c further empty
    obtain ⟨i, early, rfl⟩ := (onCycle mPositive mBack c).1
      ((sound.reaches_symm liveStart reaches).trans (ball ▸ further))
    exact Trip.noted_run sound fit empty (.inr ⟨i, early, rfl⟩)
  refine ⟨fresh.run t m, again.run t n, by rw [Trip.first, found]; exact firstLap, secondLap,
    ?_, ?_, ?_, fit.run sound m, noted⟩
  · intro pos
    rw [Trip.mem_run_turned, or_iff_right List.not_mem_nil]
    simp only [onCycle mPositive mBack]
    exact ⟨fun ⟨i, early, rest⟩ => ⟨_, ⟨i, early, rfl⟩, rest⟩,
      fun ⟨_, ⟨i, early, same⟩, rest⟩ => ⟨i, early, same ▸ rest⟩⟩
  · rw [Trip.run_odometer, Trip.run_turns]
    simpa [fresh] using (sound.settled_by_lap mPositive mBack).onward reaches
  · intro shot score
    have fitAgain : again.Fit t := let ⟨live, notes, hole⟩ := fit.run sound m; ⟨live, notes, hole⟩
    rw [Trip.mem_run_reports sound fitAgain noted, or_iff_right List.not_mem_nil, ball]
    constructor
    · rintro ⟨i, early, rfl, makes⟩
      exact ⟨sound.reaches_flip live ((onCycle nPositive nBack _).2 ⟨i, early, rfl⟩), makes⟩
    · rintro ⟨against, makes⟩
      have along := sound.reaches_flip (sound.live_flip live) against
      rw [sound.flip_flip live] at along
      obtain ⟨i, early, same⟩ := (onCycle nPositive nBack _).1 along
      exact ⟨i, early, by rw [same, sound.flip_flip (live_of_empty makes.1)], makes⟩

end Guseul.Pinball.Fast
