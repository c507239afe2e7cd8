//! A room between races: who is in it, what it waits for, and its link.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, TextureHandle, Ui};
use meridian_app::Navigate;
use meridian_core::rules::PlayerId;
use meridian_input::Controls;
use meridian_race::{Contact, Occupant, RoomView, ToRelay};
use meridian_solver::Model;
use meridian_widgets::qr_code::{QrCode, show_code};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Page, card, has_room_for_card, mistake, sentence, sheet, theme};
use meridian_words::{InWords, model_title, tr};

use super::LEAVING_ROOM;
use crate::RoomVisit;
use crate::badge::badge;
use crate::names::person_name;
use crate::room::{EnterRoom, TellRoom};

/// What the host's presses take a seat through.
const MODELS: [Option<Model>; 4] = [None, Some(Model::Novice), Some(Model::Practised), Some(Model::Expert)];
const CODE_SIDE: f32 = 280.0;

#[derive(Default)]
pub(super) struct CodeLine {
    code: QrCode,
    is_shown: bool,
}

impl CodeLine {
    /// Gives the QR code, while it is to be shown.
    fn show(&mut self, ui: &mut Ui, link: &str) -> Option<TextureHandle> {
        if ui.choice(if self.is_shown { tr!("race-hide-code") } else { tr!("race-show-code") }, "") {
            self.is_shown = !self.is_shown;
        }
        if self.is_shown { self.code.of(ui.ctx(), link) } else { None }
    }
}

pub(super) fn draw(
    mut page: Page,
    visit: Single<&RoomVisit>,
    mut sharing: Sharing,
    controls: Res<Controls>,
    mut code_line: Local<CodeLine>,
) {
    let ctx = page.canvas.context();
    // The press that opened or came back to the lobby may be in its first frame.
    let mut is_leaving = controls.is_back_pressed() && !page.is_just_opened();
    let mut code = None;
    sheet(&ctx, "lobby", 420.0, |ui| {
        ui.title(if visit.relay.is_some() { tr!("race-lobby") } else { tr!("race-title") });
        if let Some(room) = open_room(ui, &visit) {
            if visit.relay.is_some() {
                ready_line(ui, &mut page.commands, room, tr!("race-ready"));
            }
            if let Some(link) = link_lines(ui, &visit, &mut sharing) {
                code = code_line.show(ui, &link);
            }
            if let Some(code) = code.as_ref().filter(|_| !has_room_for_card(&ctx)) {
                show_code(ui, code, ui.available_width());
            }
            roster(ui, &mut page.commands, &visit, room);
            offer_lines(ui, &mut page.commands, room);
        }
        second_chance_lines(ui, &mut page.commands, &visit);
        is_leaving |= ui.choice(tr!("race-leave"), "");
    });
    if is_leaving {
        let is_hosting = visit.relay.is_some() && visit.guest.room.as_ref().is_some_and(|room| room.is_host);
        let is_open = visit.guest.contact == Contact::Open;
        page.commands.write_message(if is_hosting && is_open { Navigate::Menu(LEAVING_ROOM) } else { Navigate::Back });
    }
    if let Some(code) = code.filter(|_| has_room_for_card(&ctx)) {
        card(&ctx, egui::Vec2::splat(CODE_SIDE), |ui| show_code(ui, &code, CODE_SIDE));
    }
    if let Some(Ok((landscape, _))) = visit.guest.room.as_ref().and_then(|room| room.offer.as_ref()) {
        // The room has made this landscape already.
        page.preview(landscape).ok();
    }
}

pub(super) fn ask_before_leaving(mut page: Page) {
    sheet(&page.canvas.context(), "leaving a room", 420.0, |ui| {
        ui.title(tr!("race-leave-title"));
        ui.prose(tr!("race-leave-warning"));
        ui.add_space(10.0);
        page.line(ui, tr!("race-stay"), "", Navigate::Back);
        if ui.choice(tr!("race-leave"), "") {
            // Once out of this question, and once out of the lobby.
            page.commands.write_message(Navigate::Back);
            page.commands.write_message(Navigate::Back);
        }
    });
}

