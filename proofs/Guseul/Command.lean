/-! What `Main.lean` needs of each game. No theorem rests on this file. -/

namespace Guseul

structure Command where
  /-- From the numbers of a judge's input to the lines of its output, by the reference. -/
  reference : Array Int → Except String (Array String)
  /-- The same, by the fast model. -/
  fast : Array Int → Except String (Array String)
  /-- From the numbers of one request by `tests/model` to the lines of the reply. None may be empty. -/
  serve : Array Int → Except String (Array String)
  /-- The limits within which the numbers are proved to fit. -/
  limits : String

/-- The integers of `text`, which has only blanks and line ends between them. -/
def numbers (text : String) : Except String (Array Int) := do
  let mut found := #[]
  for word in text.split Char.isWhitespace do
    if !word.isEmpty then
      let some number := word.toInt? | throw s!"`{word}` is not a number"
      found := found.push number
  return found

/-- `values` with a blank before each. -/
def spaced {α : Type} [ToString α] (values : Array α) : String :=
  values.foldl (fun text value => text.push ' ' ++ toString value) ""

end Guseul
