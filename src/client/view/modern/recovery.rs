//! What to do when the graphics card fails: go on one quality lower, and remember that for the next start.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::window::ExitSystems;
use meridian_app::{Notices, StayAwake};
use meridian_game::{PreferredView, SaveDue, SavingSystems};
use meridian_storage::{Quality, Settings, Storage, Stored, Unreadable, from_json, to_json, version_of};
use meridian_words::tr;
use serde::{Deserialize, Serialize};

use super::Fineness;
use crate::capture::SettledFrames;

pub fn plugin(app: &mut App) {
    let mut record: GraphicsRecord = app.world_mut().resource_mut::<Storage>().load(FILE).unwrap_or_default();
    if let Some(failed) = record.on_trial.take() {
        record.best = below(failed);
        app.world_mut().resource_mut::<Storage>().save(FILE, &record);
        app.world_mut().resource_mut::<Notices>().say(notice(record.best));
    }
    app.insert_resource(record).init_resource::<Failures>().insert_resource(RenderErrorHandler(take_error));
    app.add_systems(Update, notice_lost_context);
    app.add_systems(Last, end_trial.after(ExitSystems).before(SavingSystems));
}

const FILE: &str = "graphics.json";
/// A quality has passed its trial once it has drawn this many frames.
const TRIAL_FRAMES: u32 = 6;
/// One for each quality, and one more in case the last was a passing mishap.
const MOST_FAILURES: u32 = 4;

/// What this machine's graphics card has been found to bear. No export carries it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GraphicsRecord {
    version: u32,
    /// Nothing above this is tried, until the player chooses a quality again.
    pub best: Quality,
    /// It is stored before a quality's first frame, so it is still there if that frame kills the program.
    on_trial: Option<Quality>,
}

#[derive(Resource, Default)]
struct Failures(u32);

impl GraphicsRecord {
    const VERSION: u32 = 1;
}

impl Default for GraphicsRecord {
    fn default() -> Self {
        Self { version: Self::VERSION, best: Quality::High, on_trial: None }
    }
}

impl Stored for GraphicsRecord {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, Self::VERSION)?;
        from_json(text).map(|record: Self| Self { best: record.best.max(Quality::Low), ..record })
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}

fn below(quality: Quality) -> Quality {
    if quality == Quality::High { Quality::Medium } else { Quality::Low }
}

fn notice(best: Quality) -> &'static str {
    match best {
        Quality::Auto | Quality::Low => tr!("shell-card-failed-low"),
        Quality::Medium => tr!("shell-card-failed-medium"),
        Quality::High => tr!("shell-card-failed-high"),
    }
}

/// The best quality that has passed its trial in this run, and how long the next has been on trial.
#[derive(Default)]
pub(super) struct Trials {
    passed: Option<Quality>,
    frames: u32,
}

pub(super) fn note_attempt(
    mut commands: Commands,
    fineness: Single<&Fineness>,
    settled: Res<SettledFrames>,
    _: If<Res<RenderAdapterInfo>>,
    mut record: ResMut<GraphicsRecord>,
    mut storage: ResMut<Storage>,
    mut trials: Local<Trials>,
) {
    let mut on_trial = Some(fineness.quality).filter(|&it| it > Quality::Low && Some(it) > trials.passed);
    if on_trial.is_some() {
        commands.trigger(StayAwake);
        trials.frames = if on_trial == record.on_trial { trials.frames + 1 } else { 0 };
        if trials.frames.min(settled.frames()) > TRIAL_FRAMES {
            trials.passed = on_trial.take();
        }
    }
    if record.on_trial != on_trial {
        record.on_trial = on_trial;
        storage.save(FILE, &*record);
    }
}

/// Quitting in the middle of a trial is no failure.
fn end_trial(mut exits: MessageReader<AppExit>, mut record: ResMut<GraphicsRecord>, mut storage: ResMut<Storage>) {
    if exits.read().any(AppExit::is_success) && record.on_trial.take().is_some() {
        storage.save(FILE, &*record);
    }
}

/// A quality that the player chooses takes the place of an argument's, and is tried whatever has failed.
pub(super) fn follow_settings(
    settings: Res<Settings>,
    mut view: ResMut<PreferredView>,
    mut record: ResMut<GraphicsRecord>,
    mut storage: ResMut<Storage>,
    mut last: Local<Option<Quality>>,
) {
    if last.replace(settings.quality).is_some_and(|last| last != settings.quality) {
        view.quality = None;
        if record.best != Quality::High {
            record.best = Quality::High;
            storage.save(FILE, &*record);
        }
    }
}

fn notice_lost_context(mut commands: Commands) {
    if meridian_platform::take_lost_context() {
        commands.queue(|world: &mut World| drop(start_again("the graphics context was lost", world)));
    }
}

fn take_error(error: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    start_again(&format!("{:?} {}", error.ty, error.description), main_world)
}

fn start_again(cause: &str, world: &mut World) -> RenderErrorPolicy {
    if meridian_platform::is_starting_again() {
        return RenderErrorPolicy::StopRendering;
    }
    let failed = world.query::<&Fineness>().single(world).map_or(Quality::Low, |fineness| fineness.quality);
    let record = GraphicsRecord { best: below(failed), ..default() };
    world.insert_resource(record);
    world.resource_mut::<Storage>().save(FILE, &record);
    world.resource_mut::<PreferredView>().quality = None;
    world.write_message(SaveDue);
    world.trigger(StayAwake);

    world.resource_mut::<Failures>().0 += 1;
    if world.resource::<Failures>().0 > MOST_FAILURES {
        meridian_platform::complain(format_args!("the graphics card keeps failing: {cause}"));
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    meridian_platform::start_graphics_again(world, cause, notice(record.best))
}
