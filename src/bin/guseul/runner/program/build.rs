//! Building the copy of a source, in the first dialect that takes it.

use super::super::process::{address_space, Stop};
use super::diagnostics::Diagnostics;
use super::source::regex;
use super::toolchain::{self, Dialect, Toolchain, CPP_14, EXECUTABLE, JAVA_8};
use super::{cache, crash, Announce, Language};
use crate::messages::{message, Message};
use crate::shell::shell_words;
use itertools::{chain, Itertools};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

const ROOM_FOR_A_BUILD: usize = 16 << 20;
const ALL_HEADERS: (&str, &str) = ("include/bits/stdc++.h", include_str!("support/stdc++.h"));

/// What the compiler said of each dialect that was tried. The last is the one that did.
pub type Tries = Vec<(Dialect, Diagnostics)>;

impl Toolchain {
    /// The source is built alone, as on the judge. Only if that fails may the files beside it help.
    pub fn build(&mut self, dialects: &[Dialect], announce: Announce<'_>) -> Result<Tries, Stop> {
        let (language, mut tries) = (self.copy.language, Vec::new());
        let has_neighbours = self.copy.folder().read_dir().is_ok_and(|all| all.count() > 1);
        let may_need_others = has_neighbours && matches!(language, Language::Java | Language::Rust);
        for takes_others in [false, true].into_iter().take(1 + usize::from(may_need_others)) {
            for dialect in dialects {
                (self.dialect, self.takes_others) = (dialect.clone(), takes_others);
                let (is_built, said) = self.compile(announce)?;
                tries.push((dialect.clone(), said));
                if is_built {
                    self.sources.splice(1.., self.others()?);
                    return Ok(tries);
                }
            }
        }
        // The dialect with the fewest errors is most likely the one that it was written in.
        let nearest = tries.iter().min_by_key(|(_, said)| said.errors().count().wrapping_sub(1));
        Err(self.failure(&nearest.expect("a language has a dialect").1))
    }

    fn compile(&self, announce: Announce<'_>) -> Result<(bool, Diagnostics), Stop> {
        let Toolchain { copy, folder, .. } = self;
        let (language, executable) = (copy.language, folder.join(EXECUTABLE));
        let headers = language.is_c_or_cpp().then_some(ALL_HEADERS);
        for (name, text) in chain!([(&*copy.name, &*copy.text)], headers) {
            fs::create_dir_all(folder.join(name).parent().unwrap_or(folder))?;
            fs::write(folder.join(name), text)?;
        }
        let command = self.build_command();
        let is_cached = self.setup.is_cached && language.is_c_or_cpp();
        let entry = if is_cached { self.entry(&command)? } else { None };
        if entry.as_ref().is_some_and(|entry| entry.restore(&executable).unwrap_or(false)) {
            return Ok((true, Diagnostics::default()));
        }
        _ = fs::remove_file(&executable);

        announce(&shell_words(&command));
        let finished = toolchain::run(&command, folder)?;
        let said = Diagnostics::of(&finished, copy);
        if finished.succeeded() {
            if let Some(bytes) = self.stack.filter(|_| cfg!(windows) && language.is_native()) {
                set_stack_in_header(&executable, bytes as u32)?;
            }
            _ = entry.map(|entry| entry.store(&executable));
        } else if let Some(why) = said.find("(?i)no space left on device|disk quota exceeded") {
            return Err(io::Error::other(why).into());
        } else if finished.output.is_empty() && finished.errors.is_empty() {
            // On a full disk a compiler cannot even say so, and it then removes what it wrote.
            tempfile::tempfile_in(folder)?.write_all(&vec![0; ROOM_FOR_A_BUILD])?;
        }
        Ok((finished.succeeded(), said))
    }

    /// Its key has what the preprocessor makes of the source, and so every header.
    fn entry(&self, command: &[OsString]) -> Result<Option<cache::Entry>, Stop> {
        let with =
            |option: &str| toolchain::run(&[command, &[option.into()]].concat(), &self.folder);
        let (version, is_read) = (with("--version")?.output, with("-E")?.succeeded());
        let text = fs::read(self.folder.join(EXECUTABLE)).ok().filter(|_| is_read);
        // `CXX` may name a file, such as a wrapper or a library.
        let files = command.iter().map(Path::new).filter(|it| it.is_absolute() && it.is_file());
        let times = files.map(|it| it.metadata().ok()?.modified().ok()).collect_vec();
        Ok(text.and_then(|text| cache::Entry::of((text, command, version, times, self.stack))))
    }

    fn failure(&self, said: &Diagnostics) -> Stop {
        let lacks = r"(?:find|open|found|unsupported|unrecognized).*(?:asan|ubsan|-fsanitize)";
        let hint = address_space().map(|it| format!("\n{}", crash::ulimit(it))).unwrap_or_default();
        let why = said.find(".*").unwrap_or_default();
        match (self.sanitizes, said.find(lacks)) {
            (true, Some(_)) => message!("sanitizers-missing").into(),
            (true, None) => message!("sanitizers-not-built", why).into(),
            _ => Stop::Failed(format!("{}{}{hint}", message!("build-failed"), said.excerpt())),
        }
    }

    /// With [`super::Setup::old_standards`], the first line that needs a newer one.
    pub fn newer_line(&self, tries: &Tries) -> Result<Option<usize>, Stop> {
        if self.setup.old_standards && self.dialect.language == Language::Python {
            return Ok(self.ask(include_str!("support/newer.py"))?.trim().parse().ok());
        }
        // GCC and Clang let some newer features pass with a warning.
        let is_newer = regex(r"only available with .?-std=|is a C\+\+(?:17|2\w) extension");
        let old = tries.iter().find(|(dialect, _)| [CPP_14, JAVA_8].contains(&&*dialect.standard));
        let objections = old.iter().flat_map(|(_, said)| {
            said.errors().chain(said.warnings().filter(|it| is_newer.is_match(it.1)))
        });
        Ok(objections.map(|(line, _)| line).next())
    }

    /// All that the user should know of a build that worked.
    pub fn warnings(&self, tries: &Tries) -> Vec<Message> {
        let bugs = tries.last().into_iter().flat_map(|(_, said)| said.real_bugs());
        let bugs = bugs.map(|(line, text)| message!("build-compiler-warns", line, text));
        let is_cpp = self.dialect.language != self.copy.language;
        let names = self.sources[1..].iter().map(super::Source::file).join("`, `");
        let others = (!names.is_empty()).then(|| message!("source-several-files", names));
        let changes = self.sources.iter().flat_map(|source| source.changes.clone());
        chain!(bugs, is_cpp.then(|| message!("build-c-is-cpp")), others, changes).collect()
    }
}

/// Windows takes the stack's size from the executable's header. Each linker has another flag for it.
fn set_stack_in_header(executable: &Path, bytes: u32) -> io::Result<()> {
    const HEADER_POINTER: u64 = 0x3C;
    /// From the header's start to the low half of `SizeOfStackReserve`, for both 32 and 64 bits.
    const STACK_RESERVE: u64 = 96;
    let (mut file, mut header) = (File::options().read(true).write(true).open(executable)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_RESERVE))?;
    file.write_all(&bytes.to_le_bytes())
}
