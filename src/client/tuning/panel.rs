//! Lays the panel out: the toolbar and pages on one side, and the controls round the preview.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, RichText, Ui};
use strum::{Display, VariantArray};

use super::contact_sheet::ContactSheet;
use super::editor::Editor;
use super::preview::Colouring;
use super::{Draft, Preview, Survey, Visit, files, overview};
use crate::client::camera::{Covered, Orbit};
use crate::client::controls::Control;
use crate::client::flow::{Flow, Menu, Paint, Screen};
use crate::client::input::Prompts;
use crate::client::notices::Notices;
use crate::client::platform::Dialogs;
use crate::client::play::{CampaignCurves, SetAside};
use crate::client::stage::{Begin, Outlook, Play, Stakes};
use crate::client::storage::{Settings, Storage};
use crate::client::ui::{self, Canvas, PadPresses, theme};
use crate::difficulty::{CurveKey, Level, Parameters, Preset};
use crate::rules::{Action, Origin};

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Tuning).and_then(in_state(Menu::None));
    let parts = (draw_pages, draw_uses, draw_preview_controls).chain();
    app.init_resource::<Room>().add_systems(EguiPrimaryContextPass, parts.in_set(Paint::Panels).run_if(is_open));
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Display, VariantArray)]
enum Page {
    #[default]
    Curves,
    #[strum(to_string = "Every tenth level")]
    Levels,
    #[strum(to_string = "Measured difficulty")]
    Measured,
}

#[derive(Default)]
struct Pages {
    page: Page,
    key: Option<CurveKey>,
    editor: Editor,
    contact_sheet: ContactSheet,
    #[cfg(not(target_arch = "wasm32"))]
    path: Option<String>,
}

/// The part of the window that the systems before have left.
#[derive(Resource)]
struct Room(egui::Rect);

impl Default for Room {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

impl Room {
    fn ui(&self, ctx: &egui::Context, name: &str) -> Ui {
        Ui::new(
            ctx.clone(),
            egui::Id::new(name),
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.0),
        )
    }
}

fn frame(opacity: f32) -> egui::Frame {
    egui::Frame::new().fill(theme::NIGHT.gamma_multiply(opacity)).inner_margin(egui::Margin::symmetric(12, 8))
}

fn draw_pages(
    (mut canvas, mut flow, pads, prompts): (Canvas, Flow, PadPresses, Prompts),
    (dialogs, visit, settings): (Res<Dialogs>, Res<Visit>, Res<Settings>),
    (mut draft, mut preview, mut survey): (ResMut<Draft>, ResMut<Preview>, ResMut<Survey>),
    (mut room, mut covered): (ResMut<Room>, ResMut<Covered>),
    #[cfg(not(target_arch = "wasm32"))] (watched, mut notices): (Option<Res<super::Watched>>, ResMut<Notices>),
    mut pages: Local<Pages>,
) {
    let (ctx, pages) = (canvas.context(), &mut *pages);
    let (window, mut root) = (ctx.viewport_rect(), ui::root(&ctx));
    let panel = match window.width() > window.height() {
        true => egui::Panel::left("tuning").exact_size((window.width() * 0.52).min(590.0)),
        false => egui::Panel::bottom("tuning").exact_size(window.height() * 0.45),
    };
    let contents = |ui: &mut Ui| {
        ui.horizontal_wrapped(|ui| {
            if ui.button("Close").on_hover_text(prompts.key(Control::Tuning)).clicked() || pads.has(GamepadButton::East)
            {
                flow.go(visit.screen, visit.menu);
            }
            history(ui, &mut draft);
            files::dialog_buttons(ui, &draft, &dialogs);
            #[cfg(target_arch = "wasm32")]
            if ui.button("Copy link").clicked() {
                crate::client::platform::copy_link(&crate::client::link::write(
                    preview.level,
                    preview.seed,
                    &draft.curves,
                ));
            }
        });
        if let Some(mistake) = &draft.mistake {
            ui.label(RichText::new(format!("{mistake:.400}\nThe last good curves stay.")).color(theme::DANGER));
        }
        ui.horizontal_wrapped(|ui| {
            Page::VARIANTS.iter().for_each(|&page| _ = ui.selectable_value(&mut pages.page, page, page.to_string()))
        });
        ui.separator();
        match pages.page {
            Page::Curves => {
                let key = pages.key.get_or_insert(CurveKey::Relief);
                overview::show(ui, &draft.curves, preview.level, key);
                pages.editor.show(
                    ui,
                    &mut draft.curves,
                    *key,
                    preview.level,
                    (window.height() - 480.0).clamp(150.0, 420.0),
                );
            }
            Page::Levels => {
                pages.contact_sheet.show(ui, &draft.curves, preview.seed, settings.colour_blind, &mut preview.level)
            }
            Page::Measured => survey.show(ui, (window.height() / 5.0).max(100.0)),
        }
        #[cfg(not(target_arch = "wasm32"))]
        {
            let given = || watched.as_ref().map(|watched| watched.path.display().to_string()).unwrap_or_default();
            files::path_row(ui, pages.path.get_or_insert_with(given), &mut draft, &mut notices);
        }
    };
    panel
        .resizable(false)
        .frame(frame(1.0))
        .show(&mut root, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents));
    if !ctx.input(|input| input.pointer.any_down()) {
        draft.settle();
    }
    room.0 = root.available_rect_before_wrap();
    covered.0 = vec2(room.0.left() / window.width(), 1.0 - room.0.bottom() / window.height())
        .clamp(Vec2::ZERO, Vec2::splat(0.9));
}

