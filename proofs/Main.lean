import Guseul.Command
import Guseul.Marbles.Protocol
import Guseul.Pinball.Protocol

/-! Runs the models that the theorems speak of. It imports no proof, so it builds quickly. -/

open Guseul

def games : List (String × Command) := [
  ("marbles", Marbles.Protocol.command .marbles),
  ("tower", Marbles.Protocol.command .tower),
  ("pinball", Pinball.Protocol.command),
]

def usage : String :=
  "usage: model marbles|tower|pinball reference|fast|serve|limits

reference, fast   read a judge's input, and print its output
serve             answer each line of input with some lines, and then an empty one
limits            print the limits within which the numbers are proved to fit"

def answer (solve : Array Int → Except String (Array String)) (text : String) : IO Unit := do
  for line in ← IO.ofExcept (numbers text >>= solve) do
    IO.println line

def run (arguments : List String) : IO Unit := do
  let [game, mode] := arguments | throw (.userError usage)
  let some command := games.lookup game | throw (.userError usage)
  let input ← IO.getStdin
  match mode with
  | "reference" => answer command.reference (← input.readToEnd)
  | "fast" => answer command.fast (← input.readToEnd)
  | "limits" => IO.println command.limits
  | "serve" =>
    repeat
      let request ← input.getLine
      if request.isEmpty then break
      answer command.serve request
      IO.println ""
      (← IO.getStdout).flush
  | _ => throw (.userError usage)

def main (arguments : List String) : IO UInt32 := do
  try
    run arguments
    return 0
  catch error =>
    IO.eprintln error
    return 2
