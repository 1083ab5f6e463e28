//! A problem's heading and its C++ file. `fuzz/build.rs` includes this, so it uses only `std`.

pub struct Port {
    /// As the command takes it.
    pub game: &'static str,
    /// These two are in ASCII, which every judge's editor keeps intact.
    pub title: &'static str,
    pub judge: &'static str,
    pub idea: &'static str,
    pub port: String,
}

impl Port {
    /// All that `guseul export --lang cpp` prints.
    pub fn cpp(&self, version: &str) -> String {
        let provenance = "This is a C++14 port of its fast engine.";
        self.heading(version, provenance, "main.cpp") + &self.port
    }

    pub fn heading(&self, version: &str, provenance: &str, file: &str) -> String {
        let Port { game, title, judge, idea, .. } = self;
        let text = format!(
            "{title}, for {judge}.
Exported by guseul {version} (MIT licence). {provenance}
To test this file with your own compiler: guseul stress {game} {file}

{idea}"
        );
        let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
        text.lines().map(comment).collect::<String>() + "\n"
    }
}
