//! Long work that a button asks for: a stage fitted to a win rate, or a whole campaign made. There is one at a time,
//! and despawning its entity stops it.

use bevy::prelude::*;
use meridian_app::{LongWork, Notify};
use meridian_core::campaign::{Lesson, StageLand, StageNumber};
use meridian_storage::Settings;
use meridian_studies::{CampaignBrief, CampaignMaker, InRounds, Inquiry, StageFit, Study};
use meridian_words::{InWords, Phrase, stage_fit_outcome};

use super::{CAMPAIGN_WORKBENCH, CampaignDraft, TuneCampaign};
use crate::Workbench;
use crate::runner::Runner;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_fit).add_observer(begin_making).add_observer(stop_earlier);
}

#[derive(Component)]
#[require(DespawnOnExit::<_>(CAMPAIGN_WORKBENCH))]
pub struct Requested(Runner);

impl Requested {
    /// Says whether the study is done. One that fails is never done, and ends here.
    fn work(&mut self, study: &mut dyn Study, work: &mut LongWork, mut entity: EntityCommands) -> bool {
        let outcome = self.0.work(study).inspect_err(|failure| entity.commands().notify(failure));
        work.share = study.progress();
        if self.0.is_over() {
            entity.try_despawn();
        }
        self.0.is_over() && outcome.is_ok()
    }
}

fn request<I: Inquiry>(inquiry: I, workbench: &Workbench) -> (InRounds<I>, Requested) {
    let mut study = InRounds::new(inquiry, workbench.model().skill());
    let runner = Runner::new(&mut study);
    (study, Requested(runner))
}

fn stop_earlier(added: On<Add, Requested>, mut commands: Commands, all: Query<Entity, With<Requested>>) {
    for earlier in all.iter().filter(|&entity| entity != added.entity) {
        commands.entity(earlier).try_despawn();
    }
}

/// Asks to fit the chosen stage to this win rate, in percent.
#[derive(Event)]
pub struct FitStage(pub f64);

#[derive(Component)]
#[require(Name::new("Fit of a stage"), LongWork::new(Phrase::new("workbench-work-fitting")))]
pub struct Fitting {
    pub stage: StageNumber,
    pub win_rate: f64,
    /// If the stage comes to differ from this, the player has taken over.
    land: StageLand,
    study: InRounds<StageFit>,
}

fn begin_fit(asked: On<FitStage>, mut commands: Commands, draft: Single<&CampaignDraft>, workbench: Res<Workbench>) {
    let land = draft.stage().land.clone();
    let (study, requested) = request(StageFit::new(&land, asked.0), &workbench);
    commands.spawn((Fitting { stage: draft.chosen, win_rate: asked.0, land, study }, requested));
}

pub fn follow_fit(
    mut commands: Commands,
    fit: Single<(Entity, &mut Fitting, &mut Requested, &mut LongWork)>,
    mut draft: Single<&mut CampaignDraft>,
) {
    let (entity, mut fit, mut requested, mut work) = fit.into_inner();
    if draft.campaign.stage(fit.stage).land != fit.land {
        return commands.entity(entity).despawn();
    }
    if requested.work(&mut fit.study, &mut work, commands.entity(entity)) {
        draft.campaign.stage_mut(fit.stage).land = fit.study.inquiry.land().clone();
        commands.notify(stage_fit_outcome(&fit.study.inquiry));
    }
}

#[derive(Event, Clone)]
pub struct MakeCampaign {
    pub brief: CampaignBrief,
    pub has_first_lessons: bool,
    pub is_assisted: bool,
}

#[derive(Component)]
#[require(Name::new("Making of a campaign"), LongWork::new(Phrase::new("workbench-work-making")))]
pub struct Making {
    order: MakeCampaign,
    study: InRounds<CampaignMaker>,
}

fn begin_making(order: On<MakeCampaign>, mut commands: Commands, workbench: Res<Workbench>) {
    let (study, requested) = request(CampaignMaker::new(order.brief.clone()), &workbench);
    commands.spawn((Making { order: order.clone(), study }, requested));
}

pub fn follow_making(
    mut commands: Commands,
    making: Single<(Entity, &mut Making, &mut Requested, &mut LongWork)>,
    settings: Res<Settings>,
) {
    let (entity, mut making, mut requested, mut work) = making.into_inner();
    if !requested.work(&mut making.study, &mut work, commands.entity(entity)) {
        return;
    }
    let Making { order, study } = &*making;
    let Some(mut campaign) = study.inquiry.campaign() else { return };
    campaign.author.clone_from(&settings.player_name);
    campaign.is_assisted = order.is_assisted;
    if !order.has_first_lessons {
        for stage in campaign.numbers() {
            campaign.stage_mut(stage).lessons.retain(|&lesson| lesson > Lesson::Sentry);
        }
    }
    commands.notify(study.inquiry.verdict().in_words());
    commands.trigger(TuneCampaign::New(campaign));
}
