//! The menus' sheet and buttons.

use std::fmt::Display;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    self, Align, Color32, Context, FontId, Rect, Response, RichText, Sense, Shape, Stroke, Ui, UiBuilder, pos2, vec2,
};
use meridian_view::camera::Orbit;
use strum::VariantArray;

use super::layout;
use super::notices::NoticeRoom;
use super::theme::{self, DIM, ENERGY, NIGHT, PAPER};

/// Text in which each `[key]` stands out.
pub fn keyed(text: &str, font: FontId, colour: Color32, key_colour: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    append_keyed(&mut job, text, font, colour, key_colour);
    job
}

pub fn append_keyed(job: &mut LayoutJob, text: &str, font: FontId, colour: Color32, key_colour: Color32) {
    // Beside buttons the row is taller than the text, which would otherwise sink to its foot.
    let (plain, mut rest) = (TextFormat { valign: Align::Center, ..TextFormat::simple(font, colour) }, text);
    let key = TextFormat { color: key_colour, ..plain.clone() };
    // A key's name has at least one character, which may itself be a bracket.
    while let Some((before, after)) = rest.split_once('[')
        && let Some((end, _)) = after.char_indices().skip(1).find(|&(_, character)| character == ']')
    {
        job.append(before, 0.0, plain.clone());
        job.append(&after[..end].replace(' ', "\u{a0}"), 0.0, key.clone());
        rest = &after[end + 1..];
    }
    job.append(rest, 0.0, plain);
}

/// A part of the window, for panels to be laid out in.
pub fn region(ctx: &Context, name: &str, area: Rect) -> Ui {
    Ui::new(ctx.clone(), egui::Id::new(name), UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(area))
}

/// Lets what is left of the `Ui` be dragged to turn the land, and scrolled or pinched to zoom.
pub fn handle_land(ui: &mut Ui, orbit: &mut Orbit) {
    const RADIANS_PER_POINT: f32 = 0.006;
    const ZOOM_PER_POINT: f32 = 0.003;
    let land = ui.allocate_rect(ui.available_rect_before_wrap(), Sense::DRAG);
    let zoom = ui.input(|input| input.smooth_scroll_delta.y * ZOOM_PER_POINT + input.zoom_delta().ln());
    let drag = land.drag_delta() * RADIANS_PER_POINT;
    orbit.steer([drag.x, -drag.y].into(), if land.hovered() { zoom } else { 0.0 });
}

/// A menu: a column at the left, over a shade that fades into the scene. Gives its right edge.
pub fn sheet(ctx: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    let (mut ui, window) = (region(ctx, "sheet", ctx.viewport_rect()), ctx.viewport_rect());
    let margin = ((window.width() - width) * 0.08).clamp(16.0, 72.0);
    let right = (margin + width).min(window.width() - 16.0).max(margin + 1.0);
    let mut shade = egui::Mesh::default();
    for (x, opacity) in [(0.0, 0.98), (right, 0.92), (right + 60.0, 0.6), (right + 140.0, 0.22), (right + 240.0, 0.0)] {
        for y in [window.top(), window.bottom()] {
            shade.colored_vertex(pos2(x, y), NIGHT.gamma_multiply(opacity));
        }
    }
    for at in 0..8 {
        shade.add_triangle(at, at + 1, at + 2);
    }
    ui.painter().add(shade);
    let mut column = Rect::from_x_y_ranges(margin..=right, window.y_range());
    if window.right() - right < 250.0 {
        column.max.y -= ctx.data(|data| data.get_temp::<NoticeRoom>(egui::Id::NULL)).unwrap_or_default().0;
    }
    layout::take(ctx, column);
    ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
        ui.set_clip_rect(column.expand2(vec2(8.0, 0.0)));
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
            ui.add_space(((window.height() - 400.0) * 0.17).max(12.0));
            ui.push_id(name, contents);
            ui.add_space(20.0);
            ui.follow_focus();
        });
    });
    right
}

