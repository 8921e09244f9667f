// SPDX-License-Identifier: MIT
#include "formats/policywriter.h"

#include "formats/policyreader.h"
#include "formats/yamlsettings.h"
#include "model/text.h"

#include <QRegularExpression>

namespace gavel {
namespace {

constexpr int indentStep = 2;

QString quoted(const QString &text)
{
    QString escaped;
    for (const QChar unit : text) {
        if (unit == u'"' || unit == u'\\')
            escaped += u'\\' + QString(unit);
        else if (unit.isSurrogate() || (unit.isPrint() && (unit == u' ' || !unit.isSpace())))
            escaped += unit;
        else
            escaped += u"\\u%1"_s.arg(static_cast<uint>(unit.unicode()), 4, 16, QChar(u'0'));
    }
    return u'"' + escaped + u'"';
}

/// The keys, each within the one before, and the entry as the only item of the last.
QStringList asBlock(const QStringList &keys, const QString &entry, int indent)
{
    QStringList lines;
    for (const QString &key : keys) {
        lines.append(QString(indent, u' ') + key + u':');
        indent += indentStep;
    }
    return lines << QString(indent, u' ') + u"- "_s + entry;
}

QString asFlow(const QStringList &keys, const QString &entry)
{
    return keys.isEmpty() ? entry : u"%1: [%2]%3"_s.arg(keys.join(u": {"_s), entry, QString(keys.size() - 1, u'}'));
}

/// A policy's lines, and the places in them at which a YAML node ends.
class PolicyText {
public:
    explicit PolicyText(const QString &text)
        : m_lines(splitLines(text)), m_end(text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s)
    {
    }

    [[nodiscard]] QString text() const { return m_lines.join(m_end) + m_end; }

    /// `keys` lead from `node` to the list, and none of them is there yet.
    void addTo(const YAML::Node &node, const QStringList &keys, const QString &entry)
    {
        if (node.Style() == YAML::EmitterStyle::Flow)
            return addToFlow(node, keys, entry);
        const int column = indentOf(node.Mark().line);
        insert(endOfBlock(node.Mark().line, column, node.IsSequence()), asBlock(keys, entry, column));
    }

    /// The same for a key with no value.
    void addBelow(const YAML::Node &key, const QStringList &keys, const QString &entry)
    {
        static const QRegularExpression nothing(uR"(:\s+(~|null|Null|NULL)(?=\s|$))"_s);
        m_lines[key.Mark().line].replace(nothing, u":"_s);
        insert(key.Mark().line + 1, asBlock(keys, entry, indentOf(key.Mark().line) + indentStep));
    }

    void addAtEnd(const QStringList &keys, const QString &entry) { insert(m_lines.size(), asBlock(keys, entry, 0)); }

private:
    void addToFlow(const YAML::Node &node, const QStringList &keys, const QString &entry)
    {
        QString &line = m_lines[node.Mark().line];
        // The parser counts bytes.
        const qsizetype from = QString::fromUtf8(line.toUtf8().left(node.Mark().column)).size();
        const qsizetype bracket = line.indexOf(node.IsSequence() ? u'[' : u'{', from);
        line.insert(bracket + 1, asFlow(keys, entry) + (node.size() > 0 ? u", "_s : QString()));
    }

    [[nodiscard]] int indentOf(qsizetype line) const
    {
        const QString &text = m_lines.at(line);
        return static_cast<int>(std::ranges::find_if(text, [](QChar unit) { return unit != u' '; }) - text.begin());
    }

    /// The line after the last one of a block that starts at that line and column.
    [[nodiscard]] qsizetype endOfBlock(qsizetype first, int column, bool isList) const
    {
        qsizetype end = first + 1;
        for (qsizetype line = first + 1; line < m_lines.size(); ++line) {
            const QString text = m_lines[line].trimmed();
            if (text.isEmpty() || text.startsWith(u'#'))
                continue;
            const int indent = indentOf(line);
            const bool endsDocument = indent == 0 && (text.startsWith(u"---") || text.startsWith(u"..."));
            if (indent < column || endsDocument || (isList && indent == column && !text.startsWith(u'-')))
                break;
            end = line + 1;
        }
        return end;
    }

    void insert(qsizetype at, const QStringList &lines) { m_lines = m_lines.first(at) + lines + m_lines.sliced(at); }

    QStringList m_lines;
    QString m_end;
};

void addEntry(PolicyText &text, const YAML::Node &node, const QStringList &keys, const QString &entry)
{
    if (keys.isEmpty())
        return text.addTo(node, keys, entry);
    for (const auto &member : node) {
        if (member.first.Scalar() != keys.first().toStdString())
            continue;
        if (member.second.IsNull())
            return text.addBelow(member.first, keys.sliced(1), entry);
        return addEntry(text, member.second, keys.sliced(1), entry);
    }
    text.addTo(node, keys, entry);
}

} // namespace

QString suppressionEntry(const Suppression &suppression)
{
    return u"{id: %1, %2reason: %3, expires: %4}"_s.arg(
        quoted(suppression.id), suppression.path.isEmpty() ? QString() : u"path: %1, "_s.arg(quoted(suppression.path)),
        quoted(suppression.reason), suppression.expires.toString(Qt::ISODate));
}

Result<QByteArray> withSuppression(const QByteArray &policy, const Suppression &suppression, const QString &fileName)
{
    GAVEL_LET(const Policy before, readPolicy(policy, fileName));
    GAVEL_LET(const auto documents, yaml::documentsOf(policy));
    const QStringList keys{u"review"_s, u"policy"_s, u"suppressions"_s};
    const QString entry = suppressionEntry(suppression);
    DecodedText decoded = decodeText(policy);
    if (!decoded.text.contains(u'\n'))
        decoded.text.replace(u'\r', u'\n');
    PolicyText text(decoded.text);
    const auto refusal = fail(Tr::tr("Gavel cannot add to %1 the way it is written.").arg(fileName),
                              Tr::tr("Add this to review.policy.suppressions yourself: %1").arg(entry));
    if (QString(decoded.text).remove(u"\r\n"_s).contains(u'\r'))
        return refusal;
    if (documents.empty())
        text.addAtEnd(keys, entry);
    else
        addEntry(text, documents.front(), keys, entry);
    decoded.text = text.text();

    const std::optional<QByteArray> bytes = encodeText(decoded);
    Result<Policy> after = readPolicy(bytes.value_or(QByteArray()), fileName);
    if (!bytes || !after || !after->suppressions.removeOne(suppression) || *after != before)
        return refusal;
    return *bytes;
}

} // namespace gavel
