//! Makes a [`Landscape`] from curves, a level and a seed. Each step is a system, run in a world of
//! the generator's own, and leaves its result there for the tuning panel to show.
//! The original's landscapes come from a second set of systems, in [`classic`].

mod causes;
mod classic;
mod climb;
mod daily;
mod furnish;
mod id;
mod key;
mod land;
mod landform;
mod level_curves;
mod race;
mod scanners;
mod seed;
mod square_heights;
mod start;
#[cfg(test)]
mod tests;
mod trees;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleConfigs, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;

pub use self::causes::{Lack, Obstacle, Shortfall};
pub use self::classic::{BadCode, Classic, Port};
pub use self::climb::Climb;
pub use self::daily::{Daily, NoSuchDate};
pub use self::id::{Land, LandscapeId, NoSuchRace, Variant};
pub use self::key::{CurvesKey, LandscapeKey, VariantKey};
use self::land::RaisedLand;
pub use self::landform::Landform;
pub use self::level_curves::LevelCurves;
pub use self::race::RaceGround;
pub use self::scanners::ScannerPlacement;
pub use self::seed::{NoSuchSeed, RANDOM_SEEDS, is_phrase, parse_seed};
pub use self::square_heights::SquareHeights;
pub use self::trees::TreePlacement;
use crate::design::Design;
use crate::dice::Dice;
use crate::difficulty::{CurveKey, Curves, Level, Parameters, PlannedLand, Stage};
use crate::rules::{ClassicNumber, Landscape, Origin};

/// How many times the land is drawn before the curves are blamed.
const ATTEMPTS: u32 = 24;

pub struct Generator {
    world: World,
    level_steps: Schedule,
    classic_steps: Schedule,
}

/// A landscape, and what each step found on the way to it.
#[derive(Clone, Debug)]
pub struct Generated {
    pub landscape: Landscape,
    pub parameters: Parameters,
    pub landform: Landform,
    pub square_heights: SquareHeights,
    pub posts: ScannerPlacement,
    pub climb: Climb,
    pub forest: TreePlacement,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no playable landscape for {origin} with seed {}: {advice}", origin.seed())]
pub struct Unplayable {
    pub origin: Origin,
    /// The curve that is most to blame.
    pub curve: CurveKey,
    pub advice: String,
    /// The same advice, for the window to put into the player's language.
    pub obstacle: Obstacle,
}

impl Unplayable {
    fn new(origin: Origin, curve: CurveKey, obstacle: Obstacle) -> Self {
        Self { origin, curve, advice: obstacle.to_string(), obstacle }
    }
}

/// Which landscape is being made.
#[derive(Resource)]
struct LandscapeRequest {
    origin: Origin,
    attempt: u32,
}

impl LandscapeRequest {
    fn dice(&self, purpose: &str) -> Dice {
        self.origin.dice(&format!("{purpose} {}", self.attempt))
    }
}

impl Default for Generator {
    fn default() -> Self {
        // A step that finds the land unplayable leaves no result, and those after it do not run.
        let level_steps = schedule(
            (
                land::raise_land.run_if(not(resource_exists::<RaisedLand>)),
                square_heights::sort_squares,
                scanners::place_scanners,
                climb::place_player.run_if(resource_exists::<ScannerPlacement>),
                trees::plant_trees.run_if(resource_exists::<Climb>),
            )
                .chain(),
        );
        Self { world: World::new(), level_steps, classic_steps: schedule(classic::systems()) }
    }
}

fn schedule(steps: ScheduleConfigs<ScheduleSystem>) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(steps);
    schedule
}

impl Generator {
    pub fn classic(&mut self, number: ClassicNumber) -> Classic {
        classic::generate(&mut self.world, &mut self.classic_steps, number)
    }

    pub fn level(&mut self, curves: &Curves, level: Level, seed: u64) -> Result<Generated, Unplayable> {
        self.generate(Origin::Level { level, seed }, Parameters::new(curves, level, seed))
    }

