// SPDX-License-Identifier: MIT
#include "formats/handbacksettings.h"

#include "formats/yamlsettings.h"

namespace gavel {

Result<QStringList> readHandBackCommand(const QByteArray &bytes, const QString &fileName)
{
    const auto read = [&]() -> Result<QStringList> {
        GAVEL_LET(const auto documents, yaml::documentsOf(bytes));
        QStringList argv;
        for (const YAML::Node &document : documents)
            GAVEL_TRY(yaml::readKeys({{}, document, 1}, {{u"command"_s, yaml::into(argv, yaml::readArguments)}}));
        return argv;
    };
    return read().map_error(std::bind_front(yaml::inFile, fileName));
}

QByteArray writeHandBackCommand(const QStringList &argv)
{
    if (argv.isEmpty())
        return {};
    YAML::Emitter out;
    out << YAML::BeginMap << YAML::Key << "command" << YAML::Value << YAML::Flow << YAML::BeginSeq;
    for (const QString &argument : argv)
        out << YAML::DoubleQuoted << argument.toStdString();
    out << YAML::EndSeq << YAML::EndMap;
    return QByteArray(out.c_str()) + '\n';
}

} // namespace gavel
