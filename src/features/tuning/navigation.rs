//! The ways into the panel and out of it: everything that asks what is being played, or for another screen or game.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Earnings, Menu, Navigate, Policy, ReturnStack, Screen, Tool};
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{
    Active, EndlessCurves, GameSource, GameSpec, LeaveGame, ModelTry, OnStage, Purpose, SetAside, StartGame, Subject,
};
use meridian_input::Controls;
use meridian_platform::FileKind;
use meridian_storage::{Control, Storage};
use meridian_view::camera::Orbit;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::tr;

use crate::campaigns::{STAGE_TRIAL, TuneCampaign};
use crate::measurement::Agenda;
use crate::own_habits::OwnHabits;
use crate::preview::Preview;
use crate::{CAMPAIGN_WORKBENCH, Draft};

pub const TUNING: Screen = Screen::workshop("tuning", FileKind::Curves);

pub fn plugin(app: &mut App) {
    app.add_observer(tune_what_is_in_hand);
    app.add_menu_part(Menu::MAIN, Slot::Extras, title_line)
        .add_menu_part(Menu::MORE, Slot::Tools, pause_line)
        .add_menu_part(Menu::RESULT, Slot::Tools, line_after_trial);
}

fn title_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("tuning-menu-line"), tr!("tuning-menu-note"), Navigate::Workshop(TUNING));
}

fn pause_line(InMut(ui): InMut<Ui>, mut commands: Commands, policy: Active<&Policy>) {
    if policy.allows(Tool::Workshops) && ui.choice(tr!("tuning-menu-line"), "") {
        commands.trigger(TuneWhatIsInHand);
    }
}

fn line_after_trial(InMut(ui): InMut<Ui>, mut page: Page, spec: Active<&GameSpec>) {
    if *spec.purpose == Purpose::TRIAL {
        page.line(ui, tr!("tuning-back-to-tuning"), "", Navigate::Workshop(TUNING));
    }
}

#[derive(QueryData)]
struct GameInHand {
    session: &'static Session,
    policy: &'static Policy,
}

/// The games that wait while the panel is open.
#[derive(SystemParam)]
pub struct WaitingGames<'w, 's> {
    active: Option<Active<'w, 's, GameInHand>>,
    set_aside: Option<Single<'w, 's, &'static Session, With<SetAside>>>,
}

impl WaitingGames<'_, '_> {
    /// The game that closing the panel goes back to.
    pub fn active(&self) -> Option<&Session> {
        self.active.as_ref().map(|game| game.session)
    }

    /// The active game, if it is played for keeps.
    pub fn for_keeps(&self) -> Option<&Session> {
        let game = self.active.as_ref()?;
        (game.policy.earnings == Earnings::Counted).then_some(game.session)
    }

    /// The game that a trial has taken the place of.
    pub fn set_aside(&self) -> Option<&Session> {
        self.set_aside.as_deref().copied()
    }

    fn is_trial(&self) -> bool {
        self.active.as_ref().is_some_and(|game| game.policy.leaving.returns_to_earlier_game)
    }
}

pub fn is_on_panel(stack: &ReturnStack) -> bool {
    stack.screen() == TUNING
}

pub fn is_panel_open(stack: Res<ReturnStack>) -> bool {
    is_on_panel(&stack)
}

pub fn is_panel_opening(stack: Res<ReturnStack>, previews: Query<(), With<Preview>>) -> bool {
    is_on_panel(&stack) && previews.is_empty()
}

/// The component of an entity that goes when the panel closes.
pub fn despawn_with_panel() -> impl Bundle {
    DespawnOnExit(TUNING)
}

pub fn go_to_panel(commands: &mut Commands) {
    commands.write_message(Navigate::Workshop(TUNING));
}

pub fn go_back(commands: &mut Commands) {
    commands.write_message(Navigate::Back);
}

pub fn show_preview(commands: &mut Commands, session: Session) {
    commands.write_message(StartGame::preview(session, &Purpose::PREVIEW, TUNING));
}

pub fn start_trial(commands: &mut Commands, landscape: LandscapeId) {
    commands.write_message(StartGame::new(GameSource::Exact(landscape), &Purpose::TRIAL));
}

pub fn end_trial(commands: &mut Commands) {
    commands.write_message(LeaveGame::WithCare);
}

pub fn watch_model(commands: &mut Commands, landscape: LandscapeId, model: ModelTry) {
    commands.write_message(StartGame::watch(GameSource::Exact(landscape), Subject::Model(model)));
}

pub fn toggle_panel(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    if !controls.pressed(Control::Tuning) {
        return;
    }
    if is_on_panel(&stack) || stack.screen() == CAMPAIGN_WORKBENCH {
        go_back(&mut commands);
    } else if stack.screen().has_menus() {
        commands.trigger(TuneWhatIsInHand);
    }
}

/// A stage is tuned in its campaign, and anything else by the curves.
#[derive(Event)]
struct TuneWhatIsInHand;

fn tune_what_is_in_hand(
    _: On<TuneWhatIsInHand>,
    mut commands: Commands,
    stack: Res<ReturnStack>,
    active: Option<Active<(&GameSpec, Option<&OnStage>)>>,
) {
    let (spec, stage) = active.map(Single::into_inner).unzip();
    if let Some(OnStage { of, number }) = stage.flatten() {
        commands.trigger(TuneCampaign::Known { campaign: of.clone(), stage: Some(*number) });
    } else if spec.is_some_and(|spec| *spec.purpose == STAGE_TRIAL) {
        commands.write_message(Navigate::Workshop(CAMPAIGN_WORKBENCH));
    } else if [Menu::CAMPAIGNS, Menu::WORLD_MAP].contains(&stack.menu()) {
        commands.trigger(TuneCampaign::Current);
    } else {
        go_to_panel(&mut commands);
    }
}

pub fn open_panel(
    mut commands: Commands,
    games: WaitingGames,
    endless: Res<EndlessCurves>,
    leaving: Res<State<Screen>>,
    mut draft: ResMut<Draft>,
    mut storage: ResMut<Storage>,
    mut orbit: Single<&mut Orbit>,
) {
    // A trial or a replay came from the panel, which stays as it was left.
    let is_back_from_replay = *leaving == Screen::REPLAY && draft.opened_file.is_none();
    if !is_back_from_replay && !games.is_trial() {
        open_on(games.active().map(Session::landscape), &endless, &mut draft, &mut storage);
    }
    if let Some(curves) = draft.opened_file.take() {
        draft.open_file(&curves, &mut storage);
    }
    **orbit = Orbit::default();
    commands.spawn((
        Name::new("Tuning panel"),
        Preview::default(),
        Agenda::default(),
        OwnHabits::default(),
        despawn_with_panel(),
    ));
}

/// Turns the draft to the landscape that is being played, if curves made it.
fn open_on(played: Option<&LandscapeId>, endless: &EndlessCurves, draft: &mut Draft, storage: &mut Storage) {
    let borrowed = match played.map(|landscape| (landscape.origin(), landscape.curves())) {
        Some((Origin::Level { level, seed }, Some(curves))) => {
            draft.level = level;
            draft.seed = seed;
            // The player's own curves are edits of the usual ones, so a game on those shows the player's own.
            let is_borrowed = curves != LevelCurves::USUAL || endless.given.as_ref() == Some(&curves);
            is_borrowed.then_some(curves)
        }
        _ => endless.given.clone(),
    };
    draft.switch_to(borrowed, storage);
}
