// Runs a submission in this process, on streams in memory.
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>

std::FILE *judgeInput, *judgeOutput;

extern "C" int marbles_main(), tower_main(), pinball_main(), marbles_port_main(), pinball_port_main();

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

// Points `output` at what the program printed, until the next call. Returns 0, or the signal of a crash.
// Jumping out of a crash lets the input be shrunk.
extern "C" int judge(int program, const char *input, std::size_t length, const char **output) {
    int (*const mains[])() = {marbles_main, tower_main, pinball_main, marbles_port_main, pinball_port_main};
    static char *printed;
    static std::size_t printedLength;
    std::free(printed);
    judgeInput = fmemopen(const_cast<char *>(input), length, "r");
    judgeOutput = open_memstream(&printed, &printedLength);
    currentInput = input;
    currentLength = length;
    stderr = nowhere;  // or a failed assertion would print at each step of shrinking

    struct sigaction ours = {}, theirs[COUNT];
    ours.sa_handler = leave;
    for (int index = 0; index < COUNT; index++) sigaction(CRASHES[index], &ours, &theirs[index]);
    const int signal = sigsetjmp(beforeTheRun, 1);
    if (signal == 0) mains[program]();
    for (int index = 0; index < COUNT; index++) sigaction(CRASHES[index], &theirs[index], nullptr);

    currentInput = nullptr;
    stderr = terminal;
    std::fclose(judgeInput);
    std::fclose(judgeOutput);
    *output = printed;
    return signal;
}
