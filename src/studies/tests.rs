//! The studies. Most are answered by a made-up player whose chances are known, so that they can be held to
//! the truth and need no games.

use meridian_core::dice::Dice;
use meridian_core::difficulty::{CurveKey, Curves, Level, Preset};
use meridian_core::geometry::Square;
use meridian_core::tick::Tick;
use meridian_solver::{Cause, Loss, Model, Skill};
use meridian_testing::frozen_curves;
use strum::VariantArray;

use super::batch::JobKind;
use super::*;

fn skill() -> Skill {
    Model::Practised.skill()
}

/// In percent. Warnings and drains help, scanners hinder, and nothing else matters.
fn true_rate(curves: &Curves, level: Level) -> f64 {
    let value = |key| curves[key].value(level.difficulty());
    let odds = 1.3 * value(CurveKey::LockOnSeconds) * value(CurveKey::DrainSeconds).powf(1.8)
        / value(CurveKey::ScannerCount).powf(2.2);
    100.0 * odds / (1.0 + odds)
}

fn made_up(batch: &Batch, job: BatchJob) -> Answer {
    let crate::batch::BatchLand::Curves(curves) = &batch.variants[job.variant] else { return Answer::NoLandscape };
    let JobKind::Play { attempt } = job.kind else { return Answer::Proved(Some(0)) };
    let is_won =
        Dice::new(job.seed, job.level.number(), &attempt.to_string()).chance(true_rate(curves, job.level) / 100.0);
    let value = |key| curves[key].value(job.level.difficulty());
    Answer::Played(GameSummary {
        loss: (!is_won).then_some(Loss { cause: Cause::DrainedClimb, square: Square::new(0, 0) }),
        duration: Tick::from_seconds(60.0 * value(CurveKey::Relief)),
        energy: 0,
        close_calls: (value(CurveKey::Sector) * value(CurveKey::Coverage) / 20.0).round() as u32,
    })
}

/// Also gives every job that it asked for.
fn complete<S: Study>(mut study: S, answer: impl Fn(&Batch, BatchJob) -> Answer) -> (S, Vec<BatchJob>) {
    let mut jobs = Vec::new();
    while let Some(batch) = study.next_batch() {
        batch.jobs.iter().for_each(|&job| study.take(job, answer(&batch, job)));
        jobs.extend(batch.jobs);
    }
    (study, jobs)
}

fn target(text: &str) -> Target {
    Target::parse(Measure::WinRate, text).unwrap()
}

fn fit(target: &Target, locked: &[CurveKey]) -> Fit {
    complete(Fit::new(&frozen_curves(), skill(), target, locked), made_up).0
}

#[test]
fn a_fit_reaches_targets_of_any_shape_with_few_points_and_leaves_locked_curves_alone() {
    for text in ["1:95,50:70,100:30", "50:50", "1:30,100:90", "1:90,30:45,60:85,100:20", "1:100,40:100,100:70"] {
        let target = target(text);
        let locked = CurveKey::LockOnSeconds;
        let fit = fit(&target, &[locked]);
        let misses: Vec<_> =
            Level::every_tenth().map(|level| (true_rate(fit.curves(), level) - target.at(level)).abs()).collect();
        assert!(misses.iter().all(|&miss| miss < 8.0) && misses.iter().sum::<f64>() < 33.0, "{text}: {misses:.1?}");
        assert!(fit.verdict().unwrap().is_met() && fit.progress() == 1.0, "{text}");
        assert!(CurveKey::VARIANTS.iter().all(|&key| fit.curves()[key].points().len() <= 8));
        assert_eq!(fit.curves()[locked], frozen_curves()[locked]);
        assert_eq!(&Curves::parse("fitted", &fit.curves().to_toml()).unwrap(), fit.curves());
    }
}

#[test]
fn a_target_that_is_met_already_moves_the_curves_little() {
    let before = frozen_curves();
    let mut target = target("1:100");
    Level::every_tenth().for_each(|level| target.set(level, true_rate(&before, level)));
    let fit = fit(&target, &[]);
    for level in Level::all() {
        let [old, new] = [&before, fit.curves()].map(|curves| curves[CurveKey::DrainSeconds].value(level.difficulty()));
        assert!((new / old - 1.0).abs() < 0.15, "{old} to {new} at level {level}");
    }
}

#[test]
fn a_fit_is_judged_on_other_seeds_within_its_budget_whatever_the_order_of_answers() {
    let start = || Fit::new(&frozen_curves(), skill(), &target("1:90,100:40"), &[]);
    let (forward, jobs) = complete(start(), made_up);
    let mut games: Vec<_> =
        jobs.iter().filter(|job| job.kind != JobKind::ProveAny).map(|job| (job.level, job.seed)).collect();
    let count = games.len();
    games.sort_unstable();
    games.dedup();
    assert!(games.len() == count && count <= 25 * 440);

    let mut backward = start();
    while let Some(batch) = backward.next_batch() {
        batch.jobs.iter().rev().for_each(|&job| backward.take(job, made_up(&batch, job)));
    }
    assert_eq!((backward.curves(), backward.verdict()), (forward.curves(), forward.verdict()));
}

