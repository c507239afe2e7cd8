//! The light by which a race's players are found: each one's shape round their feet, and a thread above them.

use bevy::prelude::*;
use meridian_game::Shown;

use super::Figures;
use super::glow::Glows;
use crate::camera::Viewpoint;
use crate::livery::Livery;

pub(super) fn draw_racers(figures: Shown<&Figures>, (viewpoint, mut glows): (Single<&Viewpoint>, Single<&mut Glows>)) {
    for (figure, seat) in figures.0.iter().filter(|it| !it.is_hidden).filter_map(|it| Some((it, it.seat?))) {
        let (livery, aloft) = (Livery::of(seat), viewpoint.pose.aloft);
        let (colour, width) = (livery.linear(), 0.03 + 0.002 * figure.feet.distance(glows.camera));
        let corners: Vec<_> =
            livery.outline().map(|at| figure.feet + vec3(at.x, 0.1, at.y) * (0.45 + 0.5 * aloft)).collect();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            glows.beam((from, width, colour.extend(1.1)), (to, width, colour.extend(1.1)));
        }
        let head = figure.feet + Vec3::Y * (1.0 + 0.7 * aloft);
        glows
            .beam((head, width, colour.extend(0.9)), (head + Vec3::Y * (2.0 + 4.0 * aloft), width, colour.extend(0.0)));
    }
}
