//! Words that stand at a place of their own: an open ring's choices, and names over the model on the table.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Color32, Pos2};
use meridian_app::ReturnStack;
use meridian_core::rules::Kind;
use meridian_core::session::Session;
use meridian_game::{ACTIONS, Shown, Target};
use meridian_storage::Control;
use meridian_view::modern::{Figure, Figures};
use meridian_widgets::layout::Plate;
use meridian_widgets::theme::{self, DANGER, DIM, ENERGY, MIND, NIGHT, PAPER};
use meridian_widgets::{EguiCanvas, sentence};
use meridian_words::{InWords, tr};

use crate::gestures::{OfferingGame, OpenRing};
use crate::panes::POINTS_IN_A_DEGREE;
use crate::pointing::Pointer;
use crate::rings::{Choice, SPACING};
use crate::{Pane, Panes, Staging, Tracking, Venue};

/// In metres, from the model's head to its name.
const ABOVE_FIGURE: f32 = 0.07;

/// Gives the room that it took. It is drawn at the left edge unless it is to be read where it is drawn.
fn label(
    ctx: &egui::Context,
    at: Option<Pos2>,
    text: &str,
    size: f32,
    [ink, fill]: [Color32; 2],
) -> Option<egui::Rect> {
    let at = at.unwrap_or(ctx.viewport_rect().left_center());
    let plate = Plate { at, anchor: Align2::CENTER_CENTER, widest: 180.0, fill, spared: &[] };
    plate.show(&meridian_hud::painter(ctx), |scale| {
        LayoutJob::simple(text.into(), theme::shrunk(size, scale), ink, plate.widest)
    })
}

fn name_of(choice: Choice, venue: Venue) -> &'static str {
    match choice {
        Choice::Control(Control::Reach) => Control::Reach.brief(),
        Choice::Control(control) => control.name(),
        Choice::TurnLeft => tr!("headset-turn-left"),
        Choice::TurnRight => tr!("headset-turn-right"),
        Choice::Recentre => tr!("headset-recentre"),
        Choice::Surround if venue == Venue::Panorama => tr!("headset-television"),
        Choice::Surround => tr!("headset-panorama"),
    }
}

/// Whether it is an action that the target would not allow.
fn is_in_vain(choice: Choice, session: &Session, target: &Target) -> bool {
    let mut actions =
        ACTIONS.into_iter().filter(|&(control, action)| choice == Choice::Control(control) && action.needs_sights());
    actions.any(|(_, action)| target.square.is_err() || session.check(target.aim, action).is_err())
}

pub fn draw_ring(
    mut canvas: EguiCanvas,
    game: Shown<(OfferingGame, &Session, &Target)>,
    headset: Single<(&Tracking, &Staging, &Pointer, &OpenRing, &mut Panes)>,
) {
    let (offering, session, target) = &*game;
    let (tracking, staging, pointer, open, mut panes) = headset.into_inner();
    let Some(choosing) = open.shown() else { return };
    let ctx = canvas.context();
    let on_television = (staging.venue == Venue::Television)
        .then(|| panes.hit(pointer.aim).map_or(panes.canvas.center(), |(_, at)| at));
    for (place, choice) in choosing.ring.choices().filter(|&(_, choice)| offering.offers(choice, staging.venue)) {
        let colours = match (choosing.chosen == Some(choice), is_in_vain(choice, session, target)) {
            (true, is_in_vain) => [NIGHT, if is_in_vain { DIM } else { ENERGY }],
            (false, true) => [DIM.lerp_to_gamma(NIGHT, 0.35), NIGHT.gamma_multiply(0.95)],
            (false, false) => [PAPER, NIGHT.gamma_multiply(0.95)],
        };
        let degrees = place.as_vec2() * SPACING;
        let at = on_television.map(|middle| middle + egui::vec2(degrees.x, -degrees.y) * POINTS_IN_A_DEGREE);
        if let Some(area) = label(&ctx, at, name_of(choice, staging.venue), 22.0, colours)
            && on_television.is_none()
        {
            panes.pin(Pane::facing(tracking.head.translation, pointer.beside_spot(degrees), area));
        }
    }
}

fn name_on_table(figure: &Figure, session: &Session) -> Option<(String, Color32)> {
    let object = figure.object;
    match figure.seat {
        _ if object.id == session.player().robot => Some((tr!("hud-map-you").into(), MIND)),
        Some(seat) => Some((session.name_of(seat), PAPER)),
        None => (object.kind.is_scanner() && object.kind != Kind::Sentry)
            .then(|| (sentence(&object.kind.in_words()), DANGER)),
    }
}

/// Outside play the whole of egui's screen is on show, so there is nowhere to draw them unseen.
pub fn draw_names(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    game: Shown<(&Session, &Figures)>,
    headset: Single<(&Tracking, &Staging, &mut Panes)>,
) {
    let (session, figures) = *game;
    let (tracking, staging, mut panes) = headset.into_inner();
    let ctx = canvas.context();
    for figure in figures.iter().filter(|_| staging.venue == Venue::Table && stack.is_playing()) {
        if let Some((name, ink)) = name_on_table(figure, session)
            && let Some(area) = label(&ctx, None, &name, 16.0, [ink, NIGHT.gamma_multiply(0.9)])
        {
            let head = staging.in_room(figure.feet + Vec3::Y * 1.7);
            panes.pin(Pane::facing(tracking.head.translation, head + Vec3::Y * ABOVE_FIGURE, area));
        }
    }
}
