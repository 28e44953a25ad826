apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: serving}
spec:
  secretName: serving
  keystores: {jks: {create: true}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator}
spec:
  selector: {matchLabels: {app: operator}}
  template:
    metadata: {labels: {app: operator}}
    spec:
      containers: [{name: main, image: none, volumeMounts: [{name: serving, mountPath: /serving}]}]
      volumes: [{name: serving, secret: {secretName: serving}}]