pub trait MenuUi {
    fn title(&mut self, text: &str);
    fn section(&mut self, text: &str);
    fn prose(&mut self, text: &str);
    /// A line of a menu, with a remark at its right. True when it is chosen.
    fn choice(&mut self, text: &str, remark: &str) -> bool;
    /// The same, as a large button.
    fn main_choice(&mut self, text: &str, remark: &str) -> bool;
    /// The same, for what would lose something: it takes a second press.
    fn careful_choice(&mut self, text: &str) -> bool;
    /// A button for each variant, with the chosen one lit.
    fn one_of<T: VariantArray + Display + PartialEq + Copy>(&mut self, chosen: &mut T);
    /// The same as a row of tabs, with the chosen one underlined.
    fn tabs<T: VariantArray + Display + PartialEq + Copy>(&mut self, chosen: &mut T);
    fn some_tabs<T: Display + PartialEq + Copy>(&mut self, chosen: &mut T, all: &[T]);
    /// The one button among several that is most likely wanted.
    fn main_button(&mut self, text: &str, is_enabled: bool) -> Response;
    /// Ends the contents of something that scrolls. The keys and the gamepad move the focus, and it follows.
    fn follow_focus(&self);
    /// Tells assistive technology, and the tests, what a widget of our own is called.
    fn named(&self, response: &Response, name: &str);
}

impl MenuUi for Ui {
    fn title(&mut self, text: &str) {
        self.label(RichText::new(text.to_uppercase()).size(28.0).extra_letter_spacing(5.0));
        self.add_space(10.0);
    }

    fn section(&mut self, text: &str) {
        self.add_space(10.0);
        self.label(RichText::new(text.to_uppercase()).size(12.0).extra_letter_spacing(2.0).color(ENERGY));
    }

    fn prose(&mut self, text: &str) {
        self.label(keyed(text, theme::text(15.0), DIM, ENERGY, self.available_width()));
    }

    fn choice(&mut self, text: &str, remark: &str) -> bool {
        const INDENT: f32 = 18.0;
        let width = self.available_width();
        let lay = |text: &str, size| {
            self.painter().layout(text.into(), theme::text(size), Color32::PLACEHOLDER, width - INDENT)
        };
        let (name, remark) = (lay(text, 21.0), lay(remark, 14.0));
        // A remark that does not fit beside the name goes beneath it.
        let below = if name.size().x + remark.size().x + INDENT + 12.0 > width { remark.size().y } else { 0.0 };
        let height = (name.size().y + below + 8.0).max(self.spacing().interact_size.y).max(34.0);
        let (area, response) = self.allocate_exact_size(vec2(width, height), Sense::click());
        self.named(&response, text);
        let (is_lit, painter) = (response.hovered() || response.has_focus(), self.painter());
        let left = area.left_center() - vec2(0.0, below / 2.0);
        let at = left + vec2(if is_lit { INDENT } else { 0.0 }, -name.size().y / 2.0);
        let beside = area.right_center() - remark.size() * vec2(1.0, 0.5);
        painter.galley(if below > 0.0 { at + vec2(0.0, name.size().y) } else { beside }, remark, DIM);
        painter.galley(at, name, if is_lit { ENERGY } else { PAPER });
        if is_lit {
            let corners = [(0.0, 0.0), (5.0, -5.0), (10.0, 0.0), (5.0, 5.0)].map(|(x, y)| left + vec2(x, y));
            painter.add(Shape::convex_polygon(corners.into(), ENERGY, Stroke::NONE));
        }
        // The second click of a double-click would land on the next menu.
        response.clicked() && !response.double_clicked()
    }

