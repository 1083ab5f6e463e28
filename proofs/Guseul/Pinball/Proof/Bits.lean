import Guseul.Pinball.Fast.Planes

/-! Facts about one word, and about the bits of a plane. -/

namespace Guseul.Pinball.Fast

open BitVec

/-- **The addition.** Where the sum differs from `empty`, a port on the left is seen: by the first cell
if the carry says so, and by any other if the cell before is a port, or is empty and sees one. -/
theorem add_sees {empty ports carry : Word} (apart : ∀ i, ports.getLsbD i → empty.getLsbD i = false)
    (small : ∀ i, carry.getLsbD (i + 1) = false) :
    let sees i := (empty + (ports <<< 1 ||| carry)).getLsbD i ^^ empty.getLsbD i
    sees 0 = carry.getLsbD 0 ∧
      ∀ i, i + 1 < 64 → sees (i + 1) = (sees i && empty.getLsbD i || ports.getLsbD i) := by
  have first : (ports <<< 1 ||| carry).getLsbD 0 = carry.getLsbD 0 := by simp
  have later (i : Nat) (inside : i + 1 < 64) :
      (ports <<< 1 ||| carry).getLsbD (i + 1) = ports.getLsbD i := by
    rw [getLsbD_or, small, getLsbD_shiftLeft]; simp [inside]
  generalize ports <<< 1 ||| carry = added at *
  have never (i : Nat) (inside : i < 64) :
      (added.getLsbD i && BitVec.carry i empty added false) = false := by
    induction i with
    | zero => rw [carry_zero, Bool.and_false]
    | succ i ih =>
      have ih := ih (by omega)
      have apart := apart i
      rw [later i inside, carry_succ]
      revert ih apart
      cases ports.getLsbD i <;> cases empty.getLsbD i <;> cases added.getLsbD i <;>
        cases BitVec.carry i empty added false <;> decide
  dsimp only
  constructor
  · rw [getLsbD_add (by omega), carry_zero, first]
    cases empty.getLsbD 0 <;> cases carry.getLsbD 0 <;> rfl
  · intro i inside
    have never := never i (by omega)
    have apart := apart i
    rw [getLsbD_add inside, getLsbD_add (by omega), later i inside, carry_succ]
    revert never apart
    cases ports.getLsbD i <;> cases empty.getLsbD i <;> cases added.getLsbD i <;>
      cases BitVec.carry i empty added false <;> cases empty.getLsbD (i + 1) <;> decide

/-- The cells after `i`, up to `i + k`, are empty. -/
private def Clear (empty : Word) (i k : Nat) : Prop := ∀ j, i < j → j ≤ i + k → empty.getLsbD j

private theorem clear_zero {empty : Word} {i : Nat} : Clear empty i 0 := fun _ _ _ => by omega

private theorem clear_one {empty : Word} {i : Nat} : Clear empty i 1 ↔ empty.getLsbD (i + 1) :=
  ⟨fun clear => clear _ (by omega) (by omega), fun bit j _ _ => by rwa [show j = i + 1 by omega]⟩

private theorem clear_add {empty : Word} {i k l : Nat} :
    Clear empty i (k + l) ↔ Clear empty i k ∧ Clear empty (i + k) l := by
  refine ⟨fun clear => ⟨fun j _ _ => clear j (by omega) (by omega),
    fun j _ _ => clear j (by omega) (by omega)⟩, fun ⟨near, far⟩ j _ _ => ?_⟩
  by_cases early : j ≤ i + k
  · exact near j (by omega) early
  · exact far j (by omega) (by omega)

/-- A bit less than `distance` away can slide to `i`. -/
private def Near (bits empty : Word) (distance i : Nat) : Prop :=
  ∃ k, k < distance ∧ bits.getLsbD (i + k) ∧ Clear empty i k

private theorem near_one {bits empty : Word} {i : Nat} : Near bits empty 1 i ↔ bits.getLsbD i :=
  ⟨fun ⟨k, _, bit, _⟩ => by rwa [show k = 0 by omega] at bit,
    fun bit => ⟨0, by omega, bit, clear_zero⟩⟩

