//! What a race has to say, to a racer, to a watcher or in a replay.

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_hud::{Card, HudText, Priority};
use meridian_input::Prompts;
use meridian_race::Contact;
use meridian_words::{decimal, tr};

use crate::{Racing, RoomVisit, Standings};

pub(super) fn offer_cards(
    shown: Shown<(&Session, &Standings, Option<&Racing>, &mut HudText)>,
    visit: Option<Single<&RoomVisit>>,
    prompts: Prompts,
) {
    let (session, standings, racing, mut words) = shown.into_inner();
    let is_cut_off = visit.is_some_and(|visit| matches!(visit.guest.contact, Contact::Broken(_)));
    let card = match racing {
        Some(_) if is_cut_off => Some(Card::new(tr!("race-no-connection"), tr!("race-no-connection-text"))),
        Some(racing) if !racing.is_watcher => card_for_racer(session, standings, racing),
        _ => card_for_anybody(session, standings),
    };
    if let Some(Card { heading, text, .. }) = card {
        words.card.offer(Priority::Urgent, Card::new(heading, prompts.fill(&text)));
    }
}

fn card_for_racer(session: &Session, standings: &Standings, racing: &Racing) -> Option<Card> {
    let game = session.game();
    let own = session.player();
    if game.winner() == Some(own.id) {
        return Some(Card::plain(tr!("race-you-have-won")));
    }
    if game.is_over() {
        return card_for_anybody(session, standings);
    }
    if let Some(returns_at) = own.racer.and_then(|racer| racer.returns_at) {
        let seconds = (returns_at - game.now()).seconds().ceil();
        return Some(Card::new(tr!("race-you-are-out"), tr!("race-back-in", seconds = decimal(seconds, 0))));
    }
    match game.claim() {
        Some((seat, left)) if seat == own.id => {
            let heading = tr!("race-tower-is-yours", seconds = decimal(left.seconds().ceil(), 0));
            Some(Card::new(heading, last_steps(session)))
        }
        Some(_) => card_for_anybody(session, standings),
        None => (racing.seconds < 1.0).then(|| Card::new(tr!("race-title"), tr!("race-goal"))),
    }
}

fn last_steps(session: &Session) -> &'static str {
    let is_on_tower = session.robot().is_some_and(|robot| session.game().board().pile(robot.square).tower);
    if is_on_tower { tr!("race-last-step") } else { tr!("race-last-steps") }
}

fn card_for_anybody(session: &Session, standings: &Standings) -> Option<Card> {
    let game = session.game();
    if let Some(winner) = game.winner() {
        return Some(Card::new(standings.name_of(winner), tr!("race-has-won")));
    }
    if game.is_over() {
        return Some(Card::plain(tr!("race-time-is-up")));
    }
    let (seat, left) = game.claim()?;
    let seconds = left.seconds().ceil();
    Some(Card::new(standings.name_of(seat), tr!("race-has-tower", seconds = decimal(seconds, 0))))
}

pub(super) fn offer_watchers_keys(shown: Shown<(&Racing, &mut HudText)>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (racing, mut words) = shown.into_inner();
    if racing.is_watcher {
        words.offer_keys(tr!("race-watchers-keys"), &stack, &prompts);
    }
}
