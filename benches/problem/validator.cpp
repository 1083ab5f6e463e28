#include <cstdio>

int main() {
    int count = 0, number = 0;
    if (std::scanf("%d", &count) != 1 || count < 2 || count > 200) return 1;
    while (count--)
        if (std::scanf("%d", &number) != 1 || number < -1000 || number > 1000) return 1;
    return std::scanf("%d", &number) != EOF;
}
