//! How the editor shares the window: tools at the left, the land, and where there is room the solver at the right.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Painter, Ui};
use meridian_core::geometry::Square;
use meridian_game::PreferredView;
use meridian_input::{Controls, Device, Layout};
use meridian_storage::{Binding, Control};
use meridian_view::camera::{Orbit, PictureArea};
use meridian_widgets::layout::Plate;
use meridian_widgets::panels::{frame, not_saved, scrolled, share_of_window, side, undo_and_redo};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{EguiCanvas, MenuUi, device, keyed, region, theme};
use meridian_words::tr;

use crate::answers::{self, Headline, height_in_words};
use crate::draft::LeftUnsaved;
use crate::over_land::LandPainter;
use crate::pages::{self, DifficultyPage, SharePage, ToolPage};
use crate::pointer::LandArea;
use crate::projection::LandProjection;
use crate::trial::TryDraft;
use crate::workspace::{Editing, PointerMode};
use crate::{Review, navigation};

const TOOLS_WIDTH: f32 = 324.0;
const ANSWERS_WIDTH: f32 = 262.0;
/// In a narrower window the solver's answers are a page among the tools.
const LEAST_WIDTH_FOR_ANSWERS: f32 = 1100.0;
/// Between the parts of the line of help.
const HELP_GAP: &str = "    ";

#[derive(QueryData)]
#[query_data(mutable)]
pub struct OrbitCamera {
    orbit: &'static mut Orbit,
    picture: &'static mut PictureArea,
    camera: &'static Camera,
    placement: &'static Transform,
}

#[derive(SystemParam)]
pub struct EditorPanel<'w, 's> {
    commands: Commands<'w, 's>,
    editing: Single<'w, 's, Editing>,
    review: Single<'w, 's, &'static Review>,
    left_unsaved: Query<'w, 's, (), With<LeftUnsaved>>,
    view: ResMut<'w, PreferredView>,
    sharing: Sharing<'w, 's>,
    page: Local<'s, ToolPage>,
    share_page: Local<'s, SharePage>,
    difficulty_page: DifficultyPage<'w, 's>,
}

pub fn draw(mut canvas: EguiCanvas, mut panel: EditorPanel, controls: Res<Controls>, camera: Single<OrbitCamera>) {
    let ctx = canvas.context();
    let OrbitCameraItem { mut orbit, mut picture, camera, placement } = camera.into_inner();
    let room = panel.sides(&ctx);
    *picture = PictureArea(share_of_window(&ctx, room));

    let mut ui = region(&ctx, "land", room);
    ui.set_clip_rect(room);
    let response = ui.allocate_rect(room, egui::Sense::CLICK | egui::Sense::DRAG);
    let projection = LandProjection { camera, placement: (*placement).into(), zoom: ctx.zoom_factor() };
    panel.handle_pointer(&LandArea { ui: &ui, response, projection }, controls.arrows(), &mut orbit);
    panel.marks_over_land(&LandPainter { painter: ui.painter(), projection });
    panel.words_over_land(ui.painter(), room);
}

fn has_room_for_answers(ctx: &egui::Context) -> bool {
    ctx.viewport_rect().width() >= LEAST_WIDTH_FOR_ANSWERS
}

impl EditorPanel<'_, '_> {
    /// Gives the room that is left for the land.
    fn sides(&mut self, ctx: &egui::Context) -> egui::Rect {
        let window = ctx.viewport_rect();
        let mut root = region(ctx, "editor", window);
        let tools = if window.width() > window.height() {
            egui::Panel::left("tools").exact_size(TOOLS_WIDTH.min(window.width() * 0.6))
        } else {
            egui::Panel::bottom("tools").exact_size(window.height() * 0.46)
        };
        side(&mut root, tools, |ui| {
            // These are outside what scrolls, so that Close is always in reach.
            ui.horizontal_wrapped(|ui| self.top_buttons(ui));
            scrolled(ui, "pages", |ui| self.pages(ui));
        });
        if has_room_for_answers(ctx) {
            side(&mut root, egui::Panel::right("answers").exact_size(ANSWERS_WIDTH), |ui| {
                scrolled(ui, "answers", |ui| {
                    ui.section(tr!("editor-solver"));
                    self.answers(ui);
                });
            });
        }
        root.available_rect_before_wrap()
    }

    fn top_buttons(&mut self, ui: &mut Ui) {
        let editing = &mut *self.editing;
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.button(tr!("editor-close")).clicked() {
            navigation::go_back(&mut self.commands);
        }
        let wanted_step = undo_and_redo(ui, |direction| editing.draft.can_step(direction));
        if let Some(direction) = wanted_step
            && editing.workspace.stroke.is_none()
        {
            editing.draft.step(direction);
        }
        if ui.main_button(tr!("editor-play"), editing.draft.playable().is_some()).clicked() {
            self.commands.trigger(TryDraft { from: None });
        }
        ui.toggle_value(&mut self.view.retro, "1986").on_hover_text(tr!("editor-retro-tip"));
        if editing.draft.has_failed_to_save() || !self.left_unsaved.is_empty() {
            not_saved(ui);
        }
    }

