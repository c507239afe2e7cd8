//! Markers: on the map, for robots and scanners; and in a robot, for a beacon that is out of the picture.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{Projector, arrowhead};
use crate::client::game::{Beacon, Exhibit, Shown};
use crate::client::storage::Settings;
use crate::client::ui::{EguiCanvas, keyed, plate, theme};
use crate::client::view::camera::Viewpoint;
use crate::client::view::coordinates;
use crate::client::view::modern::{Figures, Ink, Model};
use crate::client::view::retro::{Inks, Letterbox};
use crate::rules::{Kind, Status};

pub fn draw(
    (mut canvas, lens, shown): (EguiCanvas, Projector, Shown),
    (figures, viewpoint, letterbox, settings): (Res<Figures>, Res<Viewpoint>, Res<Letterbox>, Res<Settings>),
    (beacon, exhibit): (Res<Beacon>, Res<Exhibit>),
) {
    let ctx = canvas.context();
    let (painter, inks) = (super::painter(&ctx), Inks::new(shown.game().scanners_at_start(), settings.colour_blind));
    let (friend, foe) = if letterbox.placement.is_some() {
        (inks.of(Ink::Slope), inks.of(Ink::Tile))
    } else {
        (theme::MIND, theme::DANGER)
    };
    let you = shown.robot().map(|robot| robot.id);
    for figure in figures.0.iter().filter(|_| viewpoint.pose.aloft > 0.9 && shown.status() == Status::Playing) {
        let (name, colour, yaw) = match figure.object.kind {
            Kind::Robot if Some(figure.object.id) == you => {
                ("You", friend, Some(coordinates::radians(shown.gaze().yaw)))
            }
            Kind::Robot => ("", friend, None),
            Kind::Sentinel => ("Sentinel", foe, Some(figure.yaw)),
            Kind::Sentry | Kind::Meanie => ("", foe, Some(figure.yaw)),
            _ => continue,
        };
        let head = figure.feet + Vec3::Y * (Model::of(figure.object.kind).height * 2.0 + 0.2);
        let Some(at) = lens.locate(&ctx, head) else { continue };
        let middle = at - egui::vec2(0.0, 10.0);
        painter.circle(middle, 4.5, colour, (1.0, theme::NIGHT));
        // Its facing, as it would look from straight above.
        if let Some(from_camera) =
            yaw.map(|yaw| yaw - if letterbox.placement.is_some() { 0.0 } else { viewpoint.pose.yaw })
        {
            let way = egui::vec2(from_camera.sin(), -from_camera.cos());
            arrowhead(&painter, middle + way * 16.0, way, 10.0, colour);
        }
        if !name.is_empty() {
            let job = keyed(name, theme::text(14.0), colour, colour, 200.0);
            plate(
                &painter,
                middle - egui::vec2(0.0, 17.0),
                Align2::CENTER_BOTTOM,
                job,
                theme::NIGHT.gamma_multiply(0.9),
            );
        }
    }

    let place = beacon.0.and_then(|square| Some(coordinates::on(square, shown.game().board().platform(square)?)));
    if let Some(place) =
        place.filter(|&place| exhibit.0.is_none() && !viewpoint.is_aloft && lens.locate(&ctx, place).is_none())
    {
        let (yaw, pitch) = coordinates::bearing(place - viewpoint.pose.eye);
        let way =
            egui::vec2(coordinates::turn_between(viewpoint.pose.yaw, yaw), viewpoint.pose.pitch - pitch).normalized();
        let picture = letterbox.placement.map_or(ctx.viewport_rect(), |placement| placement.area);
        arrowhead(&painter, picture.center() + way * picture.size() * 0.36, way, 30.0, friend);
    }
}
