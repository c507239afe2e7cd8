//! All that knows OpenXR. `bevy_mod_openxr` makes the device, the session and the swapchain. Its plugins are not
//! used, since they choose once, at the start, and panic if the runtime goes.
//!
//! This file is the main world's half: it looks for a runtime, and follows the render world's reports of the session.

mod bindings;
mod finding;
mod frames;
mod graphics;
mod hands;
mod link;
mod session;

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use meridian_app::{Notices, OutsidePace, StartSystems, StayAwake};
use meridian_platform::PlatformSystems;
use meridian_words::{InWords, tr};

pub use self::finding::{Missing, Runtime};
use crate::Tracking;
use crate::staging::Recentre;

/// How long a runtime that was lost is looked for, and how long is left between tries.
const PATIENCE: Duration = Duration::from_secs(120);
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_message::<Report>().add_observer(put_on).add_observer(take_off);
    let following = follow_link.run_if(any_with_component::<Connection>);
    app.add_systems(PreUpdate, following.after(PlatformSystems).before(StartSystems::Input));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        link::add_to(render);
        if finding::is_installed() {
            app.insert_resource(RuntimeInstalled);
        }
    }
}

#[derive(Resource)]
pub struct RuntimeInstalled;

/// Asks to play in the headset. It holds the runtime if that has been found already.
#[derive(Event)]
pub struct PutOn(pub Option<Runtime>);

#[derive(Event)]
pub struct TakeOff;

/// An entity has this from the asking for the headset until the player leaves it.
#[derive(Component)]
pub enum Connection {
    /// A runtime that was lost is tried again until that time.
    Searching {
        task: Task<Result<Runtime, Missing>>,
        until: Duration,
    },
    Resting {
        next_try: Duration,
        until: Duration,
    },
    Found(Runtime),
    Open,
}

/// What the render world has to say of the session.
#[derive(Message)]
enum Report {
    /// There is no tracking while the headset is not worn.
    Running(Option<Tracking>),
    Waiting,
    Recentred,
    /// The player has left by the runtime's own menu.
    Ended,
    Lost,
    Failed(Missing),
}

impl Connection {
    pub fn is_searching(&self) -> bool {
        !matches!(self, Self::Open)
    }

    fn search(until: Duration) -> Self {
        Self::Searching { task: AsyncComputeTaskPool::get().spawn(async { Runtime::find() }), until }
    }
}

fn put_on(mut request: On<PutOn>, mut commands: Commands) {
    let connection = request.0.take().map_or_else(|| Connection::search(Duration::ZERO), Connection::Found);
    commands.spawn((Name::new("Connection to a headset"), connection));
}

/// The render world closes the session on finding that there is no connection.
fn take_off(_: On<TakeOff>, mut commands: Commands, connection: Single<Entity, With<Connection>>) {
    commands.entity(*connection).despawn();
    commands.queue(|world: &mut World| track(world, None, false));
}

fn follow_link(world: &mut World) {
    let reports = Vec::from_iter(world.resource_mut::<Messages<Report>>().drain());
    let Ok(entity) = world.query_filtered::<Entity, With<Connection>>().single(world) else { return };
    let Some(connection) = world.entity_mut(entity).take::<Connection>() else { return };
    world.trigger(StayAwake);
    let now = world.resource::<Time<Real>>().elapsed();
    let mut outcome = advance(connection, now, world).map(Some);
    for report in reports {
        match report {
            Report::Running(tracking) => track(world, tracking, true),
            Report::Waiting => track(world, None, false),
            Report::Recentred => world.trigger(Recentre),
            Report::Ended => outcome = Ok(None),
            Report::Failed(missing) => outcome = Err(missing),
            Report::Lost => {
                track(world, None, false);
                world.resource_mut::<Notices>().say(tr!("headset-lost"));
                outcome = Ok(Some(Connection::Resting { next_try: now + BETWEEN_TRIES, until: now + PATIENCE }));
            }
        }
    }
    match outcome.inspect_err(|missing| world.resource_mut::<Notices>().say(missing.in_words())) {
        Ok(Some(connection)) => _ = world.entity_mut(entity).insert(connection),
        Ok(None) | Err(_) => {
            world.despawn(entity);
            track(world, None, false);
        }
    }
}

fn advance(connection: Connection, now: Duration, world: &mut World) -> Result<Connection, Missing> {
    Ok(match connection {
        Connection::Resting { next_try, until } if now > next_try => Connection::search(until),
        Connection::Searching { mut task, until } => match check_ready(&mut task) {
            None => Connection::Searching { task, until },
            Some(Err(_)) if now < until => Connection::Resting { next_try: now + BETWEEN_TRIES, until },
            Some(found) => Connection::Found(found?),
        },
        // Bevy cannot change its device before it has started on the first.
        Connection::Found(runtime) if world.resource::<FrameCount>().0 > 0 => {
            graphics::change_to(runtime, world)?;
            Connection::Open
        }
        unchanged => unchanged,
    })
}

/// A session that is running sets the pace of frames, whether or not it is worn.
fn track(world: &mut World, tracking: Option<Tracking>, is_running: bool) {
    let headset = world.query_filtered::<Entity, With<Tracking>>().single(world).ok();
    match (tracking, headset) {
        (Some(tracking), Some(headset)) => _ = world.entity_mut(headset).insert(tracking),
        (Some(tracking), None) => _ = world.spawn(tracking),
        (None, Some(headset)) => _ = world.despawn(headset),
        (None, None) => {}
    }
    if is_running {
        world.insert_resource(OutsidePace);
    } else {
        world.remove_resource::<OutsidePace>();
    }
}
