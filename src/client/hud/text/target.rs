//! Words for what is under the sights, and for why an action came to nothing.

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::geometry::{Height, Square};
use meridian_core::rules::{Effect, Event, Refusal, Status};
use meridian_core::session::Session;
use meridian_game::{ACTIONS, ActionRefused, GameEvent, OnHold, Shown, Target, ViewOptions};
use meridian_input::{Device, Prompts};
use meridian_storage::Control;
use meridian_widgets::fields::plain;
use meridian_widgets::sentence;
use meridian_words::{InWords, tr, with_decimal_mark};

use super::{HudText, ShownRefusal};

const CLIMBING: [Control; 4] = [Control::Absorb, Control::Boulder, Control::Robot, Control::Transfer];

pub(super) fn describe_refusal(
    shown: Shown<(Entity, &Session, &mut HudText)>,
    time: Res<Time>,
    prompts: Prompts,
    mut refused: MessageReader<ActionRefused>,
    mut events: MessageReader<GameEvent>,
) {
    let (game, session, mut words) = shown.into_inner();
    if let Some(refusal) = &mut words.refusal {
        refusal.seconds_left -= time.delta_secs();
        if refusal.seconds_left <= 0.0 || session.player().status != Status::Playing {
            words.refusal = None;
        }
    }
    let events = GameEvent::of_player(game, session, &mut events);
    if events.iter().any(|event| matches!(event, Event::Heard { .. })) {
        words.refusal = Some(shown_refusal(tr!("hud-heard"), &prompts));
    }
    if let Some(refusal) = refused.read().filter(|refusal| refusal.game == game).last() {
        words.refusal = Some(shown_refusal(&refusal.reason, &prompts));
    }
}

fn shown_refusal(reason: &str, prompts: &Prompts) -> ShownRefusal {
    let seconds_to_read = 2.0 + reason.chars().count() as f32 / 30.0;
    ShownRefusal { text: sentence(&prompts.fill(reason)), seconds_left: seconds_to_read }
}

pub(super) fn describe_target(
    shown: Shown<(&Session, &Target, &ViewOptions, Has<OnHold>, &mut HudText)>,
    stack: Res<ReturnStack>,
    prompts: Prompts,
) {
    let (session, target, view, is_on_hold, mut words) = shown.into_inner();
    let has_figures = prompts.settings.figures;
    let newness = CLIMBING.into_iter().map(|control| prompts.newness(control)).fold(0.0, f32::max);
    words.target_opacity = if has_figures { 1.0 } else { (0.4 + newness).min(1.0) };
    words.target.clear();
    words.choices.clear();

    let can_act = stack.is_playing() && !view.map && !is_on_hold && session.player().status == Status::Playing;
    if !can_act || newness == 0.0 && !has_figures {
        return;
    }
    match target.square {
        Ok(square) => {
            if has_figures {
                words.target = figures_of(square, session);
            }
            words.choices = choices(session, target, &prompts);
        }
        // The sights are on these most of the time, so they are explained only once an action has failed on them.
        Err(Refusal::Sky | Refusal::Slope) => {}
        Err(refusal) => {
            if let Some(object) = target.pointed {
                words.target = sentence(&object.kind.in_words());
            }
            words.choices = sentence(&refusal.in_words());
        }
    }
}

/// What stands on the square, and how high a robot's eye would be there.
fn figures_of(square: Square, session: &Session) -> String {
    let game = session.game();
    let top = game.top(square).filter(|top| !top.is_vanishing());
    let feet = match top {
        Some(top) if top.kind.lift().is_none() => top.feet,
        _ => game.board().platform(square).unwrap_or_default(),
    };
    let eye = feet + Height::EYE;
    let own_eye = session.robot().map_or(Height(0), |robot| robot.feet + Height::EYE);
    let name = top.map_or_else(|| tr!("hud-bare-square").into(), |top| sentence(&top.kind.in_words()));
    let rise = with_decimal_mark(&format!("{:+}", (eye - own_eye).squares()));
    tr!("hud-target-figures", name = name, square = square.to_string(), height = plain(eye.squares()), rise = rise)
}

/// Asks the same check as the action would, so the two cannot disagree.
fn choices(session: &Session, target: &Target, prompts: &Prompts) -> String {
    let mut offered = Vec::new();
    let mut refusals = Vec::new();
    for (control, action) in ACTIONS.into_iter().filter(|(control, _)| CLIMBING.contains(control)) {
        match session.check(target.aim, action) {
            Ok(effect) if prompts.newness(control) > 0.0 => offered.push(choice(control, effect, session, prompts)),
            Ok(_) => {}
            Err(refusal) => refusals.push(refusal),
        }
    }
    let is_all_refused = refusals.len() == CLIMBING.len();
    match refusals.into_iter().find(|&refusal| is_telling(refusal)) {
        Some(refusal) if is_all_refused => sentence(&refusal.in_words()),
        _ => offered.join("    "),
    }
}

fn choice(control: Control, effect: Effect, session: &Session, prompts: &Prompts) -> String {
    let deed = match effect {
        Effect::Absorb(object) => tr!("hud-choice-absorb", energy = session.game().worth(object.square)),
        Effect::Create { kind, .. } => tr!("hud-choice-create", kind = kind.in_words(), energy = kind.energy()),
        _ => tr!("hud-choice-transfer").into(),
    };
    if prompts.device() == Device::Touch { deed } else { format!("[{}] {deed}", prompts.key(control)) }
}

/// Whether a refusal says anything that the player cannot see.
fn is_telling(refusal: Refusal) -> bool {
    !refusal.is_passing() && !matches!(refusal, Refusal::NothingToAbsorb | Refusal::Tower | Refusal::NoRobot)
}
