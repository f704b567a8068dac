//! The page's files, which are all that can be fetched. No route reads the disk.

macro_rules! embedded {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("page/", $path)))),*] };
}

const FILES: &[(&str, &str)] = &embedded![
    "address.js",
    "answer/aids.js",
    "answer/blocks.js",
    "answer/chart.js",
    "answer/notes.js",
    "answer/preview.js",
    "answer/tables.js",
    "ask.js",
    "dom.js",
    "engine.js",
    "files.js",
    "form/boxes.js",
    "form/controls.js",
    "form/editor.js",
    "form/form.js",
    "form/help.js",
    "form/names.js",
    "form/syntax.js",
    "games/connect4/analysis.js",
    "games/connect4/answers.js",
    "games/connect4/frame.js",
    "games/connect4/game.js",
    "games/connect4/graph.js",
    "games/connect4/grid.js",
    "games/connect4/puzzles.js",
    "games/controls.js",
    "games/index.js",
    "games/input.js",
    "games/list.js",
    "games/pads/blank.js",
    "games/pads/fields.js",
    "games/pads/form.js",
    "games/pads/rules.js",
    "games/settings.js",
    "games/setup.js",
    "games/sitting.js",
    "games/store.js",
    "games/styles/connect4.css",
    "games/styles/games.css",
    "games/styles/pads.css",
    "games/styles/tabletop.css",
    "games/tabletop/dice.js",
    "games/tabletop/frame.js",
    "games/tabletop/game.js",
    "games/tabletop/replay.js",
    "games/tabletop/sheet.js",
    "games/tabletop/tables.js",
    "games/transfer.js",
    "games/turns.js",
    "index.html",
    "main.js",
    "navigation.js",
    "notices.js",
    "pictures/advice.svg",
    "pictures/design.svg",
    "pictures/icon.svg",
    "pictures/learn.svg",
    "pictures/play.svg",
    "refusal.js",
    "result.js",
    "screens.js",
    "storage.js",
    "styles/answer.css",
    "styles/base.css",
    "styles/form.css",
    "styles/layout.css",
    "styles/print.css",
    "tools/advice.js",
    "tools/common.js",
    "tools/design.js",
    "tools/fields.js",
    "tools/index.js",
    "tools/learn.js",
    "tools/play.js",
    "tools/weapons.js",
    "tools/whole-games.js",
    "waiting.js",
    "words.js",
];

/// Gives the media type and the text of the file at this path of a request.
pub fn at(path: &str) -> Option<(&'static str, &'static str)> {
    let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, text) = FILES.iter().find(|file| file.0 == path)?;
    let kind = match path.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

#[test]
fn every_file_of_the_page_is_embedded() {
    fn count(path: &std::path::Path) -> usize {
        path.read_dir()
            .map_or(1, |entries| entries.map(|entry| count(&entry.unwrap().path())).sum())
    }
    assert_eq!(count(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page").as_ref()), FILES.len());
}
