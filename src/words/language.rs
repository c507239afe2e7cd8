//! The languages that there are, and which of them suits a player.

use unic_langid::LanguageIdentifier;

#[derive(Debug)]
pub struct Language {
    /// The name of its folder, such as `de` or `zh-CN`.
    pub tag: &'static str,
    /// What its own speakers call it.
    pub name: &'static str,
    /// Its messages, unless they must be fetched.
    pub(crate) built_in: Option<&'static str>,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Language {
    pub const ALL: &'static [Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// English that is disguised and drawn out, to show what has not been translated and what would not fit.
    pub const MADE_UP: Self = Self { tag: "en-XA", name: "en-XA", built_in: None };

    pub fn english() -> &'static Self {
        Self::named("en").expect("assets/locales/en is built in")
    }

    /// The case of the tag does not matter.
    pub fn named(tag: &str) -> Option<&'static Self> {
        Self::ALL.iter().chain([&Self::MADE_UP]).find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// For the languages that a system or a browser asks for, with the most wanted first.
    pub fn best_for(wanted: impl IntoIterator<Item = String>) -> &'static Self {
        let base = |tag: &str| tag.parse().ok().map(|id: LanguageIdentifier| id.language);
        let nearest = |tag: String| {
            let exact = Self::ALL.iter().find(|language| language.tag.eq_ignore_ascii_case(&tag));
            exact.or_else(|| Self::ALL.iter().find(|language| base(language.tag) == base(&tag)))
        };
        wanted.into_iter().find_map(nearest).unwrap_or_else(Self::english)
    }
}
