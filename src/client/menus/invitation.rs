//! A challenge that has come.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_app::{Navigate, Screen};
use meridian_challenge::{Challenge, MedalTargets, why_no_medals};
use meridian_core::difficulty::Stage;
use meridian_game::{AcceptInvitation, Invitation, StartGame, Verdict, Watch};
use meridian_storage::Progress;
use meridian_widgets::{MenuUi, Page, describe_best, sheet, theme, title_of};

use crate::medals::medal_row;

/// The win, once it has proved genuine. Until then this says how the check stands.
pub(super) fn checked<'a>(ui: &mut Ui, invitation: &'a Invitation, refusal: &str) -> Option<&'a Challenge> {
    match &invitation.verdict {
        Verdict::Genuine(_) => {}
        Verdict::Refused(why) => _ = ui.label(RichText::new(format!("{refusal}: {why:.300}.")).color(theme::DANGER)),
        Verdict::Replaying(task, _) => {
            ui.prose("Replaying the win...");
            ui.add(egui::ProgressBar::new(task.progress()).desired_height(4.0).fill(theme::ENERGY));
        }
    }
    invitation.challenge()
}

pub(super) fn sender(name: &str) -> &str {
    if name.is_empty() { "Somebody" } else { name }
}

pub(super) fn draw(mut page: Page, invitation: Single<&Invitation>, progress: Res<Progress>) {
    let (landscape, key) = (&invitation.landscape, invitation.landscape.key());
    sheet(&page.canvas.context(), "invitation", 420.0, |ui| {
        ui.title("A challenge");
        match checked(ui, &invitation, "This challenge has been damaged or changed") {
            Some(Challenge { name, recap }) => {
                ui.label(RichText::new(format!("{} won {}", sender(name), title_of(landscape))).size(21.0));
                let unseen = if recap.was_seen { "" } else { ", and was never seen" };
                ui.prose(&format!("in [{}] with [{}] energy left{unseen}.", recap.time().as_clock(), recap.energy));
                let help = why_no_medals(recap).map_or_else(String::new, |why| format!(" It was {why}."));
                ui.prose(&format!("Their game has been replayed here, and it wins.{help}"));
                if let Some(targets) = MedalTargets::of(key) {
                    medal_row(ui, targets, &targets.earned_by(recap).collect(), &BTreeSet::new());
                }
                ui.add_space(10.0);
                if ui.main_choice(
                    "Race the ghost",
                    &progress.best(key).map_or_else(
                        || "can you get there sooner?".into(),
                        |best| format!("your best: {}", describe_best(best)),
                    ),
                ) {
                    page.commands.trigger(AcceptInvitation);
                }
                if ui.choice("Watch their game", "") {
                    page.commands.write_message(StartGame::Watch(Watch::Record(recap.record.clone().into())));
                }
                if progress.bests.is_empty() {
                    page.line(ui, "Learn to play first", "it takes two minutes", StartGame::Stage(Stage::FIRST));
                }
            }
            None if matches!(invitation.verdict, Verdict::Refused(_))
                && ui.choice("Play its landscape", &title_of(landscape)) =>
            {
                page.commands.trigger(AcceptInvitation);
            }
            None => {}
        }
        page.line(ui, "Back", "", Navigate::Back);
    });
    if page.stack.screen() == Screen::Title && (page.is_just_opened() || invitation.challenge().is_some()) {
        page.preview(landscape).ok();
    }
}
