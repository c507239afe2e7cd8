//! Wins that arrive, or are about to be sent. No win is believed until it has been replayed here.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{AddInTurn, Backdrop, FrameSystems, Menu, Navigate, ReturnStack, StayAwake};
use meridian_challenge::{Challenge, Link, Mismatch, Proof, Recap, RecapTask};
use meridian_core::generate::{Land, LandscapeId};
use meridian_core::record::{Record, Replaying};
use meridian_core::rules::{TooMuchWork, WorkLimit};
use meridian_game::{
    AddLinkKey, ArrivedLink, GameSource, LandscapeReceived, LinkProblem, MenuAddress, Purpose, RecordOpened, StartGame,
};
use meridian_platform::SolverTask;
use meridian_storage::{ReceivedLink, Rival, Saves};
use meridian_words::{InWords, tr};

/// Offers a win to race.
pub const INVITATION: Menu = Menu::anywhere("invitation").with_backdrop(Backdrop::Own);
/// Offers a win to send.
pub const SHARE: Menu = Menu::anywhere("share");

pub fn plugin(app: &mut App) {
    app.add_link_key("challenge", open_challenge_link);
    app.add_observer(take_sent_record).add_observer(accept).add_observer(put_off).add_observer(replace_earlier);
    app.add_observer(lift_work_limit);
    app.add_in_turn(Update, FrameSystems::Features, judge);
}

/// The win that was last opened in one of the two menus.
#[derive(Component)]
pub struct Invitation {
    menu: Menu,
    pub landscape: LandscapeId,
    /// The name that the win came under. The player's own has none.
    pub sender: Option<String>,
    pub check: WinCheck,
    /// What the win came as, while it may have to be replayed again with no limit on the work.
    source: Option<WinSource>,
    pub is_accepted: bool,
    /// The player has gone to learn the game first, and is offered the way back.
    pub is_put_off: bool,
}

/// Marks the [`Invitation`] that is to be sent, and not raced.
#[derive(Component)]
pub(crate) struct Outgoing;

enum WinSource {
    Link(Proof),
    Record(Box<Record>),
}

type Replayed = Result<Result<Arc<Recap>, Mismatch>, TooMuchWork>;

pub enum WinCheck {
    Replaying(SolverTask<Replayed>),
    /// Replaying the win would take far longer than any real game does. The player may still ask for it.
    PastWorkLimit,
    Genuine(Challenge),
    /// The win is not believed, for this reason.
    Refused(String),
}

/// Starts the invitation's landscape, against its win if that is genuine.
#[derive(Event)]
pub(crate) struct AcceptInvitation;

/// Replays the invitation's win however long that takes.
#[derive(Event)]
pub(crate) struct LiftWorkLimit;

/// Keeps the invitation for later.
#[derive(Event)]
pub(crate) struct PutOffInvitation;

pub(crate) type Incoming<'w, 's, Data> = Single<'w, 's, Data, Without<Outgoing>>;

impl Invitation {
    pub fn challenge(&self) -> Option<&Challenge> {
        match &self.check {
            WinCheck::Genuine(challenge) => Some(challenge),
            WinCheck::Replaying(_) | WinCheck::PastWorkLimit | WinCheck::Refused(_) => None,
        }
    }

    fn new(menu: Menu, landscape: LandscapeId, sender: Option<String>, check: WinCheck) -> Self {
        Self { menu, landscape, sender, check, source: None, is_accepted: false, is_put_off: false }
    }

    pub(crate) fn of_record(menu: Menu, record: &Record) -> Self {
        let source = WinSource::Record(record.clone().into());
        Self::from_source(menu, record.identify(&[]), record.sender.clone(), source)
    }

    /// A win that the player is sending is one that they have played or watched, so only one that arrives has a limit.
    fn from_source(menu: Menu, landscape: LandscapeId, sender: Option<String>, source: WinSource) -> Self {
        let limit = if menu == SHARE { WorkLimit::Lifted } else { WorkLimit::Stated };
        let check = source.replay(&landscape, limit);
        Self { source: Some(source), ..Self::new(menu, landscape, sender, check) }
    }

    /// For a win of the player's own that has been replayed already.
    pub(crate) fn to_send(recap: Arc<Recap>) -> Self {
        Self::new(SHARE, recap.landscape.clone(), None, WinCheck::Replaying(SolverTask::done(Ok(Ok(recap)))))
    }

    pub(crate) fn show<'a>(self, commands: &'a mut Commands) -> EntityCommands<'a> {
        let menu = self.menu;
        commands.write_message(Navigate::Menu(menu));
        let mut entity = commands.spawn((Name::new("Invitation"), self));
        entity.insert_if(Outgoing, || menu == SHARE);
        entity
    }
}

