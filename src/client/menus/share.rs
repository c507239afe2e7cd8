//! *Challenge a friend*: a win as a link, a QR code or a file.

use bevy::prelude::*;
use bevy_egui::egui::{self, TextureHandle, Ui};
use meridian_app::Navigate;
use meridian_challenge::{Challenge, Link};
use meridian_game::Invitation;
use meridian_platform::{Dialogs, FileKind};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{MenuUi, Page, sheet, title_of};

use super::invitation::checked;
use crate::qr_code::{QrCode, show_code};

#[derive(Default)]
pub struct Form {
    /// The name that it was made with, and the query or why there is none.
    query: Option<(String, Result<String, String>)>,
    code: QrCode,
    shows_code: bool,
}

pub(super) fn draw(
    mut page: Page,
    (invitation, mut sharing, dialogs): (Single<&Invitation>, Sharing, Res<Dialogs>),
    mut form: Local<Form>,
) {
    if page.is_just_opened() {
        *form = default();
    }
    let (ctx, mut code) = (page.canvas.context(), None);
    let right = sheet(&ctx, "share", 420.0, |ui| {
        ui.title("Challenge a friend");
        let Some(win) = checked(ui, &invitation, "This win cannot be sent") else {
            return page.line(ui, "Back", "", Navigate::Back);
        };
        ui.label(format!(
            "{}, in {} with {} energy left.",
            title_of(win.landscape()),
            win.recap.time().as_clock(),
            win.recap.energy
        ));
        ui.prose("The link holds your whole game, and they will race it as a ghost.");
        ui.section("From");
        sharing.name_field(ui);
        let win = Challenge { name: sharing.settings.player_name.trim().into(), ..win.clone() };
        form.query.take_if(|made| made.0 != win.name);
        let query = form.query.get_or_insert_with(|| (win.name.clone(), Link::query_for_challenge(&win))).1.clone();
        ui.add_space(10.0);
        match &query {
            Ok(query) => {
                if ui.main_choice("Copy the link", &format!("{} characters", sharing.link(query).len())) {
                    sharing.copy_link(ui, query);
                }
                form.shows_code ^= ui.choice(if form.shows_code { "Hide the QR code" } else { "Show a QR code" }, "");
                code = form.shows_code.then(|| form.code_for(ui, &sharing, query)).flatten();
                if let Some(code) = code.take_if(|_| !meridian_widgets::has_room_for_card(&ctx)) {
                    show_code(ui, &code, ui.available_width());
                }
            }
            Err(why) => ui.prose(&format!("It cannot be a link, since {why}. Send it as a file.")),
        }
        if ui.choice("Save it as a file", "") {
            let json = win.to_record().to_json();
            dialogs.offer(FileKind::Record, &format!("meridian-challenge-{}.json", win.landscape().key()), |_| json);
        }
        page.line(ui, "Back", "", Navigate::Back);
        ui.add_space(10.0);
        sharing.address_field(ui);
    });
    if let Some(code) = code {
        let side = (ctx.viewport_rect().width() - right - 110.0).min(ctx.viewport_rect().height() - 140.0).min(560.0);
        meridian_widgets::card(&ctx, egui::Vec2::splat(side), |ui| show_code(ui, &code, side));
    }
}

impl Form {
    /// Says why, if there can be none.
    fn code_for(&mut self, ui: &mut Ui, sharing: &Sharing, query: &str) -> Option<TextureHandle> {
        if !sharing.has_page() {
            ui.prose("A phone needs a page to go to. Give its address below.");
            return None;
        }
        let code = self.code.of(ui.ctx(), &sharing.link(query));
        if code.is_none() {
            ui.prose("This link is too long for a QR code.");
        }
        code
    }
}
