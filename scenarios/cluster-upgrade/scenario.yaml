name: it survives the move to 1.22
kubernetes: "1.21"
steps:
  - apply: ../widget/widget.yaml
  - expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: small}, data: {size: "3"}}
  - upgrade: cluster
  - patch: {apiVersion: sample.kubematrix.dev/v1, kind: Widget, metadata: {name: small}, spec: {size: 5}}
  - expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: small}, data: {size: "5"}}
