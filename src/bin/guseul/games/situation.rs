//! What the stress tester aims its inputs at.

use guseul::internal::Scale;

/// Something at a boundary of the rules, where mistakes live.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub name: &'static str,
    /// The scale at which to look for it.
    pub scale: Scale,
    /// The profile that is most likely to bring it about.
    pub profile: &'static str,
}

/// A set of situations: bit k stands for entry k of [`super::Search::situations`].
pub type Situations = u128;

/// Declares an enum `Seen`, and the table `SITUATIONS` in the same order.
macro_rules! situations {
    ($($variant:ident, $scale:ident, $profile:literal, $name:literal;)*) => {
        #[derive(Clone, Copy)]
        enum Seen { $($variant,)* }

        impl Seen {
            fn when(self, happened: bool) -> $crate::games::Situations {
                $crate::games::Situations::from(happened) << self as u32
            }
        }

        pub const SITUATIONS: &[$crate::games::Situation] = &[$($crate::games::Situation {
            name: $name,
            scale: guseul::internal::Scale::$scale,
            profile: $profile,
        },)*];
    };
}
pub(crate) use situations;