private theorem near_add {bits empty : Word} {d e i : Nat} : Near bits empty (d + e) i ↔
    Near bits empty d i ∨ Near bits empty e (i + d) ∧ Clear empty i d := by
  constructor
  · rintro ⟨k, less, bit, clear⟩
    by_cases early : k < d
    · exact .inl ⟨k, early, bit, clear⟩
    · obtain ⟨l, rfl⟩ : ∃ l, k = d + l := ⟨k - d, by omega⟩
      exact .inr ⟨⟨l, by omega, by rwa [Nat.add_assoc], (clear_add.1 clear).2⟩, (clear_add.1 clear).1⟩
  · rintro (⟨k, less, rest⟩ | ⟨⟨l, less, bit, far⟩, near⟩)
    · exact ⟨k, by omega, rest⟩
    · exact ⟨d + l, by omega, by rwa [← Nat.add_assoc], clear_add.2 ⟨near, far⟩⟩

/-- The two variables of `slide_down`, when bits have slid by less than `distance`. -/
private def Slid (bits empty : Word) (distance : Nat) (state : Word × Word) : Prop :=
  ∀ i, (state.1.getLsbD i ↔ Near bits empty distance i) ∧
    (state.2.getLsbD (i + distance) ↔ Clear empty i distance)

private theorem Slid.double {bits empty : Word} {d : Nat} {state : Word × Word}
    (slid : Slid bits empty d state) :
    Slid bits empty (d + d) (state.1 ||| (state.1 &&& state.2) >>> d, state.2 &&& state.2 <<< d) := by
  intro i
  constructor
  · rw [near_add, ← (slid i).1, ← (slid i).2, ← (slid (i + d)).1]
    simp only [getLsbD_or, getLsbD_ushiftRight, getLsbD_and, Nat.add_comm d i, Bool.or_eq_true,
      Bool.and_eq_true]
  · rw [clear_add, ← (slid i).2, ← (slid (i + d)).2, ← Nat.add_assoc]
    simp only [getLsbD_and, getLsbD_shiftLeft, Nat.add_sub_cancel, Bool.and_eq_true]
    exact ⟨fun both => ⟨both.2.2, both.1⟩,
      fun both => ⟨both.2, ⟨decide_eq_true (lt_of_getLsbD both.2), by simp⟩, both.1⟩⟩

/-- **`slide_down`.** A cell gets its own bit, and that of the next cell if that is empty. -/
theorem slideDown_sees (bits empty : Word) (i : Nat) : (slideDown bits empty).getLsbD i =
    (bits.getLsbD i || (slideDown bits empty).getLsbD (i + 1) && empty.getLsbD (i + 1)) := by
  have start : Slid bits empty 1 (bits, empty) := fun _ => ⟨near_one.symm, clear_one.symm⟩
  have slid (i : Nat) : (slideDown bits empty).getLsbD i ↔ Near bits empty 64 i :=
    (start.double.double.double.double.double.double i).1
  have far : Near bits empty 64 i ↔ Near bits empty (1 + 64) i :=
    ⟨fun ⟨k, _, rest⟩ => ⟨k, by omega, rest⟩,
      fun ⟨k, _, bit, clear⟩ => ⟨k, by have := lt_of_getLsbD bit; omega, bit, clear⟩⟩
  rw [Bool.eq_iff_iff, Bool.or_eq_true, Bool.and_eq_true, slid, slid, far, near_add, near_one,
    clear_one]

theorem getLsbD_gather (bit : Nat → Bool) {i : Nat} (inside : i < 64) (count : Nat) :
    (gather bit count).getLsbD i = (decide (i < count) && bit i) := by
  induction count with
  | zero => simp [gather]
  | succ count ih =>
    rw [gather]
    by_cases here : count = i
    · subst here
      split <;> simp [-getLsbD_eq_getElem, *]
    · have : i < count + 1 ↔ i < count := by omega
      split <;> simp [-getLsbD_eq_getElem, ih, here, this]

theorem size_scan (round : Nat → Word → Word) (count : Nat) :
    (scan round count).words.size = count + 1 := by
  induction count with
  | zero => rfl
  | succ count ih => simp only [scan, Array.size_push, ih]

