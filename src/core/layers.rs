//! Each module uses only those listed above it, in the core and in the client.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect(),
    }
}

/// `list` declares the modules, with a blank line after each layer. `prefix` is how their paths begin.
fn upward_uses(list: &str, prefix: &str) -> Vec<String> {
    let list = Path::new(env!("CARGO_MANIFEST_DIR")).join(list);
    let text = fs::read_to_string(&list).unwrap();
    let name = |line: &str| Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.to_owned());
    let layers: Vec<Vec<_>> =
        text.replace('\r', "").split("\n\n").map(|layer| layer.lines().filter_map(name).collect()).collect();
    assert!(layers.iter().filter(|layer| !layer.is_empty()).count() >= 9);
    let mut found = Vec::new();
    for (depth, module) in
        layers.iter().enumerate().flat_map(|(depth, layer)| layer.iter().map(move |module| (depth, module)))
    {
        for file in sources(&list.with_file_name(module)) {
            // Tests may use whatever sets them up.
            let text = fs::read_to_string(&file).unwrap();
            let code = text
                .split("mod tests {")
                .next()
                .filter(|_| {
                    !file.ends_with("tests.rs")
                        && !file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().iter().any(|part| part == "tests")
                        && module != "testing"
                })
                .unwrap_or_default();
            let is_top = file.with_extension("") == list.with_file_name(module)
                || file == list.with_file_name(module).join("mod.rs");
            for lower in layers[depth + 1..].iter().flatten() {
                if code.contains(&format!("{prefix}{lower}::")) || is_top && code.contains(&format!("super::{lower}::"))
                {
                    found.push(format!("{} uses {lower}", file.display()));
                }
            }
        }
    }
    found
}

#[test]
fn no_module_uses_one_that_is_listed_below_it() {
    assert_eq!([upward_uses("src/lib.rs", "crate::"), upward_uses("src/client/mod.rs", "client::")].concat(), [""; 0]);
}
