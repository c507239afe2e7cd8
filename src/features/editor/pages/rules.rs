//! The page of a landscape's world, its scanners' behaviour, its mist and its player.

use bevy_egui::egui::Ui;
use meridian_core::design::{Design, DesignSettings};
use meridian_core::difficulty::CurveKey;
use meridian_core::geometry::Angle;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::Number;
use meridian_words::{decimal, tr};

pub fn world(ui: &mut Ui, design: &mut Design) {
    ui.section(tr!("editor-world"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.one_of(&mut design.world);
    });
}

pub fn rules(ui: &mut Ui, settings: &mut DesignSettings) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for key in DesignSettings::KEYS {
        if let Some(heading) = heading_before(key, settings) {
            ui.section(&heading);
        }
        setting_row(ui, key, settings);
        // Two settings are not the values of curves, and each follows the last row of its section.
        if key == CurveKey::MeanieRange {
            ui.checkbox(&mut settings.has_1986_scanners, tr!("editor-original-scanners"));
        } else if key == CurveKey::MistSeconds {
            mist_heading_row(ui, &mut settings.mist_heading);
        }
    }
}

fn heading_before(key: CurveKey, settings: &DesignSettings) -> Option<String> {
    match key {
        CurveKey::Sector => {
            let seconds = decimal(settings.parameters().scanners.sweep_seconds(), 0);
            Some(tr!("editor-scanners-heading", seconds = seconds))
        }
        CurveKey::MistCover => Some(tr!("editor-mist").into()),
        CurveKey::StartingEnergy => Some(tr!("editor-player").into()),
        _ => None,
    }
}

fn setting_row(ui: &mut Ui, key: CurveKey, settings: &mut DesignSettings) {
    if let Some(value) = Number::of_curve(ui, key, settings.get(key)) {
        // Rounding keeps a slider's 0.30000000000000004 out of the landscape's file.
        settings.set(key, (value * 1e6).round() / 1e6);
    }
}

fn mist_heading_row(ui: &mut Ui, heading: &mut Angle) {
    let number = Number { name: tr!("editor-mist-heading"), range: 0.0..=359.0, step: 1.0, unit: "°" };
    if let Some(degrees) = number.row(ui, heading.degrees().round()) {
        *heading = Angle::from_degrees(degrees);
    }
}
