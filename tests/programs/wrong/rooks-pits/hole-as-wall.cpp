#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int board[101][101], row_id[101][101], col_id[101][101], owner[10001];
bool visited[10001];
vector<int> graph[10001];

bool dfs(int a) {
    for (int b : graph[a]) {
        if (visited[b]) continue;
        visited[b] = true;
        if (owner[b] == 0 || dfs(owner[b])) {
            owner[b] = a;
            return true;
        }
    }
    return false;
}

int main() {
    int n, m, rows = 0, cols = 0;
    cin >> n >> m;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            cin >> board[r][c];
            if (board[r][c] != 0) continue;
            row_id[r][c] = row_id[r][c - 1] ? row_id[r][c - 1] : ++rows;
            col_id[r][c] = col_id[r - 1][c] ? col_id[r - 1][c] : ++cols;
            graph[row_id[r][c]].push_back(col_id[r][c]);
        }
    }
    int answer = 0;
    for (int a = 1; a <= rows; a++) {
        memset(visited, 0, sizeof(visited));
        if (dfs(a)) answer++;
    }
    cout << answer << '\n';
}
