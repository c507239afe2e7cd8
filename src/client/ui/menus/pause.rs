//! The pause menu, with the rules in brief and every key.

use bevy::prelude::*;
use bevy_egui::egui;

use super::settings::percentage;
use crate::client::app::states::{Flow, Menu, Screen};
use crate::client::game::replay::Watch;
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{GameMode, Play, StartGame};
use crate::client::input::{Device, Prompts};
use crate::client::storage::controls::Control;
use crate::client::storage::{Progress, Settings, Storage};
use crate::client::ui::{self, EguiCanvas, MenuUi, theme};

const HELP: &str = "You cannot walk. Absorb trees for energy, stack boulders with a robot on top, transfer into it, and take \
    back what you left. You can use a square only if you look down on it. Absorb the Sentinel, then hyperspace from its tower.";

pub fn draw(
    (mut canvas, mut flow): (EguiCanvas, Flow),
    (play, tutorial): (Res<Play>, Res<Tutorial>),
    (mut progress, mut storage): (ResMut<Progress>, ResMut<Storage>),
    (mut begin, mut watch): (MessageWriter<StartGame>, MessageWriter<Watch>),
    mut preferences: ParamSet<(Prompts, ResMut<Settings>)>,
) {
    let (ctx, mut mouse_speed) = (canvas.context(), preferences.p1().mouse_speed);
    let (window, prompts) = (ctx.viewport_rect(), preferences.p0());
    let is_wide = window.width() > 860.0;
    let right = ui::sheet(&ctx, "pause", 340.0, |ui| {
        ui.title("Paused");
        if ui.choice("Resume", if *prompts.device == Device::Keys { "or click the land" } else { "" }) {
            flow.open(Menu::None);
        }
        if tutorial.lesson().is_none() {
            watch.write_batch(ui.choice("Rewind", "").then_some(Watch::Rewind));
            watch.write_batch(ui.choice("Watch the bot play on", "").then_some(Watch::Bot));
        } else if ui.choice("Skip the tutorial", "") {
            progress.update(&mut storage, |progress| progress.tutorial_done = true);
            begin.write(StartGame::Level(progress.opened));
        }
        begin.write_batch(ui.choice("Restart", &play.session.game().origin().to_string()).then_some(StartGame::Again));
        if ui.choice("Tuning", "") {
            flow.go(Screen::Tuning, Menu::None);
        }
        if ui.choice("Settings", "") {
            flow.open(Menu::Settings);
        }
        if play.mode == GameMode::Trial {
            begin.write_batch(ui.choice("End the trial", "").then_some(StartGame::AfterTrial));
        } else if ui.choice("Title", if play.mode == GameMode::Campaign { "the game is saved" } else { "" }) {
            flow.go(Screen::Title, Menu::Main);
        }
        ui.add_space(10.0);
        percentage(ui, "Mouse speed", &mut mouse_speed, Settings::MOUSE_SPEED);
        ui.section("How to play");
        ui.prose(HELP);
        if !is_wide {
            keys(ui, &prompts);
        }
    });
    let land = egui::Rect { min: egui::pos2(right, 0.0), ..window };
    let mut rest = ui::region(&ctx, "land", land);
    if is_wide && *prompts.device != Device::Touch {
        let card = egui::Rect::from_min_max(
            egui::pos2(window.right() - 390.0, ((window.height() - 520.0) / 2.0).max(8.0)),
            window.max - egui::vec2(30.0, 0.0),
        );
        let frame = egui::Frame::new()
            .fill(theme::NIGHT.gamma_multiply(0.95))
            .corner_radius(3.0)
            .inner_margin(egui::Margin::symmetric(18, 8));
        rest.scope_builder(egui::UiBuilder::new().max_rect(card), |ui| frame.show(ui, |ui| keys(ui, &prompts)));
    }
    if rest.interact(land, "resume".into(), egui::Sense::CLICK).clicked() {
        flow.open(Menu::None);
    }
    if preferences.p1().mouse_speed != mouse_speed {
        preferences.p1().mouse_speed = mouse_speed;
    }
}

fn keys(ui: &mut egui::Ui, prompts: &Prompts) {
    ui.section("Keys");
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for control in Control::buttons().filter(|&control| prompts.keys(control).next().is_some()) {
        ui.horizontal(|ui| {
            let taken = ui.label(control.name()).rect.width();
            ui.add_space(150.0 - taken);
            let wheel = (control == Control::Zoom && *prompts.device == Device::Keys).then(|| "wheel".into());
            ui.colored_label(theme::ENERGY, prompts.keys(control).chain(wheel).collect::<Vec<_>>().join(" or "));
        });
    }
}
