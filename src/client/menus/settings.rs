//! The preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate};
use meridian_platform::{Dialogs, FileKind, IS_BROWSER};
use meridian_storage::{ExportProgress, Settings};
use meridian_widgets::fields::Number;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, theme};

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::SETTINGS, 460.0).add_menu_part(Menu::SETTINGS, Slot::Heading, heading).add_menu_part(
        Menu::SETTINGS,
        Slot::First,
        sections,
    );
}

const NAME_WIDTH: f32 = 118.0;
const RENDER_SCALES: [f32; 4] = [0.35, 0.5, 0.7, 1.0];
/// Forty is a third of a fast screen's rate, and spares a handheld's battery.
const FRAME_CAPS: [u32; 5] = [30, 40, 60, 120, 0];
const INTERFACE_SCALES: [f32; 5] = [0.75, 1.0, 1.25, 1.5, 2.0];

/// Keeps the window in step with the setting, and the setting in step with a browser that has left full screen.
pub fn fill_screen(mut settings: ResMut<Settings>, mut window: Single<&mut Window>, mut is_full: Local<bool>) {
    if meridian_platform::take_left_fullscreen() {
        settings.fullscreen = false;
        *is_full = false;
    }
    if *is_full != settings.fullscreen {
        *is_full = settings.fullscreen;
        meridian_platform::set_fullscreen(&mut window, settings.fullscreen);
    }
}

pub fn pace_frames(
    mut commands: Commands,
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut applied: Local<Option<(bool, Option<u32>)>>,
) {
    let wanted @ (has_vsync, cap) = (settings.vsync, settings.most_frames_a_second());
    if applied.replace(wanted) != Some(wanted) {
        meridian_platform::set_pace(&mut window, &mut commands, has_vsync, cap);
    }
}

fn heading(InMut(ui): InMut<Ui>, mut page: Page, dialogs: Res<Dialogs>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.title("Settings");
    page.back_line(ui);
    page.line(ui, "Keys and buttons", "", Navigate::Menu(Menu::CONTROLS));
    if ui.choice("Export", "all your progress, as one file") {
        page.commands.trigger(ExportProgress);
    }
    if ui.choice("Import", "merge such a file with yours") {
        dialogs.pick(FileKind::Export);
    }
}

fn sections(InMut(ui): InMut<Ui>, mut settings: ResMut<Settings>) {
    // The widgets edit a copy, so that the resource counts as changed only when it is.
    let mut edited = settings.clone();
    looking_section(ui, &mut edited);
    picture_section(ui, &mut edited);
    retro_section(ui, &mut edited);
    sound_section(ui, &mut edited);
    access_section(ui, &mut edited);
    settings.set_if_neq(edited);
}

fn looking_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section("Looking");
    percentage(ui, "Mouse speed", &mut settings.mouse_speed, Settings::MOUSE_SPEED);
    let field = Number { name: "Field of view", range: scaled(Settings::FIELD_OF_VIEW, 1.0), step: 1.0, unit: "°" };
    slider_row(ui, &field, &mut settings.field_of_view, 1.0);
    ui.checkbox(&mut settings.invert_look, "Invert looking up and down");
}

fn picture_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section("Picture");
    row(ui, "Quality", |ui| ui.one_of(&mut settings.quality));
    row(ui, "Render scale", |ui| {
        for scale in RENDER_SCALES {
            ui.selectable_value(&mut settings.render_scale, scale, format!("{:.0}%", scale * 100.0));
        }
    });
    if !IS_BROWSER {
        row(ui, "Frame cap", |ui| {
            for cap in FRAME_CAPS {
                ui.selectable_value(
                    &mut settings.frame_cap,
                    cap,
                    if cap == 0 { "None".into() } else { cap.to_string() },
                );
            }
        });
        ui.checkbox(&mut settings.vsync, "Wait for the screen (vsync)");
    }
    ui.checkbox(&mut settings.fullscreen, "Full screen");
    ui.checkbox(&mut settings.danger_marks, "Marks of danger: who will see you, and when");
    ui.checkbox(&mut settings.figures, "Figures in play: energy, squares and heights");
    ui.checkbox(&mut settings.always_prompt, "Keep key prompts once they are learned");
}

fn retro_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section("1986 view");
    row(ui, "Width", |ui| {
        for width in Settings::RETRO_WIDTHS {
            // The original's circle has 256 units.
            let degrees = width * 360 / 256;
            ui.selectable_value(&mut settings.retro_width, width, format!("{degrees}°"));
        }
    });
    row(ui, "Colours", |ui| ui.one_of(&mut settings.retro_colours));
    ui.checkbox(&mut settings.crt, "Television finish (CRT)");
}

fn sound_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section("Sound");
    percentage(ui, "Master", &mut settings.master_volume, Settings::VOLUME);
    percentage(ui, "Effects", &mut settings.effects_volume, Settings::VOLUME);
    percentage(ui, "Music", &mut settings.music_volume, Settings::VOLUME);
    percentage(ui, "Ambience", &mut settings.ambience_volume, Settings::VOLUME);
    if meridian_platform::is_touch_screen() {
        ui.prose("No sound? On some phones the silent switch mutes web pages too.");
    }
}

fn access_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section("Access");
    percentage(ui, "Game speed", &mut settings.game_speed, Settings::GAME_SPEED);
    // The size goes in steps, since a slider would slip from under the pointer as it scaled itself.
    row(ui, "Interface size", |ui| {
        // A size that the window has no room for is not offered, unless it is the one that was chosen.
        let most = theme::most_scale(ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor());
        let chosen = settings.interface_scale;
        for scale in INTERFACE_SCALES.into_iter().filter(|&scale| scale <= most.max(1.0) || scale == chosen) {
            ui.selectable_value(&mut settings.interface_scale, scale, format!("{}%", scale * 100.0));
        }
    });
    ui.checkbox(&mut settings.captions, "Captions for sounds, with their direction");
    ui.checkbox(&mut settings.reduce_motion, "Reduce motion");
    ui.checkbox(&mut settings.colour_blind, "Colour-blind palette");
}

/// A name, with its contents lined up after it.
fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(name);
        ui.add_space((NAME_WIDTH - label.rect.width()).max(0.0));
        contents(ui);
    });
}

fn percentage(ui: &mut Ui, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
    let number = Number { name, range: scaled(range, 100.0), step: 5.0, unit: "%" };
    slider_row(ui, &number, value, 100.0);
}

/// The value is shown multiplied by `scale`, to one decimal place.
fn slider_row(ui: &mut Ui, number: &Number, value: &mut f32, scale: f32) {
    const ROOM_FOR_FIELD: f32 = 80.0;
    let shown = f64::from((*value * scale * 10.0).round()) / 10.0;
    row(ui, number.name, |ui| {
        let width = (ui.available_size_before_wrap().x - ROOM_FOR_FIELD).clamp(40.0, 160.0);
        if let Some(chosen) = number.slider(ui, shown, width) {
            *value = chosen as f32 / scale;
        }
    });
}

fn scaled(range: RangeInclusive<f32>, scale: f32) -> RangeInclusive<f64> {
    let least = f64::from((range.start() * scale).round());
    let most = f64::from((range.end() * scale).round());
    least..=most
}
