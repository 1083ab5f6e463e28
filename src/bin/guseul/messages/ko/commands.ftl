bad-seconds = 0.001 이상 1000000 이하의 초 단위 시간이어야 합니다
bad-count = 1 이상 { $most } 이하의 정수여야 합니다
bad-tolerance = 1e-6처럼 0 이상 1 미만의 수여야 합니다
source-as-input = { $file } 파일은 소스 코드인데, 이 명령은 입력 파일을 받습니다. 내 풀이를 검사하려면 이렇게 실행하세요: { $command }

solve-no-kernel = 이 CPU에서는 { $kernel } 커널을 실행할 수 없습니다. 쓸 수 있는 커널: { $available }
solve-progress = 기준 구현 { $bar } { $spent } 지남, { $left } 남음

check-progress = 확인 중: { $file }
check-total = 파일 { $files }개: 일치(ok) { $ok }개, 불일치(FAIL) { $failed }개, 읽지 못함(BAD) { $bad }개
check-total-skipped = 파일 { $files }개: 일치(ok) { $ok }개, 불일치(FAIL) { $failed }개, 읽지 못함(BAD) { $bad }개, 비교하지 못함(SKIP) { $skipped }개
check-empty-folder = 폴더에 이 문제의 입력 파일(NAME.in, input1.txt 등)이 없습니다
check-cannot-list = 폴더를 읽을 수 없습니다: { $why }
check-not-an-input = 입력으로 읽을 수 없음
check-more-games = 첫 줄에 적힌 것보다 많은 입력이 들어 있고, 나머지는 확인하지 못함
check-answers = 정답 { $answers }
check-answer-count = 정답 { $count }개
check-all-agree = { $answers } (기준 구현, { $kernels } 모두 일치)
check-kernels-agree = { $answers } ({ $kernels } 일치)
check-disagree = guseul의 엔진끼리 결과가 다름(guseul의 버그): { $how }
check-part = 기준 구현에는 너무 큰 입력이라 { $part }만 비교했고, 그 부분은 일치
check-no-part = 기준 구현에는 너무 큰 입력이라 한 턴도 비교하지 못함
check-no-answer-file = 비교할 정답 파일 없음
check-same = { $file } 파일과 같음
check-differs = { $file } 파일의 { $line }번 줄이 다름(파일 { $theirs }, 정답 { $ours })
check-extra = { $file } 파일의 { $line }번 줄에 없어야 할 내용이 있음({ $theirs })
check-lacks = { $file } 파일의 { $line }번 줄이 없음(정답 { $ours })
check-unreadable = { $file } 파일을 읽을 수 없음: { $why }
check-illegal = { $judge }의 입력 조건에 어긋남({ $breaches })
check-misread = 보통의 풀이 코드는 이 파일을 잘못 읽음({ $why })
check-byte-order-mark = 파일이 BOM으로 시작함
check-utf-16 = UTF-16 파일임
check-misread-word = { $line }번 줄에서 `{ $wanted }` 대신 { $found } 부분을 수 하나로 읽게 됨

gen-no-profile = 이 문제에는 { $profile } 종류가 없습니다. 쓸 수 있는 종류:
gen-may-be-illegal = { $description } (문제의 조건에 어긋날 수 있음)
gen-seed = `--seed { $seed }` 옵션을 지정하면 같은 입력이 다시 나옵니다
gen-exists = { $stem }.in 또는 .out 파일이 이미 있습니다. `gen`은 파일을 덮어쓰지 않습니다
gen-cannot-write = { $stem }.in, .out 파일을 쓸 수 없습니다: { $why }
gen-wrote = 입력과 정답 { $count }쌍을 { $folder } 폴더에 저장했습니다

check-some-moves = { $count }턴 중 { $first }~{ $last }턴
check-some-shots = 최고 점수를 내는 시도와, 전체 시도 { $count }개 중 { $played }개

draft-heading = 예제 { $count }개로 추측한 초안입니다. 각 줄을 문제의 조건과 비교한 뒤 이 줄을 지우세요.
draft-repeats = 같은 값이 자주 나오도록 값의 폭을 좁힐 때가 많습니다
draft-range = 예제에서는 { $low }~{ $high }
draft-connected = 추측: 모든 정점을 잇는 간선이고, 자기 자신을 잇거나 두 번 나오는 간선은 없습니다
draft-graph = 추측: 간선이고, 자기 자신을 잇거나 두 번 나오는 간선은 없습니다
draft-relation = 추측: 모든 예제가 그렇습니다
draft-border = 추측: 테두리는 항상 이 값
draft-symmetric = 추측: 대칭
draft-diagonal = 추측: 대각선은 항상 이 값
draft-once = 추측: 한 번씩만 나옴
draft-no-samples = { $folder } 폴더에 1.in, input1.txt 같은 입력 파일이 없습니다
draft-too-long = { $file }: 예제는 1 MiB 이하여야 합니다
draft-no-shape = 예제가 guseul이 아는 형식(개수, 그만큼의 리스트나 격자, 여러 테스트 케이스)에 맞지 않습니다. 모두 같은 문제의 입력이 맞다면 생성기를 직접 작성하세요.
draft-wrote = { $file } 파일을 만들었습니다. 문제의 조건과 비교한 뒤 `guseul stress`에 --generator로 지정하세요.
