//! The preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate};
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::{ExportProgress, Settings};
use meridian_widgets::fields::Number;
use meridian_widgets::{MenuUi, Page, sheet};

pub fn fill_screen(mut settings: ResMut<Settings>, mut window: Single<&mut Window>, mut is_full: Local<bool>) {
    if meridian_platform::take_left_fullscreen() {
        (settings.fullscreen, *is_full) = (false, false);
    }
    if std::mem::replace(&mut *is_full, settings.fullscreen) != settings.fullscreen {
        meridian_platform::set_fullscreen(&mut window, settings.fullscreen);
    }
}

fn row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal_wrapped(|ui| {
        let taken = ui.label(name).rect.width();
        ui.add_space((118.0 - taken).max(0.0));
        contents(ui)
    });
    row.inner
}

/// The value is shown multiplied by `scale`.
fn slider_row(ui: &mut Ui, number: &Number, value: &mut f32, scale: f32) {
    let shown = f64::from((*value * scale * 10.0).round()) / 10.0;
    if let Some(new) = row(ui, number.name, |ui| {
        number.slider(ui, shown, (ui.available_size_before_wrap().x - 80.0).clamp(40.0, 160.0))
    }) {
        *value = new as f32 / scale;
    }
}

fn scaled(range: RangeInclusive<f32>, scale: f32) -> RangeInclusive<f64> {
    (range.start() * scale).round().into()..=(range.end() * scale).round().into()
}

pub fn percentage(ui: &mut Ui, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
    slider_row(ui, &Number { name, range: scaled(range, 100.0), step: 5.0, unit: "%" }, value, 100.0);
}

pub(super) fn draw(mut page: Page, mut settings: ResMut<Settings>, dialogs: Res<Dialogs>) {
    let mut new = settings.clone();
    sheet(&page.canvas.context(), "settings", 460.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.title("Settings");
        page.line(ui, "Back", "", Navigate::Back);
        page.line(ui, "Keys and buttons", "", Navigate::Menu(Menu::Controls));
        if ui.choice("Export", "all your progress, as one file") {
            page.commands.trigger(ExportProgress);
        }
        if ui.choice("Import", "merge such a file with yours") {
            dialogs.pick(FileKind::Export);
        }
        ui.section("Looking");
        percentage(ui, "Mouse speed", &mut new.mouse_speed, Settings::MOUSE_SPEED);
        let field =
            Number { name: "Field of view", range: scaled(Settings::FIELD_OF_VIEW, 1.0), step: 1.0, unit: "°" };
        slider_row(ui, &field, &mut new.field_of_view, 1.0);
        ui.checkbox(&mut new.invert_look, "Invert looking up and down");
        ui.section("Picture");
        row(ui, "Quality", |ui| ui.one_of(&mut new.quality));
        ui.checkbox(&mut new.fullscreen, "Full screen");
        ui.checkbox(&mut new.figures, "Figures in play: energy, squares and heights");
        ui.checkbox(&mut new.always_prompt, "Keep key prompts once they are learned");
        ui.section("1986 view");
        row(ui, "Width", |ui| {
            for width in Settings::RETRO_WIDTHS {
                ui.selectable_value(&mut new.retro_width, width, format!("{}°", width * 360 / 256));
            }
        });
        row(ui, "Colours", |ui| ui.one_of(&mut new.retro_colours));
        ui.checkbox(&mut new.crt, "Television finish (CRT)");
        ui.section("Sound");
        percentage(ui, "Master", &mut new.master_volume, Settings::VOLUME);
        percentage(ui, "Effects", &mut new.effects_volume, Settings::VOLUME);
        percentage(ui, "Music", &mut new.music_volume, Settings::VOLUME);
        percentage(ui, "Ambience", &mut new.ambience_volume, Settings::VOLUME);
        if meridian_platform::is_touch_screen() {
            ui.prose("No sound? On some phones the silent switch mutes web pages too.");
        }
        ui.section("Access");
        percentage(ui, "Game speed", &mut new.game_speed, Settings::GAME_SPEED);
        // In steps, since a slider would slip from under the pointer as it scaled itself.
        row(ui, "Interface size", |ui| {
            for scale in [0.75, 1.0, 1.25, 1.5, 2.0] {
                ui.selectable_value(&mut new.interface_scale, scale, format!("{}%", scale * 100.0));
            }
        });
        ui.checkbox(&mut new.assist, "Assist in the Ascent: a drain never kills");
        ui.checkbox(&mut new.captions, "Captions for sounds, with their direction");
        ui.checkbox(&mut new.reduce_motion, "Reduce motion");
        ui.checkbox(&mut new.colour_blind, "Colour-blind palette");
    });
    settings.set_if_neq(new);
}
