apiVersion: sample.kubematrix.dev/v1
kind: Widget
metadata: {name: small}
spec:
  size: 3
  podTemplate: {metadata: {labels: {tier: front}}}
