# A server that drops `restartPolicy` leaves an init container that never ends, so the shop never starts.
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
      initContainers:
        - {name: agent, image: example.test/agent:1, restartPolicy: Always}
      containers:
        - {name: shop, image: example.test/shop:1}
