//! Where the picture is seen from: the robot's eye, or aloft over the map, with glides between.

mod flight;
mod look;
mod orbit;

use bevy::camera::SubCameraView;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;
use meridian_app::{FrameSystems, Scripted};
use meridian_core::rules::{Event, Kind, Status};
use meridian_core::session::Session;
use meridian_game::{GameEvent, GameMode, Shown, ShownGame, ViewOptions, ViewReset};
use meridian_storage::Settings;

pub use self::flight::Flight;
use self::look::Zoom;
pub use self::look::{LookSystems, PER_COUNT, Turning};
pub use self::orbit::Orbit;
use super::coordinates;
use super::modern::Dread;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, Zoom>();
    app.add_plugins(look::plugin).add_systems(Startup, (spawn_camera, turn_off_gpu_clustering)).add_observer(cut);
    app.add_systems(
        Update,
        (orbit::steer_orbit, flight::fly, choose_viewpoint, move_camera)
            .chain()
            .in_set(FrameSystems::Camera)
            .in_set(CameraSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CameraSystems;

#[derive(Component)]
#[require(Viewpoint, Orbit, Turning, PictureArea, RenderLayers)]
pub struct MainCamera;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub eye: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    /// Radians from the top of the picture to the bottom.
    pub field: f32,
    /// From 0 in a robot to 1 over the map.
    pub aloft: f32,
}

#[derive(Component, Default)]
pub struct Viewpoint {
    pub pose: Pose,
    /// Whether it is over the map or on its way there.
    pub is_aloft: bool,
    glide: Option<Glide>,
    /// The next change of place is a cut.
    is_reset: bool,
}

struct Glide {
    from: Pose,
    seconds: f32,
    elapsed: f32,
}

/// The part of the window that no panel hides, in shares of it from the top left. The picture is centred there.
#[derive(Component)]
pub struct PictureArea(pub Rect);

impl Default for PictureArea {
    fn default() -> Self {
        Self(Rect::new(0.0, 0.0, 1.0, 1.0))
    }
}

impl Pose {
    fn toward(self, to: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(to.eye, share),
            yaw: self.yaw + coordinates::turn_between(self.yaw, to.yaw) * share,
            pitch: self.pitch.lerp(to.pitch, share),
            field: self.field.lerp(to.field, share),
            aloft: self.aloft.lerp(to.aloft, share),
        }
    }
}

impl Viewpoint {
    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }
}

/// Our materials light themselves and our lens maps their tones, so everything of Bevy's that would alter them is off.
pub fn plain_camera() -> impl Bundle {
    (Camera3d::default(), Tonemapping::None, DebandDither::Disabled, Msaa::Off, ClusterConfig::None)
}

/// Our cameras have no clusters of lights. Where there are compute shaders Bevy would still make a texture for
/// them, of size zero, and quit on the error. With no renderer there are no such settings.
fn turn_off_gpu_clustering(mut settings: If<ResMut<GlobalClusterSettings>>) {
    settings.gpu_clustering = None;
}

fn spawn_camera(mut commands: Commands) {
    let camera = Camera { clear_color: Color::BLACK.into(), ..default() };
    commands.spawn((Name::new("Camera"), MainCamera, plain_camera(), camera, PrimaryEguiContext));
}

fn cut(reset: On<ViewReset>, shown: Query<(), With<ShownGame>>, mut viewpoint: Single<&mut Viewpoint>) {
    viewpoint.is_reset |= shown.contains(reset.entity);
}

