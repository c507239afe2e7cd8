//! The cards that any game may show: its name as it opens, a hint, and the last steps to a win.

use bevy::prelude::*;
use meridian_app::{Policy, ReturnStack, Tool};
use meridian_core::difficulty::Level;
use meridian_core::rules::{Origin, Status};
use meridian_core::session::Session;
use meridian_game::{Advice, Opening, Shown, ViewOptions};
use meridian_input::{Device, Prompts};
use meridian_words::tr;

use super::{Card, HudText, Priority};

/// The goal is stated on the first level until the player has made this many moves.
const MOVES_WITH_THE_GOAL: usize = 4;

type Advised<'a> = (&'a Session, &'a Policy, &'a ViewOptions, &'a Advice, Has<Opening>, &'a mut HudText);

pub(super) fn offer_cards(shown: Shown<Advised>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (session, policy, view, advice, is_opening, mut words) = shown.into_inner();
    if !stack.is_playing() || !policy.allows(Tool::Actions) || session.player().status != Status::Playing {
        return;
    }
    if let Some(reminder) = reminder(session) {
        words.card.offer(Priority::Reminder, Card::plain(prompts.fill(reminder)));
    }
    if is_opening && !is_first_level(session) {
        let card = Card::new(&words.place, how_to_begin(prompts.device()));
        words.card.offer(Priority::Situation, card);
    } else if view.map && !is_opening {
        words.card.offer(Priority::Situation, Card::plain(prompts.fill(tr!("hud-map-card"))));
    }
    if let Some(advice) = advice.text(session) {
        words.card.offer(Priority::Answer, Card::plain(prompts.fill(&advice)));
    }
}

pub(super) fn is_first_level(session: &Session) -> bool {
    matches!(session.game().origin(), Origin::Level { level: Level::FIRST, .. })
}

fn reminder(session: &Session) -> Option<&'static str> {
    let game = session.game();
    if session.robot().is_some_and(|robot| game.board().pile(robot.square).tower) {
        Some(tr!("hud-goal-on-tower"))
    } else if game.is_sentinel_absorbed() {
        Some(tr!("hud-goal-after-sentinel"))
    } else if is_first_level(session) && session.playthrough().commands().len() < MOVES_WITH_THE_GOAL {
        Some(tr!("hud-goal"))
    } else {
        None
    }
}

fn how_to_begin(device: Device) -> &'static str {
    match device {
        Device::Keys => tr!("hud-begin-by-key"),
        Device::Pad | Device::Hands => tr!("hud-begin-by-button"),
        Device::Touch => tr!("hud-begin-by-touch"),
    }
}
