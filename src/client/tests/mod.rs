//! The whole client with no window and no GPU, worked by the same messages that devices send. Widgets
//! are found by name, as a screen reader finds them.

mod ascent;
mod carrying;
mod challenges;
mod devices;
mod editor;
mod games;
mod idling;
mod isolation;
mod layout;
mod menus;
mod original_rules;
mod picture;
mod playing;
mod races;
mod random_walk;
mod saving;
mod screens;
mod storing;
mod tuning;
mod workbench;

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseMotion};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiOutput, EguiPrimaryContextPass, egui};

use super::Launch;
use super::app::{Menu, Notices, ReturnStack, Screen, engine};
use super::game::{ActiveGame, ShownGame};
use super::platform::FileOpened;
use super::storage::Storage;
use super::ui::UiSystems;
use crate::console::ConsoleCommand;
use crate::difficulty::Level;
use crate::generate::LandscapeId;
use crate::geometry::Square;
use crate::rules::{Digest, Origin};
use crate::session::Session;
use crate::solver::{Pace, Search};
use crate::task::Task;
use crate::testing::frozen_curves;

const WINNING_SCRIPT: &str = include_str!("../../../tests/win-level-1.txt");
const LEVEL_1: Origin = Origin::Level { level: Level::FIRST, seed: 0 };

fn level_1() -> LandscapeId {
    LandscapeId::new(LEVEL_1, &frozen_curves())
}

#[derive(Resource, Default)]
struct Painted(Vec<(String, Rect, Rect)>);

fn note_painted(mut context: Single<&mut EguiContext>, mut painted: ResMut<Painted>) {
    let ctx = context.get_mut();
    let mut layers = ctx.memory(|memory| memory.layer_ids().collect::<Vec<_>>());
    layers.extend(Some(egui::LayerId::background()).filter(|layer| !layers.contains(layer)));
    let rect = |area: egui::Rect| Rect::new(area.min.x, area.min.y, area.max.x, area.max.y);
    painted.0 = ctx.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((text, clipped.clip_rect)),
            _ => None,
        });
        let texts = texts.flat_map(|(text, clip)| {
            let rows = text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive());
            let areas = rows.map(|row| row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2()));
            areas.map(move |area| (text.galley.text().into(), rect(area), rect(clip)))
        });
        texts.collect()
    });
}

struct Client {
    app: App,
    window: Entity,
}

