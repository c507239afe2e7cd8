//! After a race: how it ended, and the rematch.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_core::session::Session;
use meridian_game::{Active, LeaveGame, Subject, WatchOwnGame};
use meridian_platform::{Dialogs, FileKind};
use meridian_race::Contact;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Page, sentence, sheet, theme};
use meridian_words::{InWords, decimal, tr};

use super::lobby::{RacerRow, has_free_seat, link_lines, offer_lines, open_room, ready_line, roster};
use crate::{Racing, RoomVisit, Standings};

pub(super) fn draw(
    mut page: Page,
    active: Active<(&Session, &Racing, &Standings)>,
    visit: Single<&RoomVisit>,
    mut sharing: Sharing,
    dialogs: Res<Dialogs>,
) {
    let (session, racing, standings) = *active;
    sheet(&page.canvas.context(), "race result", 420.0, |ui| {
        ui.title(&heading(session, standings, racing));
        report(ui, session, standings);
        if let Some(room) = open_room(ui, &visit) {
            ready_line(ui, &mut page.commands, room, tr!("race-rematch"));
            if visit.relay.is_none() && room.offer.as_ref().is_some_and(Result::is_err) {
                offer_lines(ui, &mut page.commands, room);
            }
        }
        page.line(ui, tr!("race-watch-replay"), "", WatchOwnGame(Subject::OwnGame));
        if let Some(race) = visit.guest.confirmed()
            && ui.choice(tr!("race-save-record"), "")
        {
            let json = race.record(default()).to_json();
            dialogs.offer(FileKind::Record, &format!("{}.meridian.json", race.landscape().key()), |_| json);
        }
        page.line(ui, tr!("race-leave"), "", LeaveGame::WithCare);

        let is_shared = visit.relay.is_some() && visit.guest.contact == Contact::Open;
        if let Some(room) = visit.guest.room.as_ref().filter(|_| is_shared) {
            roster(ui, &mut page.commands, &visit, room);
            if has_free_seat(room) {
                link_lines(ui, &visit, &mut sharing);
            }
            offer_lines(ui, &mut page.commands, room);
        }
    });
}

fn heading(session: &Session, standings: &Standings, racing: &Racing) -> String {
    match session.game().winner() {
        Some(winner) if winner == session.player().id && !racing.is_watcher => tr!("race-you-win").into(),
        Some(winner) => tr!("race-other-wins", name = standings.name_of(winner)),
        None if session.game().is_over() => tr!("race-time-is-up").into(),
        None => tr!("race-cut-off").into(),
    }
}

fn report(ui: &mut Ui, session: &Session, standings: &Standings) {
    let game = session.game();
    let landscape = sentence(&session.landscape().in_words());
    let place_and_time = tr!("race-place-and-time", landscape = landscape, time = game.now().as_clock());
    ui.label(RichText::new(place_and_time).color(theme::DIM));
    for standing in &standings.rows {
        let remark = if game.winner() == Some(standing.seat) {
            tr!("race-result-won").into()
        } else if standing.is_out {
            tr!("race-result-out").into()
        } else {
            tr!("race-result-climbed", percent = decimal(100.0 * standing.climbed, 0))
        };
        RacerRow { seat: standing.seat, name: standing.name.clone(), is_there: true }.show_with_remark(ui, &remark);
    }
    ui.add_space(12.0);
}
