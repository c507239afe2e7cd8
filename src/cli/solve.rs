use super::Stop;

#[derive(clap::Args)]
pub struct Solve {}

impl Solve {
    pub fn run(self) -> Result<(), Stop> {
        Err(Stop::BadInput("this subcommand is not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct Survey {}

impl Survey {
    pub fn run(self) -> Result<(), Stop> {
        Err(Stop::BadInput("this subcommand is not built yet".into()))
    }
}
