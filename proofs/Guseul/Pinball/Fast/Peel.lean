import Guseul.Pinball.Fast.Planes

/-! `src/pinball/fast/peel.rs`: peels slopes off the ends of tracks, and hands out the rest. -/

namespace Guseul.Pinball.Fast.Slopes

/-- The planes of a table. A wormhole counts as open on all sides. -/
def load (table : Table) : Planes :=
  let planes := Planes.load table
  let wormholes := table.wormholeCells
  { planes with
    empty := wormholes.foldl Plane.clear planes.empty
    opensUp := wormholes.foldl Plane.set planes.opensUp
    opensDown := wormholes.foldl Plane.set planes.opensDown
    opensLeft := wormholes.foldl Plane.set planes.opensLeft }

/-- The slopes and wormholes that survive that many passes. -/
def peelAfresh (planes : Planes) : (passes : Nat) → Plane
  | 0 => planes.restore
  | passes + 1 => planes.pass (peelAfresh planes passes)

/-- The first word with a slope left, among `word` and those to its right. -/
def firstInRow (planes : Planes) (kept : Plane) (word : Nat) : Option Nat :=
  if 0 < planes.height ∧ word < kept.words.size then
    if planes.slopes kept word ≠ 0 then some word else firstInRow planes kept (word + planes.height)
  else none
termination_by kept.words.size - word

/-- A ball that leaves the first slope that is left, and the new `first_untaken`. -/
def take (planes : Planes) (kept : Plane) (firstUntaken : Nat) : Option (Ball × Nat) :=
  if firstUntaken < planes.height then
    match firstInRow planes kept firstUntaken with
    | some word =>
      let pos := 64 * word + (planes.slopes kept word).ctz.toNat
      some (⟨pos, if planes.opensUp.bit pos then .up else .down⟩, firstUntaken)
    | none => take planes kept (firstUntaken + 1)
  else none
termination_by planes.height - firstUntaken

/-- A ball has passed the slopes on these cells, so their track need not be taken again. -/
def crossOff (kept : Plane) (turned : List Nat) : Plane := turned.foldl Plane.clear kept

end Guseul.Pinball.Fast.Slopes
