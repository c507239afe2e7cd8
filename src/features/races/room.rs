//! The room that the player is in: a relay's, or one in this program with model players. It outlasts its races.

use std::task::Poll;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, Navigate, ReturnStack, StartSystems, StayAwake};
use meridian_core::task::Task;
use meridian_game::MenuAddress;
use meridian_platform::{Socket, slices_for_a_frame};
use meridian_race::{Contact, Guest, Hello, Invite, LocalRoom, Offer, Plan, RelayAddress, ToRelay, Wish};
use meridian_storage::{Settings, Storage};

use crate::local_race::RaceNumber;
use crate::names::UNNAMED;
use crate::ticket::TicketStorage;
use crate::{LOBBY, RACE_RESULT, Racing, invitation, local_race};

pub fn plugin(app: &mut App) {
    app.add_observer(enter_room).add_observer(tell_room);
    app.add_in_turn(PreUpdate, StartSystems::Features, leave_room);
    app.add_in_turn(Update, FrameSystems::Drive, (listen, keep_ticket, keep_address));
}

/// The only way in which the game reaches out to an address.
#[derive(Event)]
pub(crate) enum EnterRoom {
    Local(Plan),
    Make(RelayAddress, Plan),
    Join(Invite),
    Watch(Invite),
}

#[derive(Event)]
pub(crate) struct TellRoom(pub ToRelay);

/// There is one at most.
#[derive(Component)]
#[require(Name::new("Room"))]
pub struct RoomVisit {
    pub guest: Guest,
    /// A room in this program has no relay.
    pub relay: Option<RelayAddress>,
    /// The room in which a seat was asked for by its code.
    pub(crate) asked_for: Option<Invite>,
    /// Only a room in this program is stored.
    pub(crate) kept_as: Option<RaceNumber>,
    /// A relay's race goes by the wall's clock. One in this program has its own, which stops in a menu.
    pub now: Duration,
    began: Instant,
    ticket_written: Option<TicketWritten>,
}

/// A ticket counts from when it was written, so it is written again this often, and for each race.
const TICKET_INTERVAL: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
struct TicketWritten {
    at: Duration,
    round: Option<u32>,
}

impl RoomVisit {
    fn new(guest: Guest, relay: Option<RelayAddress>, now: Duration) -> Self {
        Self { guest, relay, asked_for: None, kept_as: None, now, began: Instant::now(), ticket_written: None }
    }

    pub(crate) fn local(guest: Guest, number: RaceNumber, now: Duration) -> Self {
        Self { kept_as: Some(number), ..Self::new(guest, None, now) }
    }

    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { relay: self.relay.clone()?, code: self.guest.admission?.code })
    }

    /// The query that leads back to this room after a reload.
    pub(crate) fn address(&self) -> String {
        match self.invite().or_else(|| self.asked_for.clone()) {
            Some(invite) => invitation::own_address(&invite),
            None => self.kept_as.map(RaceNumber::address).unwrap_or_default(),
        }
    }

    /// Whether this is the room's latest race, and the room can still be heard from.
    pub(crate) fn is_following(&self, round: u32) -> bool {
        self.guest.round() == Some(round) && !matches!(self.guest.contact, Contact::Ended(_))
    }

    /// Only the room's word ends a race, and never a win that was merely predicted.
    pub(crate) fn is_race_over(&self) -> bool {
        self.guest.confirmed().is_some_and(|race| race.game().is_over())
    }

    /// Takes the place of any earlier visit, and opens the lobby.
    pub(crate) fn begin(self, commands: &mut Commands, earlier: Query<Entity, With<Self>>) {
        for visit in &earlier {
            commands.entity(visit).despawn();
        }
        let address = MenuAddress { menu: LOBBY, query: self.address() };
        commands.spawn((self, address));
        commands.write_message(Navigate::Menu(LOBBY));
    }
}

/// Only a lobby or a result is on the screen meanwhile, so the search can have much of each frame.
pub(crate) fn search_for_a_frame(offer: &mut Offer) -> Poll<<Offer as Task>::Answer> {
    slices_for_a_frame().map(|_| offer.slice()).find(Poll::is_ready).unwrap_or(Poll::Pending)
}

