//! The made-up language.

use std::borrow::Cow;

const SMALL: &str = "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúʋŵχýž";
const CAPITAL: &str = "ÁƁÇĐÉƑĞĤÍĴĶĹΜÑÓÞǪŔŠŢÚƲŴΧÝŽ";

/// No English letter is left, and two characters in every five are doubled.
pub(crate) fn disguise(text: &str) -> Cow<'_, str> {
    let mut disguised = String::new();
    let mut owed = 0;
    for character in text.chars() {
        let letter = match character {
            'a'..='z' => SMALL.chars().nth(character as usize - 'a' as usize),
            'A'..='Z' => CAPITAL.chars().nth(character as usize - 'A' as usize),
            _ => None,
        };
        disguised.push(letter.unwrap_or(character));
        owed += 2;
        if let Some(letter) = letter.filter(|_| owed >= 5) {
            disguised.extend(letter.to_lowercase());
            owed -= 5;
        }
    }
    disguised.into()
}
