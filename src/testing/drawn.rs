//! Inputs that are made of bytes, and shrunk by way of them.

use super::dice::Dice;
use super::{replay, shrink, Comparison, Subject, Tester};
use arbitrary::{Arbitrary, Unstructured};
use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

/// An item of a list is a byte that says "one more", and up to a `u64`.
const LONGEST_ITEM: usize = 9;

/// Checks that two functions agree: on what is saved in `folder`, and then on 5,000 seeded inputs.
/// Give each test a folder of its own. Needs the feature `arbitrary`.
///
/// # Panics
///
/// If they differ. The input is shrunk, and [recorded](Tester::record_in) in `folder`.
#[track_caller]
pub fn assert_agree<T, Answer>(
    reference: impl Fn(&T) -> Answer + Send + Sync + 'static,
    engine: impl Fn(&T) -> Answer,
    folder: impl AsRef<Path>,
) where
    T: for<'b> Arbitrary<'b> + Debug + 'static,
    Answer: PartialEq + Debug,
{
    let (tester, folder) = (Tester::drawn(reference, engine), folder.as_ref());
    if !replay::saved_in(folder).is_empty() {
        tester.replay(folder, str::parse);
    }
    let tester = tester.record_in(folder);
    let mut has_drawn = false;
    for input in Drawn::seeded(0).take(5_000) {
        has_drawn = has_drawn || input.value().is_some();
        if let Err(counterexample) = tester.test(&input) {
            panic!("{counterexample:?}");
        }
    }
    assert!(has_drawn, "nothing was tested: `arbitrary` refused all the bytes that it was given");
}

impl<'a, T: for<'b> Arbitrary<'b> + Debug> Tester<'a, Drawn<T>> {
    /// As [`Tester::pair`], but it needs no shrinker. Bytes that make no input pass.
    pub fn drawn<Answer: PartialEq + Debug>(
        reference: impl Fn(&T) -> Answer + Send + Sync + 'static,
        engine: impl Fn(&T) -> Answer + 'a,
    ) -> Self {
        let reference = Arc::new(reference);
        let shared = Arc::clone(&reference);
        let answer = move |drawn: &Drawn<T>| {
            drawn.value().map(|input| format!("{:?}", shared(&input))).unwrap_or_default()
        };
        let check = move |(): &mut (), drawn: &Drawn<T>| {
            let Some(input) = drawn.value() else { return Ok([]) };
            Comparison::of("answer").same(|| engine(&input), reference(&input)).map(|()| [])
        };
        Tester::new(Subject::new(answer, Drawn::simpler), || (), check)
    }
}

/// The bytes of which [`Arbitrary`] makes a `T`. Needs the feature `arbitrary`.
///
/// `{:?}` prints the `T`, and then the bytes on a line of their own. `parse` reads that text back.
pub struct Drawn<T>(Vec<u8>, PhantomData<fn() -> T>);

impl<T: for<'b> Arbitrary<'b>> Drawn<T> {
    /// Such as those that a fuzzer sends.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Drawn(bytes.into(), PhantomData)
    }

    /// Inputs without end, most of them small. One seed gives the same ones within a release.
    pub fn seeded(seed: u64) -> impl Iterator<Item = Self> {
        let fewest = T::size_hint(0).0;
        (0..).map(move |index| Drawn::new(roll(fewest, &mut Dice::new(seed, index))))
    }

    /// The input, unless `T` refuses these bytes.
    pub fn value(&self) -> Option<T> {
        T::arbitrary_take_rest(Unstructured::new(&self.0)).ok()
    }

    /// Fewer bytes or lower ones, the boldest first: what [`Subject::new`] asks for.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        let (bytes, length) = (self.0.clone(), self.0.len());
        // Each step is a span, and what fills it. `None` cuts it out.
        let halves = shrink::cuts(length).flat_map(|span| [(span.clone(), None), (span, Some(0))]);
        let items = (2..=LONGEST_ITEM)
            .flat_map(move |width| (width..=length).map(move |end| (end - width..end, None)));
        let lower = self.0.clone().into_iter().enumerate().flat_map(|(at, byte)| {
            let bytes = (0..8).rev().filter_map(move |bit| byte.checked_sub(1 << bit));
            bytes.map(move |byte| (at..at + 1, Some(byte)))
        });
        halves.chain(items).chain(lower).filter_map(move |(span, fill)| {
            let mut edited = bytes.clone();
            match fill {
                Some(byte) => edited[span].fill(byte),
                None => _ = edited.drain(span),
            }
            (edited != bytes).then(|| Drawn::new(edited))
        })
    }
}

/// `arbitrary` ends a list at an even byte, so fair bytes would make hardly any list of ten items.
/// Here the bytes at one stride are mostly odd, and a few values may fill the rest, so that items repeat.
fn roll(fewest: usize, dice: &mut Dice) -> Vec<u8> {
    let most = 1 << dice.within(1..=12);
    let (length, stride) = (fewest + dice.below(most), dice.within(1..=LONGEST_ITEM));
    let (first, odd_percent) = (dice.below(stride), dice.pick(&[0, 80, 95, 100]));
    let few: &[u8] = dice.pick(&[&[][..], &[], &[0, 1, 2, 3], &[0, 0, 1, 0x7f, 0x80, 0xff]]);
    let byte = |at| {
        let byte = if few.is_empty() { dice.below(256) as u8 } else { dice.pick(few) };
        byte | u8::from(at % stride == first && dice.chance(odd_percent))
    };
    (0..length).map(byte).collect()
}

impl<T> Clone for Drawn<T> {
    fn clone(&self) -> Self {
        Drawn(self.0.clone(), PhantomData)
    }
}

impl<T: for<'b> Arbitrary<'b> + Debug> Debug for Drawn<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(input) = self.value() {
            write!(f, "{input:?}")?;
        }
        write!(f, "\nbytes:")?;
        self.0.iter().try_for_each(|byte| write!(f, " {byte:02x}"))
    }
}

/// It fails if the bytes now make another input than the text shows, since they then test something else.
impl<T: for<'b> Arbitrary<'b> + Debug> FromStr for Drawn<T> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (_, digits) = text.rsplit_once("\nbytes:").ok_or("it has no line of bytes")?;
        let bytes: Result<Vec<u8>, _> =
            digits.split_whitespace().map(|byte| u8::from_str_radix(byte, 16)).collect();
        let drawn = Drawn::new(bytes.map_err(|_| "its bytes are not hexadecimal")?);
        // A hash set prints in another order each time.
        let sorted = |text: &str| {
            let mut marks: Vec<u8> = text.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
            marks.sort_unstable();
            marks
        };
        let why = "its bytes now make another input. If the type has changed, delete the file";
        (sorted(text) == sorted(&format!("{drawn:?}"))).then_some(drawn).ok_or(why)
    }
}
