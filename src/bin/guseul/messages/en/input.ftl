# The English of an error is the library's own, which a test checks.
input-at = line { $line }, column { $column }: { $problem }
input-found = { $problem }; found `{ $token }`
input-too-large = the input is larger than the limit of 256 MiB
input-unreadable = cannot read it: { $why }
input-empty = expected { $record }, found an empty input
input-binary = expected { $record }, found binary data, or UTF-16 without a byte-order mark
input-only-answers = expected { $record }, found what looks like a file of answers
input-only-words = expected { $record }, found no line that starts with a whole number
input-ends-before = expected { $record }, found the end of the input
input-miscount = expected { $count } { $count ->
        [one] number
       *[other] numbers
    } in { $record }, found { $found }
input-long-header = expected { $count } { $count ->
        [one] number
       *[other] numbers
    } in { $record }, found { $found }; nor is the whole input on this line
input-word = expected a whole number in { $record }
input-word-after = expected the end of the line after { $record }
input-huge = expected a far smaller number in { $record }
input-across-lists = a bracket closes inside { $record }, so some list has too many or too few numbers
input-left-over = expected the end of the input
input-second-game = expected the end of the input, but a second game seems to follow
input-game-in-comment = a second game starts here, and the first is inside `/* */`; keep only one of them
input-count-of-games = this game's input has no count of games: a file holds one game, and starts with `N M`
input-no-case-count = the number of cases `T` is missing before this size `N`, and more than one board follows
input-case-count = the number of cases T must be 0 to 100,000
input-cases-or-rows = these lists may be { $number } cases, or the rows of one board that lacks its `T`; put each row on a line of its own
input-in-case = in case { $case }, { $rule }
input-reach = the reach must be 1 to (N-1)/2, which is { $longest } here
input-marbles-direction = the direction must be 1 (up), 2 (down), 3 (left) or 4 (right)
input-marbles-direction-or-tower = the direction must be 1 (up), 2 (down), 3 (left) or 4 (right), unless the game is `tower`
input-tower-direction = the direction must be 0 (right), 1 (down), 2 (left) or 3 (up)
input-tower-direction-or-marbles = the direction must be 0 (right), 1 (down), 2 (left) or 3 (up), unless the game is `marbles`

record-size-and-moves = the header `N M`
record-case-count = the header `T` (the number of cases)
record-size = the size `N`
record-size-of-case = the size `N` of case { $case } of { $cases }
record-size-or-row = the size `N` of case 1 (or, if `T` is missing, { $length } in row 1)
record-row = row { $row } of { $size }
record-row-of-case = row { $row } of { $size } of case { $case }
record-move = move { $number } of { $moves } (`d s`)

input-title = skipped the words above line { $line }, where the numbers start
input-commented = the input is commented out, so it was read from the comments, starting on line { $line }
input-count-assumed = the number of cases `T` is missing, so it is taken to be 1
input-count-skipped = skipped the first `1`: this game's input has no count of games
input-ignored = ignored line { $line } and what follows: the input is complete before it
input-ignored-game = ignored line { $line } and what follows: the input is complete before it, and a second game starts on line { $game }
input-typed = reading from the terminal; end the input with Ctrl-D
input-typed-on-windows = reading from the terminal; end the input with Ctrl-Z and Enter

rule-marbles-Size = N must be 3 to 2001
rule-marbles-EvenSize = N must be odd, so that the board has a centre
rule-marbles-MoveCount = M must be 0 to 1,000,000
rule-marbles-Work = N*N*M must be at most 10^11
rule-marbles-Colour = a cell must be 0 (empty) or a colour from 1 to 3
rule-marbles-Centre = the centre of the board never holds a marble, so it must be 0
rule-pinball-Size = N must be 1 to 2000
rule-pinball-Cell = a cell must be -1 (black hole), 0 (empty), 1 to 5 (block) or 6 to 10 (wormhole)
rule-pinball-Wormhole = a wormhole (6 to 10) must have exactly one twin, so its number must appear twice
