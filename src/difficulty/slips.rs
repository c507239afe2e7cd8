//! What people usually get wrong in a curves file. The parser's own words would send them after
//! something else.

/// The cause and the right spelling, for a line that is not TOML.
pub(super) fn usual_slip(line: &str) -> Option<String> {
    let code = line.split('#').next()?.trim();
    if line.contains('\0') {
        return Some("it holds NUL characters, as UTF-16 does; save the file as UTF-8".into());
    }
    if !code.contains(['=', '[', ']']) && code.contains(char::is_alphabetic) {
        return Some(format!("`{code:.60}` sets nothing; put `#` before a title or a note, or `=` before a value"));
    }
    // Text from a web page or a word processor brings spaces, dashes and quotes that only look right.
    if let Some(c) = code.chars().find(|c| !c.is_ascii()) {
        return Some(format!(
            "`{c}` (U+{:04X}) is allowed only in a comment; type the line again in ASCII",
            u32::from(c)
        ));
    }
    let value = code.split_once('=').map_or(code, |(_, value)| value);
    let numbers: Vec<_> = if value.contains('[') { value.split(['[', ']', ',']).collect() } else { vec![value] };
    numbers.into_iter().map(str::trim).find_map(|typed| Some(format!("write `{typed:.60}` as `{}`", respelt(typed)?)))
}

/// Nothing unless it is a number, and one that TOML would not take.
fn respelt(typed: &str) -> Option<f64> {
    let (digits, scale) = typed.strip_suffix('%').map_or((typed, 1.0), |digits| (digits.trim_end(), 100.0));
    let number = digits.replace(',', ".").parse::<f64>().ok()? / scale;
    typed.parse::<toml_edit::Value>().is_err().then_some((number * 1e9).round() / 1e9)
}
