//! Lists the folders of `assets/locales`, so that a language is added with no code.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "../../assets/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let is_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut list = String::from("&[");
    for folder in sorted_entries(Path::new(LOCALES))?.into_iter().filter(|entry| entry.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let source = messages_in(&folder, is_page)?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(&tag);
        // A page fetches any other language when it is chosen.
        let built_in = (!is_page || tag == "en").then_some(&source);
        write!(list, "Language {{ tag: {tag:?}, name: {name:?}, built_in: {built_in:?} }},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list + "]")?)
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    Ok(entries)
}

/// Comments are for translators, so they are left out. A page has no headset.
fn messages_in(folder: &Path, is_page: bool) -> io::Result<String> {
    let mut messages = String::new();
    let is_wanted =
        |file: &PathBuf| file.extension().is_some_and(|it| it == "ftl") && !(is_page && file.ends_with("headset.ftl"));
    for file in sorted_entries(folder)?.into_iter().filter(is_wanted) {
        let text = fs::read_to_string(file)?;
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
        messages.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(messages)
}
