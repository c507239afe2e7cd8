//! What a win earns, and the pause before the result is shown.

use bevy::prelude::*;

use crate::client::app::states::{Flow, FrameSystems, Menu, Scripted, is_playing};
use crate::client::game::{Exhibit, GameEvent, GameMode, Play, ViewReset};
use crate::client::storage::{Best, Progress, Storage, best_file, save_file};
use crate::difficulty::Level;
use crate::record::Record;
use crate::rules::{Event, Origin};

pub fn plugin(app: &mut App) {
    let is_live = is_playing.and_then(not(resource_exists::<Scripted>));
    app.init_resource::<Award>()
        .add_systems(Update, (award_win, show_result.run_if(is_live)).in_set(FrameSystems::React));
}

/// Long enough to see what killed you, or to rise from the tower.
const FINALE_SECONDS: f32 = 2.8;

/// What the latest win earned.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Award {
    #[default]
    None,
    /// And why.
    Withheld(&'static str),
    Won,
    NewBest,
}

/// The landscape that a win with this much energy left opens. A level's seed is yet to be chosen.
pub fn next_after(origin: Origin, energy: u32) -> Option<Origin> {
    match origin {
        Origin::Level { level: Level::LAST, .. } => None,
        Origin::Level { level, .. } => Some(Origin::Level { level: level.after_win(energy), seed: 0 }),
        Origin::Classic(number) => Some(Origin::Classic(number.after_win(energy))),
        Origin::Lesson(_) => Some(Origin::Level { level: Level::FIRST, seed: 0 }),
    }
}

fn award_win(
    (play, exhibit): (Res<Play>, Res<Exhibit>),
    (mut happened, mut cuts): (MessageReader<GameEvent>, MessageReader<ViewReset>),
    (mut storage, mut progress): (ResMut<Storage>, ResMut<Progress>),
    mut award: ResMut<Award>,
) {
    let (game, energy) = (play.session.game(), play.session.player().energy);
    if cuts.read().count() > 0 && !game.is_over() {
        *award = Award::None;
    }
    if happened.read().filter(|happened| matches!(happened.0, Event::Won { .. })).count() == 0 || exhibit.0.is_some() {
        return;
    }
    let origin = game.origin();
    *award = match play.mode {
        GameMode::None => return,
        GameMode::Trial => Award::Withheld("A trial from the tuning panel unlocks nothing."),
        GameMode::Campaign if game.is_cheated() => Award::Withheld("A game with cheats unlocks nothing."),
        GameMode::Campaign if game.is_retuned() => {
            Award::Withheld("A game that was retuned as it ran unlocks nothing.")
        }
        GameMode::Campaign => Award::Won,
    };
    let rewound = play.session.playthrough().is_rewound();
    let result = Best { origin, energy, ticks: game.now(), rewound, difficulty: play.difficulty };
    let (counts, is_campaign) = (*award == Award::Won, play.mode == GameMode::Campaign);
    let is_best = progress.update(&mut storage, |progress| {
        progress.unfinished.retain(|unfinished| !is_campaign || unfinished.origin != origin);
        match next_after(origin, energy).filter(|_| counts) {
            Some(Origin::Level { level, .. }) => progress.opened = progress.opened.max(level),
            Some(Origin::Classic(number)) => {
                progress.classics.insert(number);
            }
            _ => {}
        }
        counts && progress.offer(result)
    });
    if is_best {
        *award = Award::NewBest;
        storage.save(&best_file(origin), &play.session.record());
    }
    if is_campaign {
        storage.remove::<Record>(&save_file(origin));
    }
}

fn show_result(play: Res<Play>, time: Res<Time>, mut flow: Flow, mut over_for: Local<f32>) {
    *over_for = if play.session.game().is_over() { *over_for + time.delta_secs() } else { 0.0 };
    if *over_for > FINALE_SECONDS {
        flow.open(Menu::Result);
    }
}
