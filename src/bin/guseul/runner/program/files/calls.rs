//! The calls that open a file, and the copy in which their paths go through a helper.

use super::super::source::{line_at, regex, Source};
use super::super::Language;
use std::ops::Range;
use std::path::Path;

/// Each pattern ends where a path starts, and its group is the name of what is called.
#[derive(Default)]
struct Calls {
    /// The helper's function.
    function: &'static str,
    /// Its function for a change of folder, which succeeds and goes nowhere.
    staying: &'static str,
    always: &'static str,
    /// These have other uses too, so their argument must be a string, or a name for one.
    with_a_string: &'static str,
    /// These make a path of their arguments, so the whole call goes through the helper.
    whole: &'static str,
}

fn of_language(language: Language) -> Calls {
    const JVM: &str = r"\b(File(?:InputStream|OutputStream|Reader|Writer)|RandomAccessFile|getResourceAsStream)\s*\(";
    const PRINTERS: &str = r"\b(PrintStream|PrintWriter)\s*\(";
    match language {
        Language::C | Language::Cpp => Calls {
            function: "guseul_file",
            staying: "guseul_here",
            always: r"\b(f(?:re)?open|[io]?fstream)(?:[ \t]+\w+)?\s*[({]|\b(f(?:re)?open_s)\s*\([^,]*,|(?:\.|->)(open)\s*\(|\b_?(chdir)\s*\(",
            with_a_string: r"[^.>\w]_?(open|creat|remove|rename|unlink)\s*\(|[^.>\w](rename)\s*\([^,]*,",
            ..Calls::default()
        },
        Language::Java => Calls {
            function: "guseul_files.Guseul.file",
            always: JVM,
            with_a_string: PRINTERS,
            whole: r"\b(?:new\s+(?:java\.io\.)?(File)|(?:java\.nio\.file\.)?(Paths\.get|Path\.of))\s*\(",
            ..Calls::default()
        },
        Language::Kotlin => Calls {
            function: "guseul_files.file",
            always: JVM,
            with_a_string: PRINTERS,
            whole: r"\b(?:java\.\w+\.(?:file\.)?)?(File|Paths\.get|Path\.of)\s*\(",
            ..Calls::default()
        },
        Language::Rust => Calls {
            function: "crate::guseul_files::file",
            staying: "crate::guseul_files::here",
            always: r"(?:File::|\.)(open|create(?:_new)?)\s*\(|fs::(read(?:_to_string)?|write|remove_\w+|rename|create_dir\w*)\s*\(|\b(set_current_dir)\s*\(",
            with_a_string: r"[^.:\w](read_to_string|write|remove_file)\s*\(|fs::(rename|copy)\s*\([^,]*,",
            ..Calls::default()
        },
        Language::Go => Calls {
            function: "guseulFile",
            staying: "guseulHere",
            always: r"\b(?:os|ioutil)\.(Open(?:File)?|Create|(?:Read|Write)File|Remove(?:All)?|Rename|Mkdir(?:All)?|Chdir)\(",
            with_a_string: r"\bos\.(Rename)\([^,]*,",
            ..Calls::default()
        },
        _ => Calls::default(),
    }
}

/// The name and the text of the helper, if `sources` need one.
pub fn helper(sources: &[Source]) -> Option<(&'static str, &'static str)> {
    macro_rules! file {
        ($name:literal) => {
            ($name, include_str!(concat!("helpers/", $name)))
        };
    }
    Some(match sources[0].language {
        Language::Python => file!("sitecustomize.py"),
        Language::JavaScript => file!("guseul_files.cjs"),
        _ if sources.iter().all(|source| calls(source).is_empty()) => return None,
        Language::Java => file!("Guseul.java"),
        Language::Kotlin => file!("guseul_files.kt"),
        Language::Rust => file!("guseul_files.rs"),
        Language::Go => file!("guseul_files.go"),
        _ => file!("guseul_files.h"),
    })
}

