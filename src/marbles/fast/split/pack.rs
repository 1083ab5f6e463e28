//! For CPUs that cannot compress a vector: the shuffle that packs the pairs of eight cells.

#[repr(align(64))]
pub struct Shuffles(pub [[u8; 16]; 256]);

/// Entry `starts` moves the pairs whose bits are set to the front.
pub static PACK: Shuffles = {
    let mut table = [[0; 16]; 256];
    let mut starts = 0;
    while starts < 256 {
        let (mut pair, mut kept) = (0, 0);
        while pair < 8 {
            table[starts][2 * kept] = 2 * pair;
            table[starts][2 * kept + 1] = 2 * pair + 1;
            kept += (starts >> pair) & 1;
            pair += 1;
        }
        starts += 1;
    }
    Shuffles(table)
};
