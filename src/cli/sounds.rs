use super::Stop;

#[derive(clap::Args)]
pub struct Sounds {}

impl Sounds {
    pub fn run(self) -> Result<(), Stop> {
        Err(Stop::BadInput("this subcommand is not built yet".into()))
    }
}