impl WinSource {
    fn replay(&self, landscape: &LandscapeId, limit: WorkLimit) -> WinCheck {
        let task = match self {
            Self::Record(record) => RecapTask::of_record(record, landscape.clone()),
            Self::Link(proof) => match proof.replay_on(landscape) {
                Ok(task) => task,
                Err(unplayable) => return WinCheck::Refused(unplayable.in_words()),
            },
        };
        WinCheck::Replaying(SolverTask::certain(task.within(limit)))
    }
}

fn lift_work_limit(_: On<LiftWorkLimit>, mut invitation: Incoming<&mut Invitation>) {
    if let Some(source) = invitation.source.take() {
        invitation.check = source.replay(&invitation.landscape, WorkLimit::Lifted);
    }
}

/// Each menu has one invitation at most.
fn replace_earlier(added: On<Add, Invitation>, mut commands: Commands, invitations: Query<(Entity, &Invitation)>) {
    let Ok((_, newest)) = invitations.get(added.entity) else { return };
    for (entity, invitation) in &invitations {
        if entity != added.entity && invitation.menu == newest.menu {
            commands.entity(entity).despawn();
        }
    }
}

fn open_challenge_link(link: &ArrivedLink, commands: &mut Commands) -> Result<(), LinkProblem> {
    let Link { landscape: Some(landscape), proof: Some(proof), .. } = &link.contents else {
        return Err(LinkProblem::NamesNothing);
    };
    if let Land::Made(made) = landscape.land() {
        commands.trigger(LandscapeReceived(made.clone()));
    }
    let invitation = match proof {
        Ok(proof) => {
            let source = WinSource::Link(proof.clone());
            Invitation::from_source(INVITATION, landscape.clone(), Some(proof.name.clone()), source)
        }
        Err(damage) => Invitation::new(INVITATION, landscape.clone(), None, WinCheck::Refused(damage.in_words())),
    };
    let address = MenuAddress { menu: INVITATION, query: Link::in_address(&link.query) };
    invitation.show(commands).insert(address);
    Ok(())
}

/// A record that names its sender is a challenge that came as a file.
fn take_sent_record(mut opened: On<RecordOpened>, mut commands: Commands) {
    if let Some(record) = opened.0.take_if(|record| record.sender.is_some()) {
        Invitation::of_record(INVITATION, &record).show(&mut commands);
    }
}

/// Closing an invitation's menu stops its replay.
fn judge(mut commands: Commands, stack: Res<ReturnStack>, mut invitations: Query<(Entity, &mut Invitation)>) {
    for (entity, mut invitation) in &mut invitations {
        let is_abandoned = !invitation.is_added() && !stack.holds(invitation.menu);
        let WinCheck::Replaying(task) = &mut invitation.check else { continue };
        if is_abandoned {
            commands.entity(entity).despawn();
            continue;
        }
        commands.trigger(StayAwake);
        if let Poll::Ready(replayed) = task.poll(&mut commands) {
            invitation.check = verdict_on(replayed, invitation.sender.as_deref().unwrap_or_default());
        }
    }
}

fn verdict_on(replayed: Option<Replayed>, name: &str) -> WinCheck {
    let recap = match replayed {
        Some(Ok(Ok(recap))) => recap,
        Some(Ok(Err(mismatch))) => return WinCheck::Refused(mismatch.in_words()),
        Some(Err(_)) => return WinCheck::PastWorkLimit,
        None => return WinCheck::Refused(tr!("challenge-not-replayed").into()),
    };
    match Challenge::new(name, recap) {
        Ok(challenge) => WinCheck::Genuine(challenge),
        Err(not_genuine) => WinCheck::Refused(not_genuine.in_words()),
    }
}

fn accept(
    _: On<AcceptInvitation>,
    mut commands: Commands,
    mut invitation: Incoming<&mut Invitation>,
    mut saves: Saves,
) {
    invitation.is_accepted = true;
    invitation.is_put_off = false;
    if let Some(challenge) = invitation.challenge() {
        keep(challenge, &mut saves);
        let landscape = challenge.landscape().key();
        saves.progress.update(&mut saves.storage, |progress| progress.challenges.set_rival(landscape, Rival::Sender));
    }
    commands.write_message(StartGame::new(GameSource::Exact(invitation.landscape.clone()), &Purpose::FOR_KEEPS));
}

fn put_off(_: On<PutOffInvitation>, mut invitation: Incoming<&mut Invitation>, mut saves: Saves) {
    invitation.is_put_off = true;
    if let Some(challenge) = invitation.challenge() {
        keep(challenge, &mut saves);
    }
}

/// Lists it under *Challenges*. One that is too long for a link came as a file, which the player still has.
fn keep(challenge: &Challenge, saves: &mut Saves) {
    let Ok(query) = Link::query_for_challenge(challenge) else { return };
    let link = ReceivedLink { landscape: challenge.landscape().key(), name: challenge.name.clone(), query };
    saves.progress.update(&mut saves.storage, |progress| {
        progress.note_name(challenge.landscape());
        progress.challenges.receive(link);
    });
}
