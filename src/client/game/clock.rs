//! The one clock: Bevy's fixed step, a tick long, quickened or slowed to suit the game that is shown.

use bevy::prelude::*;
use meridian_app::{FrameSystems, ReturnStack, Scripted};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_storage::Settings;

use super::{ActiveGame, GameMode, Opening, Playback, Racing, Shown, ShownGame};

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(Tick::PER_SECOND.into())).add_systems(FixedUpdate, tick_games);
    app.add_systems(
        Update,
        (set_speed, measure_fractions).chain().in_set(FrameSystems::Report).after(super::events::report_events),
    );
}

/// Time passes in this game, and its player can act.
#[derive(Component)]
pub struct Ticking;

/// How far the picture is past the game's last tick, from 0 to 1. Fades and turns are stored whole,
/// so it can draw them at that very moment, with no judder and no lag.
#[derive(Component, Clone, Copy, Default)]
pub struct TickFraction(pub f32);

type Driven<'a> =
    (Entity, &'a GameMode, Option<&'a Playback>, Option<&'a Racing>, Has<ActiveGame>, Has<Opening>, Has<Ticking>);

pub(super) fn mark_ticking(
    mut commands: Commands,
    (stack, settings, scripted): (Res<ReturnStack>, Res<Settings>, Option<Res<Scripted>>),
    games: Query<Driven>,
) {
    for (game, &mode, playback, racing, is_active, is_opening, is_ticking) in &games {
        let should_tick = match playback {
            Some(playback) => playback.is_rolling() && !(mode == GameMode::Preview && settings.reduce_motion),
            None if let Some(racing) = racing => stack.is_playing() && racing.takes_actions(),
            None => is_active && stack.is_playing() && !is_opening && scripted.is_none(),
        };
        if should_tick != is_ticking {
            let mut game = commands.entity(game);
            _ = if should_tick { game.insert(Ticking) } else { game.remove::<Ticking>() };
        }
    }
}

/// A race has its room's clock.
type OnOurClock<Marker> = (With<Marker>, Without<Racing>);

fn tick_games(mut games: Query<(&mut Session, Option<&Playback>), OnOurClock<Ticking>>) {
    for (mut session, playback) in &mut games {
        if playback.is_none_or(|playback| !playback.is_at_end(&session)) {
            session.advance(Tick(1));
        }
    }
}

fn set_speed(settings: Res<Settings>, shown: Shown<Option<&Playback>>, mut time: ResMut<Time<Fixed>>) {
    let speed = shown.map_or(settings.game_speed, |playback| playback.speed);
    time.set_timestep_hz(f64::from(speed) * f64::from(Tick::PER_SECOND));
}

type Measured<'a> = (&'a Session, Option<&'a Playback>, Has<Ticking>, &'a mut TickFraction);

fn measure_fractions(time: Res<Time<Fixed>>, mut games: Query<Measured, OnOurClock<ShownGame>>) {
    for (session, playback, is_ticking, mut fraction) in &mut games {
        let has_ended = session.game().is_over() || playback.is_some_and(|playback| playback.is_at_end(session));
        fraction.0 = if is_ticking && !has_ended { time.overstep_fraction().min(1.0) } else { 0.0 };
    }
}
