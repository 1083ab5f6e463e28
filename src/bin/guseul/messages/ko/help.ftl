# See help.rs. These have no English twins: that is in the doc comments, and in clap.

help-usage = 사용법:
help-commands = 명령
help-arguments = 인자
help-options = 옵션
help-examples = 예시:
help-default = [기본값: { $value }]
help-values = [쓸 수 있는 값: { $values }]

help-no-command = `{ $command }` 명령은 없습니다
help-unknown = 알 수 없는 인자입니다: `{ $argument }`
help-missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
help-twice = `{ $argument }` 옵션은 한 번만 쓸 수 있습니다
help-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
help-no-value = `{ $argument }`에 값이 없습니다
help-bad-value = `{ $argument }`에 쓸 수 없는 값입니다: `{ $value }`. { $why }
help-takes-none = 이 옵션은 값을 받지 않습니다
help-whole-number = 0 이상이고 너무 크지 않은 정수여야 합니다
help-bad-usage = 명령줄을 읽을 수 없습니다
help-similar = 비슷한 이름: { $similar }
help-see-help = 자세한 사용법은 `--help`를 붙여서 보세요.

help-guseul = 구슬치기(블리자드), 미로 타워 디펜스, 핀볼 게임을 빠르게 풀고, 내 풀이의 반례를 찾아 줍니다
help-guseul--end =
    종료 코드: 0 이상 없음, 1 결과 불일치 또는 WA, RE, TLE, 2 잘못된 입력이나 사용법
    언어: 시스템 설정을 따릅니다. 환경 변수 GUSEUL_LANG에 ko나 en을 넣으면 바뀝니다.
help-help = 이 도움말이나 명령별 도움말을 보여 줍니다

help-any-help = 도움말을 보여 줍니다
help-any-version = 버전을 보여 줍니다
help-any-game = 문제 이름
help-any-seed = 이전과 같은 입력을 같은 순서로 만드는 시드 [기본값: 무작위로 골라 알려 줌]
help-any-pypy = .py 파일을 CPython 대신 PyPy로 실행합니다
help-any-json = 결과를 JSON 객체 하나로 출력합니다
help-value-marbles = 구슬치기(CodeTest), 마법사 상어와 블리자드(백준). `구슬치기`, `블리자드`, `21611`로 써도 됩니다
help-value-tower = 미로 타워 디펜스(코드트리). `미로타워디펜스`로 써도 됩니다
help-value-pinball = 핀볼 게임(SW Expert Academy). `핀볼`, `5650`으로 써도 됩니다

help-solve = 채점 사이트가 요구하는 형식 그대로 정답을 출력합니다
help-solve-files = 입력 파일. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
help-solve-engine = 문제를 풀 엔진. fast는 빠른 엔진, reference는 규칙을 그대로 옮긴 기준 구현입니다
help-solve-kernel = 빠른 엔진이 쓸 CPU 명령어(커널). auto는 이 CPU에서 가장 빠른 것입니다

help-check = 내가 만든 입력을 기준 구현과 모든 빠른 엔진으로 풀어서 비교합니다
help-check--more =
    정답 파일(1.in이면 1.out이나 1.ans, input1.txt면 output1.txt)과도 비교합니다.
    문제의 조건에 어긋나는 입력과, 보통의 풀이 코드가 잘못 읽을 입력도 알려 줍니다.
    기준 구현이 300,000,000칸 넘게 방문해야 하는 입력은 일부만 비교하고, 그 범위를 알려 줍니다.
help-check-paths = 입력 파일이나 그 폴더. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다

help-gen = 입력을 만듭니다. 시드가 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다
help-gen--more = 정하지 않은 값은 문제의 제한 안에서 무작위로, 주로 작게 고릅니다.
help-gen-seed = 난수 시드 [기본값: 무작위로 골라 알려 줌]
help-gen-size = 격자 한 변의 길이
help-gen-moves = 턴의 수 (marbles, tower)
help-gen-cases = 파일 하나에 들어갈 테스트 케이스의 수 (pinball)
help-gen-profile = 격자의 종류. `list`를 쓰면 목록을 보여 줍니다
help-gen-count = 만들 NAME.in, NAME.out 쌍의 수 [기본값: 1]
help-gen-out = 파일을 저장할 폴더. 생략하면 입력 하나를 표준 출력에 씁니다

help-show = 게임을 터미널이나 브라우저에서 한 단계씩 보여 줍니다
help-show-file = 입력 파일. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
help-show-move_number = 이 턴만 봅니다 (marbles, tower)
help-show-case = 이 테스트 케이스만 봅니다 (pinball)
help-show-shot = 최고 점수 대신, 이 행과 열에서 이 방향(상, 하, 좌, 우)으로 출발한 공을 봅니다. --case가 없으면 첫 번째 케이스입니다 (pinball)
help-show-every_shot = 모든 출발 위치와 방향의 점수를 보여 줍니다 (pinball)
help-show-plain = 내 디버그 출력과 비교하기 쉽게 숫자만 출력합니다
help-show-labels = --plain과 같고, 단계마다 `#`으로 시작하는 영어 이름을 붙입니다
help-show-line = 격자를 가운데부터 나선 순서로 펴서 한 줄로 보여 줍니다 (marbles, tower)
help-show-against = 내 프로그램의 디버그 출력이 담긴 파일에서 처음 틀린 단계를 찾습니다. `-`는 표준 입력입니다
help-show-html = 브라우저에서 재생할 파일 하나를 만듭니다. N은 201까지, 모든 단계를 합쳐 5,000,000칸까지 됩니다
help-show-force = guseul이 만든 페이지가 아니어도 그 파일을 덮어씁니다

