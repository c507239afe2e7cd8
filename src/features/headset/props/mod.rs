//! All that is in the room and not in the world. It is made anew in each frame, and painted from the back to the front.

mod furniture;
mod hands;
mod layer;

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::session::Session;
use meridian_game::{Beacon, Shown, Target};
use meridian_view::coordinates;

pub use self::layer::{Layer, Vertex};
use crate::gestures::OpenRing;
use crate::pointing::Pointer;
use crate::{Panes, Staging, Tracking, Venue};

#[derive(Component, Clone, Default)]
pub struct Sketch {
    /// It shows the 1986 picture. The other layers show egui's.
    pub panorama: Layer,
    /// What the modern picture lies over.
    pub behind: Layer,
    pub before: Layer,
}

pub fn sketch_props(
    stack: Res<ReturnStack>,
    game: Option<Shown<(&Session, &Target, &Beacon)>>,
    headset: Single<(&Tracking, &Staging, &Pointer, &OpenRing, &Panes, &mut Sketch)>,
) {
    let (tracking, staging, pointer, ring, panes, mut sketch) = headset.into_inner();
    let head = tracking.head.translation;
    let Sketch { panorama, behind, before } = &mut *sketch;
    [&mut *panorama, &mut *behind, &mut *before].into_iter().for_each(|layer| layer.begin(head));

    match staging.venue {
        Venue::Table => furniture::table(behind, staging, tracking.floor),
        Venue::Television => furniture::television(behind, staging, &panes.far, tracking.floor),
        Venue::Panorama => furniture::panorama(panorama, staging),
        Venue::Vista | Venue::Robot => {}
    }

    let is_hidden_by_model = staging.venue == Venue::Table;
    panes.far.iter().filter(|_| is_hidden_by_model).for_each(|pane| behind.pane(pane, panes.canvas));
    before.veil(tracking.head, staging.darkness());
    panes.far.iter().filter(|_| !is_hidden_by_model).for_each(|pane| before.pane(pane, panes.canvas));

    let is_aiming = stack.is_playing() && staging.venue.is_at_the_eye();
    let played = game.as_ref().filter(|_| is_aiming);
    if let Some((session, _, Beacon(Some(square)))) = played.map(|game| &**game)
        && let Some(height) = session.game().board().platform(*square)
    {
        hands::point_the_way(before, tracking, pointer, staging.in_room(coordinates::on(*square, height)));
    }
    let is_usable = played.map(|game| game.1.square.is_ok());
    hands::pointer(before, pointer, is_usable, ring.shown());
    hands::controllers(before, tracking, pointer);
    panes.near.iter().for_each(|pane| before.pane(pane, panes.canvas));
}
