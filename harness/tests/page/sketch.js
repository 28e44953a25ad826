// Made-up results with a cell of every sort.

export const LONG_RELEASE = "v2.10.0-beta.1+incompatible-with-helm";

const STATUSES = { p: "pass", w: "warn", k: "flaky", f: "fail", e: "error", "-": "untested" };
const VERSIONS = ["1.21", "1.22", "1.23", "1.27"];

/** One letter for each version; a space leaves the cell out. `more` has further keys, by version. */
export function row(id, letters, more = {}) {
  return [...letters].flatMap((letter, index) => {
    const kubernetes = VERSIONS[index];
    const findings = letter === "f" ? [{ kind: "rejected", severity: "fail", message: `Widget a: cause of ${kubernetes}`, cause: `cause of ${kubernetes}` }] : [];
    const server = { server_version: `${kubernetes}.0`, provider: "local", depth: "manifests" };
    const cell = { ...id, kubernetes, claim: "supported", claim_is_assumed: true, ...server, status: STATUSES[letter], findings };
    return letter === " " ? [] : [{ ...cell, reproduce: `kubematrix run ${kubernetes}`, ...more[kubernetes] }];
  });
}

export function sketch() {
  const [metallb, gadget] = [{ operator: "metallb", release: "v0.13.5" }, { operator: "gadget", release: "2" }];
  const others = Array.from({ length: 60 }, (_, n) => ({ message: `other ${n + 1}`, origin: { file: "other.yaml", line: n + 1 } }));
  const folded = { kind: "rejected", severity: "fail", message: "refused (and 60 more like it)", cause: "cause of 1.22", others };
  const attempts = ["fail", "pass"].map((status) => ({ status, started: "2026-01-01T00:00:00Z", seconds: 1 }));
  const upgrade = { of: "operator", from: "1", to: "2", claim: "supported", status: "fail", depth: "simulated" };
  const cells = [
    ...row(metallb, "pff-", { 1.22: { evidence: "cells/run/kept", findings: [folded] }, 1.23: { evidence: "cells/run/pruned" } }),
    ...row({ ...metallb, release: LONG_RELEASE }, "-p--"),
    ...row(gadget, "pp--", { 1.21: { upgrades: [upgrade] } }),
    ...row({ ...gadget, platform: "eks" }, "wwf-", { 1.21: { traits: ["a version that ends in -eks-1"] } }),
    ...row({ ...gadget, variant: "helm" }, "p p-", { 1.21: { uninstall: { status: "fail" } } }),
    ...row({ operator: "odd", release: "1" }, "kep-", { 1.21: { attempts }, 1.22: { reason: "etcd died" }, 1.23: { partial: true } }),
    ...Array.from({ length: 41 }, (_, n) => row({ operator: "many", release: `${n}` }, "ppp-")).flat(),
  ];
  const changes = { since: "2026-01-01T00:00:00Z", items: [{ sort: "regression", ...metallb, versions: ["1.22"], message: "pass -> fail" }] };
  return { format: 1, cells, changes };
}

/** Rows that break between 1.21 and 1.27 in each way that there is. */
export function moves() {
  const id = (operator) => ({ operator, release: "1" });
  const forecast = { kind: "deprecated-api", severity: "warn", message: "policy/v1beta1 goes", deadline: "1.25" };
  const refusal = { kind: "rejected", severity: "fail", message: "not stored" };
  const upgrade = { of: "cluster", from: "1.21", to: "1.22", claim: "supported", status: "fail", depth: "manifests", findings: [refusal] };
  const cells = [
    ...row(id("doomed"), "www-", { 1.23: { findings: [forecast] } }),
    ...row(id("detour"), "pfp-"),
    ...row(id("stored"), "ppp-", { 1.21: { upgrades: [upgrade] } }),
    ...row(id("unsure"), "p-f-"),
  ];
  return { format: 1, cells };
}
