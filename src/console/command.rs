//! What a line of text asks for.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use meridian_core::difficulty::{Level, Stage};
use meridian_core::generate::parse_seed;
use meridian_core::geometry::{Aim, Angle, Pile, Square, Terrain};
use meridian_core::rules::{Action, Buildable, Cheat, ClassicNumber, Origin};
use meridian_core::text::spelling::{decimal_point, suggestion};
use meridian_core::tick::Tick;
use meridian_solver::Effort;

use super::{manual, words};

#[derive(Clone, Debug, PartialEq)]
pub enum ConsoleCommand {
    Look(Aim),
    Aim(Square),
    Act(Action),
    Wait(Tick),
    Rewind(Tick),
    Hint(Effort),
    State,
    Sight,
    Danger { square: Square, boulders: u8 },
    Start(Origin),
    Save(PathBuf),
    Load(PathBuf),
    Help,
    Quit,
    Window(WindowCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WindowCommand {
    View(ViewMode),
    Screenshot { file: PathBuf, raw: bool },
    Panorama(PathBuf),
    Export(PathBuf),
    Import(PathBuf),
    Set { name: String, value: String },
    Get(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewMode {
    Modern,
    Retro,
    Map,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadLine(String);

impl BadLine {
    pub(super) fn too_long() -> Self {
        Self(format!("the line is longer than the limit of {} bytes", ConsoleCommand::LONGEST_LINE))
    }
}

impl ConsoleCommand {
    pub const LONGEST_LINE: usize = 4096;

    /// A blank line or a comment asks for nothing.
    pub fn parse(line: &str) -> Result<Option<Self>, BadLine> {
        if line.len() > Self::LONGEST_LINE {
            return Err(BadLine::too_long());
        }
        let typed = words::split(line).ok_or_else(|| BadLine("a quote is never closed".into()))?;
        let mut lowered: Vec<_> = typed.iter().map(|word| word.to_lowercase()).collect();
        drop_punctuation(&mut lowered);
        let file = || PathBuf::from(typed[1]);
        let cheat = |cheat| Self::Act(Action::Cheat(cheat));

        Ok(Some(match lowered.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => return Ok(None),
            ["look", yaw, pitch] => Self::Look(aim(yaw, pitch)?),
            ["aim", x, z] => Self::Aim(square(x, z)?),
            ["absorb"] => Self::Act(Action::Absorb),
            ["create", "tree"] => Self::Act(Action::Create(Buildable::Tree)),
            ["create", "boulder"] => Self::Act(Action::Create(Buildable::Boulder)),
            ["create", "robot"] => Self::Act(Action::Create(Buildable::Robot)),
            ["transfer"] => Self::Act(Action::Transfer),
            ["hyperspace"] => Self::Act(Action::Hyperspace),
            ["uturn"] => Self::Act(Action::UTurn),
            ["wait", seconds] => Self::Wait(time(seconds)?),
            ["rewind", seconds] => Self::Rewind(time(seconds)?),
            ["hint"] => Self::Hint(Effort::Quick),
            ["hint", "longer"] => Self::Hint(Effort::Thorough),
            ["state"] => Self::State,
            ["sight"] => Self::Sight,
            ["danger", x, z] => Self::Danger { square: square(x, z)?, boulders: 0 },
            ["danger", x, z, boulders] => Self::Danger {
                square: square(x, z)?,
                boulders: whole("the number of boulders", boulders, 0..=u8::MAX)?,
            },
            ["level", level] => Self::Start(level_and_seed(level, "0")?),
            ["level", level, ..] => Self::Start(level_and_seed(level, &typed[2..].join(" "))?),
            ["classic", _] => Self::Start(classic(typed[1])?),
            ["ascent", number] => Self::Start(Origin::Ascent(parsed(number)?)),
            ["ascent", number, edition] => {
                Self::Start(Origin::Ascent(parsed::<Stage>(number)?.in_edition(parsed(edition)?)))
            }
            ["save", _] => Self::Save(file()),
            ["load", _] => Self::Load(file()),
            ["cheat", "energy", energy] => cheat(Cheat::Energy(whole("the energy", energy, 0..=Cheat::MOST_ENERGY)?)),
            ["cheat", "freeze"] => cheat(Cheat::Freeze),
            ["cheat", "teleport", x, z, boulders] => {
                let boulders = whole("the number of boulders", boulders, 0..=Pile::MOST_BOULDERS - 1)?;
                cheat(Cheat::Teleport { square: square(x, z)?, boulders })
            }
            ["view", "modern"] => Self::Window(WindowCommand::View(ViewMode::Modern)),
            ["view", "retro"] => Self::Window(WindowCommand::View(ViewMode::Retro)),
            ["view", "map"] => Self::Window(WindowCommand::View(ViewMode::Map)),
            ["screenshot", _] => Self::Window(WindowCommand::Screenshot { file: file(), raw: false }),
            ["screenshot", _, "raw"] => Self::Window(WindowCommand::Screenshot { file: file(), raw: true }),
            ["panorama", _] => Self::Window(WindowCommand::Panorama(file())),
            ["export", _] => Self::Window(WindowCommand::Export(file())),
            ["import", _] => Self::Window(WindowCommand::Import(file())),
            ["set", name, _] => Self::Window(WindowCommand::Set { name: name.into(), value: typed[2].into() }),
            ["get", name] => Self::Window(WindowCommand::Get(name.into())),
            ["help"] => Self::Help,
            ["quit"] => Self::Quit,
            [verb, ..] => return Err(misuse(verb, &typed.join(" "))),
        }))
    }

    /// The file that it would write.
    pub fn output(&self) -> Option<&Path> {
        use WindowCommand::{Export, Panorama, Screenshot};
        match self {
            Self::Save(file) | Self::Window(Screenshot { file, .. } | Panorama(file) | Export(file)) => Some(file),
            _ => None,
        }
    }
}

/// Squares are printed as `(27, 20)`, and people type them so. An angle has decimals, so there only a
/// comma with a space after it is surely a separator.
fn drop_punctuation(words: &mut Vec<String>) {
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["aim" | "danger", ..] | ["cheat", "teleport", ..] => {
            *words =
                words.join(" ").split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).map(Into::into).collect();
        }
        ["look", yaw, _] => words[1] = yaw.trim_end_matches(',').into(),
        _ => {}
    }
}

fn misuse(verb: &str, line: &str) -> BadLine {
    BadLine(match &manual::forms(verb)[..] {
        [] => format!("there is no command `{}`{}", verb.escape_debug(), suggestion(verb, manual::verbs())),
        forms => format!("`{line}` is not of the form `{}`", forms.join("` or `")),
    })
}

fn within<T: FromStr + PartialOrd + Display>(rule: &str, text: &str, range: RangeInclusive<T>) -> Result<T, BadLine> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        BadLine(format!("{rule} from {} to {}, not `{text}`{}", range.start(), range.end(), decimal_point(text)))
    })
}

