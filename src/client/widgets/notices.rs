//! Notices and long work, at the top right or wherever there is room. A click dismisses the one and
//! stops the other.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, StrokeKind};
use meridian_app::{LongWork, Menu, Notice, Notices, ReturnStack};
use meridian_words::tr;

use super::layout::{PADDING, Plate};
use super::{EguiCanvas, MenuUi, keyed, region, theme};

const WIDEST: f32 = 400.0;
const TYPE_SIZE: f32 = 15.0;
/// From the window's edge.
const MARGIN: f32 = 16.0;
/// Notices start beneath whatever the HUD has in the corner.
const TOP: f32 = 76.0;
const FADE_SECONDS: f32 = 0.4;

/// The height that a menu which fills the window leaves free at its foot.
#[derive(Clone, Copy, Default)]
pub struct NoticeRoom(pub f32);

/// Keeps room for work that is going on, or else for the newest notice.
pub fn reserve_room(mut canvas: EguiCanvas, notices: Res<Notices>, works: Query<&LongWork>) {
    let ctx = canvas.context();
    let work = works.iter().find_map(describe_work);
    let newest_notice = notices.shown.back().map(|notice| &notice.text);
    let height = work.as_ref().or(newest_notice).map_or(0.0, |text| height_for(&ctx, text));
    let room = NoticeRoom(height.min(ctx.viewport_rect().height() / 2.0));
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, room));
}

fn height_for(ctx: &egui::Context, text: &str) -> f32 {
    const CLEARANCE: f32 = 12.0;
    let width = WIDEST.min(ctx.viewport_rect().width() - MARGIN) - 2.0 * PADDING.x;
    let galley = ctx.debug_painter().layout_job(notice_job(text, 1.0, width));
    galley.size().y + 2.0 * PADDING.y + CLEARANCE
}

fn notice_job(text: &str, scale: f32, width: f32) -> LayoutJob {
    LayoutJob::simple(text.into(), theme::shrunk(TYPE_SIZE, scale), theme::PAPER, width)
}

fn describe_work(work: &LongWork) -> Option<String> {
    Some(format!("{}\n[{}]", work.text()?, tr!("widget-stop-work")))
}

pub fn draw_work(mut commands: Commands, mut canvas: EguiCanvas, works: Query<(Entity, &LongWork)>) {
    let ctx = canvas.context();
    let window = ctx.viewport_rect();
    let ui = region(&ctx, "work", window);
    let plate = Plate {
        at: window.right_bottom() - egui::Vec2::splat(MARGIN),
        anchor: Align2::RIGHT_BOTTOM,
        widest: WIDEST,
        fill: theme::SLATE,
        spared: &[],
    };
    for (entity, work) in &works {
        let Some(text) = describe_work(work) else { continue };
        let words = |scale| keyed(&text, theme::shrunk(TYPE_SIZE, scale), theme::PAPER, theme::ENERGY, WIDEST);
        let Some(area) = plate.show(ui.painter(), words) else { continue };
        let response = ui.interact(area, egui::Id::new(entity), egui::Sense::click());
        ui.named(&response, tr!("widget-stop-work"));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(area, 3.0, (1.0, theme::ENERGY), StrokeKind::Inside);
        }
        if response.clicked() {
            commands.entity(entity).try_despawn();
        }
    }
}

pub fn draw(mut canvas: EguiCanvas, stack: Res<ReturnStack>, mut notices: ResMut<Notices>) {
    // The console's log has the notices already.
    if stack.menu() == Menu::CONSOLE {
        return;
    }
    let ctx = canvas.context();
    let window = ctx.viewport_rect();
    let ui = region(&ctx, "notices", window);
    let plate = Plate {
        at: window.right_top() + egui::vec2(-MARGIN, TOP),
        anchor: Align2::RIGHT_TOP,
        widest: WIDEST,
        fill: theme::NIGHT.gamma_multiply(0.97),
        spared: &[],
    };
    // The newest has first call on the room.
    for Notice { text, seconds_left } in notices.shown.iter_mut().rev() {
        let mut painter = ctx.layer_painter(egui::LayerId::background());
        painter.set_opacity(seconds_left.min(FADE_SECONDS) / FADE_SECONDS);
        let Some(area) = plate.show(&painter, |scale| notice_job(text, scale, WIDEST)) else { continue };
        painter.rect_stroke(area, 3.0, (1.0, theme::SLATE), StrokeKind::Inside);
        let response = ui.interact(area, egui::Id::new(&*text), egui::Sense::CLICK);
        ui.named(&response, text);
        if response.clicked() && !stack.is_playing() {
            *seconds_left = 0.0;
        }
    }
}
