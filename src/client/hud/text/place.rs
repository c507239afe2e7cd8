//! Words for where the player is, and for what threatens them there.

use bevy::prelude::*;
use meridian_app::{Policy, Role};
use meridian_audio::Captions;
use meridian_core::difficulty::Preset;
use meridian_core::generate::{Land, LandscapeId, LevelCurves};
use meridian_core::geometry::Height;
use meridian_core::rules::{LockStage, Threat};
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_storage::Settings;
use meridian_widgets::sentence;

use super::HudText;

pub(super) fn describe_place(shown: Shown<(&Session, &Policy, &mut HudText)>, settings: Res<Settings>) {
    let (session, policy, mut words) = shown.into_inner();
    let landscape = session.landscape();
    let game = session.game();

    let mut remarks = Vec::new();
    if let Some(seed) = landscape.key().seed_to_show() {
        remarks.push(format!("seed {seed}"));
    }
    if let Some(remark) = policy.label.map(String::from).or_else(|| remark_on(landscape)) {
        remarks.push(remark);
    }
    if game.is_retuned() {
        remarks.push("retuned".into());
    }
    if game.is_cheated() {
        remarks.push("cheated".into());
    }
    if let Some(robot) = session.robot().filter(|_| settings.figures) {
        remarks.push(format!("eye at {}", (robot.feet + Height::EYE).squares()));
    }
    words.place = sentence(&landscape.name());
    words.remarks = remarks.join(" · ");
    words.is_unusual = policy.label.is_some() || policy.role == Role::Replayed || game.is_retuned();
}

/// Its rules, its curves or its author, unless they are the usual ones.
fn remark_on(landscape: &LandscapeId) -> Option<String> {
    if let Some(rules) = landscape.key().rules_name() {
        return Some(rules.into());
    }
    match (landscape.land(), landscape.curves()) {
        (Land::Made(made), _) if !made.design().author.is_empty() => Some(format!("by {}", made.design().author)),
        (Land::Unknown(..), _) | (_, Some(LevelCurves::Edited(_))) => Some("tuned curves".into()),
        (_, Some(LevelCurves::Preset(Preset::USUAL)) | None) => None,
        (_, Some(_)) if landscape.key().seed_to_show().is_none() => None,
        (_, Some(LevelCurves::Preset(preset))) => Some(format!("{} curves", preset.name())),
    }
}

pub(super) fn describe_danger(shown: Shown<(&Session, &Captions, &mut HudText)>) {
    let (session, captions, mut words) = shown.into_inner();
    words.warning = session.threats().first().map(warning);
    words.captions = captions.0.iter().map(|(caption, _)| caption.clone()).collect();
}

fn warning(threat: &Threat) -> String {
    let seconds = threat.left.seconds().ceil();
    match threat.stage {
        LockStage::LockedOn => format!("LOCKED ON: draining starts in {seconds}"),
        LockStage::Draining => "BEING DRAINED: move, or hide".into(),
        LockStage::HalfSeen => format!("HALF SEEN: a tree may turn meanie in {seconds}"),
        LockStage::Hunted { .. } => "A MEANIE IS TURNING TO YOU: absorb it, or move".into(),
    }
}
