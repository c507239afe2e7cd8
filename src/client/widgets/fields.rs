//! Fields for text and for numbers, which a phone's keyboard can fill and a thumb or a gamepad can step.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, FocusDirection, Id, Key, Response, TextEdit, Ui};
use meridian_app::StayAwake;
use meridian_core::difficulty::Level;
use meridian_input::Device;
use meridian_platform::TextField;

use super::{EguiCanvas, MenuUi, theme};

const LONGEST_TEXT: usize = 4096;
const LINK: &str = "Paste a link";

/// What passes between the field that has the focus and the on-screen keyboard.
#[derive(Clone, Default)]
struct Keyboard {
    field: Option<TextField>,
    /// For which field, its text, and whether Enter followed.
    typed: Option<(u64, String, bool)>,
}

pub fn run_keyboard(mut commands: Commands, mut canvas: EguiCanvas) {
    let ctx = canvas.context();
    let field = ctx.data_mut(|data| data.remove_temp::<Keyboard>(Id::NULL)).and_then(|keyboard| keyboard.field);
    let field = field.filter(|_| super::device(&ctx) == Device::Touch);
    let id = field.as_ref().map(|field| field.id).inspect(|_| commands.trigger(StayAwake));
    let typed =
        meridian_platform::on_screen_keyboard(field).zip(id).map(|(typed, id)| (id, typed.text, typed.is_entered));
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Keyboard { field: None, typed }));
}

pub struct Edited {
    pub response: Response,
    pub is_entered: bool,
}

/// `name` shows in it while it is empty.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Edited {
    field(ui, ui.make_persistent_id(name), TextField { name: name.into(), ..default() }, text, width)
}

pub fn link_field(ui: &mut Ui, text: &mut String, width: f32) -> Edited {
    text_field(ui, LINK, text, width)
}

fn field(ui: &mut Ui, id: Id, about: TextField, text: &mut String, width: f32) -> Edited {
    // Room for a link that is past its limit, so that it is refused as such and not as cut short.
    let longest =
        if about.name == LINK { meridian_core::text::packing::LONGEST_LINK + LONGEST_TEXT } else { LONGEST_TEXT };
    let typed = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Keyboard>(Id::NULL).typed.take_if(|typed| typed.0 == id.value())
    });
    let (is_typed, is_entered) = (typed.is_some(), typed.as_ref().is_some_and(|typed| typed.2));
    typed.into_iter().for_each(|typed| *text = typed.1.chars().take(longest).collect());
    let size = egui::vec2(width.min(ui.max_rect().width()), ui.spacing().interact_size.y);
    let editor = TextEdit::singleline(text).id(id).char_limit(longest).vertical_align(egui::Align::Center);
    let mut response = ui.add_sized(size, editor.hint_text(if about.is_number { "" } else { &about.name }));
    if is_typed {
        response.mark_changed();
    }
    if is_entered {
        response.surrender_focus();
    }
    // Not the response's own word, which is no while the page's keyboard has the focus.
    if ui.memory(|memory| memory.has_focus(id)) {
        let field = TextField { id: id.value(), text: text.clone(), ..about };
        ui.data_mut(|data| data.get_temp_mut_or_default::<Keyboard>(Id::NULL).field = Some(field));
        // A field would keep the arrows, and a gamepad has no Tab to leave it by.
        for (key, way) in [(Key::ArrowUp, FocusDirection::Up), (Key::ArrowDown, FocusDirection::Down)] {
            if ui.input(|input| input.key_pressed(key)) {
                ui.memory_mut(|memory| memory.move_focus(way));
            }
        }
    }
    let is_entered = is_entered || response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    Edited { response, is_entered }
}

/// With no more decimals than it needs, and none that only rounding put there.
pub fn plain(value: f64) -> String {
    ((value * 1e6).round() / 1e6 + 0.0).to_string()
}

/// Much of the world writes a comma for the point, and no number here reaches a thousand.
fn parse_number(text: &str) -> Option<f64> {
    let digits = text.trim().trim_end_matches(['%', '°', 's']).trim().replace(',', ".").replace('−', "-");
    digits.parse().ok().filter(|number: &f64| number.is_finite())
}

