// Breadth-first search. Grade it with: maze-rescue grade --as bfs -- java Bfs.java
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public final class Bfs {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int[][] grid = new int[rows][cols]; // 0 floor, 1 wall, 2 hostage
        for (int[] line : grid)
            for (int col = 0; col < cols; col++) line[col] = in.nextInt();
        int[] start = {in.nextInt(), in.nextInt()};
        // A grid of costs follows, which BFS has no use for.

        Queue<int[]> queue = new ArrayDeque<>();
        boolean[][] marked = new boolean[rows][cols];
        queue.add(start);
        marked[start[0]][start[1]] = true;
        int[][] steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            System.out.println(cell[0] + " " + cell[1]);
            if (grid[cell[0]][cell[1]] == 2) break;
            for (int[] step : steps) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 1 || marked[r][c]) continue;
                marked[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
    }
}
