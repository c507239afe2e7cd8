//! The pause menu, which has five lines at most, and its page of all the rest. They list what the game's policy allows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::{Menu, Navigate, Pausing, Policy, Tool};
use meridian_game::{Active, GameSpec, LeaveGame, Restart, SaveSlot, StartGame, Subject, WatchOwnGame};
use meridian_input::{Controls, Device};
use meridian_storage::Progress;
use meridian_widgets::sharing::hand_over_line;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_save, draw_parts, region};
use meridian_words::{InWords, tr};

/// Features add their lines to [`Menu::MORE`], so that the pause menu stays short.
pub fn plugin(app: &mut App) {
    app.add_menu(Menu::PAUSE, draw)
        .add_menu_part(Menu::PAUSE, Slot::Heading, heading)
        .add_menu_part(Menu::PAUSE, Slot::First, resume_line)
        .add_menu_part(Menu::PAUSE, Slot::Second, rewind_and_restart)
        .add_menu_part(Menu::PAUSE, Slot::Exit, more_and_leaving);
    app.add_menu_of_parts(Menu::MORE, 380.0)
        .add_menu_part(Menu::MORE, Slot::Heading, |InMut(ui): InMut<Ui>| ui.title(tr!("menu-more")))
        .add_menu_part(Menu::MORE, Slot::First, help_and_settings)
        .add_menu_part(Menu::MORE, Slot::Tools, bot_line)
        .add_menu_part(Menu::MORE, Slot::Tools, earlier_game_line)
        .add_menu_part(Menu::MORE, Slot::Tools, console_line)
        .add_menu_part(Menu::MORE, Slot::Exit, crate::back_line)
        .add_menu_part(Menu::MORE, Slot::Footer, |InMut(ui): InMut<Ui>| hand_over_line(ui));
}

/// A click on the land beside the menu resumes the game.
fn draw(world: &mut World) {
    let Some((ctx, land)) = draw_parts(world, Menu::PAUSE, 340.0) else { return };
    if region(&ctx, "land", land).interact(land, "resume".into(), egui::Sense::CLICK).clicked() {
        world.write_message(Navigate::Back);
    }
}

fn heading(InMut(ui): InMut<Ui>, policy: Active<&Policy>) {
    ui.title(match policy.pausing {
        Pausing::Stops => tr!("menu-paused"),
        Pausing::GoesOn { heading } => heading.text(),
    });
}

fn resume_line(InMut(ui): InMut<Ui>, mut page: Page, controls: Res<Controls>) {
    let remark = if controls.device == Device::Keys { tr!("menu-resume-remark") } else { "" };
    page.line(ui, tr!("menu-resume"), remark, Navigate::Back);
}

fn rewind_and_restart(InMut(ui): InMut<Ui>, mut page: Page, active: Active<(&GameSpec, &Policy)>) {
    let (spec, policy) = *active;
    if policy.allows(Tool::Rewind) {
        page.line(ui, tr!("menu-rewind"), "", WatchOwnGame(Subject::Rewind));
    }
    if policy.allows(Tool::Restart) {
        page.line(ui, tr!("menu-restart"), &spec.landscape.in_words(), Restart);
    }
}

fn earlier_game_line(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    active: Active<(&GameSpec, &SaveSlot)>,
    progress: Res<Progress>,
) {
    let (spec, slot) = *active;
    let landscape = spec.landscape.key();
    let earlier = progress.saved_games().into_iter().rfind(|saved| saved.set_aside && saved.landscape == landscape);
    if let Some(earlier) = earlier.filter(|earlier| !slot.holds(earlier)) {
        page.line(ui, tr!("menu-earlier-game"), &describe_save(earlier), StartGame::resume(earlier));
    }
}

fn more_and_leaving(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    active: Active<(&Policy, Option<&SaveSlot>)>,
    progress: Res<Progress>,
) {
    let (policy, slot) = *active;
    page.line(ui, tr!("menu-more"), tr!("menu-more-remark"), Navigate::Menu(Menu::MORE));
    let remark = match slot {
        Some(slot) if slot.is_stored(&progress) => tr!("menu-saved"),
        Some(_) => tr!("menu-not-saved"),
        None => "",
    };
    page.line(ui, policy.leaving.label.text(), remark, LeaveGame::WithCare);
}

fn help_and_settings(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("menu-help"), tr!("menu-help-remark"), Navigate::Menu(Menu::HELP));
    page.line(ui, tr!("menu-settings-line"), "", Navigate::Menu(Menu::SETTINGS));
}

fn bot_line(InMut(ui): InMut<Ui>, mut page: Page, policy: Active<&Policy>) {
    if policy.allows(Tool::Rewind) {
        page.line(ui, tr!("menu-watch-bot"), "", WatchOwnGame(Subject::Bot));
    }
}

/// A gamepad has no button to spare for it.
fn console_line(InMut(ui): InMut<Ui>, mut page: Page, controls: Res<Controls>) {
    if controls.device == Device::Pad {
        page.line(ui, tr!("menu-console"), "", Navigate::Menu(Menu::CONSOLE));
    }
}
