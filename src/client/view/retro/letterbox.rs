//! Which rectangle of the panorama is on the screen, and where on the screen it is.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{Policy, Presentation, ReturnStack};
use meridian_core::geometry::{Aim, Angle, Terrain};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{FrozenMoment, Shown};
use meridian_storage::Settings;

use super::Panorama;
use super::projection::{HEIGHT, PAN, PANORAMA, PIXELS_PER_UNIT, allowed, offset, pixel_of};
use crate::camera::{Orbit, Turning, Viewpoint};
use crate::coordinates;

/// The speed of a pan, in pixels a second.
const SCROLL: f32 = 520.0;

#[derive(Component, Default)]
pub struct Letterbox {
    pub eye: Vec3,
    pub size: IVec2,
    /// The pixel of the panorama at its middle.
    middle: IVec2,
    /// Where it is scrolling to, while the keys pan it.
    pan: Option<IVec2>,
    gaze: IVec2,
    /// It is the picture of the whole land under stars.
    pub is_preview: bool,
    pub placement: Option<Placement>,
}

/// In egui's points.
#[derive(Clone, Copy)]
pub struct Placement {
    pub area: egui::Rect,
    /// One of its pixels, which is twice as wide as it is tall.
    pub pixel: egui::Vec2,
}

/// What turned the gaze in this frame.
#[derive(Clone, Copy, PartialEq)]
enum Steering {
    /// The keys move the sights within the view, and at its edge push it on to the next of the original's positions.
    Keys,
    /// Any other turn of the gaze takes the view with it.
    Smooth,
}

impl Letterbox {
    /// How near the edge the sights come before they push the view.
    pub const MARGIN: i32 = 16;

    /// The pixel of the panorama at its top left.
    pub fn corner(&self) -> IVec2 {
        self.middle - self.size / 2
    }

    /// Which of its own pixels a pixel of the panorama is, or would be if it were larger.
    pub fn locate(&self, pixel: IVec2) -> IVec2 {
        self.size / 2 + offset(self.middle, pixel)
    }

    fn follow(&mut self, gaze: IVec2, steering: Steering, seconds: f32) {
        if steering == Steering::Keys {
            self.pan = Some(self.pushed_by(gaze));
        } else if self.gaze != gaze {
            self.pan = None;
        }
        self.gaze = gaze;
        self.middle = allowed(match self.pan {
            Some(goal) => self.scrolled_toward(goal, seconds),
            None => gaze,
        });
    }

    /// Where the view must pan to, for the sights to keep their margin.
    fn pushed_by(&self, gaze: IVec2) -> IVec2 {
        /// The original's positions lie whole pans from this one.
        const FIRST_POSITION: IVec2 = ivec2(0, HEIGHT / 2);
        let mut goal = self.pan.unwrap_or(self.middle);
        let from_middle = offset(goal, gaze);
        let excess = from_middle.abs() - (self.size / 2 - Self::MARGIN);
        for axis in 0..2 {
            if excess[axis] > 0 {
                let way = from_middle[axis].signum();
                let needed = way * (goal[axis] - FIRST_POSITION[axis]) + excess[axis];
                let pans = (needed + PAN - 1).div_euclid(PAN);
                goal[axis] = FIRST_POSITION[axis] + way * pans * PAN;
            }
        }
        allowed(goal)
    }

    fn scrolled_toward(&self, goal: IVec2, seconds: f32) -> IVec2 {
        let most = IVec2::splat((SCROLL * seconds).ceil() as i32);
        let scrolled = self.middle + offset(self.middle, goal).clamp(-most, most);
        // The sights never outrun the view.
        self.gaze - offset(scrolled, self.gaze).clamp(2 - self.size / 2, self.size / 2 - 2)
    }

    fn reshape(&mut self, width_in_units: i32, is_preview: bool) {
        let size = ivec2(width_in_units * PIXELS_PER_UNIT.x, HEIGHT);
        if self.size != size || self.is_preview != is_preview {
            self.pan = None;
        }
        self.size = size;
        self.is_preview = is_preview;
    }
}

