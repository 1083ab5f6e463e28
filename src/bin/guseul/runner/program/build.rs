//! Building the copy of a source, in the first dialect that takes it.

use super::super::process::{address_space, Stop};
use super::diagnostics::{self, Diagnostics};
use super::source::regex;
use super::toolchain::{self, Dialect, Toolchain, CPP_14, EXECUTABLE, JAVA_8};
use super::{cache, others, Language, Source};
use crate::messages::{message, Message};
use crate::shell::shell_words;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

const ROOM_FOR_A_BUILD: usize = 16 << 20;
const ALL_HEADERS: (&str, &str) = ("include/bits/stdc++.h", include_str!("support/stdc++.h"));

pub struct Build<'a> {
    pub toolchain: &'a mut Toolchain,
    pub folder: &'a Path,
    /// It hears each command before that runs.
    pub announce: &'a dyn Fn(&str),
    /// Whether the result is kept for the next time.
    pub is_cached: bool,
}

pub struct Built {
    pub dialect: Dialect,
    said: Diagnostics,
    /// What the compiler said of each dialect that did not do.
    failures: Vec<(Dialect, Diagnostics)>,
}

impl Build<'_> {
    /// The source is built alone, as on the judge. Only if that fails may the files beside it help.
    pub fn run(&mut self, dialects: &[Dialect]) -> Result<Built, Stop> {
        let language = self.toolchain.main().language;
        let may_need_others = !language.is_c_or_cpp()
            && !language.is_script()
            && self.toolchain.main().has_neighbours();
        let mut failures = Vec::new();
        for takes_others in [false, true].into_iter().take(1 + usize::from(may_need_others)) {
            self.toolchain.takes_others = takes_others;
            for dialect in dialects.iter().cloned() {
                match self.compile(&dialect)? {
                    (true, said) => {
                        let others = self.toolchain.others(self.folder)?;
                        self.toolchain.sources.splice(1.., others);
                        return Ok(Built { dialect, said, failures });
                    }
                    (false, said) => failures.push((dialect, said)),
                }
            }
        }
        // The dialect with the fewest errors is most likely the one that it was written in.
        let said = failures.iter().map(|(_, said)| said);
        let nearest = said.min_by_key(|said| said.errors().count().wrapping_sub(1));
        Err(self.failure(nearest.expect("a language has a dialect")))
    }

    fn compile(&self, dialect: &Dialect) -> Result<(bool, Diagnostics), Stop> {
        let Toolchain { copy, takes_others, stack, .. } = &*self.toolchain;
        let (language, mut copies) = (copy.language, vec![copy.clone()]);
        if *takes_others && matches!(language, Language::Go | Language::Kotlin) {
            copies.extend(others::without_main_beside(copy));
        }
        let headers = language.is_c_or_cpp().then_some(ALL_HEADERS);
        let write_sources = || {
            copies.iter().map(|it| (&*it.name, &*it.text)).chain(headers).try_for_each(
                |(name, text)| {
                    let path = self.folder.join(name);
                    fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
                    fs::write(path, text)
                },
            )
        };
        write_sources()?;
        let command = self.toolchain.build_command(dialect, &copies);
        let is_cached = self.is_cached && !takes_others && !language.is_script();
        let entry = if is_cached { cache::Entry::of(self.key(dialect, &command)?) } else { None };
        if entry.as_ref().is_some_and(|entry| entry.restore(self.folder).is_ok()) {
            return Ok((true, Diagnostics::default()));
        }
        // A damaged entry may have been copied over them.
        write_sources()?;

        (self.announce)(&shell_words(&command));
        let finished = toolchain::run(&command, self.folder)?;
        let said = Diagnostics::of(&finished, copy);
        if finished.succeeded() {
            if let Some(bytes) = stack.filter(|_| cfg!(windows) && language.is_native()) {
                set_stack_in_header(&self.folder.join(EXECUTABLE), bytes as u32)?;
            }
            // Only the key of C and C++ knows of other files.
            if language.is_c_or_cpp()
                || entry.is_some() && self.toolchain.others(self.folder)?.is_empty()
            {
                _ = entry.map(|entry| entry.store(self.folder));
            }
        } else if let Some(why) =
            said.find("(?i)(no space left on device|disk quota exceeded)").pop()
        {
            return Err(io::Error::other(why).into());
        } else if finished.output.is_empty() && finished.errors.is_empty() {
            // On a full disk a compiler cannot even say so, and it then removes what it wrote.
            tempfile::tempfile_in(self.folder)?.write_all(&vec![0; ROOM_FOR_A_BUILD])?;
        }
        Ok((finished.succeeded(), said))
    }

    /// Of all that the build depends on. For C and C++ that is what the preprocessor makes of the source.
    fn key(&self, dialect: &Dialect, command: &[std::ffi::OsString]) -> Result<u64, Stop> {
        let mut hasher = DefaultHasher::new();
        (&self.toolchain.copy.text, self.toolchain.stack, command).hash(&mut hasher);
        if dialect.language.is_c_or_cpp() {
            let ending =
                toolchain::run(&[command, &["-E".into()]].concat(), self.folder)?.succeeded();
            (ending, fs::read(self.folder.join(EXECUTABLE)).ok()).hash(&mut hasher);
            _ = fs::remove_file(self.folder.join(EXECUTABLE));
        }
        // `CXX` may name a file, such as a wrapper or a library.
        for file in command.iter().map(Path::new).filter(|it| it.is_absolute() && it.is_file()) {
            file.metadata().and_then(|it| it.modified()).ok().hash(&mut hasher);
        }
        let version =
            toolchain::run(&self.toolchain.version_command(dialect.language), self.folder)?;
        (version.output, version.errors).hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn failure(&self, said: &Diagnostics) -> Stop {
        if self.toolchain.sanitizes {
            let lacks =
                r"((?:find|open|found|unsupported|unrecognized).*(?:asan|ubsan|-fsanitize))";
            return match said.find(lacks).is_empty() {
                true => message!("sanitizers-not-built", why = said.find(r"(.*)").remove(0)).into(),
                false => message!("sanitizers-missing").into(),
            };
        }
        let hints = diagnostics::visual_studio_only(self.toolchain.main())
            .into_iter()
            .chain(address_space().map(super::crash::ulimit));
        let hints: String = hints.map(|hint| format!("\n{hint}")).collect();
        Stop::Failed(format!("{}{}{hints}", message!("build-failed"), said.excerpt()))
    }

    /// With [`super::Setup::old_standards`], the first line that needs a newer one.
    pub fn newer_line(&self, built: &Built) -> Result<Option<usize>, Stop> {
        let Toolchain { setup, interpreter, .. } = &*self.toolchain;
        if setup.old_standards && built.dialect.language == Language::Python {
            let script = ["-c", include_str!("support/newer.py"), &self.toolchain.main().name];
            let command = [vec![interpreter.path.clone()], toolchain::words(&script)].concat();
            let output = toolchain::run(&command, self.folder)?.output;
            return Ok(String::from_utf8_lossy(&output).trim().parse().ok());
        }
        let is_old = |dialect: &Dialect| [CPP_14, JAVA_8].contains(&dialect.standard.as_str());
        let refused = built.failures.iter().find(|(dialect, _)| is_old(dialect));
        // GCC and Clang let some newer features pass with a warning.
        let is_newer = regex(r"only available with .?-std=|is a C\+\+(?:17|2\w) extension");
        let passed = || built.said.warnings().find(|(_, text)| is_newer.is_match(text));
        Ok(refused.and_then(|(_, said)| said.errors().next()).or_else(passed).map(|it| it.0))
    }
}

impl Built {
    pub fn warnings(&self, main: &Source) -> Vec<Message> {
        let bug = |(line, text): (usize, &str)| {
            message!("build-compiler-warns", line = line.to_string(), text)
        };
        let mut warnings: Vec<Message> = self.said.real_bugs().into_iter().map(bug).collect();
        warnings.extend(diagnostics::visual_studio_only(main));
        if self.dialect.language != main.language {
            warnings.push(message!("build-c-is-cpp"));
        }
        warnings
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
