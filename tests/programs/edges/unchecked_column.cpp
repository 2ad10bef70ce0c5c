// Tetromino with a chained comparison, which is always true. The array's spare zeros hide that,
// until the board is as wide as the array and a step off one row lands in the next.
#include <cstdio>

int rows, columns, best;
// Spare rows on either side keep every stray index within the array.
int paper[504 * 500], used[504 * 500];

void walk(int row, int column, int cells, int sum) {
    if (!(0 <= row && row < rows && 0 <= column < columns)) return;
    int at = (row + 2) * 500 + column;
    if (used[at]) return;
    sum += paper[at];
    if (cells == 4) {
        if (sum > best) best = sum;
        return;
    }
    used[at] = 1;
    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    for (int way = 0; way < 4; way++) {
        walk(row + down[way], column + right[way], cells + 1, sum);
        // A T is a walk that branches at its second cell.
        int arm = at + down[way] * 500 + right[way];
        if (cells != 2 || used[arm]) continue;
        used[arm] = 1;
        for (int other = 0; other < way; other++)
            walk(row + down[other], column + right[other], 4, sum + paper[arm]);
        used[arm] = 0;
    }
    used[at] = 0;
}

int main() {
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (scanf("%d", &paper[(row + 2) * 500 + column]) != 1) return 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) walk(row, column, 1, 0);
    printf("%d\n", best);
}
