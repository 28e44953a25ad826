//! A Kubernetes [`Object`] as a manifest or a chart gives it.

use std::sync::Arc;

use serde_json::Value;

use crate::{ObjectRef, Origin};

#[derive(Debug, Clone)]
pub struct Object {
    pub body: Arc<Value>,
    pub origin: Origin,
}

impl Object {
    pub fn api_version(&self) -> &str {
        self.body["apiVersion"].as_str().unwrap_or_default()
    }

    pub fn kind(&self) -> &str {
        self.body["kind"].as_str().unwrap_or_default()
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind() == kind && self.group() == group
    }

    pub fn group(&self) -> &str {
        self.api_version().split_once('/').map_or("", |(group, _)| group)
    }

    pub fn is_crd(&self) -> bool {
        self.is("apiextensions.k8s.io", "CustomResourceDefinition")
    }

    /// SOPS keeps its own record in the document that it has encrypted.
    pub fn is_encrypted(&self) -> bool {
        self.body["sops"].is_object()
    }

    pub fn reference(&self) -> ObjectRef {
        ObjectRef::of(&self.body)
    }

    pub fn edit(&mut self) -> &mut Value {
        Arc::make_mut(&mut self.body)
    }
}

/// A validating or mutating admission policy, or a binding of one.
pub fn is_admission_policy(object: &Object) -> bool {
    object.group() == "admissionregistration.k8s.io" && object.kind().contains("AdmissionPolicy")
}
