//! The original's landscapes: those unlocked so far, and a place to type a secret code.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::summary;
use crate::client::app::states::{Flow, Menu};
use crate::client::game::{Exhibit, Playback, StartGame, ViewReset};
use crate::client::storage::{Progress, Settings, Storage};
use crate::client::ui::{self, EguiCanvas, MenuUi, Minimap, theme};
use crate::generate::Generator;
use crate::rules::{ClassicNumber, Origin, Snapshot};

const PER_PAGE: usize = 12;

#[derive(Default)]
pub struct Form {
    number: String,
    code: String,
    /// What came of the last code, and whether it was right.
    verdict: Option<(String, bool)>,
    page: usize,
    maps: HashMap<ClassicNumber, Minimap>,
    shown: Option<ClassicNumber>,
    generator: Generator,
}

impl Form {
    fn check_code(&mut self) -> Result<(ClassicNumber, String), String> {
        let number = self.number.trim().parse::<ClassicNumber>().map_err(|error| error.to_string())?;
        let port = self.generator.classic(number).codes.check(&self.code).map_err(|error| error.to_string())?;
        Ok((number, format!("Landscape {number} is open, by its code from the {port}.")))
    }
}

pub fn draw(
    (mut canvas, mut flow, menu, settings): (EguiCanvas, Flow, Res<State<Menu>>, Res<Settings>),
    (mut progress, mut storage, mut exhibit): (ResMut<Progress>, ResMut<Storage>, ResMut<Exhibit>),
    (mut begin, mut cuts): (MessageWriter<StartGame>, MessageWriter<ViewReset>),
    mut form: Local<Form>,
) {
    let form = &mut *form;
    if menu.is_changed() {
        (form.shown, form.maps) = default();
    }
    let mut looked_at = form.shown.or(progress.classics.last().copied());
    ui::sheet(&canvas.context(), "classic", 440.0, |ui| {
        ui.title("Classic");
        ui.prose("The original's landscapes, at the original's pace. A win moves on by the energy left.");
        ui.section("Open to you");
        let side = (ui.available_width() - 26.0) / 4.0;
        ui.horizontal_wrapped(|ui| {
            for &number in progress.classics.iter().rev().skip(form.page * PER_PAGE).take(PER_PAGE) {
                let draw = || Minimap::new(ui.ctx(), &form.generator.classic(number).landscape, settings.colour_blind);
                let best = progress.best(Origin::Classic(number));
                let caption = format!("{number}{}", if best.is_some() { " · won" } else { "" });
                let response = form.maps.entry(number).or_insert_with(draw).show(ui, side, &caption);
                if response.hovered() || response.has_focus() {
                    looked_at = Some(number);
                }
                begin.write_batch(response.clicked().then_some(StartGame::Named(Origin::Classic(number))));
                if let Some(best) = best {
                    response.on_hover_text(summary(best));
                }
            }
        });
        if progress.classics.len() > PER_PAGE && ui.button("Earlier landscapes").clicked() {
            (form.page, form.maps) = ((form.page + 1) % progress.classics.len().div_ceil(PER_PAGE), default());
        }
        ui.section("Secret code");
        ui.prose("From any of the five ports.");
        ui.horizontal_wrapped(|ui| {
            ui.add(
                egui::TextEdit::singleline(&mut form.number).hint_text("Landscape").char_limit(16).desired_width(90.0),
            );
            let code = ui.add(
                egui::TextEdit::singleline(&mut form.code)
                    .hint_text("Eight digits")
                    .char_limit(64)
                    .desired_width(130.0),
            );
            if ui.button("Unlock").clicked()
                || code.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
            {
                form.verdict = Some(form.check_code().map_or_else(
                    |cause| (cause, false),
                    |(number, welcome)| {
                        progress.update(&mut storage, |progress| progress.classics.insert(number));
                        looked_at = Some(number);
                        (welcome, true)
                    },
                ));
            }
        });
        if let Some((verdict, is_right)) = &form.verdict {
            ui.label(RichText::new(verdict).color(if *is_right { theme::ENERGY } else { theme::DANGER }));
        }
        ui.add_space(8.0);
        if let Some(number) = looked_at.filter(|number| ui.choice("Play", &format!("landscape {number}"))) {
            begin.write(StartGame::Named(Origin::Classic(number)));
        }
        if ui.choice("Back", "") {
            flow.back();
        }
    });
    if let Some(number) = looked_at.filter(|&number| form.shown.replace(number) != Some(number)) {
        exhibit.0 = Some(Playback::still(Snapshot::at_start(&form.generator.classic(number).landscape)));
        cuts.write(ViewReset);
    }
}
