//! The first menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::Page;
use crate::client::app::{Menu, Navigate};
use crate::client::game::{IfInProgress, StartGame};
use crate::client::platform::IS_BROWSER;
use crate::client::storage::{Saves, Settings};
use crate::client::ui::{blocks, sheet, theme};
use crate::generate::LandscapeId;

pub(super) fn draw(
    mut page: Page,
    mut saves: Saves,
    (settings, time): (Res<Settings>, Res<Time>),
    window: Single<&Window>,
    mut had_focus: Local<bool>,
) {
    // Another tab or window may have played on meanwhile.
    if std::mem::replace(&mut *had_focus, window.focused) != window.focused || page.is_just_opened() {
        saves.refresh();
    }
    let progress = &saves.progress;
    sheet(&page.canvas.context(), "title", 380.0, |ui| {
        blocks(ui, "MERIDIAN", 380.0, theme::ENERGY, if settings.reduce_motion { 0.0 } else { time.elapsed_secs() });
        ui.label(RichText::new("Climb unseen. Absorb the Sentinel.").size(16.0).color(theme::DIM));
        ui.add_space(18.0);
        if let Some(saved) = progress.latest_save() {
            let remark = format!("{}{}", saved.landscape.origin, if saved.lost { ", which was lost" } else { "" });
            page.line(ui, "Continue", &remark, StartGame::Saved(saved));
        }
        let tutorial = |page: &mut Page, ui: &mut egui::Ui, name| {
            page.line(ui, name, "five minutes", StartGame::Landscape(LandscapeId::Lesson(1), IfInProgress::SetItAside));
        };
        let is_new = !progress.tutorial_done && progress.bests.is_empty();
        if is_new {
            tutorial(&mut page, ui, "Learn to play");
        }
        page.line(ui, "Play", &format!("level {}", progress.opened), StartGame::Level(progress.opened));
        for (name, remark, place) in [
            ("New game", "any level and seed", Navigate::Menu(Menu::NewGame)),
            ("Levels", "your games and best results", Navigate::Menu(Menu::Levels)),
            ("Classic", "the 10,000 of 1986", Navigate::Menu(Menu::Classic)),
            ("Replays", "", Navigate::Menu(Menu::Replays)),
            ("Tuning", "the difficulty curves", Navigate::Tuning),
            ("Settings", "", Navigate::Menu(Menu::Settings)),
        ] {
            page.line(ui, name, remark, place);
        }
        if !is_new {
            tutorial(&mut page, ui, "Tutorial");
        }
        if !IS_BROWSER {
            page.line(ui, "Quit", "", AppExit::Success);
        }
    });
}
