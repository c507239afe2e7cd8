//! What a menu is written in: headings, prose and choices, as methods of egui's `Ui`.

use bevy_egui::egui::{self, Response, RichText, Ui, vec2};
use meridian_words::{InWords, tr};
use strum::VariantArray;

use super::{buttons, keyed};
use crate::theme::{self, DIM, ENERGY, NIGHT, PAPER};

/// How long a careful choice waits for its second press, which nobody should have to hurry.
const SECONDS_TO_CONFIRM: f64 = 30.0;
/// How many items a long list shows until it is asked for more.
const FIRST_OF_A_LIST: usize = 20;

pub trait MenuUi {
    fn title(&mut self, text: &str);
    fn section(&mut self, text: &str);
    fn prose(&mut self, text: &str);
    /// As [`Self::prose`] for anybody's text, in which brackets are only brackets.
    fn verbatim(&mut self, text: &str);
    /// Begins a row with its name, so that what follows stands in a column. A longer name pushes that along.
    fn row_name(&mut self, name: impl Into<egui::WidgetText>, width: f32);
    /// What is left of a row's width once it has these buttons too.
    fn room_beside(&self, buttons: &[&str]) -> f32;
    /// A line of a menu, with a remark at its right. True when it is chosen.
    fn choice(&mut self, text: &str, remark: &str) -> bool;
    /// A menu's main choice, as a large button. True when it is chosen.
    fn main_choice(&mut self, text: &str, remark: &str) -> bool;
    /// A line for what would lose something. True when it is chosen twice in a row.
    fn careful_choice(&mut self, text: &str) -> bool;
    /// As [`Self::careful_choice`], with a remark. Two lines may differ in that alone.
    fn careful_line(&mut self, text: &str, remark: &str) -> bool;
    /// Draws the first items of a list that may have thousands, and a line that shows more.
    fn long_list<T>(&mut self, name: &str, items: impl Iterator<Item = T>, draw: impl FnMut(&mut Ui, T));
    /// A button for each variant, with the chosen one lit.
    fn one_of<T: VariantArray + InWords + PartialEq + Copy>(&mut self, chosen: &mut T);
    /// A tab for each variant, with the chosen one underlined.
    fn tabs<T: VariantArray + InWords + PartialEq + Copy>(&mut self, chosen: &mut T);
    /// A tab for each of `all`, with the chosen one underlined.
    fn some_tabs<T: InWords + PartialEq + Copy>(&mut self, chosen: &mut T, all: &[T]);
    /// The one button among several that is most likely wanted.
    fn main_button(&mut self, text: &str, is_enabled: bool) -> Response;
    /// Ends the contents of something that scrolls. The keys and the gamepad move the focus, and it follows.
    fn follow_focus(&self);
    /// Scrolls to a widget that may be below the fold, as it first appears.
    fn bring_into_view(&self, response: &Response);
    /// Tells assistive technology, and the tests, what a widget of our own is called.
    fn named(&self, response: &Response, name: &str);
}

impl MenuUi for Ui {
    fn title(&mut self, text: &str) {
        const SPACING: f32 = 3.0;
        let capitals = text.to_uppercase();
        let room = self.available_width() - SPACING * capitals.chars().count() as f32;
        let font = theme::fitted(self.painter(), &capitals, 28.0, room);
        self.label(RichText::new(capitals).font(font).extra_letter_spacing(SPACING));
        self.add_space(10.0);
    }

    fn section(&mut self, text: &str) {
        self.add_space(10.0);
        self.label(RichText::new(text.to_uppercase()).size(theme::SMALLEST).extra_letter_spacing(1.5).color(ENERGY));
    }

    fn prose(&mut self, text: &str) {
        self.label(keyed(text, theme::text(15.0), DIM, ENERGY, self.available_width()));
    }

    fn verbatim(&mut self, text: &str) {
        self.label(RichText::new(text).size(15.0).color(DIM));
    }

    fn row_name(&mut self, name: impl Into<egui::WidgetText>, width: f32) {
        let taken = self.label(name).rect.width();
        self.add_space((width - taken).max(0.0));
    }

