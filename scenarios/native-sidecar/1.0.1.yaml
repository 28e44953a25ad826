# An ordinary container runs beside the shop on every version.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - {name: shop, image: example.test/shop:1}
        - {name: agent, image: example.test/agent:1}
