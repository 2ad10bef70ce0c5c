// Searches over pairs of cells. It reads the JSON itself, so it needs no harness.
#include <map>

#include "board.h"

using Pose = std::pair<Cell, Cell>;

int solve() {
    std::vector<int> walls;
    for (int symbol; (symbol = getchar()) != EOF;)
        if (symbol == '0' || symbol == '1') walls.push_back(symbol == '1');
    while (cell_count() < int(walls.size())) sides[1]++, sides[2]++;
    if (is_lost({0, 0, 0})) return -1;

    std::vector<Pose> queue = {{{0, 0, 0}, {0, 0, 1}}};
    std::map<Pose, int> time = {{queue[0], 0}};
    for (size_t head = 0; head < queue.size(); head++) {
        auto [first, second] = queue[head];
        int now = time[queue[head]];
        if (index_of(second) == cell_count() - 1) return now;
        auto reach = [&](Cell one, Cell other) {
            Pose pose = one < other ? Pose{one, other} : Pose{other, one};
            if (time.emplace(pose, now + 1).second) queue.push_back(pose);
        };
        for (int step = 0; step < STEP_COUNT; step++) {
            Cell one = first, other = second;
            if (!move(one, STEPS[step]) || walls[index_of(one)]) continue;
            if (!move(other, STEPS[step]) || walls[index_of(other)]) continue;
            reach(one, other);
            bool is_sideways = one != second && other != first;
            if (is_sideways) reach(first, one), reach(second, other);
        }
    }
    return -1;
}
