stress-one-program =
    문제 이름과 내 풀이 하나(소스 파일, 또는 `--` 뒤에 명령)를 차례로 지정하세요
    예: guseul stress 21611 mine.py
stress-out-is-no-folder = --out { $folder }: 폴더가 아닙니다
stress-searching = 반례를 찾는 중 (시드 { $seed })
stress-searching-wild = 반례를 찾는 중 (시드 { $seed }, { $judge }의 크기 제한만 지키는 입력)
stress-searching-legal = 반례를 찾는 중 (시드 { $seed }, { $judge }의 조건을 모두 지키는 입력)
stress-progress = 기본 테스트 { $done }/{ $size }, { $runs }번 실행
stress-skipped = { $file } 파일을 건너뜁니다: { $why }
stress-cannot-save = { $folder } 폴더에 입력을 저장할 수 없습니다: { $why }
stress-found-saved = { $code } 반례를 찾아 저장했습니다: { $file }. 더 작게 줄이는 중
stress-found = { $code } 반례를 찾았습니다. 더 작게 줄이는 중
stress-stage-shrinking = 반례를 줄이는 중
stress-stage-building = 다시 빌드하는 중 { $command }
stress-stage-habits = 원인을 찾는 중
stress-stage-slowness = 느린 것인지 무한 루프인지 확인하는 중
stress-stage-faults = 알려진 실수와 비교하는 중
stress-stage-study = 어떤 입력에서 틀리는지 조사하는 중

stress-headline = { $what } (반례 출처: { $origin })
stress-wrong = 틀렸습니다
stress-crashed = 런타임 에러, { $exit }
stress-timed-out = 시간 초과, 제한은 { $limit }
stress-origin-sample = 예제
stress-origin-saved = 저장된 반례 { $file }
stress-origin-known = 자주 틀리는 입력
stress-origin-generated = 생성한 입력, { $runs }번 실행한 뒤
stress-origin-generator = { $file }, 시드 { $seed }
stress-label-input = 입력
stress-label-expected = 정답
stress-label-actual = 내 출력
stress-label-crash = 오류 내용
stress-label-errors = 표준 오류의 끝부분
stress-label-cause = 추정 원인
stress-label-condition = 틀리는 조건
stress-label-step = 처음 어긋난 단계
stress-label-finding = 확인한 것
stress-label-replay = 다시 실행
stress-label-watch = 과정 보기
stress-not-saved = 저장하지 못함
stress-input-size = { $lines }줄, { $bytes }바이트, 첫 줄은 `{ $start }`
stress-nothing = (없음)
stress-first-difference = 처음 다른 곳은 { $line }번 줄입니다.
stress-first-character = 처음 다른 글자는 정답에서 { $right }, 내 출력에서 { $own }입니다.
stress-at-line = { $said } ({ $file } { $line }번 줄)
stress-cut-short = 반례를 줄이는 데 쓸 실행 횟수나 시간을 다 써서, 더 작은 반례가 있을 수 있습니다. 다시 실행하면 여기서부터 이어서 줄입니다.
stress-explaining-ran-out = 원인을 찾을 시간이 다 되었습니다. `--explain 120`을 지정하면 2분 동안 찾습니다.
stress-print-hint = 다시 실행할 때 처음 어긋난 단계를 찾아 줄 수 있습니다. { $hint }

stress-runs = { $runs }번
stress-runs-and-cases = { $runs }번(테스트 케이스 { $cases }개)
stress-passed = { $time } 동안 서로 다른 입력으로 { $runs } 실행했지만 반례를 찾지 못했습니다 (시드 { $seed })
stress-longer = 맞다는 증명은 아닙니다. `--time 60`을 지정하면 더 오래 찾습니다.
stress-repeats = { $tries }번 중 { $new }번만 새로운 입력이 나왔습니다. 생성기가 현재 시각을 시드로 쓴다면, 인자로 받은 시드를 쓰도록 고치세요.
stress-but-sanitizer = 답은 맞았지만 새니타이저가 오류를 찾았습니다. 채점 서버에서는 틀릴 수 있으니 아래를 보세요.
stress-incomplete = 아직 반례는 없지만 검사가 끝나지 않았습니다. 기본 테스트 { $size }개 중 { $done }개를 넣고 { $cause ->
        [interrupted] 중단되었습니다
        [repeats] 더는 새로운 입력이 나오지 않았습니다
       *[time] --time이 다 되었습니다
    }
stress-incomplete-advice = { $time } 동안 { $runs } 실행했습니다 (시드 { $seed }). 이 결과를 믿기 전에 { $cause ->
        [interrupted] 끝까지
        [repeats] 가능한 입력이 그뿐이 아니라면 생성기의 범위를 넓혀서
       *[time] --time 없이
    } 실행해 보세요.
stress-reached = 상황 { $all }가지 중 { $count }가지를 검사했습니다.
stress-ruled-out = 문제의 조건상 나오지 않는 상황 (--wild를 지정하면 검사합니다)
stress-too-slow = 유난히 무거운 입력 { $count }개에서 시간이 모자랐습니다. 느리다는 뜻이지만 TLE로 치지는 않았습니다.
stress-worst-too-slow = 조건에 맞는 가장 어려운 입력에서는 { $limit } 안에 끝나지 않았습니다. 이런 풀이도 통과한다고 알려져 있어 TLE로 치지는 않았습니다. 시간은 `guseul bench`로 잴 수 있습니다.
stress-extra-time = 보통 크기의 입력에 CPU 시간이 { $time } 걸렸습니다. 다른 곳에 옮겨진 문제 본문에 따르면 { $judge }의 이 문제는 Python에도 { $limit }만 주므로, 시간 초과가 날 수 있습니다. PyPy로는 통과할 수도 있습니다.

