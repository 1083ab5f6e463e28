label-note = note
label-warning = warning
label-error = error
cannot-open = { $file }: cannot open it: { $why }
would-replace = { $file } exists, and holds something else. Choose another name, or add --force to replace it.
cannot-write = cannot write { $file }: { $why }
cannot-print = cannot write to standard output: { $why }
system-not-found = there is no such file or folder
system-denied = permission is denied
system-folder = it is a folder
system-not-folder = a part of the path is not a folder
system-full = the disk is full
judge-title = { $name ->
        [baekjoon] Baekjoon
        [codetest] CodeTest
        [codetree] Codetree
       *[swea] SW Expert Academy
    }
time = { $value } { $unit ->
        [s] s
        [ms] ms
       *[us] µs
    }
