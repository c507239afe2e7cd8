//! How the panel shares the window. Where there is room, the curves, the land and the measured difficulty
//! are all in sight. A small window has the land beside pages.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_input::Device;
use meridian_view::camera::{Orbit, PictureArea};
use meridian_widgets::panels::{frame, scrolled, share_of_window, side};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{EguiCanvas, MenuUi, device, handle_land, layout, region, theme};
use meridian_words::{InWords, tr};
use strum::VariantArray;

use crate::curve_editor::CurveEditor;
use crate::game_buttons::GameButtons;
use crate::measurement::Measurements;
use crate::over_land::{self, LandOnScreen, LossPins};
use crate::overview;
use crate::preview::Preview;
use crate::preview_controls::{self, PreviewControls};
use crate::state::TuningState;
use crate::tabs::Tabs;
use crate::toolbar::Toolbar;

/// The height that the tabs need around their plot, with buttons of the usual height.
const TAB_ROWS_HEIGHT: f32 = 136.0;
const USUAL_BUTTON_HEIGHT: f32 = 24.0;
/// In a narrower window a plot's legend takes a second row.
const WIDTH_FOR_LEGEND: f32 = 1220.0;
/// The land keeps clear of the figures, and moves aside for them in steps, so that a longer number seldom jogs it.
const FIGURES_WIDTH_STEP: f32 = 60.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum PanelPage {
    #[default]
    Curves,
    Preview,
    Measured,
}

impl InWords for PanelPage {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Curves => tr!("tuning-page-curves"),
            Self::Preview => tr!("tuning-page-preview"),
            Self::Measured => tr!("tuning-page-measured"),
        };
        name.into()
    }
}

