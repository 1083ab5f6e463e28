problem-unknown = `{ $name }`: 문제 이름({ $games })도 폴더도 아닙니다. 다른 문제라면 --reference와 --generator를 주세요.
problem-parts-of-a-game = { $flag } 옵션은 다른 문제에만 씁니다. 내장된 문제와 이름이 같은 폴더라면 ./이름 으로 적으세요.
problem-only-for-games = { $flags } 옵션은 내장된 세 문제에만 쓸 수 있습니다
problem-your-rights = { $folder } 폴더의 프로그램은 이 컴퓨터에서 실행되며, 내 파일을 읽을 수 있습니다
problem-unreadable = { $file } 파일을 읽을 수 없습니다: { $why }
problem-bad-limit = { $key } 값은 1부터 10,000,000까지의 정수여야 합니다
problem-no-inputs = 넣어 볼 입력이 없습니다. --generator를 주거나, generator*, testcase* 파일 또는 .in과 .out 파일이 있는 폴더를 주세요.
problem-no-reference = 비교할 정답 코드가 없습니다. --reference를 주거나, correct* 소스가 있는 폴더를 주세요.
problem-no-answer-file = { $file } 파일의 짝인 .out 파일이 없고, 답을 구할 정답 코드도 없습니다. --reference를 주세요.
problem-no-answer = 답을 구할 정답 코드가 없습니다
problem-no-checker = 답이 여러 개일 수 있는 문제인데 채점기가 없습니다. --checker를 주세요.
problem-checker-says = 채점기의 메시지: { $said }
problem-checker-refuses-reference = 채점기({ $file })가 정답 출력도 틀렸다고 합니다. 입력: { $input }. 채점기의 말: { $said }
    내 프로그램의 잘못이 아닙니다.
problem-generator-constant = 생성기({ $file })가 { $runs }번 모두 같은 입력을 출력해서, 한 가지 경우만 검사한 셈입니다. 첫 번째 인자를 난수의 시드로 쓰세요.
problem-generator-repeats = 생성기({ $file })가 { $runs }번 동안 서로 다른 입력을 { $count }개만 출력했습니다. 현재 시각을 시드로 쓴다면 첫 번째 인자로 바꾸세요.
problem-no-validator = 줄인 입력이 조건에 맞는지 알 수 없어서 입력을 자르지 않았습니다. 검증기(--validator)가 있으면 더 작은 반례를 얻을 수 있습니다.

part-reference = 정답 코드({ $file })
part-generator = 생성기({ $file })
part-validator = 검증기({ $file })
part-checker = 채점기({ $file })
part-needs-testlib = { $part }에 testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 같은 폴더에 두세요.
part-not-built = { $part } 빌드에 실패했습니다. 내 프로그램의 잘못이 아닙니다: { $why }
part-refuses = { $part }에서 입력을 거부했습니다. 입력: { $input }
part-crashes = { $part } 실행에 실패했습니다({ $exit }). 입력: { $input }
part-floods = { $part }의 출력이 너무 많습니다. 입력: { $input }
part-hangs = { $part } 실행이 { $time } 안에 끝나지 않았습니다. 입력: { $input }
part-not-your-fault = 내 프로그램의 잘못이 아닙니다.
part-input-generated = { $file }, 시드 { $seed }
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
breach-in-case = { $case }번 케이스에서 { $breach }
breach-both = { $one }; { $other }
