// One program, unchanged, with its `main` renamed and its two streams replaced by the judge's.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

extern std::FILE *judgeInput, *judgeOutput;

#undef stdin
#define stdin judgeInput
#undef printf
#define printf(...) fprintf(judgeOutput, __VA_ARGS__)
#define main renamedMain

// The programs have many names in common.
namespace {
#include PROGRAM
}

extern "C" int ENTRY() { return renamedMain(); }
