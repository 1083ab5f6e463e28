import Lean
import Guseul

/-!
Prints each theorem of `Guseul.lean` with the axioms that it rests on. Fails if anything under
`Guseul/` rests on another axiom than Lean's own, or runs other code than what the proofs see.
-/

open Lean

/-- `bv_decide` adds an axiom each time, which says that its checker accepted a certificate. -/
def isAllowed (name : Name) : Bool :=
  [``propext, ``Classical.choice, ``Quot.sound].contains name
    || name.components.contains `bv_decide

/-- Why `constant` would make a proof worthless, if it would. -/
def flaw (environment : Environment) (constant : ConstantInfo) : Option String :=
  let name := constant.name
  -- Lean itself makes one of these for each recursive function.
  if (Compiler.isUnsafeRecName? name).isSome then none
  else if constant matches .axiomInfo _ && !isAllowed name then "an axiom"
  else if constant matches .opaqueInfo _ || constant.isPartial then "partial or opaque"
  else if constant.isUnsafe then "unsafe"
  else if (Compiler.getImplementedBy? environment name).isSome then "implemented by other code"
  else if isExtern environment name then "extern"
  else if constant.getUsedConstantsAsSet.contains ``sorryAx then "unfinished"
  else none

run_meta do
  let environment ← getEnv
  for module in environment.header.moduleNames, data in environment.header.moduleData do
    if module.getRoot != `Guseul then continue
    for constant in data.constants do
      if let some flaw := flaw environment constant then
        logError m!"{constant.name} is {flaw}"
      if module == `Guseul && constant matches .thmInfo _ && !constant.name.isInternalDetail then
        let axioms ← collectAxioms constant.name
        IO.println s!"{← PrettyPrinter.ppSignature constant.name <&> (·.fmt)}"
        IO.println s!"  axioms: {axioms.toList}\n"
        for name in axioms do
          if !isAllowed name then logError m!"{constant.name} rests on {name}"
