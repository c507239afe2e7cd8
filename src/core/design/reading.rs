//! A design from its file or a link. A *mistake* means that there is no design to be had from the text. A design
//! that can be read may still have a [`Fault`](super::Fault), which the editor can show.

use std::ops::RangeInclusive;
use std::path::Path;

use strum::VariantArray;
use toml_edit::{Item, TableLike, Value};

use super::{Design, DesignSettings, Playable, name_of};
use crate::difficulty::{CurveKey, Edition, Stage};
use crate::files::{self, FileError, without_bom};
use crate::geometry::{Angle, Height, Square, Terrain};
use crate::rules::{DiceSource, Kind, Piece, Role, Rotation};
use crate::text::name::one_line;
use crate::text::packing::{UnpackError, unpack};
use crate::text::toml_fields::{self, Fields, Span, whole};
use crate::text::toml_reading::{self, Adjustment, Mistake, line_of};
use crate::tick::Tick;
use crate::world::WorldName;

const FILE_KEYS: [&str; 8] = ["version", "name", "author", "world", "dice", "heights", "objects", "settings"];
const LONGEST_DELAY: f64 = 3600.0;
const DEGREES: RangeInclusive<f64> = -360.0..=360.0;

#[derive(Debug, thiserror::Error)]
pub enum DesignError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("its landscape {0}")]
    Packed(#[from] UnpackError),
    #[error("{file}, line {line}: {cause}")]
    Mistake { file: String, line: usize, cause: String },
}

#[derive(Debug)]
pub struct Opened {
    pub design: Design,
    /// The design as one that can be played, or else its first fault and the line of it.
    pub playable: Result<Playable, DesignError>,
}

impl Design {
    pub fn open(path: &Path) -> Result<Opened, DesignError> {
        Self::parse(&path.display().to_string(), &files::read_text(path, Self::LARGEST_FILE)?)
    }

    /// Also gives the file's [adjustments](Self::adjustments), of which whoever opened it should be told.
    pub fn open_with_adjustments(path: &Path) -> Result<(Opened, Vec<Adjustment>), DesignError> {
        let file = path.display().to_string();
        let text = files::read_text(path, Self::LARGEST_FILE)?;
        Ok((Self::parse(&file, &text)?, Self::adjustments(&file, &text)))
    }

    /// `file` names the text in any error.
    pub fn parse(file: &str, text: &str) -> Result<Opened, DesignError> {
        if text.len() as u64 > Self::LARGEST_FILE {
            return Err(FileError::TooLarge(file.into(), Self::LARGEST_FILE).into());
        }
        let text = without_bom(text);
        let at_line = |Mistake(span, cause)| DesignError::Mistake {
            file: file.into(),
            line: line_of(text, span.as_ref()),
            cause,
        };
        let (mut design, list, places) = read(text).map_err(at_line)?;
        design.settings = design.settings.as_played();
        let playable = design
            .playable()
            .map_err(|fault| at_line(Mistake(fault.piece.map_or(list, |piece| places[piece].clone()), fault.cause)));
        Ok(Opened { design, playable })
    }

    /// Reads the value of a link's `land`.
    pub fn unpack(packed: &str) -> Result<Opened, DesignError> {
        let bytes = unpack(packed, Self::LARGEST_FILE as usize)?;
        Self::parse("its landscape", &files::text_of(Path::new("its landscape"), bytes)?)
    }

    /// Whether a file is meant as one, even if it has a mistake.
    pub fn is_meant(text: &str) -> bool {
        text.lines().any(|line| line.trim_start().starts_with("heights"))
    }

    /// Whether the text is of a version that this Meridian does not read.
    pub fn is_newer(text: &str) -> bool {
        toml_reading::is_newer(text, Self::VERSION)
    }

    /// What is left of some typed text when it is made fit to be a name.
    pub fn clean_name(typed: &str) -> String {
        one_line(typed, Self::LONGEST_NAME)
    }
}

