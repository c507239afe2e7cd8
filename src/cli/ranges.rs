//! Values, ranges and lists of them, as in `1,5,20-30`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use meridian_core::difficulty::{Level, Stage};
use meridian_core::generate::{Daily, is_phrase, parse_seed};
use meridian_core::rules::ClassicNumber;

/// In the order in which they were typed.
#[derive(Clone)]
pub struct Ranges<T>(Vec<RangeInclusive<T>>);

impl Ranges<Level> {
    pub fn iter(&self) -> impl Iterator<Item = Level> {
        self.0.iter().flat_map(|range| Level::all().filter(|level| range.contains(level)))
    }
}

impl Ranges<Stage> {
    pub fn iter(&self) -> impl Iterator<Item = Stage> {
        self.0.iter().flat_map(|range| Stage::all().filter(|stage| range.contains(stage)))
    }
}

impl Ranges<ClassicNumber> {
    pub fn iter(&self) -> impl Iterator<Item = ClassicNumber> {
        self.0.iter().cloned().flat_map(ClassicNumber::within)
    }
}

impl Ranges<Daily> {
    pub fn iter(&self) -> impl Iterator<Item = Daily> {
        let days = |first| std::iter::successors(Some(first), |day: &Daily| day.next());
        self.0.iter().flat_map(move |range| days(*range.start()).take_while(|day| day <= range.end()))
    }
}

impl Ranges<u64> {
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().cloned().flatten()
    }

    pub fn count(&self) -> u64 {
        self.0.iter().fold(0, |count, range| count.saturating_add(range.end() - range.start()).saturating_add(1))
    }
}

pub fn levels(text: &str) -> Result<Ranges<Level>, String> {
    list(text, Level::from_str)
}

pub fn stages(text: &str) -> Result<Ranges<Stage>, String> {
    list(text, Stage::from_str)
}

/// A date has dashes of its own, so here a range has two dots.
pub fn days(text: &str) -> Result<Ranges<Daily>, String> {
    let day = |text: &str| text.parse::<Daily>().map_err(|error| error.to_string());
    let range = |item: &str| {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        Some(day(first)?..=day(last)?)
            .filter(|range| !range.is_empty())
            .ok_or(format!("the range `{item}` runs backwards"))
    };
    text.split(',').map(range).collect::<Result<_, _>>().map(Ranges)
}

pub fn classics(text: &str) -> Result<Ranges<ClassicNumber>, String> {
    refuse_thousands(text)?;
    list(text, ClassicNumber::from_str)
}

pub fn seeds(text: &str) -> Result<Ranges<u64>, String> {
    if is_phrase(text) {
        return parse_seed(text).map(|seed| Ranges(vec![seed..=seed])).map_err(|error| error.to_string());
    }
    refuse_thousands(text)?;
    list(text, parse_seed)
}

/// `1,500` may be one number or two.
fn refuse_thousands(text: &str) -> Result<(), String> {
    let is_grouped = |number: &str| {
        let lengths: Vec<_> = number.split(',').map(str::len).collect();
        matches!(&lengths[..], [1..=2, groups @ ..] if !groups.is_empty() && groups.iter().all(|&length| length == 3))
    };
    match text.split('-').any(is_grouped) && !text.contains(' ') {
        true => Err(format!(
            "write `{}` if that is meant as thousands, or \"{}\" for a list",
            text.replace(',', ""),
            text.replace(',', ", ")
        )),
        false => Ok(()),
    }
}

fn list<T: PartialOrd, E: Display>(text: &str, end: impl Fn(&str) -> Result<T, E>) -> Result<Ranges<T>, String> {
    text.split(',')
        .map(|item| range(item.trim(), |text| end(text.trim()).map_err(|error| error.to_string())))
        .collect::<Result<_, _>>()
        .map(Ranges)
}

/// One value, or two with a dash between them.
fn range<T: PartialOrd>(text: &str, end: impl Fn(&str) -> Result<T, String>) -> Result<RangeInclusive<T>, String> {
    if let Some((first, last)) =
        ["..=", "...", "..", ":", " to ", "–"].into_iter().find_map(|dash| text.split_once(dash))
    {
        return Err(format!("a range has a dash: write `{}-{}`", first.trim(), last.trim()));
    }
    let (first, last) = text.split_once('-').filter(|(first, _)| !first.is_empty()).unwrap_or((text, text));
    let range = end(first)?..=end(last)?;
    if range.is_empty() { Err(format!("the range `{text}` runs backwards")) } else { Ok(range) }
}
