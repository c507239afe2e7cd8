//! The preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate, OutsidePace};
use meridian_platform::{Dialogs, FileKind, IS_BROWSER};
use meridian_storage::{ExportProgress, Settings, SpokenLanguage};
use meridian_widgets::fields::Number;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, theme};
use meridian_words::{Language, tr};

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
    outside_pace: Option<Res<OutsidePace>>,
    mut window: Single<&mut Window>,
    mut applied: Local<Option<(bool, Option<u32>)>>,
) {
    let wanted @ (has_vsync, cap) =
        if outside_pace.is_some() { (false, None) } else { (settings.vsync, settings.most_frames_a_second()) };
    if applied.replace(wanted) != Some(wanted) {
        meridian_platform::set_pace(&mut window, &mut commands, has_vsync, cap);
    }
}

fn heading(InMut(ui): InMut<Ui>, mut page: Page, dialogs: Res<Dialogs>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.title(tr!("settings-title"));
    page.back_line(ui);
    page.line(ui, tr!("settings-controls"), "", Navigate::Menu(Menu::CONTROLS));
    if ui.choice(tr!("settings-export"), tr!("settings-export-remark")) {
        page.commands.trigger(ExportProgress);
    }
    if ui.choice(tr!("settings-import"), tr!("settings-import-remark")) {
        dialogs.pick(FileKind::Export);
    }
}

fn sections(InMut(ui): InMut<Ui>, mut settings: ResMut<Settings>, spoken: Res<SpokenLanguage>) {
    // The widgets edit a copy, so that the resource counts as changed only when it is.
    let mut edited = settings.clone();
    language_row(ui, &mut edited, spoken.language());
    looking_section(ui, &mut edited);
    picture_section(ui, &mut edited);
    retro_section(ui, &mut edited);
    sound_section(ui, &mut edited);
    access_section(ui, &mut edited);
    settings.set_if_neq(edited);
}

fn language_row(ui: &mut Ui, settings: &mut Settings, spoken: &Language) {
    row(ui, tr!("settings-language"), |ui| {
        let named = Language::ALL.iter().map(|language| (language.tag, name_of(language, spoken)));
        for (tag, name) in [(Settings::SYSTEM_LANGUAGE, tr!("settings-language-auto"))].into_iter().chain(named) {
            ui.selectable_value(&mut settings.language, tag.into(), name);
        }
    });
    if spoken != Language::english() {
        ui.prose(tr!("settings-language-translated"));
    }
}

/// A name in another script would have every page that opens the settings fetch a font.
fn name_of(language: &Language, spoken: &Language) -> &'static str {
    const LAST_OF_OUR_SCRIPTS: char = '\u{1fff}';
    let needs_font = language.name.chars().any(|letter| letter > LAST_OF_OUR_SCRIPTS);
    if IS_BROWSER && needs_font && language != spoken { language.tag } else { language.name }
}

fn looking_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section(tr!("settings-looking"));
    percentage(ui, tr!("settings-mouse-speed"), &mut settings.mouse_speed, Settings::MOUSE_SPEED);
    let field = Number {
        name: tr!("settings-field-of-view"),
        range: scaled(Settings::FIELD_OF_VIEW, 1.0),
        step: 1.0,
        unit: "°",
    };
    slider_row(ui, &field, &mut settings.field_of_view, 1.0);
    ui.checkbox(&mut settings.invert_look, tr!("settings-invert"));
}

fn picture_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section(tr!("settings-picture"));
    row(ui, tr!("settings-quality"), |ui| ui.one_of(&mut settings.quality));
    row(ui, tr!("settings-render-scale"), |ui| {
        for scale in RENDER_SCALES {
            ui.selectable_value(&mut settings.render_scale, scale, percent(scale));
        }
    });
    if !IS_BROWSER {
        row(ui, tr!("settings-frame-cap"), |ui| {
            for cap in FRAME_CAPS {
                ui.selectable_value(
                    &mut settings.frame_cap,
                    cap,
                    if cap == 0 { tr!("settings-frame-cap-none").into() } else { cap.to_string() },
                );
            }
        });
        ui.checkbox(&mut settings.vsync, tr!("settings-vsync"));
    }
    ui.checkbox(&mut settings.fullscreen, tr!("settings-fullscreen"));
    ui.checkbox(&mut settings.danger_marks, tr!("settings-danger-marks"));
    ui.checkbox(&mut settings.figures, tr!("settings-figures"));
    ui.checkbox(&mut settings.always_prompt, tr!("settings-always-prompt"));
}

fn retro_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section(tr!("settings-retro"));
    row(ui, tr!("settings-retro-width"), |ui| {
        for width in Settings::RETRO_WIDTHS {
            // The original's circle has 256 units.
            let degrees = width * 360 / 256;
            ui.selectable_value(&mut settings.retro_width, width, format!("{degrees}°"));
        }
    });
    row(ui, tr!("settings-retro-colours"), |ui| ui.one_of(&mut settings.retro_colours));
    ui.checkbox(&mut settings.crt, tr!("settings-crt"));
}

fn sound_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section(tr!("settings-sound"));
    percentage(ui, tr!("settings-master"), &mut settings.master_volume, Settings::VOLUME);
    percentage(ui, tr!("settings-effects"), &mut settings.effects_volume, Settings::VOLUME);
    percentage(ui, tr!("settings-music"), &mut settings.music_volume, Settings::VOLUME);
    percentage(ui, tr!("settings-ambience"), &mut settings.ambience_volume, Settings::VOLUME);
    if meridian_platform::is_touch_screen() {
        ui.prose(tr!("settings-silent-switch"));
    }
}

fn access_section(ui: &mut Ui, settings: &mut Settings) {
    ui.section(tr!("settings-access"));
    percentage(ui, tr!("settings-game-speed"), &mut settings.game_speed, Settings::GAME_SPEED);
    // The size goes in steps, since a slider would slip from under the pointer as it scaled itself.
    row(ui, tr!("settings-interface-size"), |ui| {
        // A size that the window has no room for is not offered, unless it is the one that was chosen.
        let most = theme::most_scale(ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor());
        let chosen = settings.interface_scale;
        for scale in INTERFACE_SCALES.into_iter().filter(|&scale| scale <= most.max(1.0) || scale == chosen) {
            ui.selectable_value(&mut settings.interface_scale, scale, percent(scale));
        }
    });
    ui.checkbox(&mut settings.time_waits, tr!("settings-time-waits"));
    ui.checkbox(&mut settings.zoom_latches, tr!("settings-zoom-latches"));
    ui.checkbox(&mut settings.captions, tr!("settings-captions"));
    ui.checkbox(&mut settings.reduce_motion, tr!("settings-reduce-motion"));
    ui.checkbox(&mut settings.colour_blind, tr!("settings-colour-blind"));
    ui.prose(tr!("settings-access-note"));
}

fn percent(share: f32) -> String {
    tr!("settings-percent", percent = (share * 100.0).round() as u32)
}

/// A name, with its contents lined up after it.
fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.row_name(name, NAME_WIDTH);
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
