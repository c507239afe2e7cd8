//! Any level and seed, with the landscape shown behind the menu.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use strum::VariantArray;

use super::Page;
use crate::client::app::Navigate;
use crate::client::game::{CampaignCurves, IfInProgress, StartGame, Watch};
use crate::client::storage::{Difficulty, Settings};
use crate::client::ui::fields::{level_slider, text_field};
use crate::client::ui::{MenuUi, sheet, theme};
use crate::difficulty::Level;
use crate::generate::LandscapeId;
use crate::rules::Origin;

#[derive(Default)]
pub struct Form {
    level: Level,
    seed: String,
    /// What was last shown, and why it could not be.
    tried: Option<(LandscapeId, Result<(), String>)>,
}

pub(super) fn draw(
    mut page: Page,
    (mut settings, mut campaign): (ResMut<Settings>, ResMut<CampaignCurves>),
    mut form: Local<Form>,
) {
    let form = &mut *form;
    let seed = if form.seed.trim().is_empty() { Ok(0) } else { form.seed.trim().parse::<u64>() };
    let seed = seed.map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX));
    let landscape = seed.clone().and_then(|seed| {
        let wanted = LandscapeId::new(Origin::Level { level: form.level, seed }, campaign.curves(&settings));
        form.tried.take_if(|tried| page.is_just_opened() || tried.0 != wanted);
        form.tried.get_or_insert_with(|| (wanted.clone(), page.preview(&wanted))).1.clone().map(|()| wanted)
    });
    sheet(&page.canvas.context(), "new game", 380.0, |ui| {
        ui.title("New game");
        ui.section("Level");
        ui.horizontal(|ui| level_slider(ui, &mut form.level, ui.available_width() - 80.0));
        ui.section("Seed");
        ui.horizontal(|ui| {
            text_field(ui, "Seed", &mut form.seed, 190.0);
            if ui.button("Another").clicked() {
                form.seed = seed.map_or(0, |seed| seed.wrapping_add(1)).to_string();
            }
        });
        ui.section("Curves");
        ui.horizontal_wrapped(|ui| {
            let chosen = campaign.difficulty(&settings);
            for &difficulty in Difficulty::VARIANTS {
                if ui.selectable_label(chosen == difficulty, difficulty.to_string()).clicked() && chosen != difficulty {
                    (settings.difficulty, campaign.given) = (difficulty, None);
                }
            }
        });
        ui.add_space(16.0);
        match landscape {
            Ok(landscape) => {
                page.line(ui, "Play", "", StartGame::Landscape(landscape.clone(), IfInProgress::Ask));
                page.line(ui, "Watch the solver win it", "", StartGame::Watch(Watch::Solution(landscape)));
            }
            Err(cause) => _ = ui.label(RichText::new(cause).color(theme::DANGER)),
        }
        page.line(ui, "Back", "", Navigate::Back);
    });
}
