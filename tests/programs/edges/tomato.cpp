// Floods from all ripe tomatoes, in a flat box or in layers.
#include "board.h"

int solve() {
    sides[2] = read_number();
    sides[1] = read_number();
    if (LAYERED) sides[0] = read_number();
    // The day on which a tomato ripens, counted from 1.
    std::vector<int> box, queue;
    for (int index = 0; index < cell_count(); index++) {
        int slot = read_number();
        box.push_back(is_lost(cell_at(index)) ? -1 : slot);
        if (box[index] == 1) queue.push_back(index);
    }
    for (size_t head = 0; head < queue.size(); head++)
        for (int step = 0; step < STEP_COUNT; step++) {
            Cell next = cell_at(queue[head]);
            if (!move(next, STEPS[step]) || box[index_of(next)] != 0) continue;
            box[index_of(next)] = box[queue[head]] + 1;
            queue.push_back(index_of(next));
        }
    for (int slot : box)
        if (slot == 0) return -1;
    return queue.empty() ? 0 : box[queue.back()] - 1;
}