/// Gives the room if it can be spoken to, and otherwise says what is wrong.
pub(super) fn open_room<'a>(ui: &mut Ui, visit: &'a RoomVisit) -> Option<&'a RoomView> {
    match &visit.guest.contact {
        Contact::Open if visit.guest.room.as_ref().is_some_and(|room| room.is_closing) => {
            ui.prose(tr!("race-relay-closing"));
        }
        Contact::Open => return visit.guest.room.as_ref(),
        Contact::Opening => ui.prose(tr!("race-connecting")),
        Contact::Broken(_) => ui.prose(tr!("race-reconnecting")),
        Contact::Ended(why) if visit.guest.admission.is_none() => {
            mistake(ui, &tr!("race-not-admitted", reason = why.in_words()))
        }
        Contact::Ended(why) => mistake(ui, &tr!("race-put-out", reason = why.in_words())),
    }
    None
}

/// For someone who was given no seat in a room that is there.
fn second_chance_lines(ui: &mut Ui, commands: &mut Commands, visit: &RoomVisit) {
    let Some(invite) = visit.asked_for.as_ref().filter(|_| visit.guest.may_watch()) else { return };
    if ui.main_choice(tr!("race-watch"), "") {
        commands.trigger(EnterRoom::Watch(invite.clone()));
    }
    if ui.choice(tr!("race-try-again"), "") {
        commands.trigger(EnterRoom::Join(invite.clone()));
    }
}

fn is_ready(seat: &Occupant) -> bool {
    matches!(seat, Occupant::Model(_) | Occupant::Person { is_ready: true, is_away: false, .. })
}

pub(super) fn ready_line(ui: &mut Ui, commands: &mut Commands, room: &RoomView, name: &str) {
    let own = room.own_seat.and_then(|seat| room.seats.get(usize::from(seat.0)));
    let awaited = what_is_awaited(room, own);
    let (is_chosen, request) = match own {
        Some(own) if is_ready(own) => (ui.choice(tr!("race-you-are-ready"), awaited), ToRelay::Ready(false)),
        Some(_) => (ui.main_choice(name, awaited), ToRelay::Ready(true)),
        None if has_free_seat(room) => {
            (ui.main_choice(tr!("race-take-seat"), tr!("race-take-seat-remark")), ToRelay::TakeSeat)
        }
        None => {
            ui.prose(&tr!("race-watching", awaited = awaited));
            return;
        }
    };
    if is_chosen {
        commands.trigger(TellRoom(request));
    }
}

pub(super) fn has_free_seat(room: &RoomView) -> bool {
    room.seats.contains(&Occupant::Nobody)
}

fn what_is_awaited(room: &RoomView, own: Option<&Occupant>) -> &'static str {
    if has_free_seat(room) {
        return tr!("race-awaits-seats");
    }
    match room.seats.iter().filter(|seat| !is_ready(seat)).count() {
        0 => tr!("race-awaits-nothing"),
        1 if own.is_some_and(|own| !is_ready(own)) => tr!("race-awaits-you"),
        _ => tr!("race-awaits-everybody"),
    }
}

/// Gives the link, if the room has one.
pub(super) fn link_lines(ui: &mut Ui, visit: &RoomVisit, sharing: &mut Sharing) -> Option<String> {
    let invite = visit.invite()?;
    let own_page = sharing.link("");
    let relay_has_page = visit.guest.admission.is_some_and(|admission| admission.has_page);
    let link = invite.link((!relay_has_page && !own_page.is_empty()).then_some(&own_page));
    if ui.choice(tr!("race-copy-link"), &tr!("race-room-code", code = invite.code.to_string())) {
        sharing.copy(ui, link.clone(), tr!("race-link-copied"));
    }
    if invite.relay.is_loopback() {
        ui.prose(tr!("race-link-is-local"));
    }
    Some(link)
}

/// One line of a list of racers.
pub(super) struct RacerRow {
    pub seat: PlayerId,
    pub name: String,
    pub is_there: bool,
}

impl RacerRow {
    /// Draws the racer's shape and name, and whatever `rest` adds at the right.
    pub(super) fn show(&self, ui: &mut Ui, rest: impl FnOnce(&mut Ui)) {
        let name = RichText::new(&self.name).size(18.0).color(if self.is_there { theme::PAPER } else { theme::DIM });
        ui.horizontal(|ui| {
            let (area, _) = ui.allocate_exact_size(egui::vec2(20.0, 26.0), egui::Sense::hover());
            badge(ui.painter(), area.center(), 8.0, self.seat, self.is_there);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                rest(ui);
                let from_the_left = egui::Layout::left_to_right(egui::Align::Center);
                ui.with_layout(from_the_left, |ui| ui.add(egui::Label::new(name).truncate()));
            });
        });
    }

    pub(super) fn show_with_remark(&self, ui: &mut Ui, remark: &str) {
        self.show(ui, |ui| {
            ui.label(RichText::new(remark).color(theme::DIM));
        });
    }
}

