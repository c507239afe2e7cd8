//! The last words and the credits, after a campaign's ending or the last level of Endless.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use meridian_app::{Menu, Navigate};
use meridian_core::campaign::Campaign;
use meridian_game::Active;
use meridian_widgets::blocks::blocks;
use meridian_widgets::{AddMenus, MenuUi, Page, sheet, theme};
use meridian_words::{campaign_text, tr};

use super::Vigil;

pub const ENDING: Menu = Menu::over_game("ending");

pub fn plugin(app: &mut App) {
    app.add_menu(ENDING, draw);
}

const SECONDS_A_LINE: f32 = 3.0;
const FADE_SECONDS: f32 = 1.5;

/// It has a first line of its own, and the rest of the Ascent's.
fn after_endless() -> Vec<String> {
    let ascent = Campaign::ascent();
    let verse = ascent.ending.iter().skip(1).map(|line| campaign_text(ascent, line));
    [tr!("campaign-endless-ending").into()].into_iter().chain(verse).collect()
}

fn draw(mut page: Page, vigil: Option<Active<&Vigil>>, time: Res<Time>, mut seconds: Local<f32>) {
    *seconds = if page.is_just_opened() { 0.0 } else { *seconds + time.delta_secs() };
    let fate = vigil.as_ref().and_then(|vigil| vigil.fate());
    let words = fate.map_or_else(after_endless, |fate| fate.epilogue().map(String::from).into());
    let lines =
        words.into_iter().map(|line| (line, theme::PAPER)).chain([(tr!("campaign-credits").into(), theme::ENERGY)]);
    sheet(&page.canvas.context(), "ending", 460.0, |ui| {
        blocks(ui, "MERIDIAN", 380.0, theme::PAPER, *seconds);
        for (turn, (line, colour)) in lines.enumerate() {
            let opacity = ((*seconds - SECONDS_A_LINE * turn as f32) / FADE_SECONDS).clamp(0.0, 1.0);
            ui.add_space(10.0);
            ui.label(RichText::new(line).size(20.0).color(colour.gamma_multiply(opacity)));
        }
        ui.add_space(16.0);
        page.line(ui, tr!("campaign-to-title"), "", Navigate::Title);
        if let Some(vigil) = vigil
            && ui.choice(tr!("campaign-choose-otherwise"), tr!("campaign-choose-otherwise-remark"))
        {
            super::begin(&vigil.of, &mut page.commands);
        }
    });
}
