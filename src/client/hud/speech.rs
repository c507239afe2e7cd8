//! Tells a screen reader what the HUD has newly to say.

use bevy::prelude::*;
use meridian_game::Shown;
use meridian_widgets::Announce;

use crate::HudText;

/// The warning, the refusal, the card and the captions, as they were last announced.
#[derive(Component, Default)]
pub struct Announced(Vec<String>);

pub fn announce(shown: Shown<(&HudText, &mut Announced)>, mut announcements: MessageWriter<Announce>) {
    let (words, mut announced) = shown.into_inner();
    let card = words.card.get().map(|card| [&*card.heading, &card.quotation, &card.text].join("\n"));
    let refusal = words.refusal.as_ref().map(|refusal| refusal.text.clone());
    let texts = [words.warning.clone(), refusal, card].into_iter().flatten().chain(words.captions.iter().cloned());
    let earlier = std::mem::take(&mut announced.0);
    for text in texts {
        // A countdown is not said again at each second.
        let gist = text.replace(|letter: char| letter.is_ascii_digit(), "");
        if !earlier.contains(&gist) {
            announcements.write(Announce(text));
        }
        announced.0.push(gist);
    }
}
