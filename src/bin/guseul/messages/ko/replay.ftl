way =
    { $way ->
        [Up] 위쪽
        [Right] 오른쪽
        [Down] 아래쪽
       *[Left] 왼쪽
    }

show-pinball-options = --case, --shot, --every-shot은 핀볼의 옵션입니다. 이 문제에서는 --move를 사용하세요
show-marbles-options = --move와 --line은 marbles와 tower의 옵션입니다. 핀볼에서는 --case와 --shot을 사용하세요
show-nothing-to-pick = 이 입력에는 { $option } 옵션으로 고를 수 있는 것이 없습니다
show-pick = 이 입력에서 { $option } 값은 1 이상 { $count } 이하여야 합니다
show-bad-shot = --shot에는 1부터 센 행과 열, 그리고 방향(상, 하, 좌, 우)을 지정하세요. 예: 2,5,좌
show-off-board = { $case }번 케이스의 { $place }은 게임판(N={ $size }) 밖이라 출발할 수 없습니다
show-not-empty = { $case }번 케이스의 { $place }은 빈칸이 아니라서 출발할 수 없습니다
show-no-case = 입력에 보여 줄 테스트 케이스가 없습니다
show-large-board = 페이지에는 N={ $most }까지 담을 수 있는데, 이 입력은 N={ $size }입니다
show-many-cells = 페이지에는 모든 단계를 합쳐 { $most }칸까지 담을 수 있는데, 이 입력은 { $cells }칸입니다
show-narrow = { $problem }. { $option } 옵션으로 범위를 좁히거나 --html을 빼세요
show-use-terminal = { $problem }. --html을 빼면 터미널에서 볼 수 있습니다
show-replaces-input = --html에 지정한 파일이 입력 파일과 같습니다. 덮어쓰지 않도록 다른 이름을 지정하세요
show-replaces-trace = --html에 지정한 파일이 디버그 출력 파일과 같습니다. 덮어쓰지 않도록 다른 이름을 지정하세요
show-both-piped = 입력과 디버그 출력을 둘 다 표준 입력으로 받을 수는 없습니다. 입력 파일을 지정하세요
show-long-trace = { $file }: 디버그 출력은 { $most } MiB까지 읽습니다. 앞부분만 남기세요
show-wrote = { $file } 파일을 만들었습니다. 브라우저로 여세요
show-legend = @ 가운데   . 빈칸   [x] 파괴됨   [*] 폭발함   [숫자] 바뀐 칸
show-line-legend = . 빈칸   [x] 파괴됨   [*] 폭발함
show-line = 나선:
show-empty-line = 나선:  (비어 있음)
show-score = 점수: { $score }
show-total = 최종 점수: { $score }

chapter-start = 시작
chapter-after-move = { $number }턴이 끝난 뒤
chapter-move = { $number }턴(전체 { $moves }턴)
chapter-case = { $number }번 케이스
caption-start = { $count ->
        [0] 격자에 구슬이 없습니다.
       *[other] 격자에 구슬이 { $count }개 있습니다.
    }
caption-no-moves = { $count ->
        [0] 격자에 구슬이 없습니다.
       *[other] 격자에 구슬이 { $count }개 있습니다.
    } 턴이 없으므로 답은 0입니다.
caption-strike = 공격: { $way }으로 { $reach }칸. { $count ->
        [0] 파괴된 구슬이 없습니다.
       *[other] 구슬 { $count }개가 파괴되고, 점수는 없습니다.
    }
caption-scoring-strike = 공격: { $way }으로 { $reach }칸. 구슬 { $count }개가 파괴되어 { $points }점을 얻습니다.
caption-no-roll = 당기기: 메울 빈칸이 없습니다.
caption-roll = 당기기: 구슬 { $count }개가 안쪽으로 이동합니다.
caption-of-colour = { $colour }번 색 구슬 { $count }개
caption-one-run = { $wave }차 폭발: { $marbles }가 폭발해 { $points }점을 얻습니다.
caption-runs = { $wave }차 폭발: 그룹 { $runs }개({ $marbles })가 동시에 폭발해 { $points }점을 얻습니다.
caption-empty-split = 변화: 격자가 비어 있습니다.
caption-split = 변화: 각 그룹이 (개수, 색 번호)로 바뀌어 구슬이 { $count }개가 됩니다.
caption-long-split = 변화: 각 그룹이 (개수, 색 번호)로 바뀌어 구슬이 { $count }개가 됩니다. 뒤의 { $dropped }개는 들어갈 칸이 없어 사라집니다.

