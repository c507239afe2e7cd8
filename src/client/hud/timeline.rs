//! The bar at the foot of a replay.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{Menu, Navigate};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{
    ControlReplay, HistoryChecker, OpenWin, Playback, Replay, Shown, SolverDriver, Subject, ViewOptions,
};
use meridian_input::{Device, Prompts};
use meridian_view::camera::Orbit;
use meridian_view::clip::MakeClip;
use meridian_widgets::{EguiCanvas, MenuUi, handle_land, layout, region, theme};

type Work<'a> = (Option<&'a SolverDriver>, Option<&'a HistoryChecker>);

pub fn draw(
    (mut commands, mut canvas, prompts): (Commands, EguiCanvas, Prompts),
    shown: Shown<(Entity, &Session, &Playback, &Replay, &ViewOptions, Work)>,
    mut orbit: Single<&mut Orbit>,
) {
    let (ctx, (game, session, playback, replay, &view, work)) = (canvas.context(), *shown);
    let (mut root, is_rewind) = (region(&ctx, "replay", ctx.viewport_rect()), replay.subject == Subject::Rewind);
    let frame = egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.96)).inner_margin(egui::Margin::symmetric(16, 6));
    let bar = egui::Panel::bottom("time line").frame(frame).show_separator_line(false).show(&mut root, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
        ui.label(caption(session, playback, replay, work));
        let mut request = line(ui, session, playback, replay).map(ControlReplay::Seek);
        ui.horizontal_wrapped(|ui| {
            let mut button = |name: &str, wish| request = ui.button(name).clicked().then_some(wish).or(request);
            if is_rewind {
                button("Play on from here", ControlReplay::PlayOn);
                button("Further back", ControlReplay::StepBack);
            } else {
                button(
                    if playback.is_paused || playback.is_at_end(session) { "Play" } else { "Pause" },
                    ControlReplay::TogglePause,
                );
                button(&format!("Speed {}×", playback.speed), ControlReplay::NextSpeed);
                if replay.can_play_on() {
                    button("Play on from its end", ControlReplay::PlayOn);
                }
                if session.game().is_race() {
                    button("Next player", ControlReplay::NextPlayer);
                }
                button("Export", ControlReplay::Export);
                for (name, retro, map) in [("Modern", false, false), ("1986", true, false), ("Map", false, true)] {
                    if ui.selectable_label(view.map == map && (map || view.retro == retro), name).clicked() {
                        commands.entity(game).try_insert(ViewOptions { retro, map, ..view });
                    }
                }
                ui.menu_button("Share", |ui| share_menu(ui, &mut commands, replay));
            }
            if ui.button(if is_rewind { "Cancel" } else { "Leave" }).clicked() {
                commands.write_message(Navigate::Back);
            }
            let keys = match (is_rewind, replay.can_play_on()) {
                (true, _) => "{Rewind} further back    {Transfer} play on    {Pause} cancel",
                (false, true) => "{Transfer} pause    {Robot} speed    {Boulder} play on    {Pause} leave",
                _ if session.game().is_race() => {
                    "{Transfer} pause    {Robot} speed    {Absorb} next player    {Pause} leave"
                }
                (false, false) => "{Transfer} pause    {Robot} speed    {Pause} leave",
            };
            if prompts.device() != Device::Touch {
                ui.prose(&prompts.fill(keys));
            }
        });
        request.into_iter().for_each(|request| commands.trigger(request));
    });
    layout::take(&ctx, bar.response.rect.intersect(ctx.viewport_rect()));
    handle_land(&mut root, &mut orbit);
}

fn share_menu(ui: &mut egui::Ui, commands: &mut Commands, replay: &Replay) {
    for (name, clip) in
        [("A GIF of the last ten seconds", MakeClip::LastMoments), ("A GIF of it all, sped up", MakeClip::SpedUp)]
    {
        if ui.button(name).clicked() {
            commands.trigger(clip);
        }
    }
    let is_a_persons = matches!(replay.subject, Subject::Record | Subject::OwnGame);
    let is_own_win = |whole: &&Session| is_a_persons && whole.player().status == Status::Won && !whole.game().is_race();
    if let Some(win) = replay.whole.as_ref().filter(is_own_win) {
        for (name, menu) in [("Challenge a friend", Menu::Share), ("Race it", Menu::Invitation)] {
            if ui.button(name).clicked() {
                commands.trigger(OpenWin(win.record().into(), menu));
            }
        }
    }
}

