//! Ratios of times, with their spread.
//!
//! Contestants take turns, and a ratio is taken within each round, so that a change in the machine's
//! load affects both of its sides. Nothing is assumed about how the noise is distributed.

use std::fmt;

/// Who goes when, in one round. Every other round goes backwards, so that a steady change in the load
/// favours nobody.
pub fn turns(round: usize, contestants: usize) -> impl Iterator<Item = usize> {
    (0..contestants).map(move |turn| if round % 2 == 0 { turn } else { contestants - 1 - turn })
}

/// A median, and the range that the true one is likely to lie in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub middle: f64,
    pub low: f64,
    pub high: f64,
    /// With fewer than six, the range is that of all samples, and less sure.
    pub samples: usize,
}

impl Estimate {
    /// With 95% confidence. There must be a sample.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Estimate {
        let mut sorted: Vec<f64> = samples.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let (count, last) = (sorted.len(), sorted.len() - 1);
        let cut = outliers_on_each_side(count);
        let middle = (sorted[last / 2] + sorted[count / 2]) / 2.0;
        Estimate { middle, low: sorted[cut], high: sorted[last - cut], samples: count }
    }

    /// `one` over `other`, round by round, as far as both took part.
    pub fn ratio(one: &[f64], other: &[f64]) -> Estimate {
        Estimate::of(one.iter().zip(other).map(|(one, other)| one / other))
    }
}

/// As a ratio: `1.52× (1.45–1.60)`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [middle, low, high] = [self.middle, self.low, self.high].map(three_digits);
        match self.samples {
            1 => f.pad(&format!("{middle}× (n=1)")),
            _ => f.pad(&format!("{middle}× ({low}–{high})")),
        }
    }
}

pub fn three_digits(value: f64) -> String {
    let zeros = if value > 0.0 { (-value.log10()).clamp(0.0, 6.0) as usize } else { 0 };
    format!("{value:.*}", usize::from(value < 99.95) + usize::from(value < 9.995) + zeros)
}

/// The sign test: each sample falls below the true median as a coin falls heads.
fn outliers_on_each_side(count: usize) -> usize {
    let (mut exactly, mut at_most) = (0.5_f64.powi(count as i32), 0.0);
    let unlikely = (0..count / 2).take_while(|&heads| {
        at_most += exactly;
        exactly *= (count - heads) as f64 / (heads + 1) as f64;
        2.0 * at_most <= 0.05
    });
    unlikely.count().saturating_sub(1)
}
