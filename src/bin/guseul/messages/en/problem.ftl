problem-unknown = `{ $name }` is neither a game ({ $games }) nor a folder. For a problem of your own, give --reference and --generator.
problem-no-clone =
    problem { $number } may be in the repository testcase-ac. guseul downloads nothing, so fetch its folder:
        git clone --depth 1 --filter=blob:none --sparse https://github.com/testcase-ac/testcase-ac
        git -C testcase-ac sparse-checkout add testcase/boj/{ $number } third_party/testlib
    Then set GUSEUL_PROBLEMS to the folder testcase-ac, and run this again.
problem-not-fetched =
    problem { $number } is not in { $clone }. To fetch its folder:
        git -C { $clone } sparse-checkout add testcase/boj/{ $number } third_party/testlib
    If it is still missing, testcase-ac does not have it. Then give --reference and --generator.
problem-parts-of-a-game = { $flag } is for other problems; a game has its own. For a folder with a game's name, write ./NAME.
problem-only-for-games = only the games take { $flags }
problem-your-rights = the programs in { $folder } run on this computer, and can read your files
problem-unreadable = cannot read { $file }: { $why }
problem-bad-limit = { $key } must be a whole number from 0 to 10,000,000
problem-bad-key = it has the key { $key }, but the limits are called timeLimitMs and memoryLimitMb
problem-no-keys = it must have lines such as `timeLimitMs: 1000`
problem-huge-metadata = it may have at most 64 KiB, and no aliases
problem-huge-case = a case may have at most { $megabytes } MiB
problem-no-inputs = the problem has no inputs. Give --generator, or a folder with generator*, testcase* or .in and .out files.
problem-no-reference = the problem has no right solution to compare with. Give --reference, or a folder with a correct* source.
problem-no-answer-file = { $file } has no .out file, and there is no right solution to make one. Give --reference.
problem-no-answer = there is no right solution to answer it
problem-no-checker = several outputs may be right for this problem, and it has no checker. Give --checker.
problem-checker-says = the checker says: { $said }
problem-checker-crashes = The checker crashed on this output, and not on a right one, so the output may be malformed: { $said }
problem-only-fixed =
    only { $count ->
        [one] the one given case was run, and it passes
       *[other] given cases were run, of which there are { $count }, and none failed
    }. Most wrong programs get this far.
    Next, get a generator: `guseul draft SAMPLES --out gen.py` writes a first one. Then add `--generator gen.py`, and a right solution as `--reference`.
problem-unchecked = the answers were not checked, since there is no --reference and no --checker. Only crashes and slowness were looked for.
problem-unchecked-draft = First check this input against the statement. { $file } is an unchecked draft, and on an illegal input a right program may look wrong.
problem-seeds-failed = { $count ->
        [one] One seed was
       *[other] { $count } seeds were
    } left out. At the first, { $why }
problem-no-validator = No input was cut, since nothing could tell whether the result is legal. A validator (--validator) would give a smaller input.
near-blanks = { $words } If the judge allows that, give a --checker that does too.
near-equal = The numbers are equal, and only written with other digits. If the statement allows an error, `--tolerance 1e-6` accepts that.
near-digits = Only the last digits of numbers differ. If the statement allows that error, `--tolerance { $tolerance }` accepts it.
near-case = Only the case of letters differs. If the judge allows that, give a --checker that does too.
near-order = The same words stand in another order. If any order is right, give a --checker.
problem-several = If several answers can be right, give a --checker.

part-reference = the reference { $file }
part-generator = the generator { $file }
part-validator = the validator { $file }
part-checker = the checker { $file }
part-needs-testlib = { $part } needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it beside that file.
part-not-built = { $part } cannot be built, which is no fault of your program: { $why }
part-refuses = { $part } refuses { $input }
part-crashes = { $part } failed with { $exit }, on { $input }
part-floods = { $part } printed too much, on { $input }
part-silent = { $part } printed nothing, on { $input }
part-varies = { $part } gives different answers from run to run, on { $input }
part-contradicts = { $part } contradicts the stored answer { $file }, so one of them is wrong
part-accepts-all = { $part } accepts an output that is plainly wrong. It must refuse one with an exit code other than 0.
part-refuses-answer = { $part } refuses the right output, on { $input }: { $said }
part-hangs = { $part } did not end within { $time }, on { $input }
part-not-your-fault = This is no fault of your program.
part-input-saved = The input is saved as { $file }.
part-input-generated = the input of { $file } with seed { $seed }
part-input-seed = seed { $seed }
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
