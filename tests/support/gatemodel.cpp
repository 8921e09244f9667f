// SPDX-License-Identifier: MIT
#include "support/gatemodel.h"

#include <QDir>

namespace gavel::test {
namespace {

using namespace Qt::StringLiterals;

constexpr auto script = R"sh(here=$(dirname "$0"); n=1
while [ -e "$here/$GAVEL_SEAT.$n.request" ]; do n=$((n + 1)); done
request="$here/$GAVEL_SEAT.$n.request"
cat > "$request"
{ pwd; ls -A; } > "$here/surroundings"
. "$here/first"
field() { sed -n "s/^[| ]*$1: //p" "$request" | tail -n 1; }
sed -e "s|@CHECKPOINT|$(field Checkpoint)|; s|@ATTEMPT|$(field Attempt)|; s|@HASH|$(field Artifact-hash)|" \
    -e "s|@SEAL|$(field Seal)|" "$here/$GAVEL_SEAT.reply"
)sh";

} // namespace

GateModel::GateModel(const QStringList &roles, int contextTokens)
{
    qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
    QDir(m_folder.path()).mkdir(u"gavel"_s);
    QStringList cast{u"default: judge"_s};
    for (const QString &role : roles)
        cast.append(role + u": judge"_s);
    write(
        u"gavel/providers.yml"_s,
        u"providers:\n  - {name: judge, kind: command, command: [sh, \"%1\"], context-tokens: %2, max-output-tokens: 1000}\nroles: {%3}\n"_s
            .arg(m_folder.filePath(u"judge.sh"_s), QString::number(contextTokens), cast.join(u", "_s))
            .toUtf8());
    write(u"judge.sh"_s, script);
    firstRun({});
    say(u"gate"_s, verdict("proceed"));
    say(u"notary"_s, opinion("proceed"));
}

GateModel::~GateModel()
{
    qunsetenv("XDG_CONFIG_HOME");
}

void GateModel::say(const QString &seat, const QByteArray &reply) const
{
    write(seat + u".reply"_s, reply);
}

void GateModel::firstRun(const QByteArray &command) const
{
    write(u"first"_s, command);
}

QStringList GateModel::requests(const QString &seat) const
{
    QStringList texts;
    for (const QString &name : QDir(m_folder.path()).entryList({seat + u".*.request"_s}))
        texts.append(read(name));
    return texts;
}

QStringList GateModel::surroundings() const
{
    return read(u"surroundings"_s).split(u'\n', Qt::SkipEmptyParts);
}

QByteArray GateModel::verdict(const QByteArray &decision, const QByteArray &kind, const QByteArray &quote,
                              const QByteArray &file)
{
    const QByteArray cited = R"({"file": ")" + file + R"(", "quote": ")" + quote + R"(", )";
    const QByteArray change = cited + R"("change": "Name an owner.", "root_cause": ")" + kind + "\"}";
    const QByteArray reason = cited + R"("reason": "It hides the symptom.", "kind": ")" + kind + "\"}";
    const bool hasPoint = !kind.isEmpty();
    return R"({"checkpoint": "@CHECKPOINT", "attempt": @ATTEMPT, "artifact_hash": "@HASH", "uncertainties": ["The judge's doubt."], "required_changes": [)"
           + (hasPoint && decision == "revise" ? change : QByteArray()) + R"(], "escalations": [)"
           + (hasPoint && decision != "revise" ? reason : QByteArray())
           + R"(], "rationale": "The judge's rationale.", "decision": ")" + decision + "\"}";
}

QByteArray GateModel::opinion(const QByteArray &decision)
{
    return R"({"seal": "@SEAL", "reasoning": "The notary's reasoning.", "decision": ")" + decision + "\"}";
}

void GateModel::write(const QString &name, const QByteArray &content) const
{
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(name));
}

QString GateModel::read(const QString &name) const
{
    QFile file(m_folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace gavel::test
