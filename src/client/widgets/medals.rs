//! A landscape's medals: those that the player holds, and what the others ask for.

use std::collections::BTreeSet;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use meridian_challenge::{Medal, MedalTargets};
use meridian_words::{InWords, medal_condition, tr};

use crate::MenuUi;
use crate::theme::{self, DIM, ENERGY, NIGHT, PAPER};

pub const ROW_HEIGHT: f32 = 42.0;
/// The width of a medal, with the gaps on either side of its words.
const BESIDE_WORDS: f32 = 52.0;
/// A place is at least as wide as a medal's name.
const LEAST_WORDS: f32 = 50.0;

const CLOCK_HANDS: [Vec2; 3] = [vec2(0.0, -5.5), vec2(0.0, 0.0), vec2(4.0, 2.0)];
const GEM: [Vec2; 4] = [vec2(-6.0, 0.0), vec2(0.0, -9.0), vec2(6.0, 0.0), vec2(0.0, 9.0)];
const EYELID: [Vec2; 5] = [vec2(-9.0, -3.0), vec2(-5.0, 0.5), vec2(0.0, 2.0), vec2(5.0, 0.5), vec2(9.0, -3.0)];

/// The medals that are `new` are ringed. Where there is no room for them side by side, they take more rows.
pub fn medal_row(ui: &mut Ui, targets: MedalTargets, held: &BTreeSet<Medal>, new: &BTreeSet<Medal>) {
    for (medal, area) in targets.offered().zip(allocate_places(ui, targets)) {
        let is_held = held.contains(&medal);
        let is_new = new.contains(&medal);
        let response = ui.interact(area, ui.id().with(medal as u8), egui::Sense::hover());
        ui.named(&response, &accessible_name(medal, is_held));

        let painter = ui.painter();
        let middle = area.left_center() + vec2(18.0, 0.0);
        if is_new {
            painter.circle_stroke(middle, 17.5, (1.5, PAPER));
        }
        let colours = if is_held { MedalColours::held() } else { MedalColours::not_held() };
        painter.circle(middle, 14.0, colours.fill, (1.0, colours.rim));
        paint_emblem(painter, middle, medal, colours.emblem);

        let beside = middle + vec2(21.0, 0.0);
        let heading = if is_new { tr!("widget-medal-new").into() } else { medal.in_words() };
        let font = theme::text(theme::SMALLEST);
        painter.text(beside, Align2::LEFT_BOTTOM, heading, font.clone(), colours.heading);
        painter.text(beside, Align2::LEFT_TOP, medal_condition(targets, medal), font, DIM);
    }
}

fn accessible_name(medal: Medal, is_held: bool) -> String {
    let medal = medal.in_words();
    if is_held { tr!("widget-medal-held", medal = medal) } else { tr!("widget-medal-not-held", medal = medal) }
}

/// Each is as wide as its medal's condition needs.
fn allocate_places(ui: &mut Ui, targets: MedalTargets) -> Vec<Rect> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let places = targets.offered().map(|medal| {
            let words = ui.painter().layout_no_wrap(medal_condition(targets, medal), theme::text(theme::SMALLEST), DIM);
            ui.allocate_space(vec2(BESIDE_WORDS + words.size().x.max(LEAST_WORDS), ROW_HEIGHT)).1
        });
        places.collect()
    });
    row.inner
}

struct MedalColours {
    fill: Color32,
    rim: Color32,
    emblem: Color32,
    heading: Color32,
}

impl MedalColours {
    fn held() -> Self {
        Self { fill: ENERGY, rim: ENERGY, emblem: NIGHT, heading: ENERGY }
    }

    fn not_held() -> Self {
        Self { fill: NIGHT, rim: DIM.gamma_multiply(0.5), emblem: DIM, heading: PAPER }
    }
}

/// A clock, a gem, or a shut eye.
fn paint_emblem(painter: &Painter, middle: Pos2, medal: Medal, ink: Color32) {
    let stroke = Stroke::new(1.6, ink);
    let placed = |offsets: &[Vec2]| offsets.iter().map(|&offset| middle + offset).collect();
    match medal {
        Medal::Time => {
            painter.circle_stroke(middle, 8.5, stroke);
            painter.add(Shape::line(placed(&CLOCK_HANDS), stroke));
        }
        Medal::Energy => {
            painter.add(Shape::convex_polygon(placed(&GEM), ink, Stroke::NONE));
        }
        Medal::Unseen => {
            painter.add(Shape::line(placed(&EYELID), stroke));
            let [_, lash_roots @ .., _] = EYELID;
            for root in lash_roots {
                let tip = vec2(root.x * 1.4, root.y + 4.5);
                painter.add(Shape::line(placed(&[root, tip]), stroke));
            }
        }
    }
}
