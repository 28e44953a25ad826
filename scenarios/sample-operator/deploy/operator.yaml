apiVersion: v1
kind: ServiceAccount
metadata: {name: sample-operator, namespace: sample-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sample-operator}
rules:
  - {apiGroups: [sample.kubematrix.dev], resources: [widgets, widgets/status], verbs: [get, list, watch, update, patch]}
  - {apiGroups: [""], resources: [configmaps], verbs: [get, create, patch]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list, watch, update]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: sample-operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sample-operator}
subjects: [{kind: ServiceAccount, name: sample-operator, namespace: sample-operator}]
---
apiVersion: v1
kind: Service
metadata: {name: sample-operator, namespace: sample-operator}
spec:
  selector: {app: sample-operator}
  ports: [{port: 443, targetPort: webhooks, protocol: TCP}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sample-operator, namespace: sample-operator}
spec:
  selector: {matchLabels: {app: sample-operator}}
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: sample-operator}}
    spec:
      serviceAccountName: sample-operator
      containers:
        - name: operator
          image: example.com/sample-operator:latest
          env:
            - {name: AGENT_IMAGE, value: "example.com/sample-operator:latest"}
          ports: [{name: webhooks, containerPort: 9443, protocol: TCP}]
          readinessProbe: {httpGet: {path: /readyz, port: 8081}, periodSeconds: 1}
          volumeMounts: [{name: certificate, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}]
      volumes:
        - {name: certificate, secret: {secretName: sample-operator-certificate, optional: true}}
