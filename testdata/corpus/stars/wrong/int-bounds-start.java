// Starts its long bounds at Integer.MAX_VALUE and MIN_VALUE, which a far star lies beyond.
import java.util.*;

class Solution {
    public String[] solution(int[][] line) {
        List<long[]> stars = new ArrayList<>();
        long left = Integer.MAX_VALUE, right = Integer.MIN_VALUE, bottom = Integer.MAX_VALUE, top = Integer.MIN_VALUE;
        for (int i = 0; i < line.length; i++) {
            for (int j = i + 1; j < line.length; j++) {
                long a = line[i][0], b = line[i][1], e = line[i][2], c = line[j][0], d = line[j][1], f = line[j][2];
                long det = a * d - b * c;
                if (det == 0 || (b * f - e * d) % det != 0 || (e * c - a * f) % det != 0) continue;
                long x = (b * f - e * d) / det, y = (e * c - a * f) / det;
                stars.add(new long[] {x, y});
                left = Math.min(left, x);
                right = Math.max(right, x);
                bottom = Math.min(bottom, y);
                top = Math.max(top, y);
            }
        }
        char[][] board = new char[(int) (top - bottom + 1)][(int) (right - left + 1)];
        for (char[] row : board) Arrays.fill(row, '.');
        for (long[] p : stars) board[(int) (top - p[1])][(int) (p[0] - left)] = '*';
        String[] answer = new String[board.length];
        for (int i = 0; i < board.length; i++) answer[i] = new String(board[i]);
        return answer;
    }
}
