// Guards in a match decide whether a move stays on the board.
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut board = vec![vec![0usize; n]; n];
    let (mut r, mut c) = (0, 0);
    for m in words.next().unwrap_or("").chars() {
        let (nr, nc, bit) = match m {
            'U' if r > 0 => (r - 1, c, 1),
            'D' if r + 1 < n => (r + 1, c, 1),
            'L' if c > 0 => (r, c - 1, 2),
            'R' if c + 1 < n => (r, c + 1, 2),
            _ => continue,
        };
        board[r][c] |= bit;
        board[nr][nc] |= bit;
        r = nr;
        c = nc;
    }
    for row in board {
        println!("{}", row.iter().map(|&v| b".|-+"[v] as char).collect::<String>());
    }
}
