problem-unknown = `{ $name }`: 문제 이름({ $games })도 폴더도 아닙니다. 다른 문제라면 --reference와 --generator를 지정하세요.
problem-no-clone =
    { $number }번 문제는 testcase-ac 저장소에 있을 수 있습니다. guseul은 아무것도 내려받지 않으니, 그 폴더를 직접 받으세요:
        git clone --depth 1 --filter=blob:none --sparse https://github.com/testcase-ac/testcase-ac
        git -C testcase-ac sparse-checkout add testcase/boj/{ $number } third_party/testlib
    그런 다음 환경 변수 GUSEUL_PROBLEMS에 testcase-ac 폴더를 지정하고 다시 실행하세요.
problem-not-fetched =
    { $clone } 폴더에 { $number }번 문제가 없습니다. 그 문제의 폴더를 받으려면:
        git -C { $clone } sparse-checkout add testcase/boj/{ $number } third_party/testlib
    그래도 없으면 testcase-ac에 없는 문제입니다. --reference와 --generator를 지정하세요.
problem-parts-of-a-game = { $flag } 옵션은 다른 문제에만 씁니다. 내장된 문제와 이름이 같은 폴더라면 ./이름 으로 적으세요.
problem-only-for-games = { $flags } 옵션은 내장된 세 문제에만 쓸 수 있습니다
problem-your-rights = { $folder } 폴더의 프로그램은 이 컴퓨터에서 실행되며, 내 파일을 읽을 수 있습니다
problem-unreadable = { $file } 파일을 읽을 수 없습니다: { $why }
problem-bad-limit = { $key } 값은 0부터 10,000,000까지의 정수여야 합니다
problem-bad-key = { $key } 항목이 있는데, 제한의 이름은 timeLimitMs와 memoryLimitMb입니다
problem-no-keys = `timeLimitMs: 1000` 같은 줄로 이루어져야 합니다
problem-huge-metadata = 64 KiB 이하여야 하고, 별칭(alias)은 쓸 수 없습니다
problem-huge-case = 테스트 케이스는 { $megabytes } MiB 이하여야 합니다
problem-no-inputs = 넣어 볼 입력이 없습니다. --generator를 지정하거나, generator*, testcase* 파일 또는 .in과 .out 파일이 있는 폴더를 지정하세요.
problem-no-reference = 비교할 정답 코드가 없습니다. --reference를 지정하거나, correct* 소스가 있는 폴더를 지정하세요.
problem-no-answer-file = { $file } 파일의 짝인 .out 파일이 없고, 답을 구할 정답 코드도 없습니다. --reference를 지정하세요.
problem-no-answer = 답을 구할 정답 코드가 없습니다
problem-no-checker = 답이 여러 개일 수 있는 문제인데 채점기가 없습니다. --checker를 지정하세요.
problem-checker-says = 채점기의 메시지: { $said }
problem-checker-crashes = 채점기가 올바른 출력은 읽지만 이 출력에서는 비정상 종료했습니다. 출력 형식이 틀렸을 수 있습니다: { $said }
problem-only-fixed =
    주어진 테스트 케이스({ $count }개)만 사용했고, 틀린 것은 없습니다. 틀린 풀이도 대개 여기까지는 통과합니다.
    다음으로 생성기가 필요합니다. `guseul draft 예제 --out gen.py`로 초안을 만든 뒤, `--generator gen.py`와 정답 코드(`--reference`)를 지정하세요.
problem-unchecked = --reference도 --checker도 없어서 답은 확인하지 않았습니다. 런타임 에러와 시간 초과만 찾았습니다.
problem-unchecked-draft = 먼저 이 입력이 문제의 조건에 맞는지 확인하세요. { $file } 파일은 아직 확인하지 않은 초안이고, 조건에 어긋난 입력에서는 맞는 풀이도 틀려 보일 수 있습니다.
problem-seeds-failed = 시드 { $count }개를 건너뛰었습니다. 첫 번째 이유: { $why }
problem-no-validator = 줄인 입력이 조건에 맞는지 알 수 없어서 입력을 자르지 않았습니다. 검증기(--validator)가 있으면 더 작은 반례를 얻을 수 있습니다.
near-blanks = { $words } 채점 서버가 이를 허용한다면 --checker를 지정하세요.
near-equal = 수의 값은 같고 자릿수만 다릅니다. 문제에서 오차를 허용한다면 `--tolerance 1e-6`을 지정하세요.
near-digits = 수의 끝자리만 다릅니다. 문제에서 그만한 오차를 허용한다면 `--tolerance { $tolerance }` 옵션을 지정하세요.
near-case = 대소문자만 다릅니다. 채점 서버가 이를 허용한다면 --checker를 지정하세요.
near-order = 같은 내용이 순서만 다르게 나왔습니다. 순서가 상관없는 문제라면 --checker를 지정하세요.
problem-several = 답이 여러 개일 수 있는 문제라면 --checker를 지정하세요.

part-reference = 정답 코드({ $file })
part-generator = 생성기({ $file })
part-validator = 검증기({ $file })
part-checker = 채점기({ $file })
part-needs-testlib = { $part }에 testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 같은 폴더에 두세요.
part-not-built = { $part } 빌드에 실패했습니다. 풀이 코드의 문제가 아닙니다: { $why }
part-refuses = { $part }에서 입력을 거부했습니다. 입력: { $input }
part-crashes = { $part } 실행에 실패했습니다({ $exit }). 입력: { $input }
part-floods = { $part }의 출력이 너무 많습니다. 입력: { $input }
part-silent = { $part }에서 아무것도 출력하지 않았습니다. 입력: { $input }
part-varies = { $part }의 답이 실행할 때마다 다릅니다. 입력: { $input }
part-contradicts = { $part }의 답이 정답 파일({ $file })과 다릅니다. 둘 중 하나는 틀렸습니다
part-accepts-all = { $part }에서 명백히 틀린 출력도 맞다고 합니다. 틀린 출력에는 0이 아닌 종료 코드로 끝나야 합니다.
part-refuses-answer = { $part }에서 정답 출력도 틀렸다고 합니다. 입력: { $input }. 메시지: { $said }
part-hangs = { $part } 실행이 { $time } 안에 끝나지 않았습니다. 입력: { $input }
part-not-your-fault = 풀이 코드의 문제가 아닙니다.
part-input-saved = 입력을 저장한 파일: { $file }
part-input-generated = { $file }, 시드 { $seed }
part-input-seed = 시드 { $seed }
part-input-fixed = { $file }
part-input-other = 이 입력

game-no-judge = { $game }의 --judge에 쓸 수 있는 값: { $judges }
game-either = { $one }, { $other }
game-engines-disagree = 빠른 엔진과 기준 구현의 답이 다릅니다. guseul의 버그이니 이 입력을 알려 주세요:
game-marbles = N={ $size }, 구슬 { $marbles }개, { $moves }턴
game-pinball = 테스트 케이스 { $count }개, N은 최대 { $size }, 비어 있지 않은 칸 { $things }개

breach-limit = { $name }={ $value }, 허용 범위는 { $least }~{ $most }
breach-black-holes = 블랙홀 수
breach-gap = 처음 격자의 구슬 사이에 빈칸이 있음
breach-long-run = 처음 격자에 같은 구슬이 4개 이상 연속됨
breach-empty = 도중에 격자가 텅 빔
breach-solid = 빈칸이 하나도 없음
breach-in-case = 케이스 #{ $case }: { $breach }
breach-both = { $one }; { $other }
