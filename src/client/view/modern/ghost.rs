//! The robots and boulders of a ghost's game, among those of the game that races it.

use bevy::prelude::*;
use meridian_core::rules::{Kind, Object};
use meridian_core::session::Session;
use meridian_game::{Ghost, Shown};

use super::glow::Glows;
use super::objects::presence;
use super::{Figure, SceneInputs};
use crate::camera::Viewpoint;
use crate::coordinates;

const PALE: Vec3 = vec3(0.9, 0.86, 1.0);

/// Both views draw these. The robot that the ghost is in comes first.
#[derive(Component, Default, PartialEq)]
pub struct GhostFigures(pub Vec<Figure>);

pub(super) fn pose_ghost(shown: Shown<(&Session, Option<&Ghost>, &mut GhostFigures)>, viewpoint: Single<&Viewpoint>) {
    let (session, ghost, mut figures) = shown.into_inner();
    let Some(ghost) = ghost.map(|ghost| &ghost.session) else {
        figures.set_if_neq(default());
        return;
    };
    let (game, body) = (ghost.game(), ghost.robot());
    let is_in_both = |object: &Object| {
        session
            .game()
            .objects()
            .any(|own| (own.kind, own.square, own.feet) == (object.kind, object.square, object.feet))
    };
    let built = game.objects().filter(|object| matches!(object.kind, Kind::Robot | Kind::Boulder));
    let others = built.filter(|object| body.is_none_or(|body| body.id != object.id) && !is_in_both(object));
    let pose = |object: Object| {
        let (feet, yaw) = (coordinates::on(object.square, object.feet), coordinates::radians(object.aim.yaw));
        // It must never be in the player's way.
        let is_hidden = !viewpoint.is_aloft && session.robot().is_some_and(|own| own.square == object.square);
        Figure { object, feet, yaw, presence: presence(game, object, 0.0), is_hidden, seat: None }
    };
    figures.set_if_neq(GhostFigures(body.into_iter().chain(others).map(pose).collect()));
}

pub(super) fn draw_ghost(
    shown: Shown<(&GhostFigures, &SceneInputs)>,
    (viewpoint, mut glows): (Single<&Viewpoint>, Single<&mut Glows>),
) {
    let (figures, scene) = *shown;
    for (number, figure) in figures.0.iter().enumerate().filter(|(_, figure)| !figure.is_hidden) {
        let strength = figure.presence * if number == 0 { 2.2 } else { 1.2 };
        glows.outline(scene.model(figure.object.kind), figure.enlarged(viewpoint.pose.aloft), PALE.extend(strength));
        // A thread of light, by which it is found from across the land.
        if number == 0 {
            let head = figure.feet + Vec3::Y * 1.1;
            glows.beam((head, 0.06, PALE.extend(0.7)), (head + Vec3::Y * 3.0, 0.06, PALE.extend(0.0)));
        }
    }
}
