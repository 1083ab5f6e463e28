fuzz-label-fuzzing = fuzzing
fuzz-label-ok = ok
fuzz-label-fail = FAIL
fuzz-start = { $label } { $engines } against the reference, with seed { $seed }
fuzz-faulty-engine = the fault { $name }
fuzz-inputs = { $count ->
    [one] 1 input
   *[other] { $count } inputs
}
fuzz-passed = no disagreement in { $inputs } and { $time }, with seed { $seed }
fuzz-engines = engines: { $engines }
fuzz-largest = largest: { $measures }
fuzz-measure = { $measure ->
    [waves] waves in one move
   *[other] { $measure }
} { $value }

fuzz-what = { $what ->
    [first-board] the first board
    [number-of-cells] the number of cells
    [total-score] the total score
    [best-score] the best score
    [number-of-shots] the number of shots
    [shot-up] the shot up
    [shot-right] the shot right
    [shot-down] the shot down
    [shot-left] the shot left
    [best-shot-up] the best shot up
    [best-shot-right] the best shot right
    [best-shot-down] the best shot down
    [best-shot-left] the best shot left
   *[other] the { $what }
}
fuzz-coordinate = { $name } { $number }
fuzz-what-at = { $what } at { $place }
fuzz-differs = { $what }: { $engine } has { $found }, and the reference { $expected }
fuzz-panics = { $what }: { $engine } { $panic }
fuzz-hangs = an engine does not return
fuzz-earlier-input =
    A new engine gets it right, so state is left over from an earlier input.
    The earlier input:
fuzz-not-repeatable = A new engine gets it right, also after any one of the last inputs.
fuzz-input-shrunk = The input ({ $game }, shrunk):
fuzz-input-partly-shrunk = The input ({ $game }, shrunk until the time ran out):
fuzz-input-not-shrunk = The input ({ $game }, not shrunk):
fuzz-input-too-long = It has { $count } lines, which are too many to show.
fuzz-saved = Saved as { $path }

fuzz-out-not-a-folder = --out { $path } is not a folder
fuzz-crashed = the search crashed
fuzz-cannot-save = cannot save the input in { $path }: { $why }
fuzz-unknown-fault = { $game } has no fault called "{ $name }"; it has:
fuzz-variable-ignored = GUSEUL_FAULT is only for cargo-fuzz; here, use --fault NAME
