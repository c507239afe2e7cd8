//! How a game went: its route over the land, and its height as time passed, each beside a ghost's.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use meridian_challenge::{Recap, Stop};
use meridian_core::rules::Status;
use meridian_core::tick::Tick;
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_widgets::{MenuUi, Minimap};

pub const WIDTH: f32 = 300.0;

/// A game's line, and whose it is. The name is anybody's text.
pub struct Route<'a> {
    pub name: &'a str,
    pub recap: &'a Recap,
    pub colour: Color32,
}

impl<'a> Route<'a> {
    pub fn own(recap: &'a Recap) -> Self {
        Self { name: "you", recap, colour: ENERGY }
    }

    pub fn ghost(name: &'a str, recap: &'a Recap) -> Self {
        Self { name, recap, colour: PAPER }
    }

    /// The last hyperspace of a win leads off the land.
    fn stops(&self) -> &[Stop] {
        let is_won = self.recap.record.last.status() == Status::Won;
        match self.recap.stops.split_last() {
            Some((last, before)) if is_won && last.is_by_hyperspace => before,
            _ => &self.recap.stops,
        }
    }
}

/// The first route is drawn on top.
pub fn route_card(ui: &mut Ui, map: &Minimap, routes: &[Route]) {
    let side = ui.available_width().min(WIDTH);
    ui.section("Route");
    let (area, _) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
    map.paint(ui.painter(), area);
    for route in routes.iter().rev() {
        let places: Vec<_> =
            route.stops().iter().map(|stop| (map.place_of(stop.square, area), stop.is_by_hyperspace)).collect();
        for pair in places.windows(2) {
            let ends = [pair[0].0, pair[1].0];
            if pair[1].1 {
                ui.painter().extend(Shape::dashed_line(&ends, (1.5, route.colour), 3.0, 4.0));
            } else {
                ui.painter().line_segment(ends, (4.5, NIGHT));
                ui.painter().line_segment(ends, (2.0, route.colour));
            }
        }
        places.iter().for_each(|&(at, _)| _ = ui.painter().circle(at, 3.2, route.colour, (1.2, NIGHT)));
    }
    ui.section("Height");
    height_chart(ui, side, routes);
    for route in routes {
        ui.colored_label(route.colour, format!("{}  {}", route.recap.time().as_clock(), route.name));
    }
}

fn height_chart(ui: &mut Ui, width: f32, routes: &[Route]) {
    let (whole, _) = ui.allocate_exact_size(vec2(width, 112.0), egui::Sense::hover());
    let (area, painter) = (Rect::from_min_max(whole.min + vec2(1.0, 4.0), whole.max - vec2(5.0, 18.0)), ui.painter());
    let heights = || routes.iter().flat_map(Route::stops).map(|stop| f32::from(stop.feet.0));
    let (low, high) = (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
    let end = routes.iter().map(|route| route.recap.time()).max().unwrap_or_default();
    let x = |tick: Tick| area.left() + area.width() * tick.0 as f32 / end.0.max(1) as f32;
    let y = |feet: i16| area.bottom() - 3.0 - (area.height() - 3.0) * (f32::from(feet) - low) / (high - low).max(1.0);
    painter.hline(area.x_range(), area.bottom(), (1.0, SLATE));
    painter.text(whole.left_bottom(), Align2::LEFT_BOTTOM, Tick(0).as_clock(), theme::text(12.0), DIM);
    painter.text(whole.right_bottom(), Align2::RIGHT_BOTTOM, end.as_clock(), theme::text(12.0), DIM);
    for route in routes.iter().rev() {
        let leaving = route.stops().iter().skip(1).map(|next| next.tick).chain([route.recap.time()]);
        let steps = route
            .stops()
            .iter()
            .zip(leaving)
            .flat_map(|(stop, left)| [stop.tick, left].map(|at| pos2(x(at), y(stop.feet.0))));
        let steps: Vec<Pos2> = steps.collect();
        steps.windows(2).for_each(|ends| _ = painter.line_segment([ends[0], ends[1]], Stroke::new(2.0, route.colour)));
        steps.last().into_iter().for_each(|&last| _ = painter.circle_filled(last, 3.5, route.colour));
    }
}
