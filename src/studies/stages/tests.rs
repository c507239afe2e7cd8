use meridian_core::campaign::{Campaign, Lesson, StageNumber};
use meridian_core::difficulty::Edition;
use meridian_core::generate::Generator;
use meridian_core::task::Task;
use meridian_solver::Model;

use super::*;
use crate::batch::JobKind;
use crate::{Alone, Study};

/// Each batch is played backwards, if asked, to show that the order of answers does not matter.
fn complete(study: &mut impl Study, is_backwards: bool) -> usize {
    let mut generator = Generator::default();
    let mut played = 0;
    while let Some(mut batch) = study.next_batch() {
        if is_backwards {
            batch.jobs.reverse();
        }
        batch.jobs.iter().for_each(|&job| study.take(job, batch.start(job, &mut generator).finish()));
        played += batch.jobs.iter().filter(|job| job.kind != JobKind::CheckWork).count();
    }
    played
}

/// The first edition's stages are generated, as a made campaign's are.
fn ascent_land(index: usize) -> StageLand {
    Campaign::of_edition(Edition::First).stage(StageNumber::from_index(index)).land.clone()
}

#[test]
fn a_stage_is_fitted_to_a_win_rate_on_its_own_land_and_only_what_changed_is_measured_again() {
    let skill = Model::Novice.skill();
    let land = ascent_land(6);
    let fitted = Alone::new(InRounds::new(StageFit::new(&land, 70.0), skill)).finish().inquiry.land().clone();
    let terrain = |land: &StageLand| land.design(&mut Generator::default()).unwrap().terrain;
    assert_eq!(terrain(&fitted), terrain(&land));

    let mut rates = StageRates::new(skill);
    rates.want(&[land.clone(), land.clone()]);
    assert_eq!(complete(&mut rates, false), 100);
    rates.want(&[fitted.clone(), land.clone()]);
    assert_eq!(complete(&mut rates, false), 100);
    let [before, after] = [&land, &fitted].map(|land| rates.of(land).unwrap().win_rate());
    assert!(before < 35.0 && (after - 70.0).abs() <= 15.0, "from {before} to {after}");
}

#[test]
fn a_made_campaign_meets_its_target_and_is_the_same_in_whatever_order_its_games_end() {
    let brief = CampaignBrief { curves: Preset::Calm.curves().clone(), win_rates: vec![97.0, 75.0], seed: 0 };
    let [forwards, backwards] = [false, true].map(|is_backwards| {
        let mut making = InRounds::new(CampaignMaker::new(brief.clone()), Model::Novice.skill());
        complete(&mut making, is_backwards);
        assert!(making.inquiry.verdict().is_met(), "{}", making.inquiry.verdict());
        making.inquiry.campaign().unwrap()
    });
    assert_eq!(forwards, backwards);
    assert_eq!(forwards.stage(StageNumber::FIRST).lessons, [Lesson::Climb]);
}

#[test]
fn no_two_of_a_hundred_made_stages_share_a_name() {
    let lands: Vec<_> = lands_like(&ascent_land(0), 0).into_iter().cycle().take(Campaign::MOST_STAGES).collect();
    let campaign = wording::campaign_of(lands.iter(), 3).unwrap();
    let names: std::collections::BTreeSet<_> = campaign.stages().map(|(_, stage)| &stage.name).collect();
    assert_eq!((names.len(), campaign.worlds().len()), (Campaign::MOST_STAGES, 5));
}
