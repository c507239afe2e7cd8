//! The one description of a game: its land, its rules and its purpose.
//!
//! A game's entity gets its [`GameSpec`] and its purpose's [`Policy`] before the landscape is made. A feature observes
//! `On<Add, GameSpec>` to change either, and `On<Add, Session>` to add components of its own to a game that has begun.

use bevy::prelude::*;
use meridian_app::{Earnings, Leaving, Policy, Presentation, Role, Saving, Tool};
use meridian_core::generate::{LandscapeId, Variant};
use meridian_words::Phrase;

pub fn plugin(app: &mut App) {
    app.add_purpose(&Purpose::FOR_KEEPS).add_purpose(&Purpose::TRIAL).add_purpose(&Purpose::REPLAY);
    app.add_observer(know_standard_rules);
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct GameSpec {
    /// The land, and the variant of the rules that holds on it.
    pub landscape: LandscapeId,
    pub purpose: &'static Purpose,
}

/// What a game is for. A feature adds a way to play by defining one.
#[derive(Debug)]
pub struct Purpose {
    /// It is stored with a game that is kept for a reload, so no two may share one.
    pub name: &'static str,
    pub policy: Policy,
}

impl PartialEq for Purpose {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Purpose {
    /// The game is saved, and a win counts.
    pub const FOR_KEEPS: Self = Self { name: "for keeps", policy: Policy::USUAL };

    /// The game tries out something that is being made, while the game that was in hand waits.
    pub const TRIAL: Self = Self {
        name: "trial",
        policy: Policy {
            saving: Saving::ForReload,
            earnings: Earnings::Withheld(Phrase::new("game-trial-unlocks-nothing")),
            leaving: Leaving {
                label: Phrase::new("game-end-trial"),
                returns_to_earlier_game: true,
                ..Leaving::TO_TITLE
            },
            label: Some(Phrase::new("game-trial-label")),
            ..Policy::USUAL
        },
    };

    pub const REPLAY: Self = Self {
        name: "replay",
        policy: Policy {
            role: Role::Replayed,
            saving: Saving::ForReload,
            earnings: Earnings::NoResult,
            presentation: Presentation::Borrowed,
            ..Policy::USUAL
        },
    };

    pub const PREVIEW: Self = Self {
        name: "preview",
        policy: Policy { role: Role::Previewed, saving: Saving::Never, earnings: Earnings::NoResult, ..Policy::USUAL }
            .without(&[Tool::Map], Phrase::new("game-preview-has-no-map")),
    };
}

/// Marks a game whose variant of the rules some plugin has written into its policy. Any other can only be watched,
/// since it would be played with help that its rules forbid.
#[derive(Component)]
pub struct KnownRules;

/// Marks a game whose landscape the player chose, so that a feature may change its variant to suit their settings.
#[derive(Component)]
pub struct TakesPreferences;

fn know_standard_rules(added: On<Add, GameSpec>, mut commands: Commands, specs: Query<&GameSpec>) {
    if specs.get(added.entity).is_ok_and(|spec| *spec.landscape.variant() == Variant::Standard) {
        commands.entity(added.entity).insert(KnownRules);
    }
}

/// The purposes that a game can be opened for again after a reload.
#[derive(Resource, Default)]
pub(crate) struct Purposes(Vec<&'static Purpose>);

impl Purposes {
    pub(crate) fn named(&self, name: &str) -> Option<&'static Purpose> {
        self.0.iter().copied().find(|purpose| purpose.name == name)
    }
}

pub trait AddPurpose {
    /// Lets a game of this purpose come back after a reload.
    fn add_purpose(&mut self, purpose: &'static Purpose) -> &mut Self;
}

impl AddPurpose for App {
    fn add_purpose(&mut self, purpose: &'static Purpose) -> &mut Self {
        self.world_mut().get_resource_or_init::<Purposes>().0.push(purpose);
        self
    }
}