#[derive(Default)]
pub struct PageChoice {
    page: PanelPage,
    /// Whether a narrow panel has its small plots unfolded.
    is_choosing_curve: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct OrbitCamera {
    pub orbit: &'static mut Orbit,
    pub picture: &'static mut PictureArea,
    pub camera: &'static Camera,
    pub placement: &'static GlobalTransform,
}

/// It needs a [`Preview`], so it is drawn only while the panel is open.
#[derive(SystemParam)]
pub struct TuningPanel<'w, 's> {
    tuning: TuningState<'w, 's>,
    preview: Single<'w, 's, &'static Preview>,
    measurements: Measurements<'w, 's>,
    sharing: Sharing<'w, 's>,
    toolbar: Toolbar<'w, 's>,
    game_buttons: GameButtons<'w, 's>,
    preview_controls: PreviewControls<'w, 's>,
    tabs: Tabs<'w, 's>,
    #[cfg(not(target_arch = "wasm32"))]
    path_row: crate::on_disk::PathRow<'w, 's>,
    curve_editor: Local<'s, CurveEditor>,
    pages: Local<'s, PageChoice>,
}

pub fn draw(mut canvas: EguiCanvas, mut panel: TuningPanel, camera: Single<OrbitCamera>) {
    let ctx = canvas.context();
    let OrbitCameraItem { mut orbit, mut picture, camera, placement } = camera.into_inner();
    let is_roomy = has_room_for_all(&ctx);
    let room = if is_roomy { panel.all_in_sight(&ctx) } else { panel.as_pages(&ctx) };
    let has_figures = is_roomy && !panel.preview_controls.is_retro();
    *picture = PictureArea(share_of_window(&ctx, room));

    let mut land = region(&ctx, "preview", room);
    land.set_clip_rect(room);
    handle_land(&mut land, &mut orbit);
    let preview = *panel.preview;
    if panel.tuning.choices.is_side_by_side && preview.pinned.is_some() {
        over_land::side_by_side(&land, room, preview, &orbit);
        return;
    }
    if preview.failure.is_some() {
        land.painter().rect_filled(room, 0.0, theme::NIGHT.gamma_multiply(0.88));
    } else if !panel.preview_controls.is_retro() {
        panel.loss_pins(&land, camera, placement);
    }
    if has_figures {
        let legend = preview_controls::legend(&panel.tuning, &panel.measurements);
        let width = over_land::figures_and_legend(&mut land, room, preview, &legend) - room.left();
        let aside = (width / FIGURES_WIDTH_STEP).ceil() * FIGURES_WIDTH_STEP;
        *picture = PictureArea(share_of_window(&ctx, room.with_min_x(room.left() + aside)));
    }
    preview_controls::warnings(&land, room, preview);
    if preview.too_much_work().is_some() {
        let place = egui::Rect::from_center_size(room.center(), egui::vec2(190.0, theme::THUMB));
        if land.put(place, egui::Button::new(tr!("tuning-measure-anyway"))).clicked() {
            panel.tuning.commands.trigger(crate::preview::LiftWorkLimit);
        }
    }
}

/// How a small window is shared.
pub fn pages_and_land(window: egui::Rect) -> (egui::Rect, egui::Rect) {
    if window.width() > window.height() {
        return window.split_left_right_at_x((window.width() * 0.55).min(590.0));
    }
    let (top, bottom) = window.split_top_bottom_at_y(window.height() * 0.36);
    (bottom, top)
}

pub fn has_room_for_all(ctx: &egui::Context) -> bool {
    let window = ctx.viewport_rect();
    // A thumb needs taller buttons.
    let least_height = if device(ctx) == Device::Touch { 780.0 } else { 600.0 };
    window.width() >= 1100.0 && window.height() >= least_height
}

impl TuningPanel<'_, '_> {
    /// Lays out a large window, and gives the room that is left for the land.
    fn all_in_sight(&mut self, ctx: &egui::Context) -> egui::Rect {
        let window = ctx.viewport_rect();
        let mut root = region(ctx, "tuning", window);
        side(&mut root, egui::Panel::top("toolbar"), |ui| {
            ui.horizontal_wrapped(|ui| self.whole_toolbar(ui));
        });

        let curve_height = (root.available_height() - 492.0).clamp(150.0, 480.0);
        side(&mut root, egui::Panel::left("curves").exact_size(overview::WIDTH + 30.0), |ui| {
            self.mistake(ui);
            scrolled(ui, "curves", |ui| {
                self.game_buttons.whose_curves(ui, &mut self.tuning.draft);
                self.overview(ui);
                self.curve_editor.show(ui, &mut self.tuning, curve_height);
                #[cfg(not(target_arch = "wasm32"))]
                self.path_row.show(ui);
            });
        });

        let rows_height = TAB_ROWS_HEIGHT + 3.0 * (root.spacing().interact_size.y - USUAL_BUTTON_HEIGHT);
        let room_for_plot = (window.height() * 0.25).min(300.0);
        let plot_height = room_for_plot - if window.width() < WIDTH_FOR_LEGEND { USUAL_BUTTON_HEIGHT } else { 0.0 };
        side(&mut root, egui::Panel::bottom("measured").exact_size(rows_height + room_for_plot), |ui| {
            scrolled(ui, "measured", |ui| self.tabs.show(ui, &mut self.tuning, &self.sharing.settings, plot_height));
        });

        side(&mut root, egui::Panel::top("landscape"), |ui| self.preview_controls.show(ui, &mut self.tuning));
        if !self.tuning.choices.is_side_by_side {
            side(&mut root, egui::Panel::right("colouring").exact_size(132.0), |ui| {
                scrolled(ui, "colouring", |ui| self.colouring_column(ui));
            });
        }
        root.available_rect_before_wrap()
    }

    fn whole_toolbar(&mut self, ui: &mut Ui) {
        self.toolbar.close_and_undo(ui, &mut self.tuning.draft);
        ui.separator();
        self.toolbar.presets_and_files(ui, &mut self.tuning, &mut self.sharing);
        ui.separator();
        self.game_buttons.play_button(ui, &self.tuning.draft, &self.preview);
        self.game_buttons.other_buttons(ui, &self.tuning.draft, &self.sharing.settings);
        self.toolbar.warn_if_not_saved(ui, &self.tuning.draft);
    }

    fn colouring_column(&mut self, ui: &mut Ui) {
        ui.weak(tr!("tuning-show"));
        let column = egui::Layout::top_down_justified(egui::Align::Min);
        ui.with_layout(column, |ui| ui.one_of(&mut self.tuning.choices.colouring));
    }

