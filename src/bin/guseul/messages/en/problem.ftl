problem-unknown = `{ $name }` is neither a game ({ $games }) nor a folder. For a problem of your own, give --reference and --generator.
problem-parts-of-a-game = { $flag } is for other problems; a game has its own. For a folder with a game's name, write ./NAME.
problem-only-for-games = only the games take { $flags }
problem-your-rights = the programs in { $folder } run on this computer, and can read your files
problem-unreadable = cannot read { $file }: { $why }
problem-bad-limit = { $key } must be a whole number from 1 to 10,000,000
problem-no-inputs = the problem has no inputs. Give --generator, or a folder with generator*, testcase* or .in and .out files.
problem-no-reference = the problem has no right solution to compare with. Give --reference, or a folder with a correct* source.
problem-no-answer-file = { $file } has no .out file, and there is no right solution to make one. Give --reference.
problem-no-answer = there is no right solution to answer it
problem-no-checker = several outputs may be right for this problem, and it has no checker. Give --checker.
problem-checker-says = the checker says: { $said }
problem-checker-refuses-reference = the checker { $file } refuses the right output for { $input }: { $said }
    This is no fault of your program.
problem-generator-constant = The generator { $file } printed the same input in all { $runs } runs, so they tested only one case. Use its first argument as the random seed.
problem-generator-repeats = The generator { $file } printed only { $count } different inputs in { $runs } runs. If the clock is its seed, use its first argument instead.
problem-no-validator = No input was cut, since nothing could tell whether the result is legal. A validator (--validator) would give a smaller input.

part-reference = the reference { $file }
part-generator = the generator { $file }
part-validator = the validator { $file }
part-checker = the checker { $file }
part-needs-testlib = { $part } needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it beside that file.
part-not-built = { $part } cannot be built, which is no fault of your program: { $why }
part-refuses = { $part } refuses { $input }
part-crashes = { $part } failed with { $exit }, on { $input }
part-floods = { $part } printed too much, on { $input }
part-hangs = { $part } did not end within { $time }, on { $input }
part-not-your-fault = This is no fault of your program.
part-input-generated = the input of { $file } with seed { $seed }
part-input-fixed = the input { $file }
part-input-other = this input

game-no-judge = for { $game }, --judge must be { $judges }
game-either = { $one } or { $other }
game-engines-disagree = the fast engine and the reference disagree. This is a bug in guseul; please report this input:
game-marbles = N={ $size }, { $marbles } { $marbles ->
        [one] marble
       *[other] marbles
    }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
game-pinball = { $count } { $count ->
        [one] case
       *[other] cases
    }, N up to { $size }, { $things } { $things ->
        [one] cell that is not empty
       *[other] cells that are not empty
    }

breach-limit = { $name } is { $value }, outside { $least } to { $most }
breach-black-holes = the number of black holes
breach-gap = the first board has a gap
breach-long-run = the first board has a run of four
breach-empty = the board is empty at some point
breach-solid = no cell is empty
breach-in-case = in case { $case }, { $breach }
breach-both = { $one }; { $other }
