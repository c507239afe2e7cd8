//! Naming a relay and a room. Nothing is contacted until the player presses a line that says so.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_core::difficulty::Level;
use meridian_core::rules::SEATS;
use meridian_race::{AddressError, Invite, RelayAddress};
use meridian_widgets::fields::text_field;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Page, mistake, sheet};
use meridian_words::{InWords, tr};

use super::{USUAL_LEVEL, choose_level, plan};
use crate::invitation::OpenInvitation;
use crate::room::EnterRoom;

pub(super) struct Form {
    room: String,
    relay: String,
    seats: usize,
    level: Level,
    failure: Option<Failure>,
}

/// Why the last press came to nothing.
enum Failure {
    Joining(FormError),
    Making(FormError),
}

#[derive(Debug, thiserror::Error)]
enum FormError {
    #[error("{}", tr!("race-no-relay"))]
    NoRelay,
    #[error("{}", .0.in_words())]
    Address(#[from] AddressError),
}

impl Default for Form {
    fn default() -> Self {
        Self { room: default(), relay: default(), seats: 2, level: Level::clamped(USUAL_LEVEL), failure: None }
    }
}

pub(super) fn draw(mut page: Page, mut sharing: Sharing, mut form: Local<Form>) {
    if page.is_just_opened() {
        let last_used = &sharing.settings.relay_address;
        // A page may well have come from a relay.
        form.relay = if last_used.is_empty() { meridian_platform::address() } else { last_used.clone() };
        form.failure = None;
    }
    sheet(&page.canvas.context(), "friends", 400.0, |ui| {
        ui.title(tr!("race-friends"));
        sharing.name_field(ui);
        form.joining_section(ui, &mut page.commands);
        ui.section(tr!("race-relay"));
        if text_field(ui, tr!("race-relay-address"), &mut form.relay, ui.available_width()).response.changed() {
            sharing.settings.relay_address = form.relay.chars().take(RelayAddress::LONGEST).collect();
        }
        ui.prose(tr!("race-relay-help"));
        form.making_section(ui, &mut page.commands);
        page.back_line(ui);
    });
}

impl Form {
    fn relay(&self) -> Result<RelayAddress, FormError> {
        if self.relay.trim().is_empty() {
            return Err(FormError::NoRelay);
        }
        Ok(self.relay.parse()?)
    }

    /// The field takes a whole link, or a code for the relay that is named below it.
    fn invite(&self) -> Result<Invite, FormError> {
        match Invite::in_link(&self.room) {
            Some(invite) => Ok(invite?),
            None => Ok(Invite { code: self.room.parse()?, relay: self.relay()? }),
        }
    }

    fn joining_section(&mut self, ui: &mut Ui, commands: &mut Commands) {
        ui.section(tr!("race-join-room"));
        let row = ui.horizontal(|ui| {
            let edited = text_field(ui, tr!("race-link-or-code"), &mut self.room, ui.available_width() - 70.0);
            ui.button(tr!("race-open")).clicked() || edited.is_entered
        });
        if row.inner {
            match self.invite() {
                Ok(invite) => commands.trigger(OpenInvitation(invite)),
                Err(why) => self.failure = Some(Failure::Joining(why)),
            }
        }
        if let Some(Failure::Joining(why)) = &self.failure {
            mistake(ui, &tr!("race-names-no-room", reason = why.to_string()));
        }
    }

    fn making_section(&mut self, ui: &mut Ui, commands: &mut Commands) {
        ui.section(tr!("race-seats"));
        ui.horizontal_wrapped(|ui| {
            for seats in SEATS {
                ui.selectable_value(&mut self.seats, seats, tr!("race-players", count = seats));
            }
        });
        choose_level(ui, &mut self.level);
        ui.add_space(10.0);
        if ui.choice(tr!("race-make-room"), tr!("race-make-room-remark")) {
            match self.relay() {
                Ok(relay) => commands.trigger(EnterRoom::Make(relay, plan(self.level, self.seats, Vec::new()))),
                Err(why) => self.failure = Some(Failure::Making(why)),
            }
        }
        if let Some(Failure::Making(why)) = &self.failure {
            mistake(ui, &tr!("race-no-room-made", reason = why.to_string()));
        }
    }
}
