//! The marks of danger that both views draw over their picture. Each has a shape as well as a colour.

mod badges;
mod noise;
mod scanners;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontId};
use meridian_core::session::Session;
use meridian_game::{FrozenMoment, Peril, Shown};
use meridian_storage::Settings;
use meridian_view::camera::Viewpoint;
use meridian_view::coordinates;
use meridian_view::modern::{Ink, Ledges};
use meridian_view::retro::Inks;
use meridian_widgets::{EguiCanvas, theme};

use crate::Projector;

/// The most pressing is placed first.
pub fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let is_in_robot = |viewpoint: Single<&Viewpoint>| !viewpoint.is_aloft && !viewpoint.is_gliding();
    let marks = (draw_ledges, noise::draw, badges::draw_prospect, scanners::draw).chain().run_if(is_in_robot);
    (badges::draw_standing, marks).chain()
}

/// The colours and the type of the view that is shown.
struct Style {
    calm: Color32,
    wary: Color32,
    alarm: Color32,
    ink: Color32,
    ground: Color32,
    font: FontId,
    rounding: f32,
}

impl Style {
    fn colour_of(&self, peril: Peril) -> Color32 {
        match peril {
            Peril::None | Peril::Later => self.calm,
            Peril::Soon => self.wary,
            Peril::HalfSeen | Peril::Seen => self.alarm,
        }
    }
}

/// What a mark is drawn with.
#[derive(SystemParam)]
pub struct Marking<'w, 's> {
    canvas: EguiCanvas<'w, 's>,
    projector: Projector<'w, 's>,
    session: Shown<'w, 's, &'static Session>,
    settings: Res<'w, Settings>,
}

impl Marking<'_, '_> {
    fn painter(&mut self) -> egui::Painter {
        crate::painter(&self.canvas.context())
    }

    /// The 1986 view keeps to its four colours.
    fn style(&self) -> Style {
        if !self.projector.is_retro() {
            return Style {
                calm: theme::MIND,
                wary: theme::ENERGY,
                alarm: theme::DANGER,
                ink: theme::PAPER,
                ground: theme::NIGHT.gamma_multiply(0.93),
                font: theme::text(16.0),
                rounding: 13.0,
            };
        }
        let inks = Inks::new(self.session.game().scanners_at_start(), &self.settings);
        let ink = inks.of(Ink::Slope);
        let alarm = inks.of(Ink::Tile);
        let font = FontId::monospace(theme::SMALLEST);
        Style { calm: ink, wary: alarm, alarm, ink, ground: inks.of(Ink::Black), font, rounding: 0.0 }
    }

    /// A plain line of the 1986 view, with a dark edge so that it shows on any of the four colours.
    fn draw_plain_line(&mut self, ends: [egui::Pos2; 2], colour: Color32) {
        let painter = self.painter();
        let painter = painter.with_clip_rect(self.projector.picture(painter.ctx()));
        painter.line_segment(ends, (5.0, self.style().ground));
        painter.line_segment(ends, (2.0, colour));
    }
}

/// The modern view draws these in its picture.
fn draw_ledges(mut marking: Marking, ledges: Shown<&Ledges>) {
    if !marking.projector.is_retro() {
        return;
    }
    let ctx = marking.canvas.context();
    let half_picture = marking.projector.picture(&ctx).width() / 2.0;
    for lip in &ledges.lips {
        // In a full circle, the two ends may be on either side of its seam.
        if let [Some(from), Some(to)] = lip.ends.map(|end| marking.projector.locate(&ctx, end))
            && from.distance(to) < half_picture
        {
            marking.draw_plain_line([from, to], marking.style().ink);
        }
    }
}

/// The line from the scanner to the robot that it noticed, and a box round that. The modern view draws its own.
pub fn draw_fatal_sight(mut marking: Marking, frozen: Shown<&FrozenMoment>) {
    let ctx = marking.canvas.context();
    let robot = frozen.robot;
    let head = marking.projector.locate(&ctx, coordinates::place(robot.eye()));
    let Some(head) = head.filter(|_| marking.projector.is_retro()) else { return };
    let feet = marking.projector.locate(&ctx, coordinates::on(robot.square, robot.feet)).unwrap_or(head);
    let frame = egui::Rect::from_two_pos(head, feet).expand2(egui::vec2(8.0 + (feet.y - head.y) / 2.0, 12.0));

    let corners = [frame.left_top(), frame.right_top(), frame.right_bottom(), frame.left_bottom(), frame.left_top()];
    let alarm = marking.style().alarm;
    for side in corners.windows(2) {
        marking.draw_plain_line([side[0], side[1]], alarm);
    }
    marking.draw_plain_line([marking.projector.picture(&ctx).center_bottom(), frame.center_bottom()], alarm);
}
