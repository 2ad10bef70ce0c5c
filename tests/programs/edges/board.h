// A board with a slip that shows only at full size, as one in an array of just that size does.
// Without arguments there is no slip, and each program beside this file is right.
//
//   lost AXIS END    the first (0) or last (1) layer, row or column (axis 0, 1, 2) is never looked at
//   wrap AXIS END    a step off that edge lands on the opposite one, as a negative index does
//   spill AXIS END   it also lands one line on or back, as a[r][WIDTH] is a[r + 1][0]
//   corner BITS      one corner is never looked at; the bits 4, 2 and 1 are its ends of the axes
//   last             the last cell is never looked at, but only when all sides are full
//
// FULL is the largest side, and LAYERED is 1 for a board in layers.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifndef LAYERED
#define LAYERED 0
#endif

using Cell = std::array<int, 3>;

enum Slip { NONE, LOST, WRAP, SPILL, CORNER, LAST } slip;
int slip_axis, slip_end, slip_corner;
Cell sides = {1, 1, 1};

// The four steps within a layer come first.
const Cell STEPS[] = {{0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
const int STEP_COUNT = LAYERED ? 6 : 4;

int read_number() {
    int number;
    if (scanf("%d", &number) != 1) exit(1);
    return number;
}

char read_symbol() {
    char symbol;
    if (scanf(" %c", &symbol) != 1) exit(1);
    return symbol;
}

int cell_count() { return sides[0] * sides[1] * sides[2]; }
int index_of(Cell cell) { return (cell[0] * sides[1] + cell[1]) * sides[2] + cell[2]; }
Cell cell_at(int index) { return {index / sides[2] / sides[1], index / sides[2] % sides[1], index % sides[2]}; }
bool is_full(int axis) { return sides[axis] == FULL; }

bool is_lost(Cell cell) {
    if (slip == LOST) return is_full(slip_axis) && cell[slip_axis] == slip_end * (FULL - 1);
    if (slip == LAST) return (is_full(0) || !LAYERED) && is_full(1) && is_full(2) && index_of(cell) == cell_count() - 1;
    if (slip != CORNER || !(is_full(0) || is_full(1) || is_full(2))) return false;
    for (int axis = 0; axis < 3; axis++)
        if (cell[axis] != (slip_corner >> (2 - axis) & 1) * (sides[axis] - 1)) return false;
    return true;
}

// Moves the cell, and tells whether the program takes it to be on the board.
bool move(Cell &cell, Cell step) {
    for (int axis = 0; axis < 3; axis++) cell[axis] += step[axis];
    bool has_no_check = (slip == WRAP || slip == SPILL) && is_full(slip_axis);
    if (has_no_check && cell[slip_axis] == (slip_end ? FULL : -1)) {
        cell[slip_axis] = slip_end ? 0 : FULL - 1;
        // The outermost axis spills only where a program orders its indices the other way round.
        int outer = slip_axis == (LAYERED ? 0 : 1) ? slip_axis + 1 : slip_axis - 1;
        if (slip == SPILL) cell[outer] += slip_end ? 1 : -1;
    }
    for (int axis = 0; axis < 3; axis++)
        if (cell[axis] < 0 || cell[axis] >= sides[axis]) return false;
    return !is_lost(cell);
}

int solve();

int main(int count, char **arguments) {
    const char *names[] = {"", "lost", "wrap", "spill", "corner", "last"};
    for (int known = LOST; known <= LAST; known++)
        if (count > 1 && !strcmp(arguments[1], names[known])) slip = Slip(known);
    if (count == 3) slip_corner = atoi(arguments[2]);
    if (count == 4) slip_axis = atoi(arguments[2]), slip_end = atoi(arguments[3]);
    printf("%d\n", solve());
}
