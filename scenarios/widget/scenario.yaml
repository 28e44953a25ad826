name: a Widget is reconciled
steps:
  - apply: widget.yaml
  - expect: {apiVersion: sample.kubematrix.dev/v1, kind: Widget, metadata: {name: small}, status: {ready: true}}
  - expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: small}, data: {size: "3"}}
  - patch: {apiVersion: sample.kubematrix.dev/v1, kind: Widget, metadata: {name: small}, spec: {size: 5}}
  - expect: {apiVersion: v1, kind: ConfigMap, metadata: {name: small}, data: {size: "5"}}
  - expect: {apiVersion: sample.kubematrix.dev/v1, kind: Widget, metadata: {name: small}, status: {ready: true}}
