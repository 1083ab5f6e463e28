import Guseul.Marbles.Proof.Layout

/-! A wave over the queue is a wave of the rules. -/

namespace Guseul.Marbles.Proof

open Fast List

/-- Each of `blasts` has left a gap among those of `a..b`. -/
def Among (line : Line) (a b : Nat) (blasts : List Blast) : Prop :=
  ∀ x ∈ blasts, Gaps line a x.start ∧ Gaps line (x.start + x.length) b ∧ 4 ≤ x.length

/-- Like `Laid`, in the middle of a wave: every piece is short, and a run may span a queued gap. -/
inductive Cleared (line : Line) (Last : Nat → Nat → Prop) : Nat → List Nat → List Blast → Prop
  | nil : Padded line → Cleared line Last line.stop [] []
  | piece {a n c b l fresh q} : 1 ≤ n → n ≤ 3 → c ≠ 0 → All line.cells.get a (a + n) c →
      Gaps line (a + n) b → Among line (a + n) b fresh → (fresh = [] → l.head? ≠ some c) →
      (a + n = line.stop → Last n c) → Cleared line Last b l q →
      Cleared line Last a (replicate n c ++ l) (fresh ++ q)

variable {old line : Line} {Last : Nat → Nat → Prop} {a b c inner outer : Nat} {l : List Nat}
  {q fresh : List Blast}

theorem Cleared.le (h : Cleared line Last a l q) : a ≤ line.stop := by
  induction h with
  | nil => omega
  | piece _ _ _ _ gaps => have := gaps.le; omega

theorem Cleared.first (h : Cleared line Last a l q) :
    line.cells.get a = l.head?.getD 0 ∧ (a < line.stop → line.cells.get a ≠ 0) := by
  cases h with
  | nil padded => exact ⟨padded _ (by omega) (by omega), by omega⟩
  | piece hn _ marble all => rw [head_run hn, all a (by omega) (by omega)]; simp [marble]

theorem Among.bounds (h : Among line a b fresh) : ∀ x ∈ fresh, a ≤ x.start ∧ x.start + 4 ≤ b := by
  intro x mem
  have ⟨before, after, _⟩ := h x mem
  have := before.le
  have := after.le
  omega

theorem Cleared.next_ne (h : Cleared line Last b l q) (gaps : Gaps line a b)
    (among : Among line a b fresh) (marble : c ≠ 0) (differs : fresh = [] → l.head? ≠ some c) :
    line.cells.get a ≠ c :=
  gaps.next_ne marble h.first.1 fun _ =>
    differs (eq_nil_iff_forall_not_mem.2 fun x mem => by have := among.bounds x mem; omega)

