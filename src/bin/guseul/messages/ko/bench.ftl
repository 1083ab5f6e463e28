bench-nobody = 잴 프로그램이 없습니다. 소스 파일이나 `--` 뒤에 명령을 지정하세요
bench-illegal-size = { $judge }의 제한을 벗어난 크기라서, 맞는 프로그램도 실패할 수 있습니다
bench-title = { $name ->
        [worst] 최악의 입력
       *[typical] 보통의 입력
    }: { $description }
bench-marbles = N={ $size }, M={ $moves }, { $board }
bench-full = 무작위로 가득 채운 격자
bench-cascade = 처음에 연쇄 폭발이 아주 길게 이어지는 격자
bench-pinball = { $boards } { $count }개, N={ $size }
bench-dense = 블록이 30%인 격자
bench-snakes = 뱀처럼 긴 길이 있는 격자
bench-inputs = 문제의 입력 { $count }개
bench-largest = 가장 긴 입력, { $bytes }바이트
bench-start-up = 시작 시간
bench-work = 푸는 시간
bench-speed = 속도
bench-speed-against = { $base } 대비 속도
bench-share = 제한 대비
bench-skipped = 건너뜀: 이 크기에서는 너무 오래 걸립니다
bench-disagrees = WA: 빠른 엔진과 답이 다릅니다
bench-stopped = { $time } 뒤에 멈춤
bench-over = 제한({ $limit })을 넘음
bench-too-slow = TLE: 제한({ $limit })을 넘습니다
bench-wrong = { $code }: 원인은 `guseul stress`로 찾을 수 있습니다
bench-lost = { $name }: 푸는 시간이 시작 시간의 오차보다 작아서 잴 수 없습니다.
bench-alike = { $faster }, { $slower }: 차이가 오차 범위 안입니다. { $speed }
bench-faster = { $faster } 쪽이 { $slower }보다 { $speed } 빠릅니다.
bench-legend-work = 푸는 시간은 파일 하나를 읽고 푸는 시간입니다. 속도는 이 시간만 비교합니다.
bench-legend-start-up = 시작 시간은 아주 작은 입력에 걸리는 시간입니다. 제한 대비 비율에는 시작 시간도 들어갑니다.
bench-legend-range = 괄호 안은 배율의 오차 범위입니다. ?는 1과 구별되지 않는다는 뜻입니다.
bench-legend-scaled = ~가 붙은 시간은 케이스 하나의 시간으로 추정한 것입니다.
bench-legend-worst = 그대로 시뮬레이션하는 풀이는 최악의 입력에서 너무 느리지만, 실제 채점은 통과합니다. 보통의 입력을 기준으로 보세요.
bench-limit = 시간 제한은 { $limit }입니다.
bench-limit-of = 시간 제한은 { $limit }입니다 ({ $judge } 기준).
bench-limit-assumed = 시간 제한은 { $limit }입니다 ({ $judge }의 제한을 추정한 값).
bench-limit-own = { $name }의 제한은 { $limit }입니다.
bench-limit-lenient = { $name }에는 { $limit }를 허용했지만, { $judge }의 실제 제한은 { $real }라고 알려져 있습니다.
