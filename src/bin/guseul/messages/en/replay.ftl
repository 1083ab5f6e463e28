way =
    { $way ->
        [Up] up
        [Right] right
        [Down] down
       *[Left] left
    }

show-pinball-options = --case, --shot and --every-shot are for pinball; this game has --move
show-marbles-options = --move and --line are for marbles and tower; pinball has --case and --shot
show-nothing-to-pick = { $option } has nothing to pick from in this input
show-pick = for this input, { $option } must be 1 to { $count }
show-bad-shot = --shot takes a row and a column, counted from 1, and up, down, left or right: for example 2,5,left
show-off-board = no shot starts at { $place } of case { $case }: it is off the board, which has N={ $size }
show-not-empty = no shot starts at { $place } of case { $case }: it is not empty
show-no-case = the input has no case to show
show-large-board = a page shows boards up to N={ $most }, and this has N={ $size }
show-many-cells = a page holds up to { $most } cells over all its steps, and this has { $cells }
show-narrow = { $problem }; narrow the view with { $option }, or leave out --html
show-use-terminal = { $problem }; leave out --html to see it in the terminal
show-replaces-input = --html names the input file, which the page would replace
show-replaces-trace = --html names the trace, which the page would replace
show-both-piped = the input and the trace cannot both come from standard input; name the input file
show-long-trace = { $file }: a trace may have up to { $most } MiB; keep only its start
show-wrote = wrote { $file }
show-legend = @ centre   . empty   [x] struck   [*] exploded   [2] changed
show-line-legend = . empty   [x] struck   [*] exploded
show-line = line:
show-empty-line = line:  (empty)
show-score = score: { $score }
show-total = Score: { $score }

chapter-start = Start
chapter-after-move = After move { $number }
chapter-move = Move { $number } of { $moves }
chapter-case = Case { $number }
caption-start = The board has { $count } { $count ->
        [one] marble
       *[other] marbles
    }.
caption-no-moves = The board has { $count } { $count ->
        [one] marble
       *[other] marbles
    }. The game has no moves, so its answer is 0.
caption-strike = Strike { $way }, reach { $reach }: { $count } { $count ->
        [one] marble
       *[other] marbles
    } struck, no score.
caption-scoring-strike = Strike { $way }, reach { $reach }: { $count } { $count ->
        [one] marble
       *[other] marbles
    } struck, scoring { $points }.
caption-no-roll = Roll: there is no gap to close.
caption-roll = Roll: { $count } { $count ->
        [one] marble
       *[other] marbles
    } moved inward.
caption-of-colour = { $count } of colour { $colour }
caption-one-run = Wave { $wave }: { $marbles } explode, scoring { $points }.
caption-runs = Wave { $wave }: { $runs } runs explode together ({ $marbles }), scoring { $points }.
caption-empty-split = Split: the board is empty.
caption-split = Split: each run becomes its length and its colour, which makes { $count } marbles.
caption-long-split = Split: each run becomes its length and its colour, which makes { $count } marbles. The last { $dropped } do not fit.

step-start = the first board
step-strike = move { $number }, strike
step-roll = move { $number }, roll
step-wave = move { $number }, wave { $wave }
step-roll-after-wave = move { $number }, roll after wave { $wave }
step-no-wave = move { $number }, check for runs (none should explode)
step-split = move { $number }, split

shot-place = row { $row }, column { $column }
shot-none = The board has no empty cell, so its answer is 0.
shot-best = A best shot starts at { $place }, going { $way }, and scores { $best }.
shot-other = This shot starts at { $place }, going { $way }. The best on this board scores { $best }.
shot-row = row
shot-column = column
shot-star = (* a best shot)
shot-block = block { $block } { $shape } at { $place }: { $from } to { $to }
shot-wormhole = wormhole { $number } at { $place }: out at { $exit }
shot-black-hole = the black hole at { $place }
shot-back = back at the start, { $place }, going { $way }

hint-boards = Print the board after each strike, roll, explosion and split: { $statement }
hint-shots = Print each shot when it ends, with the letters in the order of your own directions: { $statement }
against-nothing =
    the trace has nothing to compare with this input
    { $hint }
    Then save both outputs: python3 mine.py < input.txt > debug.txt 2>&1
against-too-large = a trace is compared with up to { $most } cells over all steps, and this game has { $cells }
against-right-to-end = { $boards ->
        [one] The one printed board is right
       *[other] All { $boards } printed boards are right
    }, to the end of the game. If the answer is wrong, check how the score is added up.
against-right-so-far = { $boards ->
        [one] The one printed board is right
       *[other] All { $boards } printed boards are right
    }, up to { $step }. No later step was printed.
