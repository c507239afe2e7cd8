//! How the editor shares the window: tools at the left, the land, and where there is room the solver at the right.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Ui};
use meridian_app::Navigate;
use meridian_game::PreferredView;
use meridian_input::{Controls, Device, Layout};
use meridian_storage::{Binding, Control};
use meridian_view::camera::{Orbit, PictureArea};
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::panels::{frame, scrolled, side, undo_and_redo};
use meridian_widgets::{EguiCanvas, MenuUi, device, keyed, region, theme};

use super::pages::{Page, Pages};
use super::pointer::{self, Lens};
use super::{LandscapeDraft, Review, Workspace, answers, over_land, play, starting_on};

const TOOLS_WIDTH: f32 = 324.0;
const ANSWERS_WIDTH: f32 = 262.0;

pub(super) fn draw(
    (mut canvas, mut pages): (EguiCanvas, Pages),
    (editor, review): (Single<(&mut LandscapeDraft, &mut Workspace)>, Single<&Review>),
    (mut view, controls): (ResMut<PreferredView>, Res<Controls>),
    camera: Single<(&mut Orbit, &mut PictureArea, &Camera, &Transform)>,
) {
    let (ctx, (mut orbit, mut picture, camera, placement)) = (canvas.context(), camera.into_inner());
    let (window, (draft, workspace)) = (ctx.viewport_rect(), editor.into_inner());
    let (draft, workspace) = (draft.into_inner(), workspace.into_inner());
    let (mut root, is_roomy) = (region(&ctx, "editor", window), window.width() >= 1100.0);
    let tools = match window.width() > window.height() {
        true => egui::Panel::left("tools").exact_size(TOOLS_WIDTH.min(window.width() * 0.6)),
        false => egui::Panel::bottom("tools").exact_size(window.height() * 0.46),
    };
    side(&mut root, tools, |ui| {
        // Outside what scrolls, so that Close is always in reach.
        ui.horizontal_wrapped(|ui| buttons(ui, draft, workspace, &mut view.retro, &mut pages.commands));
        scrolled(ui, "pages", |ui| {
            if pages.choose(ui, workspace, !is_roomy) == Page::Solver {
                answers::show(ui, draft, &review, &mut workspace.shows);
            }
            pages.show(ui, draft, workspace, &review);
        });
    });
    if is_roomy {
        side(&mut root, egui::Panel::right("answers").exact_size(ANSWERS_WIDTH), |ui| {
            scrolled(ui, "answers", |ui| {
                ui.section("The solver");
                answers::show(ui, draft, &review, &mut workspace.shows);
            });
        });
    }

    let room = root.available_rect_before_wrap();
    let share = |at: egui::Pos2| vec2(at.x / window.width(), at.y / window.height());
    picture.0 = Rect::from_corners(share(room.min), share(room.max));
    let mut ui = region(&ctx, "land", room);
    ui.set_clip_rect(room);
    let land = ui.allocate_rect(room, egui::Sense::CLICK | egui::Sense::DRAG);
    let lens = Lens { camera, placement: (*placement).into(), zoom: ctx.zoom_factor() };
    pointer::move_camera(&ui, &land, workspace, &mut orbit, &draft.design.terrain, controls.arrows());
    pointer::paint((&ui, &land, lens), draft, workspace, &mut pages.commands);
    if workspace.is_looking && pages.plays_from_tap && land.clicked() && workspace.pointed.is_some() {
        play(&mut pages.commands, &draft.design, workspace.pointed);
    }

    let (painter, design) = (ui.painter(), &draft.design);
    over_land::facings(painter, lens, design);
    if let Some(route) = review.findings.verdict.route().filter(|_| workspace.shows.route && draft.is_settled()) {
        over_land::route(painter, lens, route);
    }
    over_land::faults(painter, lens, design);
    over_land::brush(painter, lens, &design.terrain, workspace);

    let (at, fill) = (room.center_top() + egui::vec2(0.0, 6.0), frame().fill.gamma_multiply(0.93));
    let plate = Plate { at, anchor: Align2::CENTER_TOP, widest: room.width() - 12.0, fill, spared: &[] };
    if !is_roomy {
        let (words, colour) = answers::headline(draft, &review);
        plate.show(painter, |scale| LayoutJob::simple(words.clone(), theme::text(13.0 * scale), colour, 0.0));
    }
    let key =
        pages.sharing.settings.bindings.of(Control::Editor).iter().find(|binding| !matches!(binding, Binding::Pad(_)));
    let help = help(device(&ctx), key.map(|&key| Layout::name(key)), draft, workspace);
    layout::Plate { at: room.center_bottom() - egui::vec2(0.0, 6.0), anchor: Align2::CENTER_BOTTOM, ..plate }
        .show(painter, |scale| keyed(&help, theme::text(13.0 * scale), theme::DIM, theme::ENERGY, 0.0));
}

fn buttons(
    ui: &mut Ui,
    draft: &mut LandscapeDraft,
    workspace: &Workspace,
    is_retro: &mut bool,
    commands: &mut Commands,
) {
    ui.spacing_mut().item_spacing.x = 4.0;
    if ui.button("Close").clicked() {
        commands.write_message(Navigate::Back);
    }
    match undo_and_redo(ui, draft.can_undo(), draft.can_redo()) {
        _ if workspace.stroke.is_some() => {}
        (true, _) => draft.undo(),
        (_, true) => draft.redo(),
        _ => {}
    }
    if ui.main_button("Play", draft.playable().is_some()).clicked() {
        play(commands, &draft.design, None);
    }
    ui.toggle_value(is_retro, "1986").on_hover_text("Play it in the 1986 view");
}

fn help(device: Device, key: Option<String>, draft: &LandscapeDraft, workspace: &Workspace) -> String {
    if device == Device::Touch {
        return "[Two fingers] move, turn and zoom".into();
    }
    let design = &draft.design;
    let square = workspace.pointed.map(|square| match design.terrain.floor(square) {
        Some(floor) => format!("{square} at height {}", floor.squares()),
        None => format!("{square} is a slope"),
    });
    let from =
        if workspace.pointed.and_then(|square| starting_on(design, square)).is_some() { "here" } else { "the start" };
    let playing = key.filter(|_| draft.playable().is_some()).map(|key| format!("[{key}] plays from {from}"));
    let first: Vec<_> = square.into_iter().chain(playing).collect();
    format!("{}\n[Right drag] turns    [Middle drag] or [arrows] move    [Wheel] zooms", first.join("    "))
        .trim()
        .into()
}
