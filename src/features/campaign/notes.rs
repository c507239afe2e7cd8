//! The notes that a stage's maker has left on its squares. One is shown while the player stands on its square or
//! points at it, and the first that has not been read is marked.

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, ReturnStack};
use meridian_core::campaign::Note;
use meridian_core::geometry::Square;
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{Active, Advice, Beacon, OnStage, Shown, Target};
use meridian_hud::{Card, HudText, Priority};
use meridian_words::campaign_text;

use crate::Teaching;

pub fn plugin(app: &mut App) {
    app.add_observer(take_notes);
    app.add_in_turn(Update, FrameSystems::Features, mark_unread_note);
    app.add_in_turn(Update, FrameSystems::HudFeatures, show_note);
}

#[derive(Component)]
struct Notes {
    all: Vec<Note>,
    unread: Vec<Square>,
}

fn take_notes(added: On<Add, Session>, mut commands: Commands, games: Query<(&OnStage, &Session)>) {
    let Ok((stage, session)) = games.get(added.entity) else { return };
    let mut all = stage.of.campaign.stage(stage.number).notes.clone();
    all.retain(|note| session.game().board().terrain().contains(note.square) && !note.text.is_empty());
    if !all.is_empty() {
        commands.entity(added.entity).insert(Notes { unread: all.iter().map(|note| note.square).collect(), all });
    }
}

/// The one that is pointed at comes first.
fn squares_in_mind(session: &Session, target: &Target) -> [Option<Square>; 2] {
    [target.square.ok(), session.robot().map(|robot| robot.square)]
}

type Reading<'a> = (&'a Session, &'a Target, &'a Advice, Option<&'a Teaching>, &'a mut Notes, &'a mut Beacon);

/// A hint or a lesson has first call on the mark.
fn mark_unread_note(active: Active<Reading>) {
    let (session, target, advice, teaching, mut notes, mut beacon) = active.into_inner();
    let in_mind = squares_in_mind(session, target);
    notes.unread.retain(|&square| !in_mind.contains(&Some(square)));
    if matches!(advice, Advice::None) && teaching.is_none_or(|teaching| teaching.tip.is_none()) {
        beacon.set_if_neq(Beacon(notes.unread.first().copied()));
    }
}

fn show_note(shown: Shown<(&Session, &Target, &OnStage, &Notes, &mut HudText)>, stack: Res<ReturnStack>) {
    let (session, target, stage, notes, mut words) = shown.into_inner();
    let note_on = |square| notes.all.iter().find(|note| note.square == square);
    let note = squares_in_mind(session, target).into_iter().flatten().find_map(note_on);
    let is_taught = words.card.priority() >= Some(Priority::Teaching);
    if let Some(note) = note.filter(|_| stack.is_playing() && session.player().status == Status::Playing && !is_taught)
    {
        words.card.offer(Priority::Teaching, Card::quoting("", &campaign_text(&stage.of.campaign, &note.text)));
    }
}
