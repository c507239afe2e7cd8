//! Links to send, and links that are pasted in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_challenge::Link;
use meridian_core::text::name::clean_name;
use meridian_core::text::packing::LONGEST_ADDRESS;
use meridian_game::{ArrivedLink, LinkKeys};
use meridian_platform::IS_BROWSER;
use meridian_storage::Settings;
use meridian_words::tr;

use super::fields::{link_field, text_field};
use super::{MenuUi, mistake};

#[derive(SystemParam)]
pub struct Sharing<'w, 's> {
    commands: Commands<'w, 's>,
    pub settings: ResMut<'w, Settings>,
    link_keys: Res<'w, LinkKeys>,
    pasted: Local<'s, Pasted>,
}

#[derive(Default)]
pub struct Pasted {
    text: String,
    /// Why the text could not be opened, until it is changed.
    mistake: Option<String>,
}

/// In a page, offers to open what the address names in the desktop's game.
pub fn hand_over_line(ui: &mut Ui) {
    if meridian_platform::can_hand_over() && ui.choice(tr!("widget-hand-over"), tr!("widget-hand-over-remark")) {
        meridian_platform::hand_over();
    }
}

impl Sharing<'_, '_> {
    pub fn link(&self, query: &str) -> String {
        let own_page = Some(self.settings.page_address.clone()).filter(|page| !IS_BROWSER && !page.is_empty());
        Link::on_page(&own_page.unwrap_or_else(meridian_platform::page_for_links), query)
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
        let notice = if self.has_page() { tr!("widget-link-copied") } else { tr!("widget-link-copied-without-page") };
        self.copy(ui, self.link(query), notice);
    }

    pub fn name_field(&mut self, ui: &mut Ui) {
        let mut name = self.settings.player_name.clone();
        if text_field(ui, tr!("widget-your-name"), &mut name, 240.0).response.changed() {
            self.settings.player_name = clean_name(&name);
        }
    }

    /// Asks a desktop's player where their links should lead. A page knows its own address.
    pub fn address_field(&mut self, ui: &mut Ui) {
        if IS_BROWSER {
            return;
        }
        let mut address = self.settings.page_address.clone();
        ui.prose(tr!("widget-links-lead-to"));
        if text_field(ui, tr!("widget-page-address"), &mut address, ui.available_width()).response.changed() {
            self.settings.page_address = address.chars().take(LONGEST_ADDRESS).collect();
        }
    }

    /// Opens the link that is pasted into it.
    pub fn paste_field(&mut self, ui: &mut Ui) {
        let pasted = &mut *self.pasted;
        let row = ui.horizontal(|ui| {
            let edited = link_field(ui, &mut pasted.text, ui.available_width() - 70.0);
            if edited.response.changed() {
                pasted.mistake = None;
            }
            ui.button(tr!("widget-open-link")).clicked() || edited.is_entered
        });
        if row.inner {
            match ArrivedLink::in_text(&pasted.text).and_then(|link| link.open(&self.link_keys, &mut self.commands)) {
                Ok(()) => pasted.text.clear(),
                Err(cause) => pasted.mistake = Some(cause.in_a_sentence()),
            }
        }
        if let Some(text) = &pasted.mistake {
            mistake(ui, text);
        }
    }
}
