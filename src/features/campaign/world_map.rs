//! The world map of the campaign that the player is on: the stage that is looked at, beside its world's islands.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Screen};
use meridian_core::campaign::StageNumber;
use meridian_core::session::Session;
use meridian_game::{Campaigns, KnownCampaign, MedalBook, Purpose, Shown, StartGame};
use meridian_hud::Projector;
use meridian_storage::Progress;
use meridian_widgets::medals::{ROW_HEIGHT, medal_row};
use meridian_widgets::{AddMenus, MenuUi, Page, describe_win, mistake, sheet};
use meridian_words::{InWords, campaign_text, stage_title, tr};

use crate::assist::AssistChoice;
use crate::chart::Leg;
use crate::ending::ending_line;
use crate::progress::Standing;
use crate::route::{Route, forerunner_key};
use crate::stages::start;

pub fn plugin(app: &mut App) {
    app.add_menu(Menu::WORLD_MAP, draw);
}

const WIDEST_MENU: f32 = 380.0;
/// In a small window that lies on its side, the menu leaves this share of the width to the islands.
const LEAST_SHARE_FOR_ISLANDS: f32 = 0.55;

#[derive(SystemParam)]
struct Results<'w> {
    progress: Res<'w, Progress>,
    medals: ResMut<'w, MedalBook>,
}

struct LookedAt {
    of: Arc<KnownCampaign>,
    stage: StageNumber,
}

/// Marks the game that is a chart, and says what it was drawn from.
#[derive(Component, PartialEq)]
struct Charted {
    campaign: ByAddress,
    leg: Leg,
    stages_won: usize,
}

/// A campaign that has changed is another `KnownCampaign`, so its stages need not be compared.
struct ByAddress(Arc<KnownCampaign>);

impl PartialEq for ByAddress {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn draw(
    mut page: Page,
    campaigns: Res<Campaigns>,
    mut results: Results,
    mut assist: AssistChoice,
    projector: Projector,
    charted: Option<Shown<&Charted>>,
    mut looked_at: Local<Option<LookedAt>>,
) {
    let current = campaigns.current(&assist.settings);
    let standing = Standing::new(current, &results.progress);
    looked_at.take_if(|looked_at| page.is_just_opened() || !Arc::ptr_eq(&looked_at.of, current));
    let stage =
        &mut looked_at.get_or_insert_with(|| LookedAt { of: current.clone(), stage: standing.stage_to_play() }).stage;
    let leg = Leg::of(&current.campaign, *stage);

    let ctx = page.canvas.context();
    let window = ctx.viewport_rect();
    let width = if window.aspect_ratio() > 1.0 { window.width() * (1.0 - LEAST_SHARE_FOR_ISLANDS) } else { f32::MAX };
    let mut is_chosen = false;
    sheet(&ctx, "world map", width.min(WIDEST_MENU), |ui| {
        ui.title(&campaign_text(&current.campaign, &current.campaign.name));
        is_chosen = describe_stage(ui, *stage, &standing, &results);
        lines_to_other_legs(ui, &leg, &standing, stage);
        if standing.best(leg.last()).is_some() && leg.last() == current.campaign.last() {
            ending_line(ui, current, &mut page.commands);
        }
        ui.prose(tr!("campaign-stuck"));
        assist.tick_box(ui, tr!("campaign-assist-box"), &current.campaign);
        page.back_line(ui);
        if current.slot.is_some() && !current.campaign.author.is_empty() {
            ui.verbatim(&tr!("campaign-made-by", author = current.campaign.author));
        }
    });

    let wanted = Charted { campaign: ByAddress(current.clone()), leg, stages_won: standing.stages_won() };
    if charted.is_some_and(|charted| **charted == wanted) {
        is_chosen |= Route::new(&ctx, &projector, &wanted.leg, &standing, &results.progress).show(&ctx, stage);
    } else {
        show_chart(wanted, &standing, &mut page.commands);
    }
    if let Ok(landscape) = current.landscape(*stage) {
        results.medals.want(landscape);
    }
    if is_chosen {
        start(current, *stage, &mut page.commands);
    }
}

fn show_chart(charted: Charted, standing: &Standing, commands: &mut Commands) {
    if let Ok(session) = Session::start(charted.leg.chart(standing)) {
        let scenery = charted.leg.scenery(standing.campaign);
        commands.write_message(StartGame::preview(session, &Purpose::PREVIEW, Screen::TITLE).with((scenery, charted)));
    }
}

/// Says whether the player chose to play it.
fn describe_stage(ui: &mut Ui, stage: StageNumber, standing: &Standing, results: &Results) -> bool {
    let Standing { of, campaign, .. } = standing;
    let forerunner = forerunner_key(standing, stage);
    let remark = match standing.best(stage) {
        Some(best) if forerunner.is_some_and(|key| key.is_same_land(best.landscape)) => {
            tr!("campaign-won-in-first-edition").into()
        }
        Some(best) => tr!("campaign-won", result = describe_win(best)),
        None => campaign_text(campaign, &campaign.world_of(stage).name),
    };
    let is_chosen = ui.main_choice(&stage_title(campaign, stage), &remark);
    // There is room for the line and the medals, so that the menu keeps still as one stage follows another.
    ui.scope(|ui| {
        ui.set_min_height(60.0);
        ui.verbatim(&campaign_text(campaign, &campaign.stage(stage).line));
    });
    ui.scope(|ui| {
        ui.set_min_height(ROW_HEIGHT);
        match of.landscape(stage).map(|landscape| landscape.key()) {
            Ok(key) => match results.medals.of(key) {
                Some(targets) => medal_row(ui, targets, &results.progress.challenges.medals(key), &default()),
                None if results.medals.is_working_on(key) => ui.prose(tr!("campaign-setting-medals")),
                None => {}
            },
            Err(fault) => mistake(ui, &tr!("campaign-unplayable", reason = fault.in_words())),
        }
    });
    let earlier = forerunner.into_iter().flat_map(|key| results.progress.challenges.medals(key));
    let earlier: Vec<_> = earlier.map(|medal| medal.in_words()).collect();
    if !earlier.is_empty() {
        ui.prose(&tr!("campaign-first-edition-medals", medals = earlier.join(", ")));
    }
    is_chosen
}

/// Each leads to the nearest stage in its direction that is open.
fn lines_to_other_legs(ui: &mut Ui, leg: &Leg, standing: &Standing, looked_at: &mut StageNumber) {
    let open = standing.campaign.numbers().filter(|&stage| standing.is_open(stage));
    let onward = open.clone().find(|&stage| stage > leg.last());
    let back = open.take_while(|&stage| stage < leg.first()).last();
    for (text, stage) in [(tr!("campaign-onward"), onward), (tr!("campaign-way-back"), back)] {
        if let Some(stage) = stage
            && ui.choice(text, &campaign_text(standing.campaign, &standing.campaign.world_of(stage).name))
        {
            *looked_at = stage;
        }
    }
}
