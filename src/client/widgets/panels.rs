//! What the tuning panel and the editor are both built of.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::math::{Rect, vec2};
use bevy::prelude::{ButtonInput, MouseButton, Real, Res, Time, Touches};
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, Ui};
use meridian_storage::UndoDirection;
use meridian_words::tr;

use super::{MenuUi, fields, layout, theme};

const PAUSE_IN_A_DRAG: Duration = Duration::from_millis(500);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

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

/// An area in shares of the window's width and height, which is how the camera is told where its picture goes.
pub fn share_of_window(ctx: &egui::Context, area: egui::Rect) -> Rect {
    let window = ctx.viewport_rect();
    let share = |at: egui::Pos2| vec2(at.x / window.width(), at.y / window.height());
    Rect::from_corners(share(area.min), share(area.max))
}

/// Whether a drag or some typing is under way. All of one is a single step of undo.
pub fn is_mid_edit(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.pointer.any_down()) || ctx.text_edit_focused()
}

/// What a [`WritePace`] goes by.
#[derive(SystemParam)]
pub struct WriteClock<'w> {
    time: Res<'w, Time<Real>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    touches: Res<'w, Touches>,
}

impl WriteClock<'_> {
    fn is_dragging(&self) -> bool {
        self.mouse.pressed(MouseButton::Left) || self.touches.iter().next().is_some()
    }
}

/// When a file that is being edited is written: at once as a rule, twice a second in a drag, and after a failure
/// every few seconds until it works.
#[derive(Clone, Default)]
pub struct WritePace {
    waiting_since: Option<Duration>,
    has_failed: bool,
}

impl WritePace {
    /// To be asked in every frame. If it says yes, write, and [`Self::note`] how that went.
    pub fn is_due(&mut self, is_changed: bool, clock: &WriteClock) -> bool {
        if !is_changed {
            *self = Self::default();
            return false;
        }
        let now = clock.time.elapsed();
        let waited = now - *self.waiting_since.get_or_insert(now);
        if self.has_failed {
            return waited >= PAUSE_AFTER_FAILURE;
        }
        !clock.is_dragging() || waited >= PAUSE_IN_A_DRAG
    }

    pub fn note(&mut self, is_written: bool) {
        *self = Self { waiting_since: None, has_failed: !is_written };
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

/// To be shown for as long as something that was edited could not be stored.
pub fn not_saved(ui: &mut Ui) {
    let label = egui::Label::new(egui::RichText::new(tr!("widget-not-saved")).color(theme::DANGER)).extend();
    ui.add(label).on_hover_text(tr!("widget-not-saved-tip"));
}

/// Draws the two buttons, and gives the step that they or their keys ask for.
pub fn undo_and_redo(ui: &mut Ui, can_step: impl Fn(UndoDirection) -> bool) -> Option<UndoDirection> {
    let mut wanted = take_undo_shortcut(ui);
    for (name, direction) in [(tr!("widget-undo"), UndoDirection::Undo), (tr!("widget-redo"), UndoDirection::Redo)] {
        if ui.add_enabled(can_step(direction), egui::Button::new(name)).clicked() {
            wanted = Some(direction);
        }
    }
    wanted
}

fn take_undo_shortcut(ui: &Ui) -> Option<UndoDirection> {
    // A field of text has an undo of its own. A number's every keystroke is already part of the edit in hand.
    if ui.ctx().text_edit_focused() && !fields::is_number_focused(ui.ctx()) {
        return None;
    }
    // Redo comes first, since Ctrl+Z would also take Ctrl+Shift+Z.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, UndoDirection::Redo),
        (Modifiers::COMMAND, Key::Y, UndoDirection::Redo),
        (Modifiers::COMMAND, Key::Z, UndoDirection::Undo),
    ];
    for (modifiers, key, direction) in shortcuts {
        if ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key))) {
            ui.memory_mut(|memory| memory.stop_text_input());
            return Some(direction);
        }
    }
    None
}
