//! What a Helm release could be changed to, and what rendering alone says of each candidate. Only a cluster accepts one.

mod history;
mod identity;
mod outlook;
pub mod values;

pub use self::{
    history::{ChartRepository, History, Published},
    identity::ChartFolder,
    outlook::{Outlook, render},
};
