// SPDX-License-Identifier: MIT
#include "formats/forge/hostsettings.h"

#include "formats/yamlsettings.h"
#include "model/tr.h"

namespace gavel {

namespace {

using namespace yaml;

Result<ForgeHost> readHost(const Setting &entry)
{
    ForgeHost host;
    std::optional<ForgeKind> kind;
    GAVEL_TRY(readKeys(entry, {{u"url"_s, into(host.url, readText)},
                               {u"kind"_s, into(kind, readChoice<ForgeKind>)},
                               {u"token-variable"_s, into(host.tokenVariable, readText)}}));
    if (!kind)
        return missingChoice<ForgeKind>(entry, u"kind"_s);
    host.kind = *kind;
    return host;
}

Result<QList<ForgeHost>> readHosts(const QByteArray &bytes)
{
    GAVEL_LET(const auto documents, documentsOf(bytes));
    QList<ForgeHost> hosts;
    if (documents.empty())
        return hosts;
    if (documents.size() > 1 || !documents.front().IsMap())
        return refuse(1, Tr::tr("These are not Gavel's forges."), Tr::tr("Write one list, under “hosts:”."));
    const auto list = [](const Setting &setting) { return readNamed(setting, readHost, &ForgeHost::url, u"url"_s); };
    GAVEL_TRY(readKeys({{}, documents.front(), 1}, {{u"hosts"_s, into(hosts, list)}}));
    return hosts;
}

} // namespace

Result<QList<ForgeHost>> readHostSettings(const QByteArray &bytes, const QString &path)
{
    return readHosts(bytes).map_error(std::bind_front(inFile, path));
}

QByteArray writeHostSettings(const QList<ForgeHost> &hosts)
{
    YAML::Emitter out;
    out << YAML::BeginMap << YAML::Key << "hosts" << YAML::Value << YAML::BeginSeq;
    for (const ForgeHost &host : hosts) {
        out << YAML::BeginMap << YAML::Key << "url" << YAML::Value << host.url.toStdString();
        out << YAML::Key << "kind" << YAML::Value << wireName(host.kind).toStdString();
        if (!host.tokenVariable.isEmpty())
            out << YAML::Key << "token-variable" << YAML::Value << host.tokenVariable.toStdString();
        out << YAML::EndMap;
    }
    out << YAML::EndSeq << YAML::EndMap;
    return QByteArray(out.c_str()) + '\n';
}

} // namespace gavel