    pub fn stage(&mut self, stage: Stage) -> Result<Landscape, Unplayable> {
        let origin = Origin::Ascent(stage);
        Ok(match &stage.plan().land {
            PlannedLand::Generated(values) => self.generate(origin, values.parameters(origin.seed()))?.landscape,
            PlannedLand::Made(text) => Landscape { origin, ..Design::built_in(text).landscape() },
        })
    }

    fn generate(&mut self, origin: Origin, parameters: Parameters) -> Result<Generated, Unplayable> {
        self.try_level(origin, parameters).ok_or_else(|| {
            let alone = Parameters { scanner_count: 1, ..parameters };
            blame(origin, parameters, parameters.scanner_count > 1 && self.try_level(origin, alone).is_some())
        })
    }

    fn try_level(&mut self, origin: Origin, parameters: Parameters) -> Option<Generated> {
        self.world.insert_resource(parameters);
        (0..ATTEMPTS).find_map(|attempt| self.run_steps(LandscapeRequest { origin, attempt }, parameters))
    }

    fn run_steps(&mut self, request: LandscapeRequest, parameters: Parameters) -> Option<Generated> {
        let origin = request.origin;
        self.world.insert_resource(request);
        self.level_steps.run(&mut self.world);
        self.world.clear_trackers();
        self.take_results(origin, parameters)
    }

    fn take_results(&mut self, origin: Origin, parameters: Parameters) -> Option<Generated> {
        let world = &mut self.world;
        let land = world.remove_resource::<RaisedLand>()?;
        let square_heights = world.remove_resource()?;
        let posts: ScannerPlacement = world.remove_resource()?;
        let climb: Climb = world.remove_resource()?;
        let forest: TreePlacement = world.remove_resource()?;
        let mut pieces = posts.pieces(climb.start.square, &parameters, origin);
        pieces.push(climb.start);
        pieces.extend(&forest.trees);
        let Parameters { scanners, rules, .. } = parameters;
        let landscape = Landscape { origin, terrain: land.terrain, pieces, scanners, rules };
        Some(Generated { landscape, parameters, landform: land.form, square_heights, posts, climb, forest })
    }
}

impl Generated {
    /// Where the curves asked for more than the land could give.
    pub fn shortfalls(&self) -> Vec<String> {
        self.each_shortfall().map(|shortfall| shortfall.to_string()).collect()
    }

    pub fn each_shortfall(&self) -> impl Iterator<Item = Shortfall> + use<> {
        let crowded = if self.posts.thinned.is_empty() { Lack::HighSquares } else { Lack::Spacing };
        let wanted = scanners::kinds(&self.parameters).count();
        let scanners = Shortfall { placed: self.posts.squares.len(), wanted, lack: crowded };
        let trees = Shortfall { placed: self.forest.trees.len(), wanted: self.forest.wanted, lack: Lack::FlatSquares };
        [scanners, trees].into_iter().filter(|shortfall| shortfall.placed < shortfall.wanted)
    }
}

/// Every failure comes down to too few flat squares, and these are the four ways to lose them.
fn blame(origin: Origin, parameters: Parameters, is_playable_with_one_scanner: bool) -> Unplayable {
    let steps = land::steps(&parameters);
    let size = parameters.size;
    let (curve, obstacle) = if is_playable_with_one_scanner {
        (CurveKey::ScannerCount, Obstacle::Scanners(parameters.scanner_count.into()))
    } else if steps * 4 > size.into() {
        (CurveKey::Relief, Obstacle::Terraces { steps, size })
    } else if parameters.roughness_permille > 500 {
        (CurveKey::Roughness, Obstacle::Roughness)
    } else {
        (CurveKey::StepHeight, Obstacle::StepHeight)
    };
    Unplayable::new(origin, curve, obstacle)
}
