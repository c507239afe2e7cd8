//! Whose curves these are, and the buttons that put them into a game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_core::difficulty::Parameters;
use meridian_core::generate::LevelCurves;
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{EndlessCurves, Retune};
use meridian_storage::Settings;
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, tr};

use crate::adopting::UseForEndless;
use crate::draft::{DeleteKeptCurves, Draft, SwitchDraft};
use crate::navigation::{self, WaitingGames};
use crate::preview::Preview;

/// Where curves that are not the player's own come from.
#[derive(Clone, Copy)]
enum Owner {
    Game,
    Kept,
    LinkOrFile,
}

impl Owner {
    fn unedited(self) -> &'static str {
        match self {
            Self::Game => tr!("tuning-owner-game"),
            Self::Kept => tr!("tuning-owner-kept"),
            Self::LinkOrFile => tr!("tuning-owner-link-or-file"),
        }
    }

    fn edited(self) -> &'static str {
        match self {
            Self::Game => tr!("tuning-owner-game-edited"),
            Self::Kept => tr!("tuning-owner-kept-edited"),
            Self::LinkOrFile => tr!("tuning-owner-link-or-file-edited"),
        }
    }
}

#[derive(SystemParam)]
pub struct GameButtons<'w, 's> {
    commands: Commands<'w, 's>,
    endless: Res<'w, EndlessCurves>,
    games: WaitingGames<'w, 's>,
}

impl GameButtons<'_, '_> {
    /// Says nothing while the curves are the player's own and no game differs from them.
    pub fn whose_curves(&mut self, ui: &mut Ui, draft: &mut Draft) {
        let played = self.games.for_keeps().and_then(|session| session.landscape().curves());
        if let Some(session) = self.games.for_keeps()
            && played.is_none()
        {
            let game = session.game().origin().in_words();
            let words = tr!("tuning-game-has-no-curves", game = game, level = draft.level.number());
            ui.colored_label(theme::MIND, words);
        }
        if let Some(borrowed) = draft.borrowed().cloned() {
            let is_kept = draft.kept.contains(borrowed.get());
            let other_owner = if is_kept { Owner::Kept } else { Owner::LinkOrFile };
            let owner = if Some(&borrowed) == played.as_ref() { Owner::Game } else { other_owner };
            ui.horizontal_wrapped(|ui| self.borrowed_row(ui, owner, draft));
            // With an id of its own, the first of the two presses does not carry over to other curves.
            if is_kept && ui.push_id(borrowed.key().to_string(), delete_button).inner {
                self.commands.trigger(DeleteKeptCurves);
            }
        } else if let Some(played) = played
            && *played.get() != draft.curves
        {
            ui.horizontal_wrapped(|ui| self.own_row(ui, played));
        }
    }

    fn borrowed_row(&mut self, ui: &mut Ui, owner: Owner, draft: &mut Draft) {
        let unedited = draft.unedited();
        if draft.curves == unedited {
            ui.colored_label(theme::MIND, owner.unedited());
        } else {
            ui.colored_label(theme::MIND, owner.edited());
            if ui.button(tr!("tuning-drop-edits")).clicked() {
                draft.curves = unedited;
            }
        }
        if ui.button(tr!("tuning-show-own")).clicked() {
            self.commands.trigger(SwitchDraft { borrowed: None });
        }
    }

    fn own_row(&mut self, ui: &mut Ui, played: LevelCurves) {
        ui.colored_label(theme::MIND, tr!("tuning-own-not-games"));
        if ui.button(tr!("tuning-show-games")).clicked() {
            self.commands.trigger(SwitchDraft { borrowed: Some(played) });
        }
    }

    pub fn play_button(&mut self, ui: &mut Ui, draft: &Draft, preview: &Preview) {
        if ui.main_button(tr!("tuning-play-this"), preview.failure.is_none()).clicked() {
            navigation::start_trial(&mut self.commands, draft.landscape());
        }
    }

    pub fn other_buttons(&mut self, ui: &mut Ui, draft: &Draft, settings: &Settings) {
        let is_new = *self.endless.curves(settings).get() != draft.curves;
        if ui.add_enabled(is_new, egui::Button::new(tr!("tuning-use-for-endless"))).clicked() {
            self.commands.trigger(UseForEndless((&draft.curves).into()));
        }
        self.apply_button(ui, draft);
        self.back_button(ui);
    }

    fn apply_button(&mut self, ui: &mut Ui, draft: &Draft) {
        let Some(game) = self.games.active().map(Session::game) else { return };
        let Origin::Level { level, seed } = game.origin() else { return };
        let scanners = Parameters::new(&draft.curves, level, seed).scanners;
        let button = ui.add_enabled(scanners != game.parameters(), egui::Button::new(tr!("tuning-apply")));
        if button.on_hover_text(tr!("tuning-apply-tip")).clicked() {
            self.commands.trigger(Retune(scanners));
        }
    }

    fn back_button(&mut self, ui: &mut Ui) {
        let Some(session) = self.games.set_aside() else { return };
        if ui.button(tr!("tuning-back-to-game", game = session.game().origin().in_words())).clicked() {
            navigation::end_trial(&mut self.commands);
        }
    }
}

fn delete_button(ui: &mut Ui) -> bool {
    ui.careful_choice(tr!("tuning-delete-curves"))
}