    fn main_choice(&mut self, text: &str, remark: &str) -> bool {
        let (area, response) = self.allocate_exact_size(vec2(self.available_width(), 62.0), Sense::click());
        self.named(&response, text);
        let (is_lit, painter, left) = (response.hovered() || response.has_focus(), self.painter(), area.left_center());
        painter.rect_filled(area, 3.0, if is_lit { ENERGY.lerp_to_gamma(PAPER, 0.45) } else { ENERGY });
        let arrow = [(20.0, -10.0), (36.0, 0.0), (20.0, 10.0)].map(|(x, y)| left + vec2(x, y));
        painter.add(Shape::convex_polygon(arrow.into(), NIGHT, Stroke::NONE));
        painter.text(left + vec2(52.0, 7.0), egui::Align2::LEFT_BOTTOM, text, theme::text(26.0), NIGHT);
        painter.text(left + vec2(53.0, 8.0), egui::Align2::LEFT_TOP, remark, theme::text(14.0), NIGHT);
        self.add_space(8.0);
        response.clicked() && !response.double_clicked()
    }

    fn careful_choice(&mut self, text: &str) -> bool {
        const SECONDS: f64 = 4.0;
        let (id, now) = (self.make_persistent_id(text), self.input(|input| input.time));
        let is_armed = self.data(|data| data.get_temp::<f64>(id)).is_some_and(|since| now - since < SECONDS);
        let is_chosen = self.choice(text, if is_armed { "again, if you are sure" } else { "" });
        if is_chosen {
            self.data_mut(|data| data.insert_temp(id, if is_armed { f64::MIN } else { now }));
        }
        is_chosen && is_armed
    }

    fn one_of<T: VariantArray + Display + PartialEq + Copy>(&mut self, chosen: &mut T) {
        for &variant in T::VARIANTS {
            self.selectable_value(chosen, variant, variant.to_string());
        }
    }

    fn tabs<T: VariantArray + Display + PartialEq + Copy>(&mut self, chosen: &mut T) {
        self.some_tabs(chosen, T::VARIANTS);
    }

    fn some_tabs<T: Display + PartialEq + Copy>(&mut self, chosen: &mut T, all: &[T]) {
        for &variant in all {
            let name = variant.to_string();
            let text =
                RichText::new(name.to_uppercase()).size(12.0).extra_letter_spacing(1.2).color(Color32::PLACEHOLDER);
            let text = egui::WidgetText::from(text).into_galley(
                self,
                Some(egui::TextWrapMode::Extend),
                0.0,
                theme::text(12.0),
            );
            let size = vec2(text.size().x + 12.0, self.spacing().interact_size.y);
            let (area, response) = self.allocate_exact_size(size, Sense::click());
            self.named(&response, &name);
            *chosen = if response.clicked() { variant } else { *chosen };
            let is_lit = response.hovered() || response.has_focus();
            let (ink, line) = match (*chosen == variant, is_lit) {
                (true, _) => (ENERGY, if is_lit { PAPER } else { ENERGY }),
                (false, true) => (PAPER, PAPER),
                (false, false) => (DIM, theme::SLATE),
            };
            self.painter().galley(area.center() - text.size() / 2.0, text, ink);
            self.painter().hline(area.x_range(), area.bottom() - 1.0, (2.0, line));
        }
    }

    fn main_button(&mut self, text: &str, is_enabled: bool) -> Response {
        let button = egui::Button::new(RichText::new(text).color(NIGHT)).fill(ENERGY);
        let response = self.add_enabled(is_enabled, button.min_size(vec2(56.0, 0.0)));
        if response.has_focus() {
            self.painter().rect_stroke(response.rect, 2.0, (2.0, PAPER), egui::StrokeKind::Outside);
        }
        response
    }

    fn follow_focus(&self) {
        let (ctx, followed) = (self.ctx(), self.id().with("followed"));
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        if let Some(focused) = focused.filter(|focused| self.min_rect().expand(8.0).contains_rect(focused.rect))
            && ctx.data(|data| data.get_temp(followed)) != Some(focused.id)
        {
            ctx.data_mut(|data| data.insert_temp(followed, focused.id));
            self.scroll_to_rect(focused.rect.expand(30.0), None);
        }
    }

    fn named(&self, response: &Response, name: &str) {
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    }
}
