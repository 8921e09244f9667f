// SPDX-License-Identifier: MIT
// Checks requests and replies, given as JSON on standard input, against GitHub's OpenAPI descriptions.
// The argument is a folder in which npm has installed @octokit/openapi and ajv.
const fs = require('fs');
const path = require('path');

const modules = path.join(process.argv[2], 'node_modules');
const Ajv = require(path.join(modules, 'ajv'));
const generated = path.join(modules, '@octokit/openapi/generated');

// What GitHub sends as null although its description does not say so.
const nullInPractice = { 'pull-request-review-comment': ['line', 'start_side', 'user'] };

// Unknown members are errors, since GitHub would ignore a misspelt one. A reply may leave out what Gavel does not read.
function strict(schema, description, isReply) {
    if (schema.$ref) {
        const name = schema.$ref.split('/').pop();
        const named = strict(description.components.schemas[name], description, isReply);
        for (const member of nullInPractice[name] ?? [])
            named.properties[member] = { anyOf: [{ type: 'null' }, named.properties[member]] };
        return named;
    }
    const inner = (part) => strict(part, description, isReply);
    const result = {};
    for (const key of ['type', 'enum', 'minimum', 'maximum', 'maxLength', ...(isReply ? [] : ['required'])]) {
        if (key in schema)
            result[key] = schema[key];
    }
    if (schema.items)
        result.items = inner(schema.items);
    if (schema.oneOf ?? schema.anyOf)
        result.anyOf = (schema.oneOf ?? schema.anyOf).map(inner);
    if (schema.properties) {
        result.properties = Object.fromEntries(Object.entries(schema.properties).map(([key, part]) => [key, inner(part)]));
        result.additionalProperties = false;
    }
    return schema.nullable ? { anyOf: [{ type: 'null' }, result] } : result;
}

function faultsOf(exchange, description) {
    const url = new URL(exchange.target.replace('/api/v3', ''), 'http://localhost');
    const method = exchange.method.toLowerCase();
    const fits = (template) => new RegExp(`^${template.replace(/{[^}]+}/g, '[^/]+')}$`).test(url.pathname);
    const template = Object.keys(description.paths).find((one) => fits(one) && description.paths[one][method]);
    if (!template)
        return ['no such operation'];
    const operation = description.paths[template][method];
    const faults = operation.deprecated ? ['deprecated'] : [];
    const check = (what, schema, value) => {
        const ajv = new Ajv({ strict: false, coerceTypes: what.startsWith('?') });
        if (!schema)
            faults.push(`${what} is not described`);
        else if (!ajv.validate(strict(schema, description, what === 'reply'), value))
            faults.push(...ajv.errors.map((error) => `${what}${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`));
    };
    const parameters = (operation.parameters ?? [])
        .map((one) => one.$ref ? description.components.parameters[one.$ref.split('/').pop()] : one);
    for (const [name, value] of url.searchParams)
        check(`?${name}`, parameters.find((one) => one.in === 'query' && one.name === name)?.schema, value);
    if (exchange.body)
        check('body', operation.requestBody?.content['application/json'].schema, exchange.body);
    check('reply', operation.responses[exchange.status]?.content?.['application/json'].schema, exchange.reply);
    return faults;
}

const all = JSON.parse(fs.readFileSync(0)).filter((exchange) => !exchange.target.endsWith('/graphql'));
const exchanges = [...new Set(all.map((exchange) => JSON.stringify(exchange)))].map((text) => JSON.parse(text));
const oldestServer = fs.readdirSync(generated).filter((name) => /^ghes-[\d.]+json$/.test(name)).sort()[0];
for (const name of ['api.github.com.json', oldestServer]) {
    const description = JSON.parse(fs.readFileSync(path.join(generated, name)));
    const faults = exchanges.flatMap((exchange) =>
        faultsOf(exchange, description).map((fault) => `${exchange.method} ${exchange.target}: ${fault}`));
    console.log(`${name}: ${exchanges.length} exchanges, ${faults.length} faults`, ...faults.map((fault) => `\n${fault}`));
    if (faults.length > 0 || exchanges.length === 0)
        process.exit(1);
}
