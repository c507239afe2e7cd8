//! A landscape's medals: those that the player holds, and what the others ask for.

use std::collections::BTreeSet;

use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke, Ui, vec2};
use meridian_challenge::{Medal, MedalTargets};
use meridian_widgets::MenuUi;
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER};

/// Those that are `new` are ringed.
pub fn medal_row(ui: &mut Ui, targets: MedalTargets, held: &BTreeSet<Medal>, new: &BTreeSet<Medal>) {
    let width = ui.available_width() / 3.0;
    let (row, _) = ui.allocate_exact_size(vec2(3.0 * width, 42.0), egui::Sense::hover());
    for (medal, place) in targets.offered().zip(0_u8..) {
        let area = egui::Rect::from_min_size(row.min + vec2(width * f32::from(place), 0.0), vec2(width, row.height()));
        let (middle, is_held) = (area.left_center() + vec2(18.0, 0.0), held.contains(&medal));
        let response = ui.interact(area, ui.id().with(medal as u8), egui::Sense::hover());
        ui.named(&response, &format!("{medal} medal, {}", if is_held { "held" } else { "not held" }));
        let painter = ui.painter();
        if new.contains(&medal) {
            painter.circle_stroke(middle, 17.5, (1.5, PAPER));
        }
        emblem(painter, middle, medal, is_held);
        let (left, heading) =
            (middle + vec2(23.0, 0.0), if new.contains(&medal) { "New!".into() } else { medal.to_string() });
        painter.text(left, Align2::LEFT_BOTTOM, heading, theme::text(14.0), if is_held { ENERGY } else { PAPER });
        painter.text(
            left,
            Align2::LEFT_TOP,
            targets.condition(medal),
            theme::text(if width < 125.0 { 11.0 } else { 13.0 }),
            DIM,
        );
    }
}

/// A clock, a gem, and a shut eye.
fn emblem(painter: &Painter, middle: Pos2, medal: Medal, is_held: bool) {
    let (fill, ink) = if is_held { (ENERGY, NIGHT) } else { (NIGHT, DIM) };
    painter.circle(middle, 14.0, fill, (1.0, if is_held { ENERGY } else { DIM.gamma_multiply(0.5) }));
    let line = |points: &[(f32, f32)]| {
        painter.add(Shape::line(points.iter().map(|&(x, y)| middle + vec2(x, y)).collect(), Stroke::new(1.6, ink)));
    };
    match medal {
        Medal::Time => {
            painter.circle_stroke(middle, 8.5, (1.6, ink));
            line(&[(0.0, -5.5), (0.0, 0.0), (4.0, 2.0)]);
        }
        Medal::Energy => {
            let corners = [(-6.0, 0.0), (0.0, -9.0), (6.0, 0.0), (0.0, 9.0)].map(|(x, y)| middle + vec2(x, y));
            painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        }
        Medal::Unseen => {
            line(&[(-9.0, -3.0), (-5.0, 0.5), (0.0, 2.0), (5.0, 0.5), (9.0, -3.0)]);
            [(-5.0, 0.5), (0.0, 2.0), (5.0, 0.5)].into_iter().for_each(|(x, y)| line(&[(x, y), (x * 1.4, y + 4.5)]));
        }
    }
}
