//! The part of a link's query that names its landscape, written and read.

use base64::Engine;
use meridian_core::design::{Design, Playable};
use meridian_core::difficulty::{Curves, Edition, Level, Preset, Stage};
use meridian_core::generate::{Daily, Land, LandscapeId, LevelCurves, Variant, parse_seed};
use meridian_core::rules::{ClassicNumber, Origin};
use meridian_core::text::packing::{BASE64, UnpackError, pack, unpack};

use super::{LinkError, is_on, keys};

pub fn naming(landscape: &LandscapeId) -> Result<String, LinkError> {
    let variant = match landscape.variant() {
        Variant::Standard => "",
        Variant::Assisted => "&assist",
        Variant::Rules1986 => "&rules_1986",
        Variant::Race(_) => return Err(LinkError::CannotBeNamed),
    };
    let land = match landscape.land() {
        Land::Level { level, seed, curves } => format!("level={level}&seed={seed}{}", naming_curves(curves)),
        Land::Daily(day, preset) => format!("daily={day}{}", naming_curves(&LevelCurves::Preset(*preset))),
        Land::Stage(stage) => format!("ascent{}={stage}", stage.edition().number()),
        Land::Classic(number) => format!("classic={number}"),
        Land::Made(made) => format!("land={}", made.design().packed()),
        Land::Unknown(..) | Land::Retired(_) => return Err(LinkError::CannotBeNamed),
    };
    Ok(land + variant)
}

fn naming_curves(curves: &LevelCurves) -> String {
    match curves {
        LevelCurves::Preset(preset) => format!("&curves={}", preset.name()),
        LevelCurves::Edited(curves) => format!("&tuned={}", pack(curves.to_short_toml().as_bytes())),
    }
}

/// What a query has said of its landscape so far.
#[derive(Default)]
pub struct Named {
    curves: Option<LevelCurves>,
    level: Option<Level>,
    seed: Option<u64>,
    classic: Option<ClassicNumber>,
    stage: Option<Stage>,
    edition: Option<Edition>,
    made: Vec<Playable>,
    days: Vec<Daily>,
    /// A stage or a made landscape is then assisted, and a classic has the rules of 1986.
    is_variant: bool,
    pub is_challenge: bool,
}

impl Named {
    /// Takes one name and value of the query, or passes over them.
    pub fn read(&mut self, name: &str, value: &str) -> Result<(), LinkError> {
        match name {
            "level" => self.level = Some(value.parse()?),
            "seed" if keys::holds_a_field(value) => return Err(LinkError::EscapedInSeed),
            "seed" => self.seed = Some(parse_seed(value)?),
            "classic" => self.classic = Some(value.parse()?),
            "ascent" => (self.stage, self.edition) = (Some(value.parse()?), None),
            "ascent1" => (self.stage, self.edition) = (Some(value.parse()?), Some(Edition::First)),
            "ascent2" => (self.stage, self.edition) = (Some(value.parse()?), Some(Edition::Second)),
            "land" => self.made.push(Design::unpack(value)?.playable?),
            "daily" => self.days.push(value.parse()?),
            "assist" | "rules_1986" => self.is_variant = is_on(value),
            "curves" => self.curves = Some(read_curves(value)?),
            "tuned" => self.curves = Some(unpack_curves(value)?),
            _ => {}
        }
        Ok(())
    }

    /// The one landscape that was named, if any was.
    pub fn landscape(&self) -> Result<Option<LandscapeId>, LinkError> {
        match (self.numbered()?, &self.made[..], &self.days[..]) {
            (numbered, [], []) => Ok(numbered),
            (None, [made], []) if self.is_variant => Ok(Some(LandscapeId::made_assisted(made.clone()))),
            (None, [made], []) => Ok(Some(LandscapeId::made(made.clone()))),
            (None, [], &[day]) => Ok(Some(self.daily(day))),
            _ => Err(LinkError::MoreThanMadeOrDaily),
        }
    }

    /// A bare date names the landscape that is offered for that day. A challenge is of the landscape that its win was
    /// made on, and like a level's its curves are the standard ones unless it names others.
    fn daily(&self, day: Daily) -> LandscapeId {
        let named = self.curves.as_ref().and_then(|curves| curves.get().preset());
        let preset = named.or(self.is_challenge.then_some(Preset::Standard));
        preset.and_then(|preset| day.landscape_on(preset)).unwrap_or_else(|| day.landscape())
    }

    /// The curves for the rest of the visit. Those that only tell one of a day's landscapes from another are not.
    pub fn curves_to_go_on_with(&self) -> Option<LevelCurves> {
        let is_the_days =
            |curves: &LevelCurves| self.days.iter().any(|&day| self.daily(day).curves().as_ref() == Some(curves));
        self.curves.clone().filter(|curves| !is_the_days(curves))
    }

    /// The stage, the classic or the level that was named.
    fn numbered(&self) -> Result<Option<LandscapeId>, LinkError> {
        let is_level = self.level.is_some() || self.seed.is_some();
        if let Some(stage) = self.stage {
            if is_level || self.classic.is_some() {
                return Err(LinkError::MoreThanAStage);
            }
            // A challenge that names no edition was made when there was only one.
            let unnamed = if self.is_challenge { Edition::First } else { Edition::OFFERED };
            return Ok(Some(LandscapeId::stage(stage.in_edition(self.edition.unwrap_or(unnamed)), self.is_variant)));
        }
        if let Some(number) = self.classic {
            if is_level {
                return Err(LinkError::MoreThanAClassic);
            }
            return Ok(Some(LandscapeId::classic(number, self.is_variant)));
        }
        if !is_level {
            return Ok(None);
        }
        let origin = Origin::Level { level: self.level.unwrap_or_default(), seed: self.seed.unwrap_or_default() };
        Ok(Some(LandscapeId::new(origin, self.curves.clone().unwrap_or(LevelCurves::STANDARD))))
    }
}

/// The value of `curves` is a preset's name, or a whole file in Base64.
fn read_curves(value: &str) -> Result<LevelCurves, LinkError> {
    if let Ok(preset) = value.parse() {
        return Ok(LevelCurves::Preset(preset));
    }
    parse_curves(BASE64.decode(value).map_err(|_| LinkError::DamagedCurves)?)
}

/// The value of `tuned` is a file that has been packed.
fn unpack_curves(value: &str) -> Result<LevelCurves, LinkError> {
    match unpack(value, Curves::LARGEST_FILE as usize) {
        Ok(bytes) => parse_curves(bytes),
        Err(UnpackError::Damaged) => Err(LinkError::DamagedCurves),
        Err(large @ UnpackError::TooLarge(_)) => Err(LinkError::LargeCurves(large)),
    }
}

fn parse_curves(bytes: Vec<u8>) -> Result<LevelCurves, LinkError> {
    let text = String::from_utf8(bytes).map_err(|_| LinkError::DamagedCurves)?;
    Ok(LevelCurves::from(&Curves::parse("its curves", &text)?))
}
