//! Links to send, and links that are pasted in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_challenge::Link;
use meridian_core::text::name::clean_name;
use meridian_game::{OpenInvite, OpenLink};
use meridian_platform::IS_BROWSER;
use meridian_race::Invite;
use meridian_storage::Settings;

use super::fields::text_field;
use super::{MenuUi, theme};

#[derive(SystemParam)]
pub struct Sharing<'w, 's> {
    commands: Commands<'w, 's>,
    pub settings: ResMut<'w, Settings>,
    pasted: Local<'s, (String, Option<String>)>,
}

impl Sharing<'_, '_> {
    pub fn link(&self, query: &str) -> String {
        Link::on_page(
            &if IS_BROWSER { meridian_platform::address() } else { self.settings.page_address.clone() },
            query,
        )
    }

    #[cfg(target_arch = "wasm32")]
    pub fn copy(&mut self, _: &Ui, text: String, notice: &str) {
        meridian_platform::copy(&text, notice);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn copy(&mut self, ui: &Ui, text: String, notice: &str) {
        ui.ctx().copy_text(text);
        meridian_app::Notify::notify(&mut self.commands, notice);
    }

    pub fn has_page(&self) -> bool {
        !self.link("").is_empty()
    }

    pub fn copy_link(&mut self, ui: &Ui, query: &str) {
        let notice = match self.has_page() {
            true => "The link is copied.",
            false => "The link is copied. With no page address it opens only by being pasted into Meridian.",
        };
        self.copy(ui, self.link(query), notice);
    }

    pub fn name_field(&mut self, ui: &mut Ui) {
        let mut name = self.settings.player_name.clone();
        if text_field(ui, "Your name", &mut name, 240.0).response.changed() {
            self.settings.player_name = clean_name(&name);
        }
    }

    /// A page knows its own.
    pub fn address_field(&mut self, ui: &mut Ui) {
        if IS_BROWSER {
            return;
        }
        let mut address = self.settings.page_address.clone();
        ui.prose("Links lead to the page at:");
        if text_field(ui, "Page address", &mut address, ui.available_width()).response.changed() {
            self.settings.page_address = address.chars().take(Settings::LONGEST_ADDRESS).collect();
        }
    }

    /// Plays what a link names.
    pub fn paste_field(&mut self, ui: &mut Ui) {
        let (text, mistake) = &mut *self.pasted;
        let is_opened = ui.horizontal(|ui| {
            let edited = super::fields::link_field(ui, text, ui.available_width() - 70.0);
            mistake.take_if(|_| edited.response.changed());
            ui.button("Open").clicked() || edited.is_entered
        });
        let mut open = |text: &str| match Invite::in_link(text) {
            Some(invite) => invite.map(|invite| self.commands.trigger(OpenInvite(invite))),
            None => Link::pasted(text).map(|link| self.commands.trigger(OpenLink(link))),
        };
        match is_opened.inner.then(|| open(text)) {
            Some(Ok(())) => text.clear(),
            Some(Err(cause)) => *mistake = Some(format!("This link cannot be played: {cause:.300}.")),
            None => {}
        }
        if let Some(mistake) = mistake {
            ui.label(RichText::new(&*mistake).color(theme::DANGER));
        }
    }
}
