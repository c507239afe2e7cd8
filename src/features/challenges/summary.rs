//! The account of a finished game, by which its medals are awarded and its route is drawn.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::{AddInTurn, FrameSystems, Menu, StayAwake};
use meridian_challenge::{Medal, Recap, RecapTask, why_no_medals};
use meridian_core::session::Session;
use meridian_game::{Active, Award, MedalBook};
use meridian_platform::SolverTask;
use meridian_storage::{Progress, Saves, Settings, Win};
use meridian_widgets::medals::medal_row;
use meridian_widgets::{AddMenus, MenuUi, Minimap, Page, Slot, card, has_room_for_card};
use meridian_words::{earns_no_medal, next_medal, tr};

use crate::GhostRace;
use crate::route_card::{self, Route, route_card};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Award, Summary>();
    app.add_in_turn(Update, FrameSystems::Features, summarise);
    app.add_menu_part(Menu::RESULT, Slot::Report, show_medals).add_menu_part(Menu::RESULT, Slot::Footer, show_routes);
}

#[derive(Component, Default)]
pub enum Summary {
    #[default]
    NotOver,
    Replaying(SolverTask<Arc<Recap>>),
    Ready {
        recap: Arc<Recap>,
        /// The medals that this game was the first to earn.
        new_medals: BTreeSet<Medal>,
    },
    /// The game's history does not lead to its end.
    Unknown,
}

fn summarise(
    mut commands: Commands,
    active: Active<(&Session, &Award, &mut Summary)>,
    book: Res<MedalBook>,
    mut saves: Saves,
) {
    let (session, award, mut summary) = active.into_inner();
    if !session.game().is_over() {
        *summary = Summary::NotOver;
        return;
    }
    match &mut *summary {
        // A quick win may be over before its medals have been set.
        Summary::NotOver if book.is_working_on(session.landscape().key()) => {}
        Summary::NotOver => {
            let task = RecapTask::of_record(&session.record(), session.landscape().clone());
            *summary = Summary::Replaying(SolverTask::mapped(task, Result::ok));
        }
        Summary::Replaying(task) => match task.poll(&mut commands) {
            Poll::Pending => commands.trigger(StayAwake),
            Poll::Ready(None) => *summary = Summary::Unknown,
            Poll::Ready(Some(recap)) => {
                let new_medals = if award.is_genuine() { award_medals(&recap, &book, &mut saves) } else { default() };
                *summary = Summary::Ready { recap, new_medals };
            }
        },
        Summary::Ready { .. } | Summary::Unknown => {}
    }
}

/// Stores the medals that a win earns, and gives those that are new.
fn award_medals(recap: &Recap, book: &MedalBook, saves: &mut Saves) -> BTreeSet<Medal> {
    let key = recap.landscape.key();
    let earned: BTreeSet<_> = book.of(key).into_iter().flat_map(|targets| targets.earned_by(recap)).collect();
    let new = &earned - &saves.progress.challenges.medals(key);
    saves.progress.update(&mut saves.storage, |progress| {
        progress.challenges.add_medals(key, &new);
        if !recap.was_seen {
            progress.note_unseen(&Win::of(&recap.record, key, recap.energy));
        }
    });
    new
}

fn show_medals(
    InMut(ui): InMut<Ui>,
    active: Active<(&Summary, &Award)>,
    progress: Res<Progress>,
    book: Res<MedalBook>,
) {
    let (Summary::Ready { recap, new_medals }, award) = *active else { return };
    let key = recap.landscape.key();
    let Some(targets) = book.of(key).filter(|_| award.is_genuine()) else { return };
    let held = progress.challenges.medals(key);
    medal_row(ui, targets, &held, new_medals);
    let Some(next) = targets.offered().find(|medal| !held.contains(medal)) else {
        ui.prose(tr!("challenge-every-medal"));
        return;
    };
    match why_no_medals(recap) {
        Some(why) => ui.prose(earns_no_medal(why)),
        None => ui.prose(&next_medal(targets, next)),
    }
}

fn show_routes(
    InMut(ui): InMut<Ui>,
    page: Page,
    active: Active<(&Session, &Summary, Option<&GhostRace>)>,
    settings: Res<Settings>,
    mut map: Local<Option<Minimap>>,
) {
    if page.is_just_opened() {
        *map = None;
    }
    let (session, Summary::Ready { recap, .. }, ghost) = *active else { return };
    let has_moved = recap.stops.len() > 1;
    if !has_moved {
        return;
    }
    let game = session.game();
    let map = map.get_or_insert_with(|| {
        Minimap::of_land(ui.ctx(), game.board().terrain(), game.origin(), settings.colour_blind)
    });
    let mut routes = vec![Route::own(recap)];
    if let Some(ghost) = ghost {
        routes.push(Route::ghost(ghost.name(), &ghost.recap));
    }
    if has_room_for_card(ui.ctx()) {
        let width = route_card::WIDTH.min(ui.ctx().viewport_rect().height() - 300.0);
        card(ui.ctx(), egui::vec2(width, width + 230.0), |ui| route_card(ui, map, &routes));
    } else {
        route_card(ui, map, &routes);
    }
}
