// What the two programs share that tell what a C++ port does, in the words of the Lean model.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

namespace {

// The port calls it between its steps. Without it, the port runs as it does when it is exported.
#define ACCOUNT(call) (isListening ? call : void())
bool isListening;

// Not the port's reader, which would wait for a whole block.
bool readNumber(long long &value) {
    int c = std::getc(stdin);
    while (c == ' ' || c == '\n') c = std::getc(stdin);
    const int sign = c == '-' ? -1 : 1;
    if (c == '-') c = std::getc(stdin);
    if (c == EOF) return false;
    for (value = 0; c >= '0' && c <= '9'; c = std::getc(stdin)) value = 10 * value + sign * (c - '0');
    return true;
}

int number() {
    long long value = 0;
    readNumber(value);
    return static_cast<int>(std::min<long long>(value, INT32_MAX));
}

template <class Number>
std::string spaced(const Number *numbers, int count) {
    std::string text;
    for (int at = 0; at < count; at++) text += ' ' + std::to_string(numbers[at]);
    return text;
}

void say(const std::string &line) { std::printf("%s\n", line.c_str()); }

void reply(int kind);

}  // namespace

int main() {
    for (long long kind = 0; readNumber(kind); std::fflush(stdout)) {
        reply(static_cast<int>(kind));
        say("");
    }
    return 0;
}