sanitizer-found = 새니타이저가 오류를 찾았습니다: { $fault }
sanitizer-input = 입력은 { $file } 파일입니다. 채점 서버에서는 결과가 다를 수 있습니다.
sanitizer-skipped = 새니타이저 검사를 건너뛰었습니다: { $why }
sanitizer-right-unoptimised = 최적화 없이 빌드하면 이 입력에서 맞습니다. 초기화하지 않은 변수나 `return`이 빠진 함수를 찾아보세요.
sanitizer-wrong-unoptimised = 최적화 없이 빌드하면 { $file } 파일에서 결과가 { $code }, 보통 빌드에서는 { $usual }입니다. 채점 서버에서는 어느 쪽이든 나올 수 있습니다.
sanitizer-clean = 새니타이저로 { $runs }번 실행했지만 오류가 없었습니다.
sanitizer-incomplete = 새니타이저 검사에서 { $runs }번 시간이 모자라, 검사를 다 하지 못했습니다.

form-nothing = 아무것도 출력하지 않았습니다.
form-flood = 출력이 80 MiB를 넘어 멈췄습니다. 무한 루프 안에서 출력하고 있지 않나요?
form-missing = 출력이 모자랍니다. 테스트 케이스마다 한 줄씩 출력해야 합니다.
form-only-labels = 숫자는 맞지만 형식이 틀렸습니다. 각 줄은 `#k 답`이고, k는 1부터 셉니다.
form-labels = 형식이 틀렸습니다. 각 줄은 `#k 답`이고, k는 1부터 셉니다.
form-prints = 정답은 있지만 다른 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 오류로 보내세요.
form-prints-too = 답 말고 다른 출력도 있습니다. 디버그 출력을 지우거나 표준 오류로 보내세요.
form-extra = 답 말고 다른 출력이 있습니다. 디버그 출력이라면 지우거나 표준 오류로 보내세요.
form-spacing = 내용은 맞지만 공백이나 줄 바꿈이 다릅니다.
form-encoding = 내용은 맞지만 UTF-8이 아닙니다. 채점 서버는 바이트를 비교하므로 UTF-8로 출력하세요.
form-first-line-empty = 답은 맞지만 출력이 빈 줄로 시작합니다.
form-line-empty = 답은 맞지만 출력의 { $line }번 줄이 비어 있습니다.
form-leading-blank = 답은 맞지만 출력의 { $line }번 줄이 공백으로 시작합니다.

habit-blanks = 채점 데이터가 종종 그렇듯 이 입력은 줄 끝에 공백이 있고, 그 공백을 빼면 프로그램이 맞습니다. 공백 개수와 상관없이 읽도록 고치세요.
habit-ignores-input = 답이 서로 다른 입력 { $count }개에 모두 같은 것을 출력했습니다. 표준 입력 대신 파일을 읽고 있지 않나요?
habit-reads-a-count = 테스트 케이스 수를 먼저 읽는 것 같습니다. 입력 앞에 `1` 한 줄을 넣으면 답이 맞습니다. 이 문제는 케이스 수 없이 게임 하나만 주고, 점수만 출력합니다.
habit-other-pinball = 첫 줄의 T를 빼고 넣으면 숫자 하나만 출력합니다. T를 읽지 않는 것 같습니다. 코드트리의 "핀볼게임"은 격자가 하나이고 규칙도 다른 문제입니다. 여기서는 SW Expert Academy 5650번을 검사합니다.
habit-unsteady = 같은 입력인데 실행할 때마다 답이 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 읽기, 난수나 시각의 사용을 찾아보세요.
habit-keeps-state = 케이스를 하나씩 넣으면 모두 맞고, 이어서 넣을 때만 틀립니다. 앞 케이스의 값이 초기화되지 않고 남아 있습니다.

slow-stuck = 느린 것이 아니라 무한 루프로 보입니다. 일이 { $times }배 많은 입력도 { $time } 만에 끝냈습니다.
slow-still-running = { $time } 뒤에도 끝나지 않았습니다.
slow-but-right = 무한 루프가 아니라 느린 것입니다. 시간을 더 주자 { $time } 만에 정답을 출력했습니다.
slow-and-wrong = 무한 루프가 아니라 느린 것입니다. 시간을 더 주자 { $time } 만에 끝났고, 결과는 { $code }입니다.

cause-on-all = 답을 낸 입력 { $answered }개 모두에서, 알려진 실수 `{ $fault }` 하나를 넣은 풀이와 답이 같습니다.
cause-on-some = 답을 낸 입력 { $answered }개 중 { $agreed }개에서, 알려진 실수 `{ $fault }` 하나를 넣은 풀이와 답이 같습니다. 나머지를 보면 실수가 하나 더 있는 것 같습니다.

condition-both = { $one }, 그리고 { $other }
condition-where = "{ $words }"인 입력 { $runs }개 중 { $failed }개에서 { $how ->
        [TLE] 끝나지 않았고
        [RE] 런타임 에러가 났고
       *[WA] 틀렸고
    }, 그렇지 않은 입력 { $others }개는 모두 맞았습니다.
condition-everything = 아무렇게나 만든 입력 { $runs }개 중 { $failed }개에서 { $how ->
        [TLE] 끝나지 않았습니다
        [RE] 런타임 에러가 났습니다
       *[WA] 틀렸습니다
    }. 대부분의 입력이 거치는 부분에 실수가 있습니다.
