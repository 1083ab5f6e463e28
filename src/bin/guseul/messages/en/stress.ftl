stress-one-program =
    give the problem, and then one program: a source file, or a command after `--`
    For example: guseul stress marbles mine.py
stress-out-is-no-folder = --out { $folder } is not a folder
stress-searching = searching with seed { $seed }
stress-searching-wild = searching with seed { $seed }, within { $judge }'s limits
stress-searching-legal = searching with seed { $seed }, on inputs that { $judge } allows
stress-progress = required inputs { $done }/{ $size }, { $runs } { $runs ->
        [one] run
       *[other] runs
    }
stress-skipped = skipped { $file }: { $why }
stress-cannot-save = cannot save the input in { $folder }: { $why }
stress-found-saved = found { $code }, saved as { $file }; shrinking
stress-found = found { $code }; shrinking
stress-stage-shrinking = shrinking
stress-stage-building = building { $command }
stress-stage-habits = looking for the cause
stress-stage-slowness = telling slowness from an endless loop
stress-stage-faults = comparing with common mistakes
stress-stage-study = studying when it fails

stress-headline = { $what } (first on { $origin })
stress-wrong = wrong answer
stress-crashed = the program failed with { $exit }
stress-timed-out = no answer within the limit of { $limit }
stress-origin-sample = a sample
stress-origin-saved = the saved case { $file }
stress-origin-known = a known hard case
stress-origin-generated = a generated input, after { $runs } { $runs ->
        [one] run
       *[other] runs
    }
stress-origin-generator = the input of { $file } with seed { $seed }
stress-label-input = input
stress-label-expected = expected
stress-label-actual = actual
stress-label-crash = crash
stress-label-errors = end of standard error
stress-label-cause = likely cause
stress-label-condition = condition
stress-label-step = first wrong step
stress-label-finding = finding
stress-label-replay = replay it
stress-label-watch = watch it
stress-not-saved = not saved
stress-input-size = { $lines } { $lines ->
        [one] line
       *[other] lines
    }, { $bytes } bytes, starting with `{ $start }`
stress-nothing = nothing
stress-first-difference = The first line that differs is line { $line }.
stress-first-character = The first character that differs should be { $right }, and is { $own }.
stress-at-line = { $said }, on line { $line } of { $file }
stress-cut-short = Shrinking has used up its runs or its time, so a smaller input may fail too. The replay goes on from this one.
stress-explaining-ran-out = The time for explanations ran out. `--explain 120` allows two minutes.
stress-print-hint = The replay can find your first wrong step. { $hint }

stress-runs = { $runs } { $runs ->
        [one] run
       *[other] runs
    }
stress-runs-and-cases = { $runs } { $runs ->
        [one] run
       *[other] runs
    } ({ $cases } cases)
stress-passed = no mistake found in { $runs } on different inputs, in { $time }, with seed { $seed }
stress-longer = A pass is no proof. `--time 60` searches for longer.
stress-repeats = Only { $new } of { $tries } tries gave a new input. If the generator takes its seed from the clock, let it take its argument instead.
stress-but-sanitizer = the answers were right, but a sanitizer found a mistake, which may well fail on the judge. See below.
stress-incomplete = no mistake found so far, but the search is incomplete: { $cause ->
        [interrupted] it was interrupted
        [repeats] no new input came
       *[time] --time ran out
    } after { $done } of its { $size } required inputs
stress-incomplete-advice = It made { $runs } in { $time }, with seed { $seed }. { $cause ->
        [interrupted] Let it finish
        [repeats] Unless those are all the inputs that there are, widen the generator
       *[time] Leave out --time
    } before you trust this.
stress-reached = The inputs had { $count } of the { $all } situations in which mistakes are common.
stress-ruled-out = Not tried, since the judge allows no such input (--wild tries them)
stress-too-slow = { $count } { $count ->
        [one] input
       *[other] inputs
    } of unusually heavy work ran out of time; that is slowness, not counted as a TLE.