pub(super) fn frame_letterbox(
    shown: Shown<(&Session, &Policy, Option<&FrozenMoment>)>,
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    time: Res<Time>,
    panorama: Option<Single<&Panorama>>,
    camera: Single<(&mut Letterbox, &Viewpoint, &Orbit, &Turning)>,
) {
    let (session, policy, frozen) = *shown;
    let (mut letterbox, viewpoint, orbit, turning) = camera.into_inner();
    // A panorama is from where the player stands, even if they are looking at the map.
    let is_preview = viewpoint.is_aloft && panorama.is_none();
    let is_original = policy.presentation == Presentation::Original;
    // The whole land fills the narrowest view, and would be a speck in a wide one.
    let width = if is_preview || is_original { Settings::RETRO_WIDTHS[0] } else { settings.retro_width };
    letterbox.reshape(width as i32, is_preview);
    // With motion reduced, a pan is given all the time that it could need at once.
    let seconds = if settings.reduce_motion { PANORAMA.x as f32 } else { time.delta_secs() };

    if is_preview {
        // The original's preview is still, from before the near edge and 18° above.
        let yaw = if stack.screen().is_workshop() { orbit.yaw } else { 0.0 };
        let aim = Aim { yaw: coordinates::angle(yaw), pitch: Angle::units(-13) };
        letterbox.eye = preview_eye(session.game().board().terrain(), aim, yaw);
        letterbox.follow(pixel_of(aim), Steering::Smooth, seconds);
        return;
    }

    let pose = viewpoint.pose;
    let aim = if session.player().status == Status::Lost {
        Aim { yaw: coordinates::angle(pose.yaw), pitch: coordinates::angle(pose.pitch) }
    } else {
        session.gaze
    };
    let is_by_keys = turning.keys + turning.pointed != Vec2::ZERO && turning.smooth == Vec2::ZERO;
    let steering = if is_by_keys || turning.is_slowed { Steering::Keys } else { Steering::Smooth };
    let beholder = frozen.map(|frozen| frozen.scanner).or_else(|| session.robot());
    letterbox.eye = beholder.map_or(pose.eye, |beholder| coordinates::place(beholder.eye()));
    letterbox.follow(pixel_of(aim), steering, seconds);
}

/// Far enough back along the aim for the whole land to fit, which is further when it is not seen square on.
fn preview_eye(terrain: &Terrain, aim: Aim, yaw: f32) -> Vec3 {
    let (low, high) = terrain.range();
    let relief = (high - low).squares() as f32;
    let widths_away = if yaw == 0.0 { 2.65 } else { 3.1 };
    let distance = (f32::from(terrain.size()) * widths_away).max(relief * 6.5);
    Orbit::middle(terrain) + Vec3::Y * relief * 0.15 - coordinates::direction(aim) * distance
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where the view comes to rest as the keys carry the sights along, a pixel at a time.
    fn rests(start: IVec2, step: IVec2, pixels: i32) -> Vec<IVec2> {
        let mut letterbox = Letterbox { size: ivec2(160, HEIGHT), ..default() };
        letterbox.follow(start, Steering::Smooth, 1.0);
        let mut rests: Vec<_> = (1..pixels)
            .map(|moved| start + step * moved)
            .map(|gaze| {
                letterbox.follow(gaze.with_x(gaze.x.rem_euclid(PANORAMA.x)), Steering::Keys, 1.0);
                letterbox.middle
            })
            .collect();
        rests.dedup();
        rests
    }

    #[test]
    fn the_keys_pan_through_32_positions_round_and_27_up() {
        let round = rests(ivec2(0, 96), IVec2::NEG_X, PANORAMA.x);
        assert_eq!(
            round.iter().map(|at| at.x).collect::<Vec<_>>(),
            (0..32).map(|n| (32 - n) % 32 * PAN).collect::<Vec<_>>()
        );
        let down = rests(ivec2(0, 64), IVec2::Y, 108 * 16);
        assert_eq!(down.len(), 27);
        assert!(down.iter().zip(0..).all(|(at, n)| at.y == 96 + n * PAN));
    }
}
