//! Help for a mistyped name.

/// The end of an error message that offers the nearest known word, or nothing if none is near.
pub fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    known
        .into_iter()
        .map(|word| (strsim::jaro(&typed, word), word))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, word)| format!("; did you mean `{word}`?"))
}

/// The end of an error message about a number that was written with a comma for its point.
pub fn decimal_point(typed: &str) -> String {
    let pointed = typed.replacen(',', ".", 1);
    if pointed != typed && pointed.parse::<f64>().is_ok() {
        format!("; write it as `{pointed}`")
    } else {
        String::new()
    }
}
