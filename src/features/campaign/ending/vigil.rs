//! The player's watch from the tower: the campaign's last lines, and then the climb, which a model player makes.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, Navigate, ReturnStack, is_playing};
use meridian_core::geometry::Aim;
use meridian_core::rules::{Game, Object};
use meridian_core::session::Session;
use meridian_game::{Active, Beacon, GameEvent, KnownCampaign, Shown};
use meridian_hud::{Card, HudText, Priority};
use meridian_input::Prompts;
use meridian_solver::{Mind, Model, Skill};
use meridian_words::{campaign_text, tr};

use super::ENDING;
use super::fate::{Deeds, Fate};
use super::summit::CLIMBER;

pub fn plugin(app: &mut App) {
    let watching =
        (let_time_pass.run_if(is_playing), wake_climber, keep_watch, mark_climber, face_climber, close_with_credits);
    app.add_in_turn(Update, FrameSystems::Features, watching);
    app.add_in_turn(Update, FrameSystems::HudFeatures, narrate);
}

const SECONDS_A_LINE: f32 = 4.5;
/// The climber waits to be seen, but no longer than this after the last line but one.
const LONGEST_WAIT: f32 = 20.0;
/// It counts as seen when the sights are within this many degrees of its bearing.
const SEEN_WITHIN: f64 = 30.0;
/// Long enough to see what has happened.
const SECONDS_BEFORE_CREDITS: f32 = 3.5;
/// In shares of the way a second.
const TURNING_SPEED: f64 = 2.0;

#[derive(Component)]
pub struct Vigil {
    pub(super) of: Arc<KnownCampaign>,
    phase: Phase,
    /// Since the phase began.
    seconds: f32,
    deeds: Deeds,
    has_shown_credits: bool,
}

enum Phase {
    Alone,
    Climbing(Box<Mind>),
    Over(Fate),
}

impl Vigil {
    pub(super) fn new(of: Arc<KnownCampaign>) -> Self {
        Self { of, phase: Phase::Alone, seconds: 0.0, deeds: default(), has_shown_credits: false }
    }

    pub fn fate(&self) -> Option<Fate> {
        if let Phase::Over(fate) = self.phase { Some(fate) } else { None }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.seconds = 0.0;
    }

    /// The campaign's last line is kept for the moment when the climber is seen.
    fn first_lines(&self) -> &[String] {
        self.of.campaign.ending.split_last().map_or(&[], |(_, first)| first)
    }

    /// Negative until the first lines have been said.
    fn seconds_searching(&self) -> f32 {
        self.seconds - SECONDS_A_LINE * self.first_lines().len() as f32
    }

    /// The campaign's own words, which are anybody's text, or else the game's, in which `{Absorb}` is a key.
    fn card(&self, prompts: &Prompts) -> Option<Card> {
        let line = match self.phase {
            Phase::Alone => self.first_lines().get((self.seconds / SECONDS_A_LINE) as usize),
            Phase::Climbing(_) => self.of.campaign.ending.last().filter(|_| self.seconds < 2.0 * SECONDS_A_LINE),
            Phase::Over(_) if self.has_shown_credits => None,
            Phase::Over(_) => return None,
        };
        let words = match (&self.phase, self.deeds.taken) {
            (Phase::Alone, _) => tr!("campaign-vigil-look"),
            (Phase::Over(_), _) => tr!("campaign-vigil-over"),
            (_, 0) if self.deeds.has_given => tr!("campaign-vigil-given"),
            (_, 0) => tr!("campaign-vigil-choices"),
            (_, 1) => tr!("campaign-vigil-taken-once"),
            _ => tr!("campaign-vigil-taken-twice"),
        };
        let quotation = line.map(|line| Card::quoting("", &campaign_text(&self.of.campaign, line)));
        Some(quotation.unwrap_or_else(|| Card::plain(prompts.fill(words))))
    }
}

