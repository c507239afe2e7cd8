//! A world's `[music]` table, and the making of its instruments.

use std::collections::HashMap;

use meridian_core::world::WorldName;
use serde::Deserialize;
use strum::VariantArray;

use crate::job::Job;
use crate::recipe::Recipe;
use crate::{Buffer, RecipeError, SoundSet};

/// In the order in which they are first heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Pad,
    Harp,
    /// Heard only as a gaze nears.
    Pulse,
    Bass,
    Lead,
    Bell,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    pub step_seconds: f32,
    pub steps_in_a_bar: usize,
    /// Semitones above D, which is also the key of the drones and of the tune for a win.
    pub scale: [i32; 7],
    /// The degrees of the scale that chords stand on, from 0.
    pub chords: Vec<i32>,
    #[serde(default)]
    instruments: HashMap<Instrument, Recipe>,
}

impl Score {
    pub fn of(world: WorldName) -> Self {
        #[derive(Deserialize)]
        struct WorldFile {
            music: Score,
        }
        world.read::<WorldFile>().music
    }

    pub fn semitones(&self, degree: i32) -> i32 {
        self.scale[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7)
    }
}

/// Makes each instrument's one note, in short steps of which the last has the note.
pub fn instruments(
    world: WorldName,
    set: SoundSet,
) -> Result<impl Iterator<Item = Option<(Instrument, Buffer)>>, RecipeError> {
    #[derive(Deserialize)]
    struct File {
        instruments: HashMap<Instrument, Recipe>,
    }
    let (file, text, own) = match set {
        SoundSet::Modern => (
            "modern/music.toml",
            include_str!("../../../assets/sounds/modern/music.toml"),
            Score::of(world).instruments,
        ),
        SoundSet::Chip => ("chip/music.toml", include_str!("../../../assets/sounds/chip/music.toml"), HashMap::new()),
    };
    let mistake = |cause: String| RecipeError::Mistake { file, cause };
    let mut recipes = toml_edit::de::from_str::<File>(text).map_err(|error| mistake(error.to_string()))?.instruments;
    recipes.extend(own);
    let checked = |&instrument: &Instrument| {
        let recipe = recipes
            .remove(&instrument)
            .ok_or("it has no recipe".into())
            .and_then(|recipe| recipe.check(false).map(|()| recipe));
        Ok((instrument, recipe.map_err(|cause| mistake(format!("{instrument:?} in {world}: {cause}")))?))
    };
    let recipes = Instrument::VARIANTS.iter().map(checked).collect::<Result<Vec<_>, _>>()?;
    Ok(recipes.into_iter().flat_map(|(instrument, recipe)| {
        let mut job = Some(Job::new(recipe, false, false));
        std::iter::from_fn(move || {
            let unfinished = job.as_mut()?;
            (0..100).for_each(|_| unfinished.advance());
            Some(job.take_if(|job| job.is_done()).map(|job| (instrument, job.into_buffers().swap_remove(0))))
        })
    }))
}
