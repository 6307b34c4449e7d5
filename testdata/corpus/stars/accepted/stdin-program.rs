// Reads the count and the lines from stdin.
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().skip(1).map(|s| s.parse().unwrap()).collect();
    let lines: Vec<&[i64]> = numbers.chunks(3).collect();
    let mut stars = Vec::new();
    for (i, p) in lines.iter().enumerate() {
        for q in &lines[..i] {
            let det = p[0] * q[1] - p[1] * q[0];
            let (x, y) = (p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2]);
            if det != 0 && x % det == 0 && y % det == 0 {
                stars.push((x / det, y / det));
            }
        }
    }
    let (xs, ys) = (stars.iter().map(|s| s.0), stars.iter().map(|s| s.1));
    let (left, right) = (xs.clone().min().unwrap(), xs.max().unwrap());
    let (bottom, top) = (ys.clone().min().unwrap(), ys.max().unwrap());
    let mut board = vec![vec![b'.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    for &(x, y) in &stars {
        board[(top - y) as usize][(x - left) as usize] = b'*';
    }
    for row in board {
        println!("{}", String::from_utf8(row).unwrap());
    }
}
