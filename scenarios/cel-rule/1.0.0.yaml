# Servers up to 1.24 drop the rule without a word. Those from 1.25 to 1.28 refuse it, as they lack isQuantity.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: disks.repro.kubematrix.test
spec:
  group: repro.kubematrix.test
  scope: Namespaced
  names: {plural: disks, kind: Disk}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size:
                  type: string
                  maxLength: 20
                  x-kubernetes-validations:
                    - rule: isQuantity(self)
                      message: must be a quantity