fn whole<T: FromStr + PartialOrd + Display>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, BadLine> {
    within(&format!("{name} must be a whole number"), text, range)
}

fn square(x: &str, z: &str) -> Result<Square, BadLine> {
    Ok(Square::new(whole("x", x, 0..=Terrain::LARGEST - 1)?, whole("z", z, 0..=Terrain::LARGEST - 1)?))
}

fn aim(yaw: &str, pitch: &str) -> Result<Aim, BadLine> {
    let pitches = Aim::LOWEST_PITCH.signed_degrees()..=Aim::HIGHEST_PITCH.signed_degrees();
    let yaw = within("the yaw must be a number of degrees", yaw, -1e6..=1e6)?;
    let pitch = within("the pitch must be a number of degrees", pitch, pitches)?;
    Ok(Aim { yaw: Angle::from_degrees(yaw), pitch: Angle::from_degrees(pitch) })
}

fn time(seconds: &str) -> Result<Tick, BadLine> {
    within("the time must be a number of seconds", seconds, 0.0..=Tick::LAST.seconds()).map(Tick::from_seconds)
}

fn classic(number: &str) -> Result<Origin, BadLine> {
    number.parse::<ClassicNumber>().map(Origin::Classic).map_err(|error| BadLine(error.to_string()))
}

fn level_and_seed(level: &str, seed: &str) -> Result<Origin, BadLine> {
    let level = level.parse::<Level>().map_err(|error| BadLine(error.to_string()))?;
    Ok(Origin::Level { level, seed: parse_seed(seed).map_err(|error| BadLine(error.to_string()))? })
}

fn parsed<T: std::str::FromStr<Err: ToString>>(word: &str) -> Result<T, BadLine> {
    word.parse().map_err(|error: T::Err| BadLine(error.to_string()))
}
