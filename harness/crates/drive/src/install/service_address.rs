//! A test cluster's Service range, and its having only IPv4, are our own choice. Neither may make a Service fail.

use std::net::IpAddr;

use kubematrix_model::{Object, json::Fields};
use serde_json::json;

/// The Service as it fits into the IPv4 range that starts with `prefix`. `None` if it needs no change.
/// Fields are changed and not removed where possible, so that a version which lacks them still shows it.
pub fn fitted(service: &Object, prefix: &str) -> Option<Object> {
    if !service.is("", "Service") {
        return None;
    }
    let (body, mut fitted) = (&service.body, service.clone());
    let spec = fitted.edit().get_mut("spec")?.as_object_mut()?;
    let is_outside = |address: &str| address.parse::<IpAddr>().is_ok() && !address.starts_with(prefix);
    if body.items("/spec/clusterIPs").iter().chain([&body["spec"]["clusterIP"]]).any(|it| is_outside(it.text(""))) {
        spec.retain(|field, _| !field.starts_with("clusterIP"));
    }
    let policy = body.text("/spec/ipFamilyPolicy");
    let families = Vec::from_iter(body.items("/spec/ipFamilies").iter().map(|it| it.text("")));
    // Two families with any other policy are refused by every cluster.
    let is_dual = matches!(families[..], ["IPv4", "IPv6"] | ["IPv6", "IPv4"]) && policy.ends_with("DualStack");
    if is_dual || families == ["IPv6"] {
        spec.insert("ipFamilies".to_owned(), json!(["IPv4"]));
    }
    if policy == "RequireDualStack" {
        spec.insert("ipFamilyPolicy".to_owned(), json!("PreferDualStack"));
    }
    (fitted.body != service.body).then_some(fitted)
}