    fn pages(&mut self, ui: &mut Ui) {
        let editing = &mut *self.editing;
        let offered = if has_room_for_answers(ui.ctx()) { ToolPage::WITHOUT_SOLVER } else { ToolPage::ALL };
        pages::tabs(ui, &mut self.page, offered, &mut editing.workspace);
        match *self.page {
            ToolPage::Land => pages::land(ui, &mut editing.workspace),
            ToolPage::Things => pages::things(ui, &mut editing.workspace, &mut self.commands),
            ToolPage::Rules => {
                // A stage is seen in the world that its campaign gives it.
                if editing.draft.lender.is_none() {
                    pages::world(ui, &mut editing.draft.design);
                }
                self.difficulty_page.show(ui, &mut editing.draft, &self.review);
                pages::rules(ui, &mut editing.draft.design.settings);
            }
            ToolPage::Share => {
                self.share_page.show(ui, &mut editing.draft, &self.review, &mut self.sharing, &mut self.commands);
            }
            ToolPage::Solver => self.answers(ui),
        }
    }

    fn answers(&mut self, ui: &mut Ui) {
        let editing = &mut *self.editing;
        answers::show(ui, &mut editing.draft, &self.review, &mut editing.workspace.layers, &mut self.commands);
    }

    fn handle_pointer(&mut self, land: &LandArea, arrows: Vec2, orbit: &mut Orbit) {
        let editing = &mut *self.editing;
        let design = &mut editing.draft.design;
        let workspace = &mut *editing.workspace;
        land.move_camera(workspace.pointer_mode, arrows, &design.terrain, orbit);
        land.paint(design, workspace, &mut self.commands);
        if workspace.pointer_mode == PointerMode::PlayFrom && land.response.clicked() && workspace.pointed.is_some() {
            self.commands.trigger(TryDraft { from: workspace.pointed });
        }
    }

    fn marks_over_land(&self, painter: &LandPainter) {
        let draft = &self.editing.draft;
        let workspace = &self.editing.workspace;
        painter.facings(&draft.design);
        if workspace.layers.route
            && draft.is_settled()
            && let Some(route) = self.review.findings.verdict.route()
        {
            painter.route(route);
        }
        painter.faults(&draft.design);
        painter.brush(&draft.design.terrain, workspace);
    }

    fn words_over_land(&self, painter: &Painter, room: egui::Rect) {
        let margin = egui::vec2(0.0, 6.0);
        let top = Plate {
            at: room.center_top() + margin,
            anchor: Align2::CENTER_TOP,
            widest: room.width() - 12.0,
            fill: frame().fill.gamma_multiply(0.93),
            spared: &[],
        };
        if !has_room_for_answers(painter.ctx()) {
            let Headline { words, colour } = answers::headline(&self.editing.draft, &self.review);
            top.show(painter, |scale| LayoutJob::simple(words.clone(), theme::text(13.0 * scale), colour, 0.0));
        }
        let help = self.help(device(painter.ctx()));
        let bottom = Plate { at: room.center_bottom() - margin, anchor: Align2::CENTER_BOTTOM, ..top };
        bottom.show(painter, |scale| keyed(&help, theme::text(13.0 * scale), theme::DIM, theme::ENERGY, 0.0));
    }

    fn help(&self, device: Device) -> String {
        if device == Device::Touch {
            return tr!("editor-help-touch").into();
        }
        let camera = if device == Device::Pad {
            [
                tr!("editor-help-pad-point"),
                tr!("editor-help-pad-paint"),
                tr!("editor-help-pad-turn"),
                tr!("editor-help-pad-move"),
                tr!("editor-help-pad-zoom"),
            ]
            .join(HELP_GAP)
        } else {
            [tr!("editor-help-mouse-turn"), tr!("editor-help-mouse-move"), tr!("editor-help-mouse-zoom")].join(HELP_GAP)
        };
        let square = self.editing.workspace.pointed.map(|square| self.describe_square(square));
        let first_line: Vec<_> =
            [square, self.help_for_playing().filter(|_| device == Device::Keys)].into_iter().flatten().collect();
        if first_line.is_empty() {
            return camera;
        }
        format!("{}\n{camera}", first_line.join(HELP_GAP))
    }

    fn describe_square(&self, square: Square) -> String {
        match self.editing.draft.design.terrain.floor(square) {
            Some(floor) => tr!("editor-square-height", square = square.to_string(), height = height_in_words(floor)),
            None => tr!("editor-square-slope", square = square.to_string()),
        }
    }

    /// Gives nothing if the draft cannot be played, or if no key is bound to playing it.
    fn help_for_playing(&self) -> Option<String> {
        let design = self.editing.draft.playable()?.design();
        let bindings = self.sharing.settings.bindings.of(Control::Editor);
        let key = bindings.iter().find(|binding| !matches!(binding, Binding::Pad(_)))?;
        let moved = self.editing.workspace.pointed.and_then(|square| crate::trial::with_start_moved(design, square));
        let key = Layout::name(*key);
        Some(if moved.is_some() {
            tr!("editor-help-play-here", key = key)
        } else {
            tr!("editor-help-play-start", key = key)
        })
    }
}
