//! After a game: what happened, and what can be done about it. Features add what comes next.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_app::{Menu, Policy, Tool};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{Active, Award, Inquest, LeaveGame, Restart, Subject, WatchOwnGame};
use meridian_storage::Progress;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_win, mistake};
use meridian_words::{InWords, tr};

pub(crate) const WIDTH: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::RESULT, WIDTH)
        .add_menu_part(Menu::RESULT, Slot::Heading, heading)
        .add_menu_part(Menu::RESULT, Slot::Report, award)
        .add_menu_part(Menu::RESULT, Slot::First, rewind_line)
        .add_menu_part(Menu::RESULT, Slot::Second, restart_line)
        .add_menu_part(Menu::RESULT, Slot::Tools, replay_line)
        .add_menu_part(Menu::RESULT, Slot::Exit, leaving_line);
}

fn is_won(session: &Session) -> bool {
    session.player().status == Status::Won
}

fn heading(InMut(ui): InMut<Ui>, active: Active<(&Session, Option<&Inquest>)>) {
    let (session, inquest) = *active;
    ui.section(&session.landscape().in_words());
    ui.title(if is_won(session) { tr!("menu-won") } else { tr!("menu-lost") });
    ui.label(RichText::new(account(session, inquest)).size(19.0));
    let time = session.game().now().as_clock();
    let energy = session.player().energy;
    ui.prose(&if session.playthrough().is_rewound() {
        tr!("menu-result-figures-rewound", time = time, energy = energy)
    } else {
        tr!("menu-result-figures", time = time, energy = energy)
    });
}

fn account(session: &Session, inquest: Option<&Inquest>) -> String {
    if is_won(session) {
        return tr!("menu-won-account").into();
    }
    match inquest {
        Some(Inquest { downfall: Some(downfall), .. }) => downfall.in_words(),
        Some(inquest) if inquest.is_under_way() => tr!("menu-seeking-downfall").into(),
        _ => tr!("menu-lost-account").into(),
    }
}

fn award(InMut(ui): InMut<Ui>, active: Active<(&Session, &Award)>, progress: Res<Progress>) {
    let (session, award) = *active;
    match award {
        Award::NewBest => ui.prose(tr!("menu-new-best")),
        Award::NewQuickest => ui.prose(tr!("menu-new-quickest")),
        Award::Unproved => ui.prose(tr!("menu-win-unproved")),
        Award::Withheld(reason) => ui.prose(reason.text()),
        Award::None | Award::ToBeJudged | Award::Won => {
            if let Some(best) = progress.best(session.landscape().key()) {
                ui.prose(&tr!("menu-best", win = describe_win(best)));
            }
        }
    }
    if award.is_genuine() && progress.has_unstored_wins() {
        mistake(ui, tr!("menu-win-not-stored"));
    }
}

fn rewind_line(InMut(ui): InMut<Ui>, mut page: Page, active: Active<(&Session, &Policy)>) {
    let (session, policy) = *active;
    ui.add_space(16.0);
    if !is_won(session) && policy.allows(Tool::Rewind) {
        page.line(ui, tr!("menu-rewind"), tr!("menu-rewind-remark"), WatchOwnGame(Subject::Rewind));
    }
}

fn restart_line(InMut(ui): InMut<Ui>, mut page: Page, active: Active<(&Session, &Policy)>) {
    let (session, policy) = *active;
    if policy.allows(Tool::Restart) {
        page.line(ui, if is_won(session) { tr!("menu-play-again") } else { tr!("menu-try-again") }, "", Restart);
    }
}

fn replay_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("menu-watch-replay"), "", WatchOwnGame(Subject::OwnGame));
}

fn leaving_line(InMut(ui): InMut<Ui>, mut page: Page, policy: Active<&Policy>) {
    page.line(ui, policy.leaving.label.text(), "", LeaveGame::WithCare);
}