#[derive(Clone)]
pub struct Number<'a> {
    pub name: &'a str,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub unit: &'a str,
}

impl Number<'_> {
    fn clamp(&self, value: f64) -> f64 {
        value.clamp(*self.range.start(), *self.range.end())
    }

    /// A slider of this width, and a field. Gives the new value, if there is one.
    pub fn slider(&self, ui: &mut Ui, value: f64, width: f32) -> Option<f64> {
        // A swipe across a slider would move it, and not the page.
        if super::device(ui.ctx()) == Device::Touch {
            return self.field(ui, value);
        }
        let mut slid = value;
        ui.spacing_mut().slider_width = width;
        let slider = egui::Slider::new(&mut slid, self.range.clone()).step_by(self.step).show_value(false);
        let is_slid = ui.add(slider.clamping(egui::SliderClamping::Edits)).changed();
        self.typed(ui, slid).or(is_slid.then_some(slid))
    }

    /// A field, with buttons that step it where there may be no keyboard.
    pub fn field(&self, ui: &mut Ui, value: f64) -> Option<f64> {
        if super::device(ui.ctx()) == Device::Keys {
            return self.typed(ui, value);
        }
        let step = |ui: &mut Ui, sign: &str, way: f64| {
            let response = ui.add(egui::Button::new(sign).min_size(egui::Vec2::splat(ui.spacing().interact_size.y)));
            ui.named(&response, &format!("{} {sign}", self.name));
            response.clicked().then(|| self.clamp(((value / self.step).round() + way) * self.step))
        };
        [step(ui, "−", -1.0), self.typed(ui, value), step(ui, "+", 1.0)].into_iter().flatten().next()
    }

    /// Each keystroke counts at once, so nothing is lost by a click elsewhere, and an untouched field
    /// changes nothing.
    fn typed(&self, ui: &mut Ui, value: f64) -> Option<f64> {
        let (id, shown) = (ui.make_persistent_id(self.name), plain(value) + self.unit);
        if super::device(ui.ctx()) == Device::Pad {
            ui.label(shown);
            return None;
        }
        let in_hand = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let (is_untouched, mut text) = (in_hand.is_none(), in_hand.unwrap_or(shown));
        let about = TextField { name: self.name.into(), is_number: true, ..default() };
        let response = field(ui, id, about, &mut text, 62.0).response;
        ui.named(&response, self.name);
        if is_untouched && (response.gained_focus() || response.clicked()) {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
            state.store(ui.ctx(), id);
        }
        let number = parse_number(&text);
        if number.is_none() {
            ui.painter().rect_stroke(response.rect, 2.0, (1.5, theme::DANGER), egui::StrokeKind::Inside);
        }
        match (response.changed(), ui.memory(|memory| memory.has_focus(id))) {
            (true, true) => ui.data_mut(|data| _ = data.insert_temp(id, text)),
            (_, false) => ui.data_mut(|data| data.remove::<String>(id)),
            (false, true) => {}
        }
        number.filter(|_| response.changed()).map(|number| self.clamp(number))
    }
}

pub fn level_slider(ui: &mut Ui, level: &mut Level, width: f32) {
    let number = Number { name: "Level number", range: 1.0..=100.0, step: 1.0, unit: "" };
    if let Some(chosen) = number.slider(ui, level.number().into(), width) {
        *level = Level::clamped(chosen.round() as u32);
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum PathUse {
    Read,
    Write,
}

/// For a quick save to the same place, and for a desktop that has no file dialogs.
#[cfg(not(target_arch = "wasm32"))]
pub fn path_field(ui: &mut Ui, path: &mut String) -> Option<(PathUse, std::path::PathBuf)> {
    let row = ui.horizontal(|ui| {
        text_field(ui, "or type a file's path", path, ui.available_width() - 130.0);
        let mut is_pressed =
            |way: &PathUse| ui.add_enabled(!path.trim().is_empty(), egui::Button::new(way.to_string())).clicked();
        [PathUse::Read, PathUse::Write].map(|way| Some(way).filter(&mut is_pressed)).into_iter().flatten().next()
    });
    row.inner.map(|way| (way, path.trim().into()))
}
