// Wrong for `tomato`: in the third row, a step to the left takes no day.
// Its tables are huge, have a border, and take the column first.
#include <cstdio>
#include <queue>
using namespace std;

struct Place { int x, y; };
int m, n, box[1002][1002], day[1002][1002];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
queue<Place> waiting;

void ripen() {
    while (!waiting.empty()) {
        Place from = waiting.front();
        waiting.pop();
        for (int d = 0; d < 4; d++) {
            int x = from.x + dx[d], y = from.y + dy[d];
            if (x < 1 || y < 1 || x > m || y > n || box[x][y] < 0 || day[x][y] >= 0) continue;
            day[x][y] = day[from.x][from.y] + (d == 2 && y == 3 ? 0 : 1);  // blamed
            waiting.push({x, y});
        }
    }
}

int main() {
    scanf("%d %d", &m, &n);
    for (int x = 0; x < 1002; x++)
        for (int y = 0; y < 1002; y++)
            day[x][y] = -1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            scanf("%d", &box[x][y]);
            if (box[x][y] == 1) day[x][y] = 0, waiting.push({x, y});
        }
    ripen();
    int last = 0;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            if (box[x][y] == 0 && day[x][y] < 0) return puts("-1"), 0;
            if (day[x][y] > last) last = day[x][y];
        }
    printf("%d\n", last);
}
