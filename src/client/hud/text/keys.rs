//! The strip of keys at the foot of the screen.

use bevy::prelude::*;
use meridian_app::{ReturnStack, Scripted};
use meridian_core::session::Session;
use meridian_game::{Offering, OfferingItem, Shown};
use meridian_input::{Device, Pointer, Prompts};
use meridian_storage::Control;
use meridian_view::camera::Viewpoint;
use meridian_words::tr;

use super::cards::is_first_level;
use super::{HudText, Priority};

/// In the order in which they are worth learning.
const STRIP: [Control; 13] = {
    use Control::*;
    [Absorb, Boulder, Robot, Transfer, Hint, Retro, Pause, Map, Reach, UTurn, Rewind, Tuning, Hyperspace]
};

/// A few are shown at a time, so that each that is learned makes way for the next.
const MOST_AT_A_TIME: usize = 7;

pub(super) fn offer_keys(
    shown: Shown<(&Session, Offering, &mut HudText)>,
    stack: Res<ReturnStack>,
    prompts: Prompts,
    pointer: Single<&Pointer>,
    scripted: Option<Res<Scripted>>,
    viewpoint: Single<&Viewpoint>,
) {
    let (session, game, mut words) = shown.into_inner();
    if !stack.is_playing() || prompts.device() == Device::Touch {
        return;
    }
    if game.policy.teaches_keys || is_first_level(session) || prompts.settings.always_prompt {
        let strip = unlearned_keys(&game, &prompts);
        if !strip.is_empty() {
            words.keys.offer(Priority::Reminder, strip);
        }
    }
    if game.offers(Control::Wait) && prompts.newness(Control::Wait) > 0.0 {
        words.keys.offer(Priority::Teaching, prompts.fill(tr!("waiting-keys")));
    }
    if prompts.device() != Device::Keys || viewpoint.is_surrounding {
        return;
    }
    if **pointer == Pointer::Free && scripted.is_none() {
        words.keys.offer(Priority::Urgent, tr!("hud-click-to-look").into());
    } else if **pointer == Pointer::Refused {
        words.keys.offer(Priority::Urgent, tr!("hud-drag-to-look").into());
    }
}

fn unlearned_keys(game: &OfferingItem, prompts: &Prompts) -> String {
    let most = if prompts.settings.always_prompt { STRIP.len() } else { MOST_AT_A_TIME };
    let unlearned = STRIP.into_iter().filter(|&control| prompts.newness(control) > 0.0 && game.offers(control));
    // Spaces that do not break keep each key on one line with its name.
    let entries = unlearned.filter_map(|control| {
        let key = prompts.keys(control).next()?;
        Some(format!("[{key}]\u{a0}{}", control.brief().replace(' ', "\u{a0}")))
    });
    entries.take(most).collect::<Vec<_>>().join("    ")
}

impl HudText {
    /// Offers a strip of keys, such as `{Map} map`, while the player has the controls and they have keys.
    pub fn offer_keys(&mut self, keys: &str, stack: &ReturnStack, prompts: &Prompts) {
        if stack.is_playing() && prompts.device() != Device::Touch {
            self.keys.offer(Priority::Situation, prompts.fill(keys));
        }
    }
}
