import Guseul.Marbles.Fast.Line

/-! `cascade.rs`: strikes and explosions, at the cost of what they touch. -/

namespace Guseul.Marbles.Fast

structure Blast where
  start : Nat
  length : Nat

def Blast.new (start stop : Nat) : Blast :=
  ⟨start, stop - start⟩

/-- How many cells just before `index` hold `colour`, up to three. -/
def matchingInward (cells : Buffer) (index colour : Nat) : Nat :=
  if cells.get (index - 1) ≠ colour then 0
  else if cells.get (index - 2) ≠ colour then 1
  else if cells.get (index - 3) ≠ colour then 2
  else 3

/-- How many cells from `index` on hold `colour`, up to three. -/
def matchingOutward (cells : Buffer) (index colour : Nat) : Nat :=
  if cells.get index ≠ colour then 0
  else if cells.get (index + 1) ≠ colour then 1
  else if cells.get (index + 2) ≠ colour then 2
  else 3

def fourCells (cells : Buffer) (index : Nat) : List Nat :=
  [cells.get index, cells.get (index + 1), cells.get (index + 2), cells.get (index + 3)]

/-- Moves `count` marbles from `source` to `target`, and writes all four cells at both places. -/
def hop (cells : Buffer) (source target count : Nat) : Buffer :=
  let word := fourCells cells source
  let moving (byte : Nat) := if byte < count then word.getD byte 0 else 0
  let staying (byte : Nat) := if byte < count then 0 else word.getD byte 0
  (cells.write target moving 4).write source staying 4

/-- The loop of `strikeTidy`. -/
def strikeEach (line : Line) : (indices : List Nat) → Line × List Blast × Nat
  | [] => (line, [], 0)
  | index :: rest =>
    if index + 5 > line.stop + 4 then (line, [], 0) else
    let marble := line.cells.get index
    let colour := line.cells.get (index - 1)
    let inner := matchingInward line.cells index colour
    let outer := matchingOutward line.cells (index + 1) colour
    let line := { line with
      cells := (line.cells.set index colour).set (index + outer) GAP
      widths := line.widths.set (index + outer) 1 }
    let (line, queue, struck) := strikeEach line rest
    let joined := Blast.new (index - inner) (index + outer)
    (line, if inner + outer ≥ 4 then joined :: queue else queue, marble + struck)

/-- Strikes a line with no gap and no run of four. Gives the queue and the sum of the struck colours. -/
def strikeTidy (line : Line) (targets : List Nat) : Line × List Blast × Nat :=
  strikeEach line (targets.map (START + ·))

/-- Empties the targets, and sums what they held. -/
def takeEach (cells : Buffer) : (targets : List Nat) → Buffer × Nat
  | [] => (cells, 0)
  | target :: rest =>
    let marble := cells.get (START + target)
    let (cells, struck) := takeEach (cells.set (START + target) GAP) rest
    (cells, marble + struck)

/-- The first cell from `index` on that does not hold `colour`. -/
def endOfRun (cells : Buffer) (colour index : Nat) : Option Nat :=
  if cells.get index = colour then endOfRun cells colour (index + 1) else some index
partial_fixpoint

def startsFour (cells : Buffer) (index : Nat) : Bool :=
  let colour := cells.get index
  fourCells cells index = [colour, colour, colour, colour]

/-- How far from `index` the first of four equal cells is, if that is less than eight. -/
def firstOfFour (cells : Buffer) (index : Nat) : Option Nat :=
  (List.range 8).find? fun before => startsFour cells (index + before)

/-- The loop of `strikeAny`, which finds the long runs from `index` on. -/
def scan (line : Line) (index : Nat) : Option (List Blast) :=
  if index < line.stop then
    match firstOfFour line.cells index with
    | none => scan line (index + 8)
    | some before =>
      let start := index + before
      if start < line.stop then do
        let stop ← endOfRun line.cells (line.cells.get start) (start + 1)
        let queue ← scan line stop
        some (Blast.new start stop :: queue)
      else some []
  else some []
partial_fixpoint

/-- Strikes any line, rolls it and scans it for long runs. -/
def strikeAny (line : Line) (targets : List Nat) : Option (Line × List Blast × Nat) := do
  let (cells, struck) := takeEach line.cells targets
  let line := { line with cells }.roll
  some (line, ← scan line START, struck)

/-- The first `while` of `closeGap`. -/
def crossInward (line : Line) (inner : Nat) : Option Nat :=
  if line.cells.get (inner - 1) = GAP then crossInward line (inner - line.widths.get (inner - 1))
  else some inner
partial_fixpoint

/-- The second `while` of `closeGap`. -/
def crossOutward (line : Line) (outer : Nat) : Option Nat :=
  if outer < line.stop ∧ line.cells.get outer = GAP then
    crossOutward line (outer + line.widths.get outer)
  else some outer
partial_fixpoint

/-- The `loop` of `closeGap`. Gives the two ends of the gap that is left. -/
def hopOver (line : Line) (colour inner outer : Nat) : Option (Line × Nat × Nat) := do
  let outer ← crossOutward line outer
  if line.cells.get outer ≠ colour then some (line.noteGap inner outer, inner, outer) else
  let count := matchingOutward line.cells outer colour
  let line := { line with cells := hop line.cells outer inner count }
  hopOver line colour (inner + count) (outer + count)
partial_fixpoint

/-- Joins the run that spans the gap `inner..outer`. Gives it, and the end of the gap behind it. -/
def closeGap (line : Line) (inner outer : Nat) : Option (Line × Blast × Nat) := do
  let inner ← crossInward line inner
  let colour := line.cells.get (inner - 1)
  let start := inner - matchingInward line.cells inner colour
  let (line, inner, outer) ← hopOver line colour inner outer
  some (line, Blast.new start inner, outer)

/-- The first loop of `wave`. Gives the score. -/
def clear (line : Line) : List Blast → Line × Nat
  | [] => (line, 0)
  | blast :: rest =>
    let points := line.cells.get blast.start * blast.length
    let line := { line with cells := line.cells.fill blast.start blast.length GAP }
    let (line, score) := clear (line.noteGap blast.start (blast.start + blast.length)) rest
    (line, points + score)

/-- The second loop of `wave`. Gives the next queue. -/
def closeGaps (line : Line) (closedUpTo : Nat) : List Blast → Option (Line × List Blast)
  | [] => some (line, [])
  | blast :: rest =>
    if blast.start ≥ closedUpTo then do
      let (line, joined, gapEnd) ← closeGap line blast.start (blast.start + blast.length)
      let (line, queue) ← closeGaps line gapEnd rest
      some (line, if joined.length ≥ 4 then joined :: queue else queue)
    else closeGaps line closedUpTo rest

def wave (line : Line) (queue : List Blast) : Option (Line × List Blast × Nat) := do
  let (line, score) := clear line queue
  let (line, queue) ← closeGaps line 0 queue
  some (line, queue, score)

/-- Runs waves until nothing is queued, and adds their points to `score`. -/
def explode (line : Line) (queue : List Blast) (score : Nat) : Option (Line × Nat) :=
  if queue.isEmpty then some (line, score) else do
  let (line, queue, points) ← wave line queue
  explode line queue (score + points)
partial_fixpoint

end Guseul.Marbles.Fast