fn history(ui: &mut Ui, draft: &mut Draft) {
    let is_typed = |ui: &Ui, modifiers, key| {
        !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
    };
    let is_redo =
        is_typed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || is_typed(ui, Modifiers::COMMAND, Key::Y);
    if ui.add_enabled(draft.can_undo(), egui::Button::new("Undo")).clicked() || is_typed(ui, Modifiers::COMMAND, Key::Z)
    {
        draft.undo();
    }
    if ui.add_enabled(draft.can_redo(), egui::Button::new("Redo")).clicked() || is_redo {
        draft.redo();
    }
    for &preset in Preset::VARIANTS {
        let button = ui.selectable_label(draft.curves.preset() == Some(preset), preset.to_string());
        if button.on_hover_text("Resets every curve to this preset").clicked() {
            draft.curves = preset.curves().clone();
        }
    }
}

/// The figures, and the ways to put the curves to use.
fn draw_uses(
    (mut canvas, draft, preview, visit, set_aside): (Canvas, Res<Draft>, Res<Preview>, Res<Visit>, Res<SetAside>),
    (mut play, mut campaign, mut settings, mut storage): (
        ResMut<Play>,
        ResMut<CampaignCurves>,
        ResMut<Settings>,
        ResMut<Storage>,
    ),
    (mut room, mut notices): (ResMut<Room>, ResMut<Notices>),
    mut begin: MessageWriter<Begin>,
) {
    let ctx = canvas.context();
    let (mut root, is_roomy) = (room.ui(&ctx, "uses"), room.0.height() > 460.0);
    egui::Panel::bottom("uses").frame(frame(0.95)).show_separator_line(false).show(&mut root, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (name, value) in preview.figures().into_iter().filter(|_| is_roomy) {
                let figure = ui::keyed(
                    &format!("{name} [{value}]   "),
                    theme::text(14.0),
                    theme::DIM,
                    theme::PAPER,
                    f32::INFINITY,
                );
                ui.add(egui::Label::new(figure).extend());
            }
        });
        ui.horizontal_wrapped(|ui| {
            let made = preview.made.as_ref().filter(|_| preview.failure.is_none());
            if ui
                .add_enabled(
                    made.is_some(),
                    egui::Button::new(RichText::new("Play this").color(theme::NIGHT)).fill(theme::ENERGY),
                )
                .clicked()
            {
                begin.write_batch(made.map(|made| Begin::Trial(made.landscape.clone())));
            }
            let is_new = *campaign.curves(&settings) != draft.curves;
            if ui.add_enabled(is_new, egui::Button::new("Use for the campaign")).clicked() {
                campaign.adopt(&draft.curves, &mut settings, &mut storage);
                notices.say("The campaign's next level will be made from these curves.");
            }
            if let Origin::Level { level, seed } = play.session.game().origin()
                && visit.screen == Screen::Game
            {
                let (scanners, gaze) = (Parameters::new(&draft.curves, level, seed).scanners, play.session.gaze);
                let button = ui.add_enabled(
                    scanners != play.session.game().parameters(),
                    egui::Button::new("Apply to the running game"),
                );
                if button.on_hover_text("The scanners' curves only. The game will then unlock nothing.").clicked() {
                    let outcome = play.session.act(gaze, Action::Retune(scanners));
                    notices.say(
                        outcome.map_or_else(|refusal| refusal.to_string(), |_| "The scanners are retuned.".into()),
                    );
                }
            }
            if let Some(aside) = set_aside.0.as_ref().filter(|aside| aside.stakes == Stakes::Campaign)
                && ui.button(format!("Back to {}", aside.session.game().origin())).clicked()
            {
                begin.write(Begin::AfterTrial);
            }
        });
    });
    room.0 = root.available_rect_before_wrap();
}

fn draw_preview_controls(
    (mut canvas, room): (Canvas, Res<Room>),
    (mut preview, mut orbit, mut outlook): (ResMut<Preview>, ResMut<Orbit>, ResMut<Outlook>),
) {
    let ctx = canvas.context();
    let mut root = room.ui(&ctx, "preview");
    if preview.failure.is_some() {
        root.painter().rect_filled(room.0, 0.0, theme::NIGHT.gamma_multiply(0.88));
    }
    egui::Panel::top("preview").frame(frame(0.95)).show_separator_line(false).show(&mut root, |ui| {
        ui.horizontal_wrapped(|ui| {
            let mut level = preview.level.number();
            ui.label("Level");
            ui.spacing_mut().slider_width = (ui.available_width() - 330.0).max(100.0);
            ui.add(egui::Slider::new(&mut level, 1..=100));
            preview.level = Level::clamped(level);
            ui.label(format!("Seed {}", preview.seed));
            if ui.button("Another seed").clicked() {
                preview.seed = preview.seed.wrapping_add(1);
            }
            ui.toggle_value(&mut outlook.retro, "1986");
        });
        ui.horizontal_wrapped(|ui| {
            Colouring::VARIANTS.iter().for_each(|&colouring| {
                _ = ui.selectable_value(&mut preview.colouring, colouring, colouring.to_string())
            });
        });
        if room.0.height() > 360.0 {
            ui.small(preview.colouring.legend());
        }
        let troubles = match (&preview.failure, &preview.made) {
            (Some(unplayable), _) => vec![format!("No landscape can be made: {}", unplayable.advice)],
            (None, made) => made.iter().flat_map(|made| made.shortfalls()).collect(),
        };
        troubles.into_iter().for_each(|trouble| _ = ui.label(RichText::new(trouble).color(theme::DANGER)));
    });
    let scene = root.allocate_rect(root.available_rect_before_wrap(), egui::Sense::DRAG);
    let scroll = if scene.hovered() {
        ctx.input(|input| input.smooth_scroll_delta.y * 0.003 + input.zoom_delta().ln())
    } else {
        0.0
    };
    orbit.steer(vec2(scene.drag_delta().x, -scene.drag_delta().y) * 0.006, scroll);
}
