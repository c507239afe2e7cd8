//! A challenge that has come, and the way back to one that was put off.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_app::{Menu, Navigate, Screen};
use meridian_challenge::{Challenge, MedalTargets, why_no_medals};
use meridian_core::difficulty::Stage;
use meridian_core::generate::LandscapeId;
use meridian_game::StartGame;
use meridian_storage::Progress;
use meridian_widgets::medals::medal_row;
use meridian_widgets::sharing::hand_over_line;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_win, mistake, sheet, theme};

use crate::invitation::{AcceptInvitation, Incoming, LiftWorkLimit, PutOffInvitation, WinCheck};
use crate::{INVITATION, Invitation, sender};

pub fn plugin(app: &mut App) {
    app.add_menu(INVITATION, draw)
        .add_menu_part(Menu::RESULT, Slot::First, way_back_line)
        .add_menu_part(Menu::MORE, Slot::Extras, way_back_line)
        .add_menu_part(Menu::MAIN, Slot::First, way_back_line);
}

/// Gives the win, once it has proved genuine. Until then this says how the check stands.
pub(crate) fn checked<'a>(ui: &mut Ui, invitation: &'a Invitation, refusal: &str) -> Option<&'a Challenge> {
    match &invitation.check {
        WinCheck::Genuine(_) => {}
        WinCheck::Refused(why) => mistake(ui, &format!("{refusal}: {why:.300}.")),
        WinCheck::PastWorkLimit => mistake(ui, "Replaying this win takes far more work than a real game does."),
        WinCheck::Replaying(task) => {
            ui.prose("Replaying the win...");
            ui.add(egui::ProgressBar::new(task.progress()).desired_height(4.0).fill(theme::ENERGY));
        }
    }
    invitation.challenge()
}

fn draw(mut page: Page, invitation: Incoming<&Invitation>, progress: Res<Progress>) {
    sheet(&page.canvas.context(), "invitation", 420.0, |ui| {
        ui.title("A challenge");
        if let Some(challenge) = checked(ui, &invitation, "This challenge has been damaged or changed") {
            describe(ui, challenge, invitation.sender.is_none());
            choices(ui, &mut page.commands, &invitation, challenge, &progress);
        }
        if matches!(invitation.check, WinCheck::PastWorkLimit) && ui.choice("Replay it anyway", "Back stops it") {
            page.commands.trigger(LiftWorkLimit);
        }
        let is_refused = matches!(invitation.check, WinCheck::Refused(_));
        if is_refused && ui.choice("Play its landscape", &invitation.landscape.name()) {
            page.commands.trigger(AcceptInvitation);
        }
        page.back_line(ui);
        hand_over_line(ui);
    });
    // A landscape that cannot be made is tried only once, and the menu says why already.
    if page.stack.screen() == Screen::TITLE && (page.is_just_opened() || invitation.challenge().is_some()) {
        page.preview(&invitation.landscape).ok();
    }
}

fn describe(ui: &mut Ui, Challenge { name, recap }: &Challenge, is_own: bool) {
    let who = if is_own { "You" } else { sender(name) };
    ui.label(RichText::new(format!("{who} won {}", recap.landscape.name())).size(21.0));
    let unseen = if recap.was_seen { "" } else { ", and was never seen" };
    ui.prose(&format!("in [{}] with [{}] energy left{unseen}.", recap.time().as_clock(), recap.energy));
    let help = why_no_medals(recap).map_or_else(String::new, |why| format!(" It was {why}."));
    ui.prose(&format!("Their game has been replayed here, and it wins.{help}"));
    if let Some(targets) = MedalTargets::of(recap.landscape.key()) {
        medal_row(ui, targets, &targets.earned_by(recap).collect(), &default());
    }
    ui.add_space(10.0);
}

fn choices(ui: &mut Ui, commands: &mut Commands, invitation: &Invitation, challenge: &Challenge, progress: &Progress) {
    let remark = match progress.best(challenge.landscape().key()) {
        Some(best) => format!("your best: {}", describe_win(best)),
        None => "can you get there sooner?".into(),
    };
    if ui.main_choice("Race the ghost", &remark) {
        commands.trigger(AcceptInvitation);
    }
    if ui.choice("Watch their game", "") {
        let mut record = challenge.to_record();
        record.sender.clone_from(&invitation.sender);
        commands.write_message(StartGame::watch_record(record).without_work_limit());
    }
    if progress.wins.is_empty() && ui.choice("Learn to play first", "it takes two minutes") {
        commands.trigger(PutOffInvitation);
        commands.write_message(StartGame::play(LandscapeId::stage(Stage::FIRST, false)));
    }
}

fn way_back_line(InMut(ui): InMut<Ui>, mut page: Page, invitation: Incoming<&Invitation>) {
    if let Some(challenge) = invitation.challenge().filter(|_| invitation.is_put_off) {
        let remark = format!("from {}", sender(&challenge.name));
        page.line(ui, "Back to the challenge", &remark, Navigate::Menu(INVITATION));
    }
}
