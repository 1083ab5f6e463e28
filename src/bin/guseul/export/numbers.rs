//! Reads by tokens, since real test data has stray blanks.

use std::io::Read;

pub struct Reader {
    block: Vec<u8>,
    at: usize,
    filled: usize,
}

impl Reader {
    pub fn new() -> Reader {
        Reader { block: vec![0; 1 << 15], at: 0, filled: 0 }
    }

    pub fn number(&mut self) -> i64 {
        let mut bytes = std::iter::from_fn(|| self.next_byte());
        let first = bytes
            .find(|&byte| byte == b'-' || byte.is_ascii_digit())
            .expect("the input has another number");
        let (sign, start) = if first == b'-' { (-1, 0) } else { (1, i64::from(first - b'0')) };
        let digits = bytes.take_while(u8::is_ascii_digit);
        sign * digits.fold(start, |value, digit| 10 * value + i64::from(digit - b'0'))
    }

    pub fn cells(&mut self, mut cells: &mut [i8]) {
        loop {
            let taken = plain_cells(&self.block[self.at..self.filled], cells);
            self.at += 2 * taken;
            let Some((cell, rest)) = cells[taken..].split_first_mut() else { return };
            (*cell, cells) = (self.number() as i8, rest);
        }
    }

    #[inline]
    fn next_byte(&mut self) -> Option<u8> {
        if self.at == self.filled {
            self.at = 0;
            self.filled = std::io::stdin().read(&mut self.block).expect("the input can be read");
        }
        let byte = *self.block[..self.filled].get(self.at)?;
        self.at += 1;
        Some(byte)
    }
}

/// Reads four cells at a time for as long as each is one digit and one blank, and returns how many.
fn plain_cells(text: &[u8], cells: &mut [i8]) -> usize {
    let mut taken = 0;
    for (eight, four) in text.chunks_exact(8).zip(cells.chunks_exact_mut(4)) {
        // A digit has the bit 0x10, and a blank or `-` has not.
        let word = u64::from_le_bytes(eight.try_into().expect("eight bytes"));
        if word & 0x1010_1010_1010_1010 != 0x0010_0010_0010_0010 {
            break;
        }
        let digits = word & 0x000f_000f_000f_000f;
        let pairs = (digits | digits >> 8) & 0x0000_ffff_0000_ffff;
        four.copy_from_slice(&((pairs | pairs >> 16) as u32).to_le_bytes().map(|cell| cell as i8));
        taken += 4;
    }
    taken
}
