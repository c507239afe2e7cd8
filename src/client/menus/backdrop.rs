//! Behind the title the bot plays the player's latest level, on one seed after another.

use bevy::prelude::*;
use meridian_app::{Menu, ReturnStack, Screen};
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{Playback, SolverDriver, StartGame};
use meridian_storage::Progress;
use meridian_view::camera::PictureArea;

/// Far from the seeds that the campaign takes, so that it gives nothing away.
const FIRST_SEED: u64 = 1001;
const SECONDS_AT_END: f32 = 6.0;

#[derive(Default)]
pub(super) struct Backdrops {
    shown: u64,
    seconds_at_end: f32,
}

type Watched<'a> = (&'a Session, &'a DespawnOnExit<Screen>, Option<&'a Playback>, Has<SolverDriver>);

pub(super) fn keep_backdrop(
    mut commands: Commands,
    (stack, progress, time): (Res<ReturnStack>, Res<Progress>, Res<Time>),
    games: Query<Watched>,
    mut backdrops: Local<Backdrops>,
) {
    let current = games.iter().find(|game| game.1.0 == Screen::Title);
    // Some menus show the landscape that is being chosen, and the others keep what is there.
    let is_chosen = matches!(
        stack.menu(),
        Menu::Ascent | Menu::NewGame | Menu::Classic | Menu::Create | Menu::Daily | Menu::Invitation
    ) || current.is_some() && matches!(stack.menu(), Menu::InProgress | Menu::Lobby);
    if stack.screen() != Screen::Title || is_chosen {
        return;
    }
    match current {
        Some((_, _, _, true)) => return,
        Some((session, _, Some(playback), _)) if backdrops.seconds_at_end < SECONDS_AT_END => {
            return backdrops.seconds_at_end += if playback.is_at_end(session) { time.delta_secs() } else { 0.0 };
        }
        _ => {}
    }
    let origin = Origin::Level { level: progress.opened.max(Level::clamped(8)), seed: FIRST_SEED + backdrops.shown };
    *backdrops = Backdrops { shown: backdrops.shown + 1, seconds_at_end: 0.0 };
    if let Ok(session) = Session::start(LandscapeId::new(origin, LevelCurves::STANDARD)) {
        commands.write_message(StartGame::Preview {
            screen: Screen::Title,
            session: session.into(),
            is_backdrop: true,
        });
    }
}

/// The tuning panel and the editor measure what they cover as they are drawn.
pub(super) fn make_room(stack: Res<ReturnStack>, window: Single<&Window>, mut area: Single<&mut PictureArea>) {
    match stack.screen() {
        Screen::Title if window.width() > window.height() => area.0 = Rect::new(0.3, 0.0, 1.0, 1.0),
        Screen::Title | Screen::Game | Screen::Replay => **area = default(),
        Screen::Tuning | Screen::Editor => {}
    }
}