#[test]
fn a_target_that_the_free_curves_cannot_reach_is_said_to_be_so() {
    let that_matter = [CurveKey::LockOnSeconds, CurveKey::DrainSeconds, CurveKey::ScannerCount];
    for locked in [&that_matter, CurveKey::VARIANTS] {
        let verdict = fit(&target("1:10,100:99"), locked).verdict().unwrap();
        assert!(!verdict.is_met() && verdict.to_string().contains("cannot be reached at levels 1, 10"), "{verdict}");
    }
}

#[test]
fn a_level_that_the_search_cannot_win_fails_a_fit() {
    let answer = |batch: &Batch, job: BatchJob| match job.kind {
        JobKind::ProveAny if job.level.number() >= 33 => Answer::Proved(None),
        _ => made_up(batch, job),
    };
    let verdict = complete(Fit::new(&frozen_curves(), skill(), &target("1:80"), &[]), answer).0.verdict().unwrap();
    assert!(!verdict.is_met() && verdict.to_string().ends_with("no seed of level 33."), "{verdict}");
}

#[test]
fn minutes_and_close_calls_are_fitted_and_the_levels_stay_winnable() {
    for (measure, text) in [(Measure::Minutes, "1:3,100:12"), (Measure::CloseCalls, "1:1,100:6")] {
        let fit = fit(&Target::parse(measure, text).unwrap(), &[]);
        assert!(fit.verdict().unwrap().is_met(), "{}", fit.verdict().unwrap());
        assert!(Level::every_tenth().all(|level| true_rate(fit.curves(), level) > 75.0));
    }
}

#[test]
fn targets_read_as_people_type_them_and_slips_are_named() {
    assert_eq!(target(" 100: 30% , 1:95,50:70.0, "), target("1:95,50:70,100:30"));
    assert_eq!(
        [1, 10, 15, 20, 99].map(|level| target("10:80,20:40").at(Level::clamped(level))),
        [80.0, 80.0, 60.0, 40.0, 40.0]
    );
    let slips = [
        ("", "write pairs"),
        ("1=95", "write pairs"),
        ("1:95,5", "70.5"),
        ("0:95", "1 to 100"),
        ("1:101", "0 to 100"),
        ("1:NaN", "0 to 100"),
        ("1:95;50:70", "0 to 100"),
        ("1:95,1:70", "twice"),
        ("1:0.95,100:0.3", "percent"),
    ];
    for (text, cause) in slips {
        assert!(Target::parse(Measure::WinRate, text).is_err_and(|error| error.to_string().contains(cause)), "{text}");
    }
}

#[test]
fn effects_rank_what_matters_and_pairing_gives_the_rest_exactly_nothing() {
    let ranked = complete(Effects::new(&frozen_curves(), skill(), Level::clamped(80), 400), made_up).0.ranked();
    assert!(ranked[0].key == CurveKey::ScannerCount && ranked[0].points.high < 0.0);
    assert!(ranked[1..3].iter().all(|effect| effect.points.low > 0.0));
    assert!(ranked[3..].iter().all(|effect| effect.points.value == 0.0 && effect.points.high > 0.0));
}

#[test]
fn a_heat_map_has_the_first_curve_along_its_rows() {
    let keys = [CurveKey::Size, CurveKey::ScannerCount];
    let map = complete(HeatMap::new(&frozen_curves(), skill(), Level::clamped(80), keys), made_up).0;
    let rows: Vec<Vec<_>> =
        map.cells.chunks(HeatMap::SIDE).map(|row| row.iter().map(|cell| cell.1.wins).collect()).collect();
    assert!(rows.iter().all(|row| row.iter().all(|&wins| wins == row[0])) && rows[0][0] > rows[4][0] + 10, "{rows:?}");
}

#[test]
fn the_chosen_seed_is_near_the_target_and_one_that_is_never_won_needs_a_proof() {
    // Seed n is won n times in ten, but at the last level none is.
    let answer = |proof| {
        move |batch: &Batch, job: BatchJob| match (job.kind, made_up(batch, job)) {
            (JobKind::Play { attempt }, Answer::Played(game)) => {
                let is_won = u64::from(attempt * 3 % 10) < job.seed && job.level != Level::LAST;
                let loss = (!is_won).then_some(Loss { cause: Cause::GaveUp, square: Square::new(0, 0) });
                Answer::Played(GameSummary { loss, ..game })
            }
            _ => Answer::Proved(proof),
        }
    };
    let choose =
        |proof| complete(SeedChoice::new(&frozen_curves(), skill(), &target("1:90,99:0")), answer(proof)).0.seeds();
    let seeds = choose(Some(17)).unwrap();
    assert_eq!([seeds[0], seeds[98], seeds[99]], [9, 1, 17]);
    assert!((4..=5).contains(&seeds[49]));
    assert_eq!(choose(None), Err(Level::LAST));
}