fn keep_watch(active: Active<(Entity, &mut Session, &mut Vigil)>, mut events: MessageReader<GameEvent>) {
    let (game, mut session, mut vigil) = active.into_inner();
    let events = GameEvent::of(game, &mut events);
    events.iter().for_each(|&event| vigil.deeds.note(event));
    let has_given_up = match &mut vigil.phase {
        Phase::Alone => false,
        Phase::Climbing(mind) => {
            mind.see(session.game(), &events);
            climb(mind, &mut session);
            mind.has_given_up()
        }
        Phase::Over(_) => return,
    };
    if let Some(fate) = vigil.deeds.fate(session.game(), has_given_up) {
        vigil.enter(Phase::Over(fate));
    }
}

fn let_time_pass(mut vigil: Active<&mut Vigil>, time: Res<Time>) {
    vigil.seconds += time.delta_secs();
}

fn wake_climber(active: Active<(&Session, &mut Vigil)>) {
    let (session, mut vigil) = active.into_inner();
    let waited = vigil.seconds_searching();
    if matches!(vigil.phase, Phase::Alone)
        && (waited >= 0.0 && is_climber_seen(session) || waited > LONGEST_WAIT)
        && let Some(mind) = Mind::new(session.game(), CLIMBER, climbers_skill(), 0)
    {
        vigil.enter(Phase::Climbing(mind.into()));
    }
}

/// It spends its time on building and not on looking, so that each of its works stands long enough to be taken.
fn climbers_skill() -> Skill {
    Skill { key_seconds: 1.8, queue_rate: 0.0, ..Model::Expert.skill().slowed(0.25) }
}

/// From the tower the climber's works are specks, so the latest of them is marked.
fn mark_climber(active: Active<(&Session, &Vigil, &mut Beacon)>) {
    let (session, vigil, mut beacon) = active.into_inner();
    let square = match vigil.phase {
        Phase::Alone if vigil.seconds_searching() < 0.0 => None,
        Phase::Alone | Phase::Climbing(_) => {
            vigil.deeds.climbers_work.or_else(|| Some(climber(session.game())?.square))
        }
        Phase::Over(_) => None,
    };
    beacon.set_if_neq(Beacon(square));
}

fn climber(game: &Game) -> Option<Object> {
    game.object(game.player(CLIMBER)?.robot)
}

fn is_climber_seen(session: &Session) -> bool {
    session.robot().zip(climber(session.game())).is_some_and(|(watcher, climber)| {
        (watcher.square.bearing_to(climber.square) - session.gaze.yaw).signed_degrees().abs() < SEEN_WITHIN
    })
}

fn climb(mind: &mut Mind, session: &mut Session) {
    if session.game().now() >= mind.due()
        && let Some(command) = mind.think(session.game())
    {
        // A mind gives only commands that the rules allow.
        session.with_playthrough(|playthrough| playthrough.submit(command)).ok();
    }
}

/// The player may have been looking elsewhere as it arrived.
fn face_climber(active: Active<(&mut Session, &Vigil)>, time: Res<Time>) {
    let (mut session, vigil) = active.into_inner();
    if matches!(vigil.fate(), Some(Fate::Watched | Fate::Helped))
        && !vigil.has_shown_credits
        && let Some((watcher, climber)) = session.robot().zip(climber(session.game()))
    {
        let aim = Aim::between(watcher.eye(), climber.eye()).clamped();
        session.gaze = session.gaze.toward(aim, (TURNING_SPEED * time.delta_secs_f64()).min(1.0));
    }
}

fn close_with_credits(mut vigil: Active<&mut Vigil>, mut navigate: MessageWriter<Navigate>) {
    if vigil.fate().is_some() && vigil.seconds > SECONDS_BEFORE_CREDITS && !vigil.has_shown_credits {
        vigil.has_shown_credits = true;
        navigate.write(Navigate::Menu(ENDING));
    }
}

fn narrate(shown: Shown<(&Vigil, &mut HudText)>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (vigil, mut words) = shown.into_inner();
    words.place = tr!("campaign-the-end").into();
    words.remarks.clear();
    words.card = default();
    if let Some(card) = vigil.card(&prompts).filter(|_| stack.is_playing()) {
        words.card.offer(Priority::Answer, card);
    }
}
