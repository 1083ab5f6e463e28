label-note = 참고
label-warning = 경고
label-error = 오류
cannot-open = { $file }: 열 수 없습니다: { $why }
would-replace = { $file } 파일이 이미 있고 내용이 다릅니다. 다른 이름을 지정하거나, 덮어쓰려면 --force를 붙이세요.
cannot-write = { $file } 파일을 쓸 수 없습니다: { $why }
cannot-print = 표준 출력에 쓸 수 없습니다: { $why }
system-not-found = 그런 파일이나 폴더가 없습니다
system-denied = 권한이 없습니다
system-folder = 파일이 아니라 폴더입니다
system-not-folder = 경로 중간에 폴더가 아닌 것이 있습니다
system-full = 디스크가 가득 찼습니다
judge-title = { $name ->
        [baekjoon] 백준
        [codetest] CodeTest
        [codetree] 코드트리
       *[swea] SW Expert Academy
    }
time = { $value }{ $unit ->
        [s] 초
        [ms] 밀리초
       *[us] 마이크로초
    }
