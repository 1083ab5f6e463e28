//! The paths in a source, such as the `input.txt` of the judge's template.
//!
//! The copy that is built has every path pointed into the run's own folder, whatever it does with it.

mod files;
#[cfg(test)]
mod tests;

pub use files::FileUse;

use super::home::stays_inside;
use super::source::{regex, Source};
use std::path::{Path, PathBuf};

/// A path in such a statement names code, which has to be found where it is.
const LOADS_CODE: &str =
    r"#\s*(?:include|\[path)|sys\.path|(?:require\s*\(|from|import|include\w*!\s*\()\s*$";
/// The start of a path that does not depend on the current folder. A string that the program computes
/// with must stay as it is, so `/n`, `/\\`, `A:\n` and the pattern `\\bword` are not paths.
const ROOT: &str = concat!(
    r"^(?:/+(?:[\w.][\w./]|[\w.]?[^\x00-\x7F])|~[/\\]",
    r"|[A-Za-z]:(?:/|\\[^nt]|\\[nt]\w\w)|\\{4}\w|\\+[^n\\].*\.[a-z]+$)",
);
/// A lone `/` is a path only where one starts.
const STARTS_PATH: &str = r"(?:path\.join|Path|Paths\.get|Path\.of|chdir)\s*\(\s*$";

#[derive(Clone)]
pub struct Paths {
    /// The source's text, line for line, with no path that leads outside.
    pub copy: String,
    pub opens_files: bool,
    pub files: Vec<FileUse>,
    /// Folders that the copy may expect to exist.
    pub folders: Vec<PathBuf>,
}

/// A string literal that may be a path, or a part of one.
struct Piece<'a> {
    written: String,
    /// What it means in the copy, from the run's current folder.
    place: PathBuf,
    is_rooted: bool,
    /// Where it stands in the code, and its statement up to there.
    at: usize,
    statement: &'a str,
    /// The name that its statement defines.
    variable: Option<&'a str>,
}

impl Paths {
    pub fn of(source: &Source) -> Paths {
        let (code, _) = source.code();
        let (copy, pieces) = redirect(source, &code);
        let opens_files = files::are_opened(&code);
        let is_folder = |piece: &&Piece<'_>| {
            piece.statement.contains("chdir")
                || piece.is_rooted
                    && (piece.written.ends_with(['/', '\\']) || Path::new(&piece.written).is_dir())
        };
        let folders: Vec<PathBuf> =
            pieces.iter().filter(is_folder).map(|piece| piece.place.clone()).collect();
        let files =
            if opens_files { files::find(source, &code, &pieces, &folders) } else { Vec::new() };
        Paths { copy, opens_files, files, folders }
    }
}

fn redirect<'a>(source: &Source, code: &'a str) -> (String, Vec<Piece<'a>>) {
    let [root, starts_path, loads_code] = [ROOT, STARTS_PATH, LOADS_CODE].map(regex);
    let definition = regex(r"#\s*define\s+(\w+)|(\w+)\s*(?:\[\w*\]|:[^=]*)?\s*=[^=]*$");
    // In `f"{folder}/input.txt"`, the folder is most likely the program's own.
    let unknown_folder = regex(r"^.*(?:\}|%s)[/\\]");
    let (mut copy, mut copied, mut pieces) = (String::new(), 0, Vec::new());
    for literal in source.code().1 {
        let body = &source.text[literal.body.clone()];
        let statement = code[..literal.at].rsplit([';', '\n']).next().unwrap_or_default();
        let is_device = cfg!(unix) && ["/dev/", "/proc/"].iter().any(|it| body.starts_with(it));
        if body.is_empty() || body.contains('\n') || is_device || loads_code.is_match(statement) {
            continue;
        }
        let is_rooted = root.is_match(body) || body == "/" && starts_path.is_match(statement);
        let is_appended = statement.trim_end_matches([' ', '=', 'f']).ends_with('+');
        let mut inside = match body.as_bytes()[0] {
            _ if !is_rooted => body.to_owned(),
            b'/' | b'\\' if is_appended => body.to_owned(),
            b'/' | b'\\' => format!(".{body}"),
            _ => body.replacen(['~', ':'], "_", 1),
        };
        let value =
            |body: &str| if literal.is_raw { body.into() } else { body.replace(r"\\", r"\") };
        let place = |body: &str| {
            let path = unknown_folder.replace(&value(body), "").into_owned();
            PathBuf::from(path.trim_start_matches(std::path::is_separator))
        };
        if !stays_inside(&place(&inside)) {
            inside = inside.replace("..", "__");
        }
        copy += &source.text[copied..literal.body.start];
        copy += &inside;
        copied = literal.body.end;
        let variable = definition.captures(statement).and_then(|it| it.get(1).or(it.get(2)));
        pieces.push(Piece {
            written: value(body),
            place: place(&inside),
            is_rooted,
            at: literal.at,
            statement,
            variable: variable.map(|name| name.as_str()),
        });
    }
    (copy + &source.text[copied..], pieces)
}
