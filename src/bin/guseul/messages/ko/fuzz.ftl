fuzz-label-fuzzing = 퍼징
fuzz-label-ok = 통과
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

fuzz-out-not-a-folder = --out { $path }: 폴더가 아닙니다
fuzz-crashed = 탐색이 비정상적으로 끝났습니다
fuzz-unknown-fault = { $game }에는 "{ $name }" 이름의 실수가 없습니다. 다음 중에서 고르세요:
fuzz-variable-ignored = GUSEUL_FAULT는 cargo-fuzz에서만 씁니다. 여기서는 --fault NAME을 쓰세요