/// Gives the design as it is written, where its list of objects is in the text, and where each object is.
pub(super) fn read(text: &str) -> Result<(Design, Span, Vec<Span>), Mistake> {
    let document = toml_reading::parse(text, Design::VERSION)?;
    toml_reading::refuse_campaign(&document, "a landscape")?;
    let is_curve = |(_, item): (&str, &Item)| item.get("points").or(item.get("spread")).is_some();
    if !document.contains_key("heights") && document.iter().any(is_curve) {
        return Err(Mistake(None, "this is a curves file, not a landscape; open it as curves".into()));
    }
    let file = Fields::new(document.as_table(), None, "a landscape", &FILE_KEYS, advice_on_file)?;
    let terrain = read_heights(file.required("heights", document.get("heights"))?)?;
    let objects = document.get("objects").map_or(Ok(Vec::new()), tables)?;
    let pieces = objects.iter().map(|(table, span)| read_piece(*table, span.clone(), terrain.size()));
    let blank = Design::plain(1);
    let dice = "a landscape in quotes, such as \"level 12 seed 7\", \"classic 0042\" or \"ascent 3\"";
    let design = Design {
        name: file.text("name", Design::LONGEST_NAME)?.unwrap_or(blank.name),
        author: file.text("author", Design::LONGEST_NAME)?.unwrap_or_default(),
        world: file.choice("world", WorldName::VARIANTS, |world| world.to_string())?.unwrap_or(blank.world),
        dice: file.get("dice", dice, |value| read_dice(value.as_str()?))?.unwrap_or(blank.dice),
        pieces: pieces.collect::<Result<_, _>>()?,
        terrain: terrain.into(),
        settings: document.get("settings").map_or(Ok(blank.settings), read_settings)?,
    };
    let list = document.key("objects").and_then(|key| key.span());
    Ok((design, list, objects.into_iter().map(|(_, span)| span).collect()))
}

fn advice_on_file(name: &str) -> Option<&'static str> {
    setting_names().contains(&name).then_some("put it under `[settings]`, at the end of the file")
}

fn advice_on_object(name: &str) -> Option<&'static str> {
    (name == "y").then_some("a square is named by `x` and `z`, so write `z`")
}

fn advice_on_settings(name: &str) -> Option<&'static str> {
    if FILE_KEYS.contains(&name) {
        return Some("move it above `[settings]`");
    }
    CurveKey::named(name)
        .ok()
        .map(|_| "that curve makes a level's land or places things on it, which this file does itself")
}

fn setting_names() -> Vec<&'static str> {
    [&DesignSettings::KEYS.map(CurveKey::name)[..], &["mist_heading", "scanners_of_1986"]].concat()
}

fn read_dice(text: &str) -> Option<DiceSource> {
    Some(match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["level", level] => DiceSource::Level { level: level.parse().ok()?, seed: 0 },
        ["level", level, "seed", seed] => DiceSource::Level { level: level.parse().ok()?, seed: seed.parse().ok()? },
        ["classic", number] => DiceSource::Classic(number.parse().ok()?),
        ["lesson", number] => DiceSource::Lesson(number.parse().ok()?),
        ["ascent", stage] => DiceSource::Ascent(stage.parse::<Stage>().ok()?.in_edition(Edition::First)),
        _ => return None,
    })
}

