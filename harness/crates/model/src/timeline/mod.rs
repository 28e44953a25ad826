//! What happened in one cluster, as typed events with their times. `drive` appends to a [`Timeline`], and `judge` reads
//! it. Nothing here assigns blame: the other files of this module only state facts that both of those need.

mod activity;
mod concern;
mod entries;
mod event;
mod failing;
mod repeats;
mod request;
mod signs;
mod steps;
mod time;

pub use self::{
    activity::{Activity, PodActivity},
    concern::{
        Absence, Concern, InstallerRefusal, Leftover, LeftoverState, OtherInstaller, Problem, Removal, UpgradeObstacle,
    },
    entries::{Entry, Timeline},
    event::{
        Backend, Dropped, Event, Harm, Imitation, Install, Limitation, PodInfo, PodState, Process, ProcessExit,
        Service, SkipReason, StartProblem, UnsupportedCertificate, Webhook, WebhookState,
    },
    failing::{Failing, Why},
    repeats::Repeats,
    request::Request,
    steps::{
        Awaited, Difference, Miss, MissKind, Nearest, Obstacle, Outcome, Quantity, ScriptEnding, Submission,
        Surroundings, Unfinished,
    },
    time::Seconds,
};
