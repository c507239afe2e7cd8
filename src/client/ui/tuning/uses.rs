//! Beneath the preview: its figures, and the ways to put the curves to use.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::free_area::{FreeArea, frame};
use super::{Draft, Preview, Visit};
use crate::client::app::notices::Notices;
use crate::client::app::states::Screen;
use crate::client::game::play::{CampaignCurves, SetAside};
use crate::client::game::{GameMode, Play, StartGame};
use crate::client::storage::{Settings, Storage};
use crate::client::ui::{self, EguiCanvas, theme};
use crate::difficulty::Parameters;
use crate::rules::{Action, Origin};

pub fn draw(
    (mut canvas, draft, preview, visit, set_aside): (EguiCanvas, Res<Draft>, Res<Preview>, Res<Visit>, Res<SetAside>),
    (mut play, mut campaign, mut settings, mut storage): (
        ResMut<Play>,
        ResMut<CampaignCurves>,
        ResMut<Settings>,
        ResMut<Storage>,
    ),
    (mut room, mut notices): (ResMut<FreeArea>, ResMut<Notices>),
    mut begin: MessageWriter<StartGame>,
) {
    let ctx = canvas.context();
    let (mut root, is_roomy) = (room.ui(&ctx, "uses"), room.0.size().min_elem() > 460.0);
    egui::Panel::bottom("uses").frame(frame(0.95)).show_separator_line(false).show(&mut root, |ui| {
        if is_roomy {
            ui.horizontal_wrapped(|ui| figures(ui, &preview));
        }
        ui.horizontal_wrapped(|ui| {
            let made = preview.made.as_ref().filter(|_| preview.failure.is_none());
            if ui
                .add_enabled(
                    made.is_some(),
                    egui::Button::new(RichText::new("Play this").color(theme::NIGHT)).fill(theme::ENERGY),
                )
                .clicked()
            {
                begin.write_batch(made.map(|made| StartGame::Trial(made.landscape.clone())));
            }
            if !is_roomy {
                ui.menu_button("Figures", |ui| figures(ui, &preview));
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
            if let Some(aside) = set_aside.0.as_ref().filter(|aside| aside.mode == GameMode::Campaign)
                && ui.button(format!("Back to {}", aside.session.game().origin())).clicked()
            {
                begin.write(StartGame::AfterTrial);
            }
        });
    });
    room.0 = root.available_rect_before_wrap();
}

fn figures(ui: &mut egui::Ui, preview: &Preview) {
    for (name, value) in preview.figures() {
        let figure =
            ui::keyed(&format!("{name} [{value}]   "), theme::text(14.0), theme::DIM, theme::PAPER, f32::INFINITY);
        ui.add(egui::Label::new(figure).extend());
    }
}
