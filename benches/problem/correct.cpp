// The problem of examples/problem, with C++ parts, for scripts/waits.py.
#include <algorithm>
#include <cstdio>

int main() {
    int count = 0, numbers[200] = {}, best = -1000000;
    if (std::scanf("%d", &count) != 1) return 1;
    for (int at = 0; at < count; at++) {
        if (std::scanf("%d", &numbers[at]) != 1) return 1;
        for (int before = 0; before < at; before++) best = std::max(best, numbers[before] * numbers[at]);
    }
    std::printf("%d\n", best);
}
