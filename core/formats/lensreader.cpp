// SPDX-License-Identifier: MIT
#include "formats/lensreader.h"

#include "formats/frontmatter.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <functional>

namespace gavel {
namespace {

using namespace formats;
using namespace yaml;

/// Adds a list's items, or a single value, to those that an extended lens has already.
template <class T>
Assign addingTo(QList<T> &target, Result<T> (*readItem)(const Setting &))
{
    return [&target, readItem](const Setting &setting) -> Result<void> {
        const auto listOfOne = [](const T &item) { return QList<T>{item}; };
        GAVEL_LET(const QList<T> items,
                  setting.value.IsScalar() ? readItem(setting).map(listOfOne) : readList<T>(setting, readItem));
        for (const T &item : items) {
            if (!target.contains(item))
                target.append(item);
        }
        return {};
    };
}

/// `extends` is read with the front matter, since it decides what the other keys are laid over.
Result<void> alreadyRead(const Setting &)
{
    return {};
}

Result<QString> readLine(const Setting &setting)
{
    return readText(setting).map([](const QString &text) { return text.simplified(); });
}

Result<QString> readPrefix(const Setting &setting)
{
    static const QRegularExpression shape(uR"(\A([A-Za-z][A-Za-z0-9]{0,7})-?\z)"_s);
    const QRegularExpressionMatch match = shape.match(setting.scalar());
    if (!match.hasMatch())
        return wrongValue(setting, Tr::tr("Write up to eight letters and digits, such as BUG."));
    return match.captured(1).toUpper();
}

Result<QString> readPattern(const Setting &setting)
{
    GAVEL_LET(QString pattern, readText(setting));
    if (const QRegularExpression expression(pattern); !expression.isValid()) {
        return refuse(setting.line,
                      Tr::tr("“%1” is not a regular expression (%2).").arg(pattern, expression.errorString()),
                      Tr::tr("Put a backslash before any bracket that stands for itself."));
    }
    return pattern;
}

QString prefixFromId(const QString &id)
{
    static const QRegularExpression others(u"^[^A-Z]+|[^A-Z0-9]"_s);
    const QString prefix = id.toUpper().remove(others).left(4);
    return prefix.isEmpty() ? u"LENS"_s : prefix;
}

/// What a file's keys are laid over. A replacement keeps only its built-in's name, prefix and place.
Lens startingPoint(const QString &id, const FrontMatterFile &file, const std::optional<Lens> &builtIn)
{
    if (!builtIn)
        return {.id = id, .title = titleFromId(id), .prefix = prefixFromId(id)};
    if (file.extends)
        return *builtIn;
    return {.id = id, .title = builtIn->title, .prefix = builtIn->prefix, .order = builtIn->order};
}

Result<void> checkId(const QString &id)
{
    static const QRegularExpression shape(uR"(\A[a-z0-9][a-z0-9_-]*\z)"_s);
    if (id == u"guard")
        return refuse(1, Tr::tr("“guard” is the name of the committee's safety guard."), Tr::tr("Rename the file."));
    if (!id.contains(shape)) {
        return refuse(1, Tr::tr("“%1” cannot be the name of a lens.").arg(id),
                      Tr::tr("Name the file in lower-case letters, digits and hyphens."));
    }
    return {};
}

Result<std::optional<Lens>> lensIn(const QByteArray &bytes, const QString &id, const std::optional<Lens> &builtIn)
{
    GAVEL_TRY(checkId(id));
    GAVEL_LET(const FrontMatterFile file, readFrontMatter(bytes, builtIn.has_value()));
    Lens lens = startingPoint(id, file, builtIn);
    bool enabled = true;
    const Keys when{{u"needs"_s, addingTo(lens.when.needs, readChoice<LensNeed>)},
                    {u"paths"_s, addingTo(lens.when.paths, readLine)},
                    {u"patterns"_s, addingTo(lens.when.patterns, readPattern)}};
    GAVEL_TRY(readKeys(file.settings(), {{u"extends"_s, alreadyRead},
                                         {u"enabled"_s, into(enabled, readFlag)},
                                         {u"title"_s, into(lens.title, readLine)},
                                         {u"prefix"_s, into(lens.prefix, readPrefix)},
                                         {u"order"_s, into(lens.order, readCount)},
                                         {u"when"_s, nested(when)},
                                         {u"otherwise"_s, into(lens.otherwise, readLine)},
                                         {u"sees"_s, addingTo(lens.sees, readLine)},
                                         {u"sees-generated"_s, into(lens.seesGenerated, readFlag)},
                                         {u"checklist"_s, addingTo(lens.checklist, readLine)}}));
    lens.text = appended(lens.text, file.text());

    if (!enabled && !builtIn && lens.text.isEmpty()) {
        return refuse(1, Tr::tr("There is no built-in lens “%1” to switch off.").arg(id),
                      Tr::tr("Correct the file's name."));
    }
    if (!enabled)
        return std::nullopt;
    if (lens.text.isEmpty()) {
        return refuse(file.bodyLine, Tr::tr("This lens has no instructions."),
                      builtIn ? Tr::tr("Write them here, or keep the built-in ones with “extends: true”.")
                              : Tr::tr("Write them here, below the front matter."));
    }
    return lens;
}

Result<QString> promptIn(const QByteArray &bytes, const std::optional<QString> &builtIn)
{
    GAVEL_LET(const FrontMatterFile file, readFrontMatter(bytes, builtIn.has_value()));
    GAVEL_TRY(readKeys(file.settings(), {{u"extends"_s, alreadyRead}}));
    QString text = appended(file.extends ? builtIn.value_or(QString()) : QString(), file.text());
    if (text.isEmpty())
        return refuse(file.bodyLine, Tr::tr("This prompt is empty."), Tr::tr("Write it, or remove the file."));
    return text;
}

} // namespace

Result<std::optional<Lens>> readLens(const QByteArray &bytes, const QString &fileName,
                                     const std::optional<Lens> &builtIn)
{
    return lensIn(bytes, QFileInfo(fileName).completeBaseName(), builtIn).map_error(std::bind_front(inFile, fileName));
}

Result<QString> readPrompt(const QByteArray &bytes, const QString &fileName, const std::optional<QString> &builtIn)
{
    return promptIn(bytes, builtIn).map_error(std::bind_front(inFile, fileName));
}

} // namespace gavel
