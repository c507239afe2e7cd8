//! After a win the camera flies back down the climb, looking at the tower, while the way that was taken lights up.

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_core::geometry::Terrain;
use meridian_core::rules::{Event, Status};
use meridian_core::session::Session;
use meridian_game::{GameEvent, GameMode, Shown};
use meridian_storage::Settings;

use super::Pose;
use crate::coordinates::{self, ease};

const SECONDS: f32 = 8.0;
/// Of the flight's path, evenly spaced.
const POINTS: usize = 40;
/// Hours of play. A longer game shows only its last step.
const MOST_STEPS: u32 = 50_000;

#[derive(Component)]
pub struct Flight {
    /// The eye of each robot that the player was in, from the tower down.
    eyes: Vec<Vec3>,
    path: Vec<Vec3>,
    seconds: f32,
}

fn eyes_of(session: &Session) -> Vec<Vec3> {
    let mut again = session.playthrough().duplicate();
    again.seek(again.earliest(), MOST_STEPS);
    let is_whole = again.advance_some(session.game().now(), MOST_STEPS);
    let left = again.take_events().into_iter().filter(|event| is_whole && event.player() == Some(session.player().id));
    let left = left.filter_map(|event| match event {
        Event::Transferred { from, .. } | Event::Hyperspaced { from, .. } => Some(from),
        _ => None,
    });
    left.chain(session.robot()).rev().map(|robot| coordinates::place(robot.eye())).collect()
}

/// Of a path through these places, from 0 to 1, taking as long over each leg.
fn along(places: &[Vec3], share: f32) -> Vec3 {
    let at = share.clamp(0.0, 1.0) * (places.len() - 1) as f32;
    places[at as usize].lerp(places[(at as usize + 1).min(places.len() - 1)], at.fract())
}

fn highest_near(terrain: &Terrain, place: Vec3) -> f32 {
    let near = terrain.squares().filter(|square| coordinates::on(*square, default()).xz().distance(place.xz()) < 3.0);
    near.map(|square| terrain.corner(square.x, square.z).squares() as f32).fold(0.0, f32::max)
}

impl Flight {
    fn new(session: &Session) -> Option<Self> {
        let (eyes, terrain) = (eyes_of(session), session.game().board().terrain());
        let (&tower, &start) = (eyes.first()?, eyes.last()?);
        let outward = (start - tower).with_y(0.0).normalize_or(Vec3::X);
        // It keeps behind the climb and clear of the land, and its corners are then smoothed away.
        let mut path: Vec<_> = (0..POINTS)
            .map(|point| {
                let share = point as f32 / (POINTS - 1) as f32;
                let place = along(&eyes, share).lerp(tower.lerp(start, share), 0.4) + outward * (4.0 + 5.0 * share);
                place.with_y(place.y.max(highest_near(terrain, place)).max(tower.y - 5.0 * share) + 2.5)
            })
            .collect();
        for _ in 0..24 {
            path = (0..POINTS)
                .map(|at| (path[at.saturating_sub(1)] + path[at] + path[(at + 1).min(POINTS - 1)]) / 3.0)
                .collect();
        }
        Some(Self { eyes, path, seconds: 0.0 })
    }

    fn share(&self) -> f32 {
        ease(self.seconds / (SECONDS * 0.8))
    }

    pub(super) fn end(&self) -> Vec3 {
        along(&self.path, 1.0)
    }

    /// It ends in the view over the map.
    pub(super) fn pose(&self, over_map: Pose) -> Pose {
        let eye = along(&self.path, self.share());
        let (yaw, pitch) =
            coordinates::bearing(self.eyes[0].lerp(along(&self.eyes, self.share()), 0.15 * self.share()) - eye);
        Pose { eye, yaw, pitch: pitch - 0.15, field: 1.0, aloft: 0.0 }
            .toward(over_map, ease((self.seconds / SECONDS - 0.6) / 0.4))
    }

    /// Each hop that has begun to light up, from its lower end to its upper, and how far it has.
    pub fn hops(&self) -> impl Iterator<Item = ([Vec3; 2], f32)> {
        let reached = (self.share() * 1.3).min(1.0) * (self.eyes.len() - 1) as f32;
        let hops = self
            .eyes
            .windows(2)
            .zip(0_u16..)
            .map(move |(ends, hop)| ([ends[1], ends[0]], (reached - f32::from(hop)).min(1.0)));
        hops.filter(|hop| hop.1 > 0.0)
    }
}

pub(super) fn fly(
    mut commands: Commands,
    shown: Shown<(Entity, &Session, &GameMode, Option<&mut Flight>)>,
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
    mut events: MessageReader<GameEvent>,
) {
    let (game, session, &mode, flight) = shown.into_inner();
    let has_won =
        GameEvent::of_player(game, session, &mut events).iter().any(|event| matches!(event, Event::Won { .. }));
    match flight {
        Some(_) if session.player().status != Status::Won => _ = commands.entity(game).remove::<Flight>(),
        // With motion reduced there is only the trail.
        Some(mut flight) => flight.seconds += if settings.reduce_motion { SECONDS } else { time.delta_secs() },
        None if has_won && scripted.is_none() && mode != GameMode::Preview => {
            let seconds = if settings.reduce_motion { SECONDS } else { 0.0 };
            if let Some(flight) = Flight::new(session) {
                commands.entity(game).insert(Flight { seconds, ..flight });
            }
        }
        None => {}
    }
}
