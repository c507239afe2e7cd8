//! The game saves itself at each transfer and on leaving.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::client::app::states::{Menu, Screen};
use crate::client::game::{Exhibit, GameEvent, GameMode, Play};
use crate::client::platform::IS_BROWSER;
use crate::client::storage::{Progress, Storage, Unfinished, save_file};
use crate::rules::{Event, Status};
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), save_game).add_systems(OnEnter(Menu::Console), save_game);
    app.add_systems(OnExit(Screen::Game), save_game);
    app.add_systems(Last, save_game.run_if(is_due));
}

/// A page is closed with no warning, so it also saves after each action and this often.
const PAGE_INTERVAL: Tick = Tick(3 * Tick::PER_SECOND);

fn is_due(
    (play, exhibit): (Res<Play>, Res<Exhibit>),
    mut happened: MessageReader<GameEvent>,
    (mut exits, mut closes): (MessageReader<AppExit>, MessageReader<WindowCloseRequested>),
    mut last_seen: Local<(usize, u32)>,
) -> bool {
    let is_move = |event| matches!(event, Event::Transferred { .. } | Event::Hyperspaced { .. } | Event::Lost { .. });
    let moves = happened.read().filter(|happened| is_move(happened.0) && exhibit.0.is_none()).count();
    let now = (play.session.playthrough().commands().len(), play.session.game().now().0 / PAGE_INTERVAL.0);
    let has_gone_on = std::mem::replace(&mut *last_seen, now) != now;
    moves + exits.read().count() + closes.read().count() > 0 || IS_BROWSER && has_gone_on
}

fn save_game(play: Res<Play>, mut storage: ResMut<Storage>, mut progress: ResMut<Progress>) {
    save(&play, &mut storage, &mut progress);
}

/// A lost game is kept, since it can be rewound. One in which nothing was done replaces nothing.
pub(super) fn save(play: &Play, storage: &mut Storage, progress: &mut Progress) {
    let session = &play.session;
    if play.mode != GameMode::Campaign
        || session.player().status == Status::Won
        || session.playthrough().commands().is_empty()
    {
        return;
    }
    let unfinished = Unfinished { origin: session.game().origin(), difficulty: play.difficulty };
    storage.save(&save_file(unfinished.origin), &session.record());
    if progress.unfinished.last() != Some(&unfinished) {
        progress.update(storage, |progress| {
            progress.unfinished.retain(|other| other.origin != unfinished.origin);
            progress.unfinished.push(unfinished);
        });
    }
}
