//! How a game went: its route over the land, and its height as time passed, each beside a ghost's.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Ui, pos2, vec2};
use meridian_challenge::{Recap, Stop};
use meridian_core::geometry::Height;
use meridian_core::rules::Status;
use meridian_core::tick::Tick;
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_widgets::{MenuUi, Minimap};
use meridian_words::tr;

pub const WIDTH: f32 = 300.0;
const CHART_HEIGHT: f32 = 112.0;

/// A game's line, and whose it is. The name is anybody's text.
pub struct Route<'a> {
    pub name: String,
    pub recap: &'a Recap,
    pub colour: Color32,
}

impl<'a> Route<'a> {
    pub fn own(recap: &'a Recap) -> Self {
        Self { name: tr!("challenge-own-route").into(), recap, colour: ENERGY }
    }

    pub fn ghost(name: String, recap: &'a Recap) -> Self {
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
    ui.section(tr!("challenge-route"));
    let (area, _) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
    map.paint(ui.painter(), area);
    for route in routes.iter().rev() {
        paint_route(ui.painter(), map, area, route);
    }
    ui.section(tr!("challenge-height"));
    height_chart(ui, side, routes);
    for route in routes {
        ui.colored_label(route.colour, format!("{}  {}", route.recap.time().as_clock(), route.name));
    }
}

/// A dot for each stop, joined by a line that is dashed for a hyperspace.
fn paint_route(painter: &Painter, map: &Minimap, area: Rect, route: &Route) {
    let stops = route.stops();
    let place_of = |stop: &Stop| map.place_of(stop.square, area);
    for (from, to) in stops.iter().zip(stops.iter().skip(1)) {
        let ends = [place_of(from), place_of(to)];
        if to.is_by_hyperspace {
            painter.extend(Shape::dashed_line(&ends, (1.5, route.colour), 3.0, 4.0));
        } else {
            painter.line_segment(ends, (4.5, NIGHT));
            painter.line_segment(ends, (2.0, route.colour));
        }
    }
    for stop in stops {
        painter.circle(place_of(stop), 3.2, route.colour, (1.2, NIGHT));
    }
}

fn height_chart(ui: &mut Ui, width: f32, routes: &[Route]) {
    let (whole, _) = ui.allocate_exact_size(vec2(width, CHART_HEIGHT), egui::Sense::hover());
    let area = Rect::from_min_max(whole.min + vec2(1.0, 4.0), whole.max - vec2(5.0, 18.0));
    let chart = Chart::fitting(routes, area);
    let painter = ui.painter();
    painter.hline(area.x_range(), area.bottom(), (1.0, SLATE));
    painter.text(whole.left_bottom(), Align2::LEFT_BOTTOM, Tick(0).as_clock(), theme::text(theme::SMALLEST), DIM);
    painter.text(whole.right_bottom(), Align2::RIGHT_BOTTOM, chart.end.as_clock(), theme::text(theme::SMALLEST), DIM);
    for route in routes.iter().rev() {
        let corners = chart.staircase(route);
        for (&from, &to) in corners.iter().zip(corners.iter().skip(1)) {
            painter.line_segment([from, to], (2.0, route.colour));
        }
        if let Some(&last) = corners.last() {
            painter.circle_filled(last, 3.5, route.colour);
        }
    }
}

/// Time runs across its area, and height up it.
struct Chart {
    area: Rect,
    end: Tick,
    lowest: f32,
    highest: f32,
}

impl Chart {
    fn fitting(routes: &[Route], area: Rect) -> Self {
        let heights = routes.iter().flat_map(Route::stops).map(|stop| f32::from(stop.feet.0));
        Self {
            area,
            end: routes.iter().map(|route| route.recap.time()).max().unwrap_or_default(),
            lowest: heights.clone().fold(f32::MAX, f32::min),
            highest: heights.fold(f32::MIN, f32::max),
        }
    }

    fn point(&self, tick: Tick, feet: Height) -> Pos2 {
        /// Keeps the lowest step off the axis.
        const LIFT: f32 = 3.0;
        let span = (self.highest - self.lowest).max(1.0);
        let across = self.area.width() * tick.0 as f32 / self.end.0.max(1) as f32;
        let up = (self.area.height() - LIFT) * (f32::from(feet.0) - self.lowest) / span;
        pos2(self.area.left() + across, self.area.bottom() - LIFT - up)
    }

    /// The corners of a line that stays level from each stop until the next.
    fn staircase(&self, route: &Route) -> Vec<Pos2> {
        let stops = route.stops();
        let mut corners = Vec::new();
        for (index, stop) in stops.iter().enumerate() {
            let left_at = stops.get(index + 1).map_or(route.recap.time(), |next| next.tick);
            corners.push(self.point(stop.tick, stop.feet));
            corners.push(self.point(left_at, stop.feet));
        }
        corners
    }
}
