//! Between the rules' space and Bevy's. The rules are left-handed and Bevy is right-handed, so z
//! changes sign here and nowhere else. Both measure in squares.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use meridian_core::geometry::{Aim, Angle, Height, Point, Square};

/// Turns either space into the other.
pub fn mirror(at: Vec3) -> Vec3 {
    Vec3::new(at.x, at.y, -at.z)
}

pub fn place(point: Point) -> Vec3 {
    mirror(IVec3::new(point.x, point.y, point.z).as_vec3()) / Point::SQUARE as f32
}

pub fn point(place: Vec3) -> Point {
    let IVec3 { x, y, z } = (mirror(place) * Point::SQUARE as f32).as_ivec3();
    Point { x, y, z }
}

/// The middle of a square, at a height.
pub fn on(square: Square, height: Height) -> Vec3 {
    place(square.centre(height))
}

/// From -π up to π.
pub fn radians(angle: Angle) -> f32 {
    angle.signed_degrees().to_radians() as f32
}

pub fn angle(radians: f32) -> Angle {
    Angle::from_degrees(f64::from(radians).to_degrees())
}

/// The shorter way from one yaw to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// What turns Bevy's forward to this yaw and pitch.
pub fn rotation(yaw: f32, pitch: f32) -> Quat {
    Quat::from_euler(EulerRot::YXZ, -yaw, pitch, 0.0)
}

pub fn direction(aim: Aim) -> Vec3 {
    rotation(radians(aim.yaw), radians(aim.pitch)) * Vec3::NEG_Z
}

/// The yaw and pitch of a direction.
pub fn bearing(direction: Vec3) -> (f32, f32) {
    (direction.x.atan2(-direction.z), direction.y.atan2(direction.xz().length()))
}

/// The gaze along a direction, as far as the head can turn.
pub fn aim(direction: Vec3) -> Aim {
    let (yaw, pitch) = bearing(direction);
    Aim { yaw: angle(yaw), pitch: angle(pitch) }.clamped()
}

/// From 0 to 1 as `x` goes from 0 to 1, with no corner at either end.
pub fn ease(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// A number from 0 to 1 that looks random. The picture's only source of chance, so that no effect
/// can use up the rules' dice.
pub fn scatter(seed: u32) -> f32 {
    let mut bits = seed.wrapping_add(0x9E37_79B9);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x85EB_CA6B);
    bits ^= bits >> 16;
    // An `f32` holds 24 bits exactly.
    (bits >> 8) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looking_along_z_a_greater_x_is_on_the_right() {
        let eye = on(Square::new(5, 5), Height(0));
        let thing = on(Square::new(6, 9), Height(0));
        let seen = rotation(0.0, 0.0).inverse() * (thing - eye);
        assert_eq!(seen, Vec3::new(1.0, 0.0, -4.0));
    }

    #[test]
    fn a_gaze_points_where_the_rules_say() {
        let eye = Square::new(5, 5).centre(Height(9));
        let target = Square::new(2, 11).centre(Height(1));
        let expected = (place(target) - place(eye)).normalize();
        assert!(direction(Aim::between(eye, target)).abs_diff_eq(expected, 1e-4));
    }
}
