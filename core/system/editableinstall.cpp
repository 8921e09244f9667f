// SPDX-License-Identifier: MIT
#include "system/editableinstall.h"

#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QRegularExpression>

namespace gavel {
namespace {

std::optional<QString> findPythonPointer(const QString &environment, const QString &workTree)
{
    const QRegularExpression namesWorkTree(QRegularExpression::escape(workTree) + uR"((?![\w.-]))"_s);
    const QStringList patterns{u"*.pth"_s, u"*.egg-link"_s, u"__editable__*.py"_s, u"_editable_impl_*.py"_s};
    for (const QFileInfo &version : QDir(environment + u"/lib"_s).entryInfoList({u"python*"_s}, QDir::Dirs)) {
        for (const QFileInfo &file :
             QDir(version.filePath() + u"/site-packages"_s).entryInfoList(patterns, QDir::Files)) {
            QString text = QString::fromUtf8(readFile(file.filePath()).value_or(QByteArray()));
            if (text.remove(environment + u'/').contains(namesWorkTree))
                return file.filePath();
        }
    }
    return std::nullopt;
}

std::optional<QString> findLinkedPackage(const QString &environment, const QString &workTree)
{
    QFileInfoList packages = QDir(environment).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo &scope : QDir(environment).entryInfoList({u"@*"_s}, QDir::Dirs))
        packages += QDir(scope.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo &package : std::as_const(packages)) {
        const QString target = package.canonicalFilePath();
        if (package.isSymLink() && isWithin(target, workTree) && !isWithin(target, environment))
            return package.filePath();
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> findPointerInto(const QString &environment, const QString &workTree)
{
    // Composer's loader finds the project from its own real path.
    if (QString loader = environment + u"/composer/autoload_psr4.php"_s;
        isWithin(environment, workTree) && QFileInfo::exists(loader))
        return loader;
    const auto pointer = findPythonPointer(environment, workTree);
    return pointer ? pointer : findLinkedPackage(environment, workTree);
}

} // namespace gavel
