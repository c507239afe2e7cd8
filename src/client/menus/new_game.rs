//! Any level and seed, with the landscape shown behind the menu.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_core::dice::Dice;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves, RANDOM_SEEDS, is_phrase, parse_seed};
use meridian_core::rules::Origin;
use meridian_game::{GameSource, StartGame, Subject};
use meridian_widgets::fields::{level_slider, text_field};
use meridian_widgets::{CurvesChoice, MenuUi, Page, mistake, sheet};
use meridian_words::{InWords, tr};

pub struct Form {
    level: Level,
    typed_seed: String,
    /// What a blank field stands for.
    random_seed: u64,
    /// The random seed lasts until it is played, so that coming back from the solver's win shows the same landscape.
    is_random_seed_used: bool,
    dice: Dice,
    /// The landscape that was last asked for, so that one which cannot be made is not tried in every frame.
    tried: Option<LandscapeId>,
    /// Why the form names no landscape that can be played.
    fault: Option<String>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            level: default(),
            typed_seed: default(),
            random_seed: 0,
            is_random_seed_used: true,
            dice: Dice::new(meridian_platform::entropy(), 0, "seeds"),
            tried: None,
            fault: None,
        }
    }
}

impl Form {
    fn pick_seed(&mut self) {
        self.random_seed = self.dice.below(RANDOM_SEEDS).into();
        self.is_random_seed_used = false;
    }

    fn is_blank(&self) -> bool {
        self.typed_seed.trim().is_empty()
    }

    /// Shows the landscape that the form names, and gives it if it can be played.
    fn preview(&mut self, page: &mut Page, curves: LevelCurves) -> Option<LandscapeId> {
        let seed = match parse_seed(&self.typed_seed) {
            Ok(typed) if !self.is_blank() => typed,
            Err(error) if !self.is_blank() => {
                self.tried = None;
                self.fault = Some(tr!("menu-unplayable", reason = error.in_words()));
                return None;
            }
            Ok(_) | Err(_) => self.random_seed,
        };
        let landscape = LandscapeId::new(Origin::Level { level: self.level, seed }, curves);
        if page.is_just_opened() || self.tried.as_ref() != Some(&landscape) {
            self.fault = page.preview(&landscape).err().map(|unplayable| unplayable.in_words());
            self.tried = Some(landscape.clone());
        }
        self.fault.is_none().then_some(landscape)
    }

    fn seed_section(&mut self, ui: &mut Ui) {
        ui.section(tr!("menu-seed"));
        ui.horizontal(|ui| {
            text_field(
                ui,
                tr!("menu-seed"),
                &mut self.typed_seed,
                ui.room_beside(&[tr!("menu-another-seed")]).min(190.0),
            );
            if ui.button(tr!("menu-another-seed")).clicked() {
                self.typed_seed.clear();
                self.pick_seed();
            }
        });
        if self.is_blank() {
            ui.prose(&tr!("menu-seed-random", seed = self.random_seed.to_string()));
        } else if let Ok(seed) = parse_seed(&self.typed_seed)
            && is_phrase(&self.typed_seed)
        {
            ui.prose(&tr!("menu-seed-of-words", seed = seed.to_string()));
        } else {
            ui.prose(tr!("menu-seed-help"));
        }
    }
}

pub(super) fn draw(mut page: Page, mut curves: CurvesChoice, mut form: Local<Form>) {
    if page.is_just_opened() && form.is_random_seed_used {
        form.pick_seed();
    }
    let landscape = form.preview(&mut page, curves.curves());
    sheet(&page.canvas.context(), "new game", 380.0, |ui| {
        ui.title(tr!("menu-new-game"));
        ui.section(tr!("menu-level"));
        ui.horizontal(|ui| level_slider(ui, &mut form.level, ui.available_width() - 80.0));
        form.seed_section(ui);
        ui.section(tr!("menu-curves"));
        curves.show(ui);
        ui.add_space(16.0);
        if let Some(landscape) = landscape {
            if ui.choice(tr!("menu-play"), "") {
                page.commands.write_message(StartGame::play(landscape.clone()));
                form.is_random_seed_used = true;
            }
            page.line(
                ui,
                tr!("menu-watch-solver"),
                "",
                StartGame::watch(GameSource::Exact(landscape), Subject::Solver),
            );
        }
        if let Some(fault) = &form.fault {
            mistake(ui, fault);
        }
        page.back_line(ui);
    });
}
