//! Building the copy of a source, in the first dialect that takes it.

use super::super::process::Stop;
use super::diagnostics::{self, Diagnostics, MissingHeader};
use super::source::regex;
use super::toolchain::{self, Dialect, Toolchain, CPP_14, EXECUTABLE, HEADERS_USED, JAVA_8};
use super::{cache, files, own_files, Language, Source};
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
}

pub struct Built {
    pub dialect: Dialect,
    said: Diagnostics,
    missing_headers: Vec<MissingHeader>,
    /// What the compiler said of each dialect that did not do.
    failures: Vec<(Dialect, Diagnostics)>,
}

impl Build<'_> {
    /// If the copy does not build with its files redirected, it is built as it is: the fault may be ours.
    pub fn run(&mut self, dialects: &[Dialect]) -> Result<Built, Stop> {
        let mut built = self.try_each(dialects, true);
        let is_edited = self.toolchain.sources.iter().any(|it| !files::calls(it).is_empty());
        if is_edited && matches!(built, Err(Stop::Failed(_))) {
            built = self.try_each(dialects, false);
        }
        let is_native = self.toolchain.main().language.is_native();
        if let Some(bytes) =
            self.toolchain.stack.filter(|_| cfg!(windows) && is_native && built.is_ok())
        {
            set_stack_in_header(&self.folder.join(EXECUTABLE), bytes as u32)?;
        }
        built
    }

    /// The same, unless the cache has it.
    pub fn run_or_restore(&mut self, dialects: &[Dialect]) -> Result<(), Stop> {
        let is_script = self.toolchain.main().language.is_script();
        let entry = if is_script { None } else { cache::Entry::of(self.key(dialects)?) };
        if entry.as_ref().is_some_and(|entry| entry.restore(self.folder).is_ok()) {
            return Ok(());
        }
        let count = self.toolchain.sources.len();
        self.run(dialects)?;
        // The key knows nothing of a file that was found on the way.
        if let Some(entry) = entry.filter(|_| self.toolchain.sources.len() == count) {
            _ = entry.store(self.folder);
        }
        Ok(())
    }

    /// Of all that the build depends on.
    fn key(&mut self, dialects: &[Dialect]) -> Result<u64, Stop> {
        let mut hasher = DefaultHasher::new();
        (self.copies(true), self.toolchain.stack).hash(&mut hasher);
        for header in self.headers() {
            (header.path, header.text).hash(&mut hasher);
        }
        for word in dialects.iter().flat_map(|dialect| self.toolchain.build_command(dialect)) {
            // `CXX` may name a file, such as a wrapper or a header for `-include`.
            let is_file = Path::new(&word).is_absolute() && Path::new(&word).is_file();
            is_file
                .then(|| fs::metadata(&word).and_then(|it| it.modified()).ok())
                .hash(&mut hasher);
            word.hash(&mut hasher);
        }
        let version = self.toolchain.version_command(dialects[0].language);
        let version = toolchain::run(&version, self.folder)?;
        (version.output, version.errors).hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn headers(&self) -> Vec<Source> {
        let main = self.toolchain.main();
        if !main.language.is_c_or_cpp() {
            return Vec::new();
        }
        own_files::headers(main, &self.toolchain.include_folders())
    }

    /// The user's headers that the compiler did read.
    pub fn headers_used(&self) -> Vec<Source> {
        let list = fs::read(self.folder.join(HEADERS_USED)).unwrap_or_default();
        let list = String::from_utf8_lossy(&list).replace("\\ ", " ");
        self.headers().into_iter().filter(|header| list.contains(&header.file())).collect()
    }

    /// The name and the text of each file that the build needs.
    fn copies(&mut self, redirects: bool) -> Vec<(String, String)> {
        let Toolchain { sources, helpers, .. } = &mut *self.toolchain;
        let helper = files::helper(sources).filter(|_| redirects);
        *helpers = helper.iter().map(|&(name, _)| name).collect();
        let copy = |(index, source): (usize, &Source)| {
            let text =
                helper.map_or(source.text.clone(), |_| files::redirected(source, index == 0));
            (source.name.clone(), text)
        };
        let all_headers = sources[0].language.is_c_or_cpp().then_some(ALL_HEADERS);
        let ours =
            helper.into_iter().chain(all_headers).map(|(name, text)| (name.into(), text.into()));
        sources.iter().enumerate().map(copy).chain(ours).collect()
    }

    fn try_each(&mut self, dialects: &[Dialect], redirects: bool) -> Result<Built, Stop> {
        let mut failures = Vec::new();
        for mut dialect in dialects.iter().cloned() {
            let mut missing_headers = Vec::new();
            loop {
                let (succeeded, said) = self.compile(&dialect, redirects)?;
                if succeeded {
                    return Ok(Built { dialect, said, missing_headers, failures });
                }
                let mut missing = said.missing_headers(dialect.language);
                missing.retain(|missing| !dialect.headers.contains(&missing.header));
                let other = own_files::declaring_a_missed_name(&self.toolchain.sources, &said);
                if missing.is_empty() && other.is_none() {
                    failures.push((dialect, said));
                    break;
                }
                self.toolchain.sources.extend(other);
                dialect.headers.extend(missing.iter().map(|missing| missing.header.clone()));
                missing_headers.extend(missing);
            }
        }
        // The dialect with the fewest errors is most likely the one that it was written in.
        let said = failures.iter().map(|(_, said)| said);
        let nearest = said.min_by_key(|said| said.errors().count().wrapping_sub(1));
        Err(self.failure(nearest.expect("a language has a dialect")))
    }

    fn compile(&mut self, dialect: &Dialect, redirects: bool) -> Result<(bool, Diagnostics), Stop> {
        for (name, text) in self.copies(redirects) {
            let path = self.folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
            fs::write(path, text)?;
        }
        let command = self.toolchain.build_command(dialect);
        (self.announce)(&shell_words(&command));
        let finished = toolchain::run(&command, self.folder)?;
        let said = Diagnostics::of(&finished, &self.toolchain.main().name);
        // On a full disk a compiler cannot even say so, and it then removes what it wrote.
        if !finished.succeeded() && finished.output.is_empty() && finished.errors.is_empty() {
            tempfile::tempfile_in(self.folder)?.write_all(&vec![0; ROOM_FOR_A_BUILD])?;
        }
        match said.find("(?i)(no space left on device|disk quota exceeded)").pop() {
            Some(why) if !finished.succeeded() => Err(io::Error::other(why).into()),
            _ => Ok((finished.succeeded(), said)),
        }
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
        let hint = diagnostics::visual_studio_only(self.toolchain.main());
        let hint = hint.map_or(String::new(), |hint| format!("\n{hint}"));
        Stop::Failed(format!("{}{}{hint}", message!("build-failed"), said.excerpt()))
    }

    /// With [`super::Setup::old_standards`], the first line that needs a newer one.
    pub fn newer_line(&self, built: &Built) -> Result<Option<usize>, Stop> {
        let Toolchain { setup, interpreter, .. } = &*self.toolchain;
        if setup.old_standards && built.dialect.language == Language::Python {
            let script = ["-c", include_str!("support/newer.py"), &self.toolchain.main().name];
            let command = [vec![interpreter.clone()], toolchain::words(&script)].concat();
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
        warnings.extend(self.missing_headers.iter().map(MissingHeader::warning));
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
