// A package and a public class that match neither the folder nor the file.
package 구현.시뮬레이션;

import java.io.*;

public class P1730_판화 {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        boolean[][] vertical = new boolean[n][n], horizontal = new boolean[n][n];
        int r = 0, c = 0;
        for (char m : br.readLine().toCharArray()) {
            if (m == 'U' && r > 0) vertical[r][c] = vertical[--r][c] = true;
            if (m == 'D' && r < n - 1) vertical[r][c] = vertical[++r][c] = true;
            if (m == 'L' && c > 0) horizontal[r][c] = horizontal[r][--c] = true;
            if (m == 'R' && c < n - 1) horizontal[r][c] = horizontal[r][++c] = true;
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                sb.append(vertical[i][j] ? (horizontal[i][j] ? '+' : '|') : (horizontal[i][j] ? '-' : '.'));
            }
            sb.append('\n');
        }
        System.out.println(sb);
    }
}