theorem clear_spec (h : Laid old Last a l q) (same : Untouched a old line) :
    ∃ new b fresh later, clear line q = (new, wavePoints l) ∧ Keeps a line new ∧ q = fresh ++ later
      ∧ Gaps new a b ∧ Among new a b fresh ∧ Cleared new Last b (afterWave l) later
      ∧ (fresh = [] → (afterWave l).head? = l.head?) := by
  induction h generalizing line with
  | nil padded =>
    exact ⟨line, old.stop, [], [], rfl, .refl, rfl, .none _, nofun,
      same.stop ▸ .nil (same.padded padded), fun _ => rfl⟩
  | @run a n c next l q hn marble all gaps differs last _ ih =>
    have := gaps.le
    rw [wavePoints_run hn differs, afterWave_run hn differs]
    by_cases long : n ≥ 4
    · simp only [if_pos long, clear, nil_append]
      let filled := { line with cells := line.cells.fill a n 0 }
      have ⟨gap, noted⟩ := noteGap_spec (line := filled) (a := a) (b := a + n) (by omega)
        fun i ai ib => by simp [filled, get_fill, ai, ib]
      have keepsFilled : Keeps a line filled :=
        ⟨fun i _ => by simp only [filled, get_fill]; rw [if_neg (by omega)], fun _ _ => rfl, rfl,
          rfl, rfl, rfl⟩
      have sameFilled : Untouched (a + n) old filled :=
        ⟨fun i _ => by simp only [filled, get_fill]; rw [if_neg (by omega), same.cells i (by omega)],
          fun i _ => same.widths i (by omega), same.stop⟩
      have sameNoted := sameFilled.noteGap (a := a) (by omega)
      obtain ⟨new, b, fresh, later, result, keeps, rfl, beyond, among, cleared, _⟩ :=
        ih (sameNoted.mono gaps.le)
      have gap := keeps.gaps gap gaps.le
      have gaps := keeps.gaps (sameNoted.gaps gaps (by omega)) (by omega)
      refine ⟨new, b, ⟨a, n⟩ :: fresh, later, ?_,
        (keepsFilled.trans noted (by omega)).trans keeps (by omega), rfl,
        gap.join (gaps.join beyond), ?_, cleared, nofun⟩
      · rw [result, same.all all (Nat.le_refl _) a (by omega) (by omega), Nat.mul_comm]
      · exact forall_mem_cons.2 ⟨⟨.none _, gaps.join beyond, long⟩,
          fun x mem => ⟨gap.join (gaps.join (among x mem).1), (among x mem).2⟩⟩
    · simp only [if_neg long, Nat.zero_add]
      obtain ⟨new, b, fresh, later, result, keeps, rfl, beyond, among, cleared, head⟩ :=
        ih (same.mono (by omega))
      have gaps := keeps.gaps (same.gaps gaps (by omega)) (by omega)
      refine ⟨new, a, [], fresh ++ later, result, keeps.mono (by omega), rfl, .none _, nofun, ?_,
        fun _ => by rw [head_run hn, head_run hn]⟩
      exact .piece hn (by omega) marble (keeps.all (same.all all (by omega)) (by omega))
        (gaps.join beyond) (fun x mem => ⟨gaps.join (among x mem).1, (among x mem).2⟩)
        (fun none => head none ▸ differs) (by rwa [keeps.stop, same.stop]) cleared

theorem Cleared.crossOutward (h : Cleared old Last b l q) (same : Untouched outer old line)
    (gaps : Gaps old outer b) : crossOutward line outer = some b := by
  rw [(same.gaps gaps (by omega)).crossOutward (same.stop ▸ h.le), Fast.crossOutward, if_neg]
  rw [same.stop, same.cells b gaps.le]
  exact fun ⟨inside, empty⟩ => h.first.2 inside empty

/-- The `count` marbles of colour `c` at the front of `l` hop to `inner`, and one gap is left. -/
def Hopped (old line : Line) (Last : Nat → Nat → Prop) (c inner outer b : Nat) (l : List Nat)
    (q : List Blast) : Prop :=
  ∃ new count next rest swallowed later,
    hopOver line c inner outer = some (new, inner + count, next) ∧ Keeps inner line new
      ∧ All new.cells.get inner (inner + count) c ∧ Gaps new (inner + count) next
      ∧ inner + count < next ∧ b ≤ next ∧ Untouched next old new ∧ Cleared old Last next rest later
      ∧ l = replicate count c ++ rest ∧ rest.head? ≠ some c
      ∧ q = swallowed ++ later ∧ ∀ x ∈ swallowed, x.start < next

theorem hopOver_stops (h : Cleared old Last b l q) (marble : c ≠ 0) (differs : l.head? ≠ some c)
    (same : Untouched outer old line) (gaps : Gaps old outer b) (far : inner + 4 ≤ outer)
    (empty : All line.cells.get inner outer 0) : Hopped old line Last c inner outer b l q := by
  have := gaps.le
  have beyond := (same.gaps gaps (by omega)).all
  have ⟨gap, keeps⟩ := noteGap_spec (line := line) (a := inner) (b := b) (by omega)
    fun i => by have := empty i; have := beyond i; omega
  have other : line.cells.get b ≠ c := by
    rw [same.cells b gaps.le]
    exact (Gaps.none b).next_ne marble h.first.1 fun _ => differs
  refine ⟨_, 0, b, l, [], q, ?_, keeps, fun i => by omega, gap, by omega, by omega,
    (same.mono gaps.le).noteGap (by omega), h, rfl, differs, rfl, nofun⟩
  rw [hopOver, h.crossOutward same gaps]
  simp [other]

