//! Notes in a game's record the help that its player has had, where no command would show it.

use bevy::prelude::*;
use meridian_app::{ActiveGame, ReturnStack};
use meridian_core::record::Aid;
use meridian_core::session::Session;
use meridian_storage::Settings;

use super::{Active, ShownGame, Subject, Ticking, TimeWaits};

type ShownInstead = (With<ShownGame>, Without<ActiveGame>);

pub(crate) fn note_aids(
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    active: Active<(&mut Session, Has<Ticking>, Has<TimeWaits>)>,
    shown_instead: Option<Single<(&Session, Option<&Subject>), ShownInstead>>,
) {
    let (mut session, is_ticking, does_time_wait) = active.into_inner();
    if session.game().is_over() {
        return;
    }
    if is_ticking && (settings.game_speed < 1.0 || does_time_wait) {
        session.note_aid(Aid::Slowed);
    }
    let Some(&(other, subject)) = shown_instead.as_deref() else { return };
    if subject == Some(&Subject::Bot) {
        session.note_aid(Aid::Hinted);
    }
    if stack.screen().is_workshop() && other.game().board().terrain() == session.game().board().terrain() {
        session.note_aid(Aid::Inspected);
    }
}
