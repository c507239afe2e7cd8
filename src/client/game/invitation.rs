//! Links that arrive, and wins that arrive or are to be sent. No win is believed until it has been replayed here.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, StayAwake};
use meridian_challenge::{Challenge, Link, Mismatch, Recap, RecapTask};
use meridian_core::generate::LandscapeId;
use meridian_core::record::Record;
use meridian_platform::SolverTask;
use meridian_storage::{ReceivedLink, Rival, Saves};

use super::{IfInProgress, Received, StartGame};

pub fn plugin(app: &mut App) {
    app.add_observer(open_link).add_observer(open_record).add_observer(accept);
}

/// Plays what it names, or shows the challenge that it holds.
#[derive(Event)]
pub struct OpenLink(pub Link);

/// Shows a record's win in this menu, to be raced or sent.
#[derive(Event)]
pub struct OpenWin(pub Box<Record>, pub Menu);

/// Starts the invitation's landscape, against its win if that is genuine.
#[derive(Event)]
pub struct AcceptInvitation;

/// The win that was last opened. There is one at most.
#[derive(Component)]
pub struct Invitation {
    pub landscape: LandscapeId,
    pub verdict: Verdict,
    pub is_accepted: bool,
}

pub enum Verdict {
    /// And who it says that it is from.
    Replaying(SolverTask<Result<Arc<Recap>, Mismatch>>, String),
    Genuine(Challenge),
    Refused(String),
}

impl Invitation {
    pub fn challenge(&self) -> Option<&Challenge> {
        if let Verdict::Genuine(challenge) = &self.verdict { Some(challenge) } else { None }
    }

    fn show(self, menu: Menu, commands: &mut Commands, earlier: Query<Entity, With<Self>>) {
        earlier.iter().for_each(|earlier| commands.entity(earlier).despawn());
        commands.spawn((Name::new("Invitation"), self));
        commands.write_message(Navigate::Menu(menu));
    }
}

fn open_link(link: On<OpenLink>, mut commands: Commands, earlier: Query<Entity, With<Invitation>>) {
    let Some(landscape) = link.0.landscape.clone() else { return };
    if let LandscapeId::Made(made) = &landscape {
        commands.trigger(Received(made.clone()));
    }
    let verdict = match &link.0.proof {
        None => {
            commands.write_message(StartGame::Landscape(landscape, IfInProgress::Ask));
            return;
        }
        Some(Err(damage)) => Verdict::Refused(damage.to_string()),
        Some(Ok(proof)) => match proof.replay_on(&landscape) {
            Ok(task) => Verdict::Replaying(SolverTask::certain(task), proof.name.clone()),
            Err(unplayable) => Verdict::Refused(unplayable.to_string()),
        },
    };
    Invitation { landscape, verdict, is_accepted: false }.show(Menu::Invitation, &mut commands, earlier);
}

fn open_record(win: On<OpenWin>, mut commands: Commands, earlier: Query<Entity, With<Invitation>>) {
    let OpenWin(record, menu) = win.event();
    let landscape = record.identify(&[]);
    let task = SolverTask::certain(RecapTask::of_record(record, landscape.clone()));
    let verdict = Verdict::Replaying(task, record.sender.clone().unwrap_or_default());
    Invitation { landscape, verdict, is_accepted: false }.show(*menu, &mut commands, earlier);
}

pub(super) fn judge(mut commands: Commands, mut invitation: Single<&mut Invitation>) {
    let Verdict::Replaying(task, name) = &mut invitation.verdict else { return };
    commands.trigger(StayAwake);
    invitation.verdict = match task.poll(&mut commands) {
        Poll::Pending => return,
        Poll::Ready(None) => Verdict::Refused("it could not be replayed".into()),
        Poll::Ready(Some(Err(mismatch))) => Verdict::Refused(mismatch.to_string()),
        Poll::Ready(Some(Ok(recap))) => {
            Challenge::new(name, recap).map_or_else(|why| Verdict::Refused(why.to_string()), Verdict::Genuine)
        }
    };
}

fn accept(_: On<AcceptInvitation>, mut commands: Commands, mut invitation: Single<&mut Invitation>, mut saves: Saves) {
    invitation.is_accepted = true;
    if let Some(challenge) = invitation.challenge() {
        let (landscape, name) = (challenge.landscape().key(), challenge.name.clone());
        saves.progress.update(&mut saves.storage, |progress| {
            progress.challenges.set_rival(landscape, Rival::Sender);
            // One that is too long for a link came as a file, which the player still has.
            if let Ok(query) = Link::query_for_challenge(challenge) {
                progress.challenges.receive(ReceivedLink { landscape, name, query });
            }
        });
    }
    commands.write_message(StartGame::Landscape(invitation.landscape.clone(), IfInProgress::Ask));
}
