//! Any level and seed, with the landscape shown behind the menu.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use meridian_app::Navigate;
use meridian_core::dice::Dice;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, is_phrase, parse_seed};
use meridian_core::rules::Origin;
use meridian_game::{CampaignCurves, IfInProgress, StartGame, Watch};
use meridian_storage::{Difficulty, Settings};
use meridian_widgets::fields::{level_slider, text_field};
use meridian_widgets::{MenuUi, Page, sheet, theme};
use strum::VariantArray;

/// Few enough digits to read out to a friend.
const RANDOM_SEEDS: u32 = 1_000_000;

pub struct Form {
    level: Level,
    seed: String,
    /// What a blank field stands for.
    random_seed: u64,
    needs_seed: bool,
    dice: Dice,
    /// What was last shown, and why it could not be.
    tried: Option<(LandscapeId, Result<(), String>)>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            level: default(),
            seed: default(),
            random_seed: 0,
            needs_seed: true,
            dice: Dice::new(meridian_platform::entropy(), 0, "seeds"),
            tried: None,
        }
    }
}

impl Form {
    fn pick_seed(&mut self) {
        self.random_seed = self.dice.below(RANDOM_SEEDS).into();
    }
}

pub(super) fn draw(
    mut page: Page,
    (mut settings, mut campaign): (ResMut<Settings>, ResMut<CampaignCurves>),
    mut form: Local<Form>,
) {
    let form = &mut *form;
    // It lasts until it is played, so that coming back from the solver's win shows the same landscape.
    if page.is_just_opened() && std::mem::take(&mut form.needs_seed) {
        form.pick_seed();
    }
    let is_blank = form.seed.trim().is_empty();
    let seed = if is_blank {
        Ok(form.random_seed)
    } else {
        parse_seed(&form.seed).map_err(|error| format!("That cannot be played: {error}."))
    };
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
                form.seed.clear();
                form.pick_seed();
            }
        });
        ui.prose(&match seed {
            Ok(seed) if is_blank => format!("Seed [{seed}], picked at random. Or type a number or some words."),
            Ok(seed) if is_phrase(&form.seed) => format!("Those words are seed [{seed}]."),
            _ => "A number or some words. Leave it blank for a random one.".into(),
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
                if ui.choice("Play", "") {
                    page.commands.write_message(StartGame::Landscape(landscape.clone(), IfInProgress::Ask));
                    form.needs_seed = true;
                }
                page.line(ui, "Watch the solver win it", "", StartGame::Watch(Watch::Solution(landscape)));
            }
            Err(cause) => _ = ui.label(RichText::new(cause).color(theme::DANGER)),
        }
        page.line(ui, "Back", "", Navigate::Back);
    });
}
