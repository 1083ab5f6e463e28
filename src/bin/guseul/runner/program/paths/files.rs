//! Which of a source's strings name files, and where a run may look for each.

use super::super::home::stays_inside;
use super::super::source::{line_at, regex, Source};
use super::Piece;
use guseul::internal::input::printable;
use std::fmt;
use std::path::{Path, PathBuf};

/// Calls that open a file, and those of them that always write it.
const OPENERS: &str = r"f(?:re)?open(?:_s)?|open(?:Sync)?|i?fstream(?:\s+\w+)?|File(?:InputStream|Reader)?|Paths\.get|Path(?:\.of)?|read_to_string|getResourceAsStream|readFile(?:Sync)?|createReadStream|loadtxt";
const WRITERS: &str = r"ofstream(?:\s+\w+)?|File(?:OutputStream|Writer|::create)|Print(?:Stream|Writer)|fs::write|(?:write|append)File(?:Sync)?|createWriteStream";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileUse {
    pub line: usize,
    pub name: String,
    /// Only for the report: a run was seen to write it, or its call says so.
    pub writes: bool,
    /// Whether its line may be left out on the judge, as under an `#if`.
    pub is_conditional: bool,
    /// Where a run may look for it, from its current folder.
    pub places: Vec<PathBuf>,
}

impl fmt::Display for FileUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.writes { "writes" } else { "reads" };
        write!(f, "line {} {verb} `{}`", self.line, printable(self.name.as_bytes()))
    }
}

pub fn are_opened(code: &str) -> bool {
    regex(&format!(r"\b(?:{OPENERS}|{WRITERS}|(?:read|write)_(?:text|bytes))\s*[({{]"))
        .is_match(code)
}

pub(super) fn find(
    source: &Source,
    code: &str,
    pieces: &[Piece<'_>],
    folders: &[PathBuf],
) -> Vec<FileUse> {
    let call = format!(r"\b(?:{OPENERS}|{WRITERS})\s*[({{]\s*(?:&\w+\s*,\s*)?");
    let (opened_here, writer) =
        (regex(&format!("{call}$")), regex(&format!(r"\b(?:{WRITERS})\s*[({{]")));
    let opened_variables: Vec<&str> = regex(&format!(r"{call}(\w+)\s*(?:[,)}}]|\.c_str)"))
        .captures_iter(code)
        .filter_map(|found| Some(found.get(1)?.as_str()))
        .collect();
    let (extension, write_mode) =
        (regex(r"(?i)[^.]\.(?:txt|inp?|out|dat|log)$"), regex("^[wa][bt+]*$"));
    let any_mode = regex("^[rwax][bt+]*$");
    let directive = regex(r"(?m)^\s*#\s*(if|endif)");

    let mut files: Vec<FileUse> = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let is_whole_value =
            piece.statement.trim_end().ends_with('=') || piece.statement.contains("define");
        let is_file = piece.is_rooted
            || extension.is_match(&piece.written)
            || opened_here.is_match(piece.statement)
            || is_whole_value
                && piece.variable.is_some_and(|name| opened_variables.contains(&name));
        // Python's `path.open("w")` has the mode where others have the name.
        if !is_file
            || any_mode.is_match(&piece.written) && piece.statement.ends_with(".open(")
            || folders.contains(&piece.place)
        {
            continue;
        }
        let mode = pieces
            .get(index + 1)
            .filter(|next| !code[piece.at..next.at].contains([')', ';', '\n']));
        let open_ifs: i32 = directive
            .captures_iter(&code[..piece.at])
            .map(|found| if &found[1] == "if" { 1 } else { -1 })
            .sum();
        let line = line_at(code, piece.at);
        let file = FileUse {
            line,
            name: piece.written.clone(),
            writes: writer.is_match(piece.statement)
                || mode.is_some_and(|mode| write_mode.is_match(&mode.written)),
            is_conditional: open_ifs > 0
                || piece.statement.contains("platform")
                || piece.written.starts_with("/dev/"),
            places: places(&source.text, line, &pieces[..=index], folders),
        };
        if files.last().is_none_or(|last| (last.line, &last.name) != (line, &file.name)) {
            files.push(file);
        }
    }
    // What turned out to hold another file is a folder.
    let parents: Vec<PathBuf> = files
        .iter()
        .flat_map(|file| &file.places)
        .flat_map(|place| place.ancestors().skip(1).map(Path::to_owned))
        .collect();
    files.retain(|file| file.places.first().is_some_and(|own| !parents.contains(own)));
    files
}

/// The last of `pieces`, which is on `line`: alone, and then under each folder that it may be joined to.
fn places(text: &str, line: usize, pieces: &[Piece<'_>], folders: &[PathBuf]) -> Vec<PathBuf> {
    let Some((name, earlier)) = pieces.split_last() else { return Vec::new() };
    let may_be_folder = |piece: &&Piece<'_>| {
        let is_plain = |letter: char| letter.is_alphanumeric() || r"/\._- ".contains(letter);
        let has_extension = piece.place.extension().is_some() && !piece.is_rooted;
        !has_extension && piece.place.to_string_lossy().chars().all(is_plain)
    };
    let mut places = vec![name.place.clone()];
    let start = name.at - name.statement.len();
    for piece in
        earlier.iter().rev().take_while(|piece| piece.at >= start).take_while(may_be_folder)
    {
        places.push(piece.place.join(&places[places.len() - 1]));
    }

    let mentions = |line: &str, variable: Option<&str>| {
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .any(|word| Some(word) == variable)
    };
    let its_lines: Vec<&str> = (text.lines().zip(1..))
        .filter_map(|(text, number)| {
            (number == line || mentions(text, name.variable)).then_some(text)
        })
        .collect();
    let named_folders = earlier.iter().filter(may_be_folder).filter(|piece| {
        piece.variable != name.variable
            && its_lines.iter().any(|line| mentions(line, piece.variable))
    });
    let joined = places[places.len() - 1].clone();
    places
        .extend(named_folders.map(|piece| &piece.place).chain(folders).map(|it| it.join(&joined)));
    places.retain(|place| stays_inside(place));
    places
}
