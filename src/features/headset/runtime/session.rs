//! One OpenXR session, from its making to its end. Dropping it closes it.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::render::MainWorld;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy_mod_openxr::environment_blend_mode::OxrEnvironmentBlendModes;
use bevy_mod_openxr::error::OxrError;
use bevy_mod_openxr::helper_traits::ToTransform;
use bevy_mod_openxr::init::{create_xr_session, transfer_xr_resources};
use bevy_mod_openxr::resources::*;
use bevy_mod_openxr::session::{OxrSession, OxrSessionCreateNextChain};
use bevy_mod_xr::session::{XrDestroySessionRender, XrSessionCreated, XrSessionCreatedMessage};
use bevy_mod_xr::spaces::{XrReferenceSpace, XrSpace};
use meridian_view::render::EyePicture;
use openxr::{Event, ReferenceSpaceType, SessionState, SpaceLocationFlags, Time, ViewConfigurationType};

use super::frames::Frames;
use super::hands::Hands;
use super::{Missing, Report};
use crate::Tracking;

/// For a runtime that does not know the floor. The room's origin is about where a head is.
const USUAL_FLOOR: f32 = -1.3;

#[derive(Resource)]
pub struct Link {
    pub frames: Frames,
    pub hands: Hands,
    pub session: OxrSession,
    pub room: XrReferenceSpace,
    pub picture: EyePicture,
    head: XrReferenceSpace,
    floor: Option<XrReferenceSpace>,
    state: SessionState,
    is_running: bool,
    /// The last word of the headset's own sensor, where it has one.
    is_on_a_head: bool,
    /// Where the head was when it was last tracked.
    last_head: Option<Transform>,
    /// When the runtime is to move the room's origin.
    recentres_at: Option<Time>,
    device: RenderDevice,
}

pub enum Closing {
    Ended,
    Lost,
}

impl<Failure: Into<OxrError>> From<Failure> for Closing {
    fn from(_: Failure) -> Self {
        Self::Lost
    }
}

impl Drop for Link {
    /// The runtime's images must outlast the work that draws into them.
    fn drop(&mut self) {
        self.device.poll(PollType::wait_indefinitely()).ok();
    }
}

/// `bevy_mod_openxr` leaves the parts of a session in the two worlds.
fn create_session(render_world: &mut World) -> Option<(OxrSession, Frames, EyePicture)> {
    let mut main_world = render_world.resource_mut::<MainWorld>();
    let formats = Some(vec![TextureFormat::Bgra8UnormSrgb, TextureFormat::Rgba8UnormSrgb]);
    main_world.insert_resource(OxrSessionConfig { formats, ..default() });
    main_world.init_non_send::<OxrSessionCreateNextChain>();
    main_world.init_resource::<XrDestroySessionRender>();
    main_world.init_resource::<Messages<XrSessionCreatedMessage>>();
    main_world.add_schedule(Schedule::new(XrSessionCreated));
    create_xr_session(&mut main_world);
    main_world.remove_resource::<OxrSession>()?;
    let waiter = main_world.remove_resource()?;
    let blend_mode = main_world.remove_resource::<OxrEnvironmentBlendModes>()?.blend_mode();

    render_world.run_system_once(transfer_xr_resources).ok()?;
    let OxrCurrentSessionConfig { resolution, format } = render_world.remove_resource()?;
    let (stream, swapchain, images) =
        (render_world.remove_resource()?, render_world.remove_resource()?, render_world.remove_resource()?);
    let frames = Frames::new(waiter, stream, swapchain, images, blend_mode);
    Some((render_world.remove_resource()?, frames, EyePicture { size: resolution, format }))
}

impl Link {
    pub fn open(render_world: &mut World) -> Result<Self, Missing> {
        let (session, frames, picture) =
            create_session(render_world).ok_or_else(|| Missing::Other("it gave no session".into()))?;
        let space = |kind| session.create_reference_space(kind, Isometry3d::IDENTITY).map_err(OxrError::from);
        Ok(Self {
            frames,
            hands: Hands::new(&session).map_err(OxrError::from)?,
            room: space(ReferenceSpaceType::LOCAL)?,
            head: space(ReferenceSpaceType::VIEW)?,
            floor: space(ReferenceSpaceType::STAGE).ok(),
            session,
            picture,
            state: SessionState::IDLE,
            is_running: false,
            is_on_a_head: true,
            last_head: None,
            recentres_at: None,
            device: render_world.resource::<RenderDevice>().clone(),
        })
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub(super) fn poll(&mut self) -> Result<Vec<Report>, Closing> {
        let instance = self.session.instance().clone();
        let mut buffer = openxr::EventDataBuffer::new();
        while let Some(event) = instance.poll_event(&mut buffer)? {
            match event {
                Event::SessionStateChanged(change) => self.enter(change.state())?,
                Event::UserPresenceChangedEXT(change) => self.is_on_a_head = change.is_user_present(),
                Event::ReferenceSpaceChangePending(change) => self.recentres_at = Some(change.change_time()),
                Event::InstanceLossPending(_) => return Err(Closing::Lost),
                _ => {}
            }
        }
        if self.frames.has_failed {
            return Err(Closing::Lost);
        }
        let Some((time, interval)) = self.frames.next_to_be_played().filter(|_| self.is_running) else {
            return Ok(vec![Report::Waiting]);
        };
        let recentred = self.recentres_at.take_if(|at| at.as_nanos() <= time.as_nanos()).map(|_| Report::Recentred);
        Ok([Report::Running(self.track(time, interval)?)].into_iter().chain(recentred).collect())
    }

    fn enter(&mut self, state: SessionState) -> Result<(), Closing> {
        self.state = state;
        match state {
            SessionState::READY => {
                self.session.begin(ViewConfigurationType::PRIMARY_STEREO)?;
                self.is_running = true;
            }
            SessionState::STOPPING => {
                self.session.end()?;
                self.is_running = false;
                self.frames.forget_time();
            }
            SessionState::EXITING => return Err(Closing::Ended),
            SessionState::LOSS_PENDING => return Err(Closing::Lost),
            _ => {}
        }
        Ok(())
    }

    /// Gives nothing for a space that is not tracked.
    fn locate(&self, space: &XrSpace, time: Time) -> openxr::Result<Option<Transform>> {
        let location = self.session.locate_space(space, &self.room, time)?;
        let is_known = location
            .location_flags
            .contains(SpaceLocationFlags::POSITION_VALID | SpaceLocationFlags::ORIENTATION_VALID);
        let pose = location.pose.to_transform();
        Ok(is_known.then(|| pose.with_rotation(pose.rotation.normalize())).filter(Transform::is_finite))
    }

    fn track(&mut self, time: Time, frame_interval: f32) -> openxr::Result<Option<Tracking>> {
        let is_seen = matches!(self.state, SessionState::VISIBLE | SessionState::FOCUSED) && self.is_on_a_head;
        self.last_head = self.locate(&self.head, time)?.or(self.last_head);
        let Some(head) = self.last_head.filter(|_| is_seen) else { return Ok(None) };
        let has_focus = self.state == SessionState::FOCUSED;
        let hands =
            if has_focus { self.hands.read(&self.session, |space| self.locate(space, time))? } else { [None; 2] };
        let floor = self.floor.map(|floor| self.locate(&floor, time)).transpose()?.flatten();
        let floor = floor.map_or(USUAL_FLOOR, |floor| floor.translation.y);
        Ok(Some(Tracking { head, hands, floor, has_focus, picture: self.picture, frame_interval }))
    }
}
