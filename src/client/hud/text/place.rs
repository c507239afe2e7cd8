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
use meridian_widgets::fields::plain;
use meridian_widgets::sentence;
use meridian_words::{InWords, rules_name, tr};

use super::HudText;

pub(super) fn describe_place(shown: Shown<(&Session, &Policy, &mut HudText)>, settings: Res<Settings>) {
    let (session, policy, mut words) = shown.into_inner();
    let landscape = session.landscape();
    let game = session.game();

    let mut remarks = Vec::new();
    if let Some(seed) = landscape.key().seed_to_show() {
        remarks.push(tr!("hud-seed", seed = seed.to_string()));
    }
    if let Some(remark) = policy.label.map(|label| label.to_string()).or_else(|| remark_on(landscape)) {
        remarks.push(remark);
    }
    if game.is_retuned() {
        remarks.push(tr!("hud-retuned").into());
    }
    if game.is_cheated() {
        remarks.push(tr!("hud-cheated").into());
    }
    if let Some(robot) = session.robot().filter(|_| settings.figures) {
        let height = plain((robot.feet + Height::EYE).squares());
        remarks.push(tr!("hud-eye-height", height = height));
    }
    words.place = sentence(&landscape.in_words());
    words.remarks = remarks.join(" · ");
    words.is_unusual = policy.label.is_some() || policy.role == Role::Replayed || game.is_retuned();
}

/// Its rules, its curves or its author, unless they are the usual ones.
fn remark_on(landscape: &LandscapeId) -> Option<String> {
    if let Some(rules) = rules_name(landscape.key()) {
        return Some(rules.into());
    }
    match (landscape.land(), landscape.curves()) {
        (Land::Made(made), _) if !made.design().author.is_empty() => {
            Some(tr!("hud-author", author = made.design().author))
        }
        (Land::Unknown(..), _) | (_, Some(LevelCurves::Edited(_))) => Some(tr!("hud-curves-tuned").into()),
        (_, Some(LevelCurves::Preset(Preset::USUAL)) | None) => None,
        (_, Some(_)) if landscape.key().seed_to_show().is_none() => None,
        (_, Some(LevelCurves::Preset(preset))) => Some(name_of_curves(preset).into()),
    }
}

fn name_of_curves(preset: Preset) -> &'static str {
    match preset {
        Preset::Calm => tr!("hud-curves-calm"),
        Preset::Watchful => tr!("hud-curves-watchful"),
        Preset::Merciless => tr!("hud-curves-merciless"),
        Preset::Gentle => tr!("hud-curves-gentle"),
        Preset::Standard => tr!("hud-curves-standard"),
        Preset::Brutal => tr!("hud-curves-brutal"),
    }
}

pub(super) fn describe_danger(shown: Shown<(&Session, &Captions, &mut HudText)>) {
    let (session, captions, mut words) = shown.into_inner();
    words.warning = session.threats().first().map(warning);
    words.captions = captions.0.iter().map(|(caption, _)| caption.clone()).collect();
}

fn warning(threat: &Threat) -> String {
    let seconds = threat.left.seconds().ceil() as u32;
    match threat.stage {
        LockStage::LockedOn => tr!("hud-locked-on", seconds = seconds),
        LockStage::Draining => tr!("hud-draining").into(),
        LockStage::HalfSeen => tr!("hud-half-seen", seconds = seconds),
        LockStage::Hunted { .. } => tr!("hud-hunted").into(),
    }
}
