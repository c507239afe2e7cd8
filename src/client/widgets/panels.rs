//! What the tuning panel and the editor are both built of.

use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, Ui};

use super::{MenuUi, layout, theme};

pub fn frame() -> egui::Frame {
    egui::Frame::new().fill(theme::NIGHT).inner_margin(egui::Margin::symmetric(12, 7))
}

/// Lays out a bar or a side of the window, which notices then keep off.
pub fn side(root: &mut Ui, panel: egui::Panel, contents: impl FnOnce(&mut Ui)) {
    let area = panel.frame(frame()).resizable(false).show(root, contents).response.rect;
    layout::take(root.ctx(), area.shrink(1.0));
}

pub fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        contents(ui);
        ui.follow_focus();
    });
}

/// The two buttons and their keys. Gives whether each was asked for.
pub fn undo_and_redo(ui: &mut Ui, can_undo: bool, can_redo: bool) -> (bool, bool) {
    let is_typed = |ui: &Ui, modifiers, key| {
        !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
    };
    // First, since Ctrl+Z would also take Ctrl+Shift+Z.
    let is_redo =
        is_typed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || is_typed(ui, Modifiers::COMMAND, Key::Y);
    let is_undo =
        ui.add_enabled(can_undo, egui::Button::new("Undo")).clicked() || is_typed(ui, Modifiers::COMMAND, Key::Z);
    (is_undo, ui.add_enabled(can_redo, egui::Button::new("Redo")).clicked() || is_redo)
}
