// Grows every shape of four cells from each cell.
#include "board.h"

std::vector<int> paper;
Cell shape[4];
int best;

void grow(int size, int sum) {
    if (sum + 1000 * (4 - size) <= best) return;
    if (size == 4) {
        best = sum;
        return;
    }
    for (int from = 0; from < size; from++)
        for (int step = 0; step < STEP_COUNT; step++) {
            Cell next = shape[from];
            bool is_free = move(next, STEPS[step]);
            for (int other = 0; other < size; other++) is_free &= shape[other] != next;
            if (!is_free) continue;
            shape[size] = next;
            grow(size + 1, sum + paper[index_of(next)]);
        }
}

int solve() {
    sides[1] = read_number();
    sides[2] = read_number();
    for (int index = 0; index < cell_count(); index++) paper.push_back(read_number());
    for (int index = 0; index < cell_count(); index++) {
        shape[0] = cell_at(index);
        if (!is_lost(shape[0])) grow(1, paper[index]);
    }
    return best;
}
