import Guseul.Pinball.Fast.Laps
import Guseul.Pinball.Fast.Peel

/-! `src/pinball/fast/mod.rs`: peel, walk what is left, and peel less while that could score more. -/

namespace Guseul.Pinball.Fast

/-- When the first peeling stops. The theorem holds for every choice. -/
structure Tuning where
  mostPasses : Nat
  /-- Given how many slopes there were before the last pass, and how many are left. -/
  worthPeeling : (before left : Nat) → Bool

/-- The Rust's choice, given its `FEW` and `MOST_PASSES`. -/
def Tuning.ofConstants (few mostPasses : Nat) : Tuning :=
  ⟨mostPasses, fun before left => left > few ∧ left < before / 2⟩

/-- A cycle that was walked. It is kept only to be compared with the Rust. -/
structure Walk where
  start : Ball
  hits : Nat
  turns : Nat
  secondLap : Bool

structure Engine where
  kept : Plane
  notes : Array Nat
  best : Nat × Ball
  /-- Newest first. -/
  walks : List Walk := []

/-- The better of two; of equals, the one that was there. -/
def raise (report : Ball × Nat) (best : Nat × Ball) : Nat × Ball :=
  if report.2 > best.1 then (report.2, report.1) else best

/-- Raises `best` to the best shot of the cycle of `start`. -/
def walk (table : Table) (start : Ball) : Engine → Option Engine
  | { kept, notes, best, walks } => do
    let trip ← Trip.first table notes start
    let kept := Slopes.crossOff kept trip.turned
    let (hits, turns) := (trip.odometer, trip.turned.length)
    -- A shot scores no more than a whole lap, and is sent back at most once.
    if min hits (turns + 1) > best.1 then
      let trip ← trip.second table
      let best := trip.reports.foldr raise best
      some { kept, notes := trip.notes, best, walks := ⟨start, hits, turns, true⟩ :: walks }
    else
      some { kept, notes := trip.notes, best, walks := ⟨start, hits, turns, false⟩ :: walks }

def walkWhatIsLeft (table : Table) (planes : Planes) :
    (fuel : Nat) → (firstUntaken : Nat) → Engine → Option Engine
  | 0, _, _ => none
  | fuel + 1, firstUntaken, engine =>
    match Slopes.take planes engine.kept firstUntaken with
    | none => some engine
    | some (start, firstUntaken) =>
      match walk table start engine with
      | none => none
      | some engine => walkWhatIsLeft table planes fuel firstUntaken engine

/-- Peels until few slopes are left, or only long tracks and loops. Gives the number of passes too. -/
def peelFirst (tuning : Tuning) (table : Table) (planes : Planes) (passes before : Nat)
    (kept : Plane) : Nat × Plane :=
  let left := kept.count - table.wormholeCells.length
  if passes < tuning.mostPasses ∧ tuning.worthPeeling before left then
    peelFirst tuning table planes (passes + 1) left (planes.pass kept)
  else (passes, kept)
termination_by tuning.mostPasses - passes

/-- A track that d passes remove scores at most 4d+1. While that beats the best, peel less. -/
def backOff (table : Table) (planes : Planes) : (passes : Nat) → Engine → Option Engine
  | 0, engine => some engine
  | passes + 1, engine =>
    if engine.best.1 ≤ 4 * (passes + 1) then do
      let engine := { engine with kept := Slopes.peelAfresh planes passes }
      let engine ← walkWhatIsLeft table planes (table.cells.size + 1) 0 engine
      backOff table planes passes engine
    else some engine

/-- The tracks without a slope score 1 if they have an empty cell and a flat end. -/
def walkFirstScoring (table : Table) (engine : Engine) : (shots : List Ball) → Option Engine
  | [] => some engine
  | shot :: shots =>
    match table.meetsBlock table.states shot with
    | none => none
    | some true => walk table shot engine
    | some false => walkFirstScoring table engine shots

/-- `Engine::best`, once it has found a first shot. -/
def search (tuning : Tuning) (table : Table) (notes : Array Nat) (firstShot : Ball) :
    Option Engine := do
  let planes := Slopes.load table
  let (passes, kept) := peelFirst tuning table planes 0 (2 ^ 64 - 1) planes.restore
  let engine := { kept, notes, best := (0, firstShot) }
  let engine ← walkWhatIsLeft table planes (table.cells.size + 1) 0 engine
  let engine ← backOff table planes passes engine
  if engine.best.1 = 0 then walkFirstScoring table engine table.shots else some engine

/-- The best score on `board`, and a shot that makes it. `notes` is what earlier boards have left. -/
def best (tuning : Tuning) (notes : Array Nat) (board : Board) : Option Best :=
  let table := Table.load board
  match table.shots.head? with
  | none => some ⟨0, none⟩
  | some firstShot =>
    (search tuning table notes firstShot).map fun engine =>
      ⟨engine.best.1, some (table.shot engine.best.2)⟩

end Guseul.Pinball.Fast
