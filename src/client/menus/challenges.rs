//! The challenges that have come, and a place to open another.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Notify};
use meridian_challenge::Link;
use meridian_game::OpenLink;
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::Progress;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Page, name_of_key, sheet};

use super::invitation::sender;

pub(super) fn draw(mut page: Page, (progress, dialogs, mut sharing): (Res<Progress>, Res<Dialogs>, Sharing)) {
    sheet(&page.canvas.context(), "challenges", 420.0, |ui| {
        ui.title("Challenges");
        ui.prose("Win any landscape, and [Challenge a friend] makes a link of it. Open a friend's here.");
        ui.add_space(6.0);
        sharing.paste_field(ui);
        if ui.choice("Open a file", "") {
            dialogs.pick(FileKind::Record);
        }
        page.line(ui, "Send one of your best wins", "", Navigate::Menu(Menu::Replays));
        page.line(ui, "Back", "", Navigate::Back);
        if !progress.challenges.received.is_empty() {
            ui.section("Received");
        }
        for kept in progress.challenges.received.iter().rev() {
            if ui.choice(sender(&kept.name), &name_of_key(kept.landscape)) {
                match Link::parse(&kept.query) {
                    Ok(link) => page.commands.trigger(OpenLink(link)),
                    Err(cause) => page.commands.notify(format!("This link cannot be played: {cause:.300}.")),
                }
            }
        }
    });
}
