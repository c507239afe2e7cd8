//! From a [`LandscapeId`] to the start of its game.

use super::{Generator, Land, LandscapeId, LevelCurves, Unplayable, Variant};
use crate::design::Design;
use crate::formats::lessons;
use crate::rules::{Landscape, Snapshot};

impl Generator {
    /// The game before anything has happened in it.
    pub fn start(&mut self, id: &LandscapeId) -> Result<Snapshot, Unplayable> {
        match (id.land(), id.variant()) {
            (Land::Made(made), Variant::Standard) => Ok(made.start().clone()),
            (Land::Unknown(start, _), _) => Ok(Snapshot::clone(start)),
            _ => Ok(Snapshot::at_start(&self.landscape(id)?)),
        }
    }

    /// The landscape, and where edited curves asked more of it than it could give.
    pub fn landscape_with_warnings(&mut self, id: &LandscapeId) -> Result<(Landscape, Vec<String>), Unplayable> {
        let (Land::Level { level, seed, curves: LevelCurves::Edited(curves) }, Variant::Standard) =
            (id.land(), id.variant())
        else {
            return Ok((self.landscape(id)?, Vec::new()));
        };
        let made = self.level(curves, *level, *seed)?;
        let warnings =
            made.shortfalls().into_iter().map(|shortfall| format!("on level {level} with seed {seed}, {shortfall}"));
        Ok((made.landscape, warnings.collect()))
    }

    /// A copy of its land that can be edited.
    pub fn design(&mut self, id: &LandscapeId) -> Result<Design, Unplayable> {
        if let Land::Made(made) = id.land() {
            return Ok(made.design().clone());
        }
        let mut design = Design::copy_of(&self.make_land(id.land())?);
        if let Some(day) = id.daily() {
            design.name = format!("Daily {day}");
        }
        Ok(design)
    }

    pub fn landscape(&mut self, id: &LandscapeId) -> Result<Landscape, Unplayable> {
        let mut landscape = self.make_land(id.land())?;
        match id.variant() {
            // It is the session that holds a player to the pace of 1986.
            Variant::Standard | Variant::Rules1986 => {}
            Variant::Assisted => landscape.rules.is_assisted = true,
            Variant::Race(starts) => return super::race::with_starts(landscape, starts),
        }
        Ok(landscape)
    }

    fn make_land(&mut self, land: &Land) -> Result<Landscape, Unplayable> {
        Ok(match land {
            Land::Level { level, seed, curves } => self.level(curves.get(), *level, *seed)?.landscape,
            Land::Daily(day, preset) => self.level(preset.curves(), day.level(), day.origin(*preset).seed())?.landscape,
            Land::Stage(stage) => self.stage(*stage)?,
            Land::Classic(number) => self.classic(*number).landscape,
            Land::Made(made) => made.design().landscape(),
            Land::Unknown(start, _) => start.as_landscape(),
            Land::Retired(lesson) => lessons::landscape(*lesson),
        })
    }
}
