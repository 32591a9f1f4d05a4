//! The page's files, built into the program. Nothing is ever served from a disk.

pub(super) const PUZZLES: &str = include_str!("../../../web/puzzles.tmn");

pub(super) struct Asset {
    name: &'static str,
    pub(super) text: &'static str,
}

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(Asset { name: $name, text: include_str!(concat!("../../../web/", $name)) }),*]
    };
}

static ASSETS: &[Asset] = embed![
    "activity.js",
    "board/arrows.js",
    "board/board.js",
    "board/controls.js",
    "board/entry.js",
    "board/geometry.js",
    "board/markings.js",
    "board/pieces.js",
    "board/prompt.js",
    "dom.js",
    "engine/connection.js",
    "engine/referee.js",
    "engine/thinker.js",
    "icon.svg",
    "index.html",
    "main.js",
    "modes/analyse.js",
    "modes/play.js",
    "modes/puzzles.js",
    "modes/replay.js",
    "position.js",
    "score.js",
    "server.js",
    "steps.js",
    "style/page.css",
    "style/panels.css",
    "style/pitch.css",
    "widgets/best-lines.js",
    "widgets/game-list.js",
    "widgets/notice.js",
    "widgets/score-bar.js",
    "widgets/score-graph.js",
    "widgets/status.js",
    "widgets/stepper.js",
    "widgets/turn-list.js",
];

pub(super) fn find(path: &str) -> Option<&'static Asset> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    ASSETS.iter().find(|asset| asset.name == name)
}

impl Asset {
    pub(super) fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        }
    }
}
