//! The code, the English and every translation agree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::{Catalogue, Language, decimal, tr};

/// Each key, with the names of its arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn texts_in(folder: &Path, extension: &str) -> Vec<String> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.map(|path| match path.extension() {
        None if path.is_dir() => texts_in(&path, extension),
        Some(found) if found == extension => vec![std::fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    });
    texts.flatten().collect()
}

/// A `KEY("Absorb")` counts among a message's arguments, as `KEY Absorb`.
fn messages_of(language: &Language) -> Keys {
    let parsed = fluent_syntax::parser::parse(language.built_in.unwrap());
    let resource = parsed.unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", language.tag));
    let mut keys = Keys::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = BTreeSet::new();
        note_arguments(&message.value.unwrap(), &mut arguments);
        assert!(keys.insert(message.id.name.into(), arguments).is_none(), "{} is there twice", message.id.name);
    }
    keys
}

fn note_arguments(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => arguments.extend(argument(inline)),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                arguments.extend(argument(selector));
                variants.iter().for_each(|variant| note_arguments(&variant.value, arguments));
            }
        }
    }
}

fn argument(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name.into()),
        InlineExpression::FunctionReference { id, arguments } => {
            Some(format!("{} {:?}", id.name, arguments.positional))
        }
        _ => None,
    }
}

/// Finds each `tr!("key", name = value)` and `Phrase::new("key")`.
fn note_uses(code: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let mut before = String::new();
    for token in code {
        let TokenTree::Group(group) = token else {
            before += &format!(" {token}");
            continue;
        };
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        if before.ends_with(" tr !") || before.ends_with(" Phrase : : new") {
            let names = inside.array_windows().filter(|[comma, _, equals]| comma == "," && equals == "=");
            uses.push((inside[0].trim_matches('"').into(), names.map(|[_, name, _]| name.clone()).collect()));
        }
        before.clear();
        note_uses(group.stream(), uses);
    }
}

#[test]
fn every_line_that_the_code_asks_for_is_there_with_its_arguments_and_none_is_spare() {
    let mut uses = Vec::new();
    for code in texts_in(&repository().join("src"), "rs") {
        note_uses(code.parse().unwrap(), &mut uses);
    }
    let english = messages_of(Language::english());
    for (key, given) in &uses {
        let wanted = english.get(key).unwrap_or_else(|| panic!("there is no `{key}`"));
        assert!(given.iter().eq(wanted.iter().filter(|name| !name.starts_with("KEY"))), "{key}: {given:?}");
    }

    let page = ["js", "html"].map(|extension| texts_in(&repository().join("web/page"), extension)).concat().concat();
    let in_page: BTreeSet<_> = page.split('"').filter(|text| text.starts_with("page-")).collect();
    assert!(in_page.iter().all(|&key| english.contains_key(key)), "{in_page:?}");
    // The Ascent's keys are worked out from its file, and the build reads a language's name.
    let is_used = |key: &str| {
        uses.iter().any(|(used, _)| used == key)
            || in_page.contains(key)
            || key.starts_with("ascent-")
            || key == "language-name"
    };
    assert_eq!(Vec::from_iter(english.keys().filter(|key| !is_used(key))), [""; 0]);
}

#[test]
fn every_translation_has_the_same_keys_and_arguments() {
    let english = messages_of(Language::english());
    for language in Language::ALL {
        let translated = messages_of(language);
        let keys = english.keys().chain(translated.keys());
        let odd: BTreeSet<_> = keys.filter(|&key| english.get(key) != translated.get(key)).collect();
        assert!(odd.is_empty(), "{}: {odd:?}", language.tag);
        assert!(
            repository().join("assets/locales").join(language.tag).join("glossary.md").exists() || language.tag == "en"
        );
    }
}

#[test]
fn a_line_that_is_missing_or_broken_falls_back_to_english() {
    let messages = "\u{feff}settings-title = Optionen\r\nsettings-export = { $nothing }\r\nsettings-import = { ! }\r\nsettings-sound = Ton";
    let catalogue = Box::leak(Catalogue::new(Language::named("de").unwrap(), messages).into());
    let lines = Catalogue::speaking(catalogue, || {
        [
            tr!("settings-title"),
            tr!("settings-export"),
            tr!("settings-import"),
            tr!("settings-sound"),
            tr!("settings-music"),
        ]
    });
    assert_eq!(lines, ["Optionen", "Export", "Import", "Ton", "Music"]);
}

#[test]
fn numbers_are_local() {
    let in_language = |tag| {
        let catalogue = Catalogue::at_hand(Language::named(tag).unwrap()).unwrap();
        catalogue.speaking(|| [decimal(2.5, 2).to_string(), tr!("settings-percent", percent = decimal(0.25, 1))])
    };
    assert_eq!(in_language("en"), ["2.50", "0.2%"]);
    assert_eq!(in_language("fr"), ["2,50", "0,2\u{a0}%"]);
}

#[test]
fn a_system_gets_the_nearest_language_that_there_is() {
    let best = |wanted: &[&str]| Language::best_for(wanted.iter().map(|&tag| tag.into())).tag;
    assert_eq!(best(&["de-AT", "en"]), "de");
    assert_eq!(best(&["nl", "fr-CA", "de"]), "fr");
    assert_eq!(best(&["zh-Hans-CN"]), "zh-CN");
    assert_eq!([best(&["en-GB", "de"]), best(&["C"]), best(&[])], ["en"; 3]);
}
