import Guseul.Pinball.Fast.Table

/-! What one pass of peeling means, cell by cell and with no bits. -/

namespace Guseul.Pinball.Fast

/-- Whether a cell with that number has a port on that side: 1 ◣, 2 ◤, 3 ◥, 4 ◢, or a wormhole. -/
def Opens (cell : Int) : Direction → Prop
  | .up => cell = 1 ∨ cell = 4 ∨ 6 ≤ cell
  | .right => cell = 1 ∨ cell = 2 ∨ 6 ≤ cell
  | .down => cell = 2 ∨ cell = 3 ∨ 6 ≤ cell
  | .left => cell = 3 ∨ cell = 4 ∨ 6 ≤ cell

namespace Table

variable (t : Table)

/-- Looking from `pos` across empty cells, one sees a port of a cell that is kept. -/
inductive Faces (kept : Nat → Prop) (side : Direction) : (pos : Nat) → Prop
  | port {pos} : kept (t.after side pos) → Opens (t.cell (t.after side pos)) side.reversed →
    Faces kept side pos
  | across {pos} : t.cell (t.after side pos) = 0 → Faces kept side (t.after side pos) →
    Faces kept side pos

/-- **The pass on cells.** A wormhole stays. A slope stays if each of its ports faces another. -/
def Stays (kept : Nat → Prop) (pos : Nat) : Prop :=
  kept pos ∧ (6 ≤ t.cell pos ∨ ∀ side, Opens (t.cell pos) side → t.Faces kept side pos)

end Table

end Guseul.Pinball.Fast
