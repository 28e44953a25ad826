//! What a step's script says of itself.

use crate::prose::pattern;

/// Whether it looks up the address of a Pod or a Service, which it may go on to dial.
pub fn reads_cluster_address(script: &str) -> bool {
    pattern!(r"\b(podIPs?|clusterIPs?|pod_ip|cluster_ip)\b|\.addresses\b|\b198\.18\.\d").is_match(script)
}
