//! The one reader of links. An argument, the page's address, a paste and a dropped file all come here, and so all
//! behave alike.

use std::error::Error;

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_challenge::{Link, LinkError, PasteError};
use meridian_core::design::Playable;
use meridian_core::generate::{Land, LandscapeId};
use meridian_storage::{Quality, Settings};
use meridian_words::{InWords, tr};

use super::reloading::ComeBack;
use super::{AddressBar, CampaignReceived, EndlessCurves, GameSource, IfInProgress, PreferredView, Purpose, StartGame};

pub fn plugin(app: &mut App) {
    app.init_resource::<LinkKeys>();
    app.add_observer(take_preferences).add_observer(play_landscape);
}

/// A link that has been read.
pub struct ArrivedLink {
    /// The address of the page that it leads to, which may be empty.
    pub page: String,
    /// What follows the `?`, with any part after a `#` back in its place.
    pub query: String,
    pub contents: Link,
}

#[derive(Debug, thiserror::Error)]
pub enum LinkProblem {
    #[error("{}", tr!("game-link-no-query"))]
    NoQuery,
    #[error("{}", tr!("game-link-names-nothing"))]
    NamesNothing,
    #[error("{}", tr!("game-link-quality"))]
    Quality,
    #[error("{}", .0.in_words())]
    Unreadable(#[from] LinkError),
    /// The feature whose key it holds could not open it.
    #[error(transparent)]
    Refused(Box<dyn Error + Send + Sync>),
}

impl LinkProblem {
    /// The cause may quote the link, which can be of any length.
    pub fn in_a_sentence(&self) -> String {
        tr!("game-link-refused", cause = format!("{:.300}", self.to_string()))
    }
}

/// A made landscape has come from outside, in a link.
#[derive(Event)]
pub struct LandscapeReceived(pub Playable);

type OpenLink = fn(&ArrivedLink, &mut Commands) -> Result<(), LinkProblem>;

/// The keys by which features claim links as theirs.
#[derive(Resource, Default)]
pub struct LinkKeys(Vec<(&'static str, OpenLink)>);

pub trait AddLinkKey {
    /// A link whose query has this key is opened by `open`, in place of having its landscape played.
    fn add_link_key(&mut self, key: &'static str, open: OpenLink) -> &mut Self;
}

impl AddLinkKey for App {
    fn add_link_key(&mut self, key: &'static str, open: OpenLink) -> &mut Self {
        self.world_mut().get_resource_or_init::<LinkKeys>().0.push((key, open));
        self
    }
}

impl ArrivedLink {
    pub fn new(page: &str, query: &str) -> Result<Self, LinkProblem> {
        Ok(Self { page: page.into(), query: Link::whole_query(query), contents: Link::parse(query)? })
    }

    /// Finds the link in text that was typed, pasted or saved.
    pub fn in_text(text: &str) -> Result<Self, LinkProblem> {
        match Link::find(text) {
            Ok(found) => Self::new(&found.page, &found.query),
            Err(PasteError::NoQuery) => Err(LinkProblem::NoQuery),
            Err(PasteError::NoLink) => Err(LinkProblem::NamesNothing),
            Err(unclear) => Err(LinkError::from(unclear).into()),
        }
    }

    /// The value of a key, which is empty if the key stands alone.
    pub fn value(&self, key: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.into_owned())
    }

    pub fn open(&self, keys: &LinkKeys, commands: &mut Commands) -> Result<(), LinkProblem> {
        let Link { landscape, campaign, curves, retro, .. } = &self.contents;
        let come_back = ComeBack::asked_by(self);
        let claim = keys.0.iter().find(|(key, _)| self.value(key).is_some());
        let names_a_game = landscape.is_some() || campaign.is_some();
        let quality =
            self.value("quality").map(|name| name.trim().parse().map_err(|_| LinkProblem::Quality)).transpose()?;
        let has_preferences = curves.is_some() || *retro || quality.is_some();
        if !names_a_game && !has_preferences && come_back.is_none() && claim.is_none() {
            return Err(LinkProblem::NamesNothing);
        }

        commands.trigger(TakePreferences { link: self.contents.clone(), quality, is_own_address: come_back.is_some() });
        if let Some(come_back) = come_back {
            commands.trigger(come_back);
            return Ok(());
        }
        if let Some((_, open)) = claim {
            return open(self, commands);
        }
        if let Some(campaign) = campaign {
            commands.trigger(CampaignReceived { campaign: campaign.clone(), is_shown: true });
            return Ok(());
        }
        match landscape {
            Some(landscape) => commands.trigger(PlayLinked(landscape.clone())),
            None => {
                // The address gets its quality back for as long as that holds.
                let fields = self.query.split('&').filter(|field| !field.starts_with("quality="));
                let rest = fields.collect::<Vec<_>>().join("&");
                let query = if rest.is_empty() { rest } else { Link::in_address(&rest) };
                commands.queue(|world: &mut World| world.resource_mut::<AddressBar>().at_title = query);
            }
        }
        Ok(())
    }
}

/// Applies what a link says besides its landscape, for this visit.
#[derive(Event)]
struct TakePreferences {
    link: Link,
    quality: Option<Quality>,
    /// The game wrote the link itself, so its curves may well be the player's own.
    is_own_address: bool,
}

fn take_preferences(
    request: On<TakePreferences>,
    settings: Res<Settings>,
    mut endless: ResMut<EndlessCurves>,
    mut view: ResMut<PreferredView>,
) {
    view.retro |= request.link.retro;
    view.quality = request.quality.or(view.quality);
    let Some(curves) = &request.link.curves else { return };
    if !request.is_own_address || *curves != endless.curves(&settings) {
        endless.given = Some(curves.clone());
    }
}

/// Plays a landscape that a link names, from where the player left it if they have been there.
#[derive(Event)]
pub(crate) struct PlayLinked(pub LandscapeId);

fn play_landscape(request: On<PlayLinked>, mut commands: Commands, scripted: Option<Res<Scripted>>) {
    if let Land::Made(made) = request.0.land() {
        commands.trigger(LandscapeReceived(made.clone()));
    }
    commands.write_message(StartGame::from_outside(request.0.clone(), scripted.as_deref()));
}

impl StartGame {
    /// Starts a landscape that an argument or a link names. A script must be given the same game every time.
    pub fn from_outside(landscape: LandscapeId, scripted: Option<&Scripted>) -> Self {
        match scripted {
            Some(_) => {
                Self::new(GameSource::Exact(landscape), &Purpose::FOR_KEEPS).if_in_progress(IfInProgress::SetItAside)
            }
            None => Self::play(landscape).if_in_progress(IfInProgress::Resume),
        }
    }
}
