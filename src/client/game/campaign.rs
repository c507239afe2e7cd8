//! The curves that the campaign's levels are made from, and the choice of a seed for edited ones.

use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{FrameSystems, LongWork, Notify, StayAwake};
use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::{Generator, LandscapeId, LevelCurves, Unplayable};
use meridian_core::rules::{ClassicNumber, Origin};
use meridian_platform::{BackgroundTask, SolverTask};
use meridian_solver::FairSeed;
use meridian_storage::{CAMPAIGN_CURVES_FILE, Difficulty, Imported, Saves, Settings, Storage};

use super::{IfInProgress, StartGame};

pub fn plugin(app: &mut App) {
    let tuned: Curves = app.world_mut().resource_mut::<Storage>().load(CAMPAIGN_CURVES_FILE).unwrap_or_default();
    app.insert_resource(CampaignCurves { tuned: (&tuned).into(), given: None });
    app.add_observer(check_curves).add_observer(unlock_classic).add_observer(reload_curves);
    app.add_systems(Update, (prepare, adopt_curves).chain().in_set(FrameSystems::Save));
}

#[derive(Resource)]
pub struct CampaignCurves {
    tuned: LevelCurves,
    /// By `--curves` or a link. They hold for this run only.
    pub given: Option<LevelCurves>,
}

impl CampaignCurves {
    pub fn difficulty(&self, settings: &Settings) -> Difficulty {
        self.given.as_ref().map_or(settings.difficulty, |given| Difficulty::of(given.get().preset()))
    }

    pub fn curves(&self, settings: &Settings) -> LevelCurves {
        let chosen = || settings.difficulty.preset().map_or_else(|| self.tuned.clone(), LevelCurves::Preset);
        self.given.clone().unwrap_or_else(chosen)
    }
}

fn reload_curves(_: On<Imported>, mut campaign: ResMut<CampaignCurves>, mut storage: ResMut<Storage>) {
    if let Some(tuned) = storage.load::<Curves>(CAMPAIGN_CURVES_FILE) {
        campaign.tuned = (&tuned).into();
    }
}

/// The search for a seed on which a level can be won.
#[derive(Component)]
pub struct Preparation {
    pub level: Level,
    curves: LevelCurves,
    /// No seed could be proved, and the player must choose.
    pub has_failed: bool,
    pub search: SolverTask<u64>,
}

impl Preparation {
    pub(super) fn new(level: Level, curves: LevelCurves) -> Self {
        Self { level, has_failed: false, search: SolverTask::new(FairSeed::new(curves.get(), level, 0)), curves }
    }

    pub fn start_on(&self, seed: u64) -> StartGame {
        let landscape = LandscapeId::new(Origin::Level { level: self.level, seed }, self.curves.clone());
        StartGame::Landscape(landscape, IfInProgress::Ask)
    }
}

fn prepare(mut commands: Commands, mut preparation: Single<&mut Preparation>) {
    match preparation.search.poll(&mut commands) {
        Poll::Ready(Some(seed)) => _ = commands.write_message(preparation.start_on(seed)),
        Poll::Ready(None) => preparation.has_failed = true,
        Poll::Pending if preparation.has_failed => {}
        Poll::Pending => commands.trigger(StayAwake),
    }
}

/// Asks for the campaign's later levels to be made from these, if every level can be.
#[derive(Event)]
pub struct UseForCampaign(pub LevelCurves);

/// Makes every level, which on large maps takes too long for a frame.
#[derive(Component)]
struct CurvesCheck {
    curves: LevelCurves,
    verdicts: BackgroundTask<Result<Level, Unplayable>>,
}

fn check_curves(request: On<UseForCampaign>, mut commands: Commands, earlier: Query<Entity, With<CurvesCheck>>) {
    earlier.iter().for_each(|earlier| commands.entity(earlier).despawn());
    let (curves, mut generator) = (request.0.clone(), Generator::default());
    let verdicts = Level::all().map(move |level| {
        let mut tries = (0..FairSeed::SEEDS.into()).map(|seed| generator.level(curves.get(), level, seed).map(drop));
        let verdict = tries.next()?.or_else(|first| tries.find(Result::is_ok).unwrap_or(Err(first)));
        Some(verdict.map(|()| level))
    });
    commands.spawn((
        Name::new("Curves check"),
        CurvesCheck { curves: request.0.clone(), verdicts: BackgroundTask::new(verdicts) },
        LongWork::new("making every level"),
    ));
}

fn adopt_curves(
    mut commands: Commands,
    check: Single<(Entity, &mut CurvesCheck, &mut LongWork)>,
    (mut campaign, mut settings, mut storage): (ResMut<CampaignCurves>, ResMut<Settings>, ResMut<Storage>),
) {
    let (entity, mut check, mut work) = check.into_inner();
    match check.verdicts.take().map(|verdicts| verdicts.into_iter().reduce(Result::and)) {
        Ok(None) => return,
        Ok(Some(Ok(level))) if level < Level::LAST => return work.share = level.difficulty() as f32,
        Err(failure) => commands.notify(failure),
        Ok(Some(Err(Unplayable { origin, advice, .. }))) => {
            commands.notify(format!("The campaign cannot use these curves, since they make no {origin}: {advice}"));
        }
        Ok(Some(Ok(_))) => {
            (campaign.given, settings.difficulty) = (None, Difficulty::of(check.curves.get().preset()));
            if settings.difficulty == Difficulty::Tuned {
                campaign.tuned = check.curves.clone();
                storage.save(CAMPAIGN_CURVES_FILE, check.curves.get());
            }
            commands.notify("The campaign's next level will be made from these curves.");
        }
    }
    commands.entity(entity).despawn();
}

/// Its secret code has been given.
#[derive(Event)]
pub struct UnlockClassic(pub ClassicNumber);

fn unlock_classic(request: On<UnlockClassic>, mut saves: Saves) {
    saves.progress.update(&mut saves.storage, |progress| progress.open_classic(request.0));
}
