//! Runs each of LLVM's built-in functions that the prover knows, for `test_intrinsics.py`.
//! Each line of output has a function's name, its input and its output.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// Three vectors of 64 bytes, of which a function takes as much as it needs.
type Input = [[u64; 8]; 3];
type Output = [u64; 8];
type Function = unsafe fn(&Input, &mut Output);

#[no_mangle]
fn scalars(input: &Input, output: &mut Output) {
    let [first, second, third, fourth, fifth, sixth, seventh, eighth] = input[0];
    output[0] = u64::from((first as u8).count_ones());
    output[1] = u64::from((second as u32).count_ones());
    output[2] = u64::from(third.count_ones());
    output[3] = u64::from((fourth as u32).trailing_zeros());
    output[4] = u64::from(fifth.trailing_zeros());
    output[5] = u64::from((sixth as u32).swap_bytes());
    output[6] = seventh.saturating_sub(eighth);
}

#[cfg(target_arch = "x86_64")]
#[no_mangle]
#[target_feature(enable = "avx2")]
unsafe fn shuffle(input: &Input, output: &mut Output) {
    let load = |index: usize| _mm256_loadu_si256(input[index].as_ptr().cast());
    _mm256_storeu_si256(output.as_mut_ptr().cast(), _mm256_shuffle_epi8(load(0), load(1)));
}

#[cfg(target_arch = "x86_64")]
#[no_mangle]
#[target_feature(enable = "avx512bw")]
unsafe fn minimum(input: &Input, output: &mut Output) {
    let load = |index: usize| _mm512_loadu_si512(input[index].as_ptr().cast());
    _mm512_storeu_si512(output.as_mut_ptr().cast(), _mm512_min_epu8(load(0), load(1)));
}

#[cfg(target_arch = "x86_64")]
#[no_mangle]
#[target_feature(enable = "avx512vbmi")]
unsafe fn permute(input: &Input, output: &mut Output) {
    let load = |index: usize| _mm512_loadu_si512(input[index].as_ptr().cast());
    let permuted = _mm512_permutex2var_epi8(load(0), load(1), load(2));
    _mm512_storeu_si512(output.as_mut_ptr().cast(), permuted);
}

#[cfg(target_arch = "x86_64")]
#[no_mangle]
#[target_feature(enable = "avx512vbmi2")]
unsafe fn compress(input: &Input, output: &mut Output) {
    let load = |index: usize| _mm512_loadu_si512(input[index].as_ptr().cast());
    let compressed = _mm512_mask_compress_epi8(load(0), input[1][0], load(2));
    _mm512_storeu_si512(output.as_mut_ptr().cast(), compressed);
}

#[cfg(target_arch = "aarch64")]
#[no_mangle]
unsafe fn look_up(input: &Input, output: &mut Output) {
    let load = |index: usize| vld1q_u8(input[index].as_ptr().cast());
    vst1q_u8(output.as_mut_ptr().cast(), vqtbl1q_u8(load(0), load(1)));
}

#[cfg(target_arch = "aarch64")]
#[no_mangle]
unsafe fn sum(input: &Input, output: &mut Output) {
    output[0] = u64::from(vaddv_u8(vld1_u8(input[0].as_ptr().cast())));
}

#[cfg(target_arch = "x86_64")]
const FUNCTIONS: &[(&str, Function)] = &[
    ("scalars", scalars),
    ("shuffle", shuffle),
    ("minimum", minimum),
    ("permute", permute),
    ("compress", compress),
];
#[cfg(target_arch = "aarch64")]
const FUNCTIONS: &[(&str, Function)] = &[("look_up", look_up), ("sum", sum)];

/// Random bits alone would never give a full mask or a zero, and seldom a small index.
fn word(state: &mut u64) -> u64 {
    let mut random = || {
        *state ^= *state << 13;
        *state ^= *state >> 7;
        *state ^= *state << 17;
        *state
    };
    match random() >> 61 {
        0 => 0,
        1 => u64::MAX,
        2 => random() & random() & random(),
        3 => random() | random() | random(),
        4 => random() & 0x1f1f_1f1f_1f1f_1f1f,
        5 => random() << (random() % 64),
        _ => random(),
    }
}

fn hex(words: &[u64]) -> String {
    words.iter().flat_map(|word| word.to_le_bytes()).map(|byte| format!("{byte:02x}")).collect()
}

/// The arguments are the number of cases, and the functions that this CPU can run.
fn main() {
    let mut arguments = std::env::args().skip(1);
    let cases: usize = arguments.next().unwrap().parse().unwrap();
    let mut state = 0x9e37_79b9_7f4a_7c15;
    for name in arguments {
        let (_, function) = FUNCTIONS.iter().find(|(known, _)| *known == name).unwrap();
        for _ in 0..cases {
            let input: Input = [[(); 8]; 3].map(|vector| vector.map(|()| word(&mut state)));
            let mut output = [0; 8];
            // SAFETY: the caller names only what the CPU has, and each access is within one vector.
            unsafe { function(&input, &mut output) };
            println!("{name} {} {}", hex(input.as_flattened()), hex(&output));
        }
    }
}
