bench-nobody = there is nothing to time: give a source file, or a command after `--`
bench-illegal-size = this size is not legal on { $judge }, so a right program may fail on it
bench-title = { $name }: { $description }
bench-marbles = N={ $size }, M={ $moves }, { $board }
bench-full = a full random board
bench-cascade = a very deep cascade first
bench-pinball = { $count } { $boards }, N={ $size }
bench-dense = boards with 30% blocks
bench-snakes = boards with one long, winding path
bench-inputs = { $count } { $count ->
        [one] input
       *[other] inputs
    } of the problem
bench-largest = the longest input, of { $bytes } bytes
bench-start-up = start-up
bench-work = work
bench-speed = speed
bench-speed-against = speed vs { $base }
bench-share = of the limit
bench-skipped = skipped: it would take too long at this size
bench-disagrees = WA: it disagrees with the fast engine
bench-stopped = stopped after { $time }
bench-over = over the limit of { $limit }
bench-too-slow = TLE: over the limit of { $limit }
bench-wrong = { $code }: `guseul stress` finds out why
bench-lost = The work of { $name } is lost in the noise of its start-up.
bench-alike = { $faster } and { $slower } are within the noise of each other: { $speed }.
bench-faster = { $faster } is { $speed } as fast as { $slower }.
bench-legend-work = Work is reading and solving one file. Speeds compare work alone.
bench-legend-start-up = Start-up is a program's time on a tiny input. The share of the limit includes it.
bench-legend-range = In brackets is the range that a ratio is likely to lie in; ? marks one that is within the noise of 1.
bench-legend-scaled = Times marked ~ are scaled up from single cases.
bench-legend-worst = A plain simulation is too slow for the worst input, yet such programs are accepted. So go by the typical one.
bench-limit = The time limit is { $limit }.
bench-limit-of = The time limit is { $limit } ({ $judge }'s).
bench-limit-assumed = The time limit is { $limit } (assumed for { $judge }).
bench-limit-own = It is { $limit } for { $name }.
bench-limit-lenient = It is { $limit } for { $name }, but { $judge } is said to give it no more than { $real }.
