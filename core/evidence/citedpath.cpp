// SPDX-License-Identifier: MIT
#include "evidence/citedpath.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gavel::evidence {

CitedPath CitedPath::parse(const QString &cited)
{
    static const QRegularExpression wrapping(uR"(^[\s`'"]+|(?:#L\d.*|(?::\d+)+|[\s`'"])+$)"_s);
    static const QRegularExpression abbreviation(uR"(^(?:.*/)?(?:\.{3}|\x{2026})/)"_s);
    static const QRegularExpression root(
        uR"(^(?:[A-Za-z][\w+.-]*:/+(?:[A-Za-z]:/)?|/+(?:[A-Za-z]:/)?|~/|\$\{?\w+\}?/|%\w+%/|(?:\.\./)+))"_s);
    static const QRegularExpression system(
        uR"(^(?:usr/(?:local/)?(?:include|lib\w*|share|s?bin|go)|etc|lib(?:64)?|s?bin|nix/store|opt/homebrew|Library)"
        uR"(|Applications|Windows|Program Files[^/]*)/)"
        uR"(|(?:^|/)(?:(?:site|dist)-packages|node_modules|\.cargo|\.rustup|pkg/mod|\.m2|\.gradle|\.nuget)/)"_s);

    QString path = cited;
    path.remove(wrapping).replace(u'\\', u'/').remove(abbreviation);
    const qsizetype rootLength = root.match(path).capturedLength();
    path = QDir::cleanPath(path.sliced(rootLength));
    const qsizetype parentsLength = root.match(path).capturedLength();
    path.remove(0, parentsLength);
    const bool isRooted = rootLength + parentsLength > 0;
    return {
        .path = path, .isRooted = isRooted, .isSystem = isRooted && !cited.startsWith(u'.') && path.contains(system)};
}

bool looksGenerated(const QString &path)
{
    static const QRegularExpression generated(
        uR"((?:^|/)(?:node_modules|(?:site|dist)-packages|vendor|\.?venv|__pycache__|build|_build|dist|target|obj|out)"
        uR"(|gen|generated|__generated__|\.next|\.git|\.terraform)/|^(?:usr|etc|var)/)"
        uR"(|(?:\.min|\.bundle|\.pb|_pb2|_pb2_grpc|[._]generated|\.g|\.designer)\.\w+$|(?:^|/)(?:moc|qrc)_[^/]+$)"
        uR"(|\.(?:jar|war|class|pyc|o|a|so|dll|exe|whl|apk|map)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(generated);
}

} // namespace gavel::evidence
