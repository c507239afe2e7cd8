//! The page that names a landscape, and sends it as a link or a file.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Notify;
use meridian_challenge::Link;
use meridian_core::design::Design;
use meridian_core::generate::LandscapeId;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::line_field;
use meridian_widgets::sharing::Sharing;
use meridian_words::{InWords, tr};

use crate::files::{OfferFile, PickFile};
use crate::{LandscapeDraft, Review};

#[derive(Default)]
pub struct SharePage {
    #[cfg(not(target_arch = "wasm32"))]
    typed_path: String,
}

impl SharePage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut LandscapeDraft,
        review: &Review,
        sharing: &mut Sharing,
        commands: &mut Commands,
    ) {
        if draft.lender.is_some() {
            ui.prose(tr!("editor-stage-of-campaign"));
            ui.horizontal_wrapped(|ui| file_buttons(ui, draft, commands));
            return;
        }
        name_field(ui, tr!("editor-name"), &mut draft.design.name);
        name_field(ui, tr!("editor-author"), &mut draft.design.author);

        ui.section(tr!("editor-link"));
        if ui.main_button(tr!("editor-copy-link"), draft.playable().is_some()).clicked() {
            copy_link(ui, &draft.design, sharing, commands);
        }
        if draft.playable().is_some() {
            ui.prose(&format!("{} {}", tr!("editor-link-holds-all"), review.headline()));
        } else {
            ui.prose(tr!("editor-link-needs-playable"));
        }
        sharing.address_field(ui);

        ui.section(tr!("editor-file"));
        ui.prose(tr!("editor-changes-are-kept"));
        if draft.slot().is_none() && ui.button(tr!("editor-keep")).clicked() {
            draft.keep();
        }
        ui.horizontal_wrapped(|ui| file_buttons(ui, draft, commands));
        #[cfg(not(target_arch = "wasm32"))]
        if let Some((path_use, path)) = meridian_widgets::fields::path_field(ui, &mut self.typed_path) {
            commands.trigger(crate::on_disk::UseLandscapePath { path_use, path });
        }
    }
}

fn name_field(ui: &mut Ui, label: &str, name: &mut String) {
    ui.section(label);
    line_field(ui, label, name, Design::LONGEST_NAME);
}

/// The link is of the design as it stands, with a name that is still being typed.
fn copy_link(ui: &Ui, design: &Design, sharing: &mut Sharing, commands: &mut Commands) {
    let made = match design.playable() {
        Ok(made) => made,
        Err(fault) => {
            commands.notify(fault.in_words());
            return;
        }
    };
    match Link::query_for(&LandscapeId::made(made)) {
        Ok(query) => sharing.copy_link(ui, &query),
        Err(cause) => commands.notify(cause.in_words()),
    }
}

fn file_buttons(ui: &mut Ui, draft: &mut LandscapeDraft, commands: &mut Commands) {
    if ui.button(tr!("editor-open")).clicked() {
        commands.trigger(PickFile);
    }
    if ui.button(tr!("editor-save")).clicked() {
        commands.trigger(OfferFile);
    }
    if ui.button(tr!("editor-go-on-with-copy")).clicked() {
        draft.go_on_with_copy();
    }
}
