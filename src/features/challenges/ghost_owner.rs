//! Whose win a ghost is, and the words that name them.

use meridian_storage::Rival;
use meridian_words::tr;

#[derive(Clone)]
pub(crate) struct GhostOwner {
    rival: Rival,
    /// It may be anybody's text. It is empty unless a sender gave one.
    name: String,
}

impl GhostOwner {
    pub fn sender(name: &str) -> Self {
        Self { rival: Rival::Sender, name: name.into() }
    }

    pub fn rival(rival: Rival) -> Self {
        Self { rival, name: String::new() }
    }

    pub fn name(&self) -> String {
        tr!("challenge-ghost-name", who = self.variant(), name = self.name)
    }

    /// The name that goes with the ghost's game if it is passed on. The player's own best has none.
    pub fn name_to_send(&self) -> Option<String> {
        match self.rival {
            Rival::Sender => Some(self.name.clone()),
            Rival::Novice | Rival::Practised | Rival::Expert => Some(title_of(self.rival).into()),
            Rival::Best | Rival::Nobody => None,
        }
    }

    /// How the player stands against them.
    pub fn lead_over(&self, seconds: f64) -> String {
        let (who, name) = (self.variant(), &self.name);
        match seconds.round() as i32 {
            0 => tr!("challenge-level-with", who = who, name = name),
            lead @ 1.. => tr!("challenge-ahead-of", who = who, name = name, seconds = lead),
            lead => tr!("challenge-behind", who = who, name = name, seconds = lead.unsigned_abs()),
        }
    }

    pub fn no_win_notice(&self) -> String {
        tr!("challenge-no-ghost", who = self.variant(), name = self.name)
    }

    /// Each has a variant of every message, since a language may change a name to suit its sentence.
    fn variant(&self) -> &'static str {
        match self.rival {
            Rival::Sender if !self.name.is_empty() => "named",
            Rival::Sender | Rival::Nobody => "unnamed",
            Rival::Best => "best",
            Rival::Novice => "novice",
            Rival::Practised => "practised",
            Rival::Expert => "expert",
        }
    }
}

/// A rival's name where it stands alone.
pub(crate) fn title_of(rival: Rival) -> &'static str {
    match rival {
        Rival::Sender => tr!("challenge-somebody"),
        Rival::Best => tr!("challenge-rival-best"),
        Rival::Novice => tr!("challenge-rival-novice"),
        Rival::Practised => tr!("challenge-rival-practised"),
        Rival::Expert => tr!("challenge-rival-expert"),
        Rival::Nobody => tr!("challenge-rival-nobody"),
    }
}
