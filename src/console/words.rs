//! Splits a line into words. A backslash is an ordinary letter, since Windows paths are full of them.

/// Opening and closing quotes, with the curly ones that word processors put in.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The words before any `#`, or nothing if a quote is left open.
pub fn split(line: &str) -> Option<Vec<&str>> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() && !rest.starts_with('#') {
        let quoted = QUOTES.iter().find_map(|&(open, close)| Some((rest.strip_prefix(open)?, close)));
        let (word, after) = match quoted {
            Some((inside, close)) => inside.split_once(close)?,
            None => rest.split_at(rest.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(rest.len())),
        };
        words.push(word);
        rest = after.trim_start();
    }
    Some(words)
}
