# Prometheus, discovering targets through one role. matrix.toml gives it its program and the role.
apiVersion: v1
kind: ServiceAccount
metadata: {name: prometheus}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: prometheus}
rules:
  - apiGroups: [""]
    resources: [pods, services, endpoints]
    verbs: [list, watch]
  - apiGroups: [extensions, networking.k8s.io]
    resources: [ingresses]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: prometheus}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: prometheus}
subjects:
  - {kind: ServiceAccount, name: prometheus, namespace: prometheus}
---
apiVersion: v1
kind: Service
metadata: {name: prometheus}
spec:
  selector: {app: prometheus}
  ports: [{name: http, port: 9090}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: prometheus}
spec:
  selector:
    matchLabels: {app: prometheus}
  template:
    metadata:
      labels: {app: prometheus}
    spec:
      serviceAccountName: prometheus
      containers:
        - name: prometheus
          image: prometheus
          args: ["--config.file=/etc/prometheus/$(ROLE).yaml", --storage.tsdb.path=/prometheus]
          readinessProbe:
            httpGet: {path: /-/ready, port: 9090}
            periodSeconds: 1
          volumeMounts:
            - {name: config, mountPath: /etc/prometheus}
            - {name: data, mountPath: /prometheus}
      volumes:
        - {name: config, configMap: {name: prometheus}}
        - {name: data, emptyDir: {}}
---
# Every target is dropped, so nothing is scraped. Prometheus still lists it as discovered.
apiVersion: v1
kind: ConfigMap
metadata: {name: prometheus}
data:
  ingress.yaml: |
    scrape_configs:
      - job_name: all
        kubernetes_sd_configs: [{role: ingress}]
        relabel_configs: [{action: drop, regex: ".*"}]
  endpointslice.yaml: |
    scrape_configs:
      - job_name: all
        kubernetes_sd_configs: [{role: endpointslice}]
        relabel_configs: [{action: drop, regex: ".*"}]
