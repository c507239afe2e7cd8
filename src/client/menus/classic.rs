//! The original's landscapes: those unlocked so far, and a place to type a secret code.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use meridian_app::Navigate;
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::rules::ClassicNumber;
use meridian_game::{NextLandscape, UnlockClassic};
use meridian_storage::{Progress, Settings};
use meridian_widgets::fields::text_field;
use meridian_widgets::{MenuUi, Minimap, Page, describe_best, sheet, theme};

const PER_PAGE: usize = 12;

#[derive(Default)]
pub struct Form {
    number: String,
    code: String,
    /// What came of the last code, and whether it was right.
    verdict: Option<(String, bool)>,
    page: usize,
    maps: HashMap<ClassicNumber, Minimap>,
    chosen: ClassicNumber,
    /// Enter opened a landscape, so the next Enter plays it.
    is_play_next: bool,
    generator: Generator,
}

impl Form {
    fn check_code(&mut self) -> Result<(ClassicNumber, String), String> {
        if self.number.trim().is_empty() || self.code.trim().is_empty() {
            return Err("Type a landscape's number, and then its secret code.".into());
        }
        let number = self.number.trim().parse::<ClassicNumber>().map_err(|error| error.to_string())?;
        let port = self.generator.classic(number).codes.check(&self.code).map_err(|error| error.to_string())?;
        Ok((number, format!("Landscape {number} is open, by its code from the {port}.")))
    }
}

pub(super) fn draw(mut page: Page, (progress, mut settings): (Res<Progress>, ResMut<Settings>), mut form: Local<Form>) {
    if page.is_just_opened() {
        *form = Form { chosen: progress.latest_classic, ..default() };
    }
    sheet(&page.canvas.context(), "classic", 440.0, |ui| {
        ui.title("Classic");
        ui.prose("The original's landscapes and scanners. A win moves on by the energy left.");
        if std::mem::take(&mut form.is_play_next) {
            ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
        }
        page.line(
            ui,
            "Play",
            &format!("landscape {}", form.chosen),
            NextLandscape::Classic { number: form.chosen, has_1986_rules: settings.rules_1986 }.start(),
        );
        page.line(ui, "Back", "", Navigate::Back);
        ui.checkbox(&mut settings.rules_1986, "1986 rules");
        ui.prose("Its view alone, its slow pans and actions, and no map, hint or rewind. Best results are kept apart.");
        ui.section("Secret code");
        ui.prose("From any of the five ports.");
        code_row(ui, &mut page, &mut form);
        ui.section("Open to you");
        maps(ui, &mut page, &mut form, &progress, &settings);
    });
    page.preview(&LandscapeId::Classic(form.chosen)).ok();
}

fn code_row(ui: &mut egui::Ui, page: &mut Page, form: &mut Form) {
    ui.horizontal_wrapped(|ui| {
        let number = text_field(ui, "Landscape", &mut form.number, 96.0);
        let code = text_field(ui, "Eight digits", &mut form.code, 130.0);
        if number.response.changed() || code.response.changed() {
            form.verdict = None;
        }
        if number.is_entered {
            code.response.request_focus();
        }
        if ui.button("Unlock").clicked() || code.is_entered {
            form.verdict = Some(match form.check_code() {
                Err(cause) => (cause, false),
                Ok((number, welcome)) => {
                    page.commands.trigger(UnlockClassic(number));
                    (form.chosen, form.is_play_next) = (number, true);
                    (form.number, form.code) = default();
                    (welcome, true)
                }
            });
        }
    });
    if let Some((verdict, is_right)) = &form.verdict {
        ui.label(RichText::new(format!("{verdict:.200}")).color(if *is_right { theme::ENERGY } else { theme::DANGER }));
    }
}

fn maps(ui: &mut egui::Ui, page: &mut Page, form: &mut Form, progress: &Progress, settings: &Settings) {
    let side = (ui.available_width() - 26.0) / 4.0;
    ui.horizontal_wrapped(|ui| {
        for &number in progress.classics.iter().rev().skip(form.page * PER_PAGE).take(PER_PAGE) {
            let draw = || Minimap::new(ui.ctx(), &form.generator.classic(number).landscape, settings.colour_blind);
            let best = progress.best(LandscapeId::classic(number, settings.rules_1986).key());
            let caption = format!("{number}{}", if best.is_some() { " · won" } else { "" });
            let response = form.maps.entry(number).or_insert_with(draw).show(ui, side, &caption);
            // A pointer that merely rests on one must not undo a choice that was just typed.
            if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) || response.has_focus()
            {
                form.chosen = number;
            }
            if response.clicked() {
                page.commands
                    .write_message(NextLandscape::Classic { number, has_1986_rules: settings.rules_1986 }.start());
            }
            if let Some(best) = best {
                response.on_hover_text(describe_best(best));
            }
        }
    });
    if progress.classics.len() > PER_PAGE && ui.button("Earlier landscapes").clicked() {
        (form.page, form.maps) = ((form.page + 1) % progress.classics.len().div_ceil(PER_PAGE), default());
    }
}
