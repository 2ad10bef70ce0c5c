// Wrong for `tomato`: in the third row, a step to the left takes no day.
import java.util.*;

public class Main {
    static int m, n;
    static int[] down = {0, 1, 0, -1}, right = {1, 0, -1, 0};

    static void ripen(int[][] box, Queue<int[]> queue) {
        while (!queue.isEmpty()) {
            int[] from = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = from[0] + down[d], c = from[1] + right[d];
                if (r < 0 || c < 0 || r >= n || c >= m || box[r][c] != 0) continue;
                box[r][c] = box[from[0]][from[1]] + (d == 2 && r == 2 ? 0 : 1); // blamed
                queue.add(new int[] {r, c});
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        m = in.nextInt();
        n = in.nextInt();
        int[][] tomatoes = new int[n][m];
        Queue<int[]> queue = new LinkedList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                tomatoes[r][c] = in.nextInt();
                if (tomatoes[r][c] == 1) queue.add(new int[] {r, c});
            }
        }
        ripen(tomatoes, queue);
        int last = 1;
        for (int[] row : tomatoes) {
            for (int day : row) {
                if (day == 0) {
                    System.out.println(-1);
                    System.exit(0);
                }
                last = Math.max(last, day);
            }
        }
        System.out.println(last - 1);
    }
}