theorem hopOver_spec (h : Cleared old Last b l q) (marble : c ≠ 0)
    (same : Untouched outer old line) (gaps : Gaps old outer b) (far : inner + 4 ≤ outer)
    (empty : All line.cells.get inner outer 0) : Hopped old line Last c inner outer b l q := by
  induction h generalizing line inner outer with
  | nil padded => exact hopOver_stops (.nil padded) marble nofun same gaps far empty
  | @piece b n d after l fresh q hn short marble' all gapsAfter among differs last cleared ih =>
    have h := Cleared.piece hn short marble' all gapsAfter among differs last cleared
    by_cases other : d ≠ c
    · exact hopOver_stops h marble (by rw [head_run hn]; simpa using other) same gaps far empty
    obtain rfl : d = c := by omega
    have := gaps.le
    have := gapsAfter.le
    have beyond := (same.gaps gaps (by omega)).all
    have empty : All line.cells.get inner b 0 := fun i => by have := empty i; have := beyond i; omega
    have all := same.all all gaps.le
    have count := matchingOutward_eq all short
      (by rw [same.cells _ (by omega)]; exact cleared.next_ne gapsAfter among marble differs)
    have cells := get_hop (by omega) empty short all
    obtain ⟨new, more, next, rest, swallowed, later, result, keeps, joined, gap, _, _, sameNext,
        clearedNext, rfl, differsNext, rfl, behind⟩ :=
      ih (line := { line with cells := hop line.cells b inner n }) (inner := inner + n)
        (outer := b + n)
        ⟨fun i _ => by rw [cells, if_neg (by omega), if_neg (by omega), same.cells i (by omega)],
          fun i _ => same.widths i (by omega), same.stop⟩
        gapsAfter (by omega) (fun i _ _ => by rw [cells]; have := empty i; grind)
    have keepsHop : Keeps inner line { line with cells := hop line.cells b inner n } :=
      ⟨fun i _ => by rw [cells, if_neg (by omega), if_neg (by omega)], fun _ _ => rfl, rfl, rfl, rfl,
        rfl⟩
    rw [Nat.add_assoc] at result joined gap
    refine ⟨new, n + more, next, rest, fresh ++ swallowed, later, ?_, keepsHop.trans keeps (by omega),
      fun i _ _ => ?_, gap, by omega, by omega, sameNext, clearedNext,
      by rw [← append_assoc, replicate_append_replicate], differsNext, by simp, fun x mem => ?_⟩
    · rw [hopOver, h.crossOutward same gaps]
      simpa [all b (by omega) (by omega), count] using result
    · by_cases hopped : i < inner + n
      · rw [keeps.cells i hopped, cells, if_pos (by omega)]
      · exact joined i (by omega) (by omega)
    · rcases mem_append.1 mem with mem | mem
      · have := among.bounds x mem; omega
      · exact behind x mem

theorem closeGaps_skips {closed : Nat} {swallowed : List Blast}
    (behind : ∀ x ∈ swallowed, x.start < closed) :
    closeGaps line closed (swallowed ++ q) = closeGaps line closed q := by
  induction swallowed with
  | nil => rfl
  | cons x rest ih =>
    have ⟨first, others⟩ := forall_mem_cons.1 behind
    rw [cons_append, closeGaps, if_neg (by omega), ih others]

