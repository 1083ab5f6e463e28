// One exported file, unchanged, with its `main` renamed and its two streams replaced by the judge's.
#include <algorithm>
#include <cstdio>
#include <vector>

extern std::FILE *judgeInput, *judgeOutput;
extern "C" int ENTRY();

#undef stdin
#define stdin judgeInput
#undef printf
#define printf(...) fprintf(judgeOutput, __VA_ARGS__)
#define main ENTRY

#include EXPORT
