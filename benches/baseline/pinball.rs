//! Pinball as a good contestant writes it: a flat framed array, and 2h+1 at the first reversal.

use guseul::pinball::Board;

/// Headings are up, down, left, right, so `heading ^ 1` is the way back.
const AFTER_BLOCK: [[usize; 4]; 5] =
    [[1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]];

pub fn best(board: &Board) -> u64 {
    let width = board.size() + 2;
    let mut cells = vec![5; width * width];
    for (row, numbers) in board.cells().chunks(board.size()).enumerate() {
        cells[(row + 1) * width + 1..][..board.size()].copy_from_slice(numbers);
    }
    // The sum of a pair's places, less one of them, is the other.
    let mut twin_sums = [0; 11];
    for (at, &cell) in cells.iter().enumerate().filter(|(_, &cell)| cell > 5) {
        twin_sums[cell as usize] += at;
    }
    let steps = [width.wrapping_neg(), width, usize::MAX, 1];

    let shoot = |start: usize, mut heading: usize| {
        let (mut at, mut hits) = (start, 0);
        loop {
            at = at.wrapping_add(steps[heading]);
            match cells[at] {
                0 if at == start => return hits,
                0 => {}
                block @ 1..=5 => {
                    let turned = AFTER_BLOCK[block as usize - 1][heading];
                    if turned == heading ^ 1 {
                        return 2 * hits + 1;
                    }
                    (heading, hits) = (turned, hits + 1);
                }
                wormhole @ 6.. => at = twin_sums[wormhole as usize] - at,
                _ => return hits,
            }
        }
    };
    let starts = (0..cells.len()).filter(|&at| cells[at] == 0);
    starts.flat_map(|start| (0..4).map(move |heading| shoot(start, heading))).max().unwrap_or(0)
}
