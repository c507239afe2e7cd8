//! A room that a link names. Nothing is contacted until the player accepts, unless they have a seat there already.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_app::{Menu, Navigate, ReturnStack};
use meridian_core::difficulty::Stage;
use meridian_core::generate::LandscapeId;
use meridian_game::{AddLinkKey, ArrivedLink, LinkProblem, MenuAddress, StartGame};
use meridian_race::Invite;
use meridian_storage::{Progress, Storage};
use meridian_widgets::sharing::{Sharing, hand_over_line};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, sheet, theme};
use meridian_words::{InWords, tr};

use crate::room::EnterRoom;
use crate::ticket::TicketStorage;

pub const ROOM_INVITATION: Menu = Menu::over_title("room invitation");

pub fn plugin(app: &mut App) {
    app.add_link_key("room", open_link).add_observer(show_invitation).add_observer(come_back_to_room);
    app.add_menu(ROOM_INVITATION, draw).add_menu_part(Menu::RESULT, Slot::First, way_back_line).add_menu_part(
        Menu::MORE,
        Slot::Extras,
        way_back_line,
    );
}

/// The game adds this key to its own address while the player is in a room.
const INSIDE_KEY: &str = "inside";

#[derive(Event)]
pub(crate) struct OpenInvitation(pub Invite);

#[derive(Event)]
struct ComeBackToRoom(Invite);

/// The room that was last named. There is one at most.
#[derive(Component)]
pub(crate) struct RoomInvitation(pub Invite);

/// Marks an invitation whose player has gone to learn the game first.
#[derive(Component)]
struct PutOff;

fn query_of(invite: &Invite) -> String {
    invite.link(Some(""))
}

pub(crate) fn own_address(invite: &Invite) -> String {
    format!("{}&{INSIDE_KEY}", query_of(invite))
}

fn open_link(link: &ArrivedLink, commands: &mut Commands) -> Result<(), LinkProblem> {
    let invite = Invite::in_link(&format!("{}?{}", link.page, link.query)).ok_or(LinkProblem::NamesNothing)?;
    let invite = invite.map_err(|cause| LinkProblem::Refused(cause.in_words().into()))?;
    commands.trigger(OpenInvitation(invite.clone()));
    if link.value(INSIDE_KEY).is_some() {
        commands.trigger(ComeBackToRoom(invite));
    }
    Ok(())
}

fn show_invitation(
    request: On<OpenInvitation>,
    mut commands: Commands,
    stack: Res<ReturnStack>,
    earlier: Query<Entity, With<RoomInvitation>>,
) {
    for invitation in &earlier {
        commands.entity(invitation).despawn();
    }
    let address = MenuAddress { menu: ROOM_INVITATION, query: query_of(&request.0) };
    commands.spawn((Name::new("Room invitation"), RoomInvitation(request.0.clone()), address));
    if stack.is_over_game() {
        commands.write_message(Navigate::Title);
    }
    commands.write_message(Navigate::Menu(ROOM_INVITATION));
}

/// Anybody can write the key into a link, so it is the stored ticket that shows that the player has accepted.
fn come_back_to_room(request: On<ComeBackToRoom>, mut commands: Commands, mut storage: ResMut<Storage>) {
    if !storage.tokens_for(&request.0).is_empty() {
        commands.trigger(EnterRoom::Join(request.0.clone()));
    }
}

fn draw(mut page: Page, invitation: Single<(Entity, &RoomInvitation)>, mut sharing: Sharing, progress: Res<Progress>) {
    let (entity, RoomInvitation(invite)) = *invitation;
    if page.is_just_opened() {
        page.commands.entity(entity).remove::<PutOff>();
    }
    sheet(&page.canvas.context(), "room invitation", 400.0, |ui| {
        ui.title(tr!("race-invitation-title"));
        ui.prose(&tr!("race-invitation", code = invite.code.to_string()));
        ui.label(RichText::new(invite.relay.to_string()).color(theme::ENERGY));
        ui.add_space(10.0);
        if ui.main_choice(tr!("race-join"), tr!("race-join-remark")) {
            page.commands.trigger(EnterRoom::Join(invite.clone()));
        }
        sharing.name_field(ui);
        if ui.choice(tr!("race-watch"), "") {
            page.commands.trigger(EnterRoom::Watch(invite.clone()));
        }
        if progress.wins.is_empty() && ui.choice(tr!("race-learn-first"), tr!("race-learn-first-remark")) {
            page.commands.entity(entity).insert(PutOff);
            page.commands.write_message(StartGame::play(LandscapeId::stage(Stage::FIRST, false)));
        }
        page.back_line(ui);
        hand_over_line(ui);
    });
}

fn way_back_line(InMut(ui): InMut<Ui>, mut commands: Commands, invitation: Single<&RoomInvitation, With<PutOff>>) {
    if ui.choice(tr!("race-back-to-invitation"), &tr!("race-room-code", code = invitation.0.code.to_string())) {
        commands.trigger(OpenInvitation(invitation.0.clone()));
    }
}
