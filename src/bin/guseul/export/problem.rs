//! A problem's heading and its C++ file. `fuzz/build.rs` includes this, so it uses only `std`.

pub struct Port {
    /// As the command takes it.
    pub game: &'static str,
    /// These two are in ASCII, which every judge's editor keeps intact.
    pub title: &'static str,
    pub judge: &'static str,
    pub idea: &'static str,
    /// The text of its `submission.cpp`.
    pub port: String,
}

impl Port {
    /// All that `guseul export --lang cpp` prints.
    pub fn cpp(&self, version: &str) -> String {
        let provenance = "This is a C++14 port of its fast engine.";
        let port =
            self.port.replace("#include \"../../export/common.h\"\n", include_str!("common.h"));
        // Those lines let the tests follow each step.
        let lines = port.split_inclusive('\n').filter(|line| !line.contains("ACCOUNT("));
        self.heading(version, provenance, "g++ -std=c++14 -O2", "main.cpp")
            + &lines.collect::<String>()
    }

    pub fn heading(&self, version: &str, provenance: &str, compiler: &str, file: &str) -> String {
        let Port { game, title, judge, idea, .. } = self;
        let text = format!(
            "{title}, for {judge}.
Exported by guseul {version} (MIT licence). {provenance}
To compile it: {compiler} {file}
To test it with your own compiler: guseul stress {game} {file}

{idea}"
        );
        let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
        text.lines().map(comment).collect::<String>() + "\n"
    }
}
