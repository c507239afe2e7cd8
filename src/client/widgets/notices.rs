//! Notices and long work, at the top right or wherever there is room. A click dismisses the one and
//! stops the other.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2};
use meridian_app::{LongWork, Menu, Notices, ReturnStack};

use super::layout::{PADDING, Plate};
use super::{EguiCanvas, theme};

const WIDEST: f32 = 400.0;

/// The height that a menu which fills the window leaves free at its foot.
#[derive(Clone, Copy, Default)]
pub struct NoticeRoom(pub f32);

fn job(text: &str, scale: f32, width: f32) -> LayoutJob {
    LayoutJob::simple(text.into(), theme::text(15.0 * scale), theme::PAPER, width)
}

pub fn reserve_room(mut canvas: EguiCanvas, notices: Res<Notices>, works: Query<&LongWork>) {
    let ctx = canvas.context();
    let width = WIDEST.min(ctx.viewport_rect().width() - 16.0) - 2.0 * PADDING.x;
    let newest = works.iter().find_map(with_stop).or_else(|| notices.shown.back().map(|(text, _)| text.clone()));
    let newest = newest.map(|text| ctx.debug_painter().layout_job(job(&text, 1.0, width)));
    let room = newest.map_or(0.0, |galley| galley.size().y + 2.0 * PADDING.y + 12.0);
    let room = NoticeRoom(room.min(ctx.viewport_rect().height() / 2.0));
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, room));
}

fn with_stop(work: &LongWork) -> Option<String> {
    Some(format!("{}\n[Stop]", work.text()?))
}

pub fn draw_work(mut commands: Commands, mut canvas: EguiCanvas, works: Query<(Entity, &LongWork)>) {
    let ctx = canvas.context();
    let (ui, at) =
        (super::region(&ctx, "work", ctx.viewport_rect()), ctx.viewport_rect().right_bottom() - egui::vec2(16.0, 16.0));
    for (entity, text) in works.iter().filter_map(|(entity, work)| Some((entity, with_stop(work)?))) {
        let plate = Plate { at, anchor: Align2::RIGHT_BOTTOM, widest: WIDEST, fill: theme::SLATE, spared: &[] };
        let words = |scale| super::keyed(&text, theme::text(15.0 * scale), theme::PAPER, theme::ENERGY, WIDEST);
        let Some(area) = plate.show(ui.painter(), words) else { continue };
        let response = ui.interact(area, egui::Id::new(entity), egui::Sense::click());
        super::MenuUi::named(&ui, &response, "Stop");
        if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(area, 3.0, (1.0, theme::ENERGY), egui::StrokeKind::Inside);
        }
        if response.clicked() {
            commands.entity(entity).try_despawn();
        }
    }
}

pub fn draw(mut canvas: EguiCanvas, stack: Res<ReturnStack>, mut notices: ResMut<Notices>) {
    // The console's log has them already.
    if stack.menu() == Menu::Console {
        return;
    }
    let ctx = canvas.context();
    let (layer, at) = (egui::LayerId::background(), ctx.viewport_rect().right_top() + egui::vec2(-16.0, 76.0));
    let ui = super::region(&ctx, "notices", ctx.viewport_rect());
    // The newest has first call on the room.
    for (text, left) in notices.shown.iter_mut().rev() {
        let (mut painter, fill) = (ctx.layer_painter(layer), theme::NIGHT.gamma_multiply(0.97));
        painter.set_opacity(left.min(0.4) / 0.4);
        let plate = Plate { at, anchor: Align2::RIGHT_TOP, widest: WIDEST, fill, spared: &[] };
        let Some(area) = plate.show(&painter, |scale| job(text, scale, WIDEST)) else { continue };
        painter.rect_stroke(area, 3.0, (1.0, theme::SLATE), egui::StrokeKind::Inside);
        let response = ui.interact(area, egui::Id::new(&*text), egui::Sense::CLICK);
        super::MenuUi::named(&ui, &response, text);
        if response.clicked() && !stack.is_playing() {
            *left = 0.0;
        }
    }
}
