#include <iostream>

int n, ways;
bool columns[15], sums[30], differences[30];

void place(int row) {
    if (row == n) {
        ways++;
        return;
    }
    for (int column = 0; column < n; column++) {
        int up = row + column;
        int down = row - column + n - 1;
        if (columns[column] || sums[up] || differences[down]) continue;
        columns[column] = sums[up] = differences[down] = true;
        place(row + 1);
        columns[column] = false;
    }
}

int main() {
    std::cin >> n;
    place(0);
    std::cout << ways << '\n';
}
