//! The bar at the foot of a replay.

mod buttons;
mod caption;
mod share;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{ControlReplay, HistoryChecker, Playback, Replay, Shown, SolverDriver, ViewOptions};
use meridian_input::{Controls, Device, Prompts};
use meridian_view::camera::Orbit;
use meridian_widgets::{EguiCanvas, MenuUi, UiSystems, handle_land, layout, region, theme};
use meridian_words::tr;

pub use self::share::{ShareAction, ShareActions};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShareActions>();
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems::Replay));
}

/// More marks than this would run together.
const MOST_MARKS: usize = 1000;

#[derive(QueryData)]
struct WatchedGame {
    entity: Entity,
    session: &'static Session,
    playback: &'static Playback,
    replay: &'static Replay,
    view: &'static ViewOptions,
    driver: Option<&'static SolverDriver>,
    checker: Option<&'static HistoryChecker>,
}

impl WatchedGameItem<'_, '_> {
    fn is_past_work_limit(&self) -> bool {
        matches!(self.checker, Some(HistoryChecker::PastWorkLimit))
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: EguiCanvas,
    prompts: Prompts,
    controls: Res<Controls>,
    game: Shown<WatchedGame>,
    share_actions: Res<ShareActions>,
    mut orbit: Single<&mut Orbit>,
) {
    let ctx = canvas.context();
    let mut root = region(&ctx, "replay", ctx.viewport_rect());
    let frame = egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.96)).inner_margin(egui::Margin::symmetric(16, 6));
    let bar = egui::Panel::bottom("time line").frame(frame).show_separator_line(false).show(&mut root, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
        ui.label(caption::caption(&game));
        if let Some(tick) = time_line(ui, &game) {
            commands.trigger(ControlReplay::Seek(tick));
        }
        ui.horizontal_wrapped(|ui| {
            buttons::draw(ui, &game, &controls, &share_actions, &mut commands);
            if matches!(prompts.device(), Device::Keys | Device::Pad) {
                list_keys(ui, &prompts.fill(buttons::keys(&game)));
            }
        });
    });
    layout::take(&ctx, bar.response.rect.intersect(ctx.viewport_rect()));
    handle_land(&mut root, &mut orbit);
}

/// They go beside the buttons, or else all on a row of their own. In a low window that row would reach the sights.
fn list_keys(ui: &mut egui::Ui, keys: &str) {
    const WIDEST: f32 = 520.0;
    const LEAST_HEIGHT_FOR_A_ROW: f32 = 380.0;
    if ui.available_size_before_wrap().x < WIDEST {
        if ui.ctx().viewport_rect().height() < LEAST_HEIGHT_FOR_A_ROW {
            return;
        }
        ui.end_row();
    }
    ui.prose(keys);
}

/// Gives the tick that the line is dragged to.
fn time_line(ui: &mut egui::Ui, game: &WatchedGameItem) -> Option<Tick> {
    let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y.max(30.0));
    let (area, response) = ui.allocate_exact_size(size, egui::Sense::CLICK | egui::Sense::DRAG);
    ui.named(&response, tr!("hud-time-line"));

    let start = game.session.playthrough().earliest();
    let length = (game.playback.end - start).0.max(1) as f32;
    let place_of = |tick: Tick| area.left_center() + egui::vec2((tick - start).0 as f32 / length * area.width(), 0.0);
    let now = place_of(game.session.game().now());
    let painter = ui.painter();
    painter.line_segment([area.left_center(), area.right_center()], (3.0, theme::DIM.gamma_multiply(0.75)));
    painter.line_segment([area.left_center(), now], (3.0, theme::ENERGY));
    // Transfers stand above the line and drains hang below it.
    for (ticks, down, colour) in [(&game.replay.moves, -1.0, theme::MIND), (&game.replay.drains, 1.0, theme::DANGER)] {
        for &tick in ticks.iter().step_by(ticks.len() / MOST_MARKS + 1) {
            painter.line_segment([4.0, 13.0].map(|far| place_of(tick) + egui::vec2(0.0, far * down)), (2.0, colour));
        }
    }
    painter.circle_filled(now, 7.0, theme::PAPER);

    let share = (response.interact_pointer_pos()?.x - area.left()) / area.width();
    Some(start + Tick((share * length).round() as u32))
}