/// Where `source` gives the path of a file that it opens.
pub fn calls(source: &Source) -> Vec<Range<usize>> {
    let Calls { always, with_a_string, whole, .. } = of_language(source.language);
    let code = source.code();
    let is_own = |name: &str| {
        source
            .line_with(&format!(r"\b(?:void|int|bool|auto|fn|fun|class)\s+{name}\s*[({{<]"))
            .is_some()
    };
    let is_string = |argument: &str| {
        let name =
            regex_lite::escape(argument.trim_end_matches(".c_str()").trim_start_matches('&'));
        let definition = format!(r#"\b{name}\b[^;\n(,]*=\s*"|define\s+{name}\s+""#);
        argument.contains('"') || source.line_with(&definition).is_some()
    };
    // Nothing, a parameter that is declared, a stream, or what is redirected by itself.
    let is_no_path = regex(
        r"^(?:$|[\w:]+[\s&*]+[\w&*]|NULL|FileDescriptor|(?:java\.io\.)?(?:File|Buffered)\w*\()",
    );

    let mut paths = Vec::new();
    for pattern in [always, with_a_string, whole].into_iter().filter(|it| !it.is_empty()) {
        for found in regex(pattern).captures_iter(code) {
            let (call, (_, [name])) = (found.get(0).expect("it is the match"), found.extract());
            let end = end_of_argument(code, call.end(), pattern == whole);
            let argument = code[call.end()..end].trim_start();
            if is_own(name) || end == code.len() {
                continue;
            } else if pattern == whole {
                paths.push(call.start()..end + 1);
            } else if !is_no_path.is_match(argument)
                && (pattern == always || is_string(argument.trim_end()))
            {
                paths.push(end - argument.len()..end);
            }
        }
    }
    paths.sort_by_key(|path| path.start);
    paths.dedup();
    paths
}

fn end_of_argument(code: &str, start: usize, takes_all: bool) -> usize {
    let mut depth = 0;
    for (offset, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return offset,
            b')' | b']' | b'}' => depth -= 1,
            b',' if depth == 0 && !takes_all => return offset,
            _ => {}
        }
    }
    code.len()
}

/// The text, line for line, with each of its [`calls`] sent through the helper.
pub fn redirected(source: &Source, is_main: bool) -> String {
    let Calls { function, staying, .. } = of_language(source.language);
    let changes_folder = regex(r"(?:[cC]hdir|set_current_dir)\s*\(\s*$");
    let around = |path: &Range<usize>| {
        let stays = changes_folder.is_match(&source.code()[..path.start]);
        let function = if stays { staying } else { function };
        [(path.start, format!("{function}(")), (path.end, ")".to_owned())]
    };
    let mut insertions: Vec<(usize, String)> = calls(source).iter().flat_map(around).collect();
    insertions.sort();
    let mut text = source.text.clone();
    for (offset, insertion) in insertions.into_iter().rev() {
        text.insert_str(offset, &insertion);
    }
    if is_main && source.language == Language::Rust {
        let top = "../".repeat(source.name.matches('/').count());
        text += &format!("\n#[path = \"{top}guseul_files.rs\"]\nmod guseul_files;\n");
    }
    text
}

/// A line that may change a file out of the helper's sight.
pub fn unprotected(source: &Source, is_redirected: bool) -> Option<usize> {
    let calls = calls(source);
    let plain_call = calls.first().filter(|_| !is_redirected).map(|path| path.start);
    let offset = plain_call.or_else(|| stray_path(source, &calls));
    offset.map(|offset| line_at(&source.text, offset)).or_else(|| unseen_call(source))
}

