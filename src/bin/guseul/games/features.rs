//! What an input does, such as "a run of five explodes". A search covers features, and a condition is
//! made of them.

/// What features are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Only the situations, which any case of a file may have.
    Situations,
    /// All that the last case has before its answer is settled.
    WrongAnswer,
    /// All that the last case has.
    Crash,
}

/// Its number in its game's table. Of two that fit alike, the earlier is the simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature(pub usize);

/// How much an input has of each feature. Most are flags, which are 0 or 1.
#[derive(Clone, Debug, Default)]
pub struct Features(Vec<u32>);

impl Features {
    pub fn none_of(count: usize) -> Features {
        Features(vec![0; count])
    }

    pub fn amount(&self, feature: Feature) -> u32 {
        self.0[feature.0]
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.amount(feature) > 0
    }

    /// Keeps the highest amount that it is given. A flag is a `bool`.
    #[inline]
    pub fn note(&mut self, feature: impl Into<Feature>, amount: impl TryInto<u32>) {
        let highest = &mut self.0[feature.into().0];
        *highest = amount.try_into().unwrap_or(u32::MAX).max(*highest);
    }

    /// Notes all of `other`, as the features from `first` on.
    pub fn note_all(&mut self, first: Feature, other: &Features) {
        for (own, &other) in self.0[first.0..].iter_mut().zip(&other.0) {
            *own = other.max(*own);
        }
    }

    /// Lowers each amount to that of `other`.
    pub fn keep_common(&mut self, other: &Features) {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = other.min(*own);
        }
    }

    /// The strongest claim that holds of each feature that is there.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + '_ {
        let claim = |(number, &least)| Claim { feature: Feature(number), least };
        self.0.iter().enumerate().map(claim).filter(|claim| claim.least > 0)
    }
}

/// That an input has at least so much of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub feature: Feature,
    pub least: u32,
}

impl Claim {
    pub fn holds(self, features: &Features) -> bool {
        features.amount(self.feature) >= self.least
    }
}
