providers:
  - {name: local, kind: openai, url: "http://127.0.0.1:1/v1", model: m, key-variable: KEY}
  - &a {name: own, kind: command, command: [cat, "-"]}
roles:
  default: local
