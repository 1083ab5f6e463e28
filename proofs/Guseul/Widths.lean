/-! The numbers that the Rust's integer types hold. -/

namespace Guseul

abbrev FitsI8 (value : Int) : Prop := -2 ^ 7 ≤ value ∧ value < 2 ^ 7
abbrev FitsI16 (value : Int) : Prop := -2 ^ 15 ≤ value ∧ value < 2 ^ 15
abbrev FitsU32 (value : Nat) : Prop := value < 2 ^ 32
abbrev FitsU64 (value : Nat) : Prop := value < 2 ^ 64

end Guseul
