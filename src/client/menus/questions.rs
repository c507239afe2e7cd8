//! What the player may be asked between one game and the next.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Policy};
use meridian_game::{Active, BeginAnyway, GameSpec, LeaveGame, StartGame, Waiting};
use meridian_storage::Progress;
use meridian_widgets::{AddMenus, MenuUi, Page, describe_save, sheet};
use meridian_words::{InWords, Phrase, tr};

pub fn plugin(app: &mut App) {
    app.add_menu(Menu::IN_PROGRESS, ask_about_game_in_progress).add_menu(Menu::LEAVING, ask_before_leaving);
    app.add_menu(Menu::PAST_WORK_LIMIT, ask_about_work);
}

fn ask_about_game_in_progress(mut page: Page, waiting: Single<&Waiting>, progress: Res<Progress>) {
    let Waiting::ToDisplace { saved, is_from_start } = **waiting else { return };
    sheet(&page.canvas.context(), "in progress", 420.0, |ui| {
        ui.title(&progress.name_of(saved.landscape));
        ui.prose(tr!("menu-in-progress"));
        ui.add_space(10.0);
        page.line(ui, tr!("menu-continue"), &describe_save(saved), StartGame::resume(saved));
        let other = if is_from_start { tr!("menu-start-again") } else { tr!("menu-play-on-from-record") };
        if ui.choice(other, tr!("menu-displace-remark")) {
            page.commands.trigger(BeginAnyway);
        }
        page.back_line(ui);
    });
}

fn ask_about_work(mut page: Page, game: Single<(&Waiting, &GameSpec)>) {
    let (Waiting::PastWorkLimit(cause), spec) = *game else { return };
    sheet(&page.canvas.context(), "past the limit", 420.0, |ui| {
        ui.title(&spec.landscape.in_words());
        ui.prose(&tr!("menu-too-heavy", reason = cause.in_words()));
        ui.add_space(10.0);
        page.back_line(ui);
        if ui.choice(tr!("menu-open-anyway"), "") {
            page.commands.trigger(BeginAnyway);
        }
    });
}

fn ask_before_leaving(mut page: Page, policy: Active<&Policy>, next: Option<Single<&GameSpec, With<Waiting>>>) {
    sheet(&page.canvas.context(), "leaving", 420.0, |ui| {
        ui.title(tr!("menu-leave-title"));
        ui.prose(policy.leaving.warning.map_or("", Phrase::text));
        ui.add_space(10.0);
        page.line(ui, tr!("menu-stay"), "", Navigate::Back);
        if let Some(next) = &next {
            if ui.choice(tr!("menu-leave"), &tr!("menu-leave-remark", name = next.landscape.in_words())) {
                page.commands.trigger(BeginAnyway);
            }
        } else {
            page.line(ui, tr!("menu-leave"), "", LeaveGame::Anyway);
        }
    });
}
