//! What a screen reader is told: each screen as it opens, each notice, and whatever else is announced.

#[cfg(not(target_arch = "wasm32"))]
mod access_kit;

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use meridian_app::{Notices, Place, ReturnStack};
use meridian_platform::IS_BROWSER;
use meridian_words::tr;

use crate::{EguiCanvas, UiSystems, painted};

pub fn plugin(app: &mut App) {
    app.add_message::<Announce>().register_required_components::<EguiContext, Speech>();
    let speaking = (announce_screen, announce_notices, announce_focus.run_if(|| IS_BROWSER), speak);
    app.add_systems(EguiPrimaryContextPass, speaking.chain().in_set(UiSystems::Speech));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(access_kit::plugin);
}

/// A menu fades in, and egui paints nothing of it in its first frame.
const FRAMES_TO_APPEAR: u32 = 2;
/// A longer screen is a list, which is better read a line at a time.
const LONGEST_SCREEN: usize = 700;

/// Words for a screen reader to say. A `[key]` loses its brackets.
#[derive(Message)]
pub struct Announce(pub String);

#[derive(Component, Default)]
pub struct Speech {
    /// What was last announced.
    pub said: String,
    /// Where the player is, and for how many frames they have been there.
    place: Option<(Place, u32)>,
    notices_said: usize,
    /// What was last said of the widget that has the focus.
    focus: String,
}

/// The HUD says for itself what matters in play.
fn announce_screen(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    mut speech: Single<&mut Speech>,
    mut announcements: MessageWriter<Announce>,
) {
    let frames =
        speech.place.filter(|&(place, _)| place == stack.place()).map_or(0, |(_, frames)| frames.saturating_add(1));
    speech.place = Some((stack.place(), frames));
    if frames != FRAMES_TO_APPEAR || stack.is_playing() {
        return;
    }
    let mut words = String::new();
    painted::for_each_text(&canvas.context(), |text| {
        if words.len() < LONGEST_SCREEN && !text.is_empty() {
            words.extend([text, "\n"]);
        }
    });
    announcements.write(Announce(words));
}

fn announce_notices(
    notices: Res<Notices>,
    mut speech: Single<&mut Speech>,
    mut announcements: MessageWriter<Announce>,
) {
    let new = notices.count - std::mem::replace(&mut speech.notices_said, notices.count);
    let texts = notices.past.iter().skip(notices.past.len().saturating_sub(new));
    announcements.write_batch(texts.cloned().map(Announce));
}

/// A desktop's screen reader follows the focus by itself.
fn announce_focus(mut canvas: EguiCanvas, mut speech: Single<&mut Speech>, mut announcements: MessageWriter<Announce>) {
    let ctx = canvas.context();
    let Some(focused) = ctx.memory(|memory| memory.focused()) else {
        // Describing the widgets takes time, which play cannot spare.
        ctx.disable_accesskit();
        speech.focus.clear();
        return;
    };
    ctx.enable_accesskit();
    let words = ctx.accesskit_node_builder(focused, |widget| describe(widget)).unwrap_or_default();
    if !words.is_empty() && words != speech.focus {
        speech.focus.clone_from(&words);
        announcements.write(Announce(words));
    }
}

fn describe(widget: &accesskit::Node) -> String {
    let is_on = widget.toggled().map(|toggled| toggled == accesskit::Toggled::True);
    let state = is_on.map(|is_on| if is_on { tr!("speech-on") } else { tr!("speech-off") });
    let number = widget.numeric_value().map(crate::fields::plain);
    let parts: Vec<_> = [widget.label().or(widget.value()), state, number.as_deref()].into_iter().flatten().collect();
    parts.join("\n")
}

fn speak(mut canvas: EguiCanvas, mut announcements: MessageReader<Announce>, mut speech: Single<&mut Speech>) {
    let words: Vec<_> = announcements.read().map(|Announce(words)| words.trim().replace(['[', ']'], "")).collect();
    if words.iter().any(|words| !words.is_empty()) {
        let mut words = words.join("\n");
        // A screen reader speaks only when the text is another.
        if words == speech.said {
            words.push(' ');
        }
        meridian_platform::announce(&words);
        speech.said = words;
    }
    canvas.context().accesskit_node_builder(egui::Id::new("speech"), |node| {
        node.set_role(accesskit::Role::Status);
        node.set_live(accesskit::Live::Polite);
        node.set_label(speech.said.as_str());
    });
}