theorem word_scan (round : Nat → Word → Word) {i count : Nat} (early : i < count) :
    (scan round count).word (i + 1) = round i ((scan round count).word i) := by
  induction count with
  | zero => omega
  | succ count ih =>
    have word (j : Nat) : (scan round (count + 1)).word j =
        if j = count + 1 then round count ((scan round count).word count)
        else (scan round count).word j := by
      simp only [scan, Plane.word, Array.getD_eq_getD_getElem?, Array.getElem?_push, size_scan]
      split <;> rfl
    rw [word, word i, if_neg (show ¬i = count + 1 by omega)]
    by_cases last : i = count
    · rw [last, if_pos rfl]
    · rw [if_neg (by omega), ih (by omega)]

namespace Plane

variable {plane : Plane} {pos other count : Nat}

@[simp] theorem size_ofFn (word : Nat → Word) : (ofFn count word).words.size = count :=
  Array.size_ofFn

theorem word_ofFn (word : Nat → Word) {index : Nat} (inside : index < count) :
    (ofFn count word).word index = word index := by
  simp [ofFn, Plane.word, inside]

theorem word_outside {index : Nat} (outside : plane.words.size ≤ index) : plane.word index = 0 := by
  rw [word, Array.getD, dif_neg (by omega)]

theorem lt_of_bit (set : plane.bit pos) : pos / 64 < plane.words.size := by
  apply Nat.lt_of_not_le
  intro outside
  simp [bit, word_outside outside] at set

theorem bit_ofFn (word : Nat → Word) :
    (ofFn count word).bit pos ↔ pos / 64 < count ∧ (word (pos / 64)).getLsbD (pos % 64) := by
  constructor
  · intro set
    have inside := size_ofFn word ▸ lt_of_bit set
    exact ⟨inside, by rwa [bit, word_ofFn word inside] at set⟩
  · rintro ⟨inside, set⟩
    rwa [bit, word_ofFn word inside]

theorem getLsbD_word (index : Nat) {i : Nat} (inside : i < 64) :
    (plane.word index).getLsbD i = plane.bit (64 * index + i) := by
  rw [bit, show (64 * index + i) / 64 = index by omega, show (64 * index + i) % 64 = i by omega]

private theorem word_modify (change : Word → Word) (changed index : Nat) :
    word ⟨plane.words.modify changed change⟩ index =
      if changed = index ∧ index < plane.words.size then change (plane.word index)
      else plane.word index := by
  by_cases inside : index < plane.words.size <;> simp [word, inside, Array.getElem_modify]

theorem bit_clear : (plane.clear other).bit pos ↔ plane.bit pos ∧ pos ≠ other := by
  have small := Nat.mod_lt pos (show 0 < 64 by omega)
  rw [clear, bit, word_modify]
  split
  · simp only [getLsbD_and, getLsbD_not, getLsbD_twoPow, Bool.and_eq_true]
    exact and_congr_right fun _ => by simp; omega
  · exact ⟨fun set => ⟨set, by have := lt_of_bit set; omega⟩, (·.1)⟩

theorem bit_set (inside : other / 64 < plane.words.size) :
    (plane.set other).bit pos ↔ plane.bit pos ∨ pos = other := by
  rw [set, bit, word_modify]
  split
  · simp only [getLsbD_or, getLsbD_twoPow, Bool.or_eq_true]
    exact or_congr_right (by simp; omega)
  · exact (or_iff_left (by omega)).symm

theorem bit_foldl_clear (cells : List Nat) :
    (cells.foldl clear plane).bit pos ↔ plane.bit pos ∧ pos ∉ cells := by
  induction cells generalizing plane with
  | nil => simp
  | cons first rest ih =>
    rw [List.foldl_cons, ih, bit_clear, List.mem_cons, _root_.not_or, _root_.and_assoc]

theorem bit_foldl_set (cells : List Nat) (inside : ∀ other ∈ cells, other / 64 < plane.words.size) :
    (cells.foldl set plane).bit pos ↔ plane.bit pos ∨ pos ∈ cells := by
  induction cells generalizing plane with
  | nil => simp
  | cons first rest ih =>
    rw [List.forall_mem_cons] at inside
    rw [List.foldl_cons, ih (by simpa [set] using inside.2), bit_set inside.1, List.mem_cons,
      _root_.or_assoc]

end Plane

end Guseul.Pinball.Fast