step-start = 처음 격자
step-strike = { $number }턴의 공격
step-roll = { $number }턴의 공격 뒤 당기기
step-wave = { $number }턴의 { $wave }차 폭발
step-roll-after-wave = { $number }턴의 { $wave }차 폭발 뒤 당기기
step-no-wave = { $number }턴의 폭발 판정(폭발할 그룹이 없는 단계)
step-split = { $number }턴의 변화

shot-place = { $row }행 { $column }열
shot-none = 게임판에 빈칸이 없으므로 답은 0입니다.
shot-best = { $place }에서 { $way }으로 출발하면 최고 점수인 { $best }점을 얻습니다.
shot-other = { $place }에서 { $way }으로 출발합니다. 이 게임판의 최고 점수는 { $best }점입니다.
shot-row = 행
shot-column = 열
shot-star = (* 최고 점수)
shot-block = { $place }의 { $block }번 블록 { $shape }: { $from }에서 { $to }으로 방향이 바뀜
shot-wormhole = { $place }의 { $number }번 웜홀: { $exit }로 나옴
shot-black-hole = { $place }의 블랙홀에 빠져서 끝남
shot-back = { $way }으로 가다가 출발 위치({ $place })에 돌아와서 끝남

hint-boards = 공격, 당기기, 폭발, 변화가 끝날 때마다 격자를 출력하세요: { $statement }
hint-shots = 공이 멈출 때마다 출력하세요. 방향 글자는 내 코드의 방향 순서에 맞추세요: { $statement }
against-nothing =
    디버그 출력에서 이 입력과 비교할 내용을 찾지 못했습니다
    { $hint }
    그런 다음 두 출력을 함께 저장하세요: python3 mine.py < input.txt > debug.txt 2>&1
against-too-large = 모든 단계를 합쳐 { $most }칸까지 비교할 수 있는데, 이 입력은 { $cells }칸입니다
against-right-to-end = 출력한 격자 { $boards }개는 마지막 단계까지 모두 맞습니다. 답이 틀렸다면 점수를 더하는 부분을 확인하세요.
against-right-so-far = 출력한 격자 { $boards }개는 "{ $step }"까지 모두 맞습니다. 그 뒤의 단계는 출력되지 않았습니다.
against-one-step = 내 출력의 { $line }번 줄에서 처음으로 격자가 정답과 다릅니다. 틀린 단계는 "{ $step }"입니다.
against-some-steps = 내 출력의 { $line }번 줄에서 처음으로 격자가 정답과 다릅니다. 틀린 단계는 "{ $first }"부터 "{ $last }"까지 중 하나입니다.
against-open = 내 출력의 { $line }번 줄에서 처음으로 격자가 정답과 다릅니다. 틀린 단계는 "{ $first }" 또는 그 뒤입니다. 단계마다 출력하면 어느 단계인지 알 수 있습니다.
against-left-out = 출력한 격자는 모두 맞지만, "{ $step }" 직후의 격자가 빠졌습니다. 답이 틀렸다면 빠진 단계나 점수 계산이 원인일 수 있습니다. 단계마다 출력하면 어느 쪽인지 알 수 있습니다.
against-yours = 내 출력
against-right = 정답
against-right-at = 정답({ $step })
against-spiral = 나선 순서로 { $first }~{ $last }번 칸:
against-long-line = 출력한 나선은 { $cells }칸인데, 격자에는 { $room }칸만 들어갑니다.
against-before = 바로 앞의 격자({ $line }번 줄, { $step })는 맞습니다.
against-none-before = 그 앞에 출력한 격자는 없습니다.
against-shot = { $row }행 { $column }열에서 { $way }으로 출발한 공
against-bad-shot = 내 출력의 { $line }번 줄을 읽을 수 없습니다. `shot 행 열 방향 점수` 형식이어야 하고, 출발 위치는 빈칸이어야 합니다. 행과 열은 1부터 세고, 방향은 U, D, L, R 중 하나입니다. 케이스가 여러 개이면 각 케이스 앞에 `case K`를 출력하세요.
against-wrong-shot = 내 출력의 { $line }번 줄에서 처음으로 점수가 정답과 다릅니다. { $case }번 케이스의 { $shot }은 { $printed }점이 아니라 { $right }점을 얻습니다.
against-missed-shot = 출력한 점수 { $shots }개는 맞지만, { $case }번 케이스의 최고 점수(예: { $best })가 빠졌습니다. 이 케이스의 마지막 출력은 { $last }입니다. 출발을 건너뛰었거나, 그다음에 무한 루프나 런타임 에러가 났는지 확인하세요.
against-stopped = 출력한 점수 { $shots }개는 맞지만, 빠진 출발이 있습니다. 마지막 출력은 { $case }번 케이스의 { $last }입니다. 출발을 건너뛰었거나, 그다음에 무한 루프나 런타임 에러가 났는지 확인하세요.
against-right-shots = 출력한 점수 { $shots }개는 모두 맞습니다. 답이 틀렸다면 최고 점수를 갱신하고 출력하는 부분을 확인하세요.
against-more-hits = 나머지 충돌 { $count }번을 보려면 { $options } 옵션을 지정하세요
against-tally = 출력한 점수 { $shots }개 중 { $wrong }개가 틀렸습니다.

