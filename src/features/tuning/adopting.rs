//! *Use for Endless*: the player's levels are made from these curves from now on, if every level can be.

use bevy::prelude::*;
use meridian_app::{LongWork, Notify};
use meridian_core::difficulty::Level;
use meridian_core::generate::{Generator, LevelCurves, Unplayable};
use meridian_game::EndlessCurves;
use meridian_platform::BackgroundTask;
use meridian_solver::FairSeed;
use meridian_storage::{Settings, Storage};
use meridian_words::{InWords, Phrase, tr};

use crate::draft::LookAgain;

#[derive(Event)]
pub struct UseForEndless(pub LevelCurves);

/// Makes every level, which on large maps takes too long for a frame.
#[derive(Component)]
#[require(Name::new("Curves check"), LongWork::new(Phrase::new("tuning-work-checking")))]
pub struct CurvesCheck {
    curves: LevelCurves,
    levels_made: BackgroundTask<Result<Level, Unplayable>>,
}

pub fn begin_check(request: On<UseForEndless>, mut commands: Commands, earlier: Query<Entity, With<CurvesCheck>>) {
    for check in &earlier {
        commands.entity(check).despawn();
    }
    let curves = request.0.clone();
    let mut generator = Generator::default();
    let work = Level::all().map(move |level| Some(make_on_any_seed(level, &curves, &mut generator)));
    commands.spawn(CurvesCheck { curves: request.0.clone(), levels_made: BackgroundTask::new(work) });
}

/// Tries the seeds that a level would be looked for on. If none will do, gives the first one's fault.
fn make_on_any_seed(level: Level, curves: &LevelCurves, generator: &mut Generator) -> Result<Level, Unplayable> {
    let Err(fault) = generator.level(curves.get(), level, 0) else { return Ok(level) };
    let mut other_seeds = 1..u64::from(FairSeed::SEEDS);
    if other_seeds.any(|seed| generator.level(curves.get(), level, seed).is_ok()) { Ok(level) } else { Err(fault) }
}

pub fn adopt_checked_curves(
    mut commands: Commands,
    check: Single<(Entity, &mut CurvesCheck, &mut LongWork)>,
    mut endless: ResMut<EndlessCurves>,
    mut settings: ResMut<Settings>,
    mut storage: ResMut<Storage>,
) {
    let (entity, mut check, mut work) = check.into_inner();
    let made = match check.levels_made.take() {
        Ok(made) => made,
        Err(failure) => {
            commands.notify(failure);
            commands.entity(entity).despawn();
            return;
        }
    };
    for level in made {
        match level {
            Ok(Level::LAST) => {
                let is_adopted = endless.adopt(&check.curves, &mut settings, &mut storage);
                commands.notify(if is_adopted { tr!("tuning-adopted") } else { tr!("tuning-not-adopted") });
                // The curves that it had are now beside the presets.
                commands.trigger(LookAgain);
                commands.entity(entity).despawn();
            }
            Ok(level) => work.share = level.difficulty() as f32,
            Err(Unplayable { origin, obstacle, .. }) => {
                let landscape = origin.in_words();
                let advice = obstacle.in_words();
                commands.notify(tr!("tuning-cannot-adopt", landscape = landscape, advice = advice));
                commands.entity(entity).despawn();
                return;
            }
        }
    }
}
