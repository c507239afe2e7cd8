//! The lines that lead into the headset and out of it. A machine with no runtime has none of them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Menu;
use meridian_widgets::{AddMenus, MenuUi, Slot};
use meridian_words::tr;

use crate::Tracking;
use crate::runtime::{Connection, PutOn, RuntimeInstalled, TakeOff};
use crate::staging::Recentre;

pub fn plugin(app: &mut App) {
    for menu in [Menu::MAIN, Menu::MORE] {
        app.add_menu_part(menu, Slot::Tools, headset_line);
    }
    app.add_menu_part(Menu::MORE, Slot::Extras, recentre_line);
}

fn headset_line(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    installed: Option<Res<RuntimeInstalled>>,
    connection: Option<Single<&Connection>>,
) {
    match connection.as_deref() {
        None if installed.is_none() => {}
        None => {
            if ui.choice(tr!("headset-play"), "") {
                commands.trigger(PutOn(None));
            }
        }
        Some(connection) => {
            let remark = if connection.is_searching() { tr!("headset-searching") } else { "" };
            if ui.choice(tr!("headset-leave"), remark) {
                commands.trigger(TakeOff);
            }
        }
    }
}

fn recentre_line(InMut(ui): InMut<Ui>, mut commands: Commands, _: Single<&Tracking>) {
    if ui.choice(tr!("headset-recentre"), "") {
        commands.trigger(Recentre);
    }
}