# The page fills these in. They have no plurals, and no character that HTML cares about.
page-board = 격자
page-zoom-out = 축소
page-zoom-in = 확대
page-score = 점수
page-loading = 불러오는 중…
page-no-script = 이 페이지에는 JavaScript가 필요합니다.
page-step = 단계
page-first = 처음으로
page-back = 이전 단계
page-play = 재생
page-pause = 일시 정지
page-forward = 다음 단계
page-last = 끝으로
page-previous = 이전
page-next = 다음
page-previous-move = 이전 턴
page-next-move = 다음 턴
page-previous-case = 이전 케이스
page-next-case = 다음 케이스
page-move = 턴
page-case = 케이스
page-of = / { $count }
page-to-wrong = 그 장면 보기
page-yours = 내 격자 보기
page-speed = 속도
page-theme = 테마
page-auto = 자동
page-light = 밝게
page-dark = 어둡게
page-heat = 칸별 점수
page-legend = 범례
page-cell-keys = + 방향키: 칸 고르기
page-zoom = 확대/축소
page-choose = 칸을 고르면 내용이 나옵니다.
page-choose-or-zoom = 칸을 고르면 내용이 나옵니다. 확대하면 숫자가 보입니다.
page-cell = { $row }행 { $column }열: { $contents }
page-differing = 내 출력과 다른 칸 { $count }개
page-centre = 가운데
page-empty = 빈칸
page-colour = { $digit }번 색 구슬
page-holds = 나선의 { $number }번 칸, { $now }.
page-exploded-here = 나선의 { $number }번 칸, 빈칸({ $was } 폭발).
page-struck-here = 나선의 { $number }번 칸, 빈칸({ $was } 파괴).
page-yours-here = 내 출력: { $yours }.
page-exploded = 방금 폭발
page-struck = 방금 파괴
page-up = 위쪽
page-right = 오른쪽
page-down = 아래쪽
page-left = 왼쪽
page-place = { $row }행 { $column }열
page-chapter = { $number }번 케이스
page-case-and-best = { $number }번(최고 { $best }점)
page-wall-hit = 벽에 부딪혀 { $way }으로 되돌아갑니다. 1점을 얻습니다.
page-flat-hit = { $place }의 { $kind }번 블록에 부딪혀 { $way }으로 되돌아갑니다. 1점을 얻습니다.
page-slope-hit = { $place }의 { $kind }번 블록에 부딪혀 { $way }으로 꺾입니다. 1점을 얻습니다.
page-through = { $place }의 { $kind }번 웜홀로 들어가 { $out }로 나옵니다. 점수는 없습니다.
page-fallen = { $place }의 블랙홀에 빠져 { $score }점으로 끝납니다.
page-returned = { $way }으로 가다가 출발 위치({ $place })에 돌아와 { $score }점으로 끝납니다.
page-ball = 공
page-start = 출발 위치
page-block = 블록
page-wormhole = 웜홀
page-black-hole = 블랙홀
page-block-number = { $kind }번 블록.
page-wormhole-number = { $kind }번 웜홀.
page-heat-sign = 그 칸에서 출발해 얻는 최고 점수(최대 { $best }점)
page-shots = 방향별 점수는 { $shots }입니다.
page-shot-differs = { $shot } (내 출력 { $printed })
shot-wall = { $wall ->
       *[any] { $from }
    } 벽: { $from }에서 { $to }으로 방향이 바뀜
