#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node { int x, y, length; bool broken; };
string board[1000];
bool visited[1000][1000];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    queue<Node> q;
    q.push({0, 0, 1, false});
    visited[0][0] = true;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.x == n - 1 && now.y == m - 1) {
            cout << now.length << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            if (x < 0 || y < 0 || x >= n || y >= m || visited[x][y]) continue;
            bool wall = board[x][y] == '1';
            if (wall && now.broken) continue;
            visited[x][y] = true;
            q.push({x, y, now.length + 1, now.broken || wall});
        }
    }
    cout << -1 << "\n";
}
