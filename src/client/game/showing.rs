//! Which game is shown, and how it is looked at.

use bevy::prelude::*;
use meridian_app::{ActiveGame, FrameSystems, Policy, Presentation, ReturnStack, Screen};
use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Object, Refusal};
use meridian_core::session::Session;
use meridian_storage::Quality;

use super::{TickFraction, ViewReset};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Session, ViewOptions>()
        .register_required_components::<Session, Target>()
        .register_required_components::<Session, Beacon>()
        .register_required_components::<Session, TickFraction>();
    app.init_resource::<PreferredView>();
    app.add_systems(Update, remember_view.in_set(FrameSystems::Save));
}

/// The game that is drawn and heard. There is one at most.
#[derive(Component)]
pub struct ShownGame;

/// How a game is looked at.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewOptions {
    pub retro: bool,
    pub map: bool,
    /// Every square within reach is marked.
    pub reach: bool,
    /// The scene is drawn with no interface, for a screenshot.
    pub raw: bool,
}

/// The view that the next game opens in.
#[derive(Resource, Default, PartialEq)]
pub struct PreferredView {
    pub retro: bool,
    /// What an argument or a link has asked for in place of the setting, for this visit.
    pub quality: Option<Quality>,
}

impl PreferredView {
    pub(crate) fn under(&self, policy: &Policy) -> ViewOptions {
        let retro = match policy.presentation {
            Presentation::Preferred | Presentation::Borrowed => self.retro,
            Presentation::Modern => false,
            Presentation::Original => true,
        };
        ViewOptions { retro, ..default() }
    }
}

/// What lies under the sights.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The gaze that an action would carry, after aim help.
    pub aim: Aim,
    pub square: Result<Square, Refusal>,
    /// The object whose model is pointed at, even if its square is out of reach.
    pub pointed: Option<Object>,
}

impl Default for Target {
    fn default() -> Self {
        Self { aim: default(), square: Err(Refusal::Sky), pointed: None }
    }
}

/// The square that a hint or a lesson points to.
#[derive(Component, Default, PartialEq)]
pub struct Beacon(pub Option<Square>);

/// Each screen shows its own game. This acts only on a change, so the marker may be moved elsewhere.
pub(crate) fn show_game(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    active: Query<Entity, With<ActiveGame>>,
    others: Query<(Entity, &DespawnOnExit<Screen>), With<Session>>,
    shown: Query<Entity, With<ShownGame>>,
    mut chosen: Local<Option<Entity>>,
) {
    let wanted = if stack.screen() == Screen::GAME {
        active.single().ok()
    } else {
        others.iter().find(|(_, screen)| screen.0 == stack.screen()).map(|(game, _)| game)
    };
    if *chosen == wanted {
        return;
    }
    *chosen = wanted;
    for game in &shown {
        commands.entity(game).remove::<ShownGame>();
    }
    if let Some(game) = wanted {
        commands.entity(game).insert(ShownGame).trigger(ViewReset::from);
    }
}

type NewlySeen = (With<ShownGame>, Or<(Added<ShownGame>, Changed<ViewOptions>)>);

/// It acts only on a change, so that it does not undo the view that a link has just asked for.
fn remember_view(shown: Single<(&Policy, &ViewOptions), NewlySeen>, mut preferred: ResMut<PreferredView>) {
    let (policy, view) = *shown;
    if policy.presentation == Presentation::Preferred {
        preferred.reborrow().map_unchanged(|preferred| &mut preferred.retro).set_if_neq(view.retro);
    }
}
