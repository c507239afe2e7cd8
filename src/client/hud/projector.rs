//! Where things are on the screen, in either view.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use meridian_core::geometry::Aim;
use meridian_core::session::Session;
use meridian_view::camera::{MainCamera, Viewpoint};
use meridian_view::coordinates;
use meridian_view::modern::SquareMarks;
use meridian_view::retro::{Letterbox, Placement, pixel_of};

use crate::modern;

/// Finds where on the screen a place is, in either view.
#[derive(SystemParam)]
pub struct Projector<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
    letterbox: Single<'w, 's, &'static Letterbox>,
    viewpoint: Single<'w, 's, &'static Viewpoint>,
}

/// Where a box would like its corner.
pub struct Corner {
    pub at: Pos2,
    /// What the box covers only if it fits nowhere else.
    pub spared: Option<egui::Rect>,
}

impl Projector<'_, '_> {
    pub fn is_retro(&self) -> bool {
        self.letterbox.placement.is_some()
    }

    /// The part of the window that shows the land.
    pub fn picture(&self, ctx: &egui::Context) -> egui::Rect {
        self.letterbox.placement.map_or(ctx.viewport_rect(), |placement| placement.area)
    }

    /// The corner for boxes at the top right. In the retro view they keep to the border if they can.
    pub fn top_right(&self, ctx: &egui::Context) -> Corner {
        match self.letterbox.placement {
            Some(Placement { area, .. }) => Corner { at: area.right_top() + egui::vec2(-4.0, 4.0), spared: Some(area) },
            None => Corner { at: modern::within_margins(ctx).right_top(), spared: None },
        }
    }

    /// Gives nothing for a place that is out of the picture.
    pub fn locate(&self, ctx: &egui::Context, place: Vec3) -> Option<Pos2> {
        let at = match self.letterbox.placement {
            Some(placement) => self.locate_in_letterbox(placement, place),
            None if self.viewpoint.is_surrounding => return None,
            None => self.locate_in_window(ctx, place)?,
        };
        self.picture(ctx).contains(at).then_some(at)
    }

    /// The marked square and what stands on it, which a card should not hide.
    pub(crate) fn beacon_area(
        &self,
        ctx: &egui::Context,
        session: &Session,
        marks: &SquareMarks,
    ) -> Option<egui::Rect> {
        let at = self.locate(ctx, beacon_place(session, marks)?)?;
        Some(egui::Rect::from_min_max(at - egui::vec2(26.0, 36.0), at + egui::vec2(26.0, 14.0)))
    }

    fn locate_in_letterbox(&self, placement: Placement, place: Vec3) -> Pos2 {
        let (yaw, pitch) = coordinates::bearing(place - self.letterbox.eye);
        let aim = Aim { yaw: coordinates::angle(yaw), pitch: coordinates::angle(pitch) };
        locate_aim(&self.letterbox, placement, aim)
    }

    fn locate_in_window(&self, ctx: &egui::Context, place: Vec3) -> Option<Pos2> {
        let (camera, &transform) = *self.camera;
        let at = camera.world_to_viewport(&GlobalTransform::from(transform), place).ok()?;
        Some(egui::pos2(at.x, at.y) / ctx.zoom_factor())
    }
}

/// Where a direction from the eye is in the retro view.
pub fn locate_aim(letterbox: &Letterbox, placement: Placement, aim: Aim) -> Pos2 {
    let pixel = letterbox.locate(pixel_of(aim));
    placement.area.min + egui::vec2(pixel.x as f32, pixel.y as f32) * placement.pixel
}

pub fn beacon_place(session: &Session, marks: &SquareMarks) -> Option<Vec3> {
    let square = marks.beacon?;
    let height = session.game().board().platform(square)?;
    Some(coordinates::on(square, height))
}