    fn room_beside(&self, buttons: &[&str]) -> f32 {
        let font = egui::TextStyle::Button.resolve(self.style());
        let spacing = self.spacing();
        let width_of = |name: &&str| {
            let words = self.painter().layout_no_wrap((*name).into(), font.clone(), PAPER).size().x;
            (words + 2.0 * spacing.button_padding.x).max(spacing.interact_size.x) + spacing.item_spacing.x
        };
        (self.available_width() - buttons.iter().map(width_of).sum::<f32>()).floor() - 1.0
    }

    fn choice(&mut self, text: &str, remark: &str) -> bool {
        let response = buttons::line(self, text, remark);
        is_first_click(&response)
    }

    fn main_choice(&mut self, text: &str, remark: &str) -> bool {
        let response = buttons::large(self, text, remark);
        is_first_click(&response)
    }

    fn careful_choice(&mut self, text: &str) -> bool {
        self.careful_line(text, "")
    }

    fn careful_line(&mut self, text: &str, remark: &str) -> bool {
        let id = self.make_persistent_id((text, remark));
        let now = self.input(|input| input.time);
        let first_press = self.data(|data| data.get_temp::<f64>(id));
        let is_armed = first_press.is_some_and(|then| now - then < SECONDS_TO_CONFIRM);
        let is_chosen = self.choice(text, if is_armed { tr!("widget-press-again") } else { remark });
        if is_chosen && is_armed {
            self.data_mut(|data| data.remove::<f64>(id));
            return true;
        }
        if is_chosen {
            self.data_mut(|data| data.insert_temp(id, now));
        }
        false
    }

    fn long_list<T>(&mut self, name: &str, mut items: impl Iterator<Item = T>, mut draw: impl FnMut(&mut Ui, T)) {
        let id = self.make_persistent_id(name);
        let shown = self.data(|data| data.get_temp(id)).unwrap_or(FIRST_OF_A_LIST);
        for item in items.by_ref().take(shown) {
            draw(self, item);
        }
        if items.next().is_some() && self.choice(tr!("widget-show-more"), "") {
            self.data_mut(|data| data.insert_temp(id, 2 * shown));
        }
    }

    fn one_of<T: VariantArray + InWords + PartialEq + Copy>(&mut self, chosen: &mut T) {
        for &variant in T::VARIANTS {
            self.selectable_value(chosen, variant, variant.in_words());
        }
    }

    fn tabs<T: VariantArray + InWords + PartialEq + Copy>(&mut self, chosen: &mut T) {
        self.some_tabs(chosen, T::VARIANTS);
    }

    fn some_tabs<T: InWords + PartialEq + Copy>(&mut self, chosen: &mut T, all: &[T]) {
        for &value in all {
            buttons::tab(self, chosen, value, &value.in_words());
        }
    }

    fn main_button(&mut self, text: &str, is_enabled: bool) -> Response {
        let button = egui::Button::new(RichText::new(text).color(NIGHT)).fill(ENERGY).min_size(vec2(56.0, 0.0));
        let response = self.add_enabled(is_enabled, button);
        if response.has_focus() {
            self.painter().rect_stroke(response.rect, 2.0, (2.0, PAPER), egui::StrokeKind::Outside);
        }
        response
    }

    fn follow_focus(&self) {
        let ctx = self.ctx();
        let Some(focused) = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id)) else {
            return;
        };
        let is_ours = self.min_rect().expand(8.0).contains_rect(focused.rect);
        // Each widget is followed once, so that the wheel can still scroll away from it.
        let last_followed = self.id().with("followed");
        let is_followed = ctx.data(|data| data.get_temp(last_followed)) == Some(focused.id);
        if is_ours && !is_followed {
            ctx.data_mut(|data| data.insert_temp(last_followed, focused.id));
            self.scroll_to_rect(focused.rect.expand(30.0), None);
        }
    }

    fn bring_into_view(&self, response: &Response) {
        let id = response.id.with("last drawn");
        let pass = self.ctx().cumulative_pass_nr();
        if self.data(|data| data.get_temp::<u64>(id)).is_none_or(|last| last + 1 < pass) {
            self.scroll_to_rect(response.rect.expand(8.0), None);
        }
        self.data_mut(|data| data.insert_temp(id, pass));
    }

    fn named(&self, response: &Response, name: &str) {
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    }
}

/// The second click of a double-click would land on the next menu.
fn is_first_click(response: &Response) -> bool {
    response.clicked() && !response.double_clicked()
}
