//! *Challenge a friend*: a win as a link, a QR code or a file. A friend's win is passed on under their name.

use bevy::prelude::*;
use bevy_egui::egui::{self, TextureHandle, Ui};
use meridian_app::Menu;
use meridian_challenge::{Challenge, Link, LinkError};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{Active, Award, Replay, Subject};
use meridian_hud::{ShareAction, ShareActions};
use meridian_platform::{Dialogs, FileKind};
use meridian_widgets::qr_code::{QrCode, show_code};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, card, has_room_for_card, sentence, sheet};
use meridian_words::{InWords, Phrase, tr};

use crate::invitation::Outgoing;
use crate::invitation_menu::checked;
use crate::{INVITATION, Invitation, SHARE, Summary, sender};

pub fn plugin(app: &mut App) {
    app.add_menu(SHARE, draw).add_menu_part(Menu::RESULT, Slot::Second, challenge_a_friend_line);
    app.world_mut().resource_mut::<ShareActions>().0.extend([
        ShareAction { name: Phrase::new("challenge-a-friend"), is_offered: is_a_persons_win, run: send_replay },
        ShareAction { name: Phrase::new("challenge-race-it"), is_offered: is_a_persons_win, run: race_replay },
    ]);
}

fn challenge_a_friend_line(InMut(ui): InMut<Ui>, mut commands: Commands, active: Active<(&Session, &Award, &Summary)>) {
    let (session, award, summary) = *active;
    if award.is_genuine() && ui.choice(tr!("challenge-a-friend"), tr!("challenge-a-friend-remark")) {
        let invitation = match summary {
            Summary::Ready { recap, .. } => Invitation::to_send(recap.clone()),
            _ => Invitation::of_record(SHARE, &session.record()),
        };
        invitation.show(&mut commands);
    }
}

fn is_a_persons_win(replay: &Replay) -> bool {
    let Some(whole) = &replay.whole else { return false };
    let is_a_persons = matches!(replay.subject, Subject::Record { .. } | Subject::OwnGame);
    is_a_persons && whole.player().status == Status::Won && !whole.game().has_several_players()
}

fn send_replay(replay: &Replay, commands: &mut Commands) {
    open_replay_in(SHARE, replay, commands);
}

fn race_replay(replay: &Replay, commands: &mut Commands) {
    open_replay_in(INVITATION, replay, commands);
}

fn open_replay_in(menu: Menu, replay: &Replay, commands: &mut Commands) {
    if let Some(whole) = &replay.whole {
        Invitation::of_record(menu, &replay.record_of(whole)).show(commands);
    }
}

#[derive(Default)]
struct Form {
    link: Option<PackedWin>,
    code: QrCode,
    shows_code: bool,
}

/// Packing takes a moment, so it is done again only when the name changes.
struct PackedWin {
    name: String,
    query: Result<String, LinkError>,
}

fn draw(
    mut page: Page,
    invitation: Single<&Invitation, With<Outgoing>>,
    mut sharing: Sharing,
    dialogs: Res<Dialogs>,
    mut form: Local<Form>,
) {
    if page.is_just_opened() {
        *form = default();
    }
    let ctx = page.canvas.context();
    let mut code = None;
    let right = sheet(&ctx, "share", 420.0, |ui| {
        ui.title(tr!("challenge-a-friend"));
        let Some(win) = checked(ui, &invitation, |why| tr!("challenge-cannot-be-sent", reason = why)) else {
            page.back_line(ui);
            return;
        };
        let win = sign(ui, win, &invitation, &mut sharing);
        code = form.link_lines(ui, &win, &mut sharing);
        if let Some(code) = code.as_ref().filter(|_| !has_room_for_card(&ctx)) {
            show_code(ui, code, ui.available_width());
        }
        if ui.choice(tr!("challenge-save-file"), "") {
            let json = win.to_record().to_json();
            dialogs.offer(FileKind::Record, &format!("challenge-{}.meridian.json", win.landscape().key()), |_| json);
        }
        page.back_line(ui);
        ui.add_space(10.0);
        sharing.address_field(ui);
    });
    if let Some(code) = code.filter(|_| has_room_for_card(&ctx)) {
        let window = ctx.viewport_rect();
        let side = (window.width() - right - 110.0).min(window.height() - 140.0).min(560.0);
        card(&ctx, egui::Vec2::splat(side), |ui| show_code(ui, &code, side));
    }
}

/// Describes the win, and gives it under the name that it is to be sent with.
fn sign(ui: &mut Ui, win: &Challenge, invitation: &Invitation, sharing: &mut Sharing) -> Challenge {
    let time = win.recap.time().as_clock();
    let landscape = win.landscape().in_words();
    ui.label(sentence(&tr!("challenge-win-to-send", landscape = landscape, time = time, energy = win.recap.energy)));
    let mut signed = win.clone();
    if invitation.sender.is_some() {
        ui.prose(tr!("challenge-link-holds-theirs"));
        ui.section(tr!("challenge-from"));
        ui.label(tr!("challenge-whose-win", name = sender(&win.name)));
    } else {
        ui.prose(tr!("challenge-link-holds-yours"));
        ui.section(tr!("challenge-from"));
        sharing.name_field(ui);
        signed.name = sharing.settings.player_name.trim().into();
    }
    ui.add_space(10.0);
    signed
}

impl Form {
    /// Gives the QR code, if one is to be shown.
    fn link_lines(&mut self, ui: &mut Ui, win: &Challenge, sharing: &mut Sharing) -> Option<TextureHandle> {
        if self.link.as_ref().is_none_or(|packed| packed.name != win.name) {
            self.link = Some(PackedWin { name: win.name.clone(), query: Link::query_for_challenge(win) });
        }
        let query = match &self.link.as_ref()?.query {
            Ok(query) => query,
            Err(why) => {
                ui.prose(&tr!("challenge-no-link", reason = why.in_words()));
                return None;
            }
        };
        let link = sharing.link(query);
        if ui.main_choice(tr!("challenge-copy-link"), &tr!("challenge-link-length", count = link.len())) {
            sharing.copy_link(ui, query);
        }
        if ui.choice(if self.shows_code { tr!("challenge-hide-code") } else { tr!("challenge-show-code") }, "") {
            self.shows_code = !self.shows_code;
        }
        if !self.shows_code {
            return None;
        }
        if !sharing.has_page() {
            ui.prose(tr!("challenge-code-needs-page"));
            return None;
        }
        let code = self.code.of(ui.ctx(), &link);
        if code.is_none() {
            ui.prose(tr!("challenge-too-long-for-code"));
        }
        code
    }
}
