//! Joins the field that has the focus to a phone's on-screen keyboard.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id, Ui};
use meridian_app::StayAwake;
use meridian_input::Device;
use meridian_platform::TextField;

use crate::EguiCanvas;

/// What passes between a field and the keyboard. It is kept in egui's memory, since a field has only a `Ui`.
#[derive(Clone, Default)]
struct Keyboard {
    /// The field that had the focus in this frame.
    field: Option<TextField>,
    typed: Option<TypedText>,
}

/// A field's whole text, as the keyboard has left it.
#[derive(Clone)]
pub(super) struct TypedText {
    field_id: u64,
    pub text: String,
    pub is_entered: bool,
}

/// Keeps the keyboard up, for this field, until the next frame.
pub(super) fn ask_for(ui: &Ui, field: TextField) {
    ui.data_mut(|data| data.get_temp_mut_or_default::<Keyboard>(Id::NULL).field = Some(field));
}

/// Of the fields that have been drawn in this frame.
pub(crate) fn focused_field(ctx: &Context) -> Option<TextField> {
    ctx.data(|data| data.get_temp::<Keyboard>(Id::NULL))?.field
}

pub(super) fn take_typed(ui: &Ui, field: Id) -> Option<TypedText> {
    ui.data_mut(|data| {
        let keyboard = data.get_temp_mut_or_default::<Keyboard>(Id::NULL);
        keyboard.typed.take_if(|typed| typed.field_id == field.value())
    })
}

/// Shows or hides the keyboard, and keeps what was typed on it for the next frame.
pub fn run_keyboard(mut commands: Commands, mut canvas: EguiCanvas) {
    let ctx = canvas.context();
    let keyboard = ctx.data_mut(|data| data.remove_temp::<Keyboard>(Id::NULL)).unwrap_or_default();
    let field = if crate::device(&ctx) == Device::Touch { keyboard.field } else { None };
    let field_id = field.as_ref().map(|field| field.id);
    if field.is_some() {
        commands.trigger(StayAwake);
    }
    if let Some(typed) = meridian_platform::on_screen_keyboard(field)
        && let Some(field_id) = field_id
    {
        let typed = TypedText { field_id, text: typed.text, is_entered: typed.is_entered };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Keyboard { field: None, typed: Some(typed) }));
    }
}
