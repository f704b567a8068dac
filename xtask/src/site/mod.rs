//! Writes the static site: the page, with the engine as WebAssembly.
//!
//! Most files go in a folder that is named after their contents, so that no cache can mix two versions.

mod wasm;

use crate::in_project;
use anyhow::{Context, ensure};
use pascaline_core::input::Language;
use pascaline_report::{Locale, Naming, api};
use resvg::{tiny_skia, usvg};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// The contents of each file, by its path.
type Files = BTreeMap<String, Vec<u8>>;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
const ICON_SIZES: [u16; 2] = [192, 512];

fn read_folder(folder: &Path, files: &mut Files) -> anyhow::Result<()> {
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(())
}

fn take_text(files: &mut Files, name: &str) -> anyhow::Result<String> {
    Ok(String::from_utf8(files.remove(name).with_context(|| format!("{name} is missing"))?)?)
}

fn replaced(text: &str, old: &str, new: &str) -> anyhow::Result<String> {
    ensure!(text.contains(old), "the site's source no longer has `{old}`");
    Ok(text.replace(old, new))
}

fn icon(svg: &[u8], size: u16) -> anyhow::Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default())?;
    let scale = f32::from(size) / tree.size().width();
    let mut pixels =
        tiny_skia::Pixmap::new(size.into(), size.into()).context("an icon has no size")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

fn index(page: &str, version: &str, app: &Files) -> anyhow::Result<String> {
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\" />");
    let mut links = vec![
        "<link rel=\"manifest\" href=\"app.webmanifest\" />".to_owned(),
        "<link rel=\"apple-touch-icon\" href=\"icon-192.png\" />".to_owned(),
    ];
    // Without these, each level of imports would wait for the one before it.
    // The games are left out, since they are only fetched when one is opened.
    let is_for_the_page = |stem: &str| {
        stem != "worker" && !stem.starts_with("games/") && !wasm::BUILDS.contains(&stem)
    };
    let scripts = app.keys().filter(|name| name.strip_suffix(".js").is_some_and(is_for_the_page));
    links.extend(scripts.map(|name| format!("<link rel=\"modulepreload\" href=\"./{name}\" />")));
    let page = replaced(page, "<title>", &format!("{policy}\n    <title>"))?;
    let page = replaced(&page, "  </head>", &format!("    {}\n  </head>", links.join("\n    ")))?;
    replaced(&page, "=\"./", &format!("=\"{version}/"))
}

fn assemble(mut app: Files) -> anyhow::Result<Files> {
    for language in [Language::English, Language::French] {
        for topic in api::PAGE_TOPICS {
            let words = api::words(topic, Locale { language, naming: Naming::Labels });
            app.insert(format!("words/{topic}-{}.json", language.code()), words.into_bytes());
        }
    }
    let mut hasher = DefaultHasher::new();
    app.hash(&mut hasher);
    let version = format!("v{:016x}", hasher.finish());

    let page = take_text(&mut app, "index.html")?;
    let service_worker = take_text(&mut app, "service-worker.js")?;
    let mut site = Files::new();
    site.extend(app.remove_entry("app.webmanifest"));
    for size in ICON_SIZES {
        site.insert(format!("icon-{size}.png"), icon(&app["pictures/icon.svg"], size)?);
    }
    let page = index(&page, &version, &app)?;
    site.extend(app.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    let release = format!("{{ version: {version:?}, files: {:?} }}", Vec::from_iter(site.keys()));
    let service_worker = replaced(&service_worker, "{ version: \"\", files: [] }", &release)?;
    site.insert("service-worker.js".to_owned(), service_worker.into_bytes());
    site.insert("index.html".to_owned(), page.into_bytes());
    Ok(site)
}

/// Gives the folder that it wrote.
pub fn build() -> anyhow::Result<PathBuf> {
    let modules = wasm::build()?;
    let mut app = Files::new();
    // The site's own `engine.js` replaces the page's.
    for folder in ["crates/pascaline/src/web/page", "crates/pascaline-wasm/site"] {
        read_folder(&in_project(folder), &mut app)?;
    }
    for name in wasm::BUILDS.map(|build| format!("{build}.js")) {
        ensure!(!app.contains_key(&name), "a build's module would replace the page's {name}");
    }
    read_folder(modules.path(), &mut app)?;
    let site = assemble(app)?;
    let folder = in_project("target/site");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

pub fn run() -> anyhow::Result<()> {
    println!(
        "The site is in {}. Any static server can serve it.",
        build()?.canonicalize()?.display()
    );
    Ok(())
}
