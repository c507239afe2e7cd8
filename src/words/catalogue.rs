//! A language's messages, and the one that is in use.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Argument, Language, made_up, with_decimal_mark};

thread_local! {
    static IN_USE: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// Each is read once and kept until the program ends, which is what lets a line be a `&'static str`.
static READ: Mutex<BTreeMap<&str, &Catalogue>> = Mutex::new(BTreeMap::new());

pub struct Catalogue {
    pub language: &'static Language,
    bundle: FluentBundle<FluentResource>,
    /// The text of each line that has been asked for with no arguments, since most are in every frame.
    plain: Mutex<HashMap<String, Option<&'static str>>>,
}

impl Catalogue {
    pub fn english() -> &'static Self {
        static ENGLISH: OnceLock<&Catalogue> = OnceLock::new();
        ENGLISH.get_or_init(|| Self::at_hand(Language::english()).expect("English is built in"))
    }

    pub fn in_use() -> &'static Self {
        IN_USE.get().unwrap_or_else(Self::english)
    }

    /// From now on, on this thread.
    pub fn put_to_use(&'static self) {
        IN_USE.set(Some(self));
    }

    /// Does some work in this language, whichever is in use.
    pub fn speaking<T>(&'static self, work: impl FnOnce() -> T) -> T {
        let usual = IN_USE.replace(Some(self));
        let result = work();
        IN_USE.set(usual);
        result
    }

    /// Gives nothing for a language whose messages have yet to be fetched.
    pub fn at_hand(language: &'static Language) -> Option<&'static Self> {
        let known = READ.lock().unwrap_or_else(PoisonError::into_inner).get(language.tag).copied();
        let written_in = if *language == Language::MADE_UP { Language::english() } else { language };
        known.or_else(|| Some(Self::keep(language, written_in.built_in?)))
    }

    pub fn keep(language: &'static Language, messages: &str) -> &'static Self {
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        read.entry(language.tag).or_insert_with(|| Box::leak(Self::new(language, messages).into()))
    }

    /// A message that cannot be read is passed over, and so falls back to English.
    pub(crate) fn new(language: &'static Language, messages: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag.parse().unwrap_or_default()]);
        let messages = messages.trim_start_matches('\u{feff}').into();
        bundle.add_resource_overriding(FluentResource::try_new(messages).unwrap_or_else(|(sound, _)| sound));
        // No language here is written from right to left, and the marks would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(with_decimal_mark(&number.as_string())),
            _ => None,
        }));
        bundle.add_function("KEY", mark_for_key).ok();
        if *language == Language::MADE_UP {
            bundle.set_transform(Some(made_up::disguise));
        }
        Self { language, bundle, plain: Mutex::default() }
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(key)?.value()?, arguments, &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }

    fn plain(&self, key: &str) -> Option<&'static str> {
        let lines = || self.plain.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lines().get(key).copied();
        known.unwrap_or_else(|| {
            let text = self.format(key, None);
            *lines().entry(key.into()).or_insert_with(|| text.map(|text| &*text.leak()))
        })
    }
}

/// `KEY("Absorb")` leaves a mark, in whose place `Prompts::fill` names the key or the button that is bound to it.
fn mark_for_key<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(control)] => format!("{{{control}}}").into(),
        _ => FluentValue::Error,
    }
}

/// What [`tr!`](crate::tr) gives with no arguments.
pub fn line(key: &'static str) -> &'static str {
    line_if_any(key).unwrap_or(key)
}

/// For a key that is worked out from data, such as a stage's number.
pub fn line_if_any(key: &str) -> Option<&'static str> {
    Catalogue::in_use().plain(key).or_else(|| Catalogue::english().plain(key))
}

/// What [`tr!`](crate::tr) gives with arguments.
pub fn formatted(key: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    let text_in = |catalogue: &Catalogue| catalogue.format(key, Some(&arguments));
    text_in(Catalogue::in_use()).or_else(|| text_in(Catalogue::english())).unwrap_or_else(|| key.into())
}
