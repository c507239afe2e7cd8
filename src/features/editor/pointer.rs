//! The mouse or a finger on the land: it paints with the brush, or moves the camera.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2, Response, Ui};
use meridian_app::Notify;
use meridian_core::design::{Brush, Design, Tool};
use meridian_core::geometry::{Square, Terrain};
use meridian_view::camera::Orbit;
use meridian_words::InWords;

use crate::projection::LandProjection;
use crate::workspace::{PointerMode, Workspace};

const RADIANS_PER_POINT: f32 = 0.006;
const ZOOM_PER_POINT: f32 = 0.003;
/// How fast the arrow keys slide the land, in heights of the picture a second.
const ARROW_SPEED: f32 = 0.6;
/// In points. A press that has moved no further than this is still a tap on one square.
const TAP_RADIUS: f32 = 8.0;

pub struct Stroke {
    /// The pointer is followed over this, since land that rose toward it would draw the stroke on by itself.
    before: Design,
    path: Vec<Square>,
    /// A second finger has come down, so this is a pinch.
    is_cancelled: bool,
    /// The words for why it has done nothing.
    refusal: Option<String>,
}

impl Stroke {
    fn begin(design: &Design) -> Self {
        Self { before: design.clone(), path: Vec::new(), is_cancelled: false, refusal: None }
    }

    pub fn first_square(&self) -> Option<Square> {
        if self.is_cancelled { None } else { self.path.first().copied() }
    }

    /// Paints the whole path again, with this square at its end.
    fn extend_to(&mut self, square: Square, brush: Brush, design: &mut Design) {
        if self.is_cancelled || self.path.last() == Some(&square) {
            return;
        }
        self.path.push(square);
        match brush.stroke(&self.before, &self.path) {
            Ok(painted) => {
                *design = painted;
                self.refusal = None;
            }
            Err(refusal) => {
                design.clone_from(&self.before);
                self.refusal = Some(refusal.in_words());
            }
        }
    }

    fn cancel(&mut self, design: &mut Design) {
        design.clone_from(&self.before);
        self.is_cancelled = true;
        self.refusal = None;
    }
}

/// What the mouse or the first finger is doing in this frame.
struct PointerState {
    position: Option<Pos2>,
    pressed_at: Option<Pos2>,
    is_down: bool,
    is_pinching: bool,
}

impl PointerState {
    fn read(ui: &Ui) -> Self {
        ui.input(|input| Self {
            position: input.pointer.interact_pos(),
            pressed_at: input.pointer.press_origin(),
            is_down: input.pointer.primary_down(),
            is_pinching: input.multi_touch().is_some(),
        })
    }

    fn is_dragging(&self) -> bool {
        self.position.zip(self.pressed_at).is_some_and(|(now, start)| now.distance(start) > TAP_RADIUS)
    }
}

/// The part of the window that shows the land, as a widget.
pub struct LandArea<'a> {
    pub ui: &'a Ui,
    pub response: Response,
    pub projection: LandProjection<'a>,
}

#[derive(Default)]
struct CameraDrag {
    /// In radians.
    turn: egui::Vec2,
    /// In points.
    slide: egui::Vec2,
}

impl LandArea<'_> {
    pub fn move_camera(&self, mode: PointerMode, arrows: Vec2, terrain: &Terrain, orbit: &mut Orbit) {
        let CameraDrag { turn, slide } = self.camera_drag(mode);
        orbit.steer(vec2(turn.x, -turn.y), self.zoom());
        let dragged = vec2(-slide.x, slide.y) / self.response.rect.height().max(1.0);
        orbit.slide(dragged + self.slide_by_keys(arrows), terrain);
    }

    fn camera_drag(&self, mode: PointerMode) -> CameraDrag {
        let land = &self.response;
        if let Some(fingers) = self.ui.input(|input| input.multi_touch())
            && land.rect.contains(fingers.start_pos)
        {
            return CameraDrag { turn: egui::vec2(-fingers.rotation_delta, 0.0), slide: fingers.translation_delta };
        }
        let is_looking = mode != PointerMode::Paint && land.dragged_by(PointerButton::Primary);
        let is_turning = is_looking || land.dragged_by(PointerButton::Secondary);
        let is_shifted = self.ui.input(|input| input.modifiers.shift);
        if land.dragged_by(PointerButton::Middle) || (is_turning && is_shifted) {
            return CameraDrag { slide: land.drag_delta(), ..default() };
        }
        if is_turning {
            return CameraDrag { turn: land.drag_delta() * RADIANS_PER_POINT, ..default() };
        }
        CameraDrag::default()
    }

    fn zoom(&self) -> f32 {
        if !self.response.contains_pointer() {
            return 0.0;
        }
        self.ui.input(|input| input.smooth_scroll_delta.y * ZOOM_PER_POINT + input.zoom_delta().ln())
    }

    fn slide_by_keys(&self, arrows: Vec2) -> Vec2 {
        // A widget that has the focus has the arrows too.
        if self.ui.memory(|memory| memory.focused().is_some()) {
            return Vec2::ZERO;
        }
        let seconds = self.ui.input(|input| input.stable_dt).min(0.1);
        arrows * seconds * ARROW_SPEED
    }

    /// Finds the square under the pointer, and begins, continues or ends a stroke there.
    pub fn paint(&self, design: &mut Design, workspace: &mut Workspace, commands: &mut Commands) {
        let pointer = PointerState::read(self.ui);
        workspace.pointed = None;
        if self.response.contains_pointer() || workspace.stroke.is_some() {
            workspace.pointed = self.square_at(pointer.position, design, workspace);
        }
        if workspace.stroke.is_none() {
            self.begin_stroke(&pointer, design, workspace);
        }
        let Some(stroke) = &mut workspace.stroke else { return };
        if pointer.is_dragging()
            && let Some(square) = workspace.pointed
        {
            stroke.extend_to(square, workspace.brush, design);
        }
        if pointer.is_pinching {
            stroke.cancel(design);
        } else if !pointer.is_down {
            if let Some(refusal) = &stroke.refusal {
                commands.notify(refusal);
            }
            workspace.stroke = None;
        }
    }

    fn begin_stroke(&self, pointer: &PointerState, design: &mut Design, workspace: &mut Workspace) {
        let is_held = self.response.is_pointer_button_down_on() && pointer.is_down;
        // On a slow machine a tap begins and ends within one frame.
        let is_pressed = is_held || self.response.clicked();
        if !is_pressed || workspace.pointer_mode != PointerMode::Paint {
            return;
        }
        let pressed = self.square_at(pointer.pressed_at, design, workspace);
        let mut stroke = Stroke::begin(design);
        for square in [pressed, workspace.pointed].into_iter().flatten() {
            stroke.extend_to(square, workspace.brush, design);
        }
        workspace.stroke = Some(stroke);
    }

    /// A tool that acts on a thing takes one that is drawn near the point, unless the square there has its own.
    fn square_at(&self, point: Option<Pos2>, design: &Design, workspace: &Workspace) -> Option<Square> {
        let point = point?;
        if let Some(stroke) = &workspace.stroke {
            return self.projection.square_at(point, &stroke.before.terrain);
        }
        let ground = self.projection.square_at(point, &design.terrain);
        let acts_on_things = matches!(workspace.brush.tool, Tool::Turn | Tool::Remove);
        if !acts_on_things || design.pieces.iter().any(|piece| Some(piece.square) == ground) {
            return ground;
        }
        self.projection.thing_at(point, design).or(ground)
    }
}
