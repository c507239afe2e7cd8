//! A number that is typed, slid or stepped, whichever suits the device in use.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, TextEdit, Ui, WidgetInfo};
use meridian_core::difficulty::{CurveKey, Level};
use meridian_input::Device;
use meridian_words::{InWords, describe_curve, tr, with_decimal_mark};

use super::{Contents, Field};
use crate::{MenuUi, device, theme};

const FIELD_WIDTH: f32 = 62.0;

/// Writes a number with no more decimals than it needs, and none that only rounding put there.
pub fn plain(value: f64) -> String {
    // Adding zero turns -0 into 0.
    with_decimal_mark(&((value * 1e6).round() / 1e6 + 0.0).to_string())
}

/// Much of the world writes a comma for the point, and no number here reaches a thousand.
fn parse_number(text: &str) -> Option<f64> {
    let without_unit = text.trim().trim_end_matches(['%', '°', 's']).trim();
    let number: f64 = without_unit.replace(',', ".").replace('−', "-").parse().ok()?;
    number.is_finite().then_some(number)
}

/// Describes a number that can be edited. Each way of showing it gives the new value, if there is one.
#[derive(Clone)]
pub struct Number<'a> {
    pub name: &'a str,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub unit: &'a str,
}

impl Number<'_> {
    /// A row for one value of a curve, which says what the curve does when it is pointed at.
    pub fn of_curve(ui: &mut Ui, key: CurveKey, value: f64) -> Option<f64> {
        let number = Number { name: &key.in_words(), range: key.range(), step: key.step(), unit: "" };
        let row = ui.scope(|ui| number.row(ui, value));
        row.response.on_hover_text(describe_curve(key));
        row.inner
    }

    /// Its name, a slider and a field, on a row of their own.
    pub fn row(&self, ui: &mut Ui, value: f64) -> Option<f64> {
        /// The room for the name, so that the sliders stand in a column.
        const NAME_WIDTH: f32 = 112.0;
        const AFTER_SLIDER: f32 = 84.0;
        let row = ui.horizontal_wrapped(|ui| {
            ui.row_name(egui::RichText::new(self.name).size(theme::SMALLEST), NAME_WIDTH);
            self.slider(ui, value, (ui.available_size_before_wrap().x - AFTER_SLIDER).clamp(40.0, 160.0))
        });
        row.inner
    }

    /// A slider of this width, and a field.
    pub fn slider(&self, ui: &mut Ui, value: f64, width: f32) -> Option<f64> {
        // A swipe across a slider would move it, and not the page.
        if device(ui.ctx()) == Device::Touch {
            return self.field(ui, value);
        }
        let mut slid = value;
        ui.spacing_mut().slider_width = width;
        let slider = egui::Slider::new(&mut slid, self.range.clone())
            .step_by(self.step)
            .show_value(false)
            .clamping(egui::SliderClamping::Edits);
        let response = ui.add(slider);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), slid, tr!("widget-slider", name = self.name)));
        let typed = self.text_box(ui, slid);
        typed.or(response.changed().then_some(slid))
    }

    /// A field, with buttons that step it where there may be no keyboard.
    pub fn field(&self, ui: &mut Ui, value: f64) -> Option<f64> {
        if device(ui.ctx()) == Device::Keys {
            return self.text_box(ui, value);
        }
        let lowered = self.step_button(ui, "−", value, -1.0);
        let typed = self.text_box(ui, value);
        let raised = self.step_button(ui, "+", value, 1.0);
        lowered.or(typed).or(raised)
    }

    fn step_button(&self, ui: &mut Ui, sign: &str, value: f64, steps: f64) -> Option<f64> {
        let square = egui::Vec2::splat(ui.spacing().interact_size.y);
        let response = ui.add(egui::Button::new(sign).min_size(square));
        ui.named(&response, &format!("{} {sign}", self.name));
        let stepped = ((value / self.step).round() + steps) * self.step;
        response.clicked().then(|| self.clamp(stepped))
    }

    /// Each keystroke counts at once, so nothing is lost by a click elsewhere, and an untouched field
    /// changes nothing.
    fn text_box(&self, ui: &mut Ui, value: f64) -> Option<f64> {
        let shown = plain(value) + self.unit;
        if device(ui.ctx()) == Device::Pad {
            ui.label(shown);
            return None;
        }
        let field = Field::new(ui, self.name, Contents::Number, FIELD_WIDTH);
        // What has been typed is kept while the field has the focus, since it may not be a number yet.
        let draft = if field.has_focus(ui) { ui.data(|data| data.get_temp::<String>(field.id)) } else { None };
        let is_untouched = draft.is_none();
        let mut text = draft.unwrap_or(shown);

        let response = field.show(ui, &mut text).response;
        if is_untouched && (response.gained_focus() || response.clicked()) {
            select_all(ui.ctx(), field.id, &text);
        }
        if field.has_focus(ui) {
            ui.data_mut(|data| data.insert_temp(Id::NULL, LastFocusedNumber(field.id)));
        }
        let number = parse_number(text.trim().trim_end_matches(self.unit.trim()));
        if number.is_none() {
            ui.painter().rect_stroke(response.rect, 2.0, (1.5, theme::DANGER), egui::StrokeKind::Inside);
        }
        if !field.has_focus(ui) {
            ui.data_mut(|data| data.remove::<String>(field.id));
        } else if response.changed() {
            ui.data_mut(|data| data.insert_temp(field.id, text));
        }
        if !response.changed() {
            return None;
        }
        Some(self.clamp(number?))
    }

    fn clamp(&self, value: f64) -> f64 {
        value.clamp(*self.range.start(), *self.range.end())
    }
}

#[derive(Clone, Copy)]
struct LastFocusedNumber(Id);

pub(crate) fn is_number_focused(ctx: &egui::Context) -> bool {
    let last = ctx.data(|data| data.get_temp::<LastFocusedNumber>(Id::NULL));
    last.is_some_and(|LastFocusedNumber(field)| ctx.memory(|memory| memory.has_focus(field)))
}

fn select_all(ctx: &egui::Context, field: Id, text: &str) {
    let everything = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    state.cursor.set_char_range(Some(everything));
    state.store(ctx, field);
}

pub fn level_slider(ui: &mut Ui, level: &mut Level, width: f32) {
    let number = Number { name: tr!("widget-level-number"), range: 1.0..=100.0, step: 1.0, unit: "" };
    if let Some(chosen) = number.slider(ui, level.number().into(), width) {
        *level = Level::clamped(chosen.round() as u32);
    }
}
