import Lean
import Guseul
import Main

/-!
Fails if anything in the proofs or in the program `model` rests on another axiom than Lean's own, or runs
other code than what the proofs see. Prints the statements, which `check` compares with `statements.txt`.
-/

open Lean

def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

def isOurs (module : Name) : Bool := ![`Init, `Std, `Lean].contains module.getRoot

/-- Why `constant` would make a proof worthless, if it would. -/
def flaw (environment : Environment) (constant : ConstantInfo) : Option String :=
  let name := constant.name
  -- `f._unsafe_rec` runs in the place of `f`. Lean makes one for each recursive function, and marks it
  -- as partial in a way that no source can.
  if (Compiler.isUnsafeRecName? name).isSome then
    if constant.isPartial then none else "not written by Lean itself"
  else if constant matches .axiomInfo _ then "an axiom"
  else if constant matches .opaqueInfo _ || constant.isPartial then "partial or opaque"
  else if constant.isUnsafe then "unsafe"
  else if (Compiler.getImplementedBy? environment name).isSome then "implemented by other code"
  else if isExtern environment name then "extern"
  else if (getExportNameFor? environment name).isSome then "exported, and may replace other code"
  else none

def audit (module : Name) (data : ModuleData) : MetaM Unit := do
  for imported in data.imports do
    -- With Lean's own library, a file could add declarations that no check here expects.
    if !isOurs imported.module && imported.module.getRoot != `Init then
      logError m!"{module} imports {imported.module}"
  for constant in data.constants do
    if let some flaw := flaw (← getEnv) constant then
      logError m!"{constant.name} is {flaw}"
    for used in ← collectAxioms constant.name do
      if !standardAxioms.contains used then logError m!"{constant.name} rests on {used}"

/-- What gives `constant` its meaning. For a theorem, that is not its proof. -/
def meaning : ConstantInfo → List Expr
  | .defnInfo definition => [definition.type, definition.value]
  | .inductInfo type => type.type :: type.ctors.map mkConst
  | constant => [constant.type]

/-- For each file, a hash of the statements and of the definitions that they use. So a statement cannot
be weakened through one of its words. The fast models are what is judged, and may change. -/
def fingerprints (theorems : Array Name) : MetaM (Array (Name × UInt64)) := do
  let mut hashes : NameMap UInt64 := {}
  let mut (waiting, seen) := (theorems, NameSet.empty)
  while let some name := waiting.back? do
    waiting := waiting.pop
    let some module ← findModuleOf? name | continue
    if seen.contains name || !isOurs module || module.components.contains `Fast then continue
    seen := seen.insert name
    let terms := meaning (← getConstInfo name)
    hashes := hashes.insert module (hashes.getD module 0 + hash (name, terms))
    waiting := terms.foldl (· ++ ·.getUsedConstants) waiting
  return hashes.toArray.qsort (·.1.toString < ·.1.toString)

run_meta do
  let header := (← getEnv).header
  let mut theorems := #[]
  for module in header.moduleNames, data in header.moduleData do
    if isOurs module then audit module data
    if module == `Guseul then
      theorems := data.constants.filter (· matches .thmInfo _) |>.map (·.name)
  theorems := theorems.filter (!·.isInternalDetail) |>.qsort (·.toString < ·.toString)
  for name in theorems do
    IO.println s!"{(← PrettyPrinter.ppSignature name).fmt}\n"
  for (module, fingerprint) in ← fingerprints theorems do
    IO.println s!"{module} {fingerprint}"
