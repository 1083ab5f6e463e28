// A right but plain solution to pinball. The tests plant mistakes in copies of it.
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const TURN: [[usize; 4]; 5] = [[1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]];

fn shoot(board: &[i32], sums: &[i32], n: i32, start: i32, mut d: usize) -> u32 {
    let (mut r, mut c, mut score) = (start / n, start % n, 0);
    loop {
        (r, c) = (r + STEPS[d].0, c + STEPS[d].1);
        let here = r * n + c;
        match if r < 0 || c < 0 || r >= n || c >= n { 5 } else { board[here as usize] } {
            0 if here != start => {}
            -1 | 0 => return score,
            block @ 1..=5 => (d, score) = (TURN[block as usize - 1][d], score + 1),
            hole => (r, c) = ((sums[hole as usize] - here) / n, (sums[hole as usize] - here) % n),
        }
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let mut answers = String::new();
    for k in 1..=numbers.next().unwrap() {
        let n = numbers.next().unwrap();
        let board: Vec<i32> = numbers.by_ref().take((n * n) as usize).collect();
        let places = |kind| (0..n * n).zip(&board).filter(move |it| *it.1 == kind).map(|it| it.0);
        let sums: Vec<i32> = (0..11).map(|kind| places(kind).sum()).collect();
        let shots = places(0).flat_map(|start| (0..4).map(move |d| (start, d)));
        let best = shots.map(|(start, d)| shoot(&board, &sums, n, start, d)).max();
        answers += &format!("#{k} {}\n", best.unwrap_or(0));
    }
    print!("{answers}");
}
