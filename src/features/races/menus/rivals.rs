//! *Race*: against model players at one press, and the way to friends.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Navigate;
use meridian_core::difficulty::Level;
use meridian_core::rules::SEATS;
use meridian_solver::Model;
use meridian_storage::Storage;
use meridian_widgets::{MenuUi, Page, sheet};
use meridian_words::tr;

use super::{USUAL_LEVEL, choose_level, plan};
use crate::invitation::RoomInvitation;
use crate::local_race::{self, ResumeRace};
use crate::room::EnterRoom;
use crate::ticket::TicketStorage;
use crate::{FRIENDS, ROOM_INVITATION, Ticket};

pub(super) struct Form {
    rivals: usize,
    model: Model,
    level: Level,
    ticket: Option<Ticket>,
    has_kept_race: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self { rivals: 2, model: Model::Novice, level: Level::clamped(USUAL_LEVEL), ticket: None, has_kept_race: false }
    }
}

pub(super) fn draw(
    mut page: Page,
    mut storage: ResMut<Storage>,
    invitation: Option<Single<&RoomInvitation>>,
    mut form: Local<Form>,
) {
    if page.is_just_opened() {
        form.ticket = storage.ticket();
        form.has_kept_race = local_race::is_kept(&mut storage);
    }
    sheet(&page.canvas.context(), "race", 400.0, |ui| {
        ui.title(tr!("race-title"));
        ui.prose(tr!("race-introduction"));
        ui.add_space(10.0);
        form.ways_back(ui, &mut page.commands);
        form.new_race_line(ui, &mut page.commands);
        if let Some(RoomInvitation(invite)) = invitation.as_deref() {
            page.line(
                ui,
                tr!("race-your-invitation"),
                &tr!("race-room-code", code = invite.code.to_string()),
                Navigate::Menu(ROOM_INVITATION),
            );
        }
        page.line(ui, tr!("race-friends"), tr!("race-friends-remark"), Navigate::Menu(FRIENDS));
        page.back_line(ui);
        form.rivals_section(ui);
    });
}

impl Form {
    fn ways_back(&self, ui: &mut Ui, commands: &mut Commands) {
        if let Some(Ticket { invite, .. }) = &self.ticket
            && ui.main_choice(tr!("race-back-to-room"), &format!("{:.44}", invite.relay.to_string()))
        {
            commands.trigger(EnterRoom::Join(invite.clone()));
        }
        if self.has_kept_race && ui.main_choice(tr!("race-back-to-kept"), tr!("race-back-to-kept-remark")) {
            commands.trigger(ResumeRace(None));
        }
    }

    fn new_race_line(&self, ui: &mut Ui, commands: &mut Commands) {
        let text = tr!("race-against-models");
        let Self { rivals, model, level, .. } = *self;
        let is_chosen = if self.has_kept_race {
            ui.choice(text, tr!("race-in-place-of-kept"))
        } else if self.ticket.is_some() {
            ui.choice(text, "")
        } else {
            ui.main_choice(text, &self.line_up())
        };
        if is_chosen {
            commands.trigger(EnterRoom::Local(plan(level, rivals + 1, vec![model; rivals])));
        }
    }

    fn line_up(&self) -> String {
        let (count, level) = (self.rivals, self.level.to_string());
        match self.model {
            Model::Novice => tr!("race-line-up-novice", count = count, level = level),
            Model::Practised => tr!("race-line-up-practised", count = count, level = level),
            Model::Expert => tr!("race-line-up-expert", count = count, level = level),
            Model::Rusher => tr!("race-line-up-rusher", count = count, level = level),
        }
    }

    fn rivals_section(&mut self, ui: &mut Ui) {
        ui.section(tr!("race-model-players"));
        ui.horizontal_wrapped(|ui| {
            for count in 1..*SEATS.end() {
                ui.selectable_value(&mut self.rivals, count, tr!("race-rivals", count = count));
            }
        });
        ui.horizontal_wrapped(|ui| ui.one_of(&mut self.model));
        choose_level(ui, &mut self.level);
    }
}