pub(super) fn roster(ui: &mut Ui, commands: &mut Commands, visit: &RoomVisit, room: &RoomView) {
    let is_shared = visit.relay.is_some();
    ui.section(tr!("race-seats"));
    for (seat, occupant) in (0..).map(PlayerId).zip(&room.seats) {
        let (name, remark) = describe(seat, occupant);
        let row = RacerRow { seat, name, is_there: *occupant != Occupant::Nobody };
        let is_person = matches!(occupant, Occupant::Person { .. });
        if is_shared && room.is_host && !is_person {
            row.show(ui, |ui| model_button(ui, commands, seat, occupant));
        } else if room.can_free(seat) {
            row.show(ui, |ui| free_seat_button(ui, commands, seat, remark));
        } else if is_shared && room.own_seat == Some(seat) {
            row.show_with_remark(ui, remark_on_own(occupant));
        } else {
            row.show_with_remark(ui, remark);
        }
    }
    if room.watchers > 0 {
        ui.prose(&tr!("race-watchers", count = room.watchers));
    }
}

/// The name of whoever is in a seat, and a remark on them.
fn describe(seat: PlayerId, occupant: &Occupant) -> (String, &'static str) {
    match occupant {
        Occupant::Nobody => (tr!("race-seat-empty").into(), ""),
        Occupant::Model(model) => (model_title(*model), tr!("race-seat-model")),
        Occupant::Person { name, is_away: true, .. } => (person_name(name, seat), tr!("race-seat-away")),
        Occupant::Person { name, is_ready: true, .. } => (person_name(name, seat), tr!("race-seat-ready")),
        Occupant::Person { name, .. } => (person_name(name, seat), tr!("race-seat-not-ready")),
    }
}

fn remark_on_own(occupant: &Occupant) -> &'static str {
    match occupant {
        Occupant::Person { is_away: true, .. } => tr!("race-own-seat-away"),
        Occupant::Person { is_ready: true, .. } => tr!("race-own-seat-ready"),
        _ => tr!("race-own-seat-not-ready"),
    }
}

fn free_seat_button(ui: &mut Ui, commands: &mut Commands, seat: PlayerId, remark: &str) {
    if ui.button(tr!("race-free-seat")).clicked() {
        commands.trigger(TellRoom(ToRelay::FreeSeat(seat)));
    }
    ui.label(RichText::new(remark).color(theme::DIM));
}

fn model_button(ui: &mut Ui, commands: &mut Commands, seat: PlayerId, occupant: &Occupant) {
    let model = if let Occupant::Model(model) = occupant { Some(*model) } else { None };
    if ui.button(if model.is_none() { tr!("race-add-model") } else { tr!("race-change-model") }).clicked() {
        let next = MODELS.into_iter().skip_while(|&other| other != model).nth(1).flatten();
        commands.trigger(TellRoom(ToRelay::SeatModel(seat, next)));
    }
}

pub(super) fn offer_lines(ui: &mut Ui, commands: &mut Commands, room: &RoomView) {
    ui.section(tr!("race-landscape"));
    let Some(offer) = &room.offer else {
        ui.prose(tr!("race-looking-for-landscape"));
        return;
    };
    match offer {
        Err(why) => mistake(ui, &tr!("race-no-landscape", reason = why)),
        Ok((landscape, is_fair)) => {
            let name = sentence(&landscape.in_words());
            let seed = landscape.origin().seed().to_string();
            ui.label(if *is_fair {
                tr!("race-offer-fair", landscape = name, seed = seed)
            } else {
                tr!("race-offer-uneven", landscape = name, seed = seed)
            });
        }
    }
    if room.is_host && room.can_redraw && ui.choice(tr!("race-another-landscape"), "") {
        commands.trigger(TellRoom(ToRelay::Redraw));
    }
}
