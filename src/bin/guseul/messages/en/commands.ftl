bad-seconds = expected a number of seconds from 0.001 to 1000000
bad-count = expected a whole number from 1 to { $most }
bad-tolerance = expected a number from 0 to below 1, such as 1e-6
source-as-input = { $file } is a source file, but this command reads inputs. To test a solution, run: { $command }

solve-no-kernel = this CPU cannot run the { $kernel } kernel; it can run: { $available }
solve-progress = reference { $bar } after { $spent }, { $left } left

check-progress = checking { $file }
check-total = { $files } { $files ->
        [one] file
       *[other] files
    }: { $ok } ok, { $failed } failed, { $bad } bad
check-total-skipped = { $files } { $files ->
        [one] file
       *[other] files
    }: { $ok } ok, { $failed } failed, { $bad } bad, { $skipped } not compared
check-empty-folder = the folder has no NAME.in file, or one such as input1.txt, for this game
check-cannot-list = cannot list the folder: { $why }
check-not-an-input = cannot be read as an input
check-more-games = it holds more games than its first line announces, and the others were not checked
check-answers = { $answers }
check-answer-count = { $count } answers
check-all-agree = { $answers } on reference, { $kernels }
check-kernels-agree = { $answers } on { $kernels }
check-disagree = the engines disagree: { $how }
check-part = too much work for the reference, which agrees on { $part }
check-no-part = too much work for the reference, which could not play one move
check-no-answer-file = no answer file to compare
check-same = as in { $file }
check-differs = but line { $line } of { $file } has { $theirs } rather than { $ours }
check-extra = but line { $line } of { $file } has { $theirs } rather than nothing
check-lacks = but line { $line } of { $file } has nothing rather than { $ours }
check-unreadable = but { $file } cannot be read: { $why }
check-illegal = not legal on { $judge } ({ $breaches })
check-misread = a judge's program would misread it ({ $why })
check-byte-order-mark = it starts with a byte-order mark
check-utf-16 = it is in UTF-16
check-misread-word = line { $line } has { $found } where it needs `{ $wanted }`

gen-no-profile = there is no profile { $profile } for this game; it has:
gen-may-be-illegal = { $description } (may not be legal on the judge)
gen-seed = `--seed { $seed }` repeats this
gen-exists = cannot write { $stem }.in and .out: one of them exists, and `gen` replaces no file
gen-cannot-write = cannot write { $stem }.in and .out: { $why }
gen-wrote = wrote { $count } { $count ->
        [one] pair
       *[other] pairs
    } to { $folder }

check-some-moves = moves { $first } to { $last } of { $count }
check-some-shots = each best shot and { $played } of all { $count } shots

draft-heading = guessed from { $count } { $count ->
        [one] sample
       *[other] samples
    }. Check each line against the statement, and then delete this one.
draft-repeats = values often stay close together, so that they repeat
draft-range = the samples have { $low } to { $high }
draft-connected = a guess: these edges connect all vertices, with no loop and none twice
draft-graph = a guess: these are edges, with no loop and none twice
draft-relation = a guess: it is so in every sample
draft-border = a guess: the border is always this
draft-symmetric = a guess: it is symmetric
draft-diagonal = a guess: the diagonal is always this
draft-once = a guess: each occurs once
draft-no-samples = { $folder } has no input, such as 1.in or input1.txt
draft-too-long = { $file }: a sample may have at most 1 MiB
draft-no-shape = the samples fit no shape that guseul knows: counts, the lists and grids that they announce, and several cases. Are they all inputs of one problem? If so, write the generator by hand.
draft-wrote = wrote { $file }. Check it against the statement, and then give it to `guseul stress` as --generator.
