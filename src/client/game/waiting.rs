//! With the setting `time_waits`, time moves only while the player acts or chooses to wait, so the game is a puzzle.

use bevy::prelude::*;
use meridian_app::{Clock, FrameSystems, Policy};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_storage::{Control, Settings};

use super::actions::ActionQueue;
use super::{Active, InPlay};

pub fn plugin(app: &mut App) {
    let systems = (follow_setting, allow_time).chain();
    app.add_systems(Update, systems.in_set(FrameSystems::Play).after(super::actions::act));
}

/// What an action takes, and what one press of *Wait* lets pass.
const TURN: Tick = Tick(Tick::PER_SECOND);

/// A game that has this stands still once its clock has reached that tick.
#[derive(Component)]
pub struct TimeWaits {
    until: Tick,
    /// The game's clock and its number of commands in the last frame.
    seen: (Tick, usize),
}

impl TimeWaits {
    pub fn holds(&self, session: &Session) -> bool {
        session.game().now() >= self.until
    }
}

fn progress_of(session: &Session) -> (Tick, usize) {
    (session.game().now(), session.playthrough().commands().len())
}

/// A race has a clock that is everybody's.
fn follow_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    active: Active<(Entity, &Session, &Policy, Has<TimeWaits>)>,
) {
    let (game, session, policy, does_wait) = *active;
    let should_wait = settings.time_waits && policy.clock == Clock::Own;
    if should_wait && !does_wait {
        commands.entity(game).insert(TimeWaits { until: session.game().now(), seen: progress_of(session) });
    } else if does_wait && !should_wait {
        commands.entity(game).remove::<TimeWaits>();
    }
}

fn allow_time(controls: Res<Controls>, active: InPlay<(&Session, &ActionQueue, &mut TimeWaits)>) {
    let (session, queue, mut waits) = active.into_inner();
    let (now, commands) = progress_of(session);
    let (then, earlier_commands) = std::mem::replace(&mut waits.seen, (now, commands));
    // After a rewind the time that was allowed is in a future that has gone.
    let from = if now < then { now } else { waits.until.max(now) };
    let is_busy = queue.is_waiting() || session.is_recovering() || now < session.player().arrives_at;
    waits.until = if controls.pressed(Control::Wait) {
        from + TURN
    } else if commands > earlier_commands {
        from.max(now + TURN)
    } else if is_busy || controls.held(Control::Wait) {
        from.max(now + Tick(Tick::PER_SECOND / 10))
    } else {
        from
    };
}
