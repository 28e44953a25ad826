//! The command line.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use kubematrix_host::cache::Mirror;
use kubematrix_model::{
    record::ProviderName,
    version::{Range, Reported},
};

const AFTER_HELP: &str = "\
VERSIONS: 1.18..1.30 (inclusive), 1.29.. (to the newest), 1.22,v1.30.3, latest, last:4,
next (the coming minor's newest pre-release)

Exit status: 0 no tested claim failed; 1 a claim failed; 2 bad arguments, config or input;
3 a fault of ours, or nothing could be tested; 130 or 143 interrupted";

#[derive(Parser)]
#[command(name = "kubematrix", version, about, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the matrix in matrix.toml
    #[command(after_help = AFTER_HELP)]
    Run(Run),
    /// Judge manifests, charts, a whole repository or a live cluster, with no config
    #[command(after_help = AFTER_HELP)]
    Check(Box<Check>),
    /// Say why a cell is what it is
    Explain(Explain),
    /// Start a cluster and a shell or command that uses it
    Shell(Shell),
    /// Print stored results
    Report(Report),
    /// Download everything that a run needs, so that it can run offline
    Fetch(Fetch),
    /// Show what changed between two results; exit 1 on a regression
    Diff(Diff),
    /// Join the results of several shards or machines
    Merge(Merge),
    /// Find the order in which to upgrade operators and a cluster, from stored results
    Plan(Plan),
    /// Write a matrix.toml, a first scenario and a workflow for the repository in this directory
    Init(Fetching),
    /// Check what this host can run, and say how to fix what it cannot
    Doctor,
    /// Remove what killed runs left behind
    Clean {
        /// Also remove the downloads that a newer patch or image in the cache has superseded
        #[arg(long)]
        cache: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the JSON Schema of a kind of file
    Schema { of: Schema },
    /// Helper processes that kubematrix starts for itself
    #[command(hide = true, subcommand)]
    Internal(Internal),
}

#[derive(Args)]
pub struct Run {
    /// The Kubernetes versions [default: `kubernetes` in the config]
    pub versions: Option<Range>,
    /// The config
    #[arg(long, value_name = "FILE", default_value = DEFAULT_CONFIG)]
    pub config: PathBuf,
    /// Where results go
    #[arg(long, value_name = "DIR", default_value = DEFAULT_RESULTS)]
    pub out: PathBuf,
    /// Run only this operator or release (repeatable)
    #[arg(long, value_name = "NAME[@RELEASE]")]
    pub operator: Vec<String>,
    /// Run only this scenario, in the rows that have it (repeatable)
    #[arg(long, value_name = "NAME")]
    pub scenario: Vec<String>,
    /// Run no operator, and so none of its scenarios. Nothing is built or pulled
    #[arg(long, conflicts_with = "scenario")]
    pub manifests_only: bool,
    #[command(flatten)]
    pub how: How,
}

pub const DEFAULT_CONFIG: &str = "matrix.toml";
pub const DEFAULT_RESULTS: &str = "results";

#[derive(Args, Clone)]
pub struct Check {
    /// A file, glob, URL, chart or kustomization, or `-` for standard input. Several are installed together, in order.
    /// One directory is searched, and each application in it is a row
    #[arg(required_unless_present = "cluster", value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// Read the cluster of your kubeconfig instead, and write nothing to it
    #[arg(long, conflicts_with_all = ["sources", "values", "set", "name", "exclude"])]
    pub cluster: bool,
    /// With --cluster: the kubeconfig's context [default: the current one]
    #[arg(long, value_name = "NAME", requires = "cluster", conflicts_with = "sources")]
    pub context: Option<String>,
    /// The Kubernetes versions [default: last:4, or those after --from]
    #[arg(long)]
    pub versions: Option<Range>,
    /// Report and fail only what differs from this version [default: with --cluster, the cluster's own]
    #[arg(long, value_name = "VERSION")]
    pub from: Option<Reported>,
    /// A file, directory, URL, chart or kustomization with CRDs that something else installs (repeatable)
    #[arg(long, value_name = "SOURCE")]
    pub crds: Vec<String>,
    /// Also run the images that the manifests name
    #[arg(long)]
    pub run: bool,
    /// Judge only what differs from this Git commit, and fail only for what is new
    #[arg(long, value_name = "REF", conflicts_with_all = ["cluster", "from", "suggest", "write_config", "shard", "resume"])]
    pub baseline: Option<String>,
    /// Search for a chart version or a value that mends each Helm release which the move breaks
    #[arg(long, conflicts_with = "shard")]
    pub suggest: bool,
    /// With --suggest: a repository or registry that has the charts of live releases (repeatable)
    #[arg(long, value_name = "URL", requires = "suggest")]
    pub chart_repo: Vec<String>,
    /// A values file for charts (repeatable)
    #[arg(long, short = 'f', value_name = "FILE")]
    pub values: Vec<String>,
    /// A value for charts, as for `helm --set` (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// The namespace for objects that name none; with --cluster, the only one to read
    #[arg(long, short, value_name = "NAMESPACE")]
    pub namespace: Option<String>,
    /// The name of the row, and of a chart's release
    #[arg(long)]
    pub name: Option<String>,
    /// Leave out the files and directories that match, by their name or their path in the directory (repeatable)
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<glob::Pattern>,
    /// What to print
    #[arg(long, default_value = "terminal")]
    pub format: Format,
    /// Save the rows that were found as a new matrix.toml
    #[arg(long, value_name = "FILE")]
    pub write_config: Option<PathBuf>,
    /// Where results go [default: none are written]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub how: How,
}

/// The options that `run` and `check` share.
#[derive(Args, Clone)]
pub struct How {
    /// Where cells run; auto picks kind for a row that runs an image, and otherwise local
    #[arg(long, default_value = "auto")]
    pub provider: Provider,
    /// Run on this platform: kubernetes, eks, gke, gke-autopilot, openshift, restricted, or one from the config (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub platform: Vec<String>,
    /// How many cells run at once [default: what cores and memory allow]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Run only this share of the cells; `merge` joins the shares
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Try a failed cell again in a clean cluster; if it then passes it is flaky
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub retries: usize,
    /// Start a cluster for each cell, instead of resetting one
    #[arg(long)]
    pub fresh: bool,
    /// Keep the cells in --out whose inputs have not changed
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub fetching: Fetching,
    /// Show what each cell is doing as it happens, and list every row
    #[arg(long, short)]
    pub verbose: bool,
    /// Also exit 1 if any cell is one of these
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub deny: Vec<Denied>,
}

/// Where downloads come from.
#[derive(Args, Clone)]
pub struct Fetching {
    /// Use only what is in the cache
    #[arg(long)]
    pub offline: bool,
    #[command(flatten)]
    pub mirrors: Mirrors,
}

#[derive(Args, Clone)]
pub struct Mirrors {
    /// Fetch the images, charts, Git repositories and manifests that start with FROM from TO instead (repeatable)
    #[arg(long = "mirror", value_name = "FROM=TO")]
    pub all: Vec<Mirror>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Provider {
    Auto,
    Local,
    Kind,
}

impl Provider {
    pub fn name(self) -> Option<ProviderName> {
        match self {
            Self::Auto => None,
            Self::Local => Some(ProviderName::Local),
            Self::Kind => Some(ProviderName::Kind),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Denied {
    Warn,
    Flaky,
    Partial,
    Untested,
}

#[derive(Args)]
pub struct Explain {
    /// The row
    #[arg(value_name = "NAME[@RELEASE]")]
    pub operator: String,
    /// The Kubernetes version
    pub version: Reported,
    /// The platform [default: stock Kubernetes, or the only one in the results]
    #[arg(long, value_name = "NAME")]
    pub platform: Option<String>,
    /// The results to read
    #[arg(long, value_name = "DIR", default_value = DEFAULT_RESULTS)]
    pub results: PathBuf,
}

#[derive(Args)]
pub struct Shell {
    /// What provides the cluster
    #[arg(long, default_value = "auto")]
    pub provider: Provider,
    /// The Kubernetes version
    pub version: Range,
    /// The platform [default: stock Kubernetes]
    #[arg(long, value_name = "NAME")]
    pub platform: Option<String>,
    /// Install this row first
    #[arg(long, value_name = "NAME[@RELEASE]")]
    pub operator: Option<String>,
    /// The config that has the row
    #[arg(long, value_name = "FILE", default_value = DEFAULT_CONFIG)]
    pub config: PathBuf,
    #[command(flatten)]
    pub fetching: Fetching,
    /// What to run; its exit status becomes ours [default: $SHELL]
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Report {
    /// The results to read
    #[arg(value_name = "DIR", default_value = DEFAULT_RESULTS)]
    pub results: PathBuf,
    /// What to print [default: terminal]
    #[arg(long)]
    pub format: Option<Format>,
    /// In the terminal, list every row, however many there are
    #[arg(long, short)]
    pub verbose: bool,
    /// Keep the Markdown table in this file, between <!-- kubematrix:start --> and <!-- kubematrix:end -->
    #[arg(long, value_name = "FILE")]
    pub inject: Option<PathBuf>,
    /// With --inject: change nothing, and exit 1 if the table is stale
    #[arg(long, requires = "inject")]
    pub check: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Terminal,
    Markdown,
    Html,
    Junit,
    Json,
    Sarif,
}

#[derive(Args)]
pub struct Fetch {
    /// The Kubernetes versions [default: `kubernetes` in the config]
    pub versions: Option<Range>,
    /// The config whose charts, URLs and images to fetch too [default: matrix.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub mirrors: Mirrors,
}

#[derive(Subcommand)]
pub enum Internal {
    Sweep {
        directory: PathBuf,
    },
    PostRender {
        directory: PathBuf,
    },
    /// Holds the network that the containers of a Pod share
    PodNetwork {
        directory: PathBuf,
    },
    /// Runs a container's command in namespaces of its own
    Container {
        directory: PathBuf,
    },
    /// Has bubblewrap run a container's image
    Image {
        directory: PathBuf,
    },
    /// Runs one more command in a running container
    Exec,
    /// Runs a step where it can reach only the API server
    InNetwork {
        holder: u32,
        #[arg(last = true)]
        words: Vec<OsString>,
    },
}

#[derive(Args)]
pub struct Diff {
    /// The earlier results: a directory, or a matrix.json
    pub old: PathBuf,
    /// The later results
    pub new: PathBuf,
    /// How to print the differences
    #[arg(long, default_value = "terminal")]
    pub format: DiffFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DiffFormat {
    #[value(alias = "text")]
    Terminal,
    Markdown,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PlanFormat {
    Terminal,
    Markdown,
    Json,
}

#[derive(Args)]
pub struct Merge {
    /// The results to join
    #[arg(required = true, value_name = "DIR")]
    pub parts: Vec<PathBuf>,
    /// Where to write the joined results
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Exit 1 if a cell is one of these
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub deny: Vec<Denied>,
}

#[derive(Args)]
pub struct Plan {
    /// The cluster's version today [default: that of the cluster which was checked, or else the first in the results]
    #[arg(long, value_name = "VERSION")]
    pub from: Option<Reported>,
    /// The version to reach [default: the last in the results]
    #[arg(long, value_name = "VERSION")]
    pub to: Option<Reported>,
    /// The platform [default: stock Kubernetes, or the only one in the results]
    #[arg(long, value_name = "NAME")]
    pub platform: Option<String>,
    /// The operators that are installed today [default: the oldest release of each in the results that works there]
    #[arg(value_name = "NAME@RELEASE")]
    pub operators: Vec<String>,
    /// How to print the plan
    #[arg(long, default_value = "terminal")]
    pub format: PlanFormat,
    /// The results to plan from
    #[arg(long, value_name = "DIR", default_value = DEFAULT_RESULTS)]
    pub results: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Schema {
    /// matrix.toml
    Matrix,
    /// A scenario.yaml
    Scenario,
    /// matrix.json
    Results,
}

/// One of several equal shares, counted from 1.
#[derive(Clone, Copy)]
pub struct Shard {
    pub index: usize,
    pub of: usize,
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(index, of)| index.trim().parse().ok().zip(of.trim().parse().ok()));
        let shard = numbers.map(|(index, of)| Self { index, of }).filter(|it| (1..=it.of).contains(&it.index));
        shard.ok_or("write I/N with I from 1 to N, as in 2/3")
    }
}
