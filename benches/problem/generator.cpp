#include <cstdio>
#include <cstdlib>

int main(int count, char **arguments) {
    if (count < 2) return 1;
    std::srand(std::atoi(arguments[1]));
    int length = 2 + std::rand() % 199;
    std::printf("%d\n", length);
    while (length--) std::printf("%d%c", std::rand() % 2001 - 1000, length ? ' ' : '\n');
}
