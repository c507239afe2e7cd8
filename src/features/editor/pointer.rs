//! The mouse or a finger on the land: it paints with the brush, or moves the camera.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2, Response, Ui};
use meridian_app::Notify;
use meridian_core::design::{Design, Tool};
use meridian_core::geometry::{Height, Square, Terrain};
use meridian_view::camera::Orbit;
use meridian_view::coordinates;

use super::{LandscapeDraft, Workspace};

const RADIANS_PER_POINT: f32 = 0.006;
const ZOOM_PER_POINT: f32 = 0.003;
/// In points. Within this of a thing, the pointer means that thing and not the land behind it.
const GRASP: f32 = 16.0;

pub struct Stroke {
    /// The pointer is followed over this, since land that rose toward it would draw the stroke on by itself.
    before: Design,
    path: Vec<Square>,
    /// A second finger has come down, so this is a pinch.
    is_cancelled: bool,
    /// Why it has done nothing.
    refusal: Option<String>,
}

impl Stroke {
    pub fn first(&self) -> Option<Square> {
        self.path.first().copied().filter(|_| !self.is_cancelled)
    }
}

/// Between egui's points and the land.
#[derive(Clone, Copy)]
pub struct Lens<'a> {
    pub camera: &'a Camera,
    pub placement: GlobalTransform,
    pub zoom: f32,
}

impl Lens<'_> {
    pub fn locate(&self, place: Vec3) -> Option<Pos2> {
        self.camera.world_to_viewport(&self.placement, place).ok().map(|at| egui::pos2(at.x, at.y) / self.zoom)
    }

    /// The first square at which the ray through this point is under the ground.
    fn square_at(&self, at: Pos2, terrain: &Terrain) -> Option<Square> {
        const STRIDE: f32 = 0.05;
        let ray = self.camera.viewport_to_world(&self.placement, vec2(at.x, at.y) * self.zoom).ok()?;
        let (origin, way) = (coordinates::mirror(ray.origin), coordinates::mirror(*ray.direction));
        let (size, (low, high)) = (f32::from(terrain.size()), terrain.range());
        let [near, far] = [high, low].map(|height| ((height.squares() as f32 - origin.y) / way.y.min(-0.01)).max(0.0));
        (0..=((far - near) / STRIDE) as u32 + 1).find_map(|step| {
            let place = origin + way * (near + step as f32 * STRIDE);
            let is_over_map = place.xz().cmpge(Vec2::ZERO).all() && place.xz().cmplt(Vec2::splat(size)).all();
            let square = is_over_map.then(|| Square::new(place.x as u8, place.z as u8))?;
            let [a, b, c, d] = terrain.corners(square).map(|corner| corner.squares() as f32);
            let (u, v) = (place.x.fract(), place.z.fract());
            (place.y <= a.lerp(b, u).lerp(c.lerp(d, u), v) + 1e-3).then_some(square)
        })
    }

    fn thing_at(&self, at: Pos2, design: &Design) -> Option<Square> {
        let reach = |square: Square, lift: i16| {
            let body = self.locate(coordinates::on(square, design.terrain.floor(square)? + Height(lift)))?;
            Some((body.distance(at), square)).filter(|near| near.0 < GRASP)
        };
        let is_tower = |kind| matches!(kind, meridian_core::rules::Kind::Sentinel);
        let near =
            design.pieces.iter().filter_map(|piece| reach(piece.square, if is_tower(piece.kind) { 16 } else { 5 }));
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
    }
}

pub(super) fn move_camera(
    ui: &Ui,
    land: &Response,
    workspace: &Workspace,
    orbit: &mut Orbit,
    terrain: &Terrain,
    arrows: Vec2,
) {
    let (fingers, is_shifted, seconds) =
        ui.input(|input| (input.multi_touch(), input.modifiers.shift, input.stable_dt));
    let zoom = ui.input(|input| input.smooth_scroll_delta.y * ZOOM_PER_POINT + input.zoom_delta().ln());
    let is_turning =
        land.dragged_by(PointerButton::Secondary) || workspace.is_looking && land.dragged_by(PointerButton::Primary);
    let (turn, slide) = match fingers.filter(|fingers| land.rect.contains(fingers.start_pos)) {
        Some(fingers) => (egui::vec2(-fingers.rotation_delta, 0.0), fingers.translation_delta),
        None if land.dragged_by(PointerButton::Middle) || is_turning && is_shifted => {
            (egui::Vec2::ZERO, land.drag_delta())
        }
        None if is_turning => (land.drag_delta() * RADIANS_PER_POINT, egui::Vec2::ZERO),
        None => default(),
    };
    orbit.steer(vec2(turn.x, -turn.y), if land.contains_pointer() { zoom } else { 0.0 });
    let keys =
        if ui.memory(|memory| memory.focused().is_none()) { arrows * seconds.min(0.1) * 0.6 } else { Vec2::ZERO };
    orbit.slide(vec2(-slide.x, slide.y) / land.rect.height().max(1.0) + keys, terrain);
}

pub(super) fn paint(
    (ui, land, lens): (&Ui, &Response, Lens),
    draft: &mut LandscapeDraft,
    workspace: &mut Workspace,
    commands: &mut Commands,
) {
    let (at, pressed_at, is_down, is_pinch) = ui.input(|input| {
        let pointer = &input.pointer;
        (pointer.interact_pos(), pointer.press_origin(), pointer.primary_down(), input.multi_touch().is_some())
    });
    let design = workspace.stroke.as_ref().map_or(&draft.design, |stroke| &stroke.before);
    let wants_thing = matches!(workspace.brush.tool, Tool::Turn | Tool::Remove) && workspace.stroke.is_none();
    let square_at = |at: Pos2| {
        let ground = lens.square_at(at, &design.terrain);
        let is_taken = ground.is_some_and(|square| design.pieces.iter().any(|piece| piece.square == square));
        (wants_thing && !is_taken).then(|| lens.thing_at(at, design)).flatten().or(ground)
    };
    let pointed = at.filter(|_| land.contains_pointer() || workspace.stroke.is_some()).and_then(square_at);
    // On a slow machine a tap begins and ends within one frame.
    let begins = land.is_pointer_button_down_on() && is_down || land.clicked();
    let first = pressed_at.filter(|_| workspace.stroke.is_none()).and_then(square_at);
    let has_moved = workspace.stroke.is_none() || at.zip(pressed_at).is_some_and(|(at, from)| at.distance(from) > 8.0);
    workspace.pointed = pointed;
    if begins && !workspace.is_looking && workspace.stroke.is_none() {
        workspace.stroke =
            Some(Stroke { before: draft.design.clone(), path: Vec::new(), is_cancelled: false, refusal: None });
    }
    let Some(stroke) = &mut workspace.stroke else { return };
    for square in [first, pointed.filter(|_| has_moved)].into_iter().flatten() {
        if stroke.path.last() != Some(&square) && !stroke.is_cancelled {
            stroke.path.push(square);
            let painted = workspace.brush.stroke(&stroke.before, &stroke.path);
            stroke.refusal = painted.as_ref().err().cloned();
            draft.design = painted.unwrap_or_else(|_| stroke.before.clone());
        }
    }
    if is_pinch && !std::mem::replace(&mut stroke.is_cancelled, true) {
        (draft.design, stroke.refusal) = (stroke.before.clone(), None);
    }
    if let Some(refusal) = workspace.stroke.take_if(|_| !is_down && !is_pinch).and_then(|stroke| stroke.refusal) {
        commands.notify(refusal);
    }
}