theorem closeGaps_spec {closed : Nat} (h : Cleared old Last a l q) (same : Untouched a old line)
    (ahead : closed ≤ a) (starts : StartsRun line.cells.get a) :
    ∃ new queue, closeGaps line closed q = some (new, queue) ∧ Keeps a line new
      ∧ Laid new Last a l queue := by
  induction size : l.length using Nat.strongRecOn generalizing l q a line closed with | _ _ ih
  subst size
  cases h with
  | nil padded => exact ⟨line, [], rfl, .refl, same.stop ▸ .nil (same.padded padded)⟩
  | @piece a n c b l fresh q hn short marble all gaps among differs last cleared =>
    have := gaps.le
    have all := same.all all (Nat.le_refl _)
    have nextOld := cleared.next_ne gaps among marble differs
    have next : line.cells.get (a + n) ≠ c := by rwa [same.cells _ (by omega)]
    have colour := all (a + n - 1) (by omega) (by omega)
    match fresh with
    | [] =>
      have gaps := same.gaps gaps (by omega)
      have startsNext : StartsRun line.cells.get b := by
        have := gaps.all (b - 1)
        by_cases touches : a + n = b <;> grind [StartsRun]
      obtain ⟨new, queue, result, keeps, laid⟩ :=
        ih _ (by simp; omega) cleared (same.mono (by omega)) (closed := closed) (by omega) startsNext rfl
      have laid := Laid.run hn marble (keeps.all all gaps.le) (keeps.gaps gaps (by omega))
        (differs rfl) (by rwa [keeps.stop, same.stop]) laid
      rw [if_neg (by omega)] at laid
      exact ⟨new, queue, result, keeps.mono (by omega), laid⟩
    | x :: others =>
      have ⟨before, after, wide⟩ := among x mem_cons_self
      have := before.le
      have := after.le
      have empty := (same.gaps gaps (by omega)).all
      have inward : crossInward line x.start = some (a + n) := by
        rw [(same.gaps before (by omega)).crossInward, crossInward, if_neg (by omega)]
      have count := matchingInward_eq all hn short fun _ => by
        have := all a
        obtain rfl | rfl : n = 1 ∨ n = 2 := by omega
        all_goals grind [StartsRun]
      obtain ⟨hopped, more, next, rest, swallowed, later, result, keepsHop, joined, gap, _, _,
          sameNext, clearedNext, rfl, differsNext, rfl, behind⟩ :=
        hopOver_spec (line := line) (inner := a + n) cleared marble (same.mono (by omega)) after
          (by omega) fun i _ _ => empty i (by omega) (by omega)
      have startsNext : StartsRun hopped.cells.get next := by
        have := gap.all (next - 1) (by omega) (by omega)
        unfold StartsRun; omega
      obtain ⟨new, queue, resultNext, keeps, laid⟩ :=
        ih _ (by simp; omega) clearedNext sameNext (Nat.le_refl _) startsNext rfl
      have whole : All hopped.cells.get a (a + (n + more)) c := fun i => by
        have := keepsHop.all all (Nat.le_refl _) i
        have := joined i
        omega
      have := laid.le
      have laid := Laid.run (n := n + more) (by omega) marble (keeps.all whole (by omega))
        (keeps.gaps (Nat.add_assoc .. ▸ gap) (by omega)) differsNext (by omega) laid
      rw [← replicate_append_replicate, append_assoc] at laid
      refine ⟨new, _, ?_, (keepsHop.mono (by omega)).trans keeps (by omega), laid⟩
      have skips : closeGaps hopped next (others ++ (swallowed ++ later)) = some (new, queue) := by
        rw [closeGaps_skips, closeGaps_skips behind, resultNext]
        intro y mem
        have := among.bounds y (mem_cons_of_mem _ mem)
        omega
      rw [cons_append, closeGaps, if_pos (by omega)]
      simp [closeGap, inward, colour, count, result, skips, Blast.new, Nat.add_assoc]

theorem wave_spec (h : Laid line Last 1 (wall ++ l) q) (noWall : 4 ∉ l) :
    ∃ new queue, wave line q = some (new, queue, wavePoints l) ∧ Keeps 1 line new
      ∧ Laid new Last 1 (wall ++ afterWave l) queue := by
  obtain ⟨a, all, gaps, last, laid⟩ := h.behindWall noWall
  obtain ⟨middle, b, fresh, later, result, keeps, rfl, beyond, among, cleared, head⟩ :=
    clear_spec laid .refl
  have := gaps.le
  have all := keeps.all all gaps.le
  have gaps := keeps.gaps gaps (by omega)
  have cleared := Cleared.piece (a := 1) (n := 3) (by omega) (by omega) (by omega) all
    (gaps.join beyond) (fun x mem => ⟨gaps.join (among x mem).1, (among x mem).2⟩)
    (fun none => head none ▸ head_ne_wall noWall) (by rwa [keeps.stop]) cleared
  obtain ⟨new, queue, closes, keepsNext, laid⟩ := closeGaps_spec (closed := 0) cleared .refl (by omega)
    fun _ _ => by simp [all 1, all 2, all 3]
  exact ⟨new, queue, by simp [wave, result, closes], (keeps.mono (by omega)).trans keepsNext (by omega),
    laid⟩

end Guseul.Marbles.Proof