fn choose_viewpoint(
    shown: Shown<(Entity, &Session, &GameMode, &ViewOptions, &Zoom)>,
    flights: Query<&Flight>,
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
    window: Single<&Window>,
    mut events: MessageReader<GameEvent>,
    camera: Single<(&mut Viewpoint, &Orbit, &PictureArea)>,
) {
    let ((game, session, &mode, view, zoom), (mut viewpoint, orbit, area)) = (*shown, camera.into_inner());
    let has_ended = session.player().status == Status::Won || session.game().is_race() && session.game().is_over();
    let is_aloft = view.map || has_ended && scripted.is_none() || mode == GameMode::Preview;
    let aspect = (window.size() * area.0.size()).max(Vec2::ONE) / window.height().max(1.0);
    let goal = if is_aloft {
        let over_map = orbit.pose(session.game().board().terrain(), aspect);
        flights.get(game).ok().filter(|_| !view.map).map_or(over_map, |flight| flight.pose(over_map))
    } else {
        let field = settings.field_of_view.to_radians() / zoom.now;
        // On an upright phone the setting measures the width, or the view would be a slit.
        let field = 2.0 * ((field / 2.0).tan() / aspect.x.clamp(0.6, 1.0)).atan();
        in_robot(session, Pose { field, ..viewpoint.pose }, scripted.is_none())
    };

    let mut from = viewpoint.pose;
    let mut seconds = (is_aloft != viewpoint.is_aloft).then_some(1.1);
    for event in GameEvent::of_player(game, session, &mut events) {
        seconds = match event {
            Event::Transferred { .. } if !is_aloft => Some(0.55),
            Event::UTurned { .. } if !is_aloft => Some(0.25),
            Event::Hyperspaced { .. } | Event::Returned { .. } if !is_aloft => {
                from = Pose { field: 2.7, ..goal };
                Some(0.7)
            }
            Event::Lost { .. } => Some(1.3),
            Event::Won { .. } => Some(1.6),
            _ => seconds,
        };
    }
    let viewpoint = &mut *viewpoint;
    viewpoint.is_aloft = is_aloft;
    viewpoint.glide = seconds.map(|seconds| Glide { from, seconds, elapsed: 0.0 }).or(viewpoint.glide.take());
    if std::mem::take(&mut viewpoint.is_reset) || scripted.is_some() || settings.reduce_motion || view.retro {
        viewpoint.glide = None;
    }
    viewpoint.glide.take_if(|glide| {
        glide.elapsed += time.delta_secs();
        glide.elapsed >= glide.seconds
    });
    viewpoint.pose = viewpoint.glide.as_ref().map_or(goal, |glide| {
        let share = coordinates::ease(glide.elapsed / glide.seconds);
        let mut pose = glide.from.toward(goal, share);
        // An arc, so that a glide does not pass through the land between.
        pose.eye.y += glide.from.eye.distance(goal.eye) * share * (1.0 - share) * 0.3;
        pose
    });
}

/// From the robot's eye along the gaze, or, once the game is lost, toward what ended it.
fn in_robot(session: &Session, last: Pose, faces_culprit: bool) -> Pose {
    let eye = session.robot().map_or(last.eye, |robot| coordinates::place(robot.eye()));
    let culprit = session.player().culprit.and_then(|culprit| session.game().object(culprit));
    match culprit.filter(|culprit| faces_culprit && culprit.kind != Kind::Robot) {
        Some(culprit) => {
            let to_face = coordinates::place(culprit.eye()) - eye;
            let (yaw, pitch) = coordinates::bearing(to_face);
            Pose { eye, yaw, pitch, field: (5.0 / to_face.length()).min(last.field), aloft: 0.0 }
        }
        None => {
            let gaze = session.gaze;
            Pose {
                eye,
                yaw: coordinates::radians(gaze.yaw),
                pitch: coordinates::radians(gaze.pitch),
                aloft: 0.0,
                ..last
            }
        }
    }
}

fn move_camera(
    window: Single<&Window>,
    (time, dread): (Res<Time>, Single<&Dread>),
    camera: Single<(&Viewpoint, &PictureArea, &mut Transform, &mut Projection, &mut Camera)>,
) {
    let (viewpoint, area, mut transform, mut projection, mut camera) = camera.into_inner();
    let Pose { eye, yaw, pitch, field, aloft } = viewpoint.pose;
    // Each unit that is drained wrenches the head, about the sights so that the aim holds.
    let wrench = dread.pulse * dread.pulse * (1.0 - aloft);
    let (roll, field) = (
        Quat::from_rotation_z(0.012 * wrench * (time.elapsed_secs_wrapped() * 19.0).sin()),
        field * (1.0 - 0.035 * wrench),
    );
    *transform = Transform::from_translation(eye).with_rotation(coordinates::rotation(yaw, pitch) * roll);
    if let Projection::Perspective(perspective) = &mut *projection {
        (perspective.fov, perspective.near) = (field.max(0.01), 0.05 + aloft * 0.5);
    }
    // A shifted frustum, since a smaller viewport would shrink egui's screen with it.
    let size = window.physical_size().max(UVec2::ONE);
    let offset = (0.5 - area.0.center()) * size.as_vec2();
    camera.sub_camera_view = (offset != Vec2::ZERO).then_some(SubCameraView { full_size: size, offset, size });
}
