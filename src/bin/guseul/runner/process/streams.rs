//! A run's input and output. They are files rather than pipes, so nothing that it does or leaves undone
//! can block us.

use super::MOST_OUTPUT;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Standard error is emptied when it passes this.
const MOST_ERRORS: u64 = 16 << 20;
/// A program is stopped when a file passes this. A debug log may well be longer than an answer.
const MOST_IN_A_FILE: u64 = 256 << 20;
/// How much is kept of the end of standard error.
const ERRORS_KEPT: u64 = 64 << 10;
/// A disk that cannot take this much more is full.
const ROOM: [u8; 8 << 10] = [0; 8 << 10];

pub struct Streams<'a> {
    folder: &'a Path,
    input: File,
    output: File,
    errors: File,
}

impl<'a> Streams<'a> {
    pub fn connect(command: &mut Command, folder: &'a Path, input: &str) -> io::Result<Self> {
        let create = |name| {
            // A new file, since a process that escaped the last run may still hold the old one.
            _ = fs::remove_file(folder.join(name));
            // Some programs on Windows cannot write to a handle that may only append.
            let mut options = File::options();
            options.write(true).append(cfg!(unix)).create(true).truncate(cfg!(windows));
            options.open(folder.join(name))
        };
        fs::write(folder.join("stdin"), input)?;
        let (output, errors) = (create("stdout")?, create("stderr")?);
        let input = File::open(folder.join("stdin"))?;
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok(Streams { folder, input, output, errors })
    }

    /// The program's place in the file is ours too.
    pub fn has_read_input(&self) -> io::Result<bool> {
        Ok((&self.input).stream_position()? > 0)
    }

    /// Standard error may go on for ever: it is only kept short.
    pub fn is_flooded(&self) -> io::Result<bool> {
        if self.errors.metadata()?.len() > MOST_ERRORS {
            (&self.errors).rewind()?;
            self.errors.set_len(0)?;
        }
        Ok(self.output.metadata()?.len() > MOST_OUTPUT)
    }

    pub fn is_folder_flooded(&self) -> bool {
        files_under(self.folder).flat_map(fs::metadata).any(|it| it.len() > MOST_IN_A_FILE)
    }

    /// The output, and the end of standard error.
    pub fn collect(self) -> io::Result<(Vec<u8>, Vec<u8>)> {
        // On a full disk a program loses its output in silence, which would look like its own mistake.
        check_room(self.folder)?;

        let (mut file, mut errors) = (File::open(self.folder.join("stderr"))?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(ERRORS_KEPT)))?;
        file.take(ERRORS_KEPT).read_to_end(&mut errors)?;
        let most = if self.is_flooded()? { ERRORS_KEPT } else { MOST_OUTPUT };
        Ok((crate::files::start_of(&self.folder.join("stdout"), most)?, errors))
    }
}

pub fn check_room(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&ROOM)
}

/// The plain files, at any depth, in the order of their names. No link is followed.
pub fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}
