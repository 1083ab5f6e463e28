use super::super::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use super::*;

fn paths(language: Language, text: &str) -> Paths {
    Paths::of(&Source::of_text(language, text))
}

#[test]
fn finds_the_files_that_code_opens() {
    let table: &[(Language, &str, &[&str])] = &[
        (Cpp, "// freopen(\"a.txt\", \"r\", stdin);\n/* \n fopen(\"b\") */ puts(\"c.txt\");", &[]),
        (
            Cpp,
            "char q = '\"';\nfreopen(\"in\", \"r\", stdin); freopen(\"out\", \"w\", stdout);",
            &["line 2 reads `in`", "line 2 writes `out`"],
        ),
        (
            Cpp,
            r#"freopen_s(&f, "C:\\a\\b", "r", stdin); std::ifstream in("c");"#,
            &[r"line 1 reads `C:\a\b`", "line 1 reads `c`"],
        ),
        (
            Java,
            r#"String p = "res/a.txt"; new PrintStream(new File("o"));"#,
            &["line 1 reads `res/a.txt`", "line 1 writes `o`"],
        ),
        (Java, r#"Paths.get("res", "a.txt")"#, &["line 1 reads `a.txt`"]),
        (
            Python,
            "'''\nopen('a.txt')\n'''\n# open('b')\nopen(0)\nopen(r'c\\\\d', 'r')",
            &[r"line 6 reads `c\\d`"],
        ),
        (Python, "(home / 'a.txt').open('r')", &["line 1 reads `a.txt`"]),
        (Python, "if exists('a.txt'): open('a.txt')", &["line 1 reads `a.txt`"]),
        (Python, "NAME = 'sample'\nopen(NAME)", &["line 1 reads `sample`"]),
        (Rust, "fn f<'a>(x: &'a u8) { File::open(\"a\"); }", &["line 1 reads `a`"]),
        (JavaScript, "require('fs').readFileSync('in').split('\\n')", &["line 1 reads `in`"]),
    ];
    for &(language, text, expected) in table {
        let files = paths(language, text).files;
        assert_eq!(files.iter().map(FileUse::to_string).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn follows_a_name_into_its_folder() {
    let table = [
        (Python, "open(here + '/a.txt')", "a.txt"),
        (Python, "open(f'{here}/a.txt')", "a.txt"),
        (Python, "open(join(getcwd(), 'data', 'x', 'a.txt'))", "data/x/a.txt"),
        (Python, "D = 'data'\nN = 'a.txt'\nopen(join(D, N))", "data/a.txt"),
        (Python, "D = '/no/such'\nopen(f'{D}/a.txt')", "./no/such/a.txt"),
        (Python, "chdir('/no/such')\nopen('a.txt')", "./no/such/a.txt"),
        (Java, r#"new File(System.getProperty("user.dir") + "/src/a.txt")"#, "src/a.txt"),
        (JavaScript, "readFileSync(`${__dirname}/a.txt`)", "a.txt"),
    ];
    for (language, text, place) in table {
        let files = paths(language, text).files;
        assert!(files.len() == 1 && files[0].places.contains(&place.into()), "{text}: {files:?}");
    }
}

#[test]
fn the_copy_has_no_path_that_leads_outside() {
    let table = [
        (Python, "A = '/some/path'", "A = './some/path'"),
        (Python, "A = '''/some/path'''", "A = '''./some/path'''"),
        (Python, r"remove(r'C:\temp\a')", r"remove(r'C_\temp\a')"),
        (Python, "path.join('/', 'a'); '/문서'", "path.join('./', 'a'); './문서'"),
        (Python, "expanduser('~/a')", "expanduser('_/a')"),
        (Python, "'../../../../../a'", "'__/__/__/__/__/a'"),
        (Python, "'/tmp/../../../../../../a'", "'./tmp/__/__/__/__/__/__/a'"),
        (Cpp, r#"R"(D:\a)", "\\\\host\\a""#, r#"R"(D_\a)", ".\\\\host\\a""#),
        (Rust, r##"r#"/some/path"#"##, r##"r#"./some/path"#"##),
        (JavaScript, "`/home/${me}`", "`./home/${me}`"),
    ];
    for (language, text, copy) in table {
        assert_eq!(paths(language, text).copy, copy);
    }
    let left_alone = [
        (
            Cpp,
            "#include \"/my/debug.h\"\ncout << \"/\" << \"/n\" << \"A:\\n\" << \"/%d\" << \"...\";",
        ),
        (Python, "sys.path.append('/my/lib')\nopen('../../a'); open(here + '/a.txt')"),
        (JavaScript, "require('/my/lib.js'); parts.join('/')"),
        (Java, r#"SLOPES = "/\\"; line.split("\\s+"); find("\\bword\\b"); print("/--/");"#),
    ];
    for (language, text) in left_alone {
        assert_eq!(paths(language, text).copy, text);
    }
}