impl Client {
    /// A frame is a tenth of a second.
    fn open(folder: &Path, launch: Launch) -> Self {
        let plugins = engine::plugins(WgpuSettings { backends: None, ..default() });
        let plugins = plugins.disable::<bevy::winit::WinitPlugin>().disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins.disable::<bevy::log::LogPlugin>());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        app.insert_resource(Storage::in_folder(folder)).insert_resource(launch).add_plugins(super::plugin).finish();
        app.init_resource::<Painted>().add_systems(EguiPrimaryContextPass, note_painted.after(UiSystems::End));
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut client = Self { app, window };
        client.frames(1);
        client.egui().enable_accesskit();
        client.frames(3);
        client
    }

    fn at_title(folder: &Path) -> Self {
        Self::open(folder, default())
    }

    /// Past the opening shot, if the link has one.
    fn from_link(folder: &Path, query: &str) -> Self {
        let mut client = Self::open(folder, Launch::from_link(query));
        client.begin();
        client
    }

    fn begin(&mut self) {
        self.click_at(vec2(1200.0, 360.0), MouseButton::Left);
    }

    fn drop_file(&mut self, name: &str, text: &str) {
        self.app.world_mut().write_message(FileOpened { name: name.into(), text: Ok(text.into()) });
        self.frames(4);
    }

    /// As closing the window does.
    fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
    }

    fn resize(&mut self, size: Vec2) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(size.x, size.y);
        self.send(bevy::window::WindowResized { window: self.window, width: size.x, height: size.y });
        self.frames(4);
    }

    /// Past the opening shot of level 1 of the frozen curves, with the pointer taken.
    fn in_level_1(folder: &Path) -> Self {
        let mut client = Self::open(
            folder,
            Launch { landscape: Some(level_1()), curves: Some((&frozen_curves()).into()), ..default() },
        );
        client.click_at(vec2(640.0, 360.0), MouseButton::Left);
        client
    }

    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// For background work, which in a test takes the same number of frames on any machine.
    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&mut Self) -> bool) {
        for _ in 0..5_000 {
            if is_so(self) {
                return;
            }
            self.frames(1);
        }
        panic!("it never came about; the screen says {:?}", self.names());
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn session(&self) -> &Session {
        self.active()
    }

    /// Of the one entity that has both.
    #[track_caller]
    fn part_of<Marker: Component, C: Component>(&self) -> &C {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<Marker>>().unwrap().single(world).unwrap()
    }

    #[track_caller]
    fn one<C: Component>(&self) -> &C {
        self.part_of::<C, C>()
    }

    #[track_caller]
    fn active<C: Component>(&self) -> &C {
        self.part_of::<ActiveGame, C>()
    }

    #[track_caller]
    fn shown<C: Component>(&self) -> &C {
        self.part_of::<ShownGame, C>()
    }

    fn all<C: Component>(&self) -> Vec<Entity> {
        let world = self.app.world();
        world.try_query_filtered::<Entity, With<C>>().map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    fn moves(&self) -> usize {
        self.session().playthrough().commands().len()
    }

    fn digest(&self) -> Digest {
        self.session().game().snapshot().digest()
    }

    fn place(&self) -> (Screen, Menu) {
        let menu = self.app.world().get_resource::<State<Menu>>().map_or(Menu::None, |menu| **menu);
        let (states, stack) = ((**self.get::<State<Screen>>(), menu), self.get::<ReturnStack>());
        assert_eq!(states, (stack.screen(), stack.menu()));
        states
    }

    fn was_told(&self, words: &str) -> bool {
        self.get::<Notices>().log.iter().any(|notice| notice.contains(words))
    }

    fn egui(&mut self) -> bevy_egui::egui::Context {
        self.app.world_mut().query::<&mut EguiContext>().single_mut(self.app.world_mut()).unwrap().get_mut().clone()
    }

    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    /// Down and up within one frame, as a quick tap is.
    fn tap(&mut self, key_code: KeyCode) {
        let logical_key = match format!("{key_code:?}").strip_prefix("Key") {
            Some(letter) => Key::Character(letter.to_lowercase().into()),
            None if key_code == KeyCode::Enter => Key::Enter,
            None if key_code == KeyCode::Escape => Key::Escape,
            None => Key::Unidentified(NativeKey::Unidentified),
        };
        self.strike(key_code, logical_key, None);
        self.frames(3);
    }

    fn strike(&mut self, key_code: KeyCode, logical_key: Key, text: Option<&str>) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (logical_key.clone(), text.map(Into::into));
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
        }
    }

    fn type_text(&mut self, text: &str) {
        self.strike(KeyCode::F24, Key::Character(text.into()), Some(text));
        self.frames(1);
    }

    /// Through the console, which is left closed.
    fn enter(&mut self, script: &str) {
        self.tap(KeyCode::Backquote);
        for line in script.lines().filter(|line| ConsoleCommand::parse(line).unwrap().is_some()) {
            self.type_text(line);
            self.strike(KeyCode::Enter, Key::Enter, None);
            self.frames(1);
        }
        self.frames(2);
        self.tap(KeyCode::Backquote);
    }

    /// Turns the gaze by the mouse, until it points at this height above the square.
    fn point_at(&mut self, square: Square, lift: i16) {
        let (session, lift) = (self.session(), crate::geometry::Height(lift));
        let to = square.centre(session.game().board().platform(square).unwrap() + lift);
        let aim = crate::geometry::Aim::between(session.robot().unwrap().eye(), to);
        let turn =
            [aim.yaw - session.gaze.yaw, session.gaze.pitch - aim.pitch].map(crate::client::view::coordinates::radians);
        self.send(MouseMotion { delta: Vec2::from(turn) / crate::client::view::camera::PER_COUNT });
        self.frames(2);
    }

    fn move_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
        self.frames(1);
    }

    fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.move_to(position);
        self.button(button, ButtonState::Pressed);
        self.button(button, ButtonState::Released);
        self.frames(3);
    }

    fn scroll_to_end(&mut self) {
        let (unit, phase) = (bevy::input::mouse::MouseScrollUnit::Line, TouchPhase::Moved);
        self.move_to(vec2(100.0, 300.0));
        self.send(bevy::input::mouse::MouseWheel { unit, x: 0.0, y: -100.0, window: self.window, phase });
        self.frames(8);
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_to(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        [0.5, 1.0].into_iter().for_each(|share| self.move_to(from.lerp(to, share)));
        self.button(MouseButton::Left, ButtonState::Released);
        self.frames(2);
    }

    fn widgets(&mut self) -> Vec<(String, Rect)> {
        self.widgets_where(|_| true)
    }

    fn widgets_where(&mut self, is_wanted: fn(&egui::accesskit::Node) -> bool) -> Vec<(String, Rect)> {
        let output = self.app.world_mut().query::<&EguiOutput>().single(self.app.world()).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let zoom = self.one::<EguiContext>().clone().get_mut().zoom_factor();
        let widgets = nodes.filter(|(_, node)| is_wanted(node)).filter_map(|(_, node)| {
            let (name, area) = (node.label().or(node.value()).or(node.placeholder())?, node.bounds()?);
            let name = if name.is_empty() { node.placeholder()? } else { name };
            let [x0, y0, x1, y1] = [area.x0, area.y0, area.x1, area.y1].map(|edge| edge as f32 * zoom);
            Some((name.into(), Rect::new(x0, y0, x1, y1)))
        });
        let mut widgets: Vec<(String, Rect)> = widgets.collect();
        widgets.sort_by(|a, b| a.1.min.y.total_cmp(&b.1.min.y).then(a.1.min.x.total_cmp(&b.1.min.x)));
        widgets
    }

    fn names(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|(name, _)| name).collect()
    }

    fn shows(&mut self, words: &str) -> bool {
        self.names().iter().any(|name| name.replace('\u{a0}', " ").contains(words))
    }

    #[track_caller]
    fn find(&mut self, name: &str) -> Rect {
        let found = self.widgets().into_iter().find(|widget| widget.0 == name);
        found.unwrap_or_else(|| panic!("no `{name}` among {:?}", self.names())).1
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        let middle = self.find(name).center();
        self.click_at(middle, MouseButton::Left);
    }

    /// Each piece of text that is drawn, once for each of its rows, with the row's place and the part of the window that it is cut to.
    fn painted(&self) -> &[(String, Rect, Rect)] {
        &self.get::<Painted>().0
    }

    fn paints(&self, words: &str) -> bool {
        self.painted().iter().any(|(text, ..)| text.replace('\u{a0}', " ").contains(words))
    }

    /// The solver's commands go to the rules as the player's would.
    fn win(&mut self) {
        let game = self.all::<ActiveGame>()[0];
        let session = self.app.world_mut().get_mut::<Session>(game).unwrap().into_inner();
        let mut search = Search::new(&session.game().snapshot(), Pace::clamped(1.0), Search::THOROUGH);
        for command in search.finish().unwrap().commands {
            session.advance(command.tick - session.game().now());
            session.act(command.aim, command.action).unwrap();
        }
        self.until(|client| client.place().1 == Menu::Result);
    }

    fn click_each(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 0 });
        self.frames(1);
    }

    fn tap_screen(&mut self, position: Vec2) {
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.touch(phase, position));
        self.frames(3);
    }

    fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event.clone()));
        self.app.world_mut().write_message(event);
        self.frames(2);
    }

    fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        pad
    }

    fn press(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.frames(2);
        }
    }
}