help-stress = 내 풀이의 반례를 찾아 작게 줄이고, 원인을 설명합니다
help-stress--more = 소스 파일로 지정한 프로그램은 임시 폴더에만 쓸 수 있지만, 내 파일을 읽을 수는 있습니다. `--` 뒤의 명령은 그대로 실행합니다.
help-any-problem = 문제 이름(marbles, tower, pinball, 또는 21611, 5650, 핀볼 같은 다른 이름), 또는 다른 문제의 폴더나 백준 번호
help-any-reference = 정답 코드. 내장된 세 문제 외의 문제에 씁니다
help-any-generator = 입력을 출력하는 생성기. 시드는 마지막 인자로 받고, "gen.py 5 {"{"}seed{"}"}"처럼 자리를 정할 수도 있습니다. 여러 번 지정할 수 있습니다
help-any-validator = 입력을 읽고, 조건에 맞을 때만 0으로 끝나는 검증기. 반례를 잘라서 줄이려면 필요합니다
help-any-checker = 답이 여러 개일 때 쓰는 채점기. testlib처럼 입력, 출력, 정답 파일을 인자로 받습니다
help-stress-explain = 반례를 출력한 뒤 원인을 찾을 시간(초)
help-stress-source = 내 풀이의 소스 파일(.cpp, .c, .rs, .java, .kt, .go, .py, .js). 임시 폴더에 복사해서 빌드합니다
help-stress-command = 소스 파일 대신 실행할 명령. 셸을 거치지 않고 현재 폴더에서 실행합니다
help-stress-time = 반례를 찾을 시간(초). 줄이는 데에도 그만큼까지 더 걸립니다 [기본값: 기본 테스트를 모두 넣을 때까지, 10초 이상]
help-stress-limit = 한 번 실행할 때의 시간 제한(초) [기본값: 문제의 시간 제한, Python은 더 길게]
help-stress-jobs = 동시에 실행할 개수 [기본값: 코어 수]
help-stress-out = 반례를 저장할 폴더. 이미 들어 있는 반례부터 다시 넣어 봅니다
help-stress-judge = 어느 채점 사이트의 조건을 따를지: baekjoon, codetest, codetree, swea [기본값: 가장 엄격한 곳]
help-stress-wild = 문제에서 주어지지 않는다고 한 입력도 넣습니다: 중간의 빈칸, 처음부터 4개 이상인 그룹, 텅 비거나 꽉 찬 격자

help-fuzz = guseul의 빠른 엔진을 이 CPU에서 기준 구현과 비교합니다(퍼징)
help-fuzz--more =
    cargo-fuzz 타깃과 같은 입력을 씁니다. 채점 사이트가 줄 수 있는 입력과, 그보다 훨씬 큰 입력입니다.
    엔진이 같으므로 `marbles`는 tower의 규칙도 검사합니다. 내 프로그램을 검사하려면 `guseul stress`를 쓰세요.
help-fuzz-time = 찾을 시간(초). 틀린 입력을 줄이는 데 5초까지 더 걸립니다
help-fuzz-fault = 빠른 엔진 대신 일부러 틀리게 만든 엔진을 검사해서, 퍼징이 찾아내는 과정을 봅니다. 없는 이름을 쓰면 목록이 나옵니다
help-fuzz-jobs = 스레드 수 [기본값: 코어 수]
help-fuzz-out = 틀린 입력을 NAME.in, NAME.out으로 저장할 폴더

help-bench = 보통의 입력과 최악의 입력에서 기준 구현, 빠른 엔진, 내 프로그램의 속도를 잽니다
help-bench--more = 번갈아 실행하므로 컴퓨터의 다른 작업이 모두에게 똑같이 영향을 줍니다. 배율에는 오차 범위를 붙이고, 프로그램의 시작 시간은 따로 보여 줍니다.
help-bench-sources = 소스 파일. `stress`와 같은 방법으로 빌드합니다
help-bench-command = 함께 잴 명령. 셸을 거치지 않고 현재 폴더에서 실행합니다
help-bench-size = 격자 한 변의 길이 [기본값: 문제의 최댓값]

help-export = 빠른 엔진을 제출할 수 있는 소스 파일 하나로 출력합니다
help-export-lang = 언어. SW Expert Academy와 코드트리는 Rust를 받지 않습니다
help-export-out = 이 파일에 UTF-8로 저장합니다. PowerShell 5의 `>`는 UTF-16으로 저장하니 이 옵션을 쓰세요 [기본값: 표준 출력]
help-export-force = 그 파일에 다른 내용이 있어도 덮어씁니다
help-value-rust = 엔진의 소스 그대로. Rust 1.85 이상
help-value-cpp = C++14로 옮긴 것

help-completions = 셸의 자동 완성 스크립트를 출력합니다
help-completions-shell = 셸 이름
help-any-tolerance = 수가 이만큼 달라도 맞다고 봅니다(절대 또는 상대 오차). 예: 1e-6
help-stress-seed = 이전과 같은 순서의 입력을 다시 만듭니다 [기본값: 내장된 문제는 무작위, 다른 문제는 1]
help-draft = 다른 문제의 예제 입력으로 생성기의 초안을 만듭니다
help-draft--more = 초안은 추측입니다. 각 줄을 문제의 조건과 비교한 뒤 첫 줄을 지우세요.
help-draft-samples = 예제 입력 파일, 또는 그것이 있는 폴더
help-draft-out = 이 파일에 저장합니다 [기본값: 표준 출력]
help-draft-force = 그 파일에 다른 내용이 있어도 덮어씁니다