/// A string that names a real file, and goes straight to some call that is not redirected.
fn stray_path(source: &Source, calls: &[Range<usize>]) -> Option<usize> {
    let argument = regex(r#"[({,]\s*("+)"#);
    let mut strings =
        argument.captures_iter(source.code()).filter_map(|it| Some(it.get(1)?.range()));
    let is_stray = |string: &Range<usize>| {
        let text = source.text[string.clone()].trim_matches(['"', '`']).replace(r"\\", r"\");
        let is_real = Path::new(&text).is_absolute() && Path::new(&text).is_file();
        is_real && !calls.iter().any(|path| path.contains(&string.start))
    };
    strings.find(is_stray).filter(|_| !source.language.is_script()).map(|string| string.start)
}

/// It starts a program or uses a library that is not redirected, and some string leads outside.
fn unseen_call(source: &Source) -> Option<usize> {
    let unseen = concat!(
        r"\b(?:system|popen|exec(?:[lv]\w*|Sync|FileSync)|spawn(?:Sync)?|FileIO|FileHandler)\s*\(",
        r"|\b(?:subprocess|sqlite3|ctypes|filesystem|ProcessBuilder|exec\.Command|Command::new)\b",
        r"|\)\.exec\(",
    );
    let outside = regex(r"(?:^|[\s>=])(?:/[\w.]+/|~[/\\]|[A-Za-z]:[/\\]|\.\.[/\\])");
    let leads_outside =
        |(_, string): &(usize, String)| outside.is_match(string) && string != "/dev/stdin";
    source.line_with(unseen).filter(|_| source.strings().iter().any(leads_outside))
}

#[cfg(test)]
mod tests {
    use super::Language::{Cpp, Go, Java, Kotlin, Rust};
    use super::*;

    #[test]
    fn only_the_path_of_a_file_that_is_opened_is_touched() {
        // Each path that must go through the helper stands in « and ».
        let table = [
            (
                Cpp,
                r#"freopen(«"/a,)"», "r", stdin); std::ifstream in(«f(a, b) + ".in"»); out.open(«p»);"#,
            ),
            (Cpp, "#define OUT \"o\"\nfopen_s(&f, «p», m); remove(«OUT»); ofstream o{«p»}, q;"),
            (
                Cpp,
                r#"const char *d = "/UD"; system("/usr/bin/env"); /* fopen("a") */ puts("fopen(a)");"#,
            ),
            (
                Cpp,
                r#"string s = "a"; remove(s.begin(), s.end(), 'a'); trie.remove("a/b"); open(r, c);"#,
            ),
            (Cpp, "void open(int r) {} ifstream get(const char *p); ifstream in; door.open(1);"),
            (
                Java,
                r#"new FileReader(«new File(a, "b")»); new PrintWriter(«"o"»); «java.nio.file.Paths.get(a, b)»"#,
            ),
            (
                Java,
                "new PrintWriter(out); new FileOutputStream(FileDescriptor.out); new Scanner(s);",
            ),
            (Kotlin, r#"«java.io.File("a")».readText(); PrintWriter(FileWriter(«"o"»))"#),
            (
                Rust,
                r#"fn f<'a>(p: &'a str) { File::open(«p»); io::read_to_string(File::open(«"a"»)?); out.write(b"/"); }"#,
            ),
            (Go, "os.Rename(«`a`», «\"b\"»); os.Stat(p)"),
        ];
        for (language, marked) in table {
            let copy =
                redirected(&Source::of_text(language, &marked.replace(['«', '»'], "")), false);
            let opening = format!("{}(", of_language(language).function);
            assert_eq!(copy, marked.replace('«', &opening).replace('»', ")"));
        }
    }

    #[test]
    fn a_file_that_cannot_be_protected_is_noticed() {
        let mine = tempfile::NamedTempFile::new().unwrap();
        let table = [
            (r#"ofstream a("a"), b(MINE);"#, true),
            (r#"system("rm /home/me/a");"#, true),
            ("ofstream a(MINE);", false),
            ("auto path = MINE; fopen(path, m);", false),
            (r#"system("pause"); puts("/UD");"#, false),
        ];
        for (text, is_unprotected) in table {
            let source = Source::of_text(Cpp, &text.replace("MINE", &format!("{:?}", mine.path())));
            assert_eq!(unprotected(&source, true).is_some(), is_unprotected, "{text}");
        }
    }
}
