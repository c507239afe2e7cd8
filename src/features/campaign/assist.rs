//! The assist, with which a drain never kills. It is applied in one place, as a stage begins, so it holds however the
//! stage was reached.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{AddInTurn, FrameSystems, Menu, Notify, Policy, ReturnStack};
use meridian_core::campaign::Campaign;
use meridian_core::generate::Variant;
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{Active, Campaigns, GameSpec, KnownRules, OnStage, Restart, TakesPreferences};
use meridian_storage::Settings;
use meridian_widgets::{AddMenus, MenuUi, Slot};
use meridian_words::{Phrase, tr};

pub fn plugin(app: &mut App) {
    app.init_resource::<PutDown>().add_observer(apply_assist);
    app.add_in_turn(Update, FrameSystems::Features, warn_of_missing_assist);
    app.add_menu_part(Menu::SETTINGS, Slot::Footer, settings_box)
        .add_menu_part(Menu::RESULT, Slot::Report, report_assist)
        .add_menu_part(Menu::RESULT, Slot::Extras, offer_after_loss)
        .add_menu_part(Menu::MORE, Slot::Extras, offer_in_pause);
}

/// Whether the player has put down the assist that a campaign begins with. That holds until the game is closed.
#[derive(Resource, Default)]
pub(crate) struct PutDown(bool);

/// Whether the player wants the assist: by their own setting, or by leaving it on where a campaign begins with it.
#[derive(SystemParam)]
pub(crate) struct AssistChoice<'w> {
    pub settings: ResMut<'w, Settings>,
    put_down: ResMut<'w, PutDown>,
}

impl AssistChoice<'_> {
    fn is_ticked(&self, campaign: &Campaign) -> bool {
        self.settings.assist || campaign.is_assisted && !self.put_down.0
    }

    fn set(&mut self, is_ticked: bool) {
        self.settings.assist = is_ticked;
        self.put_down.0 = !is_ticked;
    }

    pub fn tick_box(&mut self, ui: &mut Ui, text: &str, campaign: &Campaign) {
        let mut is_ticked = self.is_ticked(campaign);
        if ui.checkbox(&mut is_ticked, text).changed() {
            self.set(is_ticked);
        }
    }
}

/// How a stage stands with the assist.
#[derive(Component)]
struct Assist {
    is_on: bool,
    /// Whether the box was ticked as the game began. A link can give the assist without it.
    was_ticked: bool,
}

/// Marks a game whose player has been told that the box does not apply to it.
#[derive(Component)]
struct WarnedOfAssist;

fn apply_assist(
    added: On<Add, GameSpec>,
    mut commands: Commands,
    mut games: Query<(&mut GameSpec, &mut Policy, Has<TakesPreferences>)>,
    earlier: Option<Active<&Assist>>,
    campaigns: Res<Campaigns>,
    choice: AssistChoice,
) {
    let Ok((mut spec, mut policy, takes_preferences)) = games.get_mut(added.entity) else { return };
    let stage = campaigns.stage_of(&spec.landscape, &choice.settings);
    let mut is_on = match spec.landscape.variant() {
        Variant::Standard if stage.is_some() => false,
        // A challenge may be of a stage whose campaign the player does not have.
        Variant::Assisted => true,
        _ => return,
    };
    let is_ticked = stage.as_ref().is_some_and(|stage| choice.is_ticked(&stage.of.campaign));
    if takes_preferences && stage.is_some() {
        // The assist of one stage carries on to the next, until the box is unticked.
        let is_carried = earlier.as_ref().is_some_and(|earlier| earlier.is_on);
        let is_unticked = earlier.is_some_and(|earlier| earlier.was_ticked);
        is_on = is_ticked || (is_on || is_carried) && !is_unticked;
        let assisted = spec.landscape.with_assist().filter(|_| is_on);
        spec.landscape = assisted.unwrap_or_else(|| spec.landscape.with_standard_rules());
    }
    if is_on {
        policy.label = Some(Phrase::new("campaign-assisted"));
    }
    commands.entity(added.entity).insert((KnownRules, Assist { is_on, was_ticked: is_ticked }));
}

type Unwarned = (With<OnStage>, Without<WarnedOfAssist>);

/// A game keeps the rules that it began with, or its record could not be replayed.
fn warn_of_missing_assist(
    mut commands: Commands,
    active: Active<(Entity, &Assist, &Session)>,
    unwarned: Query<(), Unwarned>,
    settings: Res<Settings>,
    stack: Res<ReturnStack>,
) {
    let (game, assist, session) = *active;
    let is_missing = settings.assist && !assist.is_on && !session.game().is_over();
    if is_missing && stack.is_playing() && unwarned.contains(game) {
        commands.notify(tr!("campaign-assist-missing"));
        commands.entity(game).insert(WarnedOfAssist);
    }
}

fn settings_box(InMut(ui): InMut<Ui>, mut choice: AssistChoice, campaigns: Res<Campaigns>) {
    let current = campaigns.current(&choice.settings);
    choice.tick_box(ui, tr!("campaign-assist-setting"), &current.campaign);
}

fn report_assist(InMut(ui): InMut<Ui>, assist: Active<&Assist>) {
    if assist.is_on {
        ui.prose(tr!("campaign-played-with-assist"));
    }
}

fn offer_after_loss(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    active: Active<(&Assist, &Session, &OnStage)>,
    mut choice: AssistChoice,
) {
    let (assist, session, stage) = *active;
    let is_ticked = choice.is_ticked(&stage.of.campaign);
    let is_lost = session.player().status != Status::Won;
    // While the box is ticked, trying again has the assist anyway.
    if is_lost
        && !assist.is_on
        && !is_ticked
        && ui.choice(tr!("campaign-try-with-assist"), tr!("campaign-try-with-assist-remark"))
    {
        choice.set(true);
        commands.write_message(Restart);
    }
}

fn offer_in_pause(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    active: Active<(&mut Assist, &OnStage)>,
    mut choice: AssistChoice,
) {
    let (mut assist, _) = active.into_inner();
    if assist.is_on && ui.choice(tr!("campaign-restart-without-assist"), "") {
        // This counts as unticking the box, even if it was a link that gave the assist.
        assist.was_ticked = true;
        choice.set(false);
        commands.write_message(Restart);
    }
}
