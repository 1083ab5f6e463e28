// A right but plain solution to marbles. The tests plant mistakes in copies of it.
#include <cstdio>
#include <vector>
using namespace std;

const bool TOWER = false;
int board[49][49], n, m;
vector<int *> spiral;

vector<int> marbles() {
    vector<int> line;
    for (const int *cell : spiral) if (*cell) line.push_back(*cell);
    return line;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * n; i++) if (scanf("%d", &board[i / n][i % n]) != 1) return 1;
    const int down[4] = {0, 1, 0, -1}, right[4] = {-1, 0, 1, 0};
    for (int leg = 0, r = n / 2, c = n / 2; r || c; leg++)
        for (int k = 0; k <= leg / 2 && (r || c); k++) spiral.push_back(&board[r += down[leg % 4]][c += right[leg % 4]]);

    const int marblesWay[5] = {0, 3, 1, 0, 2}, towerWay[4] = {2, 1, 0, 3};
    int score = 0;
    for (int move = 0; move < m; move++) {
        int d, s;
        if (scanf("%d %d", &d, &s) != 2) return 1;
        const int way = TOWER ? towerWay[d] : marblesWay[d];
        for (int k = 1; k <= s; k++) {
            int &cell = board[n / 2 + k * down[way]][n / 2 + k * right[way]];
            if (TOWER) score += cell;
            cell = 0;
        }
        vector<int> line = marbles();
        for (int wave = 0;; wave++) {
            vector<int> kept;
            for (size_t i = 0, j = 0; i < line.size(); i = j) {
                while (j < line.size() && line[j] == line[i]) j++;
                if (j - i >= 4) score += (j - i) * line[i];
                else kept.insert(kept.end(), j - i, line[i]);
            }
            if (kept.size() == line.size()) break;
            line = kept;
        }
        vector<int> pairs;
        for (size_t i = 0, j = 0; i < line.size(); i = j) {
            while (j < line.size() && line[j] == line[i]) j++;
            pairs.push_back(j - i);
            pairs.push_back(line[i]);
        }
        for (size_t i = 0; i < spiral.size(); i++) *spiral[i] = i < pairs.size() ? pairs[i] : 0;
    }
    printf("%d\n", score);
}
