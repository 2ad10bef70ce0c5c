// Searches over states: twice a cell's index, plus 1 once a wall is broken.
#include "board.h"

int solve() {
    sides[1] = read_number();
    sides[2] = read_number();
    std::vector<int> walls, length(2 * cell_count()), queue = {0};
    for (int index = 0; index < cell_count(); index++) walls.push_back(read_symbol() == '1');
    if (is_lost({0, 0, 0})) return -1;
    length[0] = 1;
    for (size_t head = 0; head < queue.size(); head++) {
        int state = queue[head];
        if (state / 2 == cell_count() - 1) return length[state];
        for (int step = 0; step < STEP_COUNT; step++) {
            Cell cell = cell_at(state / 2);
            if (!move(cell, STEPS[step])) continue;
            int broken = state % 2 + walls[index_of(cell)];
            int next = 2 * index_of(cell) + broken;
            if (broken > 1 || length[next]) continue;
            length[next] = length[state] + 1;
            queue.push_back(next);
        }
    }
    return -1;
}
