//! Showing each event of a run as it happens: results on standard output, and progress on standard error.

use super::text;
use crate::messages::{message, Message};
use crate::print::{self, styled};
use crate::runner::Stop;
use crate::stress::{Event, Problem, Settings, Tally};
use guseul::internal::input::printable;
use indicatif::ProgressBar;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::OnceLock;

const BAR_LENGTH: f64 = 1_000.0;

pub struct Screen<'a> {
    problem: &'a dyn Problem,
    settings: Settings<'a>,
    /// Whether standard output is kept for JSON.
    is_quiet: bool,
    bar: ProgressBar,
    spinner: OnceLock<ProgressBar>,
    has_lost_a_file: AtomicBool,
    error: OnceLock<String>,
}

impl<'a> Screen<'a> {
    pub fn new(problem: &'a dyn Problem, settings: Settings<'a>, is_quiet: bool) -> Screen<'a> {
        let bar = print::progress(BAR_LENGTH as u64, "{wide_bar} {msg}");
        let (spinner, has_lost_a_file, error) = Default::default();
        Screen { problem, settings, is_quiet, bar, spinner, has_lost_a_file, error }
    }

    /// What the compiler and the judge have against the source is known before any run.
    pub fn begin(&self, warnings: &[Message], searching: Message) {
        self.result(warnings.iter().map(text::warning).collect());
        print::aside(searching);
    }

    pub fn hear(&self, event: Event<'_>) {
        match event {
            Event::Searching(tally) => self.advance(tally),
            Event::Stage(stage) if self.bar.is_hidden() => print::aside(stage),
            Event::Stage(stage) => self.spin(stage),
            Event::Skipped { file, why } => {
                print::note(message!("stress-skipped", file = crate::files::name(&file), why));
            }
            Event::Lost(error) => {
                self.has_lost_a_file.store(true, Relaxed);
                let folder = self.settings.folder;
                self.paused(|| print::error(message!("stress-cannot-save", folder, why = error)));
            }
            Event::Found(attempt, file) => {
                let code = styled(print::BAD, attempt.verdict.code());
                self.bar.finish_and_clear();
                print::aside(match file {
                    Some(file) => message!("stress-found-saved", code, file),
                    None => message!("stress-found", code),
                });
                let input = if text::fits(&attempt.case.input) { &attempt.case.input } else { "" };
                for line in input.lines() {
                    print::aside(format!("  {}", printable(line.as_bytes())));
                }
                self.spin(message!("stress-stage-shrinking"));
            }
            Event::Shrunk(found, tally) => {
                self.result(text::failure(self.problem, self.settings.limit, found, tally.runs));
            }
            Event::Explained(explanation) => self.result(text::explanation(explanation)),
        }
    }

    /// Returns whether an input could not be saved.
    pub fn end(&self) -> Result<bool, Stop> {
        self.spinner.get().into_iter().chain([&self.bar]).for_each(ProgressBar::finish_and_clear);
        match self.error.get() {
            Some(error) => Err(Stop::Failed(error.clone())),
            None => Ok(self.has_lost_a_file.load(Relaxed)),
        }
    }

    fn advance(&self, &Tally { runs, core_runs, core_size, elapsed, .. }: &Tally) {
        let of_time = elapsed.div_duration_f64(self.settings.time());
        let of_core = self.settings.time.map_or(core_runs as f64 / core_size as f64, |_| 1.0);
        self.bar.set_position((of_time.min(of_core) * BAR_LENGTH) as u64);
        let progress = message!("stress-progress", done = core_runs, size = core_size, runs);
        self.bar.set_message(progress.to_string());
    }

    fn spin(&self, stage: Message) {
        self.bar.finish_and_clear();
        self.spinner.get_or_init(|| print::spinner(stage.clone())).set_message(stage.to_string());
    }

    fn paused<T>(&self, print: impl FnOnce() -> T) -> T {
        self.spinner.get().unwrap_or(&self.bar).suspend(print)
    }

    fn result(&self, text: String) {
        if !self.is_quiet && !text.is_empty() {
            _ = self.paused(|| print::result(&text)).map_err(|error| self.error.set(error));
        }
    }
}