#[test]
fn the_campaigns_survey_plays_the_seeds_that_the_campaign_does() {
    let seed_at_64 = |curves: &Curves, chosen| {
        let answer = |batch: &Batch, job: BatchJob| {
            if job.kind == JobKind::Prove { Answer::Proved(Some(3)) } else { made_up(batch, job) }
        };
        let survey = complete(Survey::of_endless(curves, skill(), chosen), answer).0;
        assert_eq!(survey.progress(), 1.0);
        survey.games_at(Level::clamped(64))[0].seed
    };
    let mut edited = Curves::default();
    let chosen = [7; 100];
    edited.set_spread(CurveKey::Size, 0.1);
    assert_eq!(
        [seed_at_64(Preset::Brutal.curves(), None), seed_at_64(&edited, Some(&chosen)), seed_at_64(&edited, None)],
        [1, 7, 3]
    );
}

#[test]
fn a_report_needs_no_other_file_and_a_name_in_it_is_only_text() {
    let average = complete(Survey::of_every_tenth_level(&frozen_curves(), skill()), made_up).0;
    let sets =
        ["<script>alert(1)</script>", "\"b\" & c"].map(|name| Evidence { name, average: &average, campaign: None });
    let page = report(&sets, "practised", 0);
    assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("&quot;b&quot; &amp; c"));
    assert!(["<script", "src=", "href=", "url(", "NaN"].iter().all(|mark| !page.contains(mark)));
    assert_eq!(page.matches("<svg").count(), 3 + 2 + 2 * 4 + CurveKey::VARIANTS.len());
}

#[test]
fn a_reports_scale_holds_the_campaigns_dots_too() {
    let won_in = |seconds: f64| {
        let duration = Tick::from_seconds(seconds);
        move |_: &Batch, _: BatchJob| Answer::Played(GameSummary { loss: None, duration, energy: 5, close_calls: 0 })
    };
    let average = complete(Survey::of_every_tenth_level(&frozen_curves(), skill()), won_in(60.0)).0;
    let campaign = complete(Survey::of_endless(&frozen_curves(), skill(), Some(&[0; 100])), won_in(600.0)).0;
    let page = report(&[Evidence { name: "slow", average: &average, campaign: Some(&campaign) }], "practised", 0);
    let minutes = page.split("<figure>").find(|figure| figure.contains(&format!("<figcaption>{}", Measure::Minutes)));
    assert_eq!(minutes.unwrap().matches("<circle").count(), 100);
    assert!(!minutes.unwrap().contains("cy=\"8\""), "a dot is on the top edge");
}

#[test]
fn the_full_circle_is_set_by_the_times_that_are_not_locked() {
    let mut curves = frozen_curves();
    let level = Level::clamped(55);
    curves.set_circle_seconds(level, 150.0, &[CurveKey::WaitSeconds]);
    assert!((curves.circle_seconds(level) - 150.0).abs() < 0.5);
    let moved = CurveKey::VARIANTS.iter().copied().filter(|&key| curves[key] != frozen_curves()[key]);
    assert!(moved.eq([CurveKey::TurnSeconds, CurveKey::ScanSeconds]));
}

/// The progress of a study before its first proof and after each one.
fn progress_while_proving(mut study: impl Study, answer: impl Fn(&Batch, BatchJob) -> Answer) -> Vec<f32> {
    let mut shares = Vec::new();
    while let Some(batch) = study.next_batch() {
        for &job in &batch.jobs {
            let is_proof = !matches!(job.kind, JobKind::Play { .. });
            if is_proof && shares.is_empty() {
                shares.push(study.progress());
            }
            study.take(job, answer(&batch, job));
            if is_proof {
                shares.push(study.progress());
            }
        }
    }
    assert_eq!(study.progress(), 1.0);
    shares
}

#[test]
fn every_proof_moves_the_progress() {
    let mut edited = Curves::default();
    edited.set_spread(CurveKey::Size, 0.1);
    let never_won = |_: &Batch, job: BatchJob| match job.kind {
        JobKind::Play { .. } | JobKind::CheckWork => Answer::NoLandscape,
        JobKind::Prove | JobKind::ProveAny | JobKind::ProveForPlayer | JobKind::Solve => Answer::Proved(None),
    };
    for shares in [
        progress_while_proving(Survey::of_endless(&edited, skill(), None), never_won),
        progress_while_proving(SeedChoice::new(&edited, skill(), &target("1:50")), never_won),
        progress_while_proving(Fit::new(&edited, skill(), &target("1:50"), &[]), made_up),
    ] {
        assert!(shares.len() == 101 && shares.windows(2).all(|pair| pair[1] - pair[0] > 0.001), "{shares:?}");
    }
}
