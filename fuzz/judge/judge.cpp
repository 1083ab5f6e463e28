// Runs a submission in this process, on streams in memory.
#include <csetjmp>
#include <csignal>
#include <cstdio>

std::FILE *judgeInput, *judgeOutput;

extern "C" int marbles_main(), tower_main(), pinball_main();

namespace {

constexpr int CRASHES[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
constexpr int COUNT = sizeof CRASHES / sizeof *CRASHES;

std::FILE *const terminal = stderr, *const nowhere = std::fopen("/dev/null", "w");
sigjmp_buf beforeTheRun;
const char *currentInput;
std::size_t currentLength;

void leave(int signal) { siglongjmp(beforeTheRun, signal); }

}  // namespace

// AddressSanitizer ends the process, so its inputs cannot be shrunk. They can at least be read.
extern "C" void __asan_on_error() {
    if (currentInput) std::fprintf(terminal, "\nFAIL: on this input:\n%.*s", static_cast<int>(currentLength), currentInput);
}

// Leaves the output in `output`, ended by a zero. Returns 0, or the signal of a crash. Jumping out of a
// crash leaks the submission's memory, but lets the input be shrunk.
extern "C" int judge(int game, const char *input, std::size_t length, char *output, std::size_t room) {
    int (*const mains[])() = {marbles_main, tower_main, pinball_main};
    judgeInput = fmemopen(const_cast<char *>(input), length, "r");
    judgeOutput = fmemopen(output, room, "w");
    currentInput = input;
    currentLength = length;
    stderr = nowhere;  // or a failed assertion would print at each step of shrinking

    struct sigaction ours = {}, theirs[COUNT];
    ours.sa_handler = leave;
    for (int index = 0; index < COUNT; index++) sigaction(CRASHES[index], &ours, &theirs[index]);
    const int signal = sigsetjmp(beforeTheRun, 1);
    if (signal == 0) mains[game]();
    for (int index = 0; index < COUNT; index++) sigaction(CRASHES[index], &theirs[index], nullptr);

    currentInput = nullptr;
    stderr = terminal;
    std::fclose(judgeInput);
    std::fclose(judgeOutput);
    return signal;
}
