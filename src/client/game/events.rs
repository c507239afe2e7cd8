//! What happens in a game, for whoever listens. Every event names its game.

use bevy::prelude::*;
use meridian_app::{FrameSystems, Notify};
use meridian_core::record::Playthrough;
use meridian_core::rules::{Event, PlayerId};
use meridian_core::session::Session;
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_message::<GameEvent>().add_message::<ActionRefused>();
    app.add_systems(Update, report_events.in_set(FrameSystems::Report));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct GameEvent {
    pub game: Entity,
    /// Who did it, or to whom it was done.
    pub player: Option<PlayerId>,
    pub event: Event,
}

impl GameEvent {
    /// The new events of one game.
    pub fn of(game: Entity, reader: &mut MessageReader<Self>) -> Vec<Event> {
        reader.read().filter(|message| message.game == game).map(|message| message.event).collect()
    }

    /// The new events of one game that the session's own player did or suffered.
    pub fn of_player(game: Entity, session: &Session, reader: &mut MessageReader<Self>) -> Vec<Event> {
        let is_ours = |message: &&Self| message.game == game && message.player == Some(session.player().id);
        reader.read().filter(is_ours).map(|message| message.event).collect()
    }
}

/// Why an action of the game's own player was not carried out, or what to do if they really mean it.
#[derive(Message, Clone)]
pub struct ActionRefused {
    pub game: Entity,
    pub reason: String,
}

/// The game has just come into view, or is now at another time, so nothing should glide or linger.
#[derive(EntityEvent)]
pub struct ViewReset {
    pub entity: Entity,
}

impl From<Entity> for ViewReset {
    fn from(entity: Entity) -> Self {
        Self { entity }
    }
}

pub(super) fn report_events(
    mut commands: Commands,
    mut games: Query<(Entity, &mut Session)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (game, mut session) in &mut games {
        let happened = session.with_playthrough(Playthrough::take_events);
        events.write_batch(happened.into_iter().map(|event| GameEvent { game, player: event.player(), event }));
        if session.with_playthrough(Playthrough::take_history_dropped) {
            commands.notify(tr!("game-history-dropped"));
        }
    }
}
