//! What a stage has on its horizon. Its own world's landmark is passed by, the next world's comes nearer with each
//! stage, and those of the earlier worlds lie behind.

use std::f32::consts::PI;

use bevy::prelude::*;
use meridian_core::campaign::{Campaign, StageNumber};
use meridian_core::rules::Role;
use meridian_core::session::Session;
use meridian_game::Campaigns;
use meridian_storage::Settings;
use meridian_view::coordinates;
use meridian_view::modern::{Landmark, Landmarks};

pub fn plugin(app: &mut App) {
    app.add_observer(surround_stage);
}

/// In widths of the land.
const HEIGHT: f32 = 1.35;
/// No more earlier worlds than this are still in sight.
const MOST_BEHIND: usize = 4;

/// A replay, a race and a preview of a stage have its horizon too.
fn surround_stage(
    added: On<Add, Session>,
    mut commands: Commands,
    games: Query<&Session, Without<Landmarks>>,
    campaigns: Res<Campaigns>,
    settings: Res<Settings>,
) {
    let Ok(session) = games.get(added.entity) else { return };
    let Some(stage) = campaigns.stage_of(session.landscape(), &settings) else { return };
    let pieces = session.playthrough().earliest_snapshot().as_landscape().pieces;
    let Some(start) = pieces.iter().find(|piece| piece.role == Role::Player) else { return };
    commands.entity(added.entity).insert(horizon(&stage.of.campaign, stage.number, coordinates::radians(start.yaw)));
}

/// `ahead` is the bearing in which the stage opens.
pub(crate) fn horizon(campaign: &Campaign, stage: StageNumber, ahead: f32) -> Landmarks {
    let place = campaign.place_of(stage);
    let worlds = campaign.worlds();
    let stages_in_world = campaign.numbers().filter(|&other| campaign.place_of(other).world == place.world).count();
    let way_through = place.within as f32 / (stages_in_world - 1).max(1) as f32;
    let landmark = |world: usize, aside: f32, distance: f32| {
        Some(Landmark { world: worlds.get(world)?.look, bearing: ahead + aside, distance, height: HEIGHT })
    };

    let own = landmark(place.world, -0.62 - 0.3 * way_through, 4.6_f32.lerp(3.2, way_through));
    let next = landmark(place.world + 1, 0.66, 10.0_f32.lerp(4.6, way_through));
    let behind = (1..=place.world.min(MOST_BEHIND)).filter_map(|back| {
        let zigzag = if back.is_multiple_of(2) { 0.2 } else { -0.2 } * back as f32;
        landmark(place.world - back, PI + zigzag, 3.5 + way_through + 0.8 * back as f32)
    });
    Landmarks(own.into_iter().chain(next).chain(behind).collect())
}
