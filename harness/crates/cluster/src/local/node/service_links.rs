//! The variables that tell a container of its namespace's Services, as `pkg/kubelet/envvars` in Kubernetes has them.

use anyhow::Result;
use kubematrix_api::Api;
use kubematrix_model::json::Fields;
use serde_json::{Value, json};

use super::{environment::Env, network::API_PORT, view::PodView};

/// `has_network` is whether the Pod has a network of its own, in which the API server is on loopback.
pub async fn of(api: &Api, pod: &PodView, has_network: bool) -> Result<Env> {
    let mut services = Vec::new();
    if pod.spec.enable_service_links != Some(false) {
        services = api.list(&format!("/api/v1/namespaces/{}/services", pod.namespace())).await?;
        services.retain(|service| (service.namespace(), service.name()) != ("default", "kubernetes"));
    }
    if has_network {
        let spec = json!({"clusterIP": "127.0.0.1", "ports": [{"name": "https", "port": API_PORT, "protocol": "TCP"}]});
        services.push(json!({"metadata": {"name": "kubernetes"}, "spec": spec}));
    }
    Ok(services.iter().flat_map(variables).collect())
}

fn variables(service: &Value) -> Env {
    let (address, ports, mut env) = (service.text("/spec/clusterIP"), service.items("/spec/ports"), Env::new());
    let Some(first) = ports.first().filter(|_| !["", "None"].contains(&address)) else { return env };
    let mut set = |suffix: &str, value: String| {
        env.insert(format!("{}_{suffix}", service.name()).to_uppercase().replace('-', "_"), value);
    };
    let url = |port: &Value| format!("{}://{address}:{}", port.text("/protocol").to_lowercase(), port["port"]);
    set("SERVICE_HOST", address.to_owned());
    set("SERVICE_PORT", first["port"].to_string());
    set("PORT", url(first));
    for port in ports {
        if let Some(name) = port["name"].as_str() {
            set(&format!("SERVICE_PORT_{name}"), port["port"].to_string());
        }
        let link = format!("PORT_{}_{}", port["port"], port.text("/protocol"));
        set(&link, url(port));
        set(&format!("{link}_PROTO"), port.text("/protocol").to_lowercase());
        set(&format!("{link}_PORT"), port["port"].to_string());
        set(&format!("{link}_ADDR"), address.to_owned());
    }
    env
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_service_with_an_address_is_linked() {
        let ports = json!([{"name": "a-b", "port": 53, "protocol": "UDP"}]);
        let of = |address: &str| {
            variables(&json!({"metadata": {"name": "my-dns"}, "spec": {"clusterIP": address, "ports": ports}}))
        };
        let env = of("10.0.0.9");
        assert_eq!(
            [&env["MY_DNS_PORT"], &env["MY_DNS_SERVICE_PORT_A_B"], &env["MY_DNS_PORT_53_UDP_ADDR"]],
            ["udp://10.0.0.9:53", "53", "10.0.0.9"]
        );
        assert!(of("None").is_empty());
    }
}
