# The layout that kubebuilder makes: cert-manager issues the certificate and injects its authority.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: self-signed, namespace: sample-operator}
spec: {selfSigned: {}}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: sample-operator, namespace: sample-operator}
spec:
  dnsNames: [sample-operator.sample-operator.svc]
  issuerRef: {name: self-signed}
  secretName: sample-operator-certificate
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: sample-operator
  annotations: {cert-manager.io/inject-ca-from: sample-operator/sample-operator}
webhooks:
  - name: validate.sample.kubematrix.dev
    clientConfig: {service: {name: sample-operator, namespace: sample-operator, path: /validate}}
    namespaceSelector: {matchExpressions: [{key: sample.kubematrix.dev/exempt, operator: DoesNotExist}]}
    rules:
      - {apiGroups: [sample.kubematrix.dev], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE]}
    sideEffects: None
    admissionReviewVersions: [v1]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: sample-operator
  annotations: {cert-manager.io/inject-ca-from: sample-operator/sample-operator}
webhooks:
  - name: mutate.sample.kubematrix.dev
    clientConfig: {service: {name: sample-operator, namespace: sample-operator, path: /mutate}}
    namespaceSelector: {matchExpressions: [{key: sample.kubematrix.dev/exempt, operator: DoesNotExist}]}
    rules:
      - {apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE, UPDATE]}
      - {apiGroups: [sample.kubematrix.dev], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE]}
    sideEffects: None
    admissionReviewVersions: [v1]
