//! The original's 10,000 landscapes: their secret codes, the step from one to the next, and 1986 rules.

mod menu;
mod result;

use bevy::prelude::*;
use meridian_app::{Policy, Presentation, Role, Tool};
use meridian_core::generate::Variant;
use meridian_game::{GameSpec, KnownRules};
use meridian_words::Phrase;

pub use self::menu::CLASSICS;

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, result::plugin));
    app.add_observer(apply_1986_rules);
}

/// Takes away all that the original did without. A replay of such a game can still be seen in any view.
fn apply_1986_rules(added: On<Add, GameSpec>, mut commands: Commands, mut games: Query<(&GameSpec, &mut Policy)>) {
    let Ok((spec, mut policy)) = games.get_mut(added.entity) else { return };
    if *spec.landscape.variant() != Variant::Rules1986 {
        return;
    }
    commands.entity(added.entity).insert(KnownRules);
    // The original had no music.
    policy.has_music = false;
    if policy.role == Role::Played {
        policy.presentation = Presentation::Original;
        *policy = policy
            .without(&[Tool::Views, Tool::Map, Tool::Reach, Tool::Hints, Tool::Rewind], Phrase::new("classic-no-aids"))
            .without(&[Tool::DangerMarks], Phrase::new("classic-no-warning"))
            .without(&[Tool::Autopilot], Phrase::new("classic-no-autopilot"));
    }
}
