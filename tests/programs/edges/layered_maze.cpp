// Searches every order and every turn of the five plates.
#include "board.h"

int plates[FULL][FULL][FULL], cube[FULL * FULL * FULL], best = -1;

void search() {
    int moves[FULL * FULL * FULL] = {}, queue[FULL * FULL * FULL] = {0}, length = 1;
    for (int head = 0; head < length; head++) {
        int index = queue[head];
        if (index == cell_count() - 1 && (best < 0 || moves[index] < best)) best = moves[index];
        for (Cell step : STEPS) {
            Cell cell = cell_at(index);
            if (!move(cell, step)) continue;
            int next = index_of(cell);
            if (!cube[next] || moves[next] || next == 0) continue;
            moves[next] = moves[index] + 1;
            queue[length++] = next;
        }
    }
}

void stack(int layer, int used) {
    // Without a slip, no route is shorter than three edges of the cube.
    if (0 <= best && best <= 3 * (FULL - 1)) return;
    if (layer == FULL) {
        if (cube[cell_count() - 1]) search();
        return;
    }
    for (int plate = 0; plate < FULL; plate++)
        for (int turns = 0; turns < 4 && !(used >> plate & 1); turns++) {
            for (int index = 0; index < FULL * FULL; index++) {
                int row = index / FULL, column = index % FULL;
                for (int turn = 0; turn < turns; turn++) std::swap(row, column), row = FULL - 1 - row;
                cube[layer * FULL * FULL + index] = plates[plate][row][column];
            }
            if (cube[0] && !is_lost({0, 0, 0})) stack(layer + 1, used | 1 << plate);
        }
}

int solve() {
    sides = {FULL, FULL, FULL};
    for (auto &plate : plates)
        for (auto &row : plate)
            for (int &cell : row) cell = read_number();
    stack(0, 0);
    return best;
}
