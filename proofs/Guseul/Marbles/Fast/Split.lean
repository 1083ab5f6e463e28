import Guseul.Marbles.Fast.Buffer

/-! `split/mod.rs` and `split/portable.rs`. `proofs/kernels` holds every kernel to this model. -/

namespace Guseul.Marbles.Fast

/-- Writes the pair of each of `count` cells, and steps past it only if the cell starts a run. -/
def encode (source pairs : Buffer) (index written : Nat) : (count : Nat) → Buffer × Nat
  | 0 => (pairs, written)
  | count + 1 =>
    let before := source.get (index - 1)
    let cell := source.get index
    let next := source.get (index + 1)
    let after := source.get (index + 2)
    let length := 1 + (if next = cell then 1 else 0) + (if next = cell ∧ after = cell then 1 else 0)
    let stride := if cell ≠ 0 ∧ cell ≠ before then 2 else 0
    let pairs := (pairs.set (START + written) length).set (START + written + 1) cell
    encode source pairs (index + 1) (written + stride) count

/-- Encodes up to `blocks` blocks. There is room for one more while no more than `wanted` is written. -/
def forEachBlock (source pairs : Buffer) (wanted index written : Nat) : (blocks : Nat) → Buffer × Nat
  | 0 => (pairs, written)
  | blocks + 1 =>
    if written ≤ wanted then
      let (pairs, written) := encode source pairs index written BLOCK
      forEachBlock source pairs wanted (index + BLOCK) written blocks
    else (pairs, written)

end Guseul.Marbles.Fast
