//! Fields for text and for numbers, which a keyboard on the screen can fill and a thumb or a gamepad can step.

mod keyboard;
mod number;
mod win_rate;

use bevy_egui::egui::{self, FocusDirection, Id, Key, Response, TextEdit, Ui, WidgetInfo, WidgetType};
use meridian_core::text::name::one_line;
use meridian_core::text::packing::LONGEST_LINK;
use meridian_input::Device;
use meridian_platform::TextField;
use meridian_words::tr;

pub(crate) use self::keyboard::focused_field;
pub use self::keyboard::run_keyboard;
pub(crate) use self::number::is_number_focused;
pub use self::number::{Number, level_slider, plain};
pub use self::win_rate::win_rate_control;

const LONGEST_TEXT: usize = 4096;

pub struct Edited {
    pub response: Response,
    pub is_entered: bool,
}

/// `name` shows in the field while it is empty.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Edited {
    Field::new(ui, name, Contents::Text, width).show(ui, text)
}

/// A field as wide as there is room for, whose text has no line break and at most so many characters. It wraps, so
/// that all of a sentence can be read.
pub fn line_field(ui: &mut Ui, name: &str, text: &mut String, longest: usize) {
    let response = Field::new(ui, name, Contents::Sentence, ui.available_width()).show(ui, text).response;
    if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        response.surrender_focus();
    }
    *text = one_line(text, longest);
}

pub fn link_field(ui: &mut Ui, text: &mut String, width: f32) -> Edited {
    Field::new(ui, tr!("widget-paste-link"), Contents::Link, width).show(ui, text)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Text,
    Sentence,
    Link,
    Number,
}

/// One line of editable text, on which every other field is built.
struct Field<'a> {
    id: Id,
    name: &'a str,
    contents: Contents,
    width: f32,
}

impl<'a> Field<'a> {
    fn new(ui: &Ui, name: &'a str, contents: Contents, width: f32) -> Self {
        Self { id: ui.make_persistent_id(name), name, contents, width }
    }

    fn show(&self, ui: &mut Ui, text: &mut String) -> Edited {
        let typed = keyboard::take_typed(ui, self.id);
        if let Some(typed) = &typed {
            *text = typed.text.chars().take(self.most_characters()).collect();
        }
        let mut response = self.add_editor(ui, text);
        if response.gained_focus() {
            forget_earlier_texts(ui, self.id);
        }
        if typed.is_some() {
            response.mark_changed();
        }
        let is_entered_on_screen = typed.is_some_and(|typed| typed.is_entered);
        if is_entered_on_screen {
            response.surrender_focus();
        }
        if self.has_focus(ui) {
            let is_number = self.contents == Contents::Number;
            let field = TextField { id: self.id.value(), name: self.name.into(), text: text.clone(), is_number };
            keyboard::ask_for(ui, field);
            leave_by_arrows(ui);
        }
        let is_entered_by_key = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        Edited { response, is_entered: is_entered_on_screen || is_entered_by_key }
    }

    fn add_editor(&self, ui: &mut Ui, text: &mut String) -> Response {
        let size = egui::vec2(self.width.min(ui.max_rect().width()), ui.spacing().interact_size.y);
        let hint = if self.contents == Contents::Number { "" } else { self.name };
        let editor = match self.contents {
            Contents::Sentence => TextEdit::multiline(text).desired_rows(1).return_key(None),
            Contents::Text | Contents::Link | Contents::Number => TextEdit::singleline(text),
        };
        let editor =
            editor.id(self.id).char_limit(self.most_characters()).vertical_align(egui::Align::Center).hint_text(hint);
        let response = ui.add_sized(size, editor);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, ui.is_enabled(), self.name));
        response
    }

    fn most_characters(&self) -> usize {
        match self.contents {
            // A link that is past its limit must fit, so that it is refused as such and not as cut short.
            Contents::Link => LONGEST_LINK + LONGEST_TEXT,
            Contents::Text | Contents::Sentence | Contents::Number => LONGEST_TEXT,
        }
    }

    /// `Response::has_focus` would say no while the page's keyboard has the browser's focus.
    fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id))
    }
}

/// Since the field was last typed in, it may have come to show another thing, which its undo must not write over.
fn forget_earlier_texts(ui: &Ui, field: Id) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), field) else { return };
    state.clear_undoer();
    state.store(ui.ctx(), field);
}

/// A field would keep the arrows for itself, and a gamepad has no Tab to leave it by.
fn leave_by_arrows(ui: &Ui) {
    let upright = [(Key::ArrowUp, FocusDirection::Up), (Key::ArrowDown, FocusDirection::Down)];
    let sideways = [(Key::ArrowLeft, FocusDirection::Left), (Key::ArrowRight, FocusDirection::Right)];
    // With real keys those move the caret.
    let sideways = sideways.into_iter().filter(|_| crate::device(ui.ctx()) == Device::Pad);
    for (key, direction) in upright.into_iter().chain(sideways) {
        if ui.input(|input| input.key_pressed(key)) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathUse {
    Read,
    Write,
}

/// For a quick save to the same place, and for a desktop that has no file dialogs.
#[cfg(not(target_arch = "wasm32"))]
pub fn path_field(ui: &mut Ui, path: &mut String) -> Option<(PathUse, std::path::PathBuf)> {
    use crate::MenuUi;

    let (read, write) = (tr!("widget-read-path"), tr!("widget-write-path"));
    let mut chosen = None;
    ui.horizontal(|ui| {
        text_field(ui, tr!("widget-type-path"), path, ui.room_beside(&[read, write]));
        let has_path = !path.trim().is_empty();
        for (name, path_use) in [(read, PathUse::Read), (write, PathUse::Write)] {
            if ui.add_enabled(has_path, egui::Button::new(name)).clicked() {
                chosen = Some(path_use);
            }
        }
    });
    Some((chosen?, path.trim().into()))
}
