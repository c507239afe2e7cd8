//! How a robot would be seen, and how soon: one badge for where the player stands, and one at the robot under the sights.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};
use meridian_core::geometry::Height;
use meridian_core::rules::LockStage;
use meridian_core::tick::Tick;
use meridian_game::{Outlook, Peril, Shown};
use meridian_solver::{Danger, Exposure};
use meridian_view::coordinates;
use meridian_widgets::{layout, sentence};
use meridian_words::tr;

use super::Marking;
use crate::shapes::draw_eye_in;

const HEIGHT: f32 = 26.0;
const ROOM_FOR_SIGN: f32 = 34.0;
const SHIELD: [egui::Vec2; 6] =
    [vec2(0.0, -9.0), vec2(7.5, -6.0), vec2(6.5, 3.0), vec2(0.0, 9.5), vec2(-6.5, 3.0), vec2(-7.5, -6.0)];
/// Its upper half, which turned over is its lower.
const HOURGLASS: [egui::Vec2; 3] = [vec2(-7.0, -8.5), vec2(7.0, -8.5), vec2(0.0, 0.0)];

/// A scanner's lock has a warning of its own, which takes this badge's place unless worse is to come.
pub fn draw_standing(mut marking: Marking, outlook: Shown<&Outlook>) {
    let Some(danger) = &outlook.standing else { return };
    let is_news = match marking.session.threats().first().map(|lock| lock.stage) {
        None => true,
        Some(LockStage::HalfSeen | LockStage::Hunted { .. }) => danger.wholly_seen_after().is_some(),
        Some(LockStage::LockedOn | LockStage::Draining) => false,
    };
    if is_news {
        let ctx = marking.canvas.context();
        let top = marking.projector.picture(&ctx).center_top() + vec2(0.0, 18.0);
        let text = tr!("hud-badge-own", outlook = describe(danger));
        draw_badge(&mut marking, Align2::CENTER_TOP, top, Peril::of(danger), text);
    }
}

pub fn draw_prospect(mut marking: Marking, outlook: Shown<&Outlook>) {
    /// In squares, from a robot's middle to just clear of its side.
    const HALF_WIDTH: f32 = 0.45;
    let Some(prospect) = &outlook.prospect else { return };
    let painter = marking.painter();
    let ctx = painter.ctx();
    let locate = |height| marking.projector.locate(ctx, coordinates::on(prospect.square, height));
    let feet = locate(prospect.feet);
    let head = locate(prospect.feet + Height::EYE);
    // A robot that is very near reaches out of the picture.
    let at = head.or(feet).unwrap_or(marking.projector.picture(ctx).center());
    let half_width = feet.zip(head).map_or(60.0, |(feet, head)| feet.distance(head) * HALF_WIDTH);
    let beside = at + vec2(half_width + 14.0, 0.0);
    let text = sentence(&describe(&prospect.danger));
    draw_badge(&mut marking, Align2::LEFT_CENTER, beside, Peril::of(&prospect.danger), text);
}

fn describe(danger: &Danger) -> String {
    let is_half_seen = danger.threats.first().is_some_and(|threat| threat.exposure == Exposure::HalfSeen);
    let safe_for = seconds(danger.safe_for);
    let first = match Peril::of(danger) {
        Peril::None => tr!("hud-badge-hidden").into(),
        Peril::Later | Peril::Soon if is_half_seen => tr!("hud-badge-half-seen-in", seconds = safe_for),
        Peril::Later | Peril::Soon => tr!("hud-badge-seen-in", seconds = safe_for),
        Peril::HalfSeen | Peril::Seen if is_half_seen => tr!("hud-badge-half-seen").into(),
        Peril::HalfSeen | Peril::Seen => tr!("hud-badge-seen").into(),
    };
    match worse_to_come(danger) {
        Some(after) => tr!("hud-badge-then-seen", first = first, seconds = seconds(after)),
        None => first,
    }
}

/// When a robot that is first only half seen will have its square seen too.
fn worse_to_come(danger: &Danger) -> Option<Tick> {
    danger.wholly_seen_after().filter(|&after| after > danger.safe_for)
}

/// It is rounded down, so that it never promises more than there is.
fn seconds(time: Tick) -> u32 {
    time.0 / Tick::PER_SECOND
}

fn draw_badge(marking: &mut Marking, anchor: Align2, at: Pos2, peril: Peril, text: String) {
    let painter = &marking.painter();
    let style = marking.style();
    let colour = style.colour_of(peril);
    let words = painter.layout_no_wrap(text, style.font.clone(), style.ink);
    let wanted = anchor.anchor_size(at, vec2(ROOM_FOR_SIGN + words.size().x + 11.0, HEIGHT));
    // A wide 1986 picture is a thin strip, which a badge would hide, with empty space above and below.
    let picture = marking.projector.picture(painter.ctx());
    let strip = (picture.height() < painter.ctx().viewport_rect().height() / 2.0).then_some(picture);
    let Some(area) = layout::find_room(painter.ctx(), wanted, strip.as_slice()) else { return };
    let edge = if peril >= Peril::Soon { Stroke::new(1.5, colour) } else { Stroke::NONE };
    painter.rect(area, style.rounding, style.ground, edge, egui::StrokeKind::Inside);
    draw_sign(painter, area.left_center() + vec2(18.0, 0.0), peril, colour, style.ground);
    painter.galley(area.left_center() + vec2(ROOM_FOR_SIGN, -words.size().y / 2.0), words, style.ink);
}

/// A full shield, a hollow one, an hourglass, a half-shut eye or an open one.
fn draw_sign(painter: &Painter, middle: Pos2, peril: Peril, colour: Color32, ground: Color32) {
    let polygon = |corners: &[egui::Vec2], way: f32, fill| {
        let corners = corners.iter().map(|&corner| middle + corner * way).collect();
        painter.add(Shape::convex_polygon(corners, fill, (1.5, colour)));
    };
    match peril {
        Peril::None => polygon(&SHIELD, 1.0, colour),
        Peril::Later => polygon(&SHIELD, 1.0, ground),
        Peril::Soon => {
            polygon(&HOURGLASS, 1.0, ground);
            polygon(&HOURGLASS, -1.0, colour);
        }
        Peril::HalfSeen => draw_eye_in(painter, middle - vec2(0.0, 2.0), 0.7, LockStage::HalfSeen, [colour, ground]),
        Peril::Seen => draw_eye_in(painter, middle, 0.7, LockStage::LockedOn, [colour, ground]),
    }
}

#[cfg(test)]
mod tests {
    use meridian_core::rules::ObjectId;
    use meridian_solver::Threat;

    use super::*;

    #[test]
    fn being_half_seen_does_not_hide_that_the_square_will_be_seen_next() {
        let threat = |after, exposure| Threat { scanner: ObjectId(0), after: Tick(after * Tick::PER_SECOND), exposure };
        let threats = vec![threat(6, Exposure::HalfSeen), threat(8, Exposure::Seen)];
        let mut danger = Danger { exposure: Exposure::Hidden, safe_for: threats[0].after, threats };
        assert_eq!(describe(&danger), "half seen in 6 s, seen in 8 s");
        danger.threats[0].exposure = Exposure::Seen;
        assert_eq!(describe(&danger), "seen in 6 s");
    }
}
