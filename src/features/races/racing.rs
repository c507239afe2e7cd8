//! A game that is a race. Its room's clock drives it, and its player's actions go to the room as well as into it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use meridian_app::{
    AddInTurn, Clock, Earnings, FrameSystems, Leaving, Menu, Navigate, OpeningShot, Pausing, Policy, ReturnStack,
    Saving, Screen, Tool,
};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{
    ActionRefused, GameAddress, GameEvent, GameSource, KnownRules, OnHold, Purpose, StartGame, TickFraction,
    ViewOptions, ViewReset,
};
use meridian_input::Controls;
use meridian_race::Contact;
use meridian_storage::Control;
use meridian_words::{Phrase, tr};

use crate::{RACE_RESULT, RoomVisit};

pub fn plugin(app: &mut App) {
    let systems = (start_round, follow_players, run_race, keep_policy_true, show_result);
    app.add_in_turn(Update, FrameSystems::Drive, systems);
}

/// The countdown opens on the map, and this many seconds of it are spent in the robot.
const LOOKING_ROUND: f32 = 3.0;
/// Long enough to see who won.
const FINALE_SECONDS: f32 = 4.0;
/// How quickly a watcher's head follows the player's, in shares of the way a second.
const FOLLOWING_SPEED: f64 = 6.0;

const RACE: Policy = Policy {
    saving: Saving::Never,
    earnings: Earnings::NoResult,
    clock: Clock::Driven,
    leaving: Leaving { label: Phrase::new("race-leave-race"), ..Leaving::TO_TITLE },
    opening: OpeningShot::Map,
    // A race may be the first that a friend sees of the game.
    teaches_keys: true,
    ..Policy::USUAL
}
.without(&[Tool::Hints, Tool::Rewind, Tool::Restart], Phrase::new("race-no-hints"))
.without(&[Tool::Workshops], Phrase::new("race-no-workshops"));

const AGAINST_MODELS: Purpose = Purpose { name: "race against model players", policy: RACE };

const ON_A_RELAY: Purpose = Purpose {
    name: "race",
    policy: Policy { pausing: Pausing::GoesOn { heading: Phrase::new("race-goes-on") }, ..RACE },
};

const WATCHING: Purpose = Purpose {
    name: "watching a race",
    policy: ON_A_RELAY.policy.without(&[Tool::Actions, Tool::Reach], Phrase::new("race-only-watching")),
};

#[derive(Component, Clone, Copy)]
pub struct Racing {
    pub round: u32,
    pub is_watcher: bool,
    /// The time since the start, which is negative in the countdown.
    pub seconds: f32,
    seconds_over: f32,
}

impl Racing {
    /// 3, 2, 1, and then 0 for the first second of the race.
    pub fn count(&self) -> Option<u32> {
        (-LOOKING_ROUND..1.0).contains(&self.seconds).then(|| (-self.seconds).ceil() as u32)
    }
}

/// Starts a game for each race that the room begins.
fn start_round(mut commands: Commands, visit: Single<&RoomVisit>, races: Query<&Racing>) {
    let Some(round) = visit.guest.round() else { return };
    if races.iter().any(|racing| racing.round == round) {
        return;
    }
    let Some(session) = visit.guest.new_session() else { return };
    let is_watcher = visit.guest.seat().is_none();
    let purpose = match (is_watcher, &visit.relay) {
        (true, _) => &WATCHING,
        (false, Some(_)) => &ON_A_RELAY,
        (false, None) => &AGAINST_MODELS,
    };
    let racing = Racing { round, is_watcher, seconds: f32::MIN, seconds_over: 0.0 };
    let start = StartGame::new(GameSource::Session(session.into()), purpose);
    commands.write_message(start.with((racing, KnownRules, OnHold, GameAddress(visit.address()))));
}

/// Leaving asks first only while there is a race to lose, and nobody acts in the countdown.
fn keep_policy_true(
    mut commands: Commands,
    visit: Single<&RoomVisit>,
    race: Single<(Entity, &Racing, &mut Policy, Has<OnHold>)>,
) {
    let (game, racing, mut policy, is_on_hold) = race.into_inner();
    let is_running = visit.is_following(racing.round) && !visit.is_race_over();
    policy.leaving.warning = if racing.is_watcher || !is_running {
        None
    } else if visit.relay.is_some() {
        Some(Phrase::new("race-leave-relay-warning"))
    } else {
        Some(Phrase::new("race-leave-local-warning"))
    };
    if is_on_hold && !racing.is_watcher && racing.seconds >= 0.0 {
        commands.entity(game).remove::<OnHold>();
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Race {
    entity: Entity,
    session: &'static mut Session,
    racing: &'static mut Racing,
    view: &'static mut ViewOptions,
    fraction: &'static mut TickFraction,
}

fn run_race(
    mut visit: Single<&mut RoomVisit>,
    mut race: Single<Race>,
    mut events: MessageWriter<GameEvent>,
    mut refused: MessageWriter<ActionRefused>,
) {
    if !visit.is_following(race.racing.round) {
        return;
    }
    let game = race.entity;
    let now = visit.now;
    for event in visit.guest.play(&mut race.session, now) {
        events.write(GameEvent { game, player: event.player(), event });
    }
    for reason in visit.guest.declined.drain(..) {
        refused.write(ActionRefused { game, reason: tr!("race-too-late", reason = reason) });
    }

    let ticks = visit.guest.ticks(now);
    let seconds = (ticks / f64::from(Tick::PER_SECOND)) as f32;
    let begins_looking_round = race.racing.seconds < -LOOKING_ROUND && seconds >= -LOOKING_ROUND;
    if begins_looking_round && !race.racing.is_watcher {
        race.view.map = false;
    }
    race.racing.seconds = seconds;
    let ticks_ahead = ticks - f64::from(race.session.game().now().0);
    race.fraction.0 = if race.session.game().is_over() { 0.0 } else { ticks_ahead.clamp(0.0, 1.0) as f32 };
}

/// A watcher looks through one player's eyes after another. No looking round is sent, so the head turns to each action.
fn follow_players(
    mut commands: Commands,
    controls: Res<Controls>,
    stack: Res<ReturnStack>,
    time: Res<Time>,
    mut race: Single<Race>,
) {
    if !race.racing.is_watcher {
        return;
    }
    if stack.is_playing() && controls.pressed(Control::Transfer) {
        let next = if race.view.map { race.session.player().id } else { race.session.next_seat() };
        race.view.map = false;
        race.session.take_seat(next);
        commands.trigger(ViewReset::from(race.entity));
    }
    if let Some(robot) = race.session.robot() {
        race.session.gaze = race.session.gaze.toward(robot.aim, (FOLLOWING_SPEED * time.delta_secs_f64()).min(1.0));
    }
}

fn show_result(
    mut navigate: MessageWriter<Navigate>,
    stack: Res<ReturnStack>,
    time: Res<Time>,
    visit: Single<&RoomVisit>,
    mut racing: Single<&mut Racing>,
) {
    racing.seconds_over = if visit.is_race_over() { racing.seconds_over + time.delta_secs() } else { 0.0 };
    let is_due = racing.seconds_over > FINALE_SECONDS || matches!(visit.guest.contact, Contact::Ended(_));
    let menu = stack.menu();
    let is_free = stack.screen() == Screen::GAME && (menu.is_pause() || matches!(menu, Menu::NONE | Menu::LEAVING));
    if is_due && is_free {
        navigate.write(Navigate::Menu(Menu::NONE));
        navigate.write(Navigate::Menu(RACE_RESULT));
    }
}
