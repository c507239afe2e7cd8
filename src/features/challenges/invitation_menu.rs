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
use meridian_words::{InWords, how_win_was_helped, tr};

use crate::invitation::{AcceptInvitation, Incoming, LiftWorkLimit, PutOffInvitation, WinCheck};
use crate::{INVITATION, Invitation, sender};

pub fn plugin(app: &mut App) {
    app.add_menu(INVITATION, draw)
        .add_menu_part(Menu::RESULT, Slot::First, way_back_line)
        .add_menu_part(Menu::MORE, Slot::Extras, way_back_line)
        .add_menu_part(Menu::MAIN, Slot::First, way_back_line);
}

/// Gives the win, once it has proved genuine. Until then this says how the check stands.
/// `refusal` makes a sentence of the reason why it is not believed.
pub(crate) fn checked<'a>(
    ui: &mut Ui,
    invitation: &'a Invitation,
    refusal: fn(&str) -> String,
) -> Option<&'a Challenge> {
    match &invitation.check {
        WinCheck::Genuine(_) => {}
        WinCheck::Refused(why) => mistake(ui, &refusal(&format!("{why:.300}"))),
        WinCheck::PastWorkLimit => mistake(ui, tr!("challenge-too-much-work")),
        WinCheck::Replaying(task) => {
            ui.prose(tr!("challenge-replaying"));
            ui.add(egui::ProgressBar::new(task.progress()).desired_height(4.0).fill(theme::ENERGY));
        }
    }
    invitation.challenge()
}

fn draw(mut page: Page, invitation: Incoming<&Invitation>, progress: Res<Progress>) {
    sheet(&page.canvas.context(), "invitation", 420.0, |ui| {
        ui.title(tr!("challenge-title"));
        if let Some(challenge) = checked(ui, &invitation, |why| tr!("challenge-damaged", reason = why)) {
            describe(ui, challenge, invitation.sender.is_none());
            choices(ui, &mut page.commands, &invitation, challenge, &progress);
        }
        if matches!(invitation.check, WinCheck::PastWorkLimit)
            && ui.choice(tr!("challenge-replay-anyway"), tr!("challenge-replay-anyway-remark"))
        {
            page.commands.trigger(LiftWorkLimit);
        }
        let is_refused = matches!(invitation.check, WinCheck::Refused(_));
        if is_refused && ui.choice(tr!("challenge-play-landscape"), &invitation.landscape.in_words()) {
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
    let landscape = recap.landscape.in_words();
    let heading = if is_own {
        tr!("challenge-you-won", landscape = landscape)
    } else {
        tr!("challenge-sender-won", name = sender(name), landscape = landscape)
    };
    ui.label(RichText::new(heading).size(21.0));
    let (time, energy) = (recap.time().as_clock(), recap.energy);
    ui.prose(&if recap.was_seen {
        tr!("challenge-won-in", time = time, energy = energy)
    } else {
        tr!("challenge-won-unseen-in", time = time, energy = energy)
    });
    let genuine = tr!("challenge-genuine");
    match why_no_medals(recap) {
        Some(why) => ui.prose(&format!("{genuine} {}", how_win_was_helped(why))),
        None => ui.prose(genuine),
    }
    if let Some(targets) = MedalTargets::of(recap.landscape.key()) {
        medal_row(ui, targets, &targets.earned_by(recap).collect(), &default());
    }
    ui.add_space(10.0);
}

fn choices(ui: &mut Ui, commands: &mut Commands, invitation: &Invitation, challenge: &Challenge, progress: &Progress) {
    let remark = match progress.best(challenge.landscape().key()) {
        Some(best) => tr!("challenge-your-best-remark", result = describe_win(best)),
        None => tr!("challenge-sooner-remark").into(),
    };
    if ui.main_choice(tr!("challenge-race-the-ghost"), &remark) {
        commands.trigger(AcceptInvitation);
    }
    if ui.choice(tr!("challenge-watch"), "") {
        let mut record = challenge.to_record();
        record.sender.clone_from(&invitation.sender);
        commands.write_message(StartGame::watch_record(record).without_work_limit());
    }
    if progress.wins.is_empty() && ui.choice(tr!("challenge-learn-first"), tr!("challenge-learn-first-remark")) {
        commands.trigger(PutOffInvitation);
        commands.write_message(StartGame::play(LandscapeId::stage(Stage::FIRST, false)));
    }
}

fn way_back_line(InMut(ui): InMut<Ui>, mut page: Page, invitation: Incoming<&Invitation>) {
    if let Some(challenge) = invitation.challenge().filter(|_| invitation.is_put_off) {
        let remark = tr!("challenge-way-back-remark", name = sender(&challenge.name));
        page.line(ui, tr!("challenge-way-back"), &remark, Navigate::Menu(INVITATION));
    }
}
