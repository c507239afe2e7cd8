//! The original's landscapes and secret codes, by the method that Simon Owen and Mark Moxon worked
//! out from the 1986 program.
//!
//! Every step draws on one [`Stream`], so the number and the order of the draws are part of the
//! result: one more or fewer anywhere, and the codes in players' old notebooks stop working.

mod codes;
mod land;
mod scanners;
mod scatter;
mod stream;
#[cfg(test)]
mod tests;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

pub use self::codes::{BadCode, Port, SecretCodes};
use self::land::ClassicLand;
use self::stream::Stream;
use crate::difficulty::{PlayRules, ScannerParameters};
use crate::rules::{ClassicNumber, Landscape, Origin, Piece};

/// A landscape of the original, and the codes that open it.
#[derive(Clone, Debug)]
pub struct Classic {
    pub landscape: Landscape,
    pub codes: SecretCodes,
}

/// What has been placed so far.
#[derive(Resource)]
struct Layout {
    pieces: Vec<Piece>,
    /// The height of the lowest scanner's square, in whole squares. All else starts below it.
    ceiling: u8,
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (land::raise_land, scanners::place_scanners, scatter::place_player, scatter::plant_trees, codes::derive_codes)
        .chain()
}

/// Runs a schedule of [`systems`].
pub(super) fn generate(world: &mut World, schedule: &mut Schedule, number: ClassicNumber) -> Classic {
    world.insert_resource(number);
    world.insert_resource(Stream::new(number));
    schedule.run(world);
    world.clear_trackers();
    let landscape = Landscape {
        rules: PlayRules::default(),
        origin: Origin::Classic(number),
        terrain: world.resource::<ClassicLand>().terrain().into(),
        pieces: std::mem::take(&mut world.resource_mut::<Layout>().pieces),
        scanners: ScannerParameters::CLASSIC,
    };
    Classic { landscape, codes: *world.resource() }
}
