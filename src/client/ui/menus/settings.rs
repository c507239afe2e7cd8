//! The preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::client::app::states::{Flow, FrameSystems, Menu};
use crate::client::platform;
use crate::client::storage::Settings;
use crate::client::ui::{self, EguiCanvas, MenuUi};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_screen.in_set(FrameSystems::Show));
}

fn fill_screen(settings: Res<Settings>, mut window: Single<&mut Window>, mut is_full: Local<bool>) {
    if std::mem::replace(&mut *is_full, settings.fullscreen) != settings.fullscreen {
        platform::set_fullscreen(&mut window, settings.fullscreen);
    }
}

fn row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal_wrapped(|ui| {
        let taken = ui.label(name).rect.width();
        ui.add_space((118.0 - taken).max(0.0));
        contents(ui);
    });
}

pub fn percentage(ui: &mut Ui, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
    let slider = egui::Slider::new(value, range).custom_formatter(|value, _| format!("{:.0}%", value * 100.0));
    let slider = slider.custom_parser(|text| {
        Some(text.trim_end_matches('%').trim().parse::<f64>().ok().filter(|number| number.is_finite())? / 100.0)
    });
    row(ui, name, |ui| ui.add(slider.step_by(0.05).clamping(egui::SliderClamping::Edits)));
}

pub fn draw(mut canvas: EguiCanvas, mut flow: Flow, mut settings: ResMut<Settings>) {
    let mut new = settings.clone();
    ui::sheet(&canvas.context(), "settings", 460.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.title("Settings");
        if ui.choice("Back", "") {
            flow.back();
        }
        if ui.choice("Keys and buttons", "") {
            flow.open(Menu::Controls);
        }
        ui.section("Looking");
        percentage(ui, "Mouse speed", &mut new.mouse_speed, Settings::MOUSE_SPEED);
        row(ui, "Field of view", |ui| {
            ui.add(
                egui::Slider::new(&mut new.field_of_view, Settings::FIELD_OF_VIEW)
                    .step_by(1.0)
                    .max_decimals(0)
                    .suffix("°"),
            )
        });
        ui.checkbox(&mut new.invert_look, "Invert looking up and down");
        ui.section("Picture");
        row(ui, "Quality", |ui| ui.one_of(&mut new.quality));
        row(ui, "1986 view's width", |ui| {
            for width in Settings::RETRO_WIDTHS {
                ui.selectable_value(&mut new.retro_width, width, format!("{}°", width * 360 / 256));
            }
        });
        ui.checkbox(&mut new.fullscreen, "Full screen");
        ui.section("Sound");
        percentage(ui, "Master", &mut new.master_volume, Settings::VOLUME);
        percentage(ui, "Effects", &mut new.effects_volume, Settings::VOLUME);
        percentage(ui, "Ambience", &mut new.ambience_volume, Settings::VOLUME);
        ui.section("Access");
        percentage(ui, "Game speed", &mut new.game_speed, Settings::GAME_SPEED);
        // In steps, since a slider would slip from under the pointer as it scaled itself.
        row(ui, "Interface size", |ui| {
            for scale in [0.75, 1.0, 1.25, 1.5, 2.0] {
                ui.selectable_value(&mut new.interface_scale, scale, format!("{}%", scale * 100.0));
            }
        });
        ui.checkbox(&mut new.captions, "Captions for sounds, with their direction");
        ui.checkbox(&mut new.reduce_motion, "Reduce motion");
        ui.checkbox(&mut new.colour_blind, "Colour-blind palette");
    });
    settings.set_if_neq(new);
}
