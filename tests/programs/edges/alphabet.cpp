// Tries every walk, with its letters as bits.
#include "board.h"

std::vector<int> letters;

int longest(Cell cell, int used) {
    int letter = letters[index_of(cell)], best = 0;
    if (used & letter) return 0;
    for (int step = 0; step < STEP_COUNT; step++) {
        Cell next = cell;
        if (move(next, STEPS[step])) best = std::max(best, longest(next, used | letter));
    }
    return 1 + best;
}

int solve() {
    sides[1] = read_number();
    sides[2] = read_number();
    for (int index = 0; index < cell_count(); index++) letters.push_back(1 << (read_symbol() - 'A'));
    return is_lost({0, 0, 0}) ? 0 : longest({0, 0, 0}, 0);
}
