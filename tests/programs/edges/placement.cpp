// Numbers the segments of both headings, and matches them. One of BISHOPS, BISHOPS_WALLS,
// ROOKS_WALLS and ROOKS_PITS is defined.
#include "board.h"

enum Square { OPEN, HOLE, WALL };

#if defined(BISHOPS) || defined(BISHOPS_WALLS)
const Cell HEADINGS[] = {{0, 1, 1}, {0, 1, -1}};
#else
const Cell HEADINGS[] = {{0, 0, 1}, {0, 1, 0}};
#endif

std::vector<Square> board;
std::vector<std::vector<int>> crossings;
std::vector<int> partner, last_tried;

void read_board() {
    sides[1] = sides[2] = read_number();
#ifdef ROOKS_PITS
    sides[2] = read_number();
#endif
    board.assign(cell_count(), OPEN);
#if defined(BISHOPS)
    for (Square &square : board) square = read_number() ? OPEN : HOLE;
#elif defined(BISHOPS_WALLS)
    for (int walls = read_number(); walls > 0; walls--) {
        int row = read_number(), column = read_number();
        board[index_of({0, row - 1, column - 1})] = WALL;
    }
#elif defined(ROOKS_WALLS)
    for (Square &square : board) square = read_symbol() == 'X' ? WALL : OPEN;
#else
    for (Square &square : board) square = Square(read_number());
#endif
}

bool is_open(int index) { return board[index] == OPEN && !is_lost(cell_at(index)); }

// For each open cell, the index of a cell that stands for its segment.
std::vector<int> segments(Cell heading) {
    std::vector<int> segment(cell_count(), -1);
    for (int index = 0; index < cell_count(); index++) {
        if (!is_open(index) || segment[index] >= 0) continue;
        segment[index] = index;
        for (Cell step : {heading, Cell{0, -heading[1], -heading[2]}}) {
            Cell cell = cell_at(index);
            // A line that wraps may have no end.
            for (int far = 0; far < FULL && move(cell, step) && board[index_of(cell)] != WALL; far++)
                segment[index_of(cell)] = index;
        }
    }
    return segment;
}

bool augment(int segment, int round) {
    for (int other : crossings[segment]) {
        if (last_tried[other] == round) continue;
        last_tried[other] = round;
        if (partner[other] < 0 || augment(partner[other], round)) {
            partner[other] = segment;
            return true;
        }
    }
    return false;
}

int solve() {
    read_board();
    std::vector<int> first = segments(HEADINGS[0]), second = segments(HEADINGS[1]);
    crossings.resize(cell_count());
    for (int index = 0; index < cell_count(); index++)
        if (is_open(index)) crossings[first[index]].push_back(second[index]);
    partner.assign(cell_count(), -1);
    last_tried = partner;
    int pieces = 0;
    for (int segment = 0; segment < cell_count(); segment++) pieces += augment(segment, segment);
    return pieces;
}
