//! A browser may clear a site's storage unasked. Where it has not promised otherwise, the title offers a way round that.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Menu;
use meridian_storage::{ExportProgress, Saves};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_menu_part(Menu::MAIN, Slot::Footer, offer_backup);
}

fn offer_backup(InMut(ui): InMut<Ui>, mut page: Page, saves: Saves, mut has_more_than_backup: Local<bool>) {
    if page.is_just_opened() {
        *has_more_than_backup = saves.has_more_than_backup();
    }
    if !*has_more_than_backup || !meridian_platform::may_storage_be_cleared() {
        return;
    }
    ui.add_space(10.0);
    ui.prose(tr!("menu-backup-warning"));
    ui.horizontal(|ui| {
        if ui.button(tr!("menu-backup")).clicked() {
            page.commands.trigger(ExportProgress);
            *has_more_than_backup = false;
        }
        if meridian_platform::can_install() && ui.button(tr!("menu-install")).clicked() {
            meridian_platform::install();
        }
    });
}
