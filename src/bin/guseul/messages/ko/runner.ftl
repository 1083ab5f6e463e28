## Reading a source

source-unknown-kind =
    { $file }: guseul이 빌드할 수 있는 파일은 다음과 같습니다: { $extensions }
    그 밖의 프로그램은 `guseul stress marbles -- ruby mine.rb`처럼 `--` 뒤에 실행 명령을 적으세요. 빌드가 필요하면 먼저 빌드한 뒤 `guseul stress marbles -- ./mine`처럼 실행하세요.
source-unreadable = { $file }: 읽을 수 없습니다: { $error }
source-too-long = { $file }: 소스는 8 MiB 이하여야 합니다
source-not-a-notebook = { $file }: Jupyter 노트북 형식이 아닙니다
source-utf16 = { $file } 파일은 컴파일러가 받지 않는 UTF-16으로 저장되어 있어, 여기서는 UTF-8로 바꾼 사본을 실행합니다. UTF-8로 저장하세요. PowerShell 5의 `>`는 UTF-16으로 저장하므로 `guseul export --out FILE`을 쓰세요.
source-cp949 = { $file } 파일은 UTF-8이 아니어서 CP949로 읽었습니다. 여기서는 UTF-8로 바꾼 사본을 실행합니다.
source-notebook = { $file }의 코드 셀을 위에서부터 이어 하나의 프로그램으로 실행합니다. Jupyter의 `%`, `!` 명령은 뺍니다. 줄 번호는 모든 코드 셀을 이어서 셉니다.
source-several-files = 이 프로그램은 `{ $names }`도 사용하지만, 채점 사이트에는 파일을 하나만 낼 수 있습니다. 제출하기 전에 코드를 한 파일로 합치세요.

## Building

build-label = 빌드 중
build-failed = 빌드에 실패했습니다
build-no-interpreter = { $language } 실행 파일을 찾을 수 없습니다: `{ $names }` 중 어느 것도 실행되지 않습니다
build-compiler-warns = { $line }번 줄에 컴파일러 경고가 있습니다: { $text }
build-c-is-cpp = 확장자는 .c이지만 C++로만 빌드됩니다. C++로 제출하세요.
sanitizers-missing = 이 컴파일러에는 새니타이저가 없습니다
sanitizers-not-built = 새니타이저를 켠 빌드에 실패했습니다: { $why }
sanitizers-no-memory = AddressSanitizer가 메모리를 확보하지 못했습니다. `ulimit -v` 같은 제한 때문일 가능성이 큽니다
sanitizers-not-started = 새니타이저를 켠 프로그램이 시작되지 않습니다: { $why }

## Files

files-reads = { $file }의 { $line }번 줄이 `{ $name }` 파일을 읽으므로, 입력을 그 이름으로 넣어 줍니다. 채점 서버에서도 이 줄이 실행되지만 그런 파일은 없으니, 제출하기 전에 지우세요.
files-writes = { $file }의 { $line }번 줄이 `{ $name }` 파일에 씁니다(여기서는 임시 폴더에 씁니다). 채점 서버에서도 이 줄이 실행되지만 표준 출력만 채점하니, 제출하기 전에 지우세요.
files-outside = { $file }의 { $line }번 줄에 실행 폴더 밖의 경로가 있습니다: `{ $path }`. 그곳에 쓰는 일은 모두 거부되며, 채점 서버에는 그런 파일이 없습니다.
files-stop-line =
    { $file }의 { $line }번 줄에 필요한 파일을 채점 서버와 마찬가지로 여기서도 쓸 수 없습니다: { $said }
    알고리즘의 문제가 아닙니다. 표준 입력에서 읽고 표준 출력에 쓰도록 고치세요.
files-stop =
    프로그램에 필요한 파일을 채점 서버와 마찬가지로 여기서도 쓸 수 없습니다: { $said }
    알고리즘의 문제가 아닙니다. 표준 입력에서 읽고 표준 출력에 쓰도록 고치세요.
files-unserved =
    { $file }의 { $line }번 줄에 있는 `{ $name }` 파일을 대신할 방법이 없어 프로그램을 검사할 수 없습니다.
    채점 서버에도 그런 파일은 없습니다. 표준 입력에서 읽고 표준 출력에 쓰도록 고치세요.
files-unconfined =
    { $file }의 { $line }번 줄에 있는 `{ $path }` 경로를 이 시스템에서는 보호할 수 없어 실행하지 않았습니다.
    그 경로를 지우거나, `--` 뒤에 명령을 적어 그대로 실행하세요.

## Running

run-interrupted = 중단했습니다
run-no-ctrl-c = Ctrl-C를 처리할 수 없습니다: { $error }
run-temporary-folder = 임시 폴더({ $folder })를 쓸 수 없습니다: { $error }
run-cannot-start = `{ $name }` 명령을 실행할 수 없습니다: { $error }
run-no-room = { $language } 실행 환경이 시작되지 않습니다. { $limit }
crash-exit-status = 종료 코드 { $value }
crash-exit-code = 종료 코드 { $value }
crash-signal = 시그널 { $value }
crash-memory = 메모리 초과: { $peak } MB 사용, 제한은 { $limit } MB
crash-most-memory = 메모리를 { $gigabytes } GB 넘게 써서 프로그램을 멈췄습니다.
crash-ulimit = `ulimit -v` 때문에 주소 공간이 { $megabytes } MB로 제한되어 있어 모자랄 수 있습니다.
crash-small-stack = 채점 서버와 같은 { $megabytes } MB 스택으로 실행했습니다. 재귀가 깊거나 지역 배열이 크면 스택이 넘칩니다.
crash-windows-stack = 0xC00000FD는 스택 오버플로입니다.
crash-windows-access = 0xC0000005는 잘못된 메모리 접근입니다. 범위를 벗어난 인덱스나 잘못된 포인터를 찾아보세요.
crash-two-hints = { $one } { $other }

## What a judge refuses

refused = 이용자들에 따르면 { $judge }에서는 다음을 받지 않습니다: { $what }.
refused-both = { $first }; { $second }
refused-size = { $kilobytes } KB를 넘는 소스
refused-import-sys = 주석 안에 있는 것까지 포함한 `import sys`({ $line }번 줄)
refused-package = `package` 선언({ $line }번 줄)
refused-class = 이름이 `{ $wanted }`이(가) 아닌 메인 클래스(여기서는 `{ $class }`)
refused-newer = { $version }보다 새로운 기능({ $line }번 줄)