fn read_heights(item: &Item) -> Result<Terrain, Mistake> {
    const SHAPE: &str = "`heights` must be a list of rows, each a list of numbers";
    let list = item.as_array().ok_or_else(|| Mistake(item.span(), SHAPE.into()))?;
    let count = list.len();
    let [least, most] = [Design::SIZES.start(), Design::SIZES.end()].map(|&size| size as usize + 1);
    if !(least..=most).contains(&count) {
        return Err(Mistake(item.span(), format!("`heights` has {count} rows; the limits are {least} and {most}")));
    }
    let lengths: Vec<_> = list.iter().map(|row| row.as_array().map(|row| row.len())).collect();
    if let Some(length) = lengths[0].filter(|&length| length != count && lengths.iter().all(|&at| at == Some(length))) {
        let cause = format!("`heights` has {count} rows of {length}; the land is square, so the two must be equal");
        return Err(Mistake(item.span(), cause));
    }
    let mut rows = Vec::new();
    for (z, row) in list.iter().enumerate() {
        let cells = row.as_array().ok_or_else(|| Mistake(row.span(), SHAPE.into()))?;
        if cells.len() != count {
            let cause = format!("this row of `heights` has {} numbers, and needs {count}", cells.len());
            return Err(Mistake(row.span(), cause));
        }
        let height = |(x, cell): (usize, &Value)| {
            let highest = Terrain::HIGHEST.0;
            let cause = || format!("the height of corner ({x}, {z}) must be a whole number of eighths, 0 to {highest}");
            whole(cell, highest).map(Height).ok_or_else(|| Mistake(cell.span(), cause()))
        };
        rows.push(cells.iter().enumerate().map(height).collect::<Result<Vec<_>, _>>()?);
    }
    Terrain::try_from(rows).map_err(|cause| Mistake(item.span(), cause.into()))
}

pub(super) fn tables(item: &Item) -> Result<Vec<(&dyn TableLike, Span)>, Mistake> {
    let tables = toml_fields::tables(item, "`objects` must be a list of such as { kind = \"tree\", x = 3, z = 5 }")?;
    match tables.get(Design::MOST_PIECES) {
        Some((_, span)) => {
            Err(Mistake(span.clone(), format!("this is past the limit of {} objects", Design::MOST_PIECES)))
        }
        None => Ok(tables),
    }
}

fn read_piece(table: &dyn TableLike, span: Span, size: u8) -> Result<Piece, Mistake> {
    const KEYS: [&str; 7] = ["kind", "x", "z", "yaw", "turns", "delay", "looks_first"];
    let object = Fields::new(table, span.clone(), "an object", &KEYS, advice_on_object)?;
    let kinds: Vec<_> = Kind::VARIANTS.iter().copied().filter(|&kind| kind != Kind::Meanie).collect();
    let kind = object.required("kind", object.choice("kind", &kinds, name_of)?)?;
    // One that is a little off the map is only a fault, so that the file opens in the editor.
    let on_map = format!("the whole number of a square, from 0 to {}", size - 1);
    let [x, z] = ["x", "z"].map(|name| object.required(name, object.get(name, &on_map, |value| whole(value, 255))?));
    let role = if kind.is_scanner() {
        let ways = [Rotation::Clockwise, Rotation::Anticlockwise];
        Role::Scanner {
            rotation: object.choice("turns", &ways, |way| format!("{way:?}"))?.unwrap_or(Rotation::Clockwise),
            first_delay: Tick::from_seconds(object.number("delay", 0.0..=LONGEST_DELAY)?.unwrap_or_default()),
            looks_first: object.switch("looks_first")?,
        }
    } else {
        Fields::new(table, span, &format!("a {}", name_of(kind)), &KEYS[..4], |_| Some("only a scanner has one"))?;
        if kind == Kind::Robot { Role::Player } else { Role::Inert }
    };
    let yaw = Angle::from_degrees(object.number("yaw", DEGREES)?.unwrap_or_default());
    Ok(Piece { kind, square: Square::new(x? as u8, z? as u8), yaw, role })
}

fn read_settings(item: &Item) -> Result<DesignSettings, Mistake> {
    let table = item.as_table_like().ok_or_else(|| Mistake(item.span(), "write `[settings]` above them".into()))?;
    let fields = Fields::new(table, item.span(), "`[settings]`", &setting_names(), advice_on_settings)?;
    let mut settings = DesignSettings::default();
    for key in DesignSettings::KEYS {
        if let Some(value) = fields.number(key.name(), DesignSettings::range(key))? {
            settings.set_as_written(key, value);
        }
    }
    settings.mist_heading = Angle::from_degrees(fields.number("mist_heading", DEGREES)?.unwrap_or_default());
    settings.has_1986_scanners = fields.switch("scanners_of_1986")?;
    Ok(settings)
}
