//! Rebinding.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use crate::client::app::states::{Flow, Menu};
use crate::client::input::{Layout, Typing};
use crate::client::storage::Settings;
use crate::client::storage::controls::{Binding, Control};
use crate::client::ui::{self, EguiCanvas, MenuUi, PadPresses, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(PostUpdate, listen.run_if(in_state(Menu::Controls)).before(bevy_egui::EguiPostUpdateSet::EndPass));
    app.add_systems(OnExit(Menu::Controls), |mut listening: ResMut<Listening>, mut typing: ResMut<Typing>| {
        (*listening, *typing) = default()
    });
}

/// The control that the next press will be bound to, and the binding that it replaces.
#[derive(Resource, Default)]
pub struct Listening(Option<(Control, Option<Binding>)>);

fn listen(
    (keys, mouse, pads): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, PadPresses),
    (layout, touches): (Res<Layout>, Res<Touches>),
    (mut listening, mut settings, mut typing): (ResMut<Listening>, ResMut<Settings>, ResMut<Typing>),
) {
    let Some((control, old)) = listening.0 else {
        // The click that became a binding must not press a button too.
        if *typing == Typing::Binding
            && mouse.get_pressed().len() + mouse.get_just_released().len() + keys.get_pressed().len() == 0
        {
            *typing = Typing::Nothing;
        }
        return;
    };
    let key = keys.get_just_pressed().next().map(|&key| layout.binding(key));
    match key.or(mouse.get_just_pressed().next().copied().map(Binding::Mouse)).or(pads.any().map(Binding::Pad)) {
        None if !touches.any_just_pressed() => return,
        None => {}
        Some(Binding::Key(KeyCode::Escape)) if control != Control::Pause => {}
        Some(Binding::Key(KeyCode::Delete)) => settings.bindings.replace(control, old, None),
        new => settings.bindings.replace(control, old, new),
    }
    listening.0 = None;
}

pub fn draw(
    mut canvas: EguiCanvas,
    mut flow: Flow,
    (mut listening, mut settings, mut typing): (ResMut<Listening>, ResMut<Settings>, ResMut<Typing>),
) {
    let is_free = *typing != Typing::Binding;
    ui::sheet(&canvas.context(), "controls", 540.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.title("Keys and buttons");
        if ui.choice("Back", "") && is_free {
            flow.back();
        }
        if ui.choice("Restore the defaults", "") && is_free {
            settings.bindings = default();
        }
        ui.prose("Choose one, then press its replacement. [Delete] clears it and [Esc] keeps it.");
        for control in Control::buttons() {
            ui.horizontal_wrapped(|ui| {
                let taken = ui.label(control.name()).rect.width();
                ui.add_space(140.0 - taken);
                for binding in settings.bindings.of(control).iter().copied().map(Some).chain([None]) {
                    let name = match binding {
                        _ if listening.0 == Some((control, binding)) => "Press...".into(),
                        Some(pad @ Binding::Pad(_)) if !Layout::name(pad).starts_with("Pad") => {
                            format!("Pad {}", Layout::name(pad))
                        }
                        Some(binding) => Layout::name(binding),
                        None => "+".into(),
                    };
                    if ui.add(egui::Button::new(name).selected(listening.0 == Some((control, binding)))).clicked()
                        && is_free
                    {
                        (listening.0, *typing) = (Some((control, binding)), Typing::Binding);
                    }
                }
            });
            for &binding in settings.bindings.of(control) {
                if let Some(other) = settings.bindings.clash(control, binding) {
                    ui.label(
                        RichText::new(format!("Clash: {} also works {}", Layout::name(binding), other.name()))
                            .color(theme::DANGER),
                    );
                }
            }
        }
    });
}
