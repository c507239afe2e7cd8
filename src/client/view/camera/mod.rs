//! Where the picture is seen from: the robot's eye, or aloft over the map, with glides between.

mod flight;
mod look;
mod orbit;
mod viewpoint;

use bevy::camera::SubCameraView;
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;
use meridian_app::FrameSystems;
use meridian_core::session::Session;

pub use self::flight::{Flight, Hop};
use self::look::Zoom;
pub use self::look::{LookSystems, PER_COUNT, Turning};
pub use self::orbit::{Orbit, Vantage};
pub use self::viewpoint::{Pose, Viewpoint};
use super::coordinates;
use super::modern::Dread;
use super::render::{WindowPasses, camera_with};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Session, Zoom>();
    app.add_plugins(look::plugin).add_observer(viewpoint::cut_on_reset);
    app.add_systems(Startup, spawn_camera);
    let systems = (
        orbit::place_orbit,
        orbit::steer_orbit,
        flight::fly,
        flight::take_off,
        viewpoint::choose_goal,
        viewpoint::begin_glides,
        viewpoint::glide,
        move_camera,
        centre_picture,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSystems::Camera).in_set(CameraSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraSystems;

#[derive(Component)]
#[require(Viewpoint, Orbit, Turning, PictureArea)]
pub struct MainCamera;

/// The part of the window that no panel hides, in shares of it from the top left. The picture is centred there.
#[derive(Component)]
pub struct PictureArea(pub Rect);

impl Default for PictureArea {
    fn default() -> Self {
        Self(Rect::new(0.0, 0.0, 1.0, 1.0))
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), MainCamera, camera_with(WindowPasses, default()), PrimaryEguiContext));
}

fn move_camera(time: Res<Time>, camera: Single<(&Viewpoint, &Dread, &mut Transform, &mut Projection)>) {
    let (viewpoint, dread, mut transform, mut projection) = camera.into_inner();
    let Pose { eye, yaw, pitch, field, aloft } = viewpoint.pose;
    // Each unit that is drained wrenches the head, about the sights so that the aim holds.
    let wrench = dread.pulse * dread.pulse * (1.0 - aloft);
    let roll = Quat::from_rotation_z(0.012 * wrench * (time.elapsed_secs_wrapped() * 19.0).sin());
    *transform = Transform::from_translation(eye).with_rotation(coordinates::rotation(yaw, pitch) * roll);
    if let Projection::Perspective(perspective) = &mut *projection {
        perspective.fov = (field * (1.0 - 0.035 * wrench)).max(0.01);
        perspective.near = 0.05 + aloft * 0.5;
    }
}

/// The frustum is shifted, since a smaller viewport would shrink egui's screen with it.
fn centre_picture(window: Single<&Window>, camera: Single<(&PictureArea, &mut Camera)>) {
    let (PictureArea(area), mut camera) = camera.into_inner();
    let size = window.physical_size().max(UVec2::ONE);
    let offset = (0.5 - area.center()) * size.as_vec2();
    camera.sub_camera_view = (offset != Vec2::ZERO).then_some(SubCameraView { full_size: size, offset, size });
}
