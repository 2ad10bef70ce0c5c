#include <algorithm>
#include <cstdio>
using namespace std;

int n, m, best, board[500][500];
bool visited[500][500];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void dfs(int r, int c, int depth, int sum) {
    if (depth == 4) {
        best = max(best, sum);
        return;
    }
    visited[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || visited[nr][nc]) continue;
        dfs(nr, nc, depth + 1, sum + board[nr][nc]);
    }
    visited[r][c] = false;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) dfs(r, c, 1, board[r][c]);
    printf("%d\n", best);
}
