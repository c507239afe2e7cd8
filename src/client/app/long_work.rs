//! Work that the player may have to wait for.

use bevy::prelude::*;
use meridian_words::{Phrase, decimal, tr};

use super::{StartSystems, StayAwake};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, age_work.in_set(StartSystems::Input));
}

/// Work that is over sooner is never shown.
const PATIENCE_SECONDS: f32 = 0.5;

/// Any entity that has this is shown with its progress, and despawned if the player stops it.
#[derive(Component)]
pub struct LongWork {
    name: Phrase,
    /// From 0 to 1.
    pub share: f32,
    seconds: f32,
}

impl LongWork {
    pub fn new(name: Phrase) -> Self {
        Self { name, share: 0.0, seconds: 0.0 }
    }

    pub fn text(&self) -> Option<String> {
        let percent = decimal(self.share * 100.0, 0);
        (self.seconds > PATIENCE_SECONDS).then(|| tr!("shell-still-working", work = self.name, percent = percent))
    }
}

fn age_work(mut commands: Commands, time: Res<Time>, mut works: Query<&mut LongWork>) {
    for mut work in &mut works {
        work.seconds += time.delta_secs();
        commands.trigger(StayAwake);
    }
}
