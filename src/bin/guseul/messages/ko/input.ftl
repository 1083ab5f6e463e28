# The English of an error is the library's own, which a test checks.
input-at = { $line }번째 줄 { $column }번째 글자: { $problem }
input-found = { $problem }. 입력된 값: `{ $token }`
input-too-large = 입력이 최대 크기인 256 MiB보다 큽니다
input-unreadable = 읽을 수 없습니다: { $why }
input-empty = 입력이 비어 있습니다. { $record }부터 나와야 합니다
input-binary = 텍스트 파일이 아니거나 BOM이 없는 UTF-16 파일입니다. { $record }부터 나와야 합니다
input-only-answers = 입력이 아니라 정답 파일인 것 같습니다. { $record }부터 나와야 합니다
input-only-words = 정수로 시작하는 줄이 없습니다. { $record }부터 나와야 합니다
input-ends-before = { $record } 차례인데 입력이 끝났습니다
input-miscount = { $record }에는 수가 { $count }개 있어야 하는데 { $found }개 있습니다
input-long-header = { $record }에는 수가 { $count }개 있어야 하는데 { $found }개 있습니다. 다른 문제의 입력은 아닌가요?
input-word = { $record }에는 정수만 올 수 있습니다
input-word-after = { $record } 뒤에서 줄이 끝나야 합니다
input-huge = { $record }에 너무 큰 수가 있습니다
input-across-lists = { $record } 중간에서 괄호가 닫힙니다. 수가 너무 많거나 적은 리스트가 있습니다
input-left-over = 여기서 입력이 끝나야 합니다
input-second-game = 여기서 입력이 끝나야 하는데, 두 번째 입력이 이어지는 것 같습니다
input-game-in-comment = `/* */` 안에 입력이 하나 있고, 여기서 두 번째 입력이 시작됩니다. 하나만 남기세요
input-count-of-games = 이 문제의 입력에는 테스트 케이스의 수가 없습니다. 파일 하나에 입력 하나가 들어가고, `N M`으로 시작합니다
input-no-case-count = 게임판이 여러 개인데, 이 크기 `N` 앞에 테스트 케이스의 수 `T`가 없습니다
input-case-count = 테스트 케이스의 수 T는 0 이상 100,000 이하여야 합니다
input-cases-or-rows = 이 리스트들은 테스트 케이스 { $number }개일 수도 있고, `T`가 빠진 게임판 하나의 행일 수도 있습니다. 한 줄에 한 행씩 쓰세요
input-in-case = { $case }번 케이스: { $rule }
input-reach = 거리는 1 이상 (N-1)/2 이하여야 하므로, 여기서는 { $longest }까지입니다
input-marbles-direction = 방향은 1(위), 2(아래), 3(왼쪽), 4(오른쪽) 중 하나여야 합니다
input-marbles-direction-or-tower = 방향은 1(위), 2(아래), 3(왼쪽), 4(오른쪽) 중 하나여야 합니다. 미로 타워 디펜스의 입력이라면 문제 이름을 `tower`로 쓰세요
input-tower-direction = 방향은 0(오른쪽), 1(아래), 2(왼쪽), 3(위) 중 하나여야 합니다
input-tower-direction-or-marbles = 방향은 0(오른쪽), 1(아래), 2(왼쪽), 3(위) 중 하나여야 합니다. 구슬치기나 블리자드의 입력이라면 문제 이름을 `marbles`로 쓰세요

record-size-and-moves = 첫 줄(`N M`)
record-case-count = 첫 줄(테스트 케이스의 수 `T`)
record-size = 크기 `N`
record-size-of-case = 케이스 { $cases }개 중 { $case }번의 크기 `N`
record-size-or-row = 1번 케이스의 크기 `N`(`T`를 생략했다면 수가 { $length }개인 1행)
record-row = 격자의 { $row }행(전체 { $size }행)
record-row-of-case = { $case }번 케이스의 { $row }행(전체 { $size }행)
record-move = { $number }번째 턴의 `d s`(전체 { $moves }턴)

input-title = 수가 { $line }번째 줄부터 나와서, 그 위의 글은 건너뛰었습니다
input-commented = 입력이 주석 처리되어 있어서, { $line }번째 줄부터 주석 안의 수를 읽었습니다
input-count-assumed = 테스트 케이스의 수 `T`가 없어서 1로 보았습니다
input-count-skipped = 맨 앞의 `1`은 건너뛰었습니다. 이 문제의 입력에는 테스트 케이스의 수가 없습니다
input-ignored = { $line }번째 줄부터는 읽지 않았습니다. 입력이 그 앞에서 끝납니다
input-ignored-game = { $line }번째 줄부터는 읽지 않았습니다. 입력이 그 앞에서 끝나고, { $game }번째 줄에서 두 번째 입력이 시작됩니다
input-typed = 터미널에서 입력을 받습니다. 다 입력한 뒤 Ctrl-D를 누르세요
input-typed-on-windows = 터미널에서 입력을 받습니다. 다 입력한 뒤 Ctrl-Z와 Enter를 누르세요

# These are found by their English, which must be the library's.
library-marbles-size = N은 3 이상 2001 이하여야 합니다
library-even-size = 가운데 칸이 있어야 하므로 N은 홀수여야 합니다
library-move-count = M은 0 이상 1,000,000 이하여야 합니다
library-work = N*N*M은 10^11 이하여야 합니다
library-colour = 칸의 값은 0(빈칸)이거나 구슬의 번호인 1, 2, 3이어야 합니다
library-centre = 가운데 칸에는 구슬이 없으므로 0이어야 합니다
library-pinball-size = N은 1 이상 2000 이하여야 합니다
library-cell = 칸의 값은 -1(블랙홀), 0(빈칸), 1~5(블록), 6~10(웜홀) 중 하나여야 합니다
library-wormhole = 웜홀(6~10)은 쌍을 이루므로 같은 번호가 정확히 두 번 나와야 합니다
