//! The daily landscape: a level that is chosen by the date alone.
//!
//! Every day has a landscape on the standard curves, since records and challenges may name any day's. From
//! [`FIRST_WATCHFUL`] a day has one on the watchful curves too, and that is the one that is offered.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{CurvesKey, LandscapeId, LevelCurves};
use crate::difficulty::{Level, Preset};
use crate::rules::Origin;

/// From Monday to Sunday. Like the table of seeds, these must never change.
const LEVELS: [u32; 7] = [8, 20, 32, 45, 58, 70, 82];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// A seed is the date's eight digits and two more, which are 00 unless the table says otherwise.
const SEEDS_A_DAY: u64 = 100;

const FIRST_WATCHFUL: Daily = Daily(NaiveDate::from_ymd_opt(2027, 2, 1).expect("it is a date"));

/// By the name of the preset.
static LAST_DIGITS: LazyLock<BTreeMap<String, BTreeMap<Daily, u64>>> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/daily-seeds.toml")).expect("a test reads the seeds")
});

/// A UTC date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Daily(NaiveDate);

#[derive(Clone, Debug, thiserror::Error)]
#[error("`{:.40}` is not a date written as YYYY-MM-DD, from the year 1970 to 9999", .0.escape_debug().to_string())]
pub struct NoSuchDate(pub String);

impl Daily {
    fn new(date: NaiveDate) -> Option<Self> {
        (1970..=9999).contains(&date.year()).then_some(Self(date))
    }

    /// The day that it is so many seconds after the start of 1970.
    pub fn at(seconds: i64) -> Self {
        let date = chrono::DateTime::from_timestamp(seconds, 0).map(|time| time.date_naive());
        date.and_then(Self::new).unwrap_or(Self(NaiveDate::default()))
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0.succ_opt()?)
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0.pred_opt()?)
    }

    /// 0 on Monday.
    pub fn day_of_week(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    pub fn weekday(self) -> &'static str {
        WEEKDAYS[self.day_of_week()]
    }

    pub fn level(self) -> Level {
        Level::clamped(LEVELS[self.day_of_week()])
    }

    /// The curves of each of its landscapes. The one that is offered comes first.
    fn presets(self) -> &'static [Preset] {
        if self >= FIRST_WATCHFUL { &[Preset::Watchful, Preset::Standard] } else { &[Preset::Standard] }
    }

    pub(crate) fn origin(self, preset: Preset) -> Origin {
        let digits = self.0.year() as u64 * 10_000 + u64::from(self.0.month() * 100 + self.0.day());
        let last_digits = LAST_DIGITS.get(&preset.name()).and_then(|days| days.get(&self));
        Origin::Level { level: self.level(), seed: digits * SEEDS_A_DAY + last_digits.unwrap_or(&0) }
    }

    /// The one that is offered.
    pub fn landscape(self) -> LandscapeId {
        self.level_on(self.presets()[0])
    }

    /// Gives nothing if the day has no landscape on that preset.
    pub fn landscape_on(self, preset: Preset) -> Option<LandscapeId> {
        self.presets().contains(&preset).then(|| self.level_on(preset))
    }

    pub fn landscapes(self) -> impl Iterator<Item = LandscapeId> {
        self.presets().iter().map(move |&preset| self.level_on(preset))
    }

    fn level_on(self, preset: Preset) -> LandscapeId {
        LandscapeId::new(self.origin(preset), LevelCurves::Preset(preset))
    }

    /// The day whose land this is. A daily is stored as its level, so this is how one is known again.
    pub(super) fn of(origin: Origin, curves: CurvesKey) -> Option<(Self, Preset)> {
        let CurvesKey::Preset(preset) = curves else { return None };
        let digits = u32::try_from(origin.seed() / SEEDS_A_DAY).ok()?;
        let day = Self::new(NaiveDate::from_ymd_opt((digits / 10_000) as i32, digits / 100 % 100, digits % 100)?)?;
        (day.presets().contains(&preset) && origin == day.origin(preset)).then_some((day, preset))
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Daily {
    type Err = NoSuchDate;

    fn from_str(text: &str) -> Result<Self, NoSuchDate> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| NoSuchDate(text.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_changes_at_midnight_and_is_known_again_from_its_landscape() {
        let [monday, tuesday] = [1_798_502_399, 1_798_502_400].map(Daily::at);
        assert_eq!(
            (monday.to_string(), monday.weekday(), monday.next()),
            ("2026-12-28".into(), "Monday", Some(tuesday))
        );
        assert_eq!(monday.landscape().key().to_string(), "level-8-seed-2026122800-standard");
        let in_table = LAST_DIGITS.values().flat_map(BTreeMap::keys).copied();
        for day in in_table.chain([monday, Daily::at(0), "9999-12-31".parse().unwrap()]) {
            for landscape in day.landscapes() {
                assert_eq!((landscape.daily(), landscape.key().daily()), (Some(day), Some(day)));
                assert_eq!(LandscapeId::new(landscape.origin(), Preset::Gentle.curves()).daily(), None);
            }
        }
        for text in ["2027-02-29", "29-12-26", "12/29/2026", "today", "1969-12-31", ""] {
            assert!(text.parse::<Daily>().is_err(), "{text}");
        }
    }

    #[test]
    fn from_february_2027_the_watchful_landscape_is_offered_and_the_standard_one_is_still_that_days() {
        let keys = |day: Daily| day.landscapes().map(|landscape| landscape.key().to_string()).collect::<Vec<_>>();
        assert_eq!(keys(FIRST_WATCHFUL.previous().unwrap()), ["level-82-seed-2027013100-standard"]);
        assert_eq!(keys(FIRST_WATCHFUL), ["level-8-seed-2027020100-watchful", "level-8-seed-2027020100-standard"]);
        assert_eq!(Some(FIRST_WATCHFUL.landscape()), FIRST_WATCHFUL.landscape_on(Preset::Watchful));
    }
}
