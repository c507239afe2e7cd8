//! The line over the time line: who is playing, where in their game it stands, and at the end how that went.

use meridian_core::rules::{Status, TooMuchWork};
use meridian_core::session::Session;
use meridian_game::{HistoryChecker, ModelTry, Subject};
use meridian_words::{InWords, decimal, player_name, tr};

use super::WatchedGameItem;

pub(super) fn caption(game: &WatchedGameItem) -> String {
    if game.is_past_work_limit() {
        return tr!("hud-replay-too-heavy", reason = TooMuchWork::Replay.in_words());
    }
    if let Some(work) = work_in_hand(game) {
        return work;
    }
    let now = game.session.game().now().as_clock();
    let moment = tr!("hud-replay-moment", now = now, end = game.playback.end.as_clock());
    format!("{moment} · {}", state(game))
}

fn work_in_hand(game: &WatchedGameItem) -> Option<String> {
    let percent = |progress: f32| decimal(progress * 100.0, 0);
    if let Some(driver) = game.driver {
        Some(tr!("hud-replay-solving", percent = percent(driver.0.progress())))
    } else if let Some(HistoryChecker::Checking(task)) = game.checker {
        Some(tr!("hud-replay-checking", percent = percent(task.progress())))
    } else {
        Some(tr!("hud-replay-seeking-comeback", percent = percent(game.replay.comeback_progress()?)))
    }
}

fn state(game: &WatchedGameItem) -> String {
    let session = game.session;
    let subject = &game.replay.subject;
    let who = subject.player_name();
    let is_at_end = game.playback.is_at_end(session);
    if is_at_end && let Subject::Model(ModelTry { cause: Some(cause), .. }) = subject {
        return format!("{} · {}", tr!("hud-replay-lost", who = who), cause.in_words());
    }
    if session.game().has_several_players() {
        return state_among_several(session);
    }
    if game.replay.winnable_at == Some(session.game().now()) {
        return tr!("hud-replay-winnable").into();
    }
    let energy = session.player().energy;
    match (session.player().status, subject) {
        (Status::Won, Subject::OwnGame | Subject::Rewind) => tr!("hud-replay-you-won", energy = energy),
        (Status::Won, _) => tr!("hud-replay-won", who = who, energy = energy),
        (Status::Lost, Subject::OwnGame | Subject::Rewind) => tr!("hud-replay-you-lost").into(),
        (Status::Lost, _) => tr!("hud-replay-lost", who = who),
        (_, Subject::Bot | Subject::Model(_)) if is_at_end => tr!("hud-replay-gave-up", who = who),
        (_, Subject::Record { .. }) if is_at_end => tr!("hud-replay-unfinished").into(),
        (_, Subject::Model(model)) => model_at_play(model, session),
        (_, Subject::Bot | Subject::Solver) => tr!("hud-replay-playing", who = who),
        (_, Subject::Record { .. }) => tr!("hud-replay-recorded").into(),
        (_, Subject::OwnGame | Subject::Rewind) => tr!("hud-replay-own").into(),
    }
}

fn state_among_several(session: &Session) -> String {
    match session.game().winner() {
        Some(winner) => tr!("hud-replay-winner", name = player_name(session, winner)),
        None => tr!("hud-replay-following", name = player_name(session, session.player().id)),
    }
}

fn model_at_play(model: &ModelTry, session: &Session) -> String {
    let origin = session.game().origin();
    let who = model.name;
    let landscape = origin.in_words();
    let seed = origin.seed().to_string();
    let Some(cause) = model.cause else {
        return tr!("hud-replay-model", who = who, landscape = landscape, seed = seed);
    };
    let playing = tr!("hud-replay-model-will-lose", who = who, landscape = landscape, seed = seed);
    format!("{playing} · {}", cause.in_words())
}