stress-worst-too-slow = On the hardest legal input, the program did not end within { $limit }. Such programs are said to be accepted, so that is not counted as a TLE. `guseul bench` times it.
stress-extra-time = An input of ordinary size took { $time } of CPU time. A third party's copy of the statement says that { $judge } gives Python no more than { $limit } on this problem, so it may be a TLE there. PyPy may be quick enough.

sanitizer-found = a sanitizer found a fault: { $fault }
sanitizer-input = The input is { $file }. The judge may behave differently on it.
sanitizer-skipped = The sanitizers' pass was skipped: { $why }
sanitizer-right-unoptimised = Built without optimisation, the program is right on this input. Look for an unset variable, or a function that lacks its `return`.
sanitizer-wrong-unoptimised = Built without optimisation, the program gets { $code } on { $file }, and the usual build gets { $usual }. The judge may behave either way.
sanitizer-clean = The sanitizers found nothing in { $runs } { $runs ->
        [one] run
       *[other] runs
    }.
sanitizer-incomplete = Under the sanitizers, { $runs } { $runs ->
        [one] run
       *[other] runs
    } ran out of time, so their pass is incomplete.

form-nothing = The program printed nothing.
form-flood = The program was stopped after 80 MiB of output. Is there a print in an endless loop?
form-missing = The output has too few lines: each case needs a line of its own.
form-only-labels = The numbers are right, but the label is wrong: each line must be `#k answer`, with k counted from 1.
form-labels = The label is wrong: each line must be `#k answer`, with k counted from 1.
form-prints = The right answer is there, among other output. Remove the debug prints, or send them to standard error.
form-prints-too = There is also more output than the answer. Remove the debug prints, or send them to standard error.
form-extra = There is more output than the answer. If it is debug prints, remove them or send them to standard error.
form-spacing = The words are right, but the blanks or the line ends between them differ.
form-encoding = The text is right, but it is not in UTF-8, and a judge compares bytes. Print UTF-8.
form-first-line-empty = The answer is right, but the output starts with an empty line.
form-line-empty = The answer is right, but line { $line } of the output is empty.
form-leading-blank = The answer is right, but line { $line } of the output starts with a blank.

habit-blanks = The rows of this input end in a blank, as a judge's real data may, and without those the program is right. Read by tokens.
habit-ignores-input = The program prints the same whatever the input: it did on { $count } inputs with different answers. Does it read a file rather than standard input?
habit-reads-a-count = The program seems to read a count of games first: with a line `1` before the input, its answers are right. This judge sends one game with no count, and wants only the score.
habit-other-pinball = With the first line, T, left out, the program prints one bare number. So it seems to read no T. Codetree has another problem called 핀볼게임, with one board and other rules; this one is SW Expert Academy's 5650.
habit-unsteady = The same input gives different answers from run to run. Look for an unset variable, a read past an array, or the use of chance or of the clock.
habit-keeps-state = Each case of this input passes alone, and one fails only after another: state is left over between cases.

slow-stuck = This looks like an endless loop, not slowness: the program finished an input with { $times } times as much work in { $time }.
slow-still-running = It was still running after { $time }.
slow-but-right = This is slowness, not an endless loop: given more time, it printed the right answer after { $time }.
slow-and-wrong = It is slow, not endless: given more time, it ended after { $time }, with { $code }.

cause-on-all = We put the mistake `{ $fault }` into a right solution. It then gave the same answers as yours, on all { $answered } inputs.
cause-on-some = We put the mistake `{ $fault }` into a right solution. It then gave the same answers as yours, on { $agreed } of { $answered } inputs. The others suggest one more mistake.

condition-both = { $one }, and { $other }
condition-where = { $words }. It { $how ->
        [TLE] hangs
        [RE] crashes
       *[WA] fails
    } on { $failed } of { $runs } such inputs, and on 0 of { $others } others.
condition-everything = It { $how ->
        [TLE] hangs
        [RE] crashes
       *[WA] fails
    } on { $failed } of { $runs } unrelated inputs, so the mistake is in something that most inputs go through.