/// Who is playing, where in their game it stands, and at the end how that went.
fn caption(session: &Session, playback: &Playback, replay: &Replay, (driver, checker): Work) -> String {
    let working = [
        ("The solver is thinking", driver.map(|driver| driver.0.progress())),
        ("Checking the record", checker.map(|checker| checker.0.progress())),
        ("Looking for a moment from which you can still win", replay.comeback_progress()),
    ];
    if let Some((work, progress)) = working.into_iter().find_map(|(work, progress)| Some((work, progress?))) {
        return format!("{work}... {:.0}%", progress * 100.0);
    }
    let (who, now) = (replay.subject.player_name(), session.game().now());
    let cause = if let Subject::Model(model) = replay.subject { model.cause } else { None };
    let state = match session.player().status {
        _ if let Some(cause) = cause.filter(|_| playback.is_at_end(session)) => {
            format!("{who} lost · {}", cause.words())
        }
        _ if session.game().is_race() => match session.game().winner() {
            Some(winner) => format!("{} won the race", session.name_of(winner)),
            None => format!("Following {}", session.name_of(session.player().id)),
        },
        _ if replay.winnable_at == Some(now) => "From here it can still be won".into(),
        Status::Won => format!("{who} won, with {} energy left", session.player().energy),
        Status::Lost => format!("{who} lost"),
        Status::Playing => match replay.subject {
            Subject::Bot | Subject::Model(_) if playback.is_at_end(session) => format!("{who} gave up"),
            Subject::Record if playback.is_at_end(session) => "The record ends here, with the game unfinished".into(),
            Subject::Model(_) => {
                let (origin, ending) =
                    (session.game().origin(), cause.map(|cause| format!(", and will lose · {}", cause.words())));
                format!("{who} is playing {origin}, seed {}{}", origin.seed(), ending.unwrap_or_default())
            }
            Subject::Bot | Subject::Solver => format!("{who} is playing"),
            Subject::Record => "A recorded game".into(),
            Subject::OwnGame | Subject::Rewind => "Your game".into(),
        },
    };
    format!("{} of {} · {state}", now.as_clock(), playback.end.as_clock())
}

/// Gives the tick that it is dragged to.
fn line(ui: &mut egui::Ui, session: &Session, playback: &Playback, replay: &Replay) -> Option<Tick> {
    let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y.max(30.0));
    let (area, response) = ui.allocate_exact_size(size, egui::Sense::CLICK | egui::Sense::DRAG);
    ui.named(&response, "Time line");
    let (start, now, painter) = (session.playthrough().earliest(), session.game().now(), ui.painter());
    let length = (playback.end - start).0.max(1) as f32;
    let at = |tick: Tick| area.left_center() + egui::vec2((tick - start).0 as f32 / length * area.width(), 0.0);
    painter.line_segment([area.left_center(), area.right_center()], (3.0, theme::SLATE));
    painter.line_segment([area.left_center(), at(now)], (3.0, theme::ENERGY));
    // Transfers stand above the line and drains hang below it.
    for (ticks, way, colour) in [(&replay.moves, -1.0, theme::MIND), (&replay.drains, 1.0, theme::DANGER)] {
        for &tick in ticks.iter().step_by(ticks.len() / 1000 + 1) {
            painter.line_segment([4.0, 13.0].map(|far| at(tick) + egui::vec2(0.0, far * way)), (2.0, colour));
        }
    }
    painter.circle_filled(at(now), 7.0, theme::PAPER);
    let pointer = response.interact_pointer_pos()?;
    Some(start + Tick(((pointer.x - area.left()) / area.width() * length).round() as u32))
}
