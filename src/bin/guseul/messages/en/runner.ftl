## Reading a source

source-unknown-kind =
    { $file }: guseul builds these kinds of file: { $extensions }
    Give any other program as a command after `--`, as in `guseul stress marbles -- ruby mine.rb`. If it needs a build, build it first: `guseul stress marbles -- ./mine`.
source-unreadable = { $file }: cannot read it: { $error }
source-too-long = { $file }: a source may be at most 8 MiB
source-not-a-notebook = { $file }: this is not a Jupyter notebook
source-utf16 = { $file } is saved as UTF-16, which compilers refuse; the copy that runs here is UTF-8. Save it as UTF-8. PowerShell 5 writes UTF-16 for `>`, so use `guseul export --out FILE` there.
source-cp949 = { $file } is not UTF-8, so it was read as CP949; the copy that runs here is UTF-8.
source-notebook = The code cells of { $file } run as one program, from top to bottom and without Jupyter's `%` and `!` commands. Lines are counted through all the code cells.
source-several-files = The program also uses `{ $names }`, but a judge takes one file. Put all the code in one before submitting.

## Building

build-label = building
build-failed = the build failed
build-no-interpreter = cannot find { $language }: none of `{ $names }` runs
build-compiler-warns = The compiler warns of line { $line }: { $text }
build-c-is-cpp = The file is named .c, but builds only as C++. Submit it as C++.
sanitizers-missing = the sanitizers are not available with this compiler
sanitizers-not-built = the build with the sanitizers failed: { $why }
sanitizers-no-memory = AddressSanitizer cannot reserve its memory, most likely because of a limit such as `ulimit -v`
sanitizers-not-started = the build with the sanitizers does not start: { $why }

## Files

files-reads = Line { $line } of { $file } reads `{ $name }`, so the input is supplied under that name. The judge would run that line too, and has no such file: remove that line before submitting.
files-writes = Line { $line } of { $file } writes `{ $name }`, here in a temporary folder. The judge would run that line too, and reads only standard output: remove that line before submitting.
files-outside = Line { $line } of { $file } names `{ $path }`, which is outside the run's folder. Any write there is refused, and the judge has no such file.
files-stop-line =
    line { $line } of { $file } needs a file that it cannot have here, as on the judge: { $said }
    This is no mistake in the algorithm. Read standard input, and print to standard output.
files-stop =
    a program needs a file that it cannot have here, as on the judge: { $said }
    This is no mistake in the algorithm. Read standard input, and print to standard output.
files-unserved =
    line { $line } of { $file } names `{ $name }`, and no file here could take its place, so the program cannot be tested.
    The judge has no such file either. Read standard input, and print to standard output.
files-unconfined =
    line { $line } of { $file } names `{ $path }`, and this system cannot keep a program from changing that, so it was not run.
    Remove that path, or run the program as it is, as a command after `--`.

## Running

run-interrupted = interrupted
run-no-ctrl-c = cannot handle Ctrl-C: { $error }
run-temporary-folder = cannot use the temporary folder { $folder }: { $error }
run-cannot-start = cannot run `{ $name }`: { $error }
run-no-room = { $language } cannot even start. { $limit }
crash-exit-status = exit status: { $value }
crash-exit-code = exit code: { $value }
crash-signal = signal: { $value }
crash-memory = { $peak } MB of memory, over the judge's limit of { $limit } MB
crash-most-memory = The program was stopped for using over { $gigabytes } GB of memory.
crash-ulimit = `ulimit -v` holds each program to { $megabytes } MB of address space, which may be too little.
crash-small-stack = The program had the judge's stack of { $megabytes } MB, which deep recursion or a large local array overflows.
crash-windows-stack = 0xC00000FD is a stack overflow.
crash-windows-access = 0xC0000005 is an access violation: an index out of range, or a bad pointer.
crash-two-hints = { $one } { $other }

## What a judge refuses

refused = Third parties report that { $judge } refuses { $what }.
refused-both = { $first }; and { $second }
refused-size = a source of over { $kilobytes } KB
refused-import-sys = `import sys`, even in a comment (line { $line })
refused-package = a `package` line (line { $line })
refused-class = a main class other than `{ $wanted }` (here `{ $class }`)
refused-newer = features newer than { $version } (line { $line })
