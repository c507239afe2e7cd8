//! Knowing a game for a stage, what it says as it opens, and the lines that lead from one stage to the next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{AddInTurn, FrameSystems, Menu, Navigate, Notify, Policy, ReturnStack, Role};
use meridian_core::campaign::{Lesson, StageNumber};
use meridian_core::generate::Variant;
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{
    Active, Award, Campaigns, GameSpec, KnownCampaign, MedalBook, OnStage, Opening, Purpose, Shown, StartGame,
};
use meridian_hud::{Card, HudText, Priority};
use meridian_input::Prompts;
use meridian_storage::{Progress, Settings};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::{InWords, campaign_text, tr};

use crate::CampaignProgress;
use crate::ending::ending_line;
use crate::progress::Standing;

pub fn plugin(app: &mut App) {
    app.add_observer(recognise_stage).add_observer(follow_campaign);
    app.add_in_turn(Update, FrameSystems::HudFeatures, introduce_stage);
    app.add_menu_part(Menu::MAIN, Slot::First, play_line)
        .add_menu_part(Menu::RESULT, Slot::First, next_stage_line)
        .add_menu_part(Menu::RESULT, Slot::Extras, go_round_line)
        .add_menu_part(Menu::RESULT, Slot::Tools, world_map_line)
        .add_menu_part(Menu::MORE, Slot::Tools, world_map_line);
}

/// The assist is added as the game begins, if the player wants it.
pub(crate) fn start(of: &KnownCampaign, stage: StageNumber, commands: &mut Commands) {
    match of.landscape(stage) {
        Ok(landscape) => _ = commands.write_message(StartGame::play(landscape.clone())),
        Err(fault) => commands.notify(tr!("campaign-stage-unplayable", stage = stage.get(), reason = fault.in_words())),
    }
}

/// A stage is known by its land, so it makes no difference whether it came from the map, a save, a link or a record.
fn recognise_stage(
    added: On<Add, GameSpec>,
    mut commands: Commands,
    mut games: Query<(&GameSpec, &mut Policy)>,
    campaigns: Res<Campaigns>,
    settings: Res<Settings>,
) {
    let Ok((spec, mut policy)) = games.get_mut(added.entity) else { return };
    if policy.role != Role::Played {
        return;
    }
    let Some(stage) = campaigns.stage_of(&spec.landscape, &settings) else { return };
    policy.teaches_keys |= stage.of.campaign.place_of(stage.number).world == 0;
    if *spec.purpose == Purpose::FOR_KEEPS && !matches!(spec.landscape.variant(), Variant::Race(_)) {
        commands.entity(added.entity).insert(stage);
    }
}

fn follow_campaign(
    added: On<Add, Session>,
    games: Query<(&OnStage, &Session)>,
    mut settings: ResMut<Settings>,
    mut medals: ResMut<MedalBook>,
) {
    let Ok((stage, session)) = games.get(added.entity) else { return };
    stage.of.make_current(&mut settings);
    if *session.landscape().variant() == Variant::Standard {
        medals.want(session.landscape());
    }
}

fn introduce_stage(shown: Shown<(&OnStage, Has<Opening>, &mut HudText)>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (OnStage { of, number }, is_opening, mut words) = shown.into_inner();
    let stage = of.campaign.stage(*number);
    if is_opening && stack.is_playing() && !stage.line.is_empty() {
        let card = Card::quoting(&words.place, &campaign_text(&of.campaign, &stage.line));
        words.card.offer(Priority::Answer, card);
    }
    // That lesson names each key as it is needed.
    if stage.lessons.contains(&Lesson::Climb) && !prompts.settings.always_prompt {
        words.offer_keys(tr!("campaign-pause-key"), &stack, &prompts);
    }
}

/// It is the title's large button until there is a game to continue.
fn play_line(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    progress: Res<Progress>,
    campaigns: Res<Campaigns>,
    settings: Res<Settings>,
) {
    let current = campaigns.current(&settings);
    let name = campaign_text(&current.campaign, &current.campaign.name);
    let stage = Standing::new(current, &progress).stage_to_play();
    let remark = tr!("campaign-play-remark", campaign = name, stage = stage.get());
    let is_chosen = if progress.latest_save().is_none() {
        ui.main_choice(tr!("campaign-play"), &remark)
    } else {
        !crate::endless::is_on_title(&progress) && ui.choice(tr!("campaign-play"), &remark)
    };
    if !is_chosen {
        return;
    }
    // Someone who has won nothing has nothing to choose.
    if progress.wins.is_empty() && !progress.tutorial_done {
        start(current, StageNumber::FIRST, &mut commands);
    } else {
        commands.write_message(Navigate::Menu(Menu::WORLD_MAP));
    }
}

fn next_stage_line(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    active: Active<(&OnStage, &Session, &Award)>,
    campaigns: Res<Campaigns>,
) {
    let (OnStage { of, number }, session, award) = *active;
    if !award.opens_next(session) {
        return;
    }
    let of = campaigns.onward_from(of);
    let Some(next) = of.campaign.after(*number) else {
        return ending_line(ui, of, &mut page.commands);
    };
    let name = campaign_text(&of.campaign, &of.campaign.stage(next).name);
    if ui.choice(&tr!("campaign-on-to-stage", stage = next.get()), &name) {
        start(of, next, &mut page.commands);
    }
}

/// Only a stage that has never been won can be in the player's way.
fn go_round_line(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    active: Active<(&OnStage, &Session)>,
    progress: Res<Progress>,
    campaigns: Res<Campaigns>,
) {
    let (OnStage { of, number }, session) = *active;
    let of = campaigns.onward_from(of);
    if session.player().status == Status::Won || progress.best_on_stage(of, *number).is_some() {
        return;
    }
    let Some(next) = of.campaign.after(*number).filter(|&next| Standing::new(of, &progress).is_open(next)) else {
        return;
    };
    if ui.choice(tr!("campaign-go-round"), &campaign_text(&of.campaign, &of.campaign.stage(next).name)) {
        start(of, next, &mut page.commands);
    }
}

fn world_map_line(InMut(ui): InMut<Ui>, mut commands: Commands, _: Active<&OnStage>) {
    if ui.choice(tr!("campaign-world-map"), "") {
        open_world_map(&mut commands);
    }
}

pub(crate) fn open_world_map(commands: &mut Commands) {
    commands.write_message(Navigate::Title);
    commands.write_message(Navigate::Menu(Menu::WORLD_MAP));
}
