//! Showing a game: what each must bring for that, and one self-contained page that plays it.

mod trace;
mod view;

use crate::messages::{message, Locale, Message};
use base64::Engine;
pub use trace::*;
pub use view::*;

/// How one game is shown.
pub struct Replay<Input> {
    /// Hands the text over piece by piece. It may hold colours, and reads well without them.
    pub draw: fn(&Input, &View, Print<'_>) -> Result<(), String>,
    /// The script that draws it in the page's player, and what that needs.
    pub scene: &'static str,
    pub page_data: fn(&Input, &View) -> Result<serde_json::Value, String>,
    /// Finds the first wrong step in a trace, which is whatever a program printed on the input.
    pub first_wrong_step: fn(&Input, &str) -> Result<TraceCheck, String>,
    /// What a program in that language should print for it.
    pub print_hint: fn(crate::runner::Language) -> Message,
}

/// The scripts that every game shares. They run as one, with the game's scene last.
const PLAYER: [&str; 7] = [
    include_str!("page/texts.js"),
    include_str!("page/drawing.js"),
    include_str!("page/camera.js"),
    include_str!("page/address.js"),
    include_str!("page/view.js"),
    include_str!("page/controls.js"),
    include_str!("page/player.js"),
];

/// `name` is the input file's. Like all else that comes from the user, it travels inside the packed
/// data, which has no character that HTML cares about, and the player sets it as text.
pub fn page(game: &str, scene: &str, replay: serde_json::Value, name: &str) -> String {
    let locale = Locale::of_user();
    let texts = locale.page_texts();
    let mut data = serde_json::json!({ "texts": texts, "game": game, "name": name });
    data["replay"] = replay;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(data.to_string().as_bytes(), 6);
    let html = include_str!("page/page.html").replace("{{language}}", locale.code());
    let html = texts.iter().fold(html, |it, (id, text)| it.replace(&format!("{{{{{id}}}}}"), text));
    html.replace("/* style */", include_str!("page/page.css"))
        .replace("/* script */", &[&PLAYER[..], &[scene]].concat().join("\n"))
        .replace("/* data */", &base64::engine::general_purpose::STANDARD.encode(packed))
}

/// Whether a file that starts so is such a page.
pub fn is_page(start: &[u8]) -> bool {
    start.starts_with(b"<!doctype html>")
        && crate::text::decoded(start).contains("\n<title>guseul</title>\n")
}

/// A direction of either game, in words.
pub fn way(direction: impl std::fmt::Debug) -> Message {
    message!("way", way = format!("{direction:?}"))
}
