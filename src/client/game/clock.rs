//! The one clock: Bevy's fixed step, a tick long, quickened or slowed to suit the game that is shown.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use meridian_app::{ActiveGame, Clock, FrameSystems, Policy, ReturnStack, Role, Scripted};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_storage::Settings;

use super::events::report_events;
use super::{Opening, Playback, Shown, TimeWaits};

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(Tick::PER_SECOND.into()));
    app.add_systems(FixedUpdate, tick_games);
    app.add_systems(Update, (set_speed, measure_fraction).chain().in_set(FrameSystems::Report).after(report_events));
}

/// Time passes in this game, and its player can act.
#[derive(Component)]
pub struct Ticking;

/// A feature holds this game still, and its player cannot act.
#[derive(Component)]
pub struct OnHold;

/// How far the picture is past the game's last tick, from 0 to 1. Fades and turns are stored whole,
/// so it can draw them at that very moment, with no judder and no lag.
#[derive(Component, Clone, Copy, Default)]
pub struct TickFraction(pub f32);

#[derive(QueryData)]
pub(crate) struct ClockedGame {
    entity: Entity,
    policy: &'static Policy,
    playback: Option<&'static Playback>,
    waits: Option<&'static TimeWaits>,
    is_active: Has<ActiveGame>,
    is_opening: Has<Opening>,
    is_on_hold: Has<OnHold>,
    is_ticking: Has<Ticking>,
}

pub(crate) fn mark_ticking(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    scripted: Option<Res<Scripted>>,
    games: Query<ClockedGame, With<Session>>,
) {
    for game in &games {
        let should_tick = if let Some(playback) = game.playback {
            let is_only_scenery = game.policy.role == Role::Previewed;
            playback.is_rolling() && !(is_only_scenery && settings.reduce_motion)
        } else {
            let is_held = game.is_opening || game.is_on_hold || scripted.is_some();
            game.is_active && stack.is_playing() && !is_held
        };
        if should_tick && !game.is_ticking {
            commands.entity(game.entity).insert(Ticking);
        } else if !should_tick && game.is_ticking {
            commands.entity(game.entity).remove::<Ticking>();
        }
    }
}

type Ticked<'a> = (&'a mut Session, &'a Policy, Option<&'a Playback>, Option<&'a TimeWaits>);

fn tick_games(mut games: Query<Ticked, With<Ticking>>) {
    for (mut session, policy, playback, waits) in &mut games {
        let is_at_end = playback.is_some_and(|playback| playback.is_at_end(&session));
        if policy.clock == Clock::Own && !is_at_end && !waits.is_some_and(|waits| waits.holds(&session)) {
            session.advance(Tick(1));
        }
    }
}

fn set_speed(settings: Res<Settings>, playback: Shown<Option<&Playback>>, mut time: ResMut<Time<Fixed>>) {
    let speed = playback.map_or(settings.game_speed, |playback| playback.speed);
    time.set_timestep_hz(f64::from(speed) * f64::from(Tick::PER_SECOND));
}

fn measure_fraction(time: Res<Time<Fixed>>, shown: Shown<(ClockedGame, &Session, &mut TickFraction)>) {
    let (game, session, mut fraction) = shown.into_inner();
    if game.policy.clock != Clock::Own {
        return;
    }
    let has_ended = session.game().is_over() || game.playback.is_some_and(|playback| playback.is_at_end(session));
    let is_waiting = game.waits.is_some_and(|waits| waits.holds(session));
    fraction.0 = if game.is_ticking && !has_ended && !is_waiting { time.overstep_fraction().min(1.0) } else { 0.0 };
}
