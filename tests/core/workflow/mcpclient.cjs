// SPDX-License-Identifier: MIT
// Calls every tool of `gavel mcp` through the official client, which checks each reply against the protocol and the
// tool's output schema. Arguments: the folder that holds node_modules, the program, and the repository.
const assert = require("node:assert/strict");
const { createRequire } = require("node:module");
const path = require("node:path");

const [folder, command, repository] = process.argv.slice(2);
const load = createRequire(path.resolve(folder, "index.js"));
const { Client } = load("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = load("@modelcontextprotocol/sdk/client/stdio.js");

async function main() {
  const client = new Client({ name: "official", version: "1" });
  const faults = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(new StdioClientTransport({ command, args: ["mcp", "--repo", repository], env: process.env }));
  await client.ping();
  const uncalled = new Set((await client.listTools()).tools.map((tool) => tool.name));
  const call = async (name, given = {}) => {
    const result = await client.callTool({ name, arguments: given });
    assert.equal(result.isError, false, result.content[0].text);
    assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    uncalled.delete(name);
    return result.structuredContent;
  };

  assert.equal((await client.callTool({ name: "get_review" })).isError, true);
  await assert.rejects(client.callTool({ name: "approve" }), { code: -32602 });
  const { files } = await call("take_snapshot");
  const finding = (id, title, quote) => ({ id, title, quote, severity: "major", path: "a.py", line: 2 });
  const findings = [finding("X-1", "Overflows", "return width * height"), finding("X-2", "Divides", "return 1 / depth")];
  assert.equal((await call("submit_report", { findings, files })).open_challenges, 1);
  const [{ challenge }] = (await call("list_challenges")).challenges;
  await call("answer_challenge", { challenge, resolution: "withdrawn", evidence: "I misread it." });
  const page = await call("list_findings", { all: true, limit: 1 });
  const [{ id }] = (await call("list_findings", { all: true, cursor: page.next_cursor })).findings;
  assert.notEqual((await call("get_finding", { id })).finding.id, page.findings[0].id);
  assert.equal((await call("get_review")).answers.verdict, "request-changes");

  await client.close();
  assert.deepEqual([...uncalled, ...faults], []);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
