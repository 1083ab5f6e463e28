fuzz-label-fuzzing = 퍼징
fuzz-label-ok = 통과
fuzz-label-fail = 실패
fuzz-start = { $label }: 기준 구현과 비교합니다 (엔진: { $engines }, 시드 { $seed })
fuzz-faulty-engine = 알려진 실수 { $name }
fuzz-inputs = 입력 { $count }개
fuzz-passed = { $time } 동안 { $inputs }를 검사했고 모두 일치합니다 (시드 { $seed })
fuzz-engines = 엔진: { $engines }
fuzz-largest = 최댓값: { $measures }
fuzz-measure = { $measure ->
    [waves] 한 턴의 연쇄 폭발
    [score] 점수
   *[other] { $measure }
} { $value }

fuzz-what = { $what ->
    [first-board] 처음 격자
    [board] 격자
    [cell] 칸
    [points] 점수
    [number-of-cells] 칸의 개수
    [total-score] 총점
    [best-score] 최고 점수
    [number-of-shots] 가능한 출발의 수
    [shot-up] 위로 출발한 공
    [shot-right] 오른쪽으로 출발한 공
    [shot-down] 아래로 출발한 공
    [shot-left] 왼쪽으로 출발한 공
    [best-shot-up] 위로 출발한 최고 점수의 공
    [best-shot-right] 오른쪽으로 출발한 최고 점수의 공
    [best-shot-down] 아래로 출발한 최고 점수의 공
    [best-shot-left] 왼쪽으로 출발한 최고 점수의 공
    [check] 검사
   *[other] { $what }
}
fuzz-coordinate = { $name ->
    [case] { $number }번 케이스
    [move] { $number }번째 턴
    [row] { $number }행
    [column] { $number }열
   *[other] { $name } { $number }
}
fuzz-what-at = { $what } ({ $place })
fuzz-differs = { $what }: { $engine }의 값은 { $found }, 기준 구현의 값은 { $expected }입니다
fuzz-panics = { $what }: { $engine }에서 패닉이 났습니다: { $panic }
fuzz-hangs = 엔진이 끝나지 않습니다
fuzz-earlier-input =
    새 엔진은 이 입력을 맞힙니다. 앞선 입력의 상태가 남아 있는 것입니다.
    앞선 입력:
fuzz-not-repeatable = 새 엔진은 이 입력을 맞힙니다. 최근 입력 중 어느 하나를 먼저 넣어도 맞힙니다.
fuzz-input-shrunk = 반례 ({ $game }, 끝까지 줄임):
fuzz-input-partly-shrunk = 반례 ({ $game }, 시간이 다 될 때까지 줄임):
fuzz-input-not-shrunk = 반례 ({ $game }, 줄이지 않음):
fuzz-input-too-long = { $count }줄이라 화면에는 보여 주지 않습니다.
fuzz-saved = 저장한 파일: { $path }

fuzz-out-not-a-folder = --out { $path }: 폴더가 아닙니다
fuzz-crashed = 탐색이 비정상적으로 끝났습니다
fuzz-cannot-save = { $path }에 입력을 저장할 수 없습니다: { $why }
fuzz-unknown-fault = { $game }에는 "{ $name }" 이름의 실수가 없습니다. 다음 중에서 고르세요:
fuzz-variable-ignored = GUSEUL_FAULT는 cargo-fuzz에서만 씁니다. 여기서는 --fault NAME을 쓰세요
