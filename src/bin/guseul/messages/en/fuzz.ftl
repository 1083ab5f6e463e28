fuzz-label-fuzzing = fuzzing
fuzz-label-ok = ok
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

fuzz-out-not-a-folder = --out { $path } is not a folder
fuzz-crashed = the search crashed
fuzz-unknown-fault = { $game } has no fault called "{ $name }"; it has:
fuzz-variable-ignored = GUSEUL_FAULT is only for cargo-fuzz; here, use --fault NAME
