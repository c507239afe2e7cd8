//! Whose curves these are, and the ways to put them to use.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_core::difficulty::Parameters;
use meridian_core::generate::LevelCurves;
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{ActiveGame, CampaignCurves, GameMode, Retune, SetAside, StartGame, UseForCampaign};
use meridian_storage::Settings;
use meridian_widgets::{MenuUi, theme};

use super::draft::SwitchDraft;
use super::{Draft, Preview};

#[derive(SystemParam)]
pub struct Uses<'w, 's> {
    commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
    campaign: Res<'w, CampaignCurves>,
    active: Query<'w, 's, (&'static Session, &'static GameMode), With<ActiveGame>>,
    set_aside: Query<'w, 's, &'static Session, With<SetAside>>,
}

impl Uses<'_, '_> {
    /// Says nothing while they are the player's own and no game differs from them.
    pub fn whose_curves(&mut self, ui: &mut Ui, draft: &mut Draft) {
        let mut played = self.active.iter().filter(|(_, mode)| **mode == GameMode::Campaign);
        let played: Option<LevelCurves> = played.find_map(|(session, _)| match session.game().origin() {
            Origin::Ascent(stage) => Some((&stage.plan().curves).into()),
            _ => session.landscape().curves().cloned(),
        });
        let (words, other) = match (draft.borrowed.clone(), played.as_ref()) {
            (Some(borrowed), _) if Some(&borrowed) == played.as_ref() => ("This game's curves", None),
            (Some(_), _) => ("Curves from a link or a file", None),
            (None, Some(played)) if *played.get() != draft.curves => {
                ("Your own curves, not this game's", Some(played.clone()))
            }
            (None, _) => return,
        };
        ui.horizontal_wrapped(|ui| {
            let unedited =
                draft.borrowed.as_ref().map(|borrowed| borrowed.get().clone()).filter(|curves| *curves != draft.curves);
            ui.colored_label(theme::MIND, format!("{words}{}.", if unedited.is_some() { ", edited" } else { "" }));
            if let Some(unedited) = unedited.filter(|_| ui.button("Drop the edits").clicked()) {
                draft.curves = unedited;
            }
            if ui.button(if other.is_some() { "Show the game's" } else { "Show your own" }).clicked() {
                self.commands.trigger(SwitchDraft(other));
            }
        });
    }

    pub fn play_button(&mut self, ui: &mut Ui, draft: &Draft, preview: &Preview) {
        if ui.main_button("Play this", preview.failure.is_none()).clicked() {
            self.commands.write_message(StartGame::Trial(draft.landscape()));
        }
    }

    pub fn other_buttons(&mut self, ui: &mut Ui, draft: &Draft) {
        let is_new = *self.campaign.curves(&self.settings).get() != draft.curves;
        if ui.add_enabled(is_new, egui::Button::new("Use for the campaign")).clicked() {
            self.commands.trigger(UseForCampaign((&draft.curves).into()));
        }
        if let Ok((session, _)) = self.active.single()
            && let Origin::Level { level, seed } = session.game().origin()
        {
            let scanners = Parameters::new(&draft.curves, level, seed).scanners;
            let button =
                ui.add_enabled(scanners != session.game().parameters(), egui::Button::new("Apply to the running game"));
            if button.on_hover_text("The scanners' curves only. The game will then unlock nothing.").clicked() {
                self.commands.trigger(Retune(scanners));
            }
        }
        if let Ok(session) = self.set_aside.single()
            && ui.button(format!("Back to {}", session.game().origin())).clicked()
        {
            self.commands.write_message(StartGame::AfterTrial);
        }
    }
}