    /// Lays out a small window, and gives the room that is left for the land.
    fn as_pages(&mut self, ctx: &egui::Context) -> egui::Rect {
        let window = ctx.viewport_rect();
        let (pages, room) = pages_and_land(window);
        layout::take(ctx, pages.shrink(1.0));
        let mut root = region(ctx, "tuning", pages);
        root.set_clip_rect(pages);
        egui::CentralPanel::default().frame(frame()).show(&mut root, |ui| {
            // These are outside what scrolls, so that Close is always in reach.
            ui.horizontal_wrapped(|ui| {
                self.toolbar.close_and_undo(ui, &mut self.tuning.draft);
                self.game_buttons.play_button(ui, &self.tuning.draft, &self.preview);
                self.toolbar.warn_if_not_saved(ui, &self.tuning.draft);
            });
            self.mistake(ui);
            scrolled(ui, "pages", |ui| self.page(ui, window));
        });
        room
    }

    fn page(&mut self, ui: &mut Ui, window: egui::Rect) {
        self.game_buttons.whose_curves(ui, &mut self.tuning.draft);
        ui.horizontal_wrapped(|ui| ui.one_of(&mut self.pages.page));
        ui.separator();
        let has_room_for_overview = ui.available_width() >= overview::WIDTH && window.height() > 560.0;
        let height_around_plot = if has_room_for_overview { 500.0 } else { 370.0 };
        let plot_height = (window.height() - height_around_plot).clamp(170.0, 240.0);
        match self.pages.page {
            PanelPage::Curves => {
                if has_room_for_overview {
                    self.overview(ui);
                } else {
                    self.folded_overview(ui);
                }
                self.curve_editor.show(ui, &mut self.tuning, plot_height);
            }
            PanelPage::Preview => self.preview_page(ui),
            PanelPage::Measured => self.tabs.show(ui, &mut self.tuning, &self.sharing.settings, plot_height),
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.toolbar.presets_and_files(ui, &mut self.tuning, &mut self.sharing));
        #[cfg(not(target_arch = "wasm32"))]
        self.path_row.show(ui);
    }

    fn preview_page(&mut self, ui: &mut Ui) {
        self.preview_controls.show(ui, &mut self.tuning);
        ui.horizontal_wrapped(|ui| ui.one_of(&mut self.tuning.choices.colouring));
        ui.small(preview_controls::legend(&self.tuning, &self.measurements));
        ui.horizontal_wrapped(|ui| self.game_buttons.other_buttons(ui, &self.tuning.draft, &self.sharing.settings));
        preview_controls::figures(ui, &self.preview, 14.0);
    }

    /// It is outside what scrolls, since the buttons that open a file may be far down a page.
    fn mistake(&mut self, ui: &mut Ui) {
        let draft = &mut *self.tuning.draft;
        if let Some(mistake) = &draft.mistake {
            let words = format!("{:.400}\n{}", mistake.in_words(), tr!("tuning-last-good-curves"));
            ui.label(RichText::new(words).color(theme::DANGER));
            if ui.button(tr!("tuning-dismiss")).clicked() {
                draft.mistake = None;
            }
        }
    }

    fn overview(&mut self, ui: &mut Ui) {
        if let Some(curve) = overview::show(ui, &self.tuning) {
            self.tuning.choices.curve = curve;
            self.pages.is_choosing_curve = false;
        }
    }

    /// Stacked in a narrow panel, the small plots would push the large one out of sight.
    fn folded_overview(&mut self, ui: &mut Ui) {
        ui.toggle_value(&mut self.pages.is_choosing_curve, tr!("tuning-choose-curve"));
        if self.pages.is_choosing_curve {
            self.overview(ui);
        }
    }

    fn loss_pins(&mut self, land: &Ui, camera: &Camera, placement: &GlobalTransform) {
        let Some(question) = self.tuning.losses_question() else { return };
        let Some(survey) = self.measurements.survey(&question) else { return };
        let Some(made) = &self.preview.made else { return };
        let on_screen = LandOnScreen { terrain: &made.landscape.terrain, camera, placement };
        LossPins { survey, land: on_screen }.show(land, &mut self.tuning);
    }
}
