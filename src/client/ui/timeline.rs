//! The bar at the foot of a replay.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::client::app::states::{Flow, Menu, Screen, UiSystems};
use crate::client::game::replay::{Viewing, seek, step_back};
use crate::client::game::{Exhibit, Play, Playback, ViewOptions, ViewReset};
use crate::client::input::{Controls, Prompts};
use crate::client::platform::{Dialogs, FileKind};
use crate::client::storage::controls::Control;
use crate::client::ui::{self, EguiCanvas, MenuUi, PadPresses, theme};
use crate::client::view::camera::Orbit;
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    let is_watching = in_state(Screen::Replay).and_then(resource_exists::<Viewing>);
    app.add_systems(EguiPrimaryContextPass, draw_bar.in_set(UiSystems::Panels).run_if(is_watching));
}

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

/// What the bar, its keys and its buttons ask for in one frame.
#[derive(Default)]
struct Wishes {
    seek: Option<Tick>,
    pause: bool,
    faster: bool,
    resume: bool,
    leave: bool,
}

fn draw_bar(
    (mut canvas, mut flow, controls, pads, prompts): (EguiCanvas, Flow, Controls, PadPresses, Prompts),
    (dialogs, time): (Res<Dialogs>, Res<Time>),
    (mut viewing, mut exhibit, mut play): (ResMut<Viewing>, ResMut<Exhibit>, ResMut<Play>),
    (mut view, mut orbit): (ResMut<ViewOptions>, ResMut<Orbit>),
    mut cuts: MessageWriter<ViewReset>,
) {
    let Some(playback) = &mut exhibit.0 else { return };
    let (ctx, before) = (canvas.context(), playback.game().now());
    let is_chosen = controls.pressed(Control::Transfer) || ctx.input(|input| input.key_pressed(egui::Key::Enter));
    let push = controls.arrows().x + controls.stick().x;
    let pushed = before.0.saturating_add_signed((push * time.delta_secs() * 12.0 * Tick::PER_SECOND as f32) as i32);
    let mut wishes = Wishes {
        seek: (push != 0.0).then_some(Tick(pushed)),
        pause: is_chosen && !viewing.is_rewind,
        faster: controls.pressed(Control::Robot),
        resume: is_chosen && viewing.is_rewind,
        leave: controls.pressed(Control::Pause) || pads.has(GamepadButton::East),
    };
    view.map ^= controls.pressed(Control::Map);

    let mut root = ui::root(&ctx);
    let frame =
        egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.96)).inner_margin(egui::Margin::symmetric(20, 10));
    egui::Panel::bottom("time line").frame(frame).show_separator_line(false).show(&mut root, |ui| {
        wishes.seek = line(ui, playback, &viewing).or(wishes.seek);
        ui.horizontal_wrapped(|ui| {
            buttons(ui, playback, &viewing, &mut view, &mut wishes);
            if let Some(record) = viewing.record.as_ref().filter(|_| !viewing.is_rewind)
                && ui.button("Export").clicked()
            {
                let (name, json) =
                    (format!("meridian {}.json", record.last.origin()).replace(' ', "-"), record.to_json());
                dialogs.offer(FileKind::Record, &name, |_| json);
            }
            ui.prose(&prompts.fill(match viewing.is_rewind {
                true => "{Rewind} further back    {Transfer} play on    {Pause} cancel",
                false => "{Transfer} pause    {Robot} speed    {Pause} leave",
            }));
        });
    });
    ui::handle_land(&mut root, &mut orbit);

    if controls.pressed(Control::Rewind) {
        step_back(playback);
    }
    if wishes.pause && playback.is_at_end() {
        (wishes.seek, viewing.is_paused) = (Some(Tick(0)), true);
    }
    if let Some(tick) = wishes.seek {
        seek(playback, tick);
    }
    cuts.write_batch((playback.game().now() != before).then_some(ViewReset));
    viewing.is_paused ^= wishes.pause;
    if wishes.faster {
        viewing.speed = SPEEDS.into_iter().find(|&speed| speed > viewing.speed).unwrap_or(SPEEDS[0]);
    }
    if wishes.resume {
        let by = play.session.game().now() - playback.game().now();
        play.session.rewind(by);
        play.session.gaze = playback.gaze();
        flow.go(Screen::Game, Menu::None);
    } else if wishes.leave {
        flow.go(viewing.came_from.0, viewing.came_from.1);
    }
}

/// Gives the tick that it is dragged to.
fn line(ui: &mut egui::Ui, playback: &Playback, viewing: &Viewing) -> Option<Tick> {
    let (area, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 30.0), egui::Sense::CLICK | egui::Sense::DRAG);
    ui.named(&response, "Time line");
    let ((start, end), painter) = (playback.span(), ui.painter());
    let length = (end - start).0.max(1) as f32;
    let at = |tick: Tick| area.left_center() + egui::vec2((tick - start).0 as f32 / length * area.width(), 0.0);
    painter.line_segment([area.left_center(), area.right_center()], (3.0, theme::SLATE));
    painter.line_segment([area.left_center(), at(playback.game().now())], (3.0, theme::ENERGY));
    // Transfers stand above the line and drains hang below it.
    for (ticks, (way, colour)) in viewing.moments.iter().zip([(-1.0, theme::MIND), (1.0, theme::DANGER)]) {
        for &tick in ticks {
            painter.line_segment([4.0, 13.0].map(|far| at(tick) + egui::vec2(0.0, far * way)), (2.0, colour));
        }
    }
    painter.circle_filled(at(playback.game().now()), 7.0, theme::PAPER);
    let pointer = response.interact_pointer_pos()?;
    Some(start + Tick(((pointer.x - area.left()) / area.width() * length).round() as u32))
}

fn buttons(ui: &mut egui::Ui, playback: &Playback, viewing: &Viewing, view: &mut ViewOptions, wishes: &mut Wishes) {
    ui.label(match viewing.solving {
        Some(_) => "The solver is thinking...".into(),
        None => format!("{} of {}", ui::clock(playback.game().now()), ui::clock(playback.span().1)),
    });
    if viewing.is_rewind {
        wishes.resume |= ui.button("Play on from here").clicked();
        wishes.leave |= ui.button("Cancel").clicked();
        return;
    }
    wishes.pause |= ui.button(if viewing.is_paused || playback.is_at_end() { "Play" } else { "Pause" }).clicked();
    wishes.faster |= ui.button(format!("Speed {}×", viewing.speed)).clicked();
    for (name, retro, map) in [("Modern", false, false), ("1986", true, false), ("Map", false, true)] {
        if ui.selectable_label(view.map == map && (map || view.retro == retro), name).clicked() {
            (view.retro, view.map) = (retro, map);
        }
    }
    wishes.leave |= ui.button("Leave").clicked();
}
