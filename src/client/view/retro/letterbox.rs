//! Which rectangle of the panorama is on the screen, and where on the screen it is.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{ReturnStack, Screen};
use meridian_core::geometry::{Aim, Angle};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_storage::Settings;

use super::Panorama;
use super::projection::{HEIGHT, PAN, PANORAMA, PIXELS_PER_UNIT, allowed, offset, pixel_of};
use crate::camera::{Orbit, Turning, Viewpoint};
use crate::coordinates;

/// How near the edge the sights come before they push the view.
const MARGIN: i32 = 16;
/// Pixels a second.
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

impl Letterbox {
    /// The pixel of the panorama at its top left.
    pub fn corner(&self) -> IVec2 {
        self.middle - self.size / 2
    }

    /// Which of its own pixels a pixel of the panorama is, or would be if it were larger.
    pub fn locate(&self, pixel: IVec2) -> IVec2 {
        self.size / 2 + offset(self.middle, pixel)
    }

    /// The keys move the sights within the view, and at its edge push it on to the next of the
    /// original's positions. Any other turn of the gaze takes the view with it.
    fn follow(&mut self, gaze: IVec2, is_by_keys: bool, seconds: f32) {
        let was = std::mem::replace(&mut self.gaze, gaze);
        if is_by_keys {
            let mut goal = self.pan.unwrap_or(self.middle);
            let (from_middle, room) = (offset(goal, gaze), self.size / 2 - MARGIN);
            for (axis, first) in
                [(0, 0), (1, HEIGHT / 2)].into_iter().filter(|&(axis, _)| from_middle[axis].abs() > room[axis])
            {
                let (way, needed) = (from_middle[axis].signum(), from_middle[axis].abs() - room[axis]);
                goal[axis] = first + way * ((way * (goal[axis] - first) + needed + PAN - 1).div_euclid(PAN) * PAN);
            }
            self.pan = Some(allowed(goal));
        } else if was != gaze {
            self.pan = None;
        }
        self.middle = allowed(self.pan.map_or(gaze, |goal| {
            let most = (SCROLL * seconds).ceil() as i32;
            let scrolled = self.middle + offset(self.middle, goal).clamp(IVec2::splat(-most), IVec2::splat(most));
            // The sights never outrun the view.
            gaze - offset(scrolled, gaze).clamp(2 - self.size / 2, self.size / 2 - 2)
        }));
    }
}

pub(super) fn frame_letterbox(
    session: Shown<&Session>,
    (stack, settings, time): (Res<ReturnStack>, Res<Settings>, Res<Time>),
    panorama: Option<Single<&Panorama>>,
    camera: Single<(&mut Letterbox, &Viewpoint, &Orbit, &Turning)>,
) {
    let (mut letterbox, viewpoint, orbit, turning) = camera.into_inner();
    // A panorama is from where the player stands, even if they are looking at the map.
    let is_preview = viewpoint.is_aloft && panorama.is_none();
    let eye = session.robot().map_or(viewpoint.pose.eye, |robot| coordinates::place(robot.eye()));
    // The whole land fills the narrowest view, and would be a speck in a wide one.
    let has_1986_rules = session.landscape().has_1986_rules() && stack.screen() == Screen::Game;
    let width = if is_preview || has_1986_rules { Settings::RETRO_WIDTHS[0] } else { settings.retro_width };
    let size = ivec2(width as i32 * PIXELS_PER_UNIT.x, HEIGHT);
    if (letterbox.size, letterbox.is_preview) != (size, is_preview) {
        letterbox.pan = None;
    }
    (letterbox.size, letterbox.is_preview, letterbox.eye) = (size, is_preview, eye);
    let mut aim = session.gaze;
    if is_preview {
        // The original's preview is still, from before the near edge and 18° above.
        let yaw = if stack.screen() == Screen::Tuning { orbit.yaw } else { 0.0 };
        aim = Aim { yaw: coordinates::angle(yaw), pitch: Angle::units(-13) };
        let terrain = session.game().board().terrain();
        let relief = (terrain.range().1 - terrain.range().0).squares() as f32;
        let distance = (f32::from(terrain.size()) * if yaw == 0.0 { 2.65 } else { 3.1 }).max(relief * 6.5);
        letterbox.eye = Orbit::middle(terrain) + Vec3::Y * relief * 0.15 - coordinates::direction(aim) * distance;
    } else if session.player().status == Status::Lost {
        aim = Aim { yaw: coordinates::angle(viewpoint.pose.yaw), pitch: coordinates::angle(viewpoint.pose.pitch) };
    }
    let is_by_keys = (turning.keys != Vec2::ZERO && turning.smooth == Vec2::ZERO
        || has_1986_rules && turning.is_slowed)
        && !is_preview;
    let seconds = if settings.reduce_motion { PANORAMA.x as f32 } else { time.delta_secs() };
    letterbox.follow(pixel_of(aim), is_by_keys, seconds);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where the view comes to rest as the keys carry the sights along, a pixel at a time.
    fn rests(start: IVec2, step: IVec2, pixels: i32) -> Vec<IVec2> {
        let mut letterbox = Letterbox { size: ivec2(160, HEIGHT), ..default() };
        letterbox.follow(start, false, 1.0);
        let mut rests: Vec<_> = (1..pixels)
            .map(|moved| start + step * moved)
            .map(|gaze| {
                letterbox.follow(gaze.with_x(gaze.x.rem_euclid(PANORAMA.x)), true, 1.0);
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