fn enter_room(
    request: On<EnterRoom>,
    mut commands: Commands,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    earlier: Query<Entity, With<RoomVisit>>,
) {
    let name = &settings.player_name;
    let on_relay = |relay: &RelayAddress, hello: Hello| {
        let guest = Guest::new(Box::new(Socket::open(relay.clone())), hello, Duration::ZERO);
        RoomVisit::new(guest, Some(relay.clone()), Duration::ZERO)
    };
    let visit = match request.event() {
        EnterRoom::Local(plan) => {
            let name = if name.trim().is_empty() { UNNAMED } else { name.trim() };
            let hello = Hello::new(name, true, Wish::Make(plan.clone()));
            let guest = Guest::new(Box::new(LocalRoom::new(search_for_a_frame)), hello, Duration::ZERO);
            RoomVisit::local(guest, RaceNumber::next(&storage), Duration::ZERO)
        }
        EnterRoom::Make(relay, plan) => {
            // Whoever makes a room is about to go and send its link, and must not miss the start.
            let is_ready = false;
            on_relay(relay, Hello::new(name, is_ready, Wish::Make(plan.clone())))
        }
        EnterRoom::Watch(invite) => on_relay(&invite.relay, Hello::new(name, true, Wish::enter(invite.code, true))),
        EnterRoom::Join(invite) => {
            let stored = storage.tokens_for(invite);
            let wish = Wish::Enter { code: invite.code, is_watcher: false, token: None, stored };
            RoomVisit { asked_for: Some(invite.clone()), ..on_relay(&invite.relay, Hello::new(name, true, wish)) }
        }
    };
    visit.begin(&mut commands, earlier);
}

fn tell_room(message: On<TellRoom>, mut visit: Single<&mut RoomVisit>) {
    let now = visit.now;
    visit.guest.send(message.0.clone(), now);
}

fn listen(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut visit: Single<&mut RoomVisit>,
) {
    if visit.relay.is_some() {
        visit.now = visit.began.elapsed();
    } else if visit.is_race_over() && stack.menu() != RACE_RESULT {
        // All that is left for the room to do is the rematch's search, which would make the finale stutter.
        return;
    } else if stack.is_playing() {
        visit.now += time.delta().mul_f32(settings.game_speed);
    }
    let now = visit.now;
    visit.guest.listen(now);
    for mismatch in visit.guest.mismatches.drain(..) {
        meridian_platform::complain(mismatch);
    }
    let is_searching = visit.guest.room.as_ref().is_none_or(|room| room.offer.is_none());
    if (visit.relay.is_some() || is_searching) && !matches!(visit.guest.contact, Contact::Ended(_)) {
        commands.trigger(StayAwake);
    }
}

fn keep_ticket(mut visit: Single<&mut RoomVisit>, mut storage: ResMut<Storage>) {
    let now = TicketWritten { at: visit.now, round: visit.guest.round() };
    if visit.ticket_written.is_some_and(|last| last.round == now.round && now.at < last.at + TICKET_INTERVAL) {
        return;
    }
    if let Some(invite) = visit.invite()
        && let Some(admission) = visit.guest.admission
        && let Some(hold) = visit.guest.seat_hold()
    {
        storage.keep_ticket(invite, admission.token, hold);
        visit.ticket_written = Some(now);
    }
}

/// A room that is being made has no code until the relay has answered.
fn keep_address(room: Single<(&RoomVisit, &mut MenuAddress)>) {
    let (visit, mut address) = room.into_inner();
    if address.query.is_empty() {
        address.query = visit.address();
    }
}

/// The player is in a room for as long as its lobby or its race is open. Closing the game does not leave it, so they
/// can come back.
fn leave_room(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut storage: ResMut<Storage>,
    room: Single<(Entity, &mut RoomVisit)>,
    races: Query<(), With<Racing>>,
) {
    if !races.is_empty() || stack.holds(LOBBY) {
        return;
    }
    let (entity, mut visit) = room.into_inner();
    let now = visit.now;
    visit.guest.send(ToRelay::Leave, now);
    if let Some(number) = visit.kept_as {
        local_race::forget(&mut storage, number);
    }
    // A relay that could not be reached may still have the seat, and another tab may be sitting in it.
    if let Some((invite, admission)) = visit.invite().zip(visit.guest.admission) {
        if visit.guest.contact == Contact::Open || visit.guest.is_seat_gone() {
            storage.give_up_ticket(&invite, Some(admission.token));
        }
    } else if let Some(invite) = visit.asked_for.as_ref().filter(|_| visit.guest.is_seat_gone()) {
        storage.give_up_ticket(invite, None);
    }
    commands.entity(entity).despawn();
}
