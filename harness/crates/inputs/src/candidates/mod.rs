//! What a Helm release could be changed to, and what rendering alone says of each candidate. Only a cluster accepts one.

mod effects;
mod history;
mod identity;
mod outlook;
pub mod values;

pub use self::{
    effects::Effects,
    history::{ChartRepository, History, Published},
    identity::ChartFolder,
    outlook::{Outlook, render},
};