against-one-step = The first wrong board is on line { $line } of the output. The mistake is in { $step }.
against-some-steps = The first wrong board is on line { $line } of the output. The mistake is in { $first }, or in a step after it, up to { $last }.
against-open = The first wrong board is on line { $line } of the output. The mistake is in { $first }, or in a later step. Print after every step to see which.
against-left-out = The game reaches each printed board, but none shows { $step }. A mistake may lie in a step that is left out, or in how the score is added up. Print after every step to see which.
against-yours = yours
against-right = right
against-right-at = right ({ $step })
against-spiral = Along the spiral, cells { $first } to { $last }:
against-long-line = Your line has { $cells } cells, and the board has room for { $room }.
against-before = The board before it, on line { $line }, is right: { $step }.
against-none-before = No board was printed before it.
against-shot = { $row },{ $column },{ $way }
against-bad-shot = line { $line } of the output is not `shot ROW COLUMN DIRECTION SCORE` from an empty cell. Rows and columns count from 1, and a direction is U, D, L or R. With several cases, print `case K` before the shots of each.
against-wrong-shot = The first wrong shot is on line { $line } of the output: shot { $shot } of case { $case } scores { $right }, not { $printed }.
against-missed-shot = { $shots ->
        [one] The one printed shot is right
       *[other] All { $shots } printed shots are right
    }, but none is a best shot of case { $case }, such as { $best }. The last that was printed for it is { $last }. Does the program skip shots, or hang or crash in the next?
against-stopped = { $shots ->
        [one] The one printed shot is right
       *[other] All { $shots } printed shots are right
    }, but some are missing. The last is { $last } of case { $case }. Does the program skip shots, or hang or crash in the next?
against-right-shots = { $shots ->
        [one] The one printed shot is right
       *[other] All { $shots } printed shots are right
    }. If an answer is wrong, check how the best score is kept and printed.
against-more-hits = and { $count } more: see { $options }
against-tally = Wrong scores: { $wrong } of { $shots } printed shots.

# The page fills these in. They have no plurals, and no character that HTML cares about.
page-board = The board
page-zoom-out = Zoom out
page-zoom-in = Zoom in
page-score = Score
page-loading = Loading…
page-no-script = This page needs JavaScript.
page-step = Step
page-first = First step
page-back = Step back
page-play = Play
page-pause = Pause
page-forward = Step forward
page-last = Last step
page-previous = Prev
page-next = Next
page-previous-move = Previous move
page-next-move = Next move
page-previous-case = Previous case
page-next-case = Next case
page-move = Move
page-case = Case
page-of = of { $count }
page-to-wrong = Go to it
page-yours = Show your board
page-speed = Speed
page-theme = Theme
page-auto = Auto
page-light = Light
page-dark = Dark
page-heat = Heat map
page-legend = Legend
page-cell-keys = + arrows: cell
page-zoom = Zoom
page-choose = Choose a cell to read it.
page-choose-or-zoom = Choose a cell to read it, or zoom in to see the numbers.
page-cell = Row { $row }, column { $column }: { $contents }
page-differing = cells where your program differs: { $count }
page-centre = the centre
page-empty = empty
page-colour = colour { $digit }
page-holds = cell { $number } of the spiral, { $now }.
page-exploded-here = cell { $number } of the spiral, empty ({ $was } exploded).
page-struck-here = cell { $number } of the spiral, empty ({ $was } struck).
page-yours-here = Yours: { $yours }.
page-exploded = just exploded
page-struck = just struck
page-up = up
page-right = right
page-down = down
page-left = left
page-place = row { $row }, column { $column }
page-chapter = Case { $number }
page-case-and-best = Case { $number } (best { $best })
page-wall-hit = The wall sends the ball back { $way }, scoring 1.
page-flat-hit = Block { $kind } at { $place } sends the ball back { $way }, scoring 1.
page-slope-hit = Block { $kind } at { $place } turns the ball { $way }, scoring 1.
page-through = Wormhole { $kind } at { $place } lets the ball out at { $out }, for no score.
page-fallen = The ball falls into the black hole at { $place }. The shot ends with a score of { $score }.
page-returned = The ball is back at its start, { $place }, going { $way }. The shot ends with a score of { $score }.
page-ball = ball
page-start = start
page-block = block
page-wormhole = wormhole
page-black-hole = black hole
page-block-number = block { $kind }.
page-wormhole-number = wormhole { $kind }.
page-heat-sign = best score from a cell, up to { $best }
page-shots = shots score { $shots }.
page-shot-differs = { $shot } (yours { $printed })
shot-wall = the { $wall ->
        [Up] top
        [Right] right
        [Down] bottom
       *[Left] left
    } wall: { $from } to { $to }
