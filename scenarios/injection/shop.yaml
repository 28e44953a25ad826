apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {sample.kubematrix.dev/inject: "true"}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers: [{name: shop, image: "kubematrix-sample:dev", args: [idle]}]
