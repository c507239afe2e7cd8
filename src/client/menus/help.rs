//! The rules in brief, what the marks mean, and every key that the game's policy allows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::Menu;
use meridian_game::{Active, Offering, OfferingItem, Outlook};
use meridian_input::{Device, Prompts};
use meridian_storage::Control;
use meridian_widgets::{AddMenus, MenuUi, Slot, card, has_room_for_card, theme};
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::HELP, 400.0)
        .add_menu_part(Menu::HELP, Slot::Heading, |InMut(ui): InMut<Ui>| ui.title(tr!("menu-help")))
        .add_menu_part(Menu::HELP, Slot::Heading, crate::back_line)
        .add_menu_part(Menu::HELP, Slot::Report, rules)
        .add_menu_part(Menu::HELP, Slot::Last, keys);
}

fn rules(InMut(ui): InMut<Ui>, outlook: Active<&Outlook>) {
    ui.prose(tr!("menu-help-rules"));
    if outlook.is_shown() {
        ui.section(tr!("menu-help-danger"));
        ui.prose(tr!("menu-help-marks"));
    }
}

fn keys(InMut(ui): InMut<Ui>, prompts: Prompts, game: Active<Offering>) {
    if prompts.device() == Device::Touch {
        return;
    }
    if has_room_for_card(ui.ctx()) {
        card(ui.ctx(), egui::vec2(324.0, 500.0), |ui| list_keys(ui, &prompts, &game));
    } else {
        list_keys(ui, &prompts, &game);
    }
}

fn list_keys(ui: &mut Ui, prompts: &Prompts, game: &OfferingItem) {
    const NAME_WIDTH: f32 = 150.0;
    ui.section(tr!("menu-help-keys"));
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for control in Control::all().filter(|&control| game.offers(control)) {
        let mut keys: Vec<_> = prompts.keys(control).collect();
        if control == Control::Zoom && prompts.device() == Device::Keys && !keys.is_empty() {
            keys.push(tr!("menu-help-wheel").into());
        }
        let either = |first: String, second: String| tr!("menu-help-either-key", first = first, second = second);
        let Some(keys) = keys.into_iter().reduce(either) else { continue };
        ui.horizontal_wrapped(|ui| {
            ui.row_name(control.name(), NAME_WIDTH);
            ui.colored_label(theme::ENERGY, keys);
        });
    }
}
