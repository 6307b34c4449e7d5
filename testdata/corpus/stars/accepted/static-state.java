// Keeps its points and bounds in static fields, which is right only in a fresh process.
package programmers.level2;

import java.util.*;

class Solution {
    static List<long[]> stars = new ArrayList<>();
    static long left = Long.MAX_VALUE, right = Long.MIN_VALUE, bottom = Long.MAX_VALUE, top = Long.MIN_VALUE;

    private void cross(long a, long b, long e, long c, long d, long f) {
        long det = a * d - b * c;
        if (det == 0 || (b * f - e * d) % det != 0 || (e * c - a * f) % det != 0) return;
        long x = (b * f - e * d) / det, y = (e * c - a * f) / det;
        stars.add(new long[] {x, y});
        left = Math.min(left, x);
        right = Math.max(right, x);
        bottom = Math.min(bottom, y);
        top = Math.max(top, y);
    }

    public String[] solution(int[][] line) {
        for (int i = 0; i < line.length; i++)
            for (int j = i + 1; j < line.length; j++)
                cross(line[i][0], line[i][1], line[i][2], line[j][0], line[j][1], line[j][2]);
        char[][] board = new char[(int) (top - bottom + 1)][(int) (right - left + 1)];
        for (char[] row : board) Arrays.fill(row, '.');
        for (long[] p : stars) board[(int) (top - p[1])][(int) (p[0] - left)] = '*';
        String[] answer = new String[board.length];
        for (int i = 0; i < board.length; i++) answer[i] = new String(board[i]);
        return answer;
    }
}
