//! What a landscape is called.

use meridian_core::difficulty::{Edition, Stage};
use meridian_core::generate::{Daily, Land, Landform, LandscapeId, LandscapeKey, Port, VariantKey};
use meridian_core::rules::Origin;

use super::campaigns::ascent_text;
use crate::{InWords, tr};

impl InWords for Origin {
    fn in_words(&self) -> String {
        match self {
            Self::Level { level, .. } => tr!("name-level", number = level.number()),
            Self::Classic(number) => tr!("name-classic", number = number.to_string()),
            Self::Lesson(number) => tr!("name-lesson", number = number),
            Self::Ascent(stage) => tr!("name-ascent", number = stage.number()),
            Self::Made { .. } => tr!("name-made").into(),
        }
    }
}

/// Stands for `LandscapeKey::name`.
impl InWords for LandscapeKey {
    fn in_words(&self) -> String {
        match (self.origin, self.daily()) {
            (Origin::Ascent(stage), _) => stage_name(stage),
            (_, Some(day)) => tr!("name-daily", date = day.in_words()),
            (origin, None) => origin.in_words(),
        }
    }
}

/// Stands for `LandscapeId::name`.
impl InWords for LandscapeId {
    fn in_words(&self) -> String {
        match self.land() {
            Land::Made(made) if !made.design().name.trim().is_empty() => made.design().name.clone(),
            _ => self.key().in_words(),
        }
    }
}

impl InWords for Daily {
    fn in_words(&self) -> String {
        let iso = self.to_string();
        let mut numbers = iso.split('-').flat_map(str::parse::<u16>);
        let [year, month, day] = std::array::from_fn(|_| numbers.next().unwrap_or_default());
        let (month, day) = (tr!("daily-month", month = month), tr!("daily-day-of-month", day = day));
        tr!("daily-date", year = year, month = month, day = day)
    }
}

fn stage_name(stage: Stage) -> String {
    let name = ascent_text(&stage.plan().name);
    match stage.edition() {
        Edition::First => tr!("name-stage-of-first-edition", number = stage.number(), name = name),
        Edition::Second => format!("{stage} · {name}"),
    }
}

/// Stands for `LandscapeKey::rules_name`.
pub fn rules_name(landscape: LandscapeKey) -> Option<&'static str> {
    Some(match landscape.variant? {
        VariantKey::Rules1986 => tr!("name-rules-1986"),
        VariantKey::Assisted => tr!("name-rules-assisted"),
        VariantKey::Race { .. } => tr!("name-rules-race"),
    })
}

impl InWords for Landform {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Peak => tr!("name-landform-peak"),
            Self::Ridges => tr!("name-landform-ridges"),
            Self::Crater => tr!("name-landform-crater"),
            Self::Mesas => tr!("name-landform-mesas"),
            Self::Valley => tr!("name-landform-valley"),
            Self::Spiral => tr!("name-landform-spiral"),
            Self::Archipelago => tr!("name-landform-archipelago"),
            Self::Canyon => tr!("name-landform-canyon"),
            Self::TwinPeaks => tr!("name-landform-twin-peaks"),
        };
        words.into()
    }
}

impl InWords for Port {
    fn in_words(&self) -> String {
        let words = match self {
            Self::BbcAndC64 => tr!("name-port-bbc-and-c64"),
            Self::Cpc => tr!("name-port-cpc"),
            Self::Spectrum => tr!("name-port-spectrum"),
            Self::PcAndSt => tr!("name-port-pc-and-st"),
            Self::Amiga => tr!("name-port-amiga"),
        };
        words.into()
    }
}
