//! The side of the window that holds the toolbar and the pages.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, RichText, Ui};
use strum::{Display, VariantArray};

use super::contact_sheet::ContactSheet;
use super::editor::Editor;
use super::free_area::{FreeArea, frame};
use super::{BotSurvey, Draft, Preview, Visit, files, overview, uses, viewer};
#[cfg(not(target_arch = "wasm32"))]
use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, Menu, Screen, UiSystems};
use crate::client::input::Prompts;
use crate::client::platform::Dialogs;
use crate::client::storage::Settings;
use crate::client::storage::controls::Control;
use crate::client::ui::{self, EguiCanvas, MenuUi, PadPresses, theme};
use crate::client::view::camera::CoveredArea;
use crate::difficulty::{CurveKey, Preset};

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Tuning).and_then(in_state(Menu::None));
    let parts = (draw_pages, uses::draw, viewer::draw).chain();
    app.init_resource::<FreeArea>()
        .add_systems(EguiPrimaryContextPass, parts.in_set(UiSystems::Panels).run_if(is_open));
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

fn draw_pages(
    (mut canvas, mut flow, pads, prompts): (EguiCanvas, Flow, PadPresses, Prompts),
    (dialogs, visit, settings): (Res<Dialogs>, Res<Visit>, Res<Settings>),
    (mut draft, mut preview, mut survey): (ResMut<Draft>, ResMut<Preview>, ResMut<BotSurvey>),
    (mut room, mut covered): (ResMut<FreeArea>, ResMut<CoveredArea>),
    #[cfg(not(target_arch = "wasm32"))] (watched, mut notices): (Option<Res<super::WatchedFile>>, ResMut<Notices>),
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
                crate::client::platform::copy_link(&crate::client::launch::link::write(
                    preview.level,
                    preview.seed,
                    &draft.curves,
                ));
            }
        });
        if let Some(mistake) = &draft.mistake {
            ui.label(RichText::new(format!("{mistake:.400}\nThe last good curves stay.")).color(theme::DANGER));
        }
        ui.horizontal_wrapped(|ui| ui.one_of(&mut pages.page));
        ui.separator();
        match pages.page {
            Page::Curves => {
                let key = pages.key.get_or_insert(CurveKey::Relief);
                let is_wide = ui.available_width() >= overview::WIDTH;
                if is_wide {
                    overview::show(ui, &draft.curves, preview.level, key);
                } else {
                    // Stacked in a narrow panel, the small plots would push the large one out of sight.
                    ui.menu_button("Choose a curve", |ui| {
                        ui.set_width(overview::WIDTH.min(window.width() - 24.0));
                        egui::ScrollArea::vertical()
                            .show(ui, |ui| overview::show(ui, &draft.curves, preview.level, key));
                    });
                }
                pages.editor.show(
                    ui,
                    &mut draft.curves,
                    *key,
                    preview.level,
                    (window.height() - if is_wide { 480.0 } else { 370.0 }).clamp(150.0, 420.0),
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
            super::on_disk::path_row(ui, pages.path.get_or_insert_with(given), &mut draft, &mut notices);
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
