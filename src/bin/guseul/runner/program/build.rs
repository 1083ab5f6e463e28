//! Building the copy of a source, in the first dialect that takes it.

use super::super::process::Stop;
use super::diagnostics::{self, Messages, MissingHeader};
use super::toolchain::{self, Dialect, Toolchain};
use crate::shell::shell_words;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

pub struct Built {
    pub dialect: Dialect,
    pub messages: Messages,
    pub missing_headers: Vec<MissingHeader>,
    /// What the compiler said of each dialect that did not do.
    pub failures: Vec<(Dialect, Messages)>,
}

pub fn build(
    toolchain: &Toolchain<'_>,
    dialects: Vec<Dialect>,
    flags: &[&str],
    announce: &dyn Fn(&str),
) -> Result<Built, Stop> {
    let mut failures = Vec::new();
    for mut dialect in dialects {
        let mut missing_headers = Vec::new();
        loop {
            let command = toolchain.build_command(&dialect, flags);
            announce(&shell_words(&command));
            let finished = toolchain::run(&command, toolchain.folder)?;
            let messages = Messages::of(&finished, &toolchain.source.name);
            if finished.succeeded() {
                return Ok(Built { dialect, messages, missing_headers, failures });
            }
            let mut missing = messages.missing_headers(dialect.language);
            missing.retain(|missing| !dialect.headers.contains(&missing.header));
            if missing.is_empty() {
                failures.push((dialect, messages));
                break;
            }
            dialect.headers.extend(missing.iter().map(|missing| missing.header.clone()));
            missing_headers.extend(missing);
        }
    }
    // The dialect with the fewest errors is most likely the one that it was written in.
    let nearest = (failures.iter().map(|(_, messages)| messages))
        .min_by_key(|messages| messages.errors().count().wrapping_sub(1));
    let mut text =
        format!("the build failed{}", nearest.map(Messages::excerpt).unwrap_or_default());
    if let Some(sentence) = diagnostics::visual_studio_only(toolchain.source) {
        text += &format!("\n{sentence}");
    }
    Err(Stop::Failed(text))
}

/// Windows takes the stack's size from the executable's header. Each linker has another flag for it.
pub fn set_stack_in_header(executable: &Path, bytes: u32) -> io::Result<()> {
    const HEADER_POINTER: u64 = 0x3C;
    /// From the header's start to the low half of `SizeOfStackReserve`, for both 32 and 64 bits.
    const STACK_RESERVE: u64 = 96;
    let (mut file, mut header) = (File::options().read(true).write(true).open(executable)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_RESERVE))?;
    file.write_all(&bytes.to_le_bytes())
}
