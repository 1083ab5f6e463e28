/-!
# What stands for a `Vec` of integers

The model of `src/marbles/fast/` has a file for each of its files. It differs from the Rust in these
ways:

- Integers have no width. `Fits.lean` says that they fit the Rust's.
- A word of four cells is four numbers. `proofs/kernels` proves that the Rust's words do the same.
- A buffer has no end, so no index is out of bounds.
- The queue is a list that each wave builds anew, and `Work` is not counted.

A `while` or `loop` is a `partial_fixpoint`, whose value is `none` if it never ends.
-/

namespace Guseul.Marbles.Fast

structure Buffer where
  items : Array Nat := #[]

namespace Buffer

def get (buffer : Buffer) (index : Nat) : Nat :=
  buffer.items.getD index 0

def set (buffer : Buffer) (index value : Nat) : Buffer :=
  if index < buffer.items.size then ⟨buffer.items.setIfInBounds index value⟩
  else ⟨(buffer.items ++ Array.replicate (index - buffer.items.size) 0).push value⟩

/-- Sets the `count` items from `start` on to `value 0`, `value 1` and so on. -/
def write (buffer : Buffer) (start : Nat) (value : Nat → Nat) : (count : Nat) → Buffer
  | 0 => buffer
  | count + 1 => (buffer.set (start + count) (value count)).write start value count

/-- `buffer[start..start + count].fill(value)` -/
def fill (buffer : Buffer) (start count value : Nat) : Buffer :=
  buffer.write start (fun _ => value) count

end Buffer

-- The Rust's constants. As macros they are plain numbers to the proofs.
scoped macro "GAP" : term => `((0 : Nat))
scoped macro "START" : term => `((4 : Nat))
scoped macro "WALL" : term => `((4 : Nat))
scoped macro "BLOCK" : term => `((64 : Nat))

end Guseul.Marbles.Fast
