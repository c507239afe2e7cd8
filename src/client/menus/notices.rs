//! The notices that have faded, to be read again.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Sense, Ui};
use meridian_app::{Menu, Navigate, Notices};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::tr;

pub const NOTICES: Menu = Menu::anywhere("notices").still();

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(NOTICES, 460.0).add_menu_part(NOTICES, Slot::Heading, list);
    for menu in [Menu::MORE, Menu::ALL_GAMES] {
        app.add_menu_part(menu, Slot::Footer, line);
    }
}

fn line(InMut(ui): InMut<Ui>, mut page: Page, notices: Res<Notices>) {
    if !notices.past.is_empty() {
        page.line(ui, tr!("notices-title"), tr!("notices-remark"), Navigate::Menu(NOTICES));
    }
}

fn list(InMut(ui): InMut<Ui>, mut page: Page, notices: Res<Notices>) {
    ui.title(tr!("notices-title"));
    page.back_line(ui);
    for text in notices.past.iter().rev() {
        // The arrows can then scroll through them.
        let label = Label::new(text).sense(Sense::FOCUSABLE);
        ui.add(label);
        ui.add_space(6.0);
    }
}
