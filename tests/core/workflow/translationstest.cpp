// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "support/suite.h"
#include "system/process.h"
#include "workflow/language.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace gavel::test {
namespace {

struct Message {
    QString source;
    QStringList forms;
    bool isPlural = false;
};

QList<Message> messagesOf(const QString &code)
{
    QFile file(u":/translations/gavel_%1.ts"_s.arg(code));
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    QList<Message> messages;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            messages.append(Message{.isPlural = xml.attributes().hasAttribute(u"numerus"_s)});
        else if (xml.name() == u"source")
            messages.last().source = xml.readElementText();
        else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !messages.last().isPlural))
            messages.last().forms.append(xml.readElementText());
    }
    return messages;
}

/// What a translation has to carry over unchanged: placeholders, options, variables and Gavel's commands.
QStringList fixedPartsOf(const QString &text)
{
    static const QRegularExpression part(
        uR"(%L?[1-9n]|--[a-z]+(?:-[a-z]+)*|\b[A-Z]+_[A-Z_]+\b|(?<![.\w])gavel [a-z]+(?:-[a-z]+)*)"_s);
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    /// Whether any is missing is for `translations/catalogues check`.
    void translationsFitTheirSources()
    {
        for (const Language &language : languages()) {
            const QList<Message> messages = messagesOf(language.code);
            QVERIFY(messages.size() > 100);
            QStringList unfit;
            for (const Message &message : messages) {
                QCOMPARE(message.forms.size(), message.isPlural ? 2 : 1);
                QCOMPARE(message.source.contains(u"%n"), message.isPlural);
                for (const QString &form : message.forms) {
                    const bool isUndecided = message.isPlural && form.contains(u"(s)");
                    if (!form.isEmpty() && (isUndecided || fixedPartsOf(form) != fixedPartsOf(message.source)))
                        unfit.append(form);
                }
            }
            QVERIFY2(unfit.isEmpty(), qPrintable(unfit.join(u'\n')));
        }
    }

    void checkFailsOnAStaleCatalogue()
    {
        const ScratchRepository tree;
        const auto run = [&](const QString &action) {
            return runProcess({.argv = {QFINDTESTDATA("../../../translations/catalogues"), action, u"--root"_s,
                                        tree.root(), u"--lupdate"_s, QStringLiteral(GAVEL_LUPDATE)},
                               .mergeErrors = true});
        };
        const auto checked = [&] {
            const ProcessResult result = run(u"check"_s);
            return result.succeeded() ? QString() : QString::fromUtf8(result.output);
        };
        const QString german = u"translations/gavel_de.ts"_s;
        const QByteArray empty = "<TS version=\"2.1\">\n</TS>\n";
        tree.write({{u"app/a.cpp"_s, "auto a = Tr::tr(\"Open\");\n"},
                    {u"core/b.cpp"_s, "auto b = Tr::tr(\"%n entry(s)\", nullptr, 2);\n"},
                    {u"ui/c.cpp"_s, "\n"},
                    {u"translations/gavel_en.ts"_s, empty},
                    {german, empty}});
        GAVEL_VERIFY_SAYS(checked(), u"gavel_en.ts: missing: '%n entry(s)'");
        QCOMPARE(tree.read(german), empty);

        QVERIFY(run(u"update"_s).output.contains("%n entry | %n entries"));
        GAVEL_VERIFY_SAYS(checked(), u"gavel_de.ts: unfinished: 'Open'");
        QByteArray translated = tree.read(german).replace(" type=\"unfinished\"", "");
        tree.write({{german, translated.replace("<translation></", "<translation>x</")
                                 .replace("<numerusform></", "<numerusform>y</")}});
        QCOMPARE(checked(), QString());

        tree.write({{u"app/a.cpp"_s, "\n"}});
        GAVEL_VERIFY_SAYS(checked(), u"gavel_de.ts: no longer used: 'Open'");
    }
};

GAVEL_SUITE(TranslationsTest);

} // namespace gavel::test

#include "translationstest.moc"
