use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use serde_json::json;

use super::*;

fn published(secrets: &Secrets, text: &str) -> String {
    let cell = crate::samples::sketch(&[("a@1", "f")]).cells.remove(0);
    let files = vec![("a.log".to_owned(), text.to_owned())];
    publishable(&cell, files, secrets.clone(), &Paths::default(), |_| false).unwrap().1.remove(0).1
}

#[test]
fn only_a_key_that_says_so_is_secret() {
    for key in
        ["password", "auth.adminPassword", "PGPASSWORD", "GITHUB_TOKEN", "apiKey", "aws_secret_access_key", "DB_PWD"]
    {
        assert!(keys::is_secret(key), "{key}");
    }
    for key in
        ["replicas", "PWD", "secretName", "existingSecret", "imagePullSecrets", "topologyKey", "bypass", "tokenFile"]
    {
        assert!(!keys::is_secret(key), "{key}");
    }
}

#[test]
fn a_text_gives_its_own_secrets_away_and_the_rest_of_it_stays() {
    let text = "GET https://ci:p%40ss-word@host/a.yaml?ref=master&sig=abc: 401\nDB_PASSWORD=hunter22 replicas=100000\n\
                {Name:\"API_TOKEN\", Value:\"opensesame\"} secret=\"shop/tls-cert\" token: connection refused\n\
                hunter22 opensesame p@ss-word";
    let expected = "GET https://[redacted]@host/a.yaml?ref=master&sig=[redacted]: 401\nDB_PASSWORD=[redacted] replicas=100000\n\
                    {Name:\"API_TOKEN\", Value:\"[redacted]\"} secret=\"shop/tls-cert\" token: connection refused\n\
                    [redacted] [redacted] [redacted]";
    assert_eq!(published(&Secrets::default(), text), expected);
}

#[test]
fn the_ways_in_which_programs_print_settings_are_understood() {
    for text in [
        "{'user': 'x', 'password': 'hunter22'}",
        "map[password:hunter22 user:x]",
        "{User:x Password:hunter22}",
        "a password = \"hunter22\" b",
        "curl -H 'X-Api-Key: hunter22'",
        "Authorization: token hunter22",
        "login --password hunter22",
        "curl --user bob:hunter22",
        "CI_TOKEN_PROD=hunter22",
    ] {
        assert_eq!(without_secrets(text), text.replace("hunter22", mask::REDACTED));
    }
}

#[test]
fn a_users_name_in_a_secret_is_not_masked() {
    let mut secrets = Secrets::default();
    secrets.learn_secret(&json!({"stringData": {"username": "operator", "password": "ordinary"}}));
    assert_eq!(published(&secrets, "the operator is ordinary"), "the operator is [redacted]");
}

#[test]
fn a_file_in_a_secret_does_not_mask_its_ordinary_words() {
    let mut secrets = Secrets::default();
    secrets
        .learn_secret(&json!({"stringData": {"file": "kind: ClusterRoleBinding\npassword: sesame\nid: ab12cd34\n"}}));
    assert_eq!(
        published(&secrets, "a ClusterRoleBinding for sesame and ab12cd34"),
        "a ClusterRoleBinding for [redacted] and [redacted]"
    );
}

#[test]
fn a_glob_in_a_secret_is_not_taken_for_a_password() {
    let mut secrets = Secrets::default();
    secrets.learn_secret(&json!({"stringData": {"file": "templates:\n- /etc/alertmanager/*.tmpl\n- /open*sesame\n"}}));
    assert_eq!(published(&secrets, "alertmanagers take /open*sesame"), "alertmanagers take [redacted]");
}

#[test]
fn a_secret_that_equals_a_name_leaves_the_record_readable() {
    let mut secrets = Secrets::default();
    secrets.learn_secret(&json!([{"op": "add", "path": "/stringData", "value": {"a": "postgres", "b": "manifests"}}]));
    let cell = Cell {
        reason: Some("no postgres".to_owned()),
        ..crate::samples::sketch(&[("postgres@1", "e")]).cells.remove(0)
    };
    let (clean, _) = publishable(&cell, Vec::new(), secrets, &Paths::default(), |_| false).unwrap();
    assert_eq!(clean, Cell { reason: Some("no [redacted]".to_owned()), ..cell });
}

#[test]
fn paths_become_relative_or_named() {
    let named = [(PathBuf::from("/home/ann"), "~")];
    let paths = Paths::new(Path::new("/home/ann/src/shop"), &named, &[PathBuf::from("/mnt/ann")]);
    let text = "/home/ann/src/shop/a /home/ann/src/shop2 /home/ann/.kube /mnt/ann/b /home/anne /tmp/certs";
    assert_eq!(paths.hide(text), "./a ../shop2 ~/.kube …/b /home/anne /tmp/certs");
}

proptest! {
    #![proptest_config(crate::samples::seeded())]

    #[test]
    fn no_long_part_of_a_secret_survives(secret in "[!-~é]{16,40}", before in "[a-z ]{0,5}", cut in 0..4usize) {
        let mut secrets = Secrets::default();
        secrets.learn_secret(&json!({"data": {"a": BASE64_STANDARD.encode(&secret)}}));
        let part: String = secret.chars().skip(cut).take(12).collect();
        let end: String = secret.chars().skip(secret.chars().count() - 6 - cut).collect();
        let embedded = BASE64_STANDARD.encode(format!("{before}{secret}."));
        let quoted = json!(json!(secret).to_string()).to_string();
        for (text, telling) in [
            (format!("{before}{part}{before}"), part.as_str()),
            (format!("...|{end}\",\"port\":5|..."), end.as_str()),
            (quoted.clone(), &quoted[quoted.ceil_char_boundary(3)..quoted.ceil_char_boundary(12)]),
            (embedded.clone(), &embedded[10..18]),
        ] {
            let clean = published(&secrets, &text);
            prop_assert!(clean.contains(mask::REDACTED) && !clean.contains(telling), "{text} -> {clean}");
        }
    }
}

#[test]
fn a_user_with_no_password_is_no_secret_unless_it_is_a_token() {
    for user in ["ledger", "git", "payments-service-reader-v2", "Jane.Doe%40example.test"] {
        let text = format!("postgresql://{user}@db/{user}");
        assert_eq!(without_secrets(&text), text);
    }
    for token in ["ghp_Zq8kPw3nVx7Lm2Rt5Yb9", "glpat-Ab_c-dEfGh_ijKlMnOp-q", "0f3a9c1e7b5d2486a0f3a9c1e7b5d248"] {
        let masked = without_secrets(&format!("https://{token}@host/a and {token}"));
        assert_eq!(masked, "https://[redacted]@host/a and [redacted]");
    }
}

#[test]
fn a_short_secret_is_masked_as_a_word_unless_it_is_an_ordinary_one() {
    let mut secrets = Secrets::default();
    secrets.learn_secret(&json!({"stringData": {"a": "x9!Qz", "b": "admin", "c": "54321", "d": "hunter22"}}));
    let text = "me:x9!Qz ax9!Qzz admin 54321 68756e7465723232";
    assert_eq!(published(&secrets, text), "me:[redacted] ax9!Qzz admin 54321 [redacted]");
}
